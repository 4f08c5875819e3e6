"""Holding traces to the properties that the audit proves. A property that could not have failed has not held."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from moot.engine.logic.errors import Problem, did_you_mean
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import signature, spell
from moot.engine.logic.warn import warn
from moot.engine.policy.language import AMONG, NEXT, REASON, SIGNAL, TEAM, TEAM_SITUATION
from moot.engine.policy.machine import machine_of
from moot.engine.policy.monitor import Breach, Said, breaches, follow, misvalued
from moot.engine.policy.policy import Policy
from moot.engine.policy.properties import POSSIBLE, STAYS_POSSIBLE, TERMINATES, load_property

from .findings import VIOLATION, Finding, Verdict, quoting
from .mentions import mentions
from .records import ASSISTANT, Transcript, is_user, slug
from .routes import unread_signals
from .signals import CALL, Spoken, Turns, turns_of

HELD, VIOLATED, UNKNOWN = "held", "violated", "unknown"
_ESCALATE, _IF_ESCALATED = "escalate", "if the run ended by escalating, which no trace shows"


class Check:
    """A property, with the team policy whose variables it may read."""

    def __init__(self, file: str | Path, policy: Policy | None = None) -> None:
        self._rules, self._policy = load_property(file), policy if policy and policy.is_team else None
        self._mentions = mentions(self._rules.sources)
        self._team = frozenset(machine_of(self._policy).members) if self._policy else frozenset()
        self.name, self.agents = self._rules.name, self._mentions.agents | self._team
        self._named = {agent for agent in self._mentions.agents if not is_user(agent)}
        self._inner = [*sorted(self._mentions.variables), *map(spell, sorted(self._rules.reads & {AMONG, REASON}))]
        self._unfit = next(self._unfitness(), "")

    def hold(self, held: Transcript, turns: Turns, others: Collection[str] = ()) -> tuple[Verdict, list[Finding]]:
        """The verdict and the breaches. `others` are the agents of the other traces that are reviewed with it."""
        if self._unfit:
            return Verdict(self.name, UNKNOWN, self._unfit), []
        spoken = turns_of(held.messages, self.agents, turns)
        found = self._breaches(spoken)
        other: Turns = "replies" if turns == "messages" else "messages"
        regrouped = turns_of(held.messages, self.agents, other)
        if regrouped != spoken and bool(found) != bool(self._breaches(regrouped)):
            cause = f"{self.name} would {'hold' if found else 'be violated'} with --turns {other}"
            warn(Problem(held.file, 0, f"{cause}; use the one that matches how the team is routed"))
        if self._turns_on_the_ending(held, [turn.said for turn in spoken], bool(found)):
            if not found:
                return Verdict(self.name, UNKNOWN, f"it would be violated {_IF_ESCALATED}"), []
            warn(Problem(held.file, 0, f"{self.name} would hold {_IF_ESCALATED}"))
        if not found and (doubt := self._doubt(held, others)):
            return Verdict(self.name, UNKNOWN, doubt), []
        if held.nameless and _absent(self._named, [ASSISTANT]):
            warn(Problem(held.file, 0, held.nameless))
        return Verdict(self.name, VIOLATED if found else HELD), list(self._findings(found, spoken, held))

    def _breaches(self, spoken: list[Spoken]) -> list[Breach]:
        return breaches(self._rules, [turn.said for turn in spoken], self._policy)

    def _turns_on_the_ending(self, held: Transcript, trace: list[Said], is_violated: bool) -> bool:
        rules, policy = self._rules, self._policy
        if NEXT not in rules.reads:
            return False
        if policy and (unread_signals(policy) or (held.hidden_calls and _has_calls(policy))):
            may_escalate = True  # The trace does not show where the policy had got to.
        else:
            may_escalate = _ESCALATE in (follow(policy, trace)[-1].allowed if policy else map(str, rules.names))
        return may_escalate and bool(breaches(rules, trace, policy, _ESCALATE)) != is_violated

    def _depends_on_calls(self) -> bool:
        """Whether it reads a call, or the workings of a policy that has one as a signal."""
        return self._mentions.reads_calls or bool(self._policy and self._inner and _has_calls(self._policy))

    def _unfitness(self) -> Iterator[str]:
        """Why no trace can settle the property."""
        rules, named = self._rules, self._mentions
        if rules.derives & {POSSIBLE, STAYS_POSSIBLE}:
            yield "it asks what is possible, which no trace can refute; use moot audit"
        if rules == load_property(TERMINATES):
            yield "every trace comes to an end, even one that was cut off; use moot audit"
        if named.signals:
            signals = listed(sorted(named.signals))
            yield f'it reads the signal {signals}, and a message shows only says("WORD"), tool("name") and handoff(B)'
        if strange := rules.reads - TEAM_SITUATION - {NEXT, TEAM, SIGNAL, AMONG, REASON}:
            yield f"it reads {spell(min(strange))}, which no trace shows; use moot audit"
        if inner := self._inner:
            if not self._policy:
                yield f"it reads {listed(inner)} of a team policy; give that with --policy"
            elif unread := unread_signals(self._policy):
                yield f"it reads {listed(inner)} of the policy, whose signal {listed(unread)} no message shows"
            elif unknown := named.variables - _variables(self._policy):
                yield f"it reads the variable {min(unknown)}, which neither it nor the policy declares"
        yield from (f"in line {problem.line}, {problem.cause}" for problem in misvalued(rules, self._policy))

    def _doubt(self, held: Transcript, others: Collection[str]) -> str:
        """Why the lack of a breach says nothing. An agent of the policy's team may just not have been needed."""
        if self._depends_on_calls() and held.hidden_calls:
            return f"it depends on calls of tools, and {held.hidden_calls}"
        here, speakers = agents_in(held), {message.speaker for message in held.messages}.intersection(held.team)
        known = {*here, *others, *(() if _absent(speakers, self._team) else self._team)}
        if held.nameless and (absent := _absent(self._named, here)):
            return f"it names {listed(absent)}, and {held.nameless}"
        if absent := _absent(self._named, known):
            return f"it names {listed(absent)}, whom no trace has{did_you_mean(absent[0], known)}"
        return ""

    def _findings(self, found: list[Breach], spoken: list[Spoken], held: Transcript) -> Iterator[Finding]:
        """A breach lies between two turns. It points to the later if the property reads `next/1`, and quotes both."""
        quote = quoting(held.messages)
        for breach in found:
            before = spoken[breach.turn - 2].numbers if breach.turn > 1 else ()
            after = spoken[breach.turn - 1].numbers[:1] if breach.turn <= len(spoken) else ()
            after = after if NEXT in self._rules.reads or not before else ()
            shown = (*before, *after) or (len(held.messages),)
            evidence = tuple(quote([n]) for n in shown)
            yield Finding(
                VIOLATION, shown[-1], "blocking", breach.text, breach.atom, evidence, self.name, breach.program
            )


def agents_in(held: Transcript) -> set[str]:
    """All who speak, are listed or are handed over to."""
    return {*held.participants, *(message.to for message in held.messages if message.to)}


def _absent(agents: Iterable[str], among: Iterable[str]) -> list[str]:
    present = set(map(slug, among))
    return sorted({agent for agent in agents if slug(agent) not in present})


def _has_calls(policy: Policy) -> bool:
    return CALL in map(signature, machine_of(policy).declared.signals)


def _variables(policy: Policy) -> set[str]:
    return {str(slot.arguments[0]) for slot in machine_of(policy).declared.slots if slot.name == "state"}
