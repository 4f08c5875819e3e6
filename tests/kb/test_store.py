"""The contract of a store. Every test runs on SQLite and on a real Neo4j."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from kept import AWKWARD, FARM, awkward_case, before, keep, played, quoted

from moot.engine import BadInput, ServiceError, parse
from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Speech
from moot.kb import open_store, recording
from moot.kb.graph import HEAD, Graph


def at_once(location, *jobs):
    """Run each job on a connection of its own, and give its result or its error."""

    def run(job):
        with open_store(location) as store:
            try:
                return job(store)
            except (BadInput, ServiceError) as error:
                return error

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_a_discussion_comes_back_whole(store):
    keep(store)
    stored, original = store.read("farm"), played()
    assert stored.result == replace(original.result(), id="farm")
    assert stored.sources("user") == original.scenario.sources
    assert stored.sources("policy") == original.policy.sources
    assert stored.sources("library") == original.library
    assert stored.discussion().program(3) == original.program(3)


def test_the_listing_is_oldest_first(store):
    assert store.discussions() == []
    keep(store, "z")
    keep(store, "a", turns=2)
    assert [(s.id, s.topic, s.turns, s.outcome, s.chosen) for s in store.discussions()] == [
        ("z", "Which field should we plant?", len(played().turns), "concluded", ("north",)),
        ("a", "Which field should we plant?", 2, "unfinished", ()),
    ]


def test_a_missing_id_gets_a_suggestion(store):
    keep(store, turns=0)
    with pytest.raises(BadInput, match=r"there is no discussion frm in .*; did you mean farm\?"):
        store.read("frm")


def test_every_write_can_be_repeated(store):
    recorder = keep(store)
    first = store.read("farm")
    assert not store.create("farm", first.graph, first.rules)
    for turn in played().turns:
        recorder.append(played(), turn)
    recorder.finish(played(), played().result())
    assert store.read("farm") == first


def test_a_write_that_fails_half_way_leaves_nothing(store):
    keep(store, turns=1)
    first, graph = store.read("farm"), Graph()
    graph.edge(graph.node("Turn", 2), "PART_OF", "Discussion", unstorable={"nested": b"bytes"})
    with pytest.raises((ServiceError, TypeError)):
        store.append("farm", first.token, 2, graph)
    assert store.read("farm") == first


def test_the_log_has_no_gaps_and_no_early_ending(store):
    recorder = keep(store, turns=1)
    with pytest.raises(ServiceError, match="turn 3 was not stored"):
        recorder.append(played(), played().turns[2])
    with pytest.raises(ServiceError, match="ending was not stored"):
        recorder.finish(played(), played().result())
    assert store.read("farm").turns == played().turns[:1]


def test_a_taken_id_is_never_overwritten(store):
    keep(store, turns=2)
    first = store.read("farm")
    with pytest.raises(BadInput, match="the id farm is taken") as refusal:
        keep(store)
    assert not hasattr(refusal.value, "__notes__")
    assert store.read("farm") == first


@pytest.mark.parametrize("id", ["", "-x", "a\nb", "x" * 201, "\udcff"])
def test_an_unusable_id_is_refused(store, id):
    with pytest.raises(BadInput, match="an id is 1 to 200 printable characters"):
        keep(store, id)
    with pytest.raises(BadInput, match="there is no discussion"):
        store.read(id)


def test_of_writers_racing_for_an_id_one_wins(location, store):
    played()
    outcomes = at_once(location, *[keep] * 4)
    assert sorted("is taken" in str(outcome) for outcome in outcomes) == [False, True, True, True]
    assert store.read("farm").turns == played().turns


def test_writers_on_different_discussions_all_succeed(location, store):
    played()
    ids = [recorder.id for recorder in at_once(location, *[lambda own: keep(own, None)] * 4)]
    assert sorted(ids) == ["farm-1", "farm-2", "farm-3", "farm-4"]
    assert all(store.read(id).result.turns == played().turns for id in ids)


def test_two_writers_cannot_fork_a_log(location, store):
    keep(store, turns=1)
    stored = store.read("farm")

    def writer(name):
        def write(own):
            with recording(own, stored) as recorder:
                recorder.begin(before(played(), 1))
                for turn in played().turns[1:]:
                    recorder.append(played(), replace(turn, notes={"by": name}))
            return name

        return write

    winner, *losers = sorted(at_once(location, *map(writer, "abc")), key=lambda outcome: not isinstance(outcome, str))
    assert all("another writer has taken farm a different way" in str(loser) for loser in losers)
    assert [turn.notes for turn in store.read("farm").turns[1:]] == [{"by": winner}] * (len(played().turns) - 1)


def test_two_writers_that_agree_both_finish_and_store_it_once(location, store):
    keep(store, turns=1)
    keep(store, "alone")
    stored = store.read("farm")

    def resume(own):
        with recording(own, stored) as recorder:
            return stored.discussion(recorder=recorder).run()

    assert at_once(location, resume, resume) == [store.read("farm").result] * 2
    assert store.read("farm").graph.edges == store.read("alone").graph.edges


def test_writers_that_race_through_many_turns_lose_none_and_double_none(location, store):
    keep(store, turns=0)
    token = store.read("farm").token

    def write(own):
        for n in range(1, 151):
            graph = Graph()
            graph.edge(graph.node("Turn", n, turn=n), "PART_OF", HEAD, turn=n)
            own.append("farm", token, n, graph)

    assert at_once(location, write, write, write) == [None] * 3
    assert [edge.properties["turn"] for edge in store.links("farm", "PART_OF").edges] == list(range(1, 151))


def test_deleting_one_discussion_leaves_the_others(store):
    keep(store, "farm")
    keep(store, "farm2")
    other = store.read("farm2")
    store.delete("farm")
    assert [summary.id for summary in store.discussions()] == ["farm2"]
    assert store.read("farm2") == other
    keep(store, "farm", turns=0)
    assert store.read("farm").graph.labelled("Claim") == []


def test_a_writer_does_not_write_into_the_next_holder_of_its_id(store):
    old = keep(store, turns=1)
    store.delete("farm")
    keep(store, turns=1)
    with pytest.raises(ServiceError, match="farm was deleted from"):
        old.append(played(), played().turns[1])


def test_a_raised_turn_limit_takes_back_the_ending(store):
    keep(store, "whole")
    keep(store, discussion=played(max_turns=5))
    stored = store.read("farm")
    assert stored.result.outcome == "turn_limit"
    with recording(store, stored) as recorder:
        stored.discussion(recorder=recorder, max_turns=99).run()
    after, whole = store.read("farm"), store.read("whole")
    assert (after.result, after.max_turns) == (replace(whole.result, id="farm"), 99)
    assert after.graph.edges == whole.graph.edges


@pytest.mark.slow
def test_turns_that_the_scenario_gives_are_in_the_graph(store):
    given = played(FARM + "routed(1, speak(ann)). logged(1, ann, claim(loam)).")
    keep(store, discussion=given)
    stored = store.read("farm")
    assert stored.turns == given.turns and stored.turns[0].n == 2
    assert stored.graph.nodes["Claim:loam"].properties["turn"] == 1


def test_turns_that_came_before_the_recorder_are_stored(store):
    keep(store, "stepwise", turns=6)
    with recording(store) as recorder:
        recorder.begin(before(played(), 6))
    assert store.read("farm").turns == played().turns[:6]
    assert store.read("farm").graph.edges == store.read("stepwise").graph.edges


def test_awkward_text_comes_back_unchanged(store):
    discussion, id = played(awkward_case()), AWKWARD[3] + AWKWARD[2]
    keep(store, id, discussion)
    stored = store.read(id)
    assert stored.result == replace(discussion.result(), id=id)
    assert stored.topic == " ".join(AWKWARD)
    assert {option.properties["name"] for option in stored.graph.labelled("Option")} == {
        text.replace("\n", " ") for text in AWKWARD
    }
    assert stored.result.decision.chosen == AWKWARD[-1:]


def test_text_that_no_database_can_hold_or_index_comes_back_too(store):
    name = quoted("long " * 4000)
    with recording(store) as recorder:
        discussion = Discussion(parse(FARM), recorder=recorder, id="farm")
        speech = Speech([f"assert({name}, favours(north, soil, 1))"], "nul \0 half \ud83c", {"\0": "\udcff"})
        turn = discussion.take("speak(ann)", speech)
    stored = store.read("farm")
    assert stored.turns == (turn,)
    assert [claim.properties["term"] for claim in stored.graph.labelled("Claim")] == [name]


def test_a_copy_there_and_back_changes_nothing(store, tmp_path):
    with open_store(tmp_path / "home.db") as home, open_store(tmp_path / "back.db") as back:
        keep(home)
        keep(home, "half", turns=7)
        keep(home, AWKWARD[0], played(awkward_case()))
        for summary in home.discussions():
            assert home.copy(summary.id, store) and store.copy(summary.id, back)
            assert not store.copy(summary.id, home)
            assert home.read(summary.id) == store.read(summary.id) == back.read(summary.id)
        assert home.discussions() == store.discussions() == back.discussions()


def test_a_copy_overwrites_nothing(store, tmp_path):
    with open_store(tmp_path / "home.db") as home:
        recorder = keep(home, turns=1)
        home.copy("farm", store)
        recorder.append(played(), played().turns[1])
        with pytest.raises(BadInput, match="holds farm at another stage"):
            home.copy("farm", store)
    assert len(store.read("farm").turns) == 1
