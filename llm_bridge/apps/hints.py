"""What kind of thing a value is, by its own shape or by its key's annotation."""

from __future__ import annotations

import inspect
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from .heap import Bag, Record, Spread, Sym, Unknown
from .terms import Span, is_constant


def bare(hint: Any) -> Any:
    """A type without its annotations, and without None as an alternative."""
    name = getattr(get_origin(hint), "__name__", "") or getattr(get_origin(hint), "_name", "")
    if name in ("Annotated", "Required", "NotRequired", "Union", "UnionType"):
        kinds = [x for x in get_args(hint)[: 1 if name == "Annotated" else None] if x is not type(None)]
        return bare(kinds[0]) if len(kinds) == 1 else None
    return get_origin(hint) or hint


def is_mapping(hint: Any) -> bool:
    return hasattr(bare(hint), "keys")


def is_list(hint: Any) -> bool:
    return getattr(bare(hint), "__name__", "") in ("list", "Sequence")


def is_sequence(value: Any) -> bool:
    return isinstance(value, Bag) or (isinstance(value, Sym) and is_list(value.hint))


def is_empty(value: Any) -> bool:
    if isinstance(value, Record):
        return value.kind is dict and not value.fields and not value.rest
    return is_constant(value) or isinstance(value, Unknown) or (isinstance(value, Bag) and not value.items)


def members_of(items: list[Any]) -> list[Any]:
    return [x for item in items for x in (item.members if isinstance(item, Spread) else [item])]


def is_from_outside(item: Any) -> bool:
    """Whether it is a stretch of which nothing is known."""
    return isinstance(item, Spread) and isinstance(item.size, Span) and [type(x) for x in item.members] == [Unknown]


def kind_of(value: Any) -> Any:
    """A value's class. For a part of the state it is None, unless that is a dataclass or a Pydantic model."""
    if isinstance(value, Sym):
        return class_of(value.hint)
    return value.kind if isinstance(value, Record | Bag) else type(value)


def class_of(hint: Any) -> Any:
    return bare(hint) if any(hasattr(bare(hint), x) for x in ("model_fields", "__dataclass_fields__")) else None


@cache
def hints_of(kind: Any) -> dict[str, Any]:
    try:
        return get_type_hints(kind) if inspect.isclass(kind) else {}
    except Exception:
        return {}


def fields_of(hint: Any) -> dict[str, Any]:
    return hints_of(bare(hint)) if inspect.isclass(bare(hint)) else {}
