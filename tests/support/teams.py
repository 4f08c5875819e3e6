"""AutoGen teams that follow a script."""

import asyncio
import itertools

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import HandoffMessage, StopMessage, TextMessage
from autogen_agentchat.teams import SelectorGroupChat
from autogen_core import FunctionCall
from autogen_core.models import ChatCompletionClient, CreateResult, RequestUsage


class Scripted(BaseChatAgent):
    """Says its lines in order, and then the last for ever. `{n}` counts its turns. `to` makes them handoffs."""

    def __init__(self, name, *lines, to=None):
        super().__init__(name, f"The team's {name}.")
        self._lines, self._to, self.turns = lines, to, 0

    @property
    def produced_message_types(self):
        return TextMessage, HandoffMessage, StopMessage

    async def on_messages(self, messages, cancellation_token):
        line = self._lines[min(self.turns, len(self._lines) - 1)]
        self.turns += 1
        if not isinstance(line, str):
            return Response(chat_message=line)
        said = {"content": line.replace("{n}", str(self.turns)), "source": self.name}
        return Response(chat_message=HandoffMessage(**said, target=self._to) if self._to else TextMessage(**said))

    async def on_reset(self, cancellation_token):
        self.turns = 0


class Client(ChatCompletionClient):
    """A model that gives its replies in a cycle, and counts its calls. A reply `(tool, arguments)` is a tool call.

    A list of them is calls in parallel, and an exception is raised.
    """

    model_info = capabilities = dict(  # noqa: C408, RUF012
        vision=False, function_calling=True, json_output=False, family="unknown", structured_output=False
    )

    def __init__(self, *replies):
        self._replies, self.calls = itertools.cycle(replies), 0

    async def create(self, messages, **_options):
        self.calls += 1
        reply = next(self._replies)
        if isinstance(reply, Exception):
            raise reply
        if not isinstance(reply, str):
            calls = enumerate(reply if isinstance(reply, list) else [reply])
            reply = [FunctionCall(f"call-{self.calls}-{n}", arguments, name) for n, (name, arguments) in calls]
        return CreateResult(finish_reason="stop", content=reply, usage=self.total_usage(), cached=False)

    def total_usage(self):
        return RequestUsage(prompt_tokens=0, completion_tokens=0)

    async def close(self):
        pass

    actual_usage = total_usage
    create_stream = count_tokens = remaining_tokens = None


def moderated(agents, moderator, **options):
    """The team, and the model that AutoGen would ask to choose speakers."""
    chooser = Client(agents[0].name)
    options = {"selector_func": moderator.select, "termination_condition": moderator} | options
    return SelectorGroupChat(agents, chooser, **options), chooser


def run(team, task="Plan the launch."):
    return asyncio.run(team.run(task=task))


def speakers(result):
    return [message.source for message in result.messages[1:] if not message.type.endswith("Event")]
