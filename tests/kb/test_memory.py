import pytest
from kept import AWKWARD, FARM, awkward_case, keep, played

from moot.engine import BadInput, parse
from moot.engine.answers.discussion import Discussion
from moot.kb import open_store, recalled, recording

NEWCOMER = "option(north; south). expert(cy, soil). evidence(sun, south, soil, 1). briefed(cy, sun)."


@pytest.fixture
def home(tmp_path):
    with open_store(tmp_path) as store:
        keep(store)
        yield store


def run(store, text, *ids, id=None):
    with recording(store) as recorder:
        return Discussion(recalled(parse(text), store, ids), recorder=recorder, id=id).run()


def moves(result, name):
    return [move for turn in result.turns for move in turn.moves if move.startswith(name)]


def test_only_the_decision_and_accepted_claims_are_recalled_and_they_count_once_said(store):
    keep(store)
    result = run(store, NEWCOMER, "farm", id="next")
    names = ("flood", "frost", "levee", "loam", "orders")
    assert set(moves(result, "recall")) == {
        'recall(decision("farm"))',
        *(f'recall(recalled("farm",{n}))' for n in names),
    }
    assert "prefer(south)" in result.turns[0].moves
    assert result.decision.chosen == ["north"]
    said = next(turn.text for turn in result.turns if turn.action == "integrate")
    assert f"The loam sample (farm, {store.discussions()[0].created[:10]}) counts for north (+5, soil)" in said
    store.delete("farm")
    assert store.read("next").discussion(turns=()).run() == result


@pytest.mark.slow
def test_the_same_case_again_is_not_counted_twice(home):
    again = run(home, FARM, "farm", "farm")
    assert again.decision.options == played().result().decision.options
    assert moves(again, "flag(reversal") == []


@pytest.mark.slow
def test_a_memory_of_a_memory_keeps_its_first_source(home):
    second = run(home, NEWCOMER, "farm", id="second")
    third = run(home, NEWCOMER, "farm", "second")
    assert moves(third, 'recall(recalled("second"') == []
    assert third.decision.options == second.decision.options


@pytest.mark.slow
def test_the_critic_flags_a_reversal_unless_there_is_new_evidence(home):
    reweighed = run(home, FARM + "weight(market, 9).", "farm")
    assert reweighed.decision.leading == ["south"]
    assert moves(reweighed, "flag(reversal") == ['flag(reversal(decision("farm"),north),query)']
    informed = run(home, FARM + "evidence(buyer, south, market, 9). briefed(bob, buyer).", "farm")
    assert informed.decision.leading == ["south"]
    assert moves(informed, "flag(reversal") == []


def test_awkward_names_are_recalled_as_text(home):
    keep(home, AWKWARD[5], played(awkward_case()))
    bare = "\n".join(line.partition(" briefed(")[0] + "  % intended" for line in awkward_case().split("\n"))
    assert run(home, bare, AWKWARD[5]).decision.chosen == AWKWARD[-1:]


def test_an_unfinished_discussion_cannot_be_recalled(home):
    keep(home, "half", turns=3)
    with pytest.raises(BadInput, match="half is unfinished"):
        recalled(parse(FARM), home, ["half"])
