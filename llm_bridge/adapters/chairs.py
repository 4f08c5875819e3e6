"""How the `Moderator` keeps a run: by a team policy, or as a panel with a Critic and an Integrator."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from autogen_agentchat.messages import (
    BaseAgentEvent,
    BaseChatMessage,
    HandoffMessage,
    StopMessage,
    ThoughtEvent,
    ToolCallExecutionEvent,
    ToolCallSummaryMessage,
)

from moot.engine.answers.discussion import Discussion
from moot.engine.answers.route import RouteProof, route_proof
from moot.engine.audit.auditor import warn_of_endless_talk
from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput
from moot.engine.logic.terms import atom, functor, plain
from moot.engine.policy.policy import Policy, Route
from moot.engine.scenario.scenario import Scenario, checked

from ..traces.convert import from_any
from ..traces.panel import POLICY, Sitting, expert_named, team_scenario
from ..traces.records import Message
from .live import CONCLUDE, Live, Turn, text_of

if TYPE_CHECKING:
    from ..english.client import Model

Reply = Sequence[BaseAgentEvent | BaseChatMessage]

_ENDINGS = {"concluded": "Concluded.", "escalated": "Escalated.", "turn_limit": "The turn limit was reached."}


class TeamChair:
    def __init__(
        self,
        policy: Policy,
        stop_word: str,
        signals: Callable[[str, Reply], Iterable[str]] | None,
        recorder: Recorder | None,
    ) -> None:
        self._policy, self._stop_word, self._signals, self._recorder = policy, stop_word, signals, recorder
        self.open()

    def open(self) -> None:
        self._live = Live(self._policy)
        self.route: Route | None = None

    @property
    def is_open(self) -> bool:
        return not self._live.outcome

    @property
    def turns(self) -> list[dict[str, Any]]:
        return list(self._live.turns)

    @property
    def verdict(self) -> str:
        return self._live.verdict

    def why(self, n: int) -> RouteProof:
        return self._live.why(n)

    def options(self) -> list[str]:
        return self._live.options()

    def hand_to(self, agent: str, person: str) -> None:
        """A person's handoff is a pick like any other, since what is proved must hold of the run."""

    def choose(self, wish: str | None) -> str | None:
        called = self._live.choose(wish)
        self.route = self._live.route
        if not called and self._recorder:
            self._live.record(self._recorder)
        return called

    def hear(self, reply: Reply, *, is_signed: bool) -> str | None:
        """Take the turn. Its words are its last message's, and not those of a nested team's other members.

        The stop word is a wish to conclude.
        """
        name = str(self._live.called)
        *inner, last = [from_any(dict(entry.dump())) for entry in reply] or [[]]
        earlier = [message for messages in inner for message in messages]
        messages = [*(m._replace(text="", to="") if m.kind == "said" else m for m in earlier), *last]
        more = list(self._signals(name, reply)) if self._signals else ()
        text = text_of([*earlier, *last])
        if not is_signed:
            why = f"its reply names another source, {reply[-1].source}, and may be a new task"
            self._live.hear(Turn([], text, more, messages, why))
        else:
            # What a model says beside its calls comes as a thought, just as its reasoning does.
            is_wordless = bool(reply) and isinstance(reply[-1], HandoffMessage | ToolCallSummaryMessage)
            thoughts = [Message(name, e.content) for e in reply if is_wordless and isinstance(e, ThoughtEvent)]
            self._live.hear(Turn(messages, text, more, thoughts, "that is only in a thought"))
        return CONCLUDE if last and last[-1].calls_stop(self._stop_word) else None


class PanelChair:
    def __init__(
        self,
        team: Mapping[str, str],
        policy: Policy,
        allowance: int | None,
        stop_word: str,
        case: Scenario | None,
        model: Model | None,
        recorder: Recorder | None,
    ) -> None:
        seated = team_scenario("team", team, case, [] if allowance is None else [atom("allowance", allowance)])
        self._scenario = seated if case else checked(seated.sources)  # The checks also work out the turn limit.
        if absent := {row[0] for row in self._scenario.inputs.rows("expert", 2)} - set(map(expert_named, team)):
            raise BadInput(f"the scenario's expert {min(absent)} is not on the team: {', '.join(team)}")
        if policy.name != f"asp/routing/policies/{POLICY}.lp":  # The default is proved to end whatever is said.
            warn_of_endless_talk(policy, self._scenario)
        self._policy, self._stop_word, self._model, self._recorder = policy, stop_word, model, recorder
        self.route: Route | None = None
        self.open()

    def open(self) -> None:
        self.discussion = Discussion(self._scenario, policy=self._policy, tom=False, recorder=self._recorder)
        self._sitting = Sitting(self.discussion, self._model, self._stop_word)
        self._upcoming: Route | None = None

    @property
    def is_open(self) -> bool:
        return not self.discussion.outcome

    @property
    def turns(self) -> list[dict[str, Any]]:
        return [turn.to_json() for turn in self.discussion.turns]

    @property
    def verdict(self) -> str:
        ending = _ENDINGS[str(self.discussion.outcome)]
        return f"{ending} {self.route.because}" if self.route else ending

    def why(self, n: int) -> RouteProof:
        return route_proof(self.discussion, n)

    def options(self) -> list[str]:
        """The one agent whom the policy calls next, or an empty name for the end."""
        self._upcoming = route = self._upcoming or self._sitting.next_route()
        return [plain(route.action.arguments[0]) if route and functor(route.action) == "speak" else ""]

    def hand_to(self, agent: str, person: str) -> None:
        """A person who hands over to an agent overrules the policy, and the turn's reason says so."""
        self._upcoming = Route(atom("speak", expert_named(agent)), None, f"The {person} hands over to {agent}.")

    def choose(self, wish: str | None) -> str | None:
        [called] = self.options()
        self.route = self._upcoming
        if not called:
            self.discussion.step()
            self.discussion.result()
        return called or None

    def hear(self, reply: Reply, *, is_signed: bool) -> str | None:
        """The reply is the called agent's, whatever source it names."""
        assert self._upcoming
        route, self._upcoming = self._upcoming, None
        self._sitting.hear(route, _message(plain(route.action.arguments[0]), reply), self.discussion)
        return None


def _message(speaker: str, reply: Reply) -> Message:
    """The last chat message. A handoff's own words are a formula, so it takes in the thoughts and results before it."""
    last = next((message for message in reversed(reply) if isinstance(message, BaseChatMessage)), None)
    if not isinstance(last, HandoffMessage):
        return Message(speaker, last.to_model_text() if last else "", stops=isinstance(last, StopMessage))
    thoughts = [event.content for event in reply if isinstance(event, ThoughtEvent)]
    results = [
        result.content for event in reply if isinstance(event, ToolCallExecutionEvent) for result in event.content
    ]
    return Message(speaker, "\n".join(dict.fromkeys([*thoughts, *results, last.content])), to=last.target)
