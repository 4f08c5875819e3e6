"""An explanation as lines of text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..logic.sentences import listed
from .records import WIDTH, Account, Charge, Citation, Claim, Clash, Fact, Instance, Premise, Proof, Rival, Standing

MOST_INDENTS = 20
_OUTCOMES = {"choice": "chosen, ", "external": "external, ", "fact": "fact, "}
_UNTAKEN = {"external": "declares it external, and it is not set", "choice": "offers it, but it was not chosen"}

Span = tuple[str, str]
"""Text and its role: `atom`, `absent`, `sentence`, `place`, `heading` or none."""


class Line(NamedTuple):
    """`margin` draws the tree up to the line, and `hanging` continues that beside any part of it that wraps."""

    spans: Sequence[Span]
    margin: str = ""
    hanging: str = ""

    def plain(self) -> str:
        return self.margin + "".join(text for text, _ in self.spans)


class Branch(NamedTuple):
    title: Sequence[Span]
    notes: Sequence[Span] = ()
    below: Sequence[Claim | Branch] = ()


def lines(explanation: Account) -> Iterator[Line]:
    standing = explanation.standing
    if standing is None:
        yield from contrast(explanation)
        return
    answer = [Line([(sentence, "sentence")], "", "  ") for sentence in explanation.answer]
    proof, other = list(Tree(explanation.proof).lines()), list(contrast(explanation))
    grounds = list(_facts("The steps marked … rest on:", explanation.grounds)) if explanation.grounds else []
    steps = "its one step" if explanation.verified == 1 else f"all {explanation.verified} steps"
    verified = [] if explanation.verified is None else [_line(f"Verified: the checker accepts {steps}.")]
    # For an atom that lost, the comparison is the answer, and the tree is only the way to it.
    body = [proof, grounds, other] if explanation.holds else [other, proof]
    for index, section in enumerate(filter(None, [answer, list(_head(explanation, standing)), *body, verified])):
        yield from [_line("")] * (index > 0) + section


def _head(explanation: Account, standing: Standing) -> Iterator[Line]:
    yield _line(_verdict(explanation, standing), "heading")
    if explanation.strange:
        hint = f" Did you mean {listed(explanation.suggestions, 'or')}?" if explanation.suggestions else ""
        yield _line(f"Nothing mentions {listed(explanation.strange, 'or')}.{hint}")
    elif (cause := explanation.cause) and not explanation.answer:
        yield from _facts(f"It would take {cause.lacks}.{' That fails because of:' * bool(cause.facts)}", cause.facts)
    if explanation.near and not explanation.proof.step(explanation.proof.roots[0]).near:
        yield _line(f"What does hold: {', '.join(explanation.near)}.")


def contrast(explanation: Account) -> Iterator[Line]:
    """The best answer set with the goal the other way round, or why there is none."""
    other = f" {'without' if explanation.holds else 'with'} {explanation.goal}" if explanation.standing else ""
    if explanation.rival:
        yield from _rival(explanation.rival, f"The best answer set{other}")
    if explanation.clash:
        yield from _clash(explanation.clash, f"There is no answer set{other}.")


def _line(text: str, role: str = "") -> Line:
    return Line([(text, role)])


def _verdict(explanation: Account, standing: Standing) -> str:
    goal, roots = explanation.goal, explanation.proof.roots
    verdict = f"{goal} holds" if explanation.holds else f"{goal} does not hold"
    if roots[0].atom != goal:
        verdict = f"{goal} matches {len(roots)} atom{'s' * (len(roots) > 1)}"
    if standing.count == 1:
        return verdict + (" here, but optimal answer sets differ on it." if standing.holds_in == "some" else ".")
    which = f"answer set {standing.number}" if standing.number else "one answer set"
    count = standing.count if standing.complete else f"over {standing.count}"
    elsewhere = {"all": "all of them", "none": "none of them", "some": "only some"}[standing.holds_in]
    return f"{verdict} in {which} of {count}. It holds in {elsewhere}."


def _some(items: Sequence[str]) -> str:
    more = len(items) - WIDTH
    return listed([*items[:WIDTH], *([f"{more} more"] if more > 0 else [])])


def _quoted(citation: Citation) -> Line:
    return Line([(citation.wording, "sentence"), (f"  {citation.place}", "place")], "  ", "    ")


def _fact(fact: Fact) -> Line:
    return Line([(fact.atom, "atom"), (f"  fact, {fact.rule.place}", "place")], "  ", "    ")


def _facts(heading: str, facts: Sequence[Fact]) -> Iterator[Line]:
    yield _line(heading, "heading")
    yield from map(_fact, facts[: 2 * WIDTH])
    if rest := facts[2 * WIDTH :]:
        yield _line(f"  and {len(rest)} more")


def _rival(rival: Rival, subject: str) -> Iterator[Line]:
    level = f"{rival.priority} ({rival.level})" if rival.level else rival.priority
    yield _line(f"{subject} loses at priority {level}: it costs {rival.cost}, not {rival.best_cost}.", "heading")
    changes = [f"{verb} {_some(atoms)}" for verb, atoms in (("takes", rival.takes), ("drops", rival.drops)) if atoms]
    if changes:
        yield _line(f"It {', and '.join(changes)}.")
    yield from _charges("Costs that only it has:", rival.charges)
    yield from _charges("Costs that only the optimum has:", rival.best_charges)


def _charges(title: str, charges: Sequence[Charge]) -> Iterator[Line]:
    if charges:
        yield _line(title)
    for rule, alike in groupby(charges[:WIDTH], lambda charge: charge.rule):
        yield _quoted(rule)
        for charge in alike:
            particular = [text for text in charge.given if "(" in text] or charge.given
            yield Line([(f"{charge.weight:+}  ", ""), (", ".join(particular), "atom")], " " * 4, " " * 6)
    if rest := charges[WIDTH:]:
        yield _line(f"  and {len(rest)} more, which come to {sum(charge.weight for charge in rest):+}")


def _clash(clash: Clash, heading: str) -> Iterator[Line]:
    size = len(clash.rules) + len(clash.facts or ())
    leads = {0: "No constraint is to blame: the rules contradict themselves.", 1: "This rules it out:"}
    yield _line(f"{heading} {leads.get(size, 'These cannot all hold:')}", "heading")
    yield from map(_quoted, clash.rules)
    yield from map(_fact, clash.facts or ())
    if clash.example and not clash.facts:
        yield _line("How the last is broken, if the others are kept:" if len(clash.rules) > 1 else "How it is broken:")
        yield from Tree(clash.example).lines()


def drawn(root: Claim | Branch, twig: str = "", tree: Tree | None = None) -> Iterator[Line]:
    """The claims under the root are made into branches as they are reached, by the `tree` of their proof."""
    stack = [(root, twig, " " * len(twig))]
    while stack:
        item, margin, inner = stack.pop()
        branch = tree.branch(item, len(inner) // 3) if tree else item
        assert isinstance(branch, Branch)
        stem = inner + ("│  " if branch.below else "   ")
        yield Line(branch.title, margin, stem)
        yield from (Line([note], stem, stem) for note in branch.notes)
        for index, child in enumerate(reversed(branch.below)):
            stack.append((child, inner + ("├─ " if index else "└─ "), inner + ("│  " if index else "   ")))


class Tree:
    """Draws a proof. A step is opened once, and a chain that runs past the margin goes on from the left."""

    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._opened: set[Claim] = set()
        self.roots = list(self._listed(proof.roots))

    def lines(self) -> Iterator[Line]:
        return (line for root in self.roots for line in drawn(root, tree=self))

    def branch(self, claim: Claim | Branch, indents: int = 0) -> Branch:
        if isinstance(claim, Branch):
            return claim
        step = self._proof.step(claim)
        title = (claim.atom, "atom") if claim.holds else (f"not {claim.atom}", "absent")
        if step.claims and claim in self._opened:
            return Branch([title, ("  see above", "place")])
        if step.claims and indents >= MOST_INDENTS:
            self.roots.append(claim)
            return Branch([title, ("  see below", "place")])
        self._opened.add(claim)
        more = " …" if step.cut and (claim.holds or step.instances) else ""
        if not step.instances and not step.cut:
            more = "  no fact or rule gives it" + (f"; there is {listed(step.near)}" if step.near else "")
        if not claim.holds or not step.instances:
            return Branch([title, (more, "place")], (), () if step.cut else list(map(self._attempt, step.instances)))
        ((kind, rule, _, met, _),) = step.instances
        wording = rule.sentence if kind == "fact" else rule.wording
        below = [] if step.cut else [item for premise in met for item in self._premise(premise)]
        place = (f"  {_OUTCOMES.get(kind, '')}{rule.place}{more}", "place")
        if kind == "constraint":
            return Branch([(wording, "sentence"), place], (), below)
        return Branch([title, place], [(wording, "sentence")] if wording else (), below)

    def _listed(self, claims: Sequence[Claim]) -> Sequence[Claim | Branch]:
        """The claims, but for those of a long list that were not looked into."""
        if all(claim.atom in self._proof.steps for claim in claims[WIDTH:] if claim.holds):
            return claims
        return [*claims[:WIDTH], Branch([(f"and {len(claims) - WIDTH} more", "place")])]

    def _premise(self, premise: Premise) -> Sequence[Claim | Branch]:
        if premise.kind == "atom" and premise.claims:
            return premise.claims
        left, equals, right = premise.text.partition(" = ")
        if equals and left == right:
            return ()
        return [Branch([(premise.text, ""), (_remark(premise), "place")], (), self._listed(premise.claims))]

    def _attempt(self, instance: Instance) -> Branch:
        rule, stop = instance.rule, instance.stop
        notes = [(f"It would say: {rule.sentence}" if rule.sentence else rule.text, "sentence")]
        if given := dict.fromkeys(premise.text for premise in instance.met if premise.kind == "atom"):
            notes.append((f"It has {_some(list(given))}.", "place"))
        if stop is None:
            return Branch([(f"{rule.place} {_UNTAKEN[instance.kind]}", "")], notes)
        if stop.kind == "head":
            return Branch([(f"{rule.place} gives {stop.text or 'no atom'} instead", "")], notes)
        title = [(f"{rule.place} stops at ", ""), (stop.text, "absent"), (_remark(stop, met=False), "place")]
        return Branch(title, notes, self._listed(stop.claims))


def _remark(premise: Premise, met: bool = True) -> str:
    if premise.kind == "conditional":
        return "  in this case" if not met else "  in every case" if premise.claims else "  there is no such case"
    return f"  it comes to {premise.value}" if premise.value and not (met and " = #" in premise.text) else ""
