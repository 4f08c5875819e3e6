"""Run benchmarks, and print the tables that docs/figures.md holds."""

import argparse
import importlib
from pathlib import Path

names = sorted(p.stem for p in Path(__file__).parent.glob("[!_]*.py") if "\ndef measure(" in p.read_text("utf-8"))
parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(names)} (default: all)")
parser.add_argument("--data", type=Path, help="the folder of public data sets; rows that need it are left out without")

if __name__ == "__main__":
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    for name in arguments.names or names:
        print(f"\n## {name}\n\n| Work | Target | Measured |\n|---|---|---|", flush=True)
        for row in importlib.import_module(f"benchmarks.{name}").measure(arguments.data):
            print(f"| {' | '.join(row)} |", flush=True)
