"""Scripted models for LangChain and OpenAI Agents. A reply is words, or a list of words and `(tool, arguments)`."""

import itertools

from agents import set_trace_processors
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

set_trace_processors([])

_ids = itertools.count()


def _parts(reply):
    parts = [reply] if isinstance(reply, str) else reply
    return [part for part in parts if isinstance(part, str)], [part for part in parts if not isinstance(part, str)]


def ai(reply):
    words, calls = _parts(reply)
    return AIMessage(" ".join(words), tool_calls=[{"name": n, "args": a, "id": f"c{next(_ids)}"} for n, a in calls])


class Chat(BaseChatModel):
    replies: list
    _llm_type = "scripted"

    def bind_tools(self, tools, **_options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **_options):
        return ChatResult(generations=[ChatGeneration(message=ai(self.replies.pop(0)))])


def responses(*replies, ids=_ids):
    def items(words, calls):
        said = [assistant_message(text, item_id=f"m{next(ids)}") for text in words]
        return said + [function_call(name, arguments, call_id=f"c{next(ids)}") for name, arguments in calls]

    return ScriptedModel([items(*_parts(reply)) for reply in replies])
