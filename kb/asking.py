"""The knowledge tool: look in the graph first, and ask the solver when the graph has no answer."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from clingo import parse_term

from moot.engine.logic.errors import BadInput, NoAnswerSet, did_you_mean
from moot.engine.logic.outline import reached
from moot.engine.logic.sentences import listed
from moot.engine.logic.sources import Source
from moot.engine.logic.terms import atom, facts, signature, term

from .graph import HEAD, Graph
from .lookups import LOOKUPS, Line, goes_by, recognise
from .store import Store
from .stored import is_drawn

if TYPE_CHECKING:
    from moot.engine.discussion.run import Run
    from moot.engine.explain.records import Claim, Proof

_LOG, _ENTRIES = ("logged(", "routed("), {("logged", 3), ("routed", 2)}


@dataclass(frozen=True)
class Answer:
    """`query` is the question as it was understood, `served_by` is `graph` or `solver`, and `note` explains a blank."""

    query: str
    served_by: str
    answers: tuple[Line, ...]
    note: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def understands(question: str) -> bool:
    """Whether it is a named look-up or has the shape of an atom."""
    name, bracket, rest = question.strip().rstrip("?. ").removeprefix("-").partition("(")
    is_name = name.rstrip().replace("'", "").isidentifier() and not name[0].isupper()
    return bool(recognise(question)) or (is_name and (not bracket or rest.endswith(")")))


def ask(store: Store, id: str, question: str) -> Answer:
    """Answer a named look-up, such as `who claimed survey`, or an atom pattern, such as `accepted(X)`."""
    if not understands(question):
        forms = "; ".join(lookup.form for lookup in LOOKUPS)
        raise BadInput(
            f"{question[:80]!r} is neither an atom pattern, such as accepted(X), nor a look-up: {forms}",
            "other English needs a model: see --model",
        )
    if not (named := recognise(question)):
        pattern = question.strip().rstrip("?. ")
        lines, hint = _solved(store.read(id).discussion(), pattern)
        return Answer(pattern, "solver", lines, "" if lines else f"No atom matches{hint or '.'}")
    lookup, subject = named
    query = lookup.form.replace("X", subject)
    graph = store.links(id, *lookup.types)
    if not is_drawn(graph.nodes[HEAD]):
        graph = store.read(id).derived_graph
    if (found := lookup.answer(graph, subject)) is not None:
        return Answer(query, "graph", tuple(found), "" if found else lookup.nothing)
    stored = store.read(id)
    sought = atom(lookup.name, *([term(_term_for(subject, stored.derived_graph))] if subject else []))
    discussion, asked = stored.discussion(), facts("<question>", [atom("sought_after", sought)])
    rules = discussion.query("queries/lookups.lp")
    solved = _solved(discussion, "looked_up(_)", *rules, asked)[0] if rules else ()
    lines = tuple(Line(str(parse_term(line.atom).arguments[0]), line.text, line.turns) for line in solved)
    return Answer(query, "solver", lines, "" if lines else lookup.nothing or "Nothing in the discussion answers that.")


def _term_for(subject: str, graph: Graph) -> str:
    terms = {node.properties["term"]: node for node in graph.nodes.values() if "term" in node.properties}
    for text, node in terms.items():
        if goes_by(node, subject):
            return str(text)
    known = [*terms, *(node.properties["name"] for node in terms.values())]
    raise BadInput(f"the discussion has no option, claim or evidence called {subject}{did_you_mean(subject, known)}")


def _solved(discussion: Run, pattern: str, *rules: Source) -> tuple[tuple[Line, ...], str]:
    """Each atom that matches, with the sentence of its rule and the turns in its proof; and any better spelling."""
    from moot.engine.discussion.phrases import Phrases
    from moot.engine.explain.explainer import explain

    names = Phrases(discussion.scenario, discussion.library)
    explanation = explain(discussion.program().plus(*rules), pattern, names=names, full=True)
    hint = f"; did you mean {listed(explanation.suggestions, 'or')}?" if explanation.suggestions else ""
    if explanation.standing is None:
        raise NoAnswerSet(f"{discussion.id} has no answer set as it stands; `moot why` names the rules that clash")
    if not explanation.known:
        raise BadInput(f"nothing in {discussion.id} or its rules has the predicate of {pattern}{hint}")
    proof = explanation.proof
    roots = [root for root in proof.roots if root.holds]
    sentences = ("".join(instance.rule.sentence for instance in proof.step(root).instances) for root in roots)
    return tuple(Line("", text, _turns(proof, r), r.atom) for r, text in zip(roots, sentences, strict=True)), hint


def _turns(proof: Proof, root: Claim) -> tuple[int, ...]:
    seen = reached([root], lambda claim: (below for below in proof.step(claim).claims if below.holds))
    entries = (parse_term(claim.atom) for claim in seen if claim.atom.startswith(_LOG))
    return tuple(sorted({entry.arguments[0].number for entry in entries if signature(entry) in _ENTRIES}))
