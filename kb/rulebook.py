"""The rules that a discussion ran under, as the one node that all discussions with those rules share."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from moot.engine.logic.sources import Source
from moot.engine.logic.terms import Signature, spell
from moot.engine.logic.vocabulary import with_role

from .graph import Node, digest, key_of

_FORMAT_1 = Path(__file__).parent / "format_1"
_INPUTS_OF_FORMAT_2 = """
accepts_evidence/3 accepts_evidence/4 action_gate/2 agent/1 allowance/1 area/1 argument/1 ask/2 ask_at/3 assumes/2
attacks/2 attribute/4 briefed/2 budget/1 cares/3 cites_step/2 clock_label/2 conflicts/2 cost/2 cost_unit/1 dated/2
defends/2 depends_on/2 distrusts/2 doubts/2 evidence/4 evidence_confidence/2 evidence_kind/2 expect/1 expect_at/2
expect_departure/2 expect_no_answer_set/0 expect_not/1 expect_not_at/2 expect_outcome/1 expect_refusal/1
expect_some/1 expert/2 given/1 given/2 happens/2 has_capability/2 has_goal/2 has_policy/2 incompatible/2
knows_profile/2 label/2 logged/3 misses/2 mitigation/2 must_fund/1 on_show/2 option/1 origin/2 outside_agent/1
precedes/2 remembered/2 reports/3 requirement/2 rests_on/2 risk/4 routed/2 setting/1 source/2 source_rank/2 spies/2
split_budget/0 stale_before/1 task/2 thinks_cares/4 thinks_tolerance/3 threshold/3 tier/4 tolerance/2 topic/1
turn_marked/2 turn_overlap/3 turn_spoken/3 under_test/1 undercuts/2 weight/2
"""


def rules_node(library: Sequence[Source], queries: Sequence[Source]) -> Node:
    """Its property `digest` is what a discussion finds it by."""
    files = {
        "names": [source.name for source in library],
        "texts": [source.text for source in library],
        "kinds": [source.kind for source in library],
        "query_names": [source.name for source in queries],
        "query_texts": [source.text for source in queries],
        "inputs": sorted(map(spell, with_role("input"))),
    }
    found_by = digest(json.dumps(files))
    return Node(key_of("Rules", found_by), "Rules", {"name": "Rules", "digest": found_by, **files})


def library_in(rules: Node) -> tuple[Source, ...]:
    names = rules.properties["names"]
    return tuple(map(Source, names, rules.properties["texts"], rules.properties.get("kinds", ["library"] * len(names))))


def newer_than(rules: Node) -> frozenset[Signature]:
    """The inputs that were documented only after these rules were stored."""
    known = rules.properties.get("inputs") or _INPUTS_OF_FORMAT_2.split()
    return frozenset(predicate for predicate in with_role("input") if spell(predicate) not in known)


def queries_in(rules: Node) -> tuple[Source, ...]:
    """Format 1 stored no query files, so its libraries get the set that is frozen for them."""
    if "query_names" not in rules.properties:
        return tuple(
            Source(f"kb/{path.relative_to(_FORMAT_1.parent).as_posix()}", path.read_text("utf-8"), "library")
            for path in sorted(_FORMAT_1.glob("*/*.lp"))
        )
    files = zip(rules.properties["query_names"], rules.properties["query_texts"], strict=True)
    return tuple(Source(name, text, "library") for name, text in files)
