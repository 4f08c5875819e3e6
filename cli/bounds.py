"""The options that say which situations `moot audit` and `moot diff` range over."""

from typing import Annotated

from typer import Option

Experts = Annotated[int, Option(metavar="N", help="At most N experts, besides those that the rules name.")]
Areas = Annotated[int, Option(metavar="N", help="At most N areas, besides those that the rules name.")]
Issues = Annotated[int, Option(metavar="N", help="At most N open issues, besides those that the rules name.")]
Panel = Annotated[list[str] | None, Option("--scenario", metavar="FILE", help="Only this scenario's panel.")]
Assumptions = Annotated[
    list[str] | None, Option("--assume", metavar="FILE", help="Constraints that rule situations out. Repeatable.")
]
