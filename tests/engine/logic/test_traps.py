"""What would crash clingo, hang it or make it silently wrong ends in the right result or a clear message."""

import random

import pytest

from moot.engine import BadInput, Discussion, MootError, load, parse, solve_scenario
from moot.engine.logic.sources import MAX_FILE_BYTES
from moot.engine.logic.terms import atom, facts, name_of, term


def atoms(scenario):
    (answer,) = solve_scenario(scenario).answer_sets
    return set(map(str, answer))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("p(12000000000).", "12000000000 is past the largest integer, 2147483647; use a larger unit"),
        ("p(0xFFFFFFFF).", "past the largest integer"),
        ("p(70000 * 70000).", "70000 * 70000 is past the largest integer"),
        ("p(2 ** 31).", "2 ** 31 is past the largest integer"),
        ("#const n = 70000 * 70000. p(n).", "past the largest integer"),
        ("p(1). p(X + X) :- p(X).", "past the largest integer"),
        ("p(2147483647). q(X + 1) :- p(X).", "past the largest integer"),
        ("p(70000). q :- p(X), X * X > 5.", "past the largest integer"),
        ("v(a, 2000000000; b, 2000000000). s(S) :- S = #sum { W, X : v(X, W) }, S > 0.", "this sum can pass"),
        ("option(o). evidence((a; b), o, x, 2000000000).", "rescale them"),
        ("option(o; p). cost((o; p), 2000000000).", "rescale them"),
        ("p(-2147483648 / -1).", "past the largest integer"),
        ("p((-2147483647 - 1) / -1).", "past the largest integer"),
        ("p(~2147483647 / -1).", "~2147483647 is past the largest integer"),
        ("p(8589934). q(-500*X) :- p(X).", "-500 * 8589934 is past the largest integer"),
        ("w(65536). d(1). q(X, Y) :- d(X + 1), w(W), Y = W * W.", "65536 * 65536 is past the largest integer"),
        ("d(2147483647). q(X) :- d(X - 1).", "past the largest integer"),
        ("p(999999999). p(X + 999999) :- p(X), X > 0.", "past the largest integer"),
        ("p(1). p(X * 3) :- p(X).", "past the largest integer"),
        ("w(65536). a(W * W) : w(W) ; b.", "past the largest integer"),
        ("w(65536). a :- W * W > 5 : w(W).", "past the largest integer"),
        ("w(65536). a :- w(W), W * W > 5, W * W > 6.", "past the largest integer"),
        ("p(1 / 0).", "division by zero"),
        ("n(0..2). q(Y, Z) :- n(X), Y = 6 / X, Z = 7 \\ X.", "6 / 0 is undefined: a division by zero"),
        ("n(0..2). q(Y) :- n(X), X > 0, Y = 6 / (X - 1).", "6 / 0 is undefined"),
        ("n(0..2). q(S) :- N = #count { X : n(X) }, N > 2, S = #max { 6 / X : n(X) }.", "6 / 0 is undefined"),
        ("n(a). q(1..X) :- n(X).", "1 .. a is undefined"),
        ('v("9"). big :- v(X), X > 100.', '"9" is text, which sorts after every number'),
        ("m(M + 1) :- M = #max { X : v(X) }. #defined v/1.", "arithmetic on what is not a number"),
        ("p(é).", "U+00E9 (latin small letter e with acute) is allowed only in a quoted string"),
        ("p(\u201chi\u201d).", "curly quote"),
        ("p(a).\0q(b).", "a NUL character"),
        ('p("a\\tb").', "has an escape other than"),
        ("%* never closed", "never closed"),
        ("#script (python)\nimport os\n#end.", "#script is not allowed"),
        ("p(@f(1)).", "@-functions are not supported"),
        ("#program later. p.", "#program parts are never grounded"),
        ('#include "other.lp".', "#include is allowed only in a file"),
        pytest.param("p(" + "f(" * 100_000 + "a" + ")" * 100_001 + ".", "nest deeper than the limit", id="deep"),
        pytest.param("p(" + "1+" * 100_000 + "1).", "more than the limit of 1000 operators", id="long"),
    ],
)
def test_a_trap_gets_a_message_with_its_line(text, cause):
    with pytest.raises(BadInput) as caught:
        solve_scenario(parse("fine.\n" + text, "trap.lp"))
    assert str(caught.value).startswith("trap.lp:2: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{ a }. :~ a. [2000000000, 1] :~ a. [2000000000, 2]", "a sum of weights overflows"),
        ("v(a; b). #sum { 2000000000, X : p(X) : v(X) } > 5.", "a sum of weights overflows"),
        ("option(o). scores(panel, e, o, x, 2000000000).", "points that the scenario's rules derive"),
    ],
)
def test_an_overflow_that_has_no_one_line_says_how_to_rescale(text, cause):
    with pytest.raises(BadInput, match=f"{cause}.*use a larger unit"):
        solve_scenario(parse(text))


def test_watched_arithmetic_keeps_its_meaning():
    text = """p(5). q(X) :- p(X + 1). r(2 * 3 - 2 ** 3). s(S) :- S = #sum { X * 2 : p(X); -1 }.
              t(X * (1..2)) :- p(X). u("a % b", X - 1) :- p(X), 3 < X * 1 < 9.  % no * comment
              { v(1..2) }. :~ v(X). [X * -1, X]"""
    assert atoms(parse(text)) == {"p(5)", "q(4)", "r(-2)", "s(9)", "t(5)", "t(10)", 'u("a % b",4)', "v(1)", "v(2)"}


def test_what_clingo_defines_is_not_refused():
    text = "#const k = 2. d(1..3). s :- d(4 * 1 - Y), 1 < k * 2. a :- #sum+ { X - 2 : d(X) } > 0."
    assert {"s", "a"} <= atoms(parse(text))


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("q(Y) :- n(X), X > 0, Y = 6 / X.", {3, 6}),
        ("q(Y) :- Y = 6 / (X - 1),\n n(X), X - 1 != 0.", {-6, 6}),
        ("q(Y) :- n(X), Y = 6 / X, not zero(X). zero(0).", {3, 6}),
        ("q(M) :- n(X), N = #count { Z : n(Z), Z < X }, N > 0, M = 6 / N.", {3, 6}),
        ("q(S) :- S = #sum { Y : n(X), Y = 6 / X, X > 0 }.", {9}),
        ("q(Y) :- m(X), Y = X * X, X < 9. m(3; 65536; name).", {9}),
    ],
)
def test_an_operation_that_the_body_guards_is_no_fault(rule, expected):
    assert {a for a in atoms(parse(f"n(0..2). {rule}")) if a.startswith("q(")} == {f"q({n})" for n in expected}


def test_what_is_only_in_a_comment_or_a_string_is_harmless():
    text = '% é #script 12000000000\n%* %* #include "x". *% é *% p("é #include \\"x\\" 12000000000 %*").'
    assert atoms(parse(text)) == {'p("é #include \\"x\\" 12000000000 %*")'}


@pytest.mark.parametrize("text", ["x,1). evil(y", 'a"b\\c\nd\te', "not", "é", "a\0b", ""])
def test_outside_text_stays_one_term(text):
    (fact,) = solve_scenario(parse(facts("f", [atom("p", name_of(text))]).text)).answer_sets[0]
    assert fact.arguments[0].string == text.replace("\0", "\ufffd")


@pytest.mark.parametrize(
    "text", ["p(é)", "-2147483647-1/-1", "~2147483647/-1", "p(X)", "p(", "99999999999", "2147483647+1"]
)
def test_a_typed_term_cannot_crash_the_caller(text):
    with pytest.raises(BadInput):
        term(text)


def test_an_include_stays_in_the_scenarios_folder(write, tmp_path):
    write("secret.lp", "secret.")
    write("case/parts/more.lp", '#include "../main.lp". more.')
    assert atoms(load(write("case/main.lp", '#include "parts/more.lp".\nmain.'))) == {"main", "more"}
    (tmp_path / "case/link.lp").symlink_to(tmp_path / "secret.lp")
    for target in ("../secret.lp", tmp_path / "secret.lp", "link.lp"):
        with pytest.raises(BadInput, match=r"bad\.lp:2: #include may not leave the scenario's folder"):
            load(write("case/bad.lp", f'a.\n#include "{target}".'))


def test_a_file_from_a_windows_editor_reads_like_a_clean_one(write):
    text = load("mill-bridge").sources[0].text
    saved = write("mill-bridge.lp", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert Discussion(load(saved)).run() == Discussion(load("mill-bridge")).run()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_named(write, encoding):
    with pytest.raises(BadInput, match=r"UTF-16.*save it as UTF-8"):
        load(write("a.lp", ("p." if encoding == "utf-16-le" else 'p("é").').encode(encoding)))


def test_a_huge_file_is_refused(write):
    with pytest.raises(BadInput, match="larger than the limit of 20 MB"):
        load(write("a.lp", b" " * (MAX_FILE_BYTES + 1)))


@pytest.mark.parametrize("seed", range(6))
def test_a_mangled_scenario_never_ends_in_a_traceback(seed):
    roll = random.Random(seed)
    original = load(roll.choice(["vendor", "investment", "incident"])).sources[0].text
    noise = [*'()."%*;:,{}[]|\\#-&_\n', ":-", "..", "not ", "X", "%*", "#show ", "#const ", "é", "9" * 10, "#sum"]
    refused = 0
    for _ in range(15):
        start = roll.randrange(len(original))
        text = original[:start] + roll.choice([*noise, ""]) + original[start + roll.choice([0, 1, 9]) :]
        try:
            Discussion(parse(text, "mangled.lp"), max_turns=1).run()
        except MootError as error:
            assert str(error).startswith("mangled.lp:")
            refused += 1
    assert refused
