"""`moot run`."""

from moot.engine.core.scenario import load
from moot.engine.panel.discussion import Discussion

from ..options import AnswerSets, Files, Json, MaxTurns, NewId, NoCritic, NoTom, PolicyName, StoreName, Why
from ..play import play


def command(
    files: Files,
    no_tom: NoTom = False,
    no_critic: NoCritic = False,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
    why: Why = False,
    answer_sets: AnswerSets = False,
    as_json: Json = False,
    store: StoreName = None,
    name: NewId = None,
) -> None:
    """Play a discussion to its decision. A scenario with no panel is narrated as a story.

    \b
    Example:
      moot run investment --why
    """
    discussion = Discussion(
        load(*files),
        policy=policy,
        tom=False if no_tom else None,
        critic=False if no_critic else None,
        max_turns=max_turns,
        id=name,
    )
    play(discussion, as_json=as_json, why=why, answer_sets=answer_sets)
