"""Finding the bundled rule files."""

from __future__ import annotations

from functools import cache
from glob import glob
from pathlib import Path

import moot.asp

from .sources import Source, included_by

ROOT = Path(moot.asp.__file__).parent

_GROUPS = ("library", "routing")


@cache
def placed(name: str) -> str:
    """A path under `asp/` in full. A folder of a group is found by its own name too: `critic` is `library/critic`."""
    folder = name.partition("/")[0]
    return next((f"{group}/{name}" for group in _GROUPS if folder and (ROOT / group / folder).is_dir()), name)


@cache
def bundled(pattern: str) -> tuple[Source, ...]:
    """The files under `asp/` that match, such as `queries/firmness.lp` or `checks/*.lp`, as library sources."""
    paths = sorted(map(Path, glob(placed(pattern), root_dir=ROOT, recursive=True)))
    return tuple(Source(f"asp/{path.as_posix()}", (ROOT / path).read_text("utf-8"), "library") for path in paths)


@cache
def standard_library() -> tuple[Source, ...]:
    """The rules that every scenario is solved with, as `asp/library.lp` lists them."""
    (entry,) = bundled("library.lp")
    return tuple(source for name in included_by(entry) for source in bundled(name))


def names_in(folder: str) -> list[str]:
    """The names of the bundled `examples` or `policies`."""
    return sorted(path.stem for path in (ROOT / placed(folder)).glob("*.lp"))


def locate(name: str | Path, folder: str) -> Path:
    """The file that the user means: their own if it exists, else the bundled one of that name."""
    if not Path(name).is_file() and str(name).lower() in names_in(folder):
        return ROOT / placed(folder) / f"{str(name).lower()}.lp"
    return Path(name)


def display_name(name: str) -> str:
    """A bundled file goes by its place in the library, so that output is the same wherever Moot is installed."""
    path = Path(name)
    return f"asp/{path.relative_to(ROOT).as_posix()}" if path.is_relative_to(ROOT) else name
