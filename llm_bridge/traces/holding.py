"""Holding traces to the properties that the audit proves. A property that could not have failed has not held."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from moot.engine.logic.errors import LimitExceeded, Problem, did_you_mean
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import spell
from moot.engine.logic.warn import warn
from moot.engine.policy.language import AMONG, CALLS, NEXT, REASON, SIGNAL, TEAM, TEAM_SITUATION
from moot.engine.policy.machine import machine_of
from moot.engine.policy.mentions import mentions, misspelt_key, misspelt_tool
from moot.engine.policy.monitor import HELD, UNKNOWN, VIOLATED, Breach, Judgement, judge, may_fire
from moot.engine.policy.policy import Policy
from moot.engine.policy.properties import POSSIBLE, STAYS_POSSIBLE, TERMINATES, load_property
from moot.engine.policy.watcher import misvalued

from .findings import VIOLATION, Finding, Verdict, quoted
from .records import ASSISTANT, Transcript, is_user, slug
from .signals import Spoken, Turns, turns_of


class Check:
    """A property, with the team policy whose variables it may read."""

    def __init__(self, file: str | Path, policy: Policy | None = None) -> None:
        self._rules, self._policy = load_property(file), policy if policy and policy.is_team else None
        self._mentions = mentions(self._rules.sources)
        self._team = frozenset(machine_of(self._policy).members) if self._policy else frozenset()
        self.name, self.agents = self._rules.name, self._mentions.agents | self._team
        self._named = {agent for agent in self._mentions.agents if not is_user(agent)}
        self._unfit = next(self._unfitness(), "")

    def hold(self, held: Transcript, turns: Turns, others: Collection[str] = ()) -> tuple[Verdict, list[Finding]]:
        """The verdict and the breaches. `others` are the agents of the other traces that are reviewed with it."""
        if self._unfit:
            return Verdict(self.name, UNKNOWN, self._unfit), []
        spoken = turns_of(held.messages, self.agents, turns)
        verdict, breaches, because, is_excused = self._judge(spoken)
        other: Turns = "replies" if turns == "messages" else "messages"
        if verdict != UNKNOWN and self._rules.reads - CALLS:
            regrouped = turns_of(held.messages, self.agents, other)
            if regrouped != spoken and self._judge(regrouped).verdict not in (verdict, UNKNOWN):
                cause = f"{self.name} would {'hold' if breaches else 'be violated'} with --turns {other}"
                warn(Problem(held.file, 0, f"{cause}; use the one that matches how the team is routed"))
        if is_excused:
            warn(Problem(held.file, 0, f"{self.name} would hold if the run ended by escalating, which no trace shows"))
        if verdict == HELD and (because := self._strangers(held, others) or self._misspelt(spoken)):
            verdict = UNKNOWN
        if verdict == VIOLATED and held.nameless and self._suspects:
            warn(Problem(held.file, 0, held.nameless))
        return Verdict(self.name, verdict, because), [self._finding(breach, spoken, held) for breach in breaches]

    @property
    def _suspects(self) -> Collection[str]:
        """Whom a message that names nobody may be by. Rules that name the assistant mean just such messages."""
        return self._named if ASSISTANT not in self.agents else ()

    def _judge(self, spoken: list[Spoken]) -> Judgement:
        try:
            return judge(self._rules, [turn.said for turn in spoken], self._policy, self._suspects)
        except LimitExceeded as error:
            return Judgement(UNKNOWN, because=str(error))

    def _unfitness(self) -> Iterator[str]:
        """Why no trace can settle the property."""
        rules, named = self._rules, self._mentions
        if rules.derives & {POSSIBLE, STAYS_POSSIBLE}:
            yield "it asks what is possible, which no trace can refute; use moot audit"
        if rules == load_property(TERMINATES):
            yield "every trace comes to an end, even one that was cut off; use moot audit"
        if named.signals:
            signals = listed(sorted(named.signals))
            yield f"it reads the signal {signals}, and a message shows only says, tool, tool_failed and handoff"
        if named.hides_signals:
            yield "it defines signalled/1, and so cannot read the signals of a trace; give its helper another name"
        if strange := rules.reads - TEAM_SITUATION - CALLS - {NEXT, TEAM, SIGNAL, AMONG, REASON}:
            yield f"it reads {spell(min(strange))}, which no trace shows; use moot audit"
        if inner := [*sorted(named.variables), *map(spell, sorted(rules.reads & {AMONG, REASON}))]:
            if not self._policy:
                yield f"it reads {listed(inner)} of a team policy; give that with --policy"
            elif unknown := named.variables - _variables(self._policy):
                yield f"it reads the variable {min(unknown)}, which neither it nor the policy declares"
        yield from (f"in line {problem.line}, {problem.cause}" for problem in misvalued(rules, self._policy))

    def _strangers(self, held: Transcript, others: Collection[str]) -> str:
        """Whom it names that no trace has, which may be a slip. One of the policy's team may not have been needed."""
        speakers = {message.speaker for message in held.messages}.intersection(held.team)
        known = {*agents_in(held), *others, *(() if _absent(speakers, self._team) else self._team)}
        absent = _absent(self._named, known)
        return f"it names {listed(absent)}, whom no trace has{did_you_mean(absent[0], known)}" if absent else ""

    def _misspelt(self, spoken: list[Spoken]) -> str:
        trace = [turn.said for turn in spoken]
        calls = [call for said in trace for call in said.calls]
        key = misspelt_key(self._mentions, calls) if may_fire(self._rules, trace) else ""
        return misspelt_tool(self._mentions, calls) or key

    def _finding(self, breach: Breach, spoken: list[Spoken], held: Transcript) -> Finding:
        """A breach lies at a call, or between two turns. It then points to the later if the property reads `next/1`."""
        before = spoken[breach.turn - 2].numbers if breach.turn > 1 else ()
        after = spoken[breach.turn - 1].numbers[:1] if breach.turn <= len(spoken) else ()
        shown = (*before, *(after if NEXT in self._rules.reads or not before else ())) or (len(held.messages),)
        if breach.call:
            shown = ([n for n, message in enumerate(held.messages, 1) for _ in message.calls][breach.call - 1],)
        evidence = tuple(quoted(held.messages, [n]) for n in shown)
        return Finding(VIOLATION, shown[-1], "blocking", breach.text, breach.atom, evidence, self.name, breach.program)


def agents_in(held: Transcript) -> set[str]:
    """All who speak, are listed or are handed over to."""
    return {*held.participants, *(message.to for message in held.messages if message.to)}


def _absent(agents: Iterable[str], among: Iterable[str]) -> list[str]:
    present = set(map(slug, among))
    return sorted({agent for agent in agents if slug(agent) not in present})


def _variables(policy: Policy) -> set[str]:
    return {str(slot.arguments[0]) for slot in machine_of(policy).declared.slots if slot.name == "state"}
