"""`moot what-if`."""

from typing import Annotated

from typer import Argument, Option

from moot.engine.answers.discussion import Discussion, start
from moot.engine.answers.rivals import rivals
from moot.engine.answers.what_if import WhatIf, finished, what_if
from moot.engine.discussion.records import Json as Document
from moot.engine.logic.errors import BadInput
from moot.engine.logic.sentences import capitalised, listed

from ..options import Json, SettingsFlags, StoreName
from ..output import say, say_json, table
from ..render.transcript import sections
from ..subject import stored_run, subject

_Subject = Annotated[
    list[str], Argument(metavar="SCENARIO...", help="Scenario files, a bundled example, or a stored discussion's id.")
]
_Without = Annotated[
    list[str] | None, Option(metavar="CLAIM", help="Leave out this evidence, or a fact of the scenario. Repeatable.")
]
_With = Annotated[
    list[str] | None, Option("--with", metavar="FACT", help="Add a fact, in the place of any that it contradicts.")
]
_Weight = Annotated[list[str] | None, Option(metavar="AREA=N", help="Give an area another weight. Repeatable.")]

_STANDING = {"accepted": "stands", "defeated": "is defeated", "contested": "is contested", None: "is not said"}


def command(
    files: _Subject,
    settings: SettingsFlags,
    without: _Without = None,
    adding: _With = None,
    weight: _Weight = None,
    as_json: Json = False,
    store: StoreName = None,
) -> None:
    """Play a discussion again with a change, and show what changes. Nothing is stored.

    With no change named, say how firm the decision is, and find for each option that lost the smallest changes that
    make it win.

    \b
    Examples:
      moot what-if vendor --without runbook
      moot what-if investment --with 'budget(15)' --weight market=2
      moot what-if expedition
    """
    discussion = stored_run(files, store, settings) or start(*subject(files, settings))
    if not isinstance(discussion, Discussion):
        raise BadInput("a team's run has no options, so there is no decision that could change")
    if without or adding or weight:
        found = what_if(
            discussion, without=without or (), adding=adding or (), weights=dict(map(_weight, weight or ()))
        )
        say_json(found.to_json()) if as_json else _show(found)
    else:
        _show_rivals(finished(discussion), as_json=as_json)


def _weight(text: str) -> tuple[str, int]:
    area, _, number = (part.strip() for part in text.rpartition("="))
    if not area or not number.isdecimal():
        raise BadInput(f"--weight {text}: write an area, = and a whole number from 0 up, as in --weight price=3")
    return area, int(number)


def _show(found: WhatIf) -> None:
    before, after = found.before, found.after
    say(("The decision changes." if found.changes_decision else "The decision stands.", "bold"))
    say(("Before: ", "dim"), before.decision.summary)
    say(("After:  ", "dim"), after.decision.summary)
    for issue in after.decision.open_issues:
        say(f"Still open: {issue['text']}", indent=8)
    if found.options:
        say()
        table(
            ["Option", "before", "after"], [[o["name"], *map(_state, (o["before"], o["after"]))] for o in found.options]
        )
    if found.claims:
        say()
    for claim in found.claims:
        earlier = _STANDING[claim["before"]].replace("is ", "was ").replace("stands", "stood")
        say(capitalised(f"{claim['name']} {earlier}, and now {_STANDING[claim['after']]}."))
    say()
    count = len(after.turns)
    length = f"takes {count} turns, not {len(before.turns)}, and " if count != len(before.turns) else ""
    parting = f"The discussion {length}first differs in turn {found.parts_at}."
    say((parting if found.parts_at else "The same things are said.", "dim"))


def _state(option: Document | None) -> str:
    if option is None:
        return "no option"
    return f"{option['total']}, and {listed(option['barred'])}" if option["barred"] else str(option["total"])


def _show_rivals(discussion: Discussion, *, as_json: bool) -> None:
    result = discussion.result()
    decision = result.decision
    if as_json:
        found = [rival.to_json() for rival in rivals(discussion)]
        say_json({"outcome": result.outcome, "chosen": decision.chosen, "firmness": decision.firmness, "rivals": found})
        return
    say((decision.summary, "bold"))
    for line in sections(decision).get("How firm", ()):
        say(line)
    for rival in rivals(discussion):
        say()
        bars = f", and {listed(rival.barred)}" if rival.barred else ""
        then = (
            "It would be chosen:"
            if rival.ways
            else "No loss of claims, other weight or gain in points was found to help."
        )
        say((capitalised(rival.name), "bold"), f" has a total of {rival.total}{bars}. {then}")
        for way in rival.ways:
            say(f"{way['text']}.", indent=2)
