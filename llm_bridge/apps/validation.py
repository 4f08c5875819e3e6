"""Objects of dataclasses and Pydantic models. A value that Pydantic may convert is not followed."""

from __future__ import annotations

import dataclasses
import inspect
import operator as op
import os
from enum import Enum
from typing import Any, Literal, get_args

from .heap import Bag, Record, Spread, Sym, Unknown, frozen
from .hints import (
    alternatives,
    bare,
    fields_of,
    has_model_validator,
    hints_of,
    is_list,
    is_mapping,
    is_rewritten,
    is_validated,
    kind_of,
)
from .statements import Statements
from .terms import ABSENT, Vague, is_constant, is_of

_YES = ("1", "true", "t", "yes", "y", "on")
_ARITHMETIC = (op.add, op.sub, op.mul, op.floordiv, op.mod, op.neg, len, int, min, max)


class Validation(Statements):
    builder: Any

    def instance(self, kind: Any, given: Record, *, is_state: bool = False) -> Record:
        """The state's values were `validated` as they were written."""
        record = Record({}, kind)
        is_model = hasattr(kind, "model_fields")
        for name, spec in (kind.model_fields if is_model else {x.name: x for x in dataclasses.fields(kind)}).items():
            value, hint = self.field(given, name), hints_of(kind).get(name)
            if value is ABSENT and hasattr(kind, "settings_customise_sources"):
                default = Unknown(self.doubt()) if kind.model_config["env_file"] else ABSENT
                value = os.environ.get(f"{kind.model_config['env_prefix']}{name}".upper(), default)
            if is_model and isinstance(value, str) and bare(hint) not in (str, None, Literal, Any):
                value = value.lower() in _YES if bare(hint) is bool else self.call(bare(hint), [value])
            if is_model and spec.default is None and (value is ABSENT or isinstance(value, Sym)):
                record.unset.append(name)
            if is_validated(kind):
                value = self._copied(value if is_state else self.validated(value, hint, self.place), hint)
            if callable(spec.default_factory) and not isinstance(spec.default_factory, Enum):
                value = self.or_else(value, self.call(spec.default_factory, []))
            elif type(spec.default).__name__ not in ("_MISSING_TYPE", "PydanticUndefinedType"):
                value = self.or_else(value, self.copy(self.lifted(spec.default), deep=True))
            elif not is_rewritten(kind, name) and not self.has(value):
                value = self.missing(given, name)
            if is_rewritten(kind, name):
                value = Unknown(f"Moot does not follow what Pydantic makes of {kind.__name__}.{name}")
            record.fields[name] = value
        if has_model_validator(kind):
            self.havoc(record, self.doubt(f"Moot does not read the validators of {kind.__name__}"))
        for name in ("__post_init__", "model_post_init"):
            if self.is_own_function(hook := getattr(kind, name, None)):
                self.call(hook, [record, *[None] * is_model])
        return record

    def _copied(self, value: Any, hint: Any) -> Any:
        """Pydantic copies a list or a dict. A change to something deeper may or may not reach the original."""
        if not fields_of(hint) and not (is_mapping(hint) and get_args(alternatives(hint)[0])):
            return self.copy(value) if bare(hint) in (list, dict, set) else value
        if isinstance(value, Record) and value.kind is not dict:
            return value
        copy = self.copy(value, deep=True)
        if copy is not self.now(value):
            doubt = "Moot cannot tell whether Pydantic keeps this change in place"
            self.watched.append((copy, lambda: self.loosen(value, self.doubt(doubt))))
        return copy

    def validated(self, value: Any, hint: Any, place: str) -> Any:
        """The value, with each part unknown that is not surely of the type that Pydantic would give it."""
        if hint is None or value is ABSENT:
            return value
        value, options = self.now(value), alternatives(hint)
        *_, inner = None, *get_args(options[0])
        if isinstance(value, Bag) and value.kind is list and is_list(hint):
            items = [x if isinstance(x, Spread) else self.validated(x, inner, place) for x in value.items]
            return dataclasses.replace(value, items=items)
        if isinstance(value, Record) and value.kind is dict and is_mapping(hint):
            declared = fields_of(hint)
            if not declared or value.fields.keys() <= declared.keys():
                fields = {key: self.validated(x, declared.get(key, inner), place) for key, x in value.fields.items()}
                return dataclasses.replace(value, fields=fields, rest=self.validated(value.rest, hint, place))
        elif any(self._is_kept(value, option) for option in options):
            return value
        return Unknown(f"{place}: Pydantic may convert this value, and Moot does not follow that")

    def _is_kept(self, value: Any, hint: Any) -> bool:
        kind, term = bare(hint), frozen(value)
        if kind in (Any, Literal, str) or term is None:
            return True
        if is_constant(term):
            return type(term) is kind or (type(term), kind) == (int, float)
        if isinstance(value, Unknown):
            return not value.facts or kind not in (bool, int, float)
        if isinstance(value, Sym):
            is_number = kind in (int, float) and is_of(term, *_ARITHMETIC)
            is_alike = is_validated(self.builder.state_schema) and hint in alternatives(value.hint)
            return is_number or is_alike or is_list(hint) or isinstance(term, Vague)
        return inspect.isclass(kind) and kind in kind_of(value).__mro__ and kind is not tuple
