"""AutoGen's ways to bring in a person, which all send a task into a chat that has not ended."""

import asyncio

import pytest
from autogen_agentchat.conditions import HandoffTermination
from autogen_agentchat.messages import HandoffMessage
from teams import Scripted, moderated, speakers

from moot.llm_bridge.autogen import Moderator

pytestmark = pytest.mark.slow

_ROUND = """
policy_team(a; b; c).
next(speak(a)) :- not last_speaker(_).  next(speak(b)) :- last_speaker(a).  next(speak(c)) :- last_speaker(b).
next(conclude) :- last_speaker(c).
"""
_FREE = """
policy_team(a; b; c).
next(speak(a)) :- not last_speaker(_).
next_among(speak(b; c); conclude) :- last_speaker(_).
"""


def talkers():
    return [Scripted(name, "Point {n}.") for name in "abc"]


@pytest.mark.parametrize("policy", ["team", _ROUND], ids=["panel", "team"])
@pytest.mark.parametrize(("resets", "expected"), [(None, "abc"), ("team", "aab"), ("moderator", "aab")])
def test_one_turn_at_a_time_goes_round_until_a_reset(write, policy, resets, expected):
    agents = talkers()
    moderator = Moderator(agents, policy=policy if policy == "team" else write("p.lp", policy))

    async def three_runs():
        team, _ = moderated(agents, moderator, max_turns=1)
        heard = speakers(await team.run(task="Start."))
        if resets:
            await {"team": team, "moderator": moderator}[resets].reset()
        return heard + speakers(await team.run(task="Go on.")) + speakers(await team.run(task="And?"))

    assert "".join(asyncio.run(three_runs())) == expected


@pytest.mark.parametrize("policy", ["team", _FREE], ids=["panel", "team"])
def test_a_persons_handoff_goes_to_the_agent_that_it_names(write, policy):
    agents = [Scripted("a", "Which day?", to="user"), Scripted("b", "pass"), Scripted("c", "When?", to="user")]
    moderator = Moderator(agents, policy=policy if policy == "team" else write("p.lp", policy))

    async def two_runs():
        team, _ = moderated(agents, moderator, termination_condition=moderator | HandoffTermination("user"))
        first = await team.run(task="Book it.")
        return first, await team.run(task=HandoffMessage(source="user", target="c", content="Monday."))

    assert list(map(speakers, asyncio.run(two_runs()))) == [["a"], ["c"]]
    assert [turn["speaker"] for turn in moderator.turns] == ["a", "c"]


def test_a_person_cannot_hand_over_round_a_team_policy(write):
    agents = talkers()
    team, _ = moderated(agents, Moderator(agents, policy=write("p.lp", _ROUND)))
    result = asyncio.run(team.run(task=HandoffMessage(source="user", target="c", content="Skip the others.")))
    assert speakers(result) == ["a", "b", "c"]
