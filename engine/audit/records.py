"""What an audit gives out. Records hold only plain data: atoms and actions are as clingo prints them."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

from ..explain.records import Citation
from ..logic.errors import BadInput

MOST_NAMES = 1000


@dataclass(frozen=True)
class Bounds:
    """The most experts, areas and open issues in a situation, besides those that the rules name."""

    experts: int = 5
    areas: int = 6
    issues: int = 8

    def __post_init__(self) -> None:
        if not all(1 <= bound <= MOST_NAMES for bound in self.by_sort().values()):
            raise BadInput(f"a bound on experts, areas or issues is from 1 to {MOST_NAMES}")

    def by_sort(self) -> dict[str, int]:
        return {"expert": self.experts, "area": self.areas, "issue": self.issues}


@dataclass(frozen=True)
class Scope:
    """What a verdict covers. `named` has, for experts, areas and issues, the names that come on top of the bounds.

    A team policy has no `bounds`. The `assumptions` are taken on trust. Those that are `checked` hold in every run,
    and those that are `dropped` were not used, since the policy's own turns break them.
    """

    bounds: Bounds | None
    named: dict[str, tuple[str, ...]]
    assumptions: tuple[str, ...]
    text: str
    checked: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()


@dataclass(frozen=True)
class AuditTurn:
    """One turn of a discussion that the audit found: the situation before it, the action, and what comes of it."""

    situation: tuple[str, ...]
    action: str
    text: str
    signals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Counterexample:
    """A situation in which a property fails, with `setting` as its English, and the policy's `actions` there.

    If it was `reached`, `turns` lead to it from the start. Those from the turn numbered `loop` on then repeat for ever.
    One that was not reached goes with an `unknown`. `test` is a scenario that fails until the policy is mended.
    """

    fault: str
    situation: tuple[str, ...]
    setting: tuple[str, ...]
    actions: tuple[str, ...]
    rules: tuple[Citation, ...]
    reached: bool
    turns: tuple[AuditTurn, ...]
    loop: int | None
    test: str


@dataclass(frozen=True)
class Verdict:
    """`says` is the property in English. `why` gives the ground of a proof, or the cause of `unknown`.

    A proof rests on the `trusted` assumptions, which were not checked. `most_turns` is the most `speak` turns in any
    run of a team. A proof that `needs_finite_claims` fails, or may, for agents who keep saying something new.
    """

    name: str
    says: str
    verdict: Literal["proved", "violated", "unknown"]
    why: str = ""
    counterexample: Counterexample | None = None
    most_turns: int | None = None
    trusted: tuple[str, ...] = ()
    needs_finite_claims: bool = False


@dataclass(frozen=True)
class Loop:
    """A loop of an app. Its `kind` is `bounded`, `open` if a model decides when it ends, `broken` or `unknown`.

    A broken one is `closed` if it has no way out, and otherwise has a cap that fails.
    """

    nodes: tuple[str, ...]
    bounded: bool | None
    because: str
    kind: str
    closed: bool = False

    @classmethod
    def of(cls, nodes: tuple[str, ...], kind: str, because: str) -> Loop:
        """`kind` is as `asp/queries/loops.lp` gives it."""
        bounded, closed = None if kind == "unknown" else kind == "bounded", kind == "closed"
        return cls(nodes, bounded, because, "broken" if closed else kind, closed)


@dataclass(frozen=True)
class Audit:
    """`dead` rules never fire, and `shadowed` ones fire to no effect. `unchecked` says why they are not known."""

    policy: str
    scope: Scope
    properties: tuple[Verdict, ...]
    dead: tuple[Citation, ...] = ()
    shadowed: tuple[Citation, ...] = ()
    unchecked: str = ""
    loops: tuple[Loop, ...] = ()

    @property
    def verdict(self) -> str:
        """The worst of the verdicts."""
        return min((p.verdict for p in self.properties), key=("violated", "unknown", "proved").index)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Difference:
    """A smallest situation for one way to differ. `old` and `new` are actions, or say why there is no one action."""

    situation: tuple[str, ...]
    setting: tuple[str, ...]
    old: str
    new: str
    old_rules: tuple[Citation, ...]
    new_rules: tuple[Citation, ...]


@dataclass(frozen=True)
class PolicyDiff:
    """Whether two policies act alike. `why` says what was left undecided, if anything was."""

    old: str
    new: str
    scope: Scope
    verdict: Literal["alike", "different", "unknown"]
    differences: tuple[Difference, ...]
    why: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
