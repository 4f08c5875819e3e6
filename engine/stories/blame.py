"""The deeds that an atom goes back to, and the beliefs that they were done on. `asp/queries/blame.lp` judges them."""

from __future__ import annotations

from clingo import Symbol

from ..explain.explainer import explain
from ..explain.goal import read_goal
from ..explain.records import Claim
from ..logic.library import bundled
from ..logic.outline import reached
from ..logic.program import Program
from ..logic.solver import solve
from ..logic.syntax.values import blanked, symbol
from ..logic.terms import atom, facts
from ..logic.worker import isolated
from ..scenario.deeds import Acts, may_act
from ..scenario.scenario import Scenario
from .moment import Moment

_OF_THE_STORY = ("happens", "did", "holds", "holds_at", "believes", "unknown", "false_belief", "stale_belief")


@isolated
def blame(scenario: Scenario, program: Program, goal: str) -> tuple[str, ...]:
    """A few sentences for each act behind the goal in that program, the latest act first."""
    if not may_act(scenario.sources) or not (acts := Acts(scenario.sources)).actors:
        return ()
    say = Moment(scenario).say
    deeds, told = _behind(program, goal)[0], {}
    for deed in deeds:
        step, actor, action, _ = deed.arguments
        earlier, points = _behind(acts.before(step.number, scenario.needs), str(atom("will_do", actor, action)))
        deeds += [other for other in earlier if other not in deeds]
        proof = f"For the proof, ask why of will_do({actor},{action}) with --at {step.number - 1}."
        told[deed] = [say(deed), *map(say, points), proof]
    return tuple(sentence for deed in sorted(told, reverse=True) for sentence in told[deed])


def _behind(program: Program, goal: str) -> tuple[list[Symbol], list[Symbol]]:
    """The `traces_to/4` and `blame/3` atoms, from the first atom of the story on each branch of the goal's proof."""
    proof = explain(program, goal, full=True, absences=True).proof

    def of_the_story(claim: Claim) -> bool:
        return claim.atom.partition("(")[0] in _OF_THE_STORY

    under = reached(proof.roots, lambda claim: () if of_the_story(claim) else proof.step(claim).claims)
    used = (atom("rests", symbol(blanked(read_goal(claim.atom)))) for claim in under if of_the_story(claim))
    query = program.plus(*bundled("queries/blame.lp"), facts("<blame>", used))
    answers = solve(query, {("traces_to", 4), ("blame", 3)}, most=2).answer_sets
    return (answers[0].of("traces_to", 4)[:], answers[0].of("blame", 3)) if len(answers) == 1 else ([], [])
