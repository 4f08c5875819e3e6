"""A discussion as text: its turns, then the decision."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from moot.engine.discussion.records import Decision, Json, Result, Turn
from moot.engine.logic.sentences import capitalised, listed

from ..output import say, table

_MARGIN = 5
_FEW_SHARES = 3
_WIDEST_HEADER = 120
_FEW_OUTCOMES = 8
_UNSETTLED = {
    "escalated": "the panel would escalate",
    "turn_limit": "the turn limit would be reached",
    None: "the discussion would have to be reopened",
}
_COLOURS = {"speak": "bold cyan", "review": "bold magenta", "integrate": "bold green"}


def abridged(turns: Iterable[Turn]) -> Iterator[Turn | list[Turn]]:
    """Each turn cut down to what carries something, and each stretch of turns that carry nothing as one list."""
    idle: list[Turn] = []
    for turn in turns:
        if turn.gist == "":
            idle.append(turn)
            continue
        if idle:
            yield idle
        idle = []
        yield replace(turn, text=turn.gist or turn.text, expects="")
    if idle:
        yield idle


def folded(turns: list[Turn]) -> str:
    """What stands for turns that carry nothing."""
    span = f" in turns {turns[0].n} to {turns[-1].n}" if turns[1:] else ""
    return f"Nothing new from {listed(dict.fromkeys(turn.speaker_name for turn in turns))}{span}."


def show_turns(turns: Iterable[Turn]) -> None:
    for part in abridged(turns):
        if isinstance(part, Turn):
            show_turn(part)
        else:
            say((f"{part[0].n:>3}  {folded(part)}", "dim"))


def show_turn(turn: Turn) -> None:
    title = capitalised(turn.speaker_name or turn.speaker or turn.action)
    say(f"{turn.n:>3}  ", (title, _COLOURS.get(turn.action, "bold")), (f"  ({turn.because})", "dim"))
    if thoughts := f"{turn.expects} {turn.aside}".strip():
        say((f"[Unspoken: {thoughts}]", "dim italic"), indent=_MARGIN)
    say(turn.text, indent=_MARGIN)


def show_decision(result: Result) -> None:
    say()
    say((result.decision.summary, "bold"))
    header, rows = options_table(result.decision)
    if rows:
        say()
        if len("  ".join(header)) > _WIDEST_HEADER:  # A brief's demands go by their own words.
            header, *rows = map(list, zip(header, *rows, strict=True))
        table(header, rows)
    grounds = sections(result.decision)
    if result.outcome == "escalated":
        unsettled = grounds.pop("Still open", None) or [turn.because for turn in result.turns[-1:]]
        grounds = {"Still open, for a person to settle": unsettled} | grounds
    for title, lines in grounds.items():
        say()
        say((title, "bold"))
        say("\n".join(lines), indent=2)


def sections(decision: Decision) -> dict[str, list[str]]:
    """The grounds of a decision, as lines under titles. Those with nothing to say are left out."""
    name = decision.names.__getitem__
    trivial = decision.roadmap == [decision.chosen]
    found = {
        "Still open": list(_unsettled(decision)),
        "What each answer would choose": _outcomes(decision),
        "Deciding factors": [
            *_bars(decision),
            *(
                f"{f['points']:+} {name(f['option'])}: {name(f['claim'])}{share_of(f['option'], decision)}"
                for f in decision.factors
            ),
        ],
        "Risks": [_risk(risk, decision) for risk in decision.risks],
        "Notes": decision.notes,
        "Dissent" if decision.chosen else "Who favours another option": [
            f"{name(d['expert'])} favours {name(d['option'])}" for d in decision.dissent
        ],
        "Roadmap": [
            f"{n}. {'; '.join(map(name, steps))}" for n, steps in enumerate(decision.roadmap, 1) if not trivial
        ],
        "What happens now": [f"{name(a['agent'])} will {name(a['action'])}." for a in decision.actions],
        "How firm": [_firmness(decision.firmness, decision)] if decision.firmness else [],
    }
    return {title: list(map(capitalised, lines)) for title, lines in found.items() if lines}


def share_of(option: str, decision: Decision) -> str:
    """What to add to an option's points, if it is funded in part."""
    tiers = [share["tier"] for share in decision.funded if share["option"] == option and share["tier"] != "full"]
    return "".join(f"; funded as {tier}, it gains only a share of that" for tier in tiers)


def _unsettled(decision: Decision) -> Iterator[str]:
    """Each open issue, and under it what has not been said under an earlier one."""
    said: set[str] = set()
    for issue in decision.open_issues:
        yield issue["text"]
        yield from (f"  {line}" for line in issue.get("settle", ()) if line not in said)
        said.update(issue.get("settle", ()))


def _outcomes(decision: Decision) -> list[str]:
    more = len(decision.outcomes) - _FEW_OUTCOMES
    return [outcome["text"] for outcome in decision.outcomes[:_FEW_OUTCOMES]] + [f"And {more} more."] * (more > 0)


def options_table(decision: Decision) -> tuple[list[str], list[list[str]]]:
    """The options side by side: a header, and a row for each."""
    if not decision.options:
        return [], []
    name, first = decision.names.__getitem__, decision.options[0]
    costed = any(option["cost"] is not None for option in decision.options)
    cost = f"cost ({decision.cost_unit})" if decision.cost_unit else "cost"
    header = ["Option", *map(name, first["areas"]), "total", *[cost][:costed], *map(name, first["requirements"]), ""]
    rows = [
        [
            name(option["option"]),
            *map(str, (*option["areas"].values(), option["total"])),
            *["" if option["cost"] is None else f"{option['cost']:,}"][:costed],
            *option["requirements"].values(),
            _verdict(option, decision),
        ]
        for option in decision.options
    ]
    return header, rows


def _verdict(option: Json, decision: Decision) -> str:
    """What became of an option. Where its row's cost is not what is spent, this says what is."""
    for share in decision.funded:
        if share["option"] == option["option"]:
            tier = "" if share["tier"] == "full" else f" as {decision.names[share['tier']]}"
            why = "" if tier else " with mitigations"
            spent = f", for {share['amount']:,}{why}" if share["amount"] != (option["cost"] or 0) else ""
            return f"chosen{tier}{spent}"
    return listed(bar["text"] for bar in option["barred"] if bar["reason"] in ("ruled_out", "over_budget"))


def _bars(decision: Decision) -> list[str]:
    return [
        capitalised(f"{decision.names[option['option']]} {listed(bar['text'] for bar in option['barred'])}")
        for option in decision.options
        if option["barred"]
    ]


def _risk(risk: Json, decision: Decision) -> str:
    name = decision.names.__getitem__
    by = f" by {name(risk['mitigation'])}" if risk["mitigation"] else ""
    return f"{name(risk['risk'])} ({name(risk['option'])}): {risk_status(risk)}{by}"


def risk_status(risk: Json) -> str:
    """An open risk is no open issue, so it goes by another word."""
    return "not mitigated" if risk["status"] == "open" else str(risk["status"])


def _firmness(firmness: Json, decision: Decision) -> str:
    name = decision.names.__getitem__
    if not firmness["claims"]:
        return "No loss of claims would change it."
    now, plan = (
        [name(f["option"]) + ("" if f["tier"] == "full" else f" as {name(f['tier'])}") for f in shares]
        for shares in (decision.funded, firmness["then_funded"])
    )
    then = f"the choice would be {listed(plan)}" if plan else "nothing would be chosen"
    if len(plan) > _FEW_SHARES:
        changes = {"drop": [s for s in now if s not in plan], "add": [s for s in plan if s not in now]}
        then = "the panel would " + ", and ".join(f"{verb} {listed(some)}" for verb, some in changes.items() if some)
    if firmness["then_tied"]:
        then = f"{listed(map(name, firmness['then_tied']))} would tie"
    then = _UNSETTLED.get(firmness.get("then_outcome", "concluded"), then)
    fewer = "" if firmness.get("fewest", True) else " Fewer claims might do: not every plan was searched."
    return f"Without {listed(map(name, firmness['claims']))}, {then}.{fewer}"
