"""The few atoms and rules of an answer set from which a route, a move, a prediction, a total or a bar follows."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice

from clingo import Control

from ..discussion import log
from ..discussion.floor import speaker_of
from ..discussion.records import Json
from ..discussion.run import Run
from ..explain.goal import read_goal
from ..explain.prover import Prover
from ..explain.records import Citation, Claim, Instance
from ..explain.rulebook import Rulebook
from ..explain.search import OPTIONS, Search
from ..logic.constants import constants_in
from ..logic.lexis import names_in
from ..logic.outline import Rule
from ..logic.program import Program, link, pruned
from ..logic.sentences import Names
from ..logic.solver import ground
from ..logic.syntax.values import Value, leaves, parse, predicate, printed, spell
from ..logic.terms import Signature
from ..logic.vocabulary import with_role
from ..logic.worker import isolated

_MOST_ATOMS = 8
_MOST_STEPS = 7
_GIVEN = with_role("input", "output", "situation")

_Goal = tuple[str, str]


@dataclass(frozen=True)
class Justification:
    """The `rules`, given the `atoms` as facts, derive `atom`, and nothing that the whole answer set lacks.

    `of` is `route`, `move`, `prediction`, `total` or `bar`. `absent` has what the rules need not to hold.
    """

    of: str
    atom: str
    atoms: tuple[str, ...]
    absent: tuple[str, ...]
    rules: tuple[Citation, ...]

    def to_json(self) -> Json:
        return asdict(self)


def of_turn(discussion: Run, n: int) -> list[Justification]:
    """What was routed or said from outside has none, since no rule derived it."""
    turn = next(turn for turn in discussion.turns if turn.n == n)
    action, is_team = log.routed(turn).action, discussion.policy.is_team
    goals = [] if turn.imposed and not is_team else [("route", f"next({action})")]
    for kind, moves in () if turn.outside or is_team else (("move", turn.moves), ("prediction", turn.predictions)):
        goals += ((kind, f"move({speaker_of(action)},{move})") for move in moves)
    return _justified(discussion.program(n), goals, discussion.scenario.names) if goals else []


def of_decision(discussion: Run) -> list[Justification]:
    """The panel's total for each option, and each bar."""
    goals = [("total", "total(panel,_,_)"), ("bar", "barred(panel,_,_)")]
    return [] if discussion.policy.is_team else _justified(discussion.program(), goals, discussion.scenario.names)


@isolated
def _justified(program: Program, goals: Sequence[_Goal], names: Names) -> list[Justification]:
    linked = link(program)
    book = Rulebook(linked.sources)
    patterns = [(kind, read_goal(goal)) for kind, goal in goals]
    patterns = [(kind, (linked.inner(predicate(p))[0], *p[1:])) for kind, p in patterns if isinstance(p, tuple)]
    wanted = set[Signature]().union(*(book.cone(predicate(pattern)) for _, pattern in patterns))
    found = Search(ground(pruned(linked.sources, wanted), OPTIONS)).best()
    if found is None:
        return []
    slicer = _Slicer(Prover(book, found.answer, names))
    return [slicer.of(kind, atom) for kind, pattern in patterns for atom in found.answer.matching(pattern)]


class _Slicer:
    def __init__(self, prover: Prover) -> None:
        self._prover, self._book, self._answer = prover, prover.book, prover.matcher.answer
        self._truth = set(self._answer.atoms)
        self._constants = {name: s for source in self._book.sources for name, s in constants_in(source).items()}
        self._rules = {(rule.statement.file, rule.statement.line): rule for rule in self._book.rules if rule.reads}
        self._policy = {source.name for source in self._book.sources if source.kind == "policy"}

    def of(self, kind: str, goal: Value) -> Justification:
        (root,) = self._prover.proof([(goal, True)], 0, full=False, absences=False).roots
        instances, atoms = self._opened(root, kind)
        rules = list({instance.rule.place + instance.rule.text: instance.rule for instance in instances}.values())
        rules += self._constants_of(rules)
        absent = dict.fromkeys(claim.atom for instance in instances for claim in instance.claims if not claim.holds)
        atoms = self._enough(root.atom, atoms, rules)
        return Justification(kind, root.atom, tuple(atoms), tuple(absent), tuple(rules))

    def _opened(self, root: Claim, kind: str) -> tuple[list[Instance], list[str]]:
        """A policy's rules are opened down to the situation, and the library's for a few steps along the main line."""
        goal = parse(root.atom)
        subject = set(leaves(goal)) - set(islice(leaves(goal), 1))
        opened, reached = [root], {root: None}
        for claim in opened:
            below = [c for c in self._instance(claim).claims if c.holds and c not in reached]
            reached |= dict.fromkeys(below)
            if kind == "route":
                opened += [c for c in below if self._instance(c).rule.file in self._policy]
            elif kind != "total" and len(opened) < _MOST_STEPS:
                opened += self._main_premise(below, subject)
        return list(map(self._instance, opened)), [claim.atom for claim in reached if claim not in opened]

    def _main_premise(self, premises: list[Claim], subject: set[int | str]) -> list[Claim]:
        """The derived one that has most of the subject's terms, and the most to say, unless it rests on a long list."""
        values = {c: parse(c.atom) for c in premises if self._instance(c).kind == "rule"}
        shared = {c: len(subject.intersection(leaves(v))) for c, v in values.items() if predicate(v) not in _GIVEN}
        main = max(shared, key=lambda claim: (shared[claim], len(claim.atom)), default=None)
        if main is None or not shared[main]:
            return []
        return [main] if sum(claim.holds for claim in self._instance(main).claims) <= _MOST_ATOMS else []

    def _instance(self, claim: Claim) -> Instance:
        return self._prover.step(claim).instances[0]

    def _constants_of(self, rules: list[Citation]) -> list[Citation]:
        texts = [rule.text for rule in rules]
        used: dict[str, Citation] = {}
        for text in texts:
            for name in self._constants.keys() & set(names_in(text)) - used.keys():
                used[name] = self._prover.cite(self._constants[name])
                texts.append(used[name].text)
        return [used[name] for name in sorted(used)]

    def _enough(self, goal: str, atoms: list[str], rules: list[Citation]) -> list[str]:
        """A proof shows one instance of each rule. Other instances may fire too, unless what stops them is added."""
        text = "\n".join(rule.text for rule in rules)

        def suffices(given: Iterable[str]) -> bool:
            derived = _consequences(text, given)
            return goal in derived and derived <= self._truth

        if suffices(atoms):
            return atoms
        cited: list[Rule] = [self._rules[r.file, r.line] for r in rules if (r.file, r.line) in self._rules]
        read = sorted({signature for rule in cited for signature in rule.reads})
        extra = [a for signature in read for a in map(spell, self._answer.of(signature)) if a not in (*atoms, goal)]
        size = len(extra)
        while size and extra:
            for start in reversed(range(0, len(extra), size)):
                fewer = [*extra[:start], *extra[start + size :]]
                extra = fewer if suffices((*atoms, *fewer)) else extra
            size //= 2
        return [*atoms, *extra]


def _consequences(rules: str, facts: Iterable[str]) -> set[str]:
    """What holds in some answer set."""
    control = Control(["--warn=none", "--enum-mode=brave", "--models=0"])
    control.add(rules + "".join(f"\n{fact}." for fact in facts))
    control.ground()
    found: list[str] = []
    with control.solve(yield_=True) as models:
        for model in models:
            found = printed(model.symbols(shown=True))
    return set(found)
