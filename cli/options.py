"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from moot.engine.discussion.settings import Settings

from .shell import Group

Files = Annotated[
    list[str],
    Argument(metavar="SCENARIO...", help="Scenario files, a bundled example's name, or - for standard input."),
]
DiscussionId = Annotated[str, Argument(metavar="ID", help="A stored discussion, as `moot list` names it.")]

Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write here, not to standard output.")]

NoLibrary = Annotated[
    bool, Option("--no-library", help="Take the files as stock clingo does: no rule library, no reserved names.")
]

NoTom = Annotated[bool, Option("--no-tom", help="Experts do not predict each other.")]
TomDepth = Annotated[
    int | None,
    Option("--tom-depth", metavar="N", min=0, help="How deep predictions nest. 0 is --no-tom; the default is 2."),
]
OwnRules = Annotated[
    list[Path] | None, Option("--rules", metavar="FILE", help="Add critique rules and moves of your own. Repeatable.")
]
Everything = Annotated[bool, Option("--all", help="Print every turn and prediction, with nothing folded.")]
NoCritic = Annotated[bool, Option("--no-critic", help="There is no Critic.")]
PolicyName = Annotated[
    str | None, Option("--policy", metavar="FILE", help="A routing policy: a file, or a bundled policy's name.")
]
MaxTurns = Annotated[
    int | None, Option("--max-turns", metavar="N", min=0, help="Stop after N turns. The default grows with the case.")
]
TurnNumber = Annotated[int | None, Option("--turn", metavar="N", min=1, help="Turn N, not the end of the discussion.")]
Why = Annotated[bool, Option("--why", help="Print the short proof of each route.")]
AnswerSets = Annotated[bool, Option("--answer-sets", help="Print the atoms that justify each turn and the decision.")]

StoreName = Annotated[
    str | None,
    Option("--store", metavar="PATH_OR_URI", help="An SQLite file or a neo4j:// URI. Default: NEO4J_URI, else .moot/."),
]
NewId = Annotated[str | None, Option("--id", metavar="NAME", help="The name to store the discussion under.")]

Seats = Annotated[
    list[str] | None, Option("--seat", metavar="NAME", help="Speak for this expert yourself. Repeatable.")
]
Model = Annotated[str | None, Option("--model", envvar="MOOT_MODEL", metavar="NAME", help="A litellm model name.")]
ApiBase = Annotated[str | None, Option("--api-base", envvar="MOOT_API_BASE", metavar="URL", help="The model's server.")]
Sentences = Annotated[
    int | None,
    Option(
        min=1, envvar="MOOT_SENTENCES", metavar="N", help="Ask about N sentences at a time. Try 1 for a small model."
    ),
]


Signals = Annotated[
    list[str] | None,
    Option(
        "--signal", metavar="WHEN=SIGNAL", help="For a team: turn N, or each turn of a member, carries it. Repeatable."
    ),
]
Picks = Annotated[
    list[str] | None,
    Option("--pick", metavar="WHEN=NEXT", help="For a team: the pick in turn N, or after a member. Repeatable."),
]


def _settings(
    no_tom: NoTom = False,
    tom_depth: TomDepth = None,
    no_critic: NoCritic = False,
    rules: OwnRules = None,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
) -> Settings:
    """A flag that is not given leaves the matter to the scenario."""
    tom, critic = (False if turned_off else None for turned_off in (no_tom, no_critic))
    return Settings(policy, tom, tom_depth, critic, max_turns, rules or None)


SettingsFlags = Annotated[Settings, Group(_settings)]
