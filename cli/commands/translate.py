"""`moot translate`."""

from enum import StrEnum
from functools import partial
from typing import Annotated

from typer import Argument, Option

from moot.engine.answers.discussion import Discussion
from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.sources import read_text
from moot.engine.scenario.scenario import load
from moot.llm_bridge.english.draft import vetted
from moot.llm_bridge.english.story import translate_story
from moot.llm_bridge.english.text import words
from moot.llm_bridge.english.turn import draft_turn

from ..briefs import read_brief, report_untranslated
from ..model import required, using_model
from ..options import ApiBase, Json, Model, Output, Sentences
from ..output import progress, say_json, write


class Kind(StrEnum):
    story = "story"
    brief = "brief"
    turn = "turn"


def command(
    kind: Annotated[Kind, Argument(metavar="KIND", case_sensitive=False, help="story, brief or turn.")],
    file: Annotated[str, Argument(metavar="FILE", help="The English text, or - for standard input.")],
    scenario: Annotated[
        list[str] | None, Option(metavar="FILE", help="For a turn: the case, and any turns so far. Repeatable.")
    ] = None,
    speaker: Annotated[str | None, Option(metavar="NAME", help="For a turn: the expert who is speaking.")] = None,
    model: Model = None,
    api_base: ApiBase = None,
    sentences: Sentences = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Turn English into a scenario to read and mend, with each fact under its sentence.

    A story tells who saw what, a brief sets out a decision, and a turn is what one expert says in a discussion. A
    sentence that does not fit is kept as a comment and reported.

    \b
    Example:
      moot translate brief choice.txt -o choice.lp --model openai/gpt-6.1-terra
      moot run choice.lp
    """
    if (bool(scenario), bool(speaker)) != (kind is Kind.turn,) * 2:
        raise BadInput("a turn needs --scenario and --speaker, and a story or a brief takes neither")
    with using_model(model, api_base, sentences) as chosen:
        translator, text = required(chosen, "translating"), read_text(file)
        if not words(text):
            raise BadInput(Problem(file, 0, "there is no sentence to translate"))
        if scenario and speaker:
            case = load(*scenario)
            translation = vetted(draft_turn(translator, Discussion(case), speaker, text), case)
        elif kind is Kind.story:
            translation = translate_story(text, translator, partial(progress, description="Translating"))
        else:
            translation = read_brief(file, text, translator)
        if output or not as_json:
            write(output, translation.text)
        if as_json:
            say_json(translation.to_json())
        report_untranslated(file, translation)
