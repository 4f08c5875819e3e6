"""Another framework's team as a panel: its scenario, and a discussion that takes its messages as they come."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from clingo import Symbol

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Speech, Turn
from moot.engine.logic.errors import LimitExceeded
from moot.engine.logic.solver import AnswerSet
from moot.engine.logic.sources import Source
from moot.engine.logic.terms import atom, facts, functor, name_of, plain, string
from moot.engine.policy.policy import Route
from moot.engine.scenario.scenario import Scenario, checked

from .measures import words_of
from .records import TRAILING, Message

if TYPE_CHECKING:
    from ..english.client import Model

POLICY = "team"
ELSEWHERE = "Routed elsewhere."

_TAKEN = ("panel", "critic", "integrator", "orchestrator")
_PASSES = ("", "pass", "nothing to add", "i have nothing to add")


def expert_named(name: str) -> Symbol:
    """`planner` is a constant. `WebSurfer` is a string, and so is `critic`, which is not Moot's own Critic."""
    return string(name) if name in _TAKEN else name_of(name)


def excerpt(text: str, width: int = 100) -> str:
    line = " ".join(text[: 10 * width].split())
    return line if len(line) <= width else f"{line[: width - 3]}..."


def team_scenario(
    name: str, team: Mapping[str, str], case: Scenario | None, more: Iterable[Symbol] = (), measured: Iterable[str] = ()
) -> Scenario:
    """The case, if there is one, with the team as experts. `team` maps each agent's name to its description.

    With no case it has only Moot's own facts, which need no checking. Only rules read what is `measured`.
    """
    stated = [*_seated(team, case), *more]
    source = Source(f"<{name}>", facts(name, stated).text + "".join(f"{fact}.\n" for fact in measured))
    if case:
        return checked((source, *case.sources))
    return Scenario((source,), AnswerSet(tuple(sorted(stated))), frozenset(), frozenset(), facts("<needs>", ()))


def _seated(team: Mapping[str, str], case: Scenario | None) -> Iterator[Symbol]:
    declared = {expert for expert, _ in case.inputs.rows("expert", 2)} if case else set()
    for place, (name, description) in enumerate(team.items(), 1):
        expert, area = expert_named(name), atom("role", place)
        yield atom("outside_agent", expert)
        if expert not in declared:
            yield atom("expert", expert, area)
            yield atom("label", expert, string(name))
            yield atom("label", area, string(excerpt(description) or f"the role of {name}"))


def turn_of(n: int, message: Message, translated: Turn | None = None) -> Turn:
    """A message as turn n of a discussion, with the moves of its translation if it has one."""
    speaker, moves = expert_named(message.speaker), translated.moves if translated else ()
    notes = dict(translated.notes) if translated else {}
    return Turn(
        n=n,
        action="speak",
        speaker=plain(speaker),
        moves=moves,
        predictions=(),
        text=message.text,
        because=ELSEWHERE,
        reason=None,
        situation=(),
        log=(f"routed({n},speak({speaker}))", *(f"logged({n},{speaker},{move})" for move in moves)),
        speaker_name=message.speaker,
        outside=True,
        imposed=True,
        notes=notes if message.kind == "said" else {"kind": message.kind},
    )


class Sitting:
    """A discussion in which the policy calls the Critic and the Integrator, and the experts speak from outside."""

    def __init__(self, discussion: Discussion, model: Model | None, stop_word: str) -> None:
        self.discussion = discussion
        self._model, self._stop_word = model, stop_word
        self._experts = {expert for expert, _ in discussion.scenario.inputs.rows("expert", 2)}
        self._claims: dict[tuple[str, str], Symbol] = {}

    def next_route(self) -> Route | None:
        """The next route that is not for the Critic or the Integrator, who take their turns. None is the turn limit."""
        while not self.discussion.outcome:
            route = self.discussion.route()
            if functor(route.action) not in ("review", "integrate"):
                return route
            self.discussion.step()
        return None

    def earlier_claim(self, message: Message) -> Symbol | None:
        """The claim that the message would repeat."""
        return self._claims.get((message.speaker, " ".join(words_of(self._bare(message)))))

    def hear(self, route: Route, message: Message, record: Discussion) -> Turn:
        """Take the message as a turn. What no model translates is one point, and a repeat adds nothing.

        Its claims are numbered as the next turn of `record`, which has the same moves but perhaps other turns.
        """
        speaker, stops, text = expert_named(message.speaker), message.calls_stop(self._stop_word), self._bare(message)
        words = " ".join(words_of(text))
        is_new = words not in _PASSES and (message.speaker, words) not in self._claims
        claim = self._claims.setdefault((message.speaker, words), atom("message", len(record.turns) + 1))
        point = atom("assert", claim, atom("point", string(excerpt(text))))
        speech = self._translated(record, message.speaker, text) if is_new else Speech([])
        moves = list(speech.moves)
        if is_new:
            answers = [atom("answer", claim, handoff) for handoff in self._handoffs(speaker)]
            moves += [point, *answers] if answers or not moves else []
        elif words not in _PASSES and not stops:
            moves.append(point)
        if stops or not is_new:
            moves.append(atom("pass"))
        if (heir := expert_named(message.to)) in self._experts - {speaker}:
            moves.append(atom("ask", heir, atom("handoff", claim)))
        return self.discussion.take(route, Speech(moves, message.text, speech.notes))

    def _bare(self, message: Message) -> str:
        stops = message.calls_stop(self._stop_word)
        return message.text.rstrip(TRAILING).removesuffix(self._stop_word) if stops else message.text

    def _translated(self, record: Discussion, speaker: str, text: str) -> Speech:
        if not self._model:
            return Speech([])
        from ..english.turn import translate_turn

        try:
            return translate_turn(self._model, record, speaker, text)
        except LimitExceeded as error:
            return Speech([], notes={"untranslated": str(error)})

    def _handoffs(self, expert: Symbol) -> list[Symbol]:
        """The handoffs that wait for the expert."""
        issues = (issue for issue, _ in self.discussion.situation().rows("open", 2) if functor(issue) == "question")
        return [i.arguments[1] for i in issues if i.arguments[0] == expert and functor(i.arguments[1]) == "handoff"]
