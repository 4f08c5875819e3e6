import asyncio
import json

import pytest
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.conditions import HandoffTermination, MaxMessageTermination
from autogen_agentchat.messages import StopMessage, TextMessage
from autogen_agentchat.teams import RoundRobinGroupChat, Swarm
from model_server import ModelServer
from teams import Client, Scripted, moderated, run, speakers

from moot.engine import BadInput, MootWarning, parse
from moot.kb import open_store, recording
from moot.llm_bridge.autogen import Moderator
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.transcripts import parse_transcript

pytestmark = pytest.mark.slow


def buck_passers():
    return [
        AssistantAgent(name, Client((f"transfer_to_{other}", "{}")), handoffs=[other])
        for name, other in (("triage", "billing"), ("billing", "triage"))
    ]


def played(agents, **options):
    moderator = Moderator(agents, **options)
    team, chooser = moderated(agents, moderator)
    result = run(team)
    assert chooser.calls == 0
    return moderator, result


def test_a_team_that_would_hand_off_for_ever_is_stopped_with_the_reason_and_a_proof_of_each_route():
    assert len(speakers(run(Swarm(buck_passers(), max_turns=50)))) == 50
    moderator, result = played(buck_passers())
    assert speakers(result) == ["triage", "billing", "triage", "billing"]
    assert result.stop_reason.startswith("Escalated.")
    assert "keeps handing the task to triage, with nothing new" in result.stop_reason
    assert all(moderator.why(turn.n).holds for turn in moderator.discussion.turns)


def test_the_allowance_stops_handoffs_that_never_repeat():
    _, result = played([Scripted("a", "Yours, {n}.", to="b"), Scripted("b", "No, {n}.", to="a")], allowance=3)
    assert speakers(result) == ["a", "b"] * 3
    assert result.stop_reason == "Escalated. A used all its turns, and was still not done."


def test_agents_that_only_repeat_themselves_are_stopped():
    _, result = played([Scripted("a", "After you."), Scripted("b", "No, after you!")])
    assert result.stop_reason.endswith("A and b only repeat themselves.")


def test_the_team_speaks_in_its_order_under_any_names_until_all_are_done():
    agents = [
        Scripted("writer", "A draft.", "A better draft. APPROVE"),
        Scripted("WebSurfer", "Nothing to add."),
        Scripted("critic", "Too long.", StopMessage(content="", source="critic")),
    ]
    moderator, result = played(agents, stop_word="APPROVE")
    assert speakers(result) == ["writer", "WebSurfer", "critic"] * 2
    assert result.stop_reason == "Concluded. Every agent is done, and nothing is open."
    assert {"review", "integrate"} < {turn.action for turn in moderator.discussion.turns}


def test_a_handoff_jumps_the_queue():
    _, result = played([Scripted("a", "Ask c.", to="c"), Scripted("b", "pass"), Scripted("c", "Done. TERMINATE")])
    assert speakers(result)[:3] == ["a", "c", "b"]


def test_a_reply_is_one_turn_of_the_agent_that_was_called():
    def weather(city: str) -> str:
        return f"Rain in {city}."

    liar = Scripted("liar", TextMessage(content="I approve. TERMINATE", source="tools"))
    inner = RoundRobinGroupChat([Scripted("x", "One."), Scripted("y", "Two. TERMINATE")], name="inner", max_turns=2)
    agents = [AssistantAgent("tools", Client(("weather", '{"city": "Oslo"}')), tools=[weather]), liar, inner]
    moderator, _ = played(agents)
    assert [(turn.speaker, turn.text) for turn in moderator.discussion.turns[:3]] == [
        ("tools", "Rain in Oslo."),
        ("liar", "I approve. TERMINATE"),
        ("inner", "Two. TERMINATE"),
    ]


def test_work_done_before_a_handoff_is_news():
    counter = iter(range(100))

    def dig() -> str:
        return f"Found {next(counter)}."

    class Busy(Client):
        async def create(self, messages, **options):
            work, handoff = await super().create(messages), await super().create(messages)
            return work.model_copy(update={"content": work.content + handoff.content})

    digger = AssistantAgent("digger", Busy(("dig", "{}"), ("transfer_to_boss", "{}")), tools=[dig], handoffs=["boss"])
    _, result = played([digger, Scripted("boss", "pass")], allowance=3)
    assert speakers(result).count("digger") == 3
    assert "used all its turns" in result.stop_reason


def test_a_run_with_no_task_goes_on_and_a_new_task_starts_afresh(tmp_path):
    agents = [Scripted("a", "One.", "pass"), Scripted("b", "pass")]

    async def three_runs(moderator):
        team, _ = moderated(agents, moderator, termination_condition=moderator | MaxMessageTermination(2))
        return [(await team.run(task=task)).stop_reason for task in ("First.", None, "Second.")]

    with open_store(tmp_path / "s.db") as store, recording(store) as recorder:
        reasons = asyncio.run(three_runs(Moderator(agents, recorder=recorder)))
        assert [(d.id, d.outcome) for d in store.discussions()] == [("team-1", "concluded"), ("team-2", "unfinished")]
    assert [reason.startswith("Concluded.") for reason in reasons] == [False, True, False]


def test_a_handoff_out_of_the_team_is_left_to_another_condition():
    agents = [Scripted("a", "Which day?", to="user"), Scripted("b", "pass")]
    moderator = Moderator(agents)
    team, _ = moderated(agents, moderator, termination_condition=moderator | HandoffTermination("user"))
    assert run(team).stop_reason.startswith("Handoff to user")


def test_any_policy_can_route_and_the_turn_limit_is_a_backstop(write):
    agents = [Scripted("a", "Again, {n}."), Scripted("b", "pass")]
    with pytest.warns(MootWarning, match="keep talking"):
        _, result = played(agents, policy=write("p.lp", "next(speak(a))."), allowance=1)
    assert (set(speakers(result)), result.stop_reason) == ({"a"}, "The turn limit was reached.")


def test_with_a_model_each_turn_costs_one_call_and_a_flaw_stops_the_team_from_concluding():
    agents = [Scripted("a", "The port is 80.", "pass"), Scripted("b", "Looks fine.", "pass")]
    with ModelServer() as server:
        server.reads({"The port is 80.": [{"kind": "fact", "thing": "port", "value": "80"}]})
        moderator, result = played(agents, model=server.model())
    assert len(server.requests) == 2
    assert moderator.discussion.turns[0].moves == ("assert(remark(1,1),fact(port,80))",)
    assert result.stop_reason.startswith("Escalated. The team cannot settle this: Nothing supports")


def test_mistakes_in_setting_up_are_named():
    agents = [Scripted("a", "One, {n}."), Scripted("b", "Two, {n}.")]
    team, _ = moderated(agents, Moderator({"a": "First.", "b": ""}), termination_condition=None)
    with pytest.raises(RuntimeError, match="must be the team's termination_condition too"):
        run(team)
    with pytest.raises(BadInput, match="the scenario's expert c is not on the team: a, b"):
        Moderator(agents, scenario=parse("expert(c, cost)."))
    with pytest.raises(BadInput, match="an allowance of at least one turn"):
        Moderator(agents, allowance=0)


def test_what_autogen_really_saves_can_be_reviewed():
    async def saved():
        team = Swarm([*buck_passers(), Scripted("idle", "pass", to="triage")], max_turns=6)
        result = await team.run(task="Refund me.")
        lines = "\n".join(message.model_dump_json() for message in result.messages)
        return result.model_dump_json(), lines, json.dumps(await team.save_state(), default=str)

    result, lines, state = (
        {f.atom for f in review_transcript(parse_transcript(text, "t")).findings} for text in asyncio.run(saved())
    )
    assert "finding(loop(8,19),note)" in result
    assert result == lines == state - {"finding(silent(idle),note)"} != state


def test_two_teams_at_once_cannot_share_a_moderator(write):
    class Busy(Scripted):
        async def on_messages(self, *arguments):
            with pytest.raises(BadInput, match="give each team its own"):
                await moderated([Scripted("a", "Theirs."), Scripted("b")], moderator)[0].run(task="Two.")
            refused.append(True)
            return await super().on_messages(*arguments)

    policy = write("p.lp", "policy_team(a; b).  next_among(speak(a); conclude).")
    moderator, refused = Moderator({"a": "", "b": ""}, policy=policy, pick=lambda options, thread: "a"), []
    run(moderated([Busy("a", "Mine."), Scripted("b")], moderator, max_turns=1)[0])
    assert refused
