"""One scripted team on each real framework. `script(name)` gives a turn's words and whom it wants next, or None.

Each function gives the speakers, as the agents themselves saw them, and the outcome.
"""

import asyncio
import itertools


def on_langgraph(policy, names, script, **options):
    from langchain_core.language_models import GenericFakeChatModel
    from langgraph.graph import END, START, MessagesState, StateGraph
    from langgraph.types import Command

    from moot.llm_bridge.langgraph import routed

    heard, graph = [], StateGraph(MessagesState).add_edge(START, names[0])
    for name in names:

        def node(state, name=name):
            heard.append(name)
            words, wish = script(name)
            reply = GenericFakeChatModel(messages=iter([words])).invoke(state["messages"])
            return Command(update={"messages": [reply]}, goto=wish or END)

        graph.add_node(name, node)
    return heard, routed(graph, policy, **options).compile().invoke({"messages": ["Go."]})["moot"]["outcome"]


def on_openai_agents(policy, names, script, **options):
    from agents import Agent, set_trace_processors
    from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

    from moot.llm_bridge.openai_agents import run_team

    set_trace_processors([])
    heard, ids = [], itertools.count()

    def model(name):
        def respond(call):
            heard.append(name)
            words, wish = script(name)
            offered = f"transfer_to_{wish}" in [handoff.tool_name for handoff in call.handoffs]
            handoffs = [function_call(f"transfer_to_{wish}", {}, call_id=f"call-{next(ids)}")] if offered else []
            return [assistant_message(words, item_id=f"message-{next(ids)}"), *handoffs]

        return ScriptedModel([ModelStep.respond(respond)] * 40)

    agents = [Agent(name=name, model=model(name)) for name in names]
    for agent in agents:
        agent.handoffs = list(agents)
    return heard, asyncio.run(run_team(agents, "Go.", policy, **options)).outcome


def on_autogen(policy, names, script, **options):
    from autogen_agentchat.base import Response
    from autogen_agentchat.messages import HandoffMessage, TextMessage
    from teams import Scripted, moderated, run

    from moot.llm_bridge.autogen import Moderator

    heard = []

    class Player(Scripted):
        async def on_messages(self, messages, cancellation_token):
            heard.append(self.name)
            words, wish = script(self.name)
            if wish:
                return Response(chat_message=HandoffMessage(content=words, source=self.name, target=wish))
            return Response(chat_message=TextMessage(content=f"{words} TERMINATE", source=self.name))

    agents = list(map(Player, names))
    team, chooser = moderated(agents, Moderator(agents, policy=policy, **options))
    outcome = run(team).stop_reason.partition(".")[0].lower()
    assert chooser.calls == 0
    return heard, outcome


FRAMEWORKS = [on_langgraph, on_openai_agents, on_autogen]
