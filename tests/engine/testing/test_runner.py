import ntpath
import random

import pytest
from clingo import Control

from moot.engine.logic.worker import limits
from moot.engine.policy.policy import load_policy
from moot.engine.scenario.naming import seen_from
from moot.engine.testing.runner import collect, run_test, verdicts_on

PANEL = "option(north; south). expert(ann, tech). evidence(rock, north, tech, 1). briefed(ann, rock).\n"
BRISK = "next(speak(A)) :- expert(A, _), not spoke(A).\nnext(conclude) :- spoke(A) : expert(A, _).\n"


@pytest.fixture
def verdict(write):
    def run(text, policy=None):
        return run_test(str(write("case.lp", text)), policy and load_policy(write("policy.lp", policy)))

    return run


def causes(verdict):
    return [(failure.problem.line, failure.problem.cause) for failure in verdict.failures]


@pytest.mark.parametrize(
    "text",
    [
        "p. expect(p). expect_not(q).  % intended",
        "{p}. expect_some(p).",
        "{p}. :~ p. [1]\nexpect_not(p).",
        "1 { p(1..3) } 1. expect(p(_any)).",
        "{ p(1..40) }. q. expect(q). expect_some(p(40)).",
        "-p(1). p(2). expect(-p(1)). expect_not(p(1)).",
        'p("_any"). p("b"). q("b"). expect(p("_any")). expect_not(q("_any")).',
        "p(any). expect(p(any)). q(b). expect_not(q(any)).",
        "p. q. #show q/0. expect(p).",
        "p. :- p. expect_no_answer_set.",
        "{p}. q :- p. expect(q) :- p.",
        "tabled(mine). expect(tabled(mine)).",
        "\ufeffp.\r\nexpect(p).\r\n",
        'option(a). expert(critic, x). expect_refusal("is taken").',
        'p(. \nexpect_refusal("syntax error").',
    ],
)
def test_passes(verdict, text):
    assert verdict(text).failures == ()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("p.\nq :- not p.\nexpect(q).", 3, "expect(q): it does not hold"),
        ("p(1).\nexpect_not(p(_any)).", 2, "expect_not(p(_any)): it holds"),
        ("{p}.\nexpect(p).", 2, "expect(p): it holds in some answer sets only"),
        ("{p}.\nexpect_not(p).", 2, "expect_not(p): it holds in some answer sets only"),
        ("{p}. :~ p. [1]\nexpect_some(p).", 2, "expect_some(p): it does not hold"),
        ("p(1).\nexpect(p(1)).\nexpect(p(1; 2)).", 3, "expect(p(2)): it does not hold"),
        ("{p}. {q}.\nexpect(q) :- p.", 2, "expect(q): it holds in some answer sets only"),
        ("p. :- p. expect_not(p).", 0, "there is no answer set"),
        ("p.\nexpect_no_answer_set.", 2, "expect_no_answer_set: there is an answer set"),
        ("p. :- p. expect_no_answer_set.\nexpect(p).", 2, "expect(p): there is no answer set"),
        ("p.", 0, "the scenario expects nothing; add a fact such as expect(chosen(O))."),
        ("expect_not(chosn(a)).", 1, "expect_not(chosn(a)): nothing derives chosn/1; did you mean chosen/1?"),
        ("expect_not(chosen(a, b)).", 1, "expect_not(chosen(a,b)): nothing derives chosen/2; did you mean chosen/1?"),
        ('p. expect_refusal("").', 1, 'expect_refusal(""): the scenario is not refused'),
    ],
)
def test_fails(verdict, text, line, cause):
    found = verdict(text)
    assert (found.status, causes(found)) == ("failed", [(line, cause)])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("expect(3).", "3 is not an atom"),
        (PANEL + "expect_at(first, next(review)).", "a turn is a number from 1 up, last, or _any"),
        (PANEL + "expect_outcome(done).", "must be one of concluded, escalated, turn_limit"),
        ("p. expect_at(1, p).", "this test plays no discussion"),
        ("given(spok(ann)). expect(next(conclude)).", "spok/1 is not a part of the situation; did you mean spoke/1?"),
        ('under_test("../pyproject.lp"). expect(p).', "name library, or bundled rule files"),
        ("p :- q. expect(p).", "q/0 is read but never defined"),
    ],
)
def test_bad_input(verdict, text, words):
    found = verdict(text)
    assert found.status == "bad_input"
    assert words in causes(found)[0][1]


def test_a_refusal_in_other_words_shows_them(verdict):
    (failure,) = verdict('p :- q.\nexpect_refusal("unsafe").').failures
    assert failure.problem.line == 2
    assert "q/0 is read but never defined" in failure.problem.cause


def test_a_denial_that_cannot_fail_is_refused(verdict):
    found = verdict("p(harbour). expect_not(p(harbor)). expect_not(p(1)).")
    assert found.status == "bad_input"
    assert [failure.problem.cause for failure in found.failures] == [
        "expect_not(p(harbor)): this cannot fail, since nothing else mentions harbor"
    ]


def test_a_failure_is_explained_in_an_answer_set_where_it_fails(verdict):
    assert "case.lp:2 stops at p" in str(verdict("{p}.\nq :- p.\nexpect(q).").failures[0])
    assert "q holds" in str(verdict("{p}.\nq :- p.\nexpect_not(q).").failures[0])


def test_no_answer_set_names_the_clash(verdict):
    assert ":- chosen(north)." in str(verdict(PANEL + ":- chosen(north).\nexpect(leading(north)).").failures[0])


def test_a_discussion_may_be_expected_to_have_no_answer_set(verdict):
    text = PANEL + ":- spoke(ann). expect_no_answer_set. expect_at(1, next(speak(ann))).\n"
    assert verdict(text).status == "passed"
    assert causes(verdict(text + "expect_at(2, next(review)).")) == [
        (3, "expect_at(2,next(review)): there is no answer set")
    ]


def test_a_scenario_may_name_the_constraint_that_fails(verdict):
    text = "p(1).\n%! {N} is too few.\n:- p(N), N < 2.\n:- p(3).\n"
    assert not verdict(text + 'expect_no_answer_set("1 is too few"; "N < 2").').failures
    (failure,) = verdict(text + 'expect_no_answer_set("p(3)").').failures
    assert "no constraint that fails has these words" in failure.problem.cause
    assert "1 is too few" in str(failure)


def test_a_constraint_that_fails_only_in_a_speakers_turn_is_named(verdict):
    assert ":- move(ann, claim(rock))." in str(verdict(PANEL + ":- move(ann, claim(rock)).\nexpect(p).").failures[0])


def test_without_the_library_no_name_is_reserved(moot, write):
    write("af.lp", "arg(a; b). att(a, b). defeated(Y) :- att(X, Y), not defeated(X). #show arg/1.\ncost(b, x).")
    write("good.lp", '#include "af.lp".\nexpect(defeated(b)). expect_not(defeated(X)) :- att(X, _).')
    write("bad.lp", '#include "af.lp".\nexpect(defeated(a)).')
    write("none.lp", 'chosen(a). :- chosen(a). expect_no_answer_set("chosen").')
    moot("test", "good.lp", status=2)
    done = moot("test", ".", "--no-library", status=1)
    assert done.stdout.startswith("FAILED bad.lp")
    assert "2 passed, 1 failed" in done.stdout


def test_turns(verdict):
    found = verdict(
        PANEL + "expect_at(1, move(ann, claim(rock))). expect_at(_any, spoke(ann)). expect_at(last, next(conclude)).\n"
        "expect_not_at(_any, next(review)). expect_not_at(1, spoke(ann)). expect_outcome(concluded).\n"
        "expect_at(2, next(review)).\n"
        "expect_at(3, next(conclude)).\n"
        "expect_at(_any, next(escalate)).\n"
        "expect_not_at(_any, spoke(ann)).\n"
        "expect_outcome(escalated).\n",
        BRISK,
    )
    assert causes(found) == [
        (4, "expect_at(2,next(review)): it does not hold in turn 2"),
        (5, "expect_at(3,next(conclude)): that turn was not played: the discussion took turns 1 to 2"),
        (6, "expect_at(_any,next(escalate)): it holds in none of turns 1 to 2"),
        (7, "expect_not_at(_any,spoke(ann)): it holds in turn 2"),
        (8, "expect_outcome(escalated): the outcome is concluded"),
    ]


def test_expectations_may_follow_from_the_discussion(verdict):
    found = verdict(PANEL + "expect_not(chosen(north)) :- accepted(rock).", BRISK)
    assert causes(found) == [(2, "expect_not(chosen(north)): it holds")]


def test_a_scenario_names_its_policy_and_the_caller_overrides_it(verdict, write):
    write("own.lp", "next(escalate).")
    text = PANEL + 'setting(policy("own.lp")). expect_outcome(escalated).'
    assert verdict(text).status == "passed"
    assert verdict(text, BRISK).status == "failed"


def test_a_policy_that_breaks_down_in_a_discussion_fails_the_test(verdict):
    found = verdict(PANEL + "expect(chosen(north)).", "next(speak(A)) :- expert(A, _), not spoke(A).")
    assert found.status == "failed"
    assert "exactly one next/1" in causes(found)[0][1]


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        ("next(review). next(integrate).", "derives next(integrate) and next(review); it must derive exactly one"),
        ("next(review) :- not spoke(ann).", "derives no action"),
        ("next(review). { helper }.", "has more than one answer set"),
        ("next(review). :- spoke(ann).", "there is no answer set"),
    ],
)
def test_a_policy_alone_must_take_one_action(verdict, policy, words):
    ((_, cause),) = causes(verdict("given(spoke(ann)). expect_not(next(conclude)).", policy))
    assert words in cause


def test_a_policy_alone_may_be_expected_not_to(verdict):
    assert not verdict("given(spoke(ann)). expect_some(next(review)).", "1 { next(review; integrate) } 1.").failures
    assert not verdict("given(spoke(ann)). expect_no_answer_set.", "next(review). :- spoke(ann).").failures


def test_departure_from_a_run(verdict):
    run = "given(expert(ann, tech)). given(2, spoke(ann)). expect_departure((1; 2), speak(ann))."
    assert verdict(run, BRISK).status == "passed"
    ((_, cause),) = causes(verdict(run, "next(speak(A)) :- expert(A, _)."))
    assert cause.endswith("the policy still takes all of these steps: speak(ann), speak(ann)")
    ((_, cause),) = causes(verdict(run, "next(speak(A)) :- expert(A, _), not spoke(A)."))
    assert "derives no action in step 2" in cause
    ((_, cause),) = causes(verdict(run, "next(speak(A)) :- expert(A, _). :- spoke(ann)."))
    assert cause == "the policy has no answer set in step 2"


def test_endless_grounding_is_a_limit(verdict):
    with limits(timeout=2):
        assert verdict("n(0). n(s(X)) :- n(X). expect(n(0)).").status == "limit"


def test_a_folder_yields_scenarios_but_not_their_parts(write, tmp_path):
    write("a.lp", '#include "shared/case.lp".\nexpect(p).')
    write("shared/case.lp", "p.")
    write("policy.lp", BRISK)
    write("deep/er/forgetful.LP", "% expect(p).\np.")
    write(".hidden/b.lp", "expect(p).")
    (tmp_path / "empty").mkdir()
    files = collect([tmp_path, tmp_path / "a.lp", tmp_path / "empty"])
    assert [
        (file.removeprefix(f"{tmp_path}/"), found.status) for file, found in zip(files, verdicts_on(files), strict=True)
    ] == [
        ("a.lp", "passed"),
        ("deep/er/forgetful.LP", "failed"),
        ("empty", "failed"),
    ]


def optimal_models(text):
    control = Control(["--models=0", "--opt-mode=enum", "--warn=none"])
    control.add("base", [], text)
    control.ground([("base", [])])
    with control.solve(yield_=True) as handle:
        models = [(model.cost, set(map(str, model.symbols(atoms=True)))) for model in handle]
    return [atoms for cost, atoms in models if cost == min(cost for cost, _ in models)]


def test_verdicts_agree_with_listing_every_answer_set(write):
    dice, atoms, files, wanted = random.Random(5), [f"p({n})" for n in range(5)], [], []

    def body():
        return ", ".join(dice.choice(["", "not "]) + atom for atom in dice.sample(atoms, 2))

    for n in range(30):
        rules = [f"{{ {'; '.join(dice.sample(atoms, 2))} }}.", f":- {body()}."]
        rules += [f"{dice.choice(atoms)} :- {body()}." for _ in range(3)]
        rules += [f":~ {body()}. [{dice.randint(-2, 2)}@{level}]" for level in range(dice.randint(0, 2))]
        kind, atom = dice.choice(["expect", "expect_not", "expect_some"]), dice.choice(atoms)
        truths = [atom in model for model in optimal_models("\n".join(rules))]
        wanted.append(bool(truths) and {"expect": all(truths), "expect_not": not any(truths)}.get(kind, any(truths)))
        files.append(str(write(f"{n}.lp", "\n".join([*rules, f"{kind}({atom})."]))))
    assert [found.status == "passed" for found in verdicts_on(files)] == wanted
    assert len(set(wanted)) == 2


def test_a_file_on_another_drive_is_named_by_its_whole_path(monkeypatch, tmp_path):
    file = tmp_path / "cases" / "a.lp"
    assert seen_from(tmp_path / "tests", file).string == "../cases/a.lp"
    with monkeypatch.context() as patch:
        patch.setattr("os.path.relpath", lambda *_: ntpath.relpath("C:/a.lp", "D:/"))
        assert seen_from(tmp_path / "tests", file).string == file.as_posix()
