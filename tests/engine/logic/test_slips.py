import warnings

import pytest

from moot.engine import BadInput, MootWarning, load, parse
from moot.engine.logic.library import names_in
from moot.engine.logic.sources import screened
from moot.engine.scenario.lint import slips

VANS = """option(red_van; blue_van). expert(mechanic, safety). expert(clerk, price).
evidence(quote, red_van, price, 2). briefed(clerk, quote).
"""
BRAKES = VANS + "attribute(test, red_van, brakes, failed). briefed(mechanic, test).\n"
STORY = "agent(ann; bob).\nhappens(1, enter(ann, kitchen)). happens(2, change(keys, drawer, kitchen)).\n"


def found(text):
    grave, harmless = slips((screened("case.lp", text),))
    return [(problem.line, problem.cause) for problem in sorted([*grave, *harmless])]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (BRAKES, 3, "no rule or requirement reads brakes"),
        (BRAKES + "rules_out(V, O) :- believes(V, (O, brakes), faild).", 4, "faild is read here and never stated"),
        (BRAKES + 'rules_out(V, O) :- believes(V, (O, brakes), "Failed").', 4, "though failed is"),
        (BRAKES + "rules_out(V, O) :- believes(V, (O, brakes), X), X = fail.", 4, "fail is read here"),
        (BRAKES + "requirement(q, safety).\nthreshold(q, brakes, equals(fialed)).", 5, "fialed is read here"),
        (VANS + "requirement(q, safety).\nthreshold(q, seats, at_least(4)).", 4, "seats is read here"),
        (VANS + "rules_out(V, red_van) :-\n  not believes(V, ferry(_), running).", 3, "ferry(_any) is read here"),
        (VANS + "risk(rust, red_van, safety, 1).", 3, "nobody is briefed on rust"),
        (VANS + "evidence(quote, blue_van, prise, 1).", 3, "the area prise, and no weight/2 or area/1 names it; did"),
        (VANS + "weight(safety, 5).", 3, "safety has a weight, and no evidence"),
        (VANS + "rests_on(quote, qoute).", 3, "the premise qoute, which is spelt almost as quote"),
        (VANS + "finding(hearsay(C), blocking) :- accepted(C).", 3, "pass that with --rules"),
        (VANS + "barred(V, red_van, old) :- total(V, red_van, 0).", 3, "Moot derives barred/3 itself"),
        (VANS + "expect_never(chosen(red_van)).", 3, "expect_never/1 is not a kind of expectation"),
        (
            STORY + "ask(ann, key).",
            3,
            "key is read here, and no evidence or event gives it a value; did you mean keys?",
        ),
        (STORY + "expect(unknown(bob, kyes)).", 3, "kyes is read here"),
        (STORY + "expect_not(believes(ann, keys, draw_er)).", 3, "draw_er is read here"),
        (STORY + "happens(3, change(keys, hook, kitchn)).", 3, "nobody ever enters kitchn"),
        (STORY + "ask(bob, keys).\nhappens(3, tell(ann, bob, key, hook)).", 4, "nothing reads key"),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, words):
    ((at, cause),) = found(text)
    assert at == line
    assert words in cause


def test_a_misspelt_attribute_shows_at_both_ends():
    assert [line for line, _ in found(BRAKES + "rules_out(V, O) :- believes(V, (O, brake), failed).")] == [3, 4]


@pytest.mark.parametrize(
    "text",
    [
        BRAKES + "rules_out(V, O) :- believes(V, (O, brakes), failed).",
        BRAKES + "rules_out(V, blue_van) :- believes(V, (blue_van, brakes), failed).",
        BRAKES + "rules_out(V, O) :- believes(V, (O, brakes), (passed; unfailed)).",
        BRAKES + "vital(brakes). rules_out(V, O) :- believes(V, (O, Part), failed), vital(Part).",
        BRAKES + "#const part = brakes. rules_out(V, O) :- believes(V, (O, part), failed).",
        BRAKES + "rules_out(V, O) :- option(O), total(V, O, _), #count { 1 : believes(V, (O, brakes), _) } = 0.",
        BRAKES + "attribute(retest, red_van, brakes, good). briefed(clerk, retest).",
        BRAKES + "term_fits(a, b). slip(a, b, c). body_atom(1, 2). ask(panel, (red_van, brakes)).",
        BRAKES.replace("test).\n", "test).  % intended\n"),
        VANS + "area(looks). evidence(quote, blue_van, looks, 1).",
        VANS + "weight(safety, 2). scores(V, seats, red_van, safety, 1) :- total(V, blue_van, _).",
        VANS + "rests_on(quote, hunch).",
        VANS + "finding(a, b). mine :- finding(_, _).",
        "option(a). expert(ann, cost). weight(cost, 2).",
        STORY + "happens(3, change(lamp, lit, attic)). ask(ann, keys).",
        STORY + "happens(3..4, leave(bob)). happens(5, change(box1, wet, hall)). happens(6, change(box2, a, hall)).\n"
        "a :- believes(ann, box1, set). b :- believes(ann, keys, undrawer).",
        STORY + "{ happens(3, change(lamp, lit, kitchen)) }. ask(ann, lamp).",
        STORY + "happens(3, change(count(1), 3, kitchen)). a(N) :- N = 0..2, believes(ann, count(N + 1), 4).",
    ],
)
def test_what_is_in_order_gets_no_warning(text):
    assert found(text) == []


@pytest.mark.parametrize("name", names_in("examples"))
def test_no_bundled_example_warns(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert load(name).name == name


def test_loading_warns_at_the_line_and_strict_refuses(moot, write):
    with pytest.warns(MootWarning, match="reads brakes") as caught:
        parse(BRAKES, "case.lp")
    assert (caught[0].filename, caught[0].lineno) == ("case.lp", 3)
    write("case.lp", BRAKES)
    assert moot("check", "case.lp").stderr.startswith("warning: case.lp:3: ")
    moot("check", "case.lp", "--strict", status=2)


BAR = BRAKES + "rules_out(V, O) :- believes(V, (O, brakes), failed).\n"
SEATS = VANS + "attribute(lab, red_van, seats, two). briefed(clerk, lab).\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BAR.replace("(O, brakes)", "(O, brake)"), "brake is read here"),
        (BAR + "attribute(test, blue_van, breaks, failed).", "reads breaks"),
        (BAR + "attribute(test, blue_van, brakes, faled).", "nothing reads the value faled"),
        (BAR + "has_capability(mechanic, check((red_van, brake))).", "brake is read here"),
        (BAR + "has_capability(mechanic, chek((red_van, brakes))).", "not of the form check"),
        (SEATS + "rules_out(V, O) :- believes(V, (O, seats), N), N < 6.", "two is no number"),
        (SEATS + "room(V, O, N) :- believes(V, (O, seats), N). rules_out(V, O) :- room(V, O, K), 6 > K.", "no number"),
        (VANS + "risk(rust, red_van, safety, 1).", "nobody is briefed on rust"),
        (VANS + "weight(price, 2). evidence(quote, blue_van, prise, 1).", "the area prise"),
        (VANS + "mitigation(paint, rot). briefed(clerk, paint).", "rot is neither a risk nor a veto"),
        (VANS + "evidence(ad, red_van, price, 1). briefed(clerk, ad). origin(ad, shop; quote, shops).", "origin shop"),
        (STORY + "expect(unknown(bob, kyes)).", "kyes is read here"),
    ],
)
def test_a_slip_that_could_turn_an_answer_is_refused_unless_it_is_intended(text, words):
    with pytest.raises(BadInput, match=words):
        parse(text)
    parse(text.replace("\n", "  % intended\n") + "  % intended")


def test_a_scenario_kept_from_a_brief_is_only_warned():
    with pytest.warns(MootWarning, match="reads colour"):
        parse(BAR + "attribute(test, red_van, colour, red).\n% RULES: what the facts above mean, and what is ASSUMED")


def test_many_slips_are_cut_short():
    assert len(found(VANS + "evidence(e(1..500), red_van, price, 1).")) == 20
