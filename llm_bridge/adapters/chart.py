"""The routes that another framework's team declares, and the team policy that allows the same ones."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from moot.engine.logic.terms import atom, name_of

_WIDTH = 120


@dataclass(frozen=True)
class Fork:
    """Who may follow the agent `after`, which is None at the start. `source` is English for what declares it."""

    after: str | None
    targets: Sequence[str]
    may_end: bool
    source: str


@dataclass(frozen=True)
class Chart:
    """`trusted` is English for what was taken on trust in reading the team."""

    team: Sequence[str]
    forks: Sequence[Fork]
    trusted: str

    def policy(self, origin: str) -> str:
        header = _comment(
            "%",
            f"A team policy, ported from {origin}. Each next_among is a pick that the policy leaves free: to narrow"
            " one, declare the signals and state that it turns on.",
        )
        team = f"policy_team({_pool(str(name_of(name)) for name in self.team)})."
        return "\n\n".join([f"{header}\n{_comment('%', self.trusted)}", team, *map(_rule, self.forks)]) + "\n"


def _rule(fork: Fork) -> str:
    actions = [str(atom("speak", name_of(name))) for name in dict.fromkeys(fork.targets)]
    actions += ["conclude"] if fork.may_end else []
    head = f"{'next' if len(actions) == 1 else 'next_among'}({_pool(actions)})"
    body = "not last_speaker(_)" if fork.after is None else atom("last_speaker", name_of(fork.after))
    return f"{_comment('%!', fork.source)}\n{head} :- {body}."


def _pool(terms: Iterable[str]) -> str:
    lines = [""]
    for term in terms:
        if len(lines[-1]) + len(term) > _WIDTH * 2 // 3:
            lines.append("")
        lines[-1] += f"{term}; "
    return "\n    ".join(map(str.rstrip, lines)).removesuffix(";")


def _comment(mark: str, text: str) -> str:
    """Names in the text come from the user's code, so nothing in it may end the comment."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    return textwrap.fill(printable, _WIDTH, initial_indent=f"{mark} ", subsequent_indent=f"{mark} ")
