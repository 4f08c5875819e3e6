"""Where a routing policy would have done otherwise than a transcript."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from clingo import Symbol

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Turn
from moot.engine.logic.errors import Problem
from moot.engine.logic.program import Program
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import atom, functor, plain, signature
from moot.engine.logic.warn import warn
from moot.engine.policy.following import follow
from moot.engine.policy.machine import Machine, machine_of
from moot.engine.policy.policy import Policy, Route
from moot.engine.policy.signals import READ_ALONE
from moot.engine.policy.stepping import symbols
from moot.engine.scenario.scenario import Scenario

from .findings import Departure
from .forgetting import Forgetful
from .panel import ELSEWHERE, Sitting, expert_named, team_scenario, turn_of
from .records import ASSISTANT, Transcript, is_user
from .signals import Turns, turns_of

if TYPE_CHECKING:
    from ..english.client import Model

Watch = Callable[[Sequence[int], str], Iterable[int]]
"""Given the steps of a long job and its name, the same steps."""

_MOST_ASIDE = 5  # turns for each message, with those that the policy gives to the Critic and the Integrator


def follow_panel(
    held: Transcript, policy: Policy, model: Model | None, case: Scenario | None, stop_word: str, watch: Watch
) -> tuple[list[Turn], list[Departure]]:
    """The turns with their moves, asking a panel's policy before each. Its Critic and Integrator are off the record.

    With no model and no case, most of the log can soon be forgotten.
    """
    team, is_bare, departures = dict.fromkeys(held.team, ""), not (model or case), []
    turns = [turn_of(n, message) for n, message in enumerate(held.messages, 1)]
    scenario, most = team_scenario(held.name, team, case), _MOST_ASIDE * (len(turns) + 1)
    shadow = (
        Forgetful(scenario, policy, most) if is_bare else Discussion(scenario, policy=policy, tom=False, max_turns=most)
    )
    sitting, record = Sitting(shadow, model, stop_word), Discussion(scenario, policy=policy)

    def compare(n: int, actual: Symbol) -> None:
        if (route := sitting.next_route()) is None:
            raise policy.fault(f"from turn {n} the policy calls only the Critic or the Integrator; audit it")
        if route.action != actual:
            departures.append(_departure(held, n, [route.action], route, policy.program(shadow.situation())))

    spoken = [n for n, message in enumerate(held.messages, 1) if message.kind == "said" and message.speaker in team]
    for n in watch(spoken, "Following the transcript"):
        message = held.messages[n - 1]
        action = atom("speak", expert_named(message.speaker))
        compare(n, action)
        if isinstance(shadow, Forgetful):
            shadow.prepare(sitting.earlier_claim(message))
            record.turns = tuple(turns[: n - 1])
        else:
            record = Discussion(scenario, policy=policy, turns=turns[: n - 1])
        turns[n - 1] = turn_of(n, message, sitting.hear(Route(action, None, ELSEWHERE), message, record))
    compare(len(turns) + 1, atom("conclude"))
    return turns, departures


def follow_team(held: Transcript, policy: Policy, turns: Turns) -> list[Departure]:
    """The turns that a team policy allows on no reading of the signals that messages do not show."""
    machine = machine_of(policy)
    if unread := [str(signal) for signal in machine.declared.signals if signature(signal) not in READ_ALONE]:
        warn(Problem(policy.name, 0, f"no message shows the signal {listed(unread)}, so any turn may have carried it"))
    if held.nameless and ASSISTANT not in machine.members:
        warn(Problem(held.file, 0, held.nameless))
    found = list(_team_departures(held, machine, turns))
    if found and turns == "messages" and not any(_team_departures(held, machine, "replies")):
        warn(Problem(held.file, 0, "the policy would agree throughout with --turns replies"))
    return found


def _team_departures(held: Transcript, machine: Machine, turns: Turns) -> Iterator[Departure]:
    """A trace does not show whether it concluded or escalated, so either ending fits its end."""
    spoken = turns_of(held.messages, frozenset(machine.members), turns)
    spoken = [turn for turn in spoken if turn.said.speaker in machine.members or not is_user(turn.said.speaker)]
    numbers = [*(turn.numbers[0] for turn in spoken), len(held.messages) + 1]
    for n, turn in zip(numbers, follow(machine.policy, [turn.said for turn in spoken], trusting=True), strict=True):
        if turn.departs:
            situation = min(turn.situations, key=lambda atoms: (len(atoms), sorted(atoms)))
            route = machine.route(situation, machine.allowed(situation)[0])
            program = machine.policy.program(symbols(situation), route.action)
            yield _departure(held, n, symbols(turn.allowed), route, program)


def _departure(held: Transcript, n: int, allowed: list[Symbol], route: Route, program: Program) -> Departure:
    called = [plain(action.arguments[0]) for action in allowed if functor(action) == "speak"]
    deeds = [f"call {listed(called, 'or')}"] * bool(called) + [x.name for x in allowed if functor(x) != "speak"]
    if n > len(held.messages):
        text = f"It would refuse to {'stop' if called else 'conclude'}, and {listed(deeds, 'or')}."
    else:
        verb = "call " * (len(called) < len(allowed))
        text = f"It would {listed(deeds, 'or')}, not {verb}{held.messages[n - 1].speaker}."
    speaker = next(map(plain, route.action.arguments), None)
    return Departure(n, functor(route.action), speaker, route.because, program, text)
