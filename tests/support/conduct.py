"""How a discussion was conducted, judged from its moves and the scenario's facts, and not by Moot's rules."""

from clingo import SymbolType, parse_term

from moot.cli.render.transcript import abridged

_EMPTY = ("pass", "defer", "flag(missed_prediction", "cannot_answer", "remind")


def _parts(term):
    inner = term.arguments if term.type is SymbolType.Function else []
    return {term}.union(*map(_parts, inner))


def called(result):
    """The turns that an expert was given for an issue, each with that issue."""
    reasons = ((turn, parse_term(turn.reason or "none")) for turn in result.turns)
    return [(turn, reason.arguments[1]) for turn, reason in reasons if reason.name == "issue"]


def answers_first(turn, issue, scenario):
    """The opening move names what the issue names, or is evidence on the option at issue, or a fact towards its bar."""
    first, experts = parse_term(turn.moves[0]), {row[0] for row in scenario.inputs.rows("expert", 2)}
    at_issue = _parts(issue) - experts
    if first.name in ("prefer", "reconsider", "abstain"):
        return issue.name == "overlooked_constraint"
    if _parts(first) & at_issue:
        return True
    scored = [row for row in scenario.inputs.rows("evidence", 4) if row[0] in first.arguments]
    if scored:
        return any(o in at_issue and (issue.name != "one_sided" or score.number < 0) for _, o, _, score in scored)
    fluents = [str(row[1]) for row in scenario.inputs.rows("reports", 3) if row[0] in first.arguments]
    rules = [line for line in scenario.sources[0].text.splitlines() if line.startswith("rules_out")]
    return any(f"{fluent}," in rule and f", {x})" in rule for fluent in fluents for rule in rules for x in at_issue)


def barred(result):
    """For each option that is barred at the end, whether somebody said so."""
    said = [move for turn in result.turns for move in turn.moves]
    out = [option["option"] for option in result.decision.options if option["barred"]]
    return [any(move.startswith((f"out({o},", f"infer(rules_out({o}))")) for move in said) for o in out]


def printed(result):
    """For each turn that is printed in full, but for the last, whether it carries something."""
    turns = [part for part in abridged(result.turns[:-1]) if not isinstance(part, list)]
    return [not all(move.startswith(_EMPTY) for move in turn.moves) for turn in turns]
