"""The documented atoms of an answer set from which a route, a move, a prediction or the decision follows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from clingo import Control

from ..discussion.floor import speaker_of
from ..discussion.records import Json
from ..discussion.run import Run
from ..explain.answer import Answer
from ..explain.goal import read_goal
from ..explain.matching import Matcher
from ..explain.prover import Prover
from ..explain.records import Citation, Claim, under
from ..explain.rulebook import Rulebook, one_line
from ..explain.search import Search, prover_for
from ..logic.constants import constants_in
from ..logic.lexis import names_in
from ..logic.library import bundled
from ..logic.outline import Rule, declared_in
from ..logic.program import Program, link
from ..logic.sentences import Names
from ..logic.syntax.values import Value, predicate
from ..logic.vocabulary import vocabulary
from ..logic.worker import isolated
from .naming import names_for

_OF_DECISION = [("choice", "chosen(_)"), ("total", "total(panel,_,_)"), ("bar", "barred(panel,_,_)")]
_OPENED = ("leading", "gap", "mind", "favours", "finding", "speaks_to", "spoils", "rules_out")
"""These are documented, but would only say the conclusion again."""

_Goal = tuple[str, str]


@dataclass(frozen=True)
class Justification:
    """The `rules`, given the `atoms` as facts, derive `atom`, and nothing that the whole answer set lacks.

    `of` is `route`, `move`, `prediction`, `choice`, `total` or `bar`. `absent` has what the rules need not to hold.
    The first rule derives `atom`. Of the atoms, the `premises` are in its proof, and the rest stop other instances.
    """

    of: str
    atom: str
    atoms: tuple[str, ...]
    absent: tuple[str, ...]
    rules: tuple[Citation, ...]
    premises: tuple[str, ...]

    def to_json(self) -> Json:
        return {key: value for key, value in asdict(self).items() if key != "premises"}


def of_turn(discussion: Run, n: int) -> list[Justification]:
    """What was routed or said from outside has none, since no rule derived it."""
    turn = discussion.turn(n)
    action, is_team = turn.route.action, discussion.policy.is_team
    goals = [] if turn.imposed and not is_team else [("route", f"next({action})")]
    for kind, moves in () if turn.outside or is_team else (("move", turn.moves), ("prediction", turn.predictions)):
        goals += ((kind, f"move({speaker_of(action)},{move})") for move in moves)
    return _justified(discussion.program(n), goals, names_for(discussion)) if goals else []


def of_decision(discussion: Run) -> list[Justification]:
    """What is chosen, the panel's total for each option, and each bar."""
    return [] if discussion.policy.is_team else _justified(discussion.program(), _OF_DECISION, names_for(discussion))


@isolated
def _justified(program: Program, goals: Sequence[_Goal], names: Names) -> list[Justification]:
    linked = link(program)
    patterns = [(kind, read_goal(goal)) for kind, goal in goals]
    patterns = [(kind, (linked.inner(predicate(p))[0], *p[1:])) for kind, p in patterns if isinstance(p, tuple)]
    prover = prover_for(Rulebook(linked.sources), {predicate(pattern) for _, pattern in patterns}, names)
    if prover is None:
        return []
    folder = _Folder(prover)
    return [folder.of(kind, atom) for kind, pattern in patterns for atom in prover.answer.matching(pattern)]


class _Folder:
    """It folds each step whose atom is not documented into the rules, down to atoms that are."""

    def __init__(self, prover: Prover) -> None:
        self._prover, sources = prover, prover.book.sources
        self._kinds = {source.name: source.kind for source in sources}
        self._rules = {(r.statement.file, one_line(r.statement)): r for r in prover.book.rules if r.reads}
        self._constants = {name: s for source in sources for name, s in constants_in(source).items()}
        (more,) = bundled("queries/justification.lp")
        self._documented = {p for p in (*vocabulary(), *declared_in(more, "#defined")) if p[0] not in _OPENED}

    def of(self, kind: str, goal: Value) -> Justification:
        """A proof shows one instance of each rule. Other instances may fire too, unless what stops them is added."""
        prover = self._prover
        root = prover.claim(goal)

        def opens(claim: Claim) -> bool:
            return claim == root or not self._is_given(claim)

        claims = under(root, prover.step, opens)
        lacked = (below for claim in filter(opens, claims) for below in prover.step(claim).claims if not below.holds)
        absent = tuple(dict.fromkeys(claim.atom for claim in lacked if self._is_documented(claim)))
        premises = tuple(claim.atom for claim in claims if not opens(claim))
        while True:
            atoms = tuple(claim.atom for claim in claims if not opens(claim))
            rules = self._with_constants([prover.step(claim).instances[0].rule for claim in filter(opens, claims)])
            blockers = map(prover.claim, self._blockers(goal, atoms, rules))
            more = [claim for top in blockers for claim in under(top, prover.step, opens) if claim not in claims]
            if not more:
                return Justification(kind, root.atom, atoms, absent, rules, premises)
            claims += dict.fromkeys(more)

    def _is_documented(self, claim: Claim) -> bool:
        return predicate(self._prover.values[claim.atom]) in self._documented

    def _is_given(self, claim: Claim) -> bool:
        kind, rule, *_ = self._prover.step(claim).instances[0]
        if kind == "choice" or (kind == "fact" and (self._kinds[rule.file] == "user" or rule.file == "<situation>")):
            return True
        return self._is_documented(claim) and self._kinds[rule.file] != "policy"

    def _with_constants(self, rules: list[Citation]) -> tuple[Citation, ...]:
        once = {(rule.place, rule.text): rule for rule in reversed(rules)}
        texts = [text for _, text in once]
        used: dict[str, Citation] = {}
        for text in texts:
            for name in sorted(self._constants.keys() & set(names_in(text)) - used.keys()):
                used[name] = self._prover.cite(self._constants[name], {})
                texts.append(used[name].text)
        return (*dict.fromkeys(once[rule.place, rule.text] for rule in rules), *used.values())

    def _blockers(self, goal: Value, atoms: Sequence[str], rules: Sequence[Citation]) -> list[Value]:
        """True atoms for want of which clingo derives too much from these, or not the goal."""
        control = Control(["--warn=none"])
        control.add("\n".join([*(rule.text for rule in rules), *(f"{atom}." for atom in atoms)]))
        control.ground()
        found, truth = Search(control).best(), self._prover.answer
        derived = found.answer if found else Answer(())
        if derived.matching(goal) and all(map(truth.has, derived.atoms)):
            return []
        cited = [self._rules[rule.file, rule.text] for rule in rules if (rule.file, rule.text) in self._rules]
        stopping = [atom for atom in self._stopping(cited, derived) if not derived.matching(atom)]
        tested = sorted({signature for rule in cited for signature in rule.reads})
        return stopping or [atom for signature in tested for atom in truth.of(signature) if not derived.matching(atom)]

    def _stopping(self, rules: list[Rule], derived: Answer) -> Iterator[Value]:
        """What stops, in the whole answer set, the instances that fire wrongly on true premises."""
        book, whole = self._prover.book, self._prover.matcher
        part = Matcher(derived, book.constants)
        for clause in (clause for rule in rules for clause in book.clauses(rule.statement)):
            for instance in part.applications(clause, {}):
                is_wrong = not all(map(whole.answer.matching, clause.head.values(instance.bindings)))
                if is_wrong and all(map(whole.answer.matching, instance.atoms())):
                    failing = [literal for literal in instance.met if not any(whole.ways(literal, instance.bindings))]
                    stops = (whole.unmet(literal, instance.bindings) for literal in failing[:1])
                    yield from (atom for stop in stops for atom, holds in stop.cited if holds)
