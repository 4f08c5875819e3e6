"""The attributes of the heap's values, and of real objects."""

from __future__ import annotations

import inspect
import re
import sys
from types import FunctionType, ModuleType
from typing import Any, cast

from .heap import HEAP, Bound, Closure, Record, Sym, Unknown
from .hints import kind_of
from .objects import Objects
from .source import module_of
from .terms import ABSENT, is_constant

_STEADY = re.compile(r"builtins|abc|typing|types|argparse|dataclasses|pydantic|langchain_core.(tools|runnables)")
"""The libraries that do not change their objects' attributes as they run."""


class Attributes(Objects):
    def attribute(self, holder: Any, name: str) -> Any:
        """It gives `ABSENT` if there is surely no such attribute."""
        holder = self.now(holder)
        if isinstance(holder, Unknown):
            self.risk()
            return self._part(holder, name)
        if isinstance(holder, Closure | Bound):
            return Unknown(self.doubt())
        if isinstance(holder, ModuleType):
            return self.lifted(getattr(holder, name, ABSENT), vars(holder), name)
        if isinstance(holder, Record) and holder.kind is not dict and name in holder.fields:
            return holder.fields[name]
        kind = kind_of(holder)
        if name == "__class__" and kind:
            return kind
        if name == "__dict__" or self.is_own(kind.__getattribute__):
            self.havoc(holder, self.doubt())
            return Unknown(self.doubt())
        found: Any = inspect.getattr_static(kind if isinstance(holder, HEAP) else holder, name, ABSENT)
        owner = holder if inspect.isclass(holder) else kind
        if holder is dict:
            return getattr(dict, name)
        if isinstance(found, classmethod | staticmethod):
            return Bound(found.__func__, [owner] if isinstance(found, classmethod) else [])
        if isinstance(found, FunctionType) and not inspect.isclass(holder) and getattr(kind, name, None) is found:
            return Bound(found if self.is_own(inspect.unwrap(cast(Any, found))) else name, [holder])
        if isinstance(found, property) and self.is_own(found.fget):
            return self.call(found.fget, [holder])
        if isinstance(holder, Sym) or (isinstance(holder, Record) and holder.rest and kind is not dict):
            return self.there(self.field(holder, name))
        if name in ("model_fields", "__dataclass_fields__") and hasattr(owner, name):
            return Record(dict(getattr(owner, name)))
        if isinstance(holder, HEAP) and inspect.isroutine(found):
            return Bound(name, [holder])
        is_native = is_constant(holder) or inspect.ismemberdescriptor(found)
        if is_native or inspect.isbuiltin(getattr(found, "__get__", len)):
            found = getattr(holder, name, found) if is_native else found
            if found is ABSENT and hasattr(kind, "__getattr__") and kind.__getattr__.__module__ != "pydantic.main":
                return self.opaque(kind)
            if not isinstance(holder, HEAP) and not is_constant(holder) and self._may_drift(kind, found):
                return Unknown(self.doubt())
            for base in [] if is_constant(holder) else owner.__mro__:
                if isinstance(changed := self.lifted(None, base, name), Unknown):
                    return changed
            return self.lifted(found, None if isinstance(holder, HEAP) or is_constant(holder) else holder, name)
        return found if isinstance(found, FunctionType) else self.opaque(kind)

    def _may_drift(self, kind: type, found: Any) -> bool:
        """Whether an attribute is data that a library may change, such as a history's messages."""
        library = next(base for base in kind.__mro__ if not self.is_own(base))
        is_data = (is_constant(found) and found is not ABSENT) or isinstance(found, dict | list | set)
        return is_data and not issubclass(kind, type) and not _STEADY.match(module_of(library))

    def opaque(self, kind: Any) -> Unknown:
        """An attribute that is worked out by code that is not read. Only a library's may be a model's or a tool's."""
        is_plain = self.is_own(kind) or module_of(kind).partition(".")[0] in sys.stdlib_module_names
        return Unknown(self.doubt() if is_plain else "")
