"""The turn loop: solve for the situation, let the policy route, solve for the moves, append them to the log."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from clingo import Symbol

from ..logic.errors import BadInput, NoAnswerSet, did_you_mean
from ..logic.library import bundled, standard_library
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import Signature, atom, facts, functor, plain, several, term
from ..policy.inputs import InputWatch
from ..policy.policy import SITUATION, Policy, Route
from ..scenario.doubts import BASIS, Doubts
from ..scenario.scenario import AT_REST, Scenario
from .decision import best_found, conclude
from .floor import FLOOR, derived_script, floor_facts, said_facts, speaker_of
from .memory import Memory
from .moves import Script, checked_moves, missing_declarations
from .phrases import Phrases
from .predicates import Logged, Open, Routed, read
from .records import Floor, Recorder, Result, Seat, Speech, Turn, Voice
from .run import Moves, Run
from .settings import Settings
from .unsaid import with_unsaid

_ENDINGS = {"conclude": "concluded", "escalate": "escalated"}
_TO_PUT = ("to_put", 1)
_VARYING = {("routed", 2), ("logged", 3), *FLOOR}


class TurnLoop(Run):
    """A panel's run. Its result has what the last answer set gives, and nothing that calls for playing it again."""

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
        settings: Settings | None = None,
        worded: bool = True,
    ) -> None:
        settings = settings or Settings(policy, tom, tom_depth, critic, max_turns, rules)
        super().__init__(scenario, settings, id, recorder)
        if self.policy.is_team:
            raise self.policy.fault("a team policy has no scenario; play it alone, with `moot run POLICY`")
        self.library = standard_library() if library is None else library
        if settings.rules is not None or not self.rules:
            self.library = (*(s for s in self.library if s.kind != "rules"), *settings.rules_for(scenario))
        self.queries = (*bundled("queries/*.lp"), *bundled("checks/log.lp")) if queries is None else queries
        self.tom_depth, self.critic = settings.depth_for(scenario), settings.critic_for(scenario)
        self.tom, self.max_turns = self.tom_depth > 0, settings.limit_for(scenario)
        self.turns = tuple(turns)
        self._declarations = missing_declarations(self.library)
        self._given = [turn.action for turn in read(scenario.inputs, Routed)]
        self._memory = Memory(self.policy, scenario.inputs.of("expert", 2), self._given)
        self._switches = [atom("enabled", atom(f)) for f, on in (("tom", self.tom), ("critic", self.critic)) if on]
        self._switches += [atom("depth_asked", self.tom_depth)] * self.tom
        self._experts = {plain(expert): expert for expert, _ in scenario.inputs.rows("expert", 2)}
        self._seats = {self.expert(name): seat for name, seat in (seats or {}).items()}
        self._phrases = Phrases(scenario, self.library)
        self._phrases.learn(entry.move for entry in read(scenario.inputs, Logged))
        self._phrases.learn(entry.move for turn in self.turns if turn.outside for entry in turn.entries)
        self._inputs = InputWatch(self.policy, self.record(()), begun=bool(self._given))
        self._voice = voice
        # Putting turns into English is a sixth of the work. A policy that remembers them may read their words.
        self._is_worded = worded or bool(self.policy.remembers)
        self._situation: AnswerSet | None = None
        self._to_put: list[Symbol] = []
        self._doubts = Doubts(self.queries)

    def arguments(self) -> dict[str, int | bool | str]:
        return {"critic": self.critic, "tom_depth": self.tom_depth}

    def leave_out(self, testimony: Iterable[Symbol]) -> None:
        """Before the first turn: have witnesses keep this to themselves."""
        self._switches += (atom("left_out", word) for word in sorted(testimony))

    def expert(self, name: str) -> Symbol:
        """The expert that a user names."""
        if name not in self._experts:
            raise BadInput(f"{name} is not on the panel{did_you_mean(name, self._experts)}")
        return self._experts[name]

    @property
    def outcome(self) -> str | None:
        last = self.turns[-1].action if self.turns else functor(self._given[-1]) if self._given else ""
        return _ENDINGS.get(last) or ("turn_limit" if self._next_n > self.max_turns else None)

    def route(self) -> Route:
        try:
            route = self.policy.route(self.situation(), self._phrases)
            if functor(route.action) == "speak" and route.action.arguments[0] not in self._experts.values():
                raise self.policy.fault(f"the policy gives the floor to {route.action.arguments[0]}, who is no expert")
        except (BadInput, NoAnswerSet) as error:
            error.add_note(f"in turn {self._next_n}, the situation was: {' '.join(map(str, self.situation()))}")
            raise
        return route

    def situation(self) -> AnswerSet:
        with self._lock:
            if self._situation is None:
                own = self.policy.reads - SITUATION - self.policy.remembers
                solver = partial(self._solve, show=SITUATION | {_TO_PUT, BASIS}, own=own)
                state = self._doubts.solved(_last_log(self.turns), self.record(self.turns), solver)
                self._to_put = [atom("put", issue) for issue in state.terms(_TO_PUT[0])]
                public = (fact for fact in state if fact.name not in (_TO_PUT[0], BASIS[0]))
                self._situation = AnswerSet((*public, *self._memory.after(self.turns)))
            return self._situation

    def step(self) -> Turn | None:
        with self._lock:
            if self.outcome:
                return None
            self._begin()
            route = self.route()
            speaker = route.action.arguments[0] if functor(route.action) == "speak" else None
            if speaker is not None and speaker in self._seats:
                return self._take(route, self._seats[speaker](self._floor(speaker, route)) or ())
            return self._take(route, None)

    def take(self, action: Route | Symbol | str, moves: Moves | None = None, *, because: str = "") -> Turn:
        if not isinstance(action, Route):
            action = Route(term(action) if isinstance(action, str) else action, None, because or "Routed from outside.")
        with self._lock:
            if self.outcome in _ENDINGS.values():
                raise BadInput(f"the discussion has {self.outcome}, and takes no more turns")
            self._check([Routed(self._next_n, action.action).raw])
            self._begin()
            return self._take(action, moves, imposed=True)

    def program(self, turn: int | None = None) -> Program:
        if turn is None:
            at_rest = self.examined(self.turns).plus(AT_REST)
            if self.outcome:
                return at_rest
            offered = self.policy.offer(self.situation()) if self.policy.uses else []
            return at_rest.plus(*self._routing(self.turns, offered[0] if offered else None))
        taken = self.turn(turn)
        before, route = self.turns[: turn - self.turns[0].n], taken.route
        said = said_facts(route, map(term, taken.moves + taken.predictions))
        floor = [] if taken.outside else [*floor_facts(route), *said]
        return self._open_to(route, before).plus(facts("<floor>", floor), *self._routing(before, route.action))

    def examined(self, turns: Sequence[Turn]) -> Program:
        return self._doubts.examined(_last_log(turns), self.record(turns))

    def record(self, turns: Sequence[Turn]) -> Program:
        return super().record(turns).plus(*self._declarations, facts("<engine>", self._switches))

    def _conclusion(self, *, firmness: bool) -> Result:
        outcome = self.outcome or "unfinished"
        settling = self.query("queries/answers_open.lp")
        decision, metrics, atoms = conclude(self.examined(self.turns), outcome, self._phrases, settling)
        if self.scenario.is_meeting and outcome in _ENDINGS.values():
            rules = self.query("queries/alone.lp") + self.query("queries/unsaid.lp")
            decision = with_unsaid(decision, atoms, self.record(self.turns), rules, self._phrases)
        if self._voice:
            decision = replace(decision, summary=self._voice("the Integrator", decision.summary))
        return Result(self.id or self.scenario.name, outcome, self.turns, decision, metrics, atoms)

    def _open_to(self, route: Route, turns: Sequence[Turn]) -> Program:
        """An expert is not given what the test of doubt finds in a decider's view."""
        private = functor(route.action) == "speak" and self.scenario.inputs.of("decider", 1)
        return self.record(turns) if private else self.examined(turns)

    def _routing(self, turns: Sequence[Turn], pick: Symbol | None) -> list[Source]:
        remembered = self._memory.after(turns)
        return [*self.policy.rules(pick), *([facts("<memory>", remembered)] if remembered else [])]

    def _check(self, entries: Sequence[Symbol]) -> None:
        checked_moves(self.record(self.turns), entries, self.query("checks/log.lp"))

    def _solve(self, program: Program, show: Collection[Signature], own: Collection[Signature] = ()) -> AnswerSet:
        solution = solve(program, show, own=own, most=1, varying=_VARYING)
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
        program = self._open_to(route, self.turns).plus(facts("<floor>", floor_facts(route)))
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

    def _take(self, route: Route, given: Moves | None, *, imposed: bool = False) -> Turn:
        n, action, speaker = self._next_n, functor(route.action), speaker_of(route.action)
        speech = given if given is None or isinstance(given, Speech) else Speech(given)
        situation = self.situation()
        if speech is None:
            record = self._open_to(route, self.turns)
            script = derived_script(record, route, self._solve, self._phrases, worded=self._is_worded)
        else:
            script = self._outside_script(route, speech)
        self._inputs.see(self.turns, situation)
        entries = [Logged(n, speaker, move) for move in script.moves if speaker is not None]
        entries += [Logged(n, atom("orchestrator"), put) for put in self._to_put if action == "speak"]
        self._phrases.learn(script.spoken)
        name = "" if speaker is None else self._phrases(speaker)
        text, gist = speech.text if speech else "", None
        if self._is_worded and not text:
            text, gist = self._phrases.turn(action, script)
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
            expects=self._phrases.expectations(script.predicted) if self._is_worded else "",
            outside=speech is not None,
            imposed=imposed,
            notes=dict(speech.notes) if speech else {},
            aside=self._phrases.asides(script),
            gist=gist,
        )
        if action in _ENDINGS or n == self.max_turns:
            found = best_found(self.scenario, self.record((*self.turns, turn)), self.queries, n)
            turn = replace(turn, log=(*turn.log, *map(str, found)))
        self._keep(turn)
        self._situation = None
        return turn


def _last_log(turns: Sequence[Turn]) -> tuple[str, ...]:
    return turns[-1].log if turns else ()
