"""Telling a team policy from a scenario on the command line, and scripting its run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from moot.engine.logic.errors import BadInput, did_you_mean
from moot.engine.logic.library import locate
from moot.engine.logic.sources import Source, read_sources, read_text
from moot.engine.logic.terms import atom, string, term
from moot.engine.policy.language import looks_like_a_team
from moot.engine.policy.policy import Policy, load_policy, policy_sources
from moot.engine.scenario.scenario import checked, read_bundled_or_own
from moot.engine.scenario.settings import Settings

from .output import tell

if TYPE_CHECKING:
    from moot.engine.discussion.team import TeamDiscussion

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

Team = tuple[Policy, tuple[Source, ...]]


def team_in(files: Sequence[str], policy: str | None) -> Team | None:
    """The team policy and the files of its script, if the first file, `--policy` or a script's setting names one."""
    if policy:
        loaded = load_policy(policy)
        return (loaded, read_bundled_or_own(files, "examples")) if loaded.is_team else None
    first = locate(files[0], "policies")
    if not first.is_file():  # a pipe can be read only once
        return None
    text = read_text(first)
    if ("policy_team" in text or "#include" in text) and looks_like_a_team(policy_sources(files[0])):
        return load_policy(files[0]), read_sources(files[1:])
    if "setting" in text and "expert" not in text and Path(files[0]).is_file():
        with suppress(BadInput):
            script = read_sources(files)
            if (loaded := load_policy(Settings(checked(script)).policy)).is_team:
                return loaded, script
    return None


def scripted(team: Team, signals: Sequence[str] | None, picks: Sequence[str] | None, **more: object) -> TeamDiscussion:
    """The run, not yet played. `more` are arguments of `TeamDiscussion`."""
    from moot.engine.discussion.team import TeamDiscussion, script_for
    from moot.engine.policy.router import Router

    policy, sources = team
    members = Router(policy).team

    def given(flag: str, text: str) -> Source:
        when, equals, what = (part.strip() for part in text.partition("="))
        if not equals or not (when.isdecimal() or when in members):
            cause = "start with a turn's number or a member's name, and ="
            raise BadInput(f"--{flag} {text}: {cause}{did_you_mean(when, members)}")
        meant = members.get(what, what) if flag == "pick" else _signal(what)
        return Source(f"--{flag} {text}", f"{atom('given', term(members.get(when, when)), atom(flag, term(meant)))}.")

    flags = [*(given("signal", text) for text in signals or ()), *(given("pick", text) for text in picks or ())]
    scenario = script_for(policy, (*sources, *flags))
    stated = (row[0].arguments[0].number for row in scenario.inputs.rows("setting", 1) if row[0].name == "max_turns")
    more["max_turns"] = next(stated, None) if more.get("max_turns") is None else more["max_turns"]
    return TeamDiscussion(scenario, policy=policy, **more)  # type: ignore[arg-type]


def _signal(text: str) -> str:
    """A shell takes the quotes off `says("DONE")`, so they are put back."""
    name, _, inner = text.partition("(")
    is_bare = name in ("says", "tool") and inner.endswith(")") and not inner.startswith('"')
    return str(atom(name, string(inner[:-1]))) if is_bare else text


def play_team(
    team: Team,
    signals: Sequence[str] | None,
    picks: Sequence[str] | None,
    *,
    max_turns: int | None,
    store: str | None,
    no_store: bool,
    id: str | None,
    save: Path | None = None,
    ignored: Mapping[str, object],
    as_json: bool,
    why: bool,
    answer_sets: bool,
) -> None:
    """`moot run` for a team. `ignored` has the flags that only a panel takes, with their values."""
    from moot.kb import open_store, recording

    from .play import play

    if unused := [flag for flag, value in ignored.items() if value not in (None, False, [])]:
        tell(f"a team policy has no panel; ignoring {', '.join(unused)}")
    with ExitStack() as stack:
        recorder = None if no_store else stack.enter_context(recording(stack.enter_context(open_store(store))))
        run = scripted(team, signals, picks, max_turns=max_turns, recorder=recorder, id=id)
        play(run, as_json=as_json, why=why, answer_sets=answer_sets)
    if recorder and not as_json:
        tell(f"\nStored as {run.id}.", label="")
    if save:
        from .saving import save_test

        save_test(run, save)


def played(team: Team, max_turns: int | None) -> TeamDiscussion:
    """The run for `moot why`, as far as it can be routed."""
    run = scripted(team, None, None, max_turns=max_turns)
    try:
        run.run_to(None)
    except BadInput as error:
        tell(f"the run stops short: {error}", label="note")
    return run
