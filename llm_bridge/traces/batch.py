"""Many traces at once: which files they are, and what their reviews add up to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from moot.engine.discussion.records import Json
from moot.engine.logic.errors import BadInput, LimitExceeded, MootError, Problem
from moot.engine.policy.monitor import UNKNOWN, VIOLATED

from .findings import Review, unfolded
from .records import Transcript
from .transcripts import read_transcripts

_NO_TRACES = (".lp", ".py", ".pyc")


class Failure(NamedTuple):
    """A file that could not be read, or a trace that could not be reviewed."""

    file: str
    error: MootError


@dataclass
class Summary:
    """`findings` counts the traces that have each kind, and `properties` those with each verdict of each property."""

    traces: int = 0
    failed: int = 0
    departing: int = 0
    findings: Counter[str] = field(default_factory=Counter)
    properties: dict[str, Counter[str]] = field(default_factory=dict)
    _statuses: set[int] = field(default_factory=set)

    def add(self, review: Review | Failure) -> None:
        self.traces += 1
        if isinstance(review, Failure):
            self.failed += 1
            self._statuses.add(review.error.exit_status)
            return
        self.departing += bool(review.departures)
        self.findings.update(sorted({finding.kind for finding in unfolded(review.findings)}))
        for verdict in review.properties:
            self.properties.setdefault(verdict.name, Counter())[verdict.verdict] += 1
            if verdict.verdict in (VIOLATED, UNKNOWN):
                self._statuses.add((MootError if verdict.verdict == VIOLATED else LimitExceeded).exit_status)

    @property
    def exit_status(self) -> int:
        """Bad input outranks a breach, and a breach outranks an unknown verdict, as in `moot test`."""
        return BadInput.exit_status if BadInput.exit_status in self._statuses else min(self._statuses, default=0)

    def to_json(self) -> Json:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def traces_in(paths: Sequence[str], known: Collection[str], at: str = "") -> Iterator[Transcript | Failure]:
    """Each conversation of the files, and of all files in and below the folders."""
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        try:
            yield from read_transcripts(file, known, at)
        except BadInput as error:
            yield Failure(file, error)


def _files(path: str) -> list[str]:
    """Only hidden files, rules, scripts and a README are passed over, so that no trace can go unnoticed."""
    if not Path(path).is_dir():
        return [path]
    try:
        entries = sorted(Path(path).iterdir())
    except OSError as error:
        raise BadInput(Problem(path, 0, f"cannot be read: {error.strerror}")) from None
    wanted = (e for e in entries if not (e.name[0] == "." or e.suffix in _NO_TRACES or e.stem.upper() == "README"))
    return [file for entry in wanted if not _leads_up(entry) for file in _files(str(entry))]


def _leads_up(entry: Path) -> bool:
    """Whether it is a link to a folder on its own path."""
    return entry.is_symlink() and entry.resolve() in {parent.resolve() for parent in entry.parents}
