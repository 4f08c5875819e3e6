"""The proof checker. It shares no code with the explainer: it reads the JSON, and has clingo judge each step.

A true atom must be in the answer set, and follow by the rule and bindings named from the premises cited and no others.
No atom may rest on itself. A disjunction supports an atom only if the rest of its head is false, or true by a loop with
that atom. A false atom must be outside the answer set, every rule whose head fits it must be accounted for, and the
literal said to stop each must be false.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from clingo import Control, Function, Number, Symbol, parse_term

from .checker_loops import Loops
from .checker_rules import ANY, Rules, Variant, printed, rivalry, variables

_Node = Mapping[str, Any]
_VARIABLE = re.compile(r"""("(?:[^"\\]|\\.)*")|(?<![\w'])(?:_*[A-Z][\w']*|_(?![\w']))""")


class Rejected(Exception):
    """The proof is wrong."""


def check(files: Iterable[tuple[str, str]], answer_set: Iterable[str], proof: _Node) -> int:
    """The number of atoms whose steps were checked. `files` are the names and texts of the program."""
    try:
        return _Checker(list(files), set(answer_set)).run(proof)
    except (KeyError, TypeError, ValueError, RuntimeError) as error:
        raise Rejected(f"it is malformed: {error!r}") from None


@lru_cache(maxsize=2**16)
def _term(text: str) -> Symbol:
    """A term or pattern, with a constant for each variable. Whatever is not a term is refused here."""
    return parse_term(_VARIABLE.sub(lambda found: found[1] or ANY, text), logger=lambda _code, _message: None)


def _is_ground(text: str) -> bool:
    return str(_term(text)) == text


def _predicate(node: _Node) -> tuple[str, int]:
    return _term(node["atom"]).name, len(_term(node["atom"]).arguments)


def _equations(bindings: Mapping[str, str], names: Iterable[str]) -> list[str]:
    return [f"{name} = {bindings[name]}" for name in names if name in bindings and _term(bindings[name]) is not None]


def _is_safe(body: str) -> bool:
    control = Control(logger=lambda _code, _message: None)
    try:
        control.add(f":- {body}.")
        control.ground()
    except RuntimeError:
        return False
    return True


class _Checker:
    """It writes one program, in which `ok'(N)` is derived if the Nth duty is met."""

    def __init__(self, files: list[tuple[str, str]], answer_set: set[str]) -> None:
        self._files, self._rules, self._answer_set = files, Rules(files), answer_set
        self._goals: dict[int, Symbol] = {}
        self._facts = [parse_term(atom) for atom in answer_set]
        self._program = list(self._rules.constants)
        self._duties: list[str] = []
        self._tested: dict[Variant, int] = {}

    def run(self, proof: _Node) -> int:
        nodes = [proof, *proof.get("continued", ())]
        if proof["holds"] and not _is_ground(proof["atom"]):
            self._matches(nodes.pop(0))
            nodes += proof["because"]
        rests_on: dict[str, set[str]] = {}
        for node in nodes:
            nodes += node["because"]
            atom, opened = node["atom"], not (node.get("shared") or node.get("cut"))
            if not node["holds"]:
                self._absence(node, opened)
            elif atom not in self._answer_set:
                raise Rejected(f"{atom} is not in the answer set")
            elif opened:
                self._derivation(node)
                rests_on.setdefault(atom, set()).update(child["atom"] for child in node["because"] if child["holds"])
        for node in nodes:
            if node["holds"] and node["atom"] not in rests_on:
                raise Rejected(f"{node['atom']} is used but never proved")
        try:
            TopologicalSorter(rests_on).prepare()
        except CycleError as cycle:
            raise Rejected(f"{cycle.args[1][0]} rests on itself") from None
        self._judge()
        return len({node["atom"] for node in nodes})

    def _judge(self) -> None:
        control = Control(["--warn=none"], logger=lambda _code, _message: None)
        with control.backend() as backend:
            for fact in self._facts:
                backend.add_rule([backend.add_atom(fact)])
        control.add("\n".join(self._program))
        control.ground(context=self)
        for number, complaint in enumerate(self._duties):
            if control.symbolic_atoms[Function("ok'", [Number(number)])] is None:
                raise Rejected(complaint)

    @cached_property
    def _loops(self) -> Loops:
        return Loops("\n".join(text for _, text in self._files), self._answer_set)

    def in_loop(self, duty: Symbol, rival: Symbol) -> Symbol:
        """The tests call this, as `@in_loop`."""
        return Number(int(self._loops.join(self._goals[duty.number], rival)))

    def _duty(self, complaint: str, **atoms: Iterable[_Node]) -> int:
        """A new duty, which is given the atoms of some nodes under each tag."""
        number = len(self._duties)
        self._duties.append(complaint)
        for tag, nodes in atoms.items():
            for term in (_term(node["atom"]) for node in nodes):
                primes = "'" * (1 + term.negative)
                self._facts.append(Function(f"{tag}{primes}{term.name}", [Number(number), *term.arguments]))
        return number

    def _holds(self, duty: int, body: Iterable[str]) -> str:
        """An atom that is derived if the body has a solution."""
        name = f"holds'{len(self._program)}"
        self._program.append("; ".join([f"{name} :- S' = {duty}", *body]) + ".")
        return name

    def _met_if(self, duty: int, *literals: str) -> None:
        self._program.append(f"ok'({duty}) :- {', '.join(literals)}.")

    def _matches(self, root: _Node) -> None:
        if not root["because"]:
            raise Rejected(f"nothing is shown to match {root['atom']}")
        for match in root["because"]:
            duty = self._duty(f"{match['atom']} is no match for {root['atom']}")
            self._met_if(duty, f"{root['atom']} = {_term(match['atom'])}", "#true" if match["holds"] else "#false")

    def _statement(self, node: _Node, instance: _Node) -> tuple[tuple[str, int, str], list[Variant]]:
        """The statement that an instance names, and those of its variants that are about the node's predicate."""
        rule = instance["rule"]
        key = (rule["file"], rule["line"], printed(rule["text"]))
        if key not in self._rules.at:
            raise Rejected(f"{node['atom']}: there is no such rule at {rule['file']}:{rule['line']}")
        wanted = (_predicate(node), instance["kind"])
        return key, [variant for variant in self._rules.at[key] if (variant.predicate, variant.kind) == wanted]

    def _derivation(self, node: _Node) -> None:
        (file, line, _), variants = self._statement(node, node)
        premises, bindings = node["because"], node["bindings"]
        duty = self._duty(
            f"{node['atom']} does not follow from its premises by the rule at {file}:{line}",
            goal=[node],
            cited=[premise for premise in premises if premise["holds"]],
            absent=[premise for premise in premises if not premise["holds"]],
        )
        self._goals[duty] = _term(node["atom"])
        stated = {f"V'{int(part['position'])}": part["value"] for part in node["literals"] if "value" in part}
        for variant in variants:
            if variant.variables == bindings.keys() and variant.reads.issuperset(map(_predicate, premises)):
                name, values = self._test_of(variant), bindings | stated
                for half, names in (("body", variant.shared), ("head", variant.variables)):
                    row = [_term(values[variable]) for variable in sorted(names | variant.aggregates)]
                    self._facts.append(Function(f"{half}'{name}", [Number(duty), *row]))

    def _test_of(self, variant: Variant) -> int:
        """The number of the rules that test every step by this variant. Its body and head have variables apart."""
        if variant not in self._tested:
            name = self._tested[variant] = len(self._tested)
            tests, split = self._rules.tests(variant), len(variant.body)
            body, head = (
                ",".join(["S'", *sorted(v | variant.aggregates)]) for v in (variant.shared, variant.variables)
            )
            if variant.disjuncts:
                self._program += rivalry(variant, name, f"body'{name}({body})")
                self._program.append(f"shared'({name},S') :- rival'({name},S',T'), @in_loop(S',T') = 0.")
                tests.append(f"not shared'({name},S')")
            self._program += [
                "; ".join([f"met'{name}(S') :- body'{name}({body})", *tests[:split]]) + ".",
                "; ".join([f"ok'(S') :- met'{name}(S'); head'{name}({head})", variant.goal, *tests[split:]]) + ".",
            ]
        return self._tested[variant]

    def _absence(self, node: _Node, opened: bool) -> None:
        atom, ground = node["atom"], _is_ground(node["atom"])
        if atom in self._answer_set:
            raise Rejected(f"{atom} is in the answer set")
        if not ground:
            duty = self._duty(f"{atom} has a match in the answer set")
            self._met_if(duty, f"not {self._holds(duty, [atom])}")
        if not opened:
            return
        tried = {self._attempt(node, attempt) for attempt in node["attempts"]}
        for key, variant in self._rules.deriving[_predicate(node)] if ground else ():
            if key not in tried and variant.goal == variant.outline:
                duty = self._duty(f"{atom}: the rule at {key[0]}:{key[1]} is left out", goal=[node])
                self._met_if(duty, f"not {self._holds(duty, [variant.goal])}")

    def _attempt(self, node: _Node, attempt: _Node) -> tuple[str, int, str]:
        key, variants = self._statement(node, attempt)
        duty = self._duty(f"{node['atom']}: the rule at {key[0]}:{key[1]} does not fail as is said", goal=[node])
        ground = {name: value for name, value in attempt["bindings"].items() if _is_ground(value)}
        for variant in variants:
            fitting = [self._holds(duty, [*_equations(ground, ground), variant.outline])] * _is_ground(node["atom"])
            for failure in self._failures(duty, node["atom"], variant, attempt):
                self._met_if(duty, *fitting, failure)
        return key

    def _failures(self, duty: int, atom: str, variant: Variant, attempt: _Node) -> Iterator[str]:
        bindings, stop, split = attempt["bindings"], attempt.get("stop"), len(variant.body)
        if stop is None:
            if variant.kind in ("choice", "external") and variant.variables == bindings.keys():
                body = self._holds(duty, [*_equations(bindings, variant.shared), *map(str, variant.body)])
                yield f"{body}, {self._holds(duty, [*_equations(bindings, bindings), *map(str, variant.condition)])}"
            return
        if stop["position"] >= len(variant.literals):
            return
        if stop["position"] >= 0:
            literal = variant.literals[stop["position"]]
            names = variables([literal]) & (variant.shared if stop["position"] < split else variant.variables)
            alone = [*_equations(bindings, names), str(literal)]
            if all(name in bindings and _is_ground(bindings[name]) for name in names) or _is_safe("; ".join(alone)):
                yield f"not {self._holds(duty, alone)}"
                return
        # The head is at fault, or the literal means nothing alone: the instance as a whole must not give the atom.
        wanted = _VARIABLE.sub(lambda found: found[0] if found[1] or found[0] == "_" else found[0] + "''", atom)
        whole = [*_equations(bindings, variant.shared), *map(str, variant.literals)]
        yield "not " + self._holds(duty, [*whole, f"H' = {variant.head}", f"H' = {wanted}"])
