"""The turn loop: solve for the situation, let the policy route, solve for the moves, append them to the log."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from threading import RLock
from weakref import WeakKeyDictionary

from clingo import Symbol

from ..logic.errors import BadInput, NoAnswerSet, did_you_mean
from ..logic.library import bundled, standard_library
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.sources import LOG, Source
from ..logic.terms import Signature, atom, facts, functor, plain, several, term
from ..policy.inputs import InputWatch
from ..policy.policy import SITUATION, Policy, Route, load_policy
from ..scenario.own_rules import load_rules
from ..scenario.scenario import AT_REST, Scenario
from ..scenario.settings import Settings
from . import log
from .decision import best_found
from .floor import derived_script, floor_facts, said_facts, speaker_of
from .memory import Memory
from .moves import Script, checked_moves, with_declarations
from .phrases import Phrases
from .predicates import Logged, Open, Routed, read
from .records import Floor, Recorder, Seat, Speech, Turn, Voice

_ENDINGS = {"conclude": "concluded", "escalate": "escalated"}
_TO_PUT = ("to_put", 1)

# Kept apart from the discussions, since a lock cannot be copied.
_LOCKS: WeakKeyDictionary[TurnLoop, RLock] = WeakKeyDictionary()


class TurnLoop:
    """All of a `Discussion` but its result, which may call for playing it again."""

    def __init__(
        self,
        scenario: Scenario,
        *,
        policy: Policy | str | Path | None = None,
        tom: bool | None = None,
        critic: bool | None = None,
        max_turns: int | None = None,
        seats: Mapping[str, Seat] | None = None,
        voice: Voice | None = None,
        recorder: Recorder | None = None,
        id: str | None = None,
        turns: Sequence[Turn] = (),
        library: tuple[Source, ...] | None = None,
        rules: Iterable[str | Path | Source] | str | Path | None = None,
        tom_depth: int | None = None,
        queries: tuple[Source, ...] | None = None,
    ) -> None:
        settings = Settings(scenario)
        self.scenario = scenario
        self.id = id
        self.library = standard_library() if library is None else library
        if rules is not None or not self.rules:
            own = load_rules(settings.rules if rules is None else rules, scenario)
            self.library = (*(source for source in self.library if source.kind != "rules"), *own)
        self.queries = (*bundled("queries/*.lp"), *bundled("checks/log.lp")) if queries is None else queries
        self.policy = policy if isinstance(policy, Policy) else load_policy(policy or settings.policy)
        if self.policy.is_team:
            raise self.policy.fault("a team policy has no scenario; play it alone, with `moot run POLICY`")
        self.tom_depth = settings.depth_for(tom, tom_depth)
        self.tom = self.tom_depth > 0
        self.critic = settings.critic if critic is None else critic
        self.max_turns = settings.max_turns if max_turns is None else max_turns
        if max_turns is not None and max_turns < 1:
            raise BadInput(f"max_turns must be at least 1, not {max_turns}")
        self.turns = tuple(turns)
        self._given = [turn.action for turn in read(scenario.inputs, Routed)]
        self._memory = Memory(self.policy, scenario.inputs.of("expert", 2), self._given)
        self._switches = [atom("enabled", atom(f)) for f, on in (("tom", self.tom), ("critic", self.critic)) if on]
        self._switches += [atom("depth_asked", self.tom_depth)] * self.tom
        self._experts = {plain(expert): expert for expert, _ in scenario.inputs.rows("expert", 2)}
        self._seats = {self.expert(name): seat for name, seat in (seats or {}).items()}
        self._phrases = Phrases(scenario, self.library)
        self._phrases.learn(entry.move for entry in read(scenario.inputs, Logged))
        self._phrases.learn(entry.move for turn in self.turns if turn.outside for entry in log.entries(turn))
        self._inputs = InputWatch(self.policy, self.record(()), begun=bool(self._given))
        self._voice, self._recorder, self._begun = voice, recorder, False
        self._situation: AnswerSet | None = None
        self._to_put: list[Symbol] = []

    @property
    def rules(self) -> tuple[Source, ...]:
        """The user's own files of rules, which travel in the library."""
        return tuple(source for source in self.library if source.kind == "rules")

    def arguments(self) -> dict[str, int | bool | str]:
        """The keywords, apart from files and the turn limit, that make another discussion behave as this one does."""
        return {"critic": self.critic, "tom_depth": self.tom_depth}

    def leave_out(self, testimony: Iterable[Symbol]) -> None:
        """Before the first turn: have witnesses keep this to themselves."""
        self._switches += (atom("left_out", word) for word in sorted(testimony))

    def query(self, pattern: str) -> tuple[Source, ...]:
        """The query files, such as `queries/firmness.lp`, that go with this discussion's library."""
        return tuple(source for source in self.queries if fnmatch(source.name, f"*/{pattern}"))

    def expert(self, name: str) -> Symbol:
        """The expert that a user names."""
        if name not in self._experts:
            raise BadInput(f"{name} is not on the panel{did_you_mean(name, self._experts)}")
        return self._experts[name]

    @property
    def outcome(self) -> str | None:
        """`concluded`, `escalated` or `turn_limit`, or None while the discussion goes on."""
        last = self.turns[-1].action if self.turns else functor(self._given[-1]) if self._given else ""
        return _ENDINGS.get(last) or ("turn_limit" if self._next_n > self.max_turns else None)

    def route(self) -> Route:
        """What the policy would do now."""
        try:
            route = self.policy.route(self.situation(), self._phrases)
            if functor(route.action) == "speak" and route.action.arguments[0] not in self._experts.values():
                raise self.policy.fault(f"the policy gives the floor to {route.action.arguments[0]}, who is no expert")
        except (BadInput, NoAnswerSet) as error:
            error.add_note(f"in turn {self._next_n}, the situation was: {' '.join(map(str, self.situation()))}")
            raise
        return route

    def situation(self) -> AnswerSet:
        """The atoms that the policy may read now."""
        with self._lock:
            if self._situation is None:
                own = self.policy.reads - SITUATION - self.policy.remembers
                state = self._solve(self.record(self.turns), SITUATION | {_TO_PUT}, own)
                self._to_put = [atom("put", issue) for (issue,) in state.rows(*_TO_PUT)]
                public = (fact for fact in state if fact.name != _TO_PUT[0])
                self._situation = AnswerSet((*public, *self._memory.after(self.turns)))
            return self._situation

    def step(self) -> Turn | None:
        """Take the next turn, or give None if the discussion has ended."""
        with self._lock:
            if self.outcome:
                return None
            self._begin()
            route = self.route()
            speaker = route.action.arguments[0] if functor(route.action) == "speak" else None
            if speaker is not None and speaker in self._seats:
                return self._take(route, self._seats[speaker](self._floor(speaker, route)) or ())
            return self._take(route, None)

    def take(
        self, action: Route | Symbol | str, moves: Speech | Sequence[Symbol | str] | None = None, *, because: str = ""
    ) -> Turn:
        """Take a turn that was routed elsewhere, such as `speak(analyst)`. With no `moves`, the rules give them."""
        if not isinstance(action, Route):
            action = Route(term(action) if isinstance(action, str) else action, None, because or "Routed from outside.")
        with self._lock:
            if self.outcome in _ENDINGS.values():
                raise BadInput(f"the discussion has {self.outcome}, and takes no more turns")
            self._check([Routed(self._next_n, action.action).raw])
            self._begin()
            return self._take(action, moves, imposed=True)

    def run_to(self, turn: int | None) -> None:
        """Step until that turn has been taken, or the discussion has ended."""
        while (turn is None or self._next_n <= turn) and self.step():
            pass

    def program(self, turn: int | None = None) -> Program:
        """The whole program, policy included, of a turn that has been taken, or of the discussion as it stands."""
        if turn is None:
            at_rest = self.record(self.turns).plus(AT_REST)
            if self.outcome:
                return at_rest
            offered = self.policy.offer(self.situation()) if self.policy.uses else []
            return at_rest.plus(*self._routing(self.turns, offered[0] if offered else None))
        index = turn - len(self._given) - 1
        if not 0 <= index < len(self.turns):
            span = f"turns {self.turns[0].n} to {self.turns[-1].n}" if self.turns else "no turns"
            raise BadInput(f"there is no turn {turn}: the discussion took {span}")
        taken, before = self.turns[index], self.turns[:index]
        route = Route(log.routed(taken).action, term(taken.reason) if taken.reason else None, taken.because)
        floor = [] if taken.outside else [*floor_facts(route), *said_facts(route, map(term, taken.moves))]
        return self.record(before).plus(facts("<floor>", floor), *self._routing(before, route.action))

    def record(self, turns: Sequence[Turn]) -> Program:
        """The library, the scenario and the log of these turns, with nobody at rest and nobody speaking."""
        entries = Source(LOG, "".join(f"{fact}.\n" for turn in turns for fact in turn.log), "facts")
        case = (*self.scenario.sources, self.scenario.needs)
        return Program((*with_declarations(self.library), *case, entries, facts("<engine>", self._switches)))

    @property
    def _lock(self) -> RLock:
        return _LOCKS.setdefault(self, RLock())

    @property
    def _next_n(self) -> int:
        return len(self._given) + len(self.turns) + 1

    def _begin(self) -> None:
        if self._recorder and not self._begun:
            self._recorder.begin(self)
        self._begun = True

    def _routing(self, turns: Sequence[Turn], pick: Symbol | None) -> list[Source]:
        remembered = self._memory.after(turns)
        return [*self.policy.rules(pick), *([facts("<memory>", remembered)] if remembered else [])]

    def _check(self, entries: Sequence[Symbol]) -> None:
        checked_moves(self.record(self.turns), entries, self.query("checks/log.lp"))

    def _solve(self, program: Program, show: Collection[Signature], own: Collection[Signature] = ()) -> AnswerSet:
        solution = solve(program, show, own=own, most=1)
        if not solution.answer_sets:
            raise NoAnswerSet(
                f"there is no answer set in turn {self._next_n}: a constraint of the scenario is violated", program
            )
        if not solution.complete:
            raise BadInput(
                f"{self.scenario.sources[0].name}: turn {self._next_n} differs between answer sets; a choice or an"
                " even loop in the scenario must not affect who has seen or concludes what"
            )
        return solution.answer_sets[0]

    def _floor(self, speaker: Symbol, route: Route) -> Floor:
        program = self.record(self.turns).plus(facts("<floor>", floor_facts(route)))
        held = self._solve(program, {("unsaid", 2)}).rows("unsaid", 2)
        issues = {str(found.issue): self._phrases(found.issue) for found in read(self.situation(), Open)}
        briefing = {str(item): self._phrases.content(item) for view, item in held if view == speaker}
        return Floor(plain(speaker), self._next_n, route.because, self.turns, issues, briefing)

    def _outside_script(self, route: Route, speech: Speech) -> Script:
        if (speaker := speaker_of(route.action)) is None:
            return Script()
        moves = list(dict.fromkeys(term(move) if isinstance(move, str) else move for move in several(speech.moves)))
        moves = moves or ([atom("pass")] if functor(route.action) == "speak" else [])
        n = self._next_n
        self._check([Routed(n, route.action).raw, *(Logged(n, speaker, move).raw for move in moves)])
        return Script(moves)

    def _take(self, route: Route, given: Speech | Sequence[Symbol | str] | None, *, imposed: bool = False) -> Turn:
        n, action, speaker = self._next_n, functor(route.action), speaker_of(route.action)
        speech = given if given is None or isinstance(given, Speech) else Speech(given)
        if speech is None:
            script = derived_script(self.record(self.turns), route, self._solve, self._phrases)
        else:
            script = self._outside_script(route, speech)
        situation = self.situation()
        self._inputs.see(self.turns, situation)
        entries = [Logged(n, speaker, move) for move in script.moves if speaker is not None]
        entries += [Logged(n, atom("orchestrator"), put) for put in self._to_put if action == "speak"]
        self._phrases.learn(script.spoken)
        name = "" if speaker is None else self._phrases(speaker)
        text, gist = (speech.text, None) if speech and speech.text else self._phrases.turn(action, script)
        if self._voice and name and speech is None:
            text, gist = self._voice(name, text), None if gist else gist
        turn = Turn(
            n=n,
            action=action,
            speaker=None if speaker is None else plain(speaker),
            moves=tuple(map(str, script.spoken)),
            predictions=tuple(map(str, script.predicted)),
            text=text,
            because=route.because,
            reason=None if route.reason is None else str(route.reason),
            situation=tuple(map(str, situation)),
            log=tuple(str(entry.raw) for entry in (Routed(n, route.action), *entries)),
            speaker_name=name,
            expects=self._phrases.expectations(script.predicted),
            outside=speech is not None,
            imposed=imposed,
            notes=dict(speech.notes) if speech else {},
            aside=self._phrases.asides(script),
            gist=gist,
        )
        if action in _ENDINGS or n == self.max_turns:
            found = best_found(self.scenario, self.record((*self.turns, turn)), n)
            turn = replace(turn, log=(*turn.log, *map(str, found)))
        if self._recorder:
            self._recorder.append(self, turn)
        self.turns, self._situation = (*self.turns, turn), None
        return turn
