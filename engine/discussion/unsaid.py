"""What a meeting would have chosen with everything said, and what it did not hear. `asp/queries/unsaid.lp` judges."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from clingo import Symbol

from ..logic.program import Program
from ..logic.sentences import Names, listed
from ..logic.solver import solve
from ..logic.sources import Source
from ..logic.terms import atom, facts, functor, plain, term
from ..scenario.doubts import with_findings
from ..scenario.scenario import AT_REST
from .records import Decision

_MOST_NAMED = 6


def with_unsaid(
    decision: Decision, atoms: Iterable[str], record: Program, rules: tuple[Source, ...], names: Names
) -> Decision:
    """`atoms` are those of the decision, and `record` is the library, the scenario and the log."""
    decided = (atom("decided", *term(text).arguments[:2]) for text in atoms if text.startswith("funded("))
    program = with_findings(record.plus(*rules, facts("<unsaid>", [*decided, atom("concluded")]))).plus(AT_REST)
    for informed in solve(program, {("went_unsaid", 2), ("funded", 3)}, most=1).answer_sets:
        holders: defaultdict[Symbol, list[Symbol]] = defaultdict(list)
        for item, holder in informed.rows("went_unsaid", 2):
            holders[item].append(holder)
        unsaid = [{"item": plain(i), "text": names(i), "holders": list(map(plain, holders[i]))} for i in holders]
        named = [f"{names(item)} (known to {listed(map(names, holders[item]))})" for item in holders]
        more = [f"and {len(named) - _MOST_NAMED} more"] * (len(named) > _MOST_NAMED)
        shares = informed.rows("funded", 3)
        choice = listed(names(o) + f" as {names(tier)}" * (functor(tier) != "full") for o, tier, _ in shares)
        otherwise = f"the choice would be {choice}" if shares else "nothing would be chosen"
        told = f" With everything said, {otherwise}. Unsaid: {'; '.join(named[:_MOST_NAMED] + more)}."
        decision = replace(decision, summary=decision.summary + told * bool(unsaid), unsaid=unsaid)
    return decision
