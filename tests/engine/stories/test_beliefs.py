import pytest

from moot.engine import BadInput, NoAnswerSet, load, parse
from moot.engine.stories import story as telling
from moot.engine.stories.beliefs import Belief, beliefs


def actions(state):
    return {(action.view, action.action) for action in state.actions}


def test_a_belief_has_its_provenance():
    state = beliefs(load("incident"), at="03:07")
    assert (state.step, state.truth) == (79, {"errors": "3", "version": "v41"})
    seen = ("deploy", "monitor")
    assert (
        Belief("deploy", "errors", "120", "stale", "monitor", "measurement", 31, 30, "03:03", 100, seen)
        in state.beliefs
    )
    assert Belief("monitor", "incident", None, "unknown") in state.beliefs


@pytest.mark.parametrize(
    ("step", "actual", "predicted"),
    [(100, "page", "page"), (110, "close_incident", "page"), (111, "close_incident", "close_incident")],
)
def test_the_monitor_closes_on_delivery_and_is_expected_to_on_receipt(step, actual, predicted):
    assert actions(beliefs(load("incident"), at=step)) == {("monitor", actual), ("(deploy,monitor)", predicted)}


@pytest.mark.parametrize(
    "view", ["anne,sally,anne", "((anne,sally),anne)", "(anne, sally), anne", "anne,sally,sally,anne"]
)
def test_a_picked_view_is_shown_alone(view):
    state = beliefs(load("sally-anne"), views=[view])
    assert [(belief.view, belief.value) for belief in state.beliefs] == [("((anne,sally),anne)", "basket")]
    assert actions(state) == {("((anne,sally),anne)", "look(basket)")}


def test_estimates_and_held_back_actions_are_told():
    state = beliefs(
        parse("""agent(ann; bob).  has_goal(bob, ship).  accepts_evidence((ann, bob), tests, log).
        action_gate(ship, approved(ann, release)).  intends(V, ship) :- pursues(V, ship).  ask((ann, bob), tests).""")
    )
    assert [action.text for action in state.actions] == ["Bob wants to ship, but ann has not approved release."]
    assert [estimate.text for estimate in state.estimates] == [
        "Ann does not know bob's goal.",
        "Ann is wrong about bob's accepted evidence for tests.",
    ]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"at": "3:07"}, "'3:07' is neither a step nor a clock label; the labels run from 03:02 to 03:11"),
        ({"at": 2**31}, "past the largest integer"),
        ({"views": ["deploy,monitr"]}, "monitr is not a declared agent; did you mean monitor?"),
        ({"views": ["panel"]}, "panel is not a declared agent"),
        ({"views": ["deploy). evil(x"]}, "is not a ground term"),
    ],
)
def test_a_bad_step_or_view_is_refused(question, cause):
    with pytest.raises(BadInput) as refusal:
        beliefs(load("incident"), **question)
    assert cause in str(refusal.value)


def test_a_story_must_go_exactly_one_way():
    start = "agent(a). happens(1, change(f, x, p)).\n"
    with pytest.raises(BadInput, match="more than one way"):
        beliefs(parse(start + "{ happens(2, observe(a, f)) }."))
    with pytest.raises(NoAnswerSet, match="a constraint of the scenario is violated"):
        beliefs(parse(start + ":- holds(f, x)."))


ALARM = """agent(a; b).  intends(V, ring) :- believes(V, smoke, yes).
happens(1, tell(b, a, smoke, yes)).
happens(2, change(smoke, no, hall)).  spies(a, 2).
"""


def test_a_story_tells_when_an_action_is_given_up():
    first, second = telling.story(parse(ALARM)).steps
    assert first.effects == ("A now believes that smoke is yes.", "A will ring.")
    assert second.effects[0] == "A perceives this from elsewhere, unnoticed."
    assert second.effects[-1] == "A will no longer ring."


def test_a_long_story_gives_actions_only_at_its_end(monkeypatch):
    monkeypatch.setattr(telling, "MOST_STEPS_WITH_ACTIONS", 1)
    told = telling.story(parse(ALARM + "happens(3, tell(b, a, smoke, yes))."))
    assert not any("ring" in effect for step in told.steps for effect in step.effects)
    assert actions(told.end) == {("a", "ring")}


def test_a_constraint_on_the_end_of_a_story_does_not_stop_its_telling():
    told = telling.story(parse(ALARM + ":- not holds(smoke, no)."))
    assert [step.effects[-1] for step in told.steps] == [
        "A now believes that smoke is yes.",
        "A now believes that smoke is no.",
    ]
