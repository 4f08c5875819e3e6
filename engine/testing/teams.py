"""Following a team's run that a test expects the policy to leave. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

from ..discussion.script import Script
from ..logic.errors import BadInput
from ..logic.program import Program
from ..policy.policy import Policy
from ..policy.router import Router
from ..policy.wording import run_text, turn_text
from ..scenario.scenario import Scenario
from .expectations import Expectation
from .judging import Miss


def still_allowed(
    scenario: Scenario, policy: Policy, departures: Sequence[Expectation], programs: list[Program]
) -> Iterator[Miss]:
    """A miss if the policy allows the whole run, a loop for ever. The program of each turn is added to `programs`."""
    router = Router(policy)
    script, actions = Script(scenario, router), {step.turn.number: str(step.atom) for step in departures}
    seen: dict[tuple[object, ...], int] = {}
    taken: list[str] = []
    last, loop = None, None
    try:
        for n in count(1):
            step, first = script.step(n), seen.setdefault((script.step(n), *router.situation()), n)
            if step > max(actions) or (loop := first if first < n else None):
                break
            if not (allowed := router.allowed()):
                return
            last = actions.get(step) or script.pick(n, allowed, last)
            signals = script.signals(n, last)
            programs.append(router.program(last if last in allowed else None))
            if last not in allowed or not set(signals) <= set(script.declared.get(last, ())):
                return
            router.take(last, signals)
            taken.append(turn_text(last, signals))
    except BadInput as error:
        yield Miss(departures[0].problem(str(error)), refusal=True)
    else:
        problem = departures[0].problem(f"the policy still allows this run: {run_text(taken, loop)}")
        yield Miss(problem, programs[-1], f"next({last})", True)
