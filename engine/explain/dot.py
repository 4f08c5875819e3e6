"""An explanation as a Graphviz graph. An arrow goes from an atom to what it rests on."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from .records import Account, Claim, Clash, Instance, Proof, Step

_COLUMNS = 44
_DERIVED, _STATED, _ABSENT, _ASIDE = "#eef3fb", "#e6f4e6", "#fdeceb", "#fffbe6"


def of(explanation: Account) -> str:
    graph = _Graph()
    graph.proof(explanation.proof)
    if explanation.clash:
        graph.clash(explanation.clash, explanation)
    if rival := explanation.rival:
        summary = f"loses at priority {rival.priority}: it costs {rival.cost}, not {rival.best_cost}"
        note = graph.node("the rival", _ASIDE, f"The best answer set otherwise {summary}.", *rival.takes)
        graph.edge(graph.name(explanation.proof.roots[0].atom), note, dashed=True)
    style = 'node [shape=box, style="filled,rounded", fontname="Helvetica", fontsize=10];'
    return "\n".join(["digraph why {", "  rankdir=LR;", f"  {style}", *(f"  {line}" for line in graph.lines), "}\n"])


class _Graph:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._names: dict[str, str] = {}

    def name(self, key: str) -> str:
        return self._names.setdefault(key, f"n{len(self._names)}")

    def node(self, key: str, colour: str, *texts: str) -> str:
        label = "".join(f"{escaped(line)}\\l" for text in texts for line in textwrap.wrap(text, _COLUMNS))
        self.lines.append(f'{self.name(key)} [label="{label}", fillcolor="{colour}"];')
        return self.name(key)

    def edge(self, source: str, target: str, *, dashed: bool) -> None:
        self.lines.append(f"{source} -> {target}{' [style=dashed]' * dashed};")

    def proof(self, proof: Proof) -> None:
        claims = list(proof.roots)
        drawn = set(claims)
        for claim in claims:
            for source, below in self._step(proof.step(claim)):
                for child in below:
                    self.edge(source, self.name(child.atom), dashed=not child.holds)
                    claims += [] if child in drawn else [child]
                    drawn.add(child)

    def _step(self, step: Step) -> Iterator[tuple[str, list[Claim]]]:
        """Draws the step. It gives each of its nodes with the claims that hang from it."""
        key, more = step.claim.atom, " …" * (step.cut and bool(step.instances))
        if not step.claim.holds:
            absent = self.node(key, _ABSENT, f"not {step.claim.atom}{more}")
            for index, instance in enumerate(() if step.cut else step.instances):
                attempt = self.node(f"{index} {key}", _ASIDE, instance.rule.place, _outcome(instance))
                self.edge(absent, attempt, dashed=True)
                yield attempt, instance.claims if instance.stop else []
        elif not step.instances:
            self.node(key, _DERIVED, f"{step.claim.atom} …")
        else:
            (instance,) = step.instances
            stated = instance.kind == "fact"
            tests = [premise.text for premise in instance.met if premise.kind != "atom" and not step.cut]
            texts = [step.claim.atom + more, instance.rule.sentence if stated else instance.rule.wording, *tests]
            yield self.node(key, _STATED if stated else _DERIVED, *texts, instance.rule.place), step.claims

    def clash(self, clash: Clash, explanation: Account) -> None:
        otherwise = f" {'without' if explanation.holds else 'with'} {explanation.goal}" if explanation.standing else ""
        top = self.node("no answer set", _ABSENT, f"There is no answer set{otherwise}.")
        parts = [(_ASIDE, rule.wording, rule.place) for rule in clash.rules]
        parts += [(_STATED, atom, fact.place) for atom, fact in clash.facts or ()]
        for index, (colour, *texts) in enumerate(parts):
            self.edge(top, self.node(f"clash {index}", colour, *texts), dashed=False)


def _outcome(instance: Instance) -> str:
    if instance.stop is None:
        return "offers it, but it was not chosen"
    return f"gives {instance.stop.text} instead" if instance.stop.kind == "head" else f"stops at {instance.stop.text}"


def escaped(text: str) -> str:
    """Graphviz reads backslashes and HTML entities in a label."""
    printable = "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
    return printable.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
