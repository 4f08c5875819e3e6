import pytest

from moot.engine import BadInput, load, parse

PANEL = "option(bus; train).\nexpert(ann, time).\nevidence(quick, train, time, 3). briefed(ann, quick).\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("option(car", "syntax error"),
        ("option(car)", "does not end with a full stop"),
        ("Option(car).", "a predicate starts in lower case"),
        ("option(Car).", "unsafe variable Car"),
        ("a :- optoin(bus).", "optoin/1 is read but never defined; did you mean option/1?"),
        ("evidnce(e, bus, time, 1).", "did you mean evidence/4"),
        ("evidence(e, bus, 1).", "did you mean evidence/4"),
        ("breifed(ann, quick).", "did you mean briefed/2"),
        ("briefed(anne, quick).", "anne in briefed/2 is not a declared expert; did you mean ann?"),
        ("briefed(ann, (quick; quik)).", "quik in briefed/2 is not a declared piece of evidence"),
        ("evidence(e, buss, time, 1).", "buss in evidence/4 is not a declared option; did you mean bus?"),
        ("rules_out(V, trian) :- believes(V, strike, on).", "trian in rules_out/2 is not a declared option"),
        ('evidence(e, bus, time, "1").', 'must be an integer, not "1"'),
        ("evidence(e, bus, time, high).", "must be an integer, not high"),
        ("evidence(e, bus, time, 1.5).", "numbers are integers"),
        ("cost(bus, -1).", "must be an integer from 0 up"),
        ("source(quick, mesurement).", "did you mean measurement?"),
        ("weight(tiem, 2).", "not a declared area; did you mean time?"),
        ("chosen(bus).", "chosen/1 is derived by Moot"),
        ("believes(ann, a, b).", "believes/3 is derived by Moot"),
        ("evidence(e, bus, time, 1) :- believes(ann, a, b).", "may not depend on believes/3"),
        ("rules_out(anne, bus).", "anne in the view anne is not a declared agent"),
        (
            "risk(strike, bus, time, 1). mitigation(taxi, strke). briefed(ann, (strike; taxi)).",
            "answers nothing; did you mean strike?",
        ),
        ("#const pass = 50.", "#const pass would replace a name"),
    ],
)
def test_bad_input_names_the_file_the_line_and_the_cause(line, cause):
    with pytest.raises(BadInput) as caught:
        parse(PANEL + line + "\n", "case.lp")
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("case.lp", 4)
    assert cause in problem.cause


def test_every_fault_of_one_kind_is_reported_at_once():
    with pytest.raises(BadInput) as caught:
        parse(PANEL + "briefed(bob, quick).\ncost(car, 1).\n")
    assert [problem.line for problem in caught.value.problems] == [4, 5]


@pytest.mark.parametrize(
    "helpers",
    [
        "evidenced(quick). a :- evidenced(_).",
        "cost(bus, 1, euro). a :- cost(_, _, _).",
        "options(2). expect(options(2)).",
        "#defined rumour/1. a :- rumour(_).",
        "#const points = 2. scores(V, e, bus, time, points) :- believes(V, a, b).  % intended",
    ],
)
def test_a_helper_that_is_used_is_no_near_miss(helpers):
    assert parse(PANEL + helpers).has_panel


def test_a_missing_file_suggests_an_example():
    with pytest.raises(BadInput, match=r"investmnt: no such file.*did you mean investment"):
        load("investmnt")
