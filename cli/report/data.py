"""All that a report is made from, and the links between its parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from clingo import Symbol, parse_term

from moot.engine.answers.grounds import ANSWERS, Grounds, grounds
from moot.engine.answers.naming import phrases_of
from moot.engine.answers.route import RouteProof, route_proof
from moot.engine.explain.records import Citation
from moot.engine.logic.errors import MootError
from moot.engine.logic.sentences import Names, capitalised, describe
from moot.engine.logic.solver import AnswerSet
from moot.engine.logic.sources import Source
from moot.engine.logic.terms import plain, signature
from moot.kb import answers
from moot.kb.graph import Node, key_of
from moot.kb.minds import Moment, moment
from moot.kb.stored import Stored

from ..output import progress, tell
from .markup import Content, tag, turn_link

_GAP = "\0"  # no term can hold it


class ReportData:
    """The record of a discussion, with what its rules say of it. If they no longer run, it has the record alone."""

    def __init__(self, stored: Stored) -> None:
        self.stored, self.names = stored, Names()
        self.inputs = self.answers = self.findings = AnswerSet(())
        self.grounds: dict[Symbol, Grounds] = {}
        self.moments: list[Moment] = []
        self.proofs: dict[int, RouteProof] = {}
        self.cited: dict[tuple[str, int], tuple[int, Citation]] = {}
        self.is_review = False
        self._sentences: tuple[Source, ...] = ()
        if stored.recorded:
            self.graph, self.result = stored.graph, stored.recorded
        try:
            self.graph, self.result = stored.as_it_stands()
            self._work_out()
        except MootError as error:
            if not stored.recorded:
                raise
            tell(f"the report lacks reasons, proofs and beliefs, since the stored rules could not be solved:\n{error}")
        self.anchors = {key: f"{node.label.lower()}-{n}" for n, (key, node) in enumerate(self.graph.nodes.items())}
        self.standings = {n.key: e.properties["standing"] for _, e, n in self.graph.links("JUDGES", "SETS_ASIDE")}
        self.drawn = {
            key
            for key, node in self.graph.nodes.items()
            if node.label in ("Option", "Claim", "Argument") or key in self.standings
        }
        self.said: defaultdict[str, list[tuple[Node, int]]] = defaultdict(list)
        for agent, edge, node in self.graph.links("SAID"):
            self.said[node.key].append((agent, edge.properties["turn"]))
        terms = (parse_term(self.graph.nodes[key].properties["term"]) for key in sorted(self.drawn))
        self._terms = {plain(term): term for term in terms}

    def _work_out(self) -> None:
        discussion = self.stored.discussion()
        self.inputs = inputs = discussion.scenario.inputs
        self.names = names = phrases_of(discussion)
        self._sentences = discussion.query(ANSWERS)
        self.is_review = bool(inputs.of("outside_agent", 1)) and any(turn.imposed for turn in discussion.turns)
        if self.is_review:
            self.findings = answers.findings(discussion)
        if self.result.decision.options or self.result.decision.open_issues:
            self.answers = answers.answers(discussion, self.result.decision)
        if self.answers.of("answer_rests", 2):
            self.grounds = grounds(discussion, names)
        weighed = bool(self.answers.of("answer_state", 2))
        self.moments = [moment(discussion, 0, names)] if weighed else []
        for taken, turn in enumerate(progress(discussion.turns, "Explaining"), 1):
            if weighed:
                self.moments.append(moment(discussion, taken, names))
            if turn.situation and not (turn.imposed and discussion.library):
                self.proofs[turn.n] = route_proof(discussion, turn.n)

    def key_for(self, thing: Symbol) -> str | None:
        """The key of the option, claim or argument that a term stands for, if the page has it."""
        flaw = key_of("Finding", thing.arguments[0]) if signature(thing) == ("flaw", 1) else ""
        keys = (*(key_of(label, thing) for label in ("Option", "Claim", "Argument")), flaw)
        return next((key for key in keys if key in self.drawn), None)

    def link(self, key: str | None, text: str) -> Content:
        return tag("a", text, href=f"#{self.anchors[key]}") if key else text

    def term_of(self, name: str) -> Symbol | None:
        """The option or the claim that a name of the decision's record stands for."""
        return self._terms.get(name)

    def named(self, name: str, *, capital: bool = False) -> Content:
        """A name of the decision's record, as a link to the option or the claim."""
        text, term = self.result.decision.names[name], self.term_of(name)
        return self.link(None if term is None else self.key_for(term), capitalised(text) if capital else text)

    def mention(self, thing: Symbol, *, capital: bool = False) -> Content:
        key, text = self.key_for(thing), self.names(thing)
        if key and self.graph.nodes[key].label == "Finding":
            text = f"the Critic's finding \u201c{self.graph.nodes[key].properties['name'].rstrip('.')}\u201d"
        elif not key and signature(thing) == ("turn", 1):
            return turn_link(thing.arguments[0].number)
        return self.link(key, capitalised(text) if capital else text)

    def tell(self, point: Symbol) -> Element:
        """The sentence of the rule that derives an answer, with a link for each thing that it names."""
        marker = _Marker()
        pieces = (describe(point, self._sentences, marker) or "").split(_GAP)
        parts: list[Content] = [pieces[0]]
        for thing, after in zip(marker.things, pieces[1:], strict=True):
            parts += [self.mention(thing, capital=parts == [""]), after]
        return tag("span", *parts)

    def cite(self, rules: Sequence[Citation]) -> list[Content]:
        """A link to each rule. The page quotes those that it cites, since its reader does not have the files."""
        numbers = (self.cited.setdefault((r.file, r.line), (len(self.cited) + 1, r))[0] for r in rules)
        return [part for n in numbers for part in (" ", tag("a.cite", f"rule {n}", href=f"#rule-{n}"))]


class _Marker(Names):
    """Leaves a gap for each name, and keeps what was to go there."""

    def __init__(self) -> None:
        super().__init__()
        self.things: list[Symbol] = []

    def __call__(self, thing: Symbol) -> str:
        self.things.append(thing)
        return _GAP
