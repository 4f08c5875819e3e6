"""The turn loop: solve for the situation, let the policy route, solve for the moves, append them to the log."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from clingo import Symbol

from ..core.errors import BadInput, NoAnswerSet, did_you_mean
from ..core.library import standard_library
from ..core.program import Program
from ..core.scenario import AT_REST, Scenario
from ..core.solver import LOG, AnswerSet, solve
from ..core.sources import Source
from ..core.terms import Signature, atom, facts, functor, plain, several, term
from .moves import checked_moves, in_speaking_order
from .phrases import Phrases
from .policy import SITUATION, Policy, Route, load_policy
from .records import Floor, Recorder, Result, Seat, Speech, Turn, Voice
from .settings import Settings

_ENDINGS = {"conclude": "concluded", "escalate": "escalated"}
_TO_PUT = ("to_put", 1)
_OFFICERS = {"review": ("critic", "reviewing"), "integrate": ("integrator", "integrating")}


class Discussion:
    """A scenario, a policy and a log that grows by a turn at each `step`.

    An argument that is left out takes the scenario's `setting/1`, or else the default. `seats` maps an expert's name
    to a callable that speaks for it. `turns` resumes from turns taken earlier.
    """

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
    ) -> None:
        settings = Settings(scenario)
        self.scenario = scenario
        self.id = id
        self.library = standard_library() if library is None else library
        self.policy = policy if isinstance(policy, Policy) else load_policy(policy or settings.policy)
        self.tom = settings.tom if tom is None else tom
        self.critic = settings.critic if critic is None else critic
        self.max_turns = settings.max_turns if max_turns is None else max_turns
        if max_turns is not None and max_turns < 1:
            raise BadInput(f"max_turns must be at least 1, not {max_turns}")
        self.turns = tuple(turns)
        self._given = scenario.inputs.rows("routed", 2)
        self._experts = {plain(expert): expert for expert, _ in scenario.inputs.rows("expert", 2)}
        self._seats = {self.expert(name): seat for name, seat in (seats or {}).items()}
        self._phrases = Phrases(scenario, self.library)
        self._phrases.learn(move for _, _, move in scenario.inputs.rows("logged", 3))
        self._phrases.learn(term(move) for turn in self.turns for move in turn.moves if move.startswith("assert("))
        self._voice, self._recorder, self._begun = voice, recorder, False
        self._situation: AnswerSet | None = None
        self._to_put: list[Symbol] = []
        self._result: Result | None = None

    def expert(self, name: str) -> Symbol:
        """The expert that a user names."""
        if name not in self._experts:
            raise BadInput(f"{name} is not on the panel{did_you_mean(name, self._experts)}")
        return self._experts[name]

    @property
    def outcome(self) -> str | None:
        """`concluded`, `escalated` or `turn_limit`, or None while the discussion goes on."""
        last = self.turns[-1].action if self.turns else functor(self._given[-1][1]) if self._given else ""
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
        if self._situation is None:
            state = self._solve(self._program(self.turns), SITUATION | {_TO_PUT}, self.policy.reads - SITUATION)
            self._to_put = [atom("put", issue) for (issue,) in state.rows(*_TO_PUT)]
            self._situation = AnswerSet(tuple(a for a in state if a.name != _TO_PUT[0]))
        return self._situation

    def step(self) -> Turn | None:
        """Take the next turn, or give None if the discussion has ended."""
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
        if self.outcome in _ENDINGS.values():
            raise BadInput(f"the discussion has {self.outcome}, and takes no more turns")
        if not isinstance(action, Route):
            action = Route(term(action) if isinstance(action, str) else action, None, because or "Routed from outside.")
        checked_moves(self._program(self.turns), [atom("routed", self._next_n, action.action)])
        self._begin()
        return self._take(action, moves, imposed=True)

    def run(self) -> Result:
        """Step to the end."""
        self.run_to(None)
        return self.result()

    def run_to(self, turn: int | None) -> None:
        """Step until that turn has been taken, or the discussion has ended."""
        while (turn is None or self._next_n <= turn) and self.step():
            pass

    def result(self) -> Result:
        """The decision and the metrics as they stand. Before the end, the outcome is `unfinished`."""
        if self._result is None:
            from .decision import conclude  # It brings in clorm, which a review or a route does not need.

            outcome = self.outcome or "unfinished"
            decision, metrics, atoms = conclude(self._program(self.turns), outcome, self._phrases)
            if self._voice:
                decision = replace(decision, summary=self._voice("the Integrator", decision.summary))
            self._begin()
            result = Result(self.id or self.scenario.name, outcome, self.turns, decision, metrics, atoms)
            if self._recorder and self.outcome:
                self._recorder.finish(self, result)
            self._result = result
        return self._result

    def program(self, turn: int | None = None) -> Program:
        """The whole program, policy included, of a turn that has been taken, or of the discussion as it stands."""
        if turn is None:
            return self._program(self.turns).plus(AT_REST, *(() if self.outcome else self.policy.sources))
        index = turn - len(self._given) - 1
        if not 0 <= index < len(self.turns):
            span = f"turns {self.turns[0].n} to {self.turns[-1].n}" if self.turns else "no turns"
            raise BadInput(f"there is no turn {turn}: the discussion took {span}")
        taken = self.turns[index]
        floor = _floor_facts(term(taken.log[0]).arguments[1], taken.outside)
        return self._program(self.turns[:index], *floor).plus(*self.policy.sources)

    @property
    def _next_n(self) -> int:
        return len(self._given) + len(self.turns) + 1

    def _begin(self) -> None:
        if self._recorder and not self._begun:
            self._recorder.begin(self)
        self._begun = True

    def _program(self, turns: Sequence[Turn], *floor: Symbol) -> Program:
        features = [atom("enabled", atom(name)) for name, on in (("tom", self.tom), ("critic", self.critic)) if on]
        log = Source(LOG, "".join(f"{fact}.\n" for turn in turns for fact in turn.log), "facts")
        return Program(
            (*self.library, *self.scenario.sources, self.scenario.needs, log, facts("<engine>", (*features, *floor)))
        )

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
        held = self._solve(self._program(self.turns, atom("speaking", speaker)), {("unsaid", 2)}).rows("unsaid", 2)
        issues = {str(issue): self._phrases(issue) for issue, _ in self.situation().rows("open", 2)}
        briefing = {str(item): self._phrases.content(item) for view, item in held if view == speaker}
        return Floor(plain(speaker), self._next_n, route.because, self.turns, issues, briefing)

    def _take(self, route: Route, given: Speech | Sequence[Symbol | str] | None, *, imposed: bool = False) -> Turn:
        n, action = self._next_n, functor(route.action)
        speech = given if given is None or isinstance(given, Speech) else Speech(given)
        floor = _floor_facts(route.action, speech is not None)
        made = self._solve(self._program(self.turns, *floor), {("move", 2)}).rows("move", 2) if floor else []
        speaker = route.action.arguments[0] if action == "speak" else None
        speaker = atom(_OFFICERS[action][0]) if action in _OFFICERS else speaker
        routed = atom("routed", n, route.action)
        moves = in_speaking_order(move for who, move in made if who == speaker)
        if speech is not None and speaker is not None:
            moves = [term(move) if isinstance(move, str) else move for move in several(speech.moves)]
            moves = list(dict.fromkeys(moves)) or ([atom("pass")] if action == "speak" else [])
            checked_moves(self._program(self.turns), [routed, *(atom("logged", n, speaker, move) for move in moves)])
        situation = self.situation()
        entries = [(speaker, move) for move in moves if speaker is not None]
        entries += [(atom("orchestrator"), put) for put in self._to_put if action == "speak"]
        spoken = [move for move in moves if functor(move) != "predict"]
        predicted = [move for move in moves if functor(move) == "predict"]
        self._phrases.learn(spoken)
        name = "" if speaker is None else self._phrases(speaker)
        text = speech.text if speech and speech.text else self._phrases.turn(action, spoken)
        if self._voice and name and speech is None:
            text = self._voice(name, text)
        turn = Turn(
            n=n,
            action=action,
            speaker=None if speaker is None else plain(speaker),
            moves=tuple(map(str, spoken)),
            predictions=tuple(map(str, predicted)),
            text=text,
            because=route.because,
            reason=None if route.reason is None else str(route.reason),
            situation=tuple(map(str, situation)),
            log=(str(routed), *(str(atom("logged", n, *entry)) for entry in entries)),
            speaker_name=name,
            expects=self._phrases.expectations(predicted),
            outside=speech is not None,
            imposed=imposed,
            notes=dict(speech.notes) if speech else {},
        )
        if self._recorder:
            self._recorder.append(self, turn)
        self.turns, self._situation, self._result = (*self.turns, turn), None, None
        return turn


def _floor_facts(action: Symbol, outside: bool) -> list[Symbol]:
    """What tells the rules whose moves to derive."""
    if outside or action.name in _ENDINGS:
        return []
    return [atom("speaking", action.arguments[0]) if action.name == "speak" else atom(_OFFICERS[action.name][1])]
