"""What a command line names: a scenario, a team policy with its script, or a stored discussion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from moot.engine.discussion.run import Run
from moot.engine.discussion.settings import Settings, stated
from moot.engine.logic.errors import BadInput, did_you_mean
from moot.engine.logic.library import locate, names_in
from moot.engine.logic.outline import defines
from moot.engine.logic.sources import STDIN, Source
from moot.engine.logic.terms import atom, string, term
from moot.engine.policy.language import AMONG, EXPERT, NEXT, TEAM
from moot.engine.policy.policy import Policy, checked_policy
from moot.engine.scenario.scenario import Scenario, loaded, read_bundled_or_own


def subject(
    files: Sequence[str], settings: Settings, signals: Sequence[str] = (), picks: Sequence[str] = ()
) -> tuple[Scenario, Settings]:
    """The scenario, and the settings with any policy loaded. The first file may be a team policy.

    Under a team policy the scenario is a script, of which `signals` and `picks` are a part.
    """
    is_policy = files[0].lower() in names_in("policies") and not Path(files[0]).is_file()
    sources = read_bundled_or_own(files[:1], "policies" if is_policy else "examples")
    rest = tuple(source for source in read_bundled_or_own(files[1:], "examples") if source not in sources)
    policy: Policy | None
    if not settings.policy and _routes_a_team(sources):
        policy = checked_policy(tuple(replace(source, kind="policy") for source in sources))
        sources = ()
    elif is_policy:
        raise BadInput(f"{files[0]} is a policy; name a scenario, and add --policy {files[0]}")
    else:
        scenario = loaded((*sources, *rest))
        policy = settings.policy_for(scenario) if settings.policy or stated(scenario, "policy") else None
    settings = replace(settings, policy=policy)
    if policy and policy.is_team:
        return _script(policy, (*sources, *rest), signals, picks), settings
    if signals or picks:
        raise BadInput("--signal and --pick script the run of a team policy, and this is a scenario")
    return scenario, settings


def _routes_a_team(sources: tuple[Source, ...]) -> bool:
    """In a scenario, which routes nothing, the names of the team language are helpers."""
    return (
        defines(sources, TEAM) and (defines(sources, NEXT) or defines(sources, AMONG)) and not defines(sources, EXPERT)
    )


def _script(policy: Policy, sources: tuple[Source, ...], signals: Sequence[str], picks: Sequence[str]) -> Scenario:
    from moot.engine.discussion.team import script_for
    from moot.engine.policy.router import Router

    members = Router(policy).team

    def given(flag: str, text: str) -> Source:
        when, equals, what = (part.strip() for part in text.partition("="))
        if not equals or not (when.isdecimal() or when in members):
            cause = "start with a turn's number or a member's name, and ="
            raise BadInput(f"--{flag} {text}: {cause}{did_you_mean(when, members)}")
        meant = members.get(what, what) if flag == "pick" else _signal(what)
        return Source(f"--{flag} {text}", f"{atom('given', term(members.get(when, when)), atom(flag, term(meant)))}.")

    flags = [*(given("signal", text) for text in signals), *(given("pick", text) for text in picks)]
    return script_for(policy, (*sources, *flags))


def _signal(text: str) -> str:
    """A shell takes the quotes off `says("DONE")`, so they are put back."""
    name, _, inner = text.partition("(")
    is_bare = name in ("says", "tool") and inner.endswith(")") and not inner.startswith('"')
    return str(atom(name, string(inner[:-1]))) if is_bare else text


def stored_run(files: Sequence[str], store: str | None, settings: Settings) -> Run | None:
    """The stored discussion that is meant, if the one name given is not a scenario."""
    name = files[0]
    is_file = locate(name, "examples").exists()
    if len(files) > 1 or name == STDIN or (is_file and not store):
        return None
    from moot.kb import open_store

    with open_store(store) as opened:
        if not any(summary.id == name for summary in opened.discussions(name)) and (is_file or not store):
            return None
        if settings != Settings():
            raise BadInput("a stored run is taken as it ran, under its own settings; to change them, name its scenario")
        return opened.read(name).discussion()
