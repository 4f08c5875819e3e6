"""What kind of thing a value is, by its own shape or by its key's annotation."""

from __future__ import annotations

import inspect
from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from .heap import Bag, Record, Spread, Sym, Unknown
from .terms import Span, is_constant

_REWRITING_SETTINGS = ("str_to", "str_strip", "use_enum", "revalidate")
_REWRITING_SIGNS = (
    "func", "to_lower", "to_upper", "strip_whitespace", "validation_alias", "decorator_info", "__pydantic_config__",
    "__forward_arg__",
)  # fmt: skip


def alternatives(hint: Any) -> list[Any]:
    """The types that a hint allows, without their annotations, and without None."""
    name = getattr(get_origin(hint), "__name__", "") or getattr(get_origin(hint), "_name", "")
    if name not in ("Annotated", "Required", "NotRequired", "Union", "UnionType"):
        return [hint]
    kinds = get_args(hint)[: 1 if name == "Annotated" else None]
    return [x for kind in kinds if kind is not type(None) for x in alternatives(kind)]


def bare(hint: Any) -> Any:
    """The class that a hint allows, if there is only one."""
    kinds = alternatives(hint)
    return (get_origin(kinds[0]) or kinds[0]) if len(kinds) == 1 else None


def is_validated(kind: Any) -> bool:
    return hasattr(kind, "__pydantic_validator__")


def key_hints(schemas: Iterable[Any]) -> dict[str, Any]:
    return {key: hint for schema in schemas for key, hint in hints_of(schema).items()}


def is_mapping(hint: Any) -> bool:
    return hasattr(bare(hint), "keys")


def is_list(hint: Any) -> bool:
    return getattr(bare(hint), "__name__", "") in ("list", "Sequence")


def is_scalar(hint: Any) -> bool:
    kind = bare(hint)
    return kind is Literal or (inspect.isclass(kind) and issubclass(kind, str | int | float | Enum))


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


def options_of(schema: Any, key: Any) -> list[Any]:
    """The few values that a field of a model's reply can have, if its schema says so. A default is not validated."""
    hint = fields_of(schema).get(key)
    options = get_args(hint) if get_origin(hint) is Literal else (True, False) if hint is bool else ()
    spec = schema.model_fields.get(key) if options else None
    if not spec or spec.default_factory or is_rewritten(schema, key):
        return []
    if has_model_validator(schema) or schema.__pydantic_post_init__:
        return []
    return list(dict.fromkeys([*options, *[spec.default] * (not spec.is_required())]))


def has_model_validator(kind: Any) -> bool:
    checks = getattr(kind, "__pydantic_decorators__", None)
    return bool(checks and (checks.model_validators or checks.root_validators))


@cache
def is_rewritten(kind: Any, name: str) -> bool:
    """Whether a field, or a part of it, has an alias or a validator, or is changed by a setting."""
    if not is_validated(kind):
        return False
    spec, checks = kind.__pydantic_fields__[name], kind.__pydantic_decorators__
    validators = (*checks.field_validators.values(), *checks.validators.values())
    if spec.validation_alias or any(x in (name, "*") for check in validators for x in check.info.fields):
        return True
    config = getattr(kind, "model_config", None) or getattr(kind, "__pydantic_config__", {})
    has_setting = any(value and key.startswith(_REWRITING_SETTINGS) for key, value in config.items())
    if has_setting and bare(spec.annotation) not in (int, float, bool):
        return True
    marks = [*spec.metadata, spec.annotation]
    for mark in marks:
        marks += [x for x in _within(mark) if x not in marks]
    return any(getattr(mark, sign, None) for mark in marks for sign in _REWRITING_SIGNS)


def _within(hint: Any) -> list[Any]:
    """What a hint is made of. Pydantic looks into a TypedDict too, for its keys' hints and its validators."""
    if not hasattr(hint, "__total__") or not inspect.isclass(hint):
        return [get_origin(hint), *get_args(hint)]
    try:
        return [*get_type_hints(hint, include_extras=True).values(), *vars(hint).values()]
    except NameError:
        return [*vars(hint).values(), *hint.__annotations__.values()]
