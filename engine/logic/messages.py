"""clingo's messages and a job's limits, put in terms of the user's files and lines. Runs in the worker."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clingo import MessageCode

from .errors import BadInput, Problem, refuse
from .lexis import RESCALE
from .outline import depended_on, rules_in
from .sources import Source, statements
from .syntax.clauses import EQUAL, Clause, Comparison, clauses
from .syntax.expressions import Function, Variable
from .warn import warn


class ClingoMessages:
    """Collects clingo's messages, and raises them as bad input at the end of a `with` block.

    An undefined operation in a user's rule may be one that the rule guards against, so its place is only a `suspect`.
    """

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self._heard: dict[str, None] = {}
        self.suspects: set[tuple[str, int]] = set()

    def hear(self, code: MessageCode, message: str) -> None:
        by_definition = re.search(r"tuple ignored:\s*-\d", message)  # #sum+ leaves out negative weights
        if code in (MessageCode.RuntimeError, MessageCode.OperationUndefined) and not by_definition:
            self._heard[message] = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if error is None or isinstance(error, RuntimeError):
            syntax = [message for message in self._heard if "syntax error" in message or "lexer error" in message]
            refuse(self._problem(message) for message in syntax[:1] or self._heard if not self._excused(message))
            if error:
                raise BadInput(self._problem(str(error))) from None

    def _excused(self, message: str) -> bool:
        if not (place := self._place(message)) or not place[0].is_own:
            return False
        source, line, words = place
        if words.startswith(("operation undefined", "interval undefined")):
            self.suspects.add((source.name, line))
        elif words.startswith("tuple ignored") and source.kind == "stock":
            warn(_explained(*place))
        else:
            return False
        return True

    def _problem(self, message: str) -> Problem:
        if place := self._place(message):
            return _explained(*place)
        overflow = "overflow" in message.lower() or "too large" in message.lower()
        return Problem("", 0, f"a sum of weights overflows 32 bits; {RESCALE}" if overflow else message.strip())

    def _place(self, message: str) -> tuple[Source, int, str] | None:
        """The source and line that a message is about, and the rest of it."""
        if not (place := re.match(r"<block>:(\d+):\S* \w+: ", message)):
            return None
        line = int(place[1])
        for source in self._sources:
            lines = source.text.count("\n") + 1
            if line <= lines:
                break
            line -= lines
        else:
            line = lines
        return source, line, message[place.end() :]


def _explained(source: Source, line: int, message: str) -> Problem:
    words = " ".join(re.sub(r"#Script\d+", "a computed value", message).split())
    started = [statement for statement in statements(source) if statement.line <= line]
    if unsafe := re.findall(r"note: '([^ ]+)' is unsafe", message):
        names = ", ".join(sorted({"_" if name.startswith("#") else name for name in unsafe}))
        words = f"unsafe variable {names}: nothing in the body gives it a value (a name starts in lower case)"
    elif words.startswith("operation undefined"):
        words = f"{words.partition(': ')[2]} is undefined: a division by zero, or arithmetic on what is not a number"
    elif words.startswith("tuple ignored"):
        words = f"a weight or priority is not a number in {words.partition(': ')[2]}"
    elif words.startswith("syntax error") and started:
        last = started[-1]
        line = min(line, last.line + last.text.rstrip().count("\n"))
        words = words.partition(", expecting")[0]
        if last.code[0].isupper():
            return last.problem(f"{words}: a predicate starts in lower case, and a title or comment with %")
        if "EOF" in words:
            words = "syntax error: the last statement does not end with a full stop"
        elif last.line < line:
            words += f", in the statement that starts on line {last.line} (is a full stop or a bracket missing?)"
    return Problem(source.name, line, words)


def grounding(sources: Sequence[Source]) -> str:
    """What kept the grounder busy: a rule of the user's that may never end, or else the size of the input."""
    own = [source for source in sources if source.is_own]
    rules = [rule for rule in rules_in(source for source in own if ":-" in source.text) if rule.reads]
    for rule in rules:
        if rule.defines & depended_on(rules, rule.reads) and any(map(_builds, clauses(rule.statement))):
            return f"the rule at {rule.statement.file}:{rule.statement.line} may build ever larger terms or numbers"
    return f"it was grounding {extent(own)}, and found no rule there that builds ever larger terms"


def extent(sources: Sequence[Source]) -> str:
    """Such as `the 120,000 statements of story.lp`."""
    largest = max(sources, key=lambda source: len(source.text), default=Source("the library", ""))
    count = len(statements(largest))
    return f"the {count:,} statements of {largest.name}" if count > 1 else largest.name


def _builds(clause: Clause) -> bool:
    """Whether the head can have a term that is in none of the atoms that the body reads."""
    parts = clause.head.parts if isinstance(clause.head, Function) else ()
    equations = (test for test in clause.body if isinstance(test, Comparison) and EQUAL in test.relations)
    made = [*parts, *(term for test in equations for term in test.terms)]
    return any(term.names and not isinstance(term, Variable) for term in made)
