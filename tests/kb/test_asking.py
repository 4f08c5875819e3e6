import pytest
from kept import keep, played

from moot.engine import BadInput
from moot.kb import open_store
from moot.kb.asking import ask


def turn_of(move):
    return next(turn.n for turn in played().turns if any(made.startswith(move) for made in turn.moves))


def found(answer):
    return {line.term or line.atom: line.turns for line in answer.answers}


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    """A finished discussion, and the same one just before it concludes."""
    with open_store(tmp_path_factory.mktemp("asking")) as store:
        keep(store)
        keep(store, "going", turns=len(played().turns) - 1)
        yield store


def test_the_graph_serves_each_look_up_with_no_solving(store, monkeypatch):
    keep(store)
    monkeypatch.setattr("moot.engine.logic.worker._Worker.run", None)
    expected = {
        "who claimed loam": {"ann": (turn_of("claim(loam"),)},
        "what supports north": {"loam": (turn_of("claim(loam"),)},
        "what attacks brochure": {"audit": (turn_of("undercut(audit"),)},
        "open risks": {"frost": (turn_of("raise(frost"),)},
        "who changed position": {"bob": (turn_of("claim(brochure"), turn_of("concede(brochure"))},
    }
    for question, lines in expected.items():
        answer = ask(store, "farm", question)
        assert (answer.query, answer.served_by, found(answer)) == (question, "graph", lines)
    evidence = list(found(ask(store, "farm", "evidence behind the decision")))
    assert evidence[0] == "loam" and set(evidence) == {"loam", "frost", "flood", "levee", "orders", "audit"}


@pytest.mark.parametrize("question", ["Who claimed the Loam Sample?", "who-claimed loam", "  who said loam sample. "])
def test_a_subject_goes_by_its_term_or_its_label(farm, question):
    assert ask(farm, "farm", question).answers[0].text == "Ann claimed the loam sample."


@pytest.mark.parametrize("question", ["open risks", "evidence", "what attacks brochure", "what attacks north"])
def test_the_solver_answers_as_the_graph_will_once_the_discussion_ends(farm, question):
    early, late = ask(farm, "going", question), ask(farm, "farm", question)
    assert (early.served_by, late.served_by) == ("solver", "graph")
    assert [term.strip("()").split(",")[0] for term in sorted(found(early))] == sorted(found(late))
    assert all(line.turns for line in early.answers)


def test_the_solver_knows_who_kept_quiet(tmp_path):
    case = "option(a). expert(ann, x). risk(r, a, x, 1). mitigation(fix, r). briefed(ann, fix).  % intended"
    with open_store(tmp_path) as store:
        keep(store, discussion=played(case))
        answer = ask(store, "farm", "who claimed fix")
    assert answer.served_by == "solver"
    assert [line.text for line in answer.answers] == ["Nobody has said fix, but ann was briefed on it."]


def test_a_change_of_side_cites_both_turns(tmp_path):
    case = """option(a; b). expert(ann, x). expert(bob, x). evidence(p, a, x, 1). evidence(q, b, x, 5).
        briefed(ann, p). briefed(bob, q). routed(1, speak(ann)). logged(1, ann, prefer(a))."""
    with open_store(tmp_path) as store:
        keep(store, discussion=played(case))
        (line,) = ask(store, "farm", "who changed position").answers
    moved = next(turn.n for turn in played(case).turns if "reconsider(a,b)" in turn.moves)
    assert (line.text, line.turns) == ("Ann moved from a to b.", (1, moved))


def test_a_pattern_goes_to_the_solver_and_cites_the_turns_of_its_proof(farm):
    answer = ask(farm, "farm", "defeated(X)")
    assert answer.served_by == "solver"
    assert found(answer).keys() == {"defeated(brochure)", "defeated(forecast)"}
    assert found(answer)["defeated(brochure)"] == (turn_of("claim(brochure"), turn_of("undercut(audit"))
    assert ask(farm, "farm", "chosen(south)?").note == "No atom matches."


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("what attacks brochur", "called brochur; did you mean brochure"),
        ("chosn(X)", "did you mean chosen"),
        ("is it wise", "neither an atom pattern, such as accepted"),
        ("p(a). #script (python) x #end. q(b)", "#script"),
        ("MATCH (n) DETACH DELETE n", "neither an atom pattern"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(farm, question, words):
    with pytest.raises(BadInput, match=words):
        ask(farm, "farm", question)


def test_an_attack_on_one_fact_of_a_report_is_found_under_the_report(tmp_path):
    case = """option(van). expert(ann, x). expert(bob, x). briefed(ann, sheet). briefed(bob, recount).
        reports(sheet, seats, 9; sheet, brakes, good). reports(recount, seats, 8). source(recount, measurement)."""
    with open_store(tmp_path) as store:
        keep(store, discussion=played(case))
        (line,) = ask(store, "farm", "what attacks sheet").answers
    assert line.term == "recount" and "seats" in line.text and line.turns
