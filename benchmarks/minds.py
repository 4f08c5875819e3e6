"""Deeds against a plain simulation, and first moves against facts that their speakers cannot know."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import deed_model
import meetings

from moot.engine import MootWarning


def measure(data: Path | None) -> Iterator[tuple[str, str, str]]:
    warnings.simplefilter("ignore", MootWarning)
    dramas = [deed_model.random_drama(seed) for seed in range(500)]
    agreeing = sum(not deed_model.disagreements(drama) for drama in dramas)
    deeds = sum(len(drama.deeds) for drama in dramas)
    yield f"Stories, with {deeds} deeds, whose beliefs and deeds agree with a simulation", "500", str(agreeing)
    unchanged = sum(before == after for before, after in map(meetings.first_moves, range(200)))
    yield "First moves that an unknowable fact leaves unchanged", "200", str(unchanged)
