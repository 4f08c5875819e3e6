"""What a key's annotation says of its value."""

from __future__ import annotations

import inspect
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints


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
