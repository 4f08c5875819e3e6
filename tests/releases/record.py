"""Record what a release offers, saves and stores: `python tests/releases/record.py FOLDER DOCS [COMMAND...]`.

Run it once, with that release installed and its manual in DOCS. FOLDER has the `inputs`. What it writes never changes.
Each COMMAND stores one more discussion, with options that only that release has.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

import offered

from moot.engine import Discussion, parse
from moot.kb import open_store, recording

STORING = [
    "run case.lp --id choir",
    "run case.lp --id blunt --no-tom --no-critic --policy closes_early.lp",
    "run case.lp --id again --recall choir",
    "run investment --id budget",
    "review chat.txt --id chat",
    "run helpers.lp --id helpers",
    "run retry --signal tester=says(FAILED) --id team",
    *sys.argv[3:],
]
SAVING = [
    *(f"run {name} --no-store --save-test ../saved/{name}.lp" for name in ("investment", "vendor", "expedition")),
    "run mill-bridge --no-store --save-test ../saved/mill-bridge.lp",
    "run case.lp --no-store --no-tom --max-turns 3 --save-test ../saved/cut-short.lp",
    "run case.lp --no-store --policy closes_early.lp --save-test ../saved/own-policy.lp",
    "run story.lp --save-test ../saved/story.lp",
    "run retry --signal tester=says(FAILED) --no-store --save-test ../saved/team.lp",
    "audit closes_early.lp --only everyone_heard --only no_premature_close --save ../counterexamples",
]
PRINTING = [
    "run case.lp --id new --why --answer-sets",
    "run story.lp",
    "solve story.lp",
    "beliefs story.lp --at 03:07",
    "advise story.lp --from deploy --to monitor --action close_incident --at 03:09",
    "why chosen(chapel) case.lp --verify",
    "why chosen(barn) case.lp",
    "compare case.lp",
    "test ../saved/story.lp --coverage",
    "audit closes_early.lp --only everyone_heard",
    "diff closes_early.lp round-robin",
    "rules round-robin",
    "examples",
    "review chat.txt --policy team",
    "list",
    "show new",
    "replay new --policy round-robin",
    "ask new who claimed echo",
]


def moot(line, folder):
    done = subprocess.run([sys.executable, "-m", "moot.cli", *line.split()], cwd=folder, capture_output=True, text=True)
    assert done.returncode in (0, 1), f"{line}: {done.stderr}"
    return done


def printed(line, folder):
    done = moot(f"{line} --json", folder)
    return {"status": done.returncode, "keys": sorted(offered.keys(json.loads(done.stdout)))}


def documented(docs):
    """The part of the API that the manual names, with the parameters of what it shows being called."""
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", " ".join(p.read_text("utf-8") for p in docs.glob("*.md")), re.S))
    words, called = set(re.findall(r"\w+", code)), set(re.findall(r"(\w+)\(", code))
    named = {name: last for name in offered.api() if (last := name.rpartition(".")[2]) in words}
    return {name: found if named[name] in called else None for name, found in offered.api().items() if name in named}


def record(folder, docs):
    inputs = folder / "inputs"
    (folder / "saved").mkdir()
    for line in (*STORING, *SAVING):
        moot(line, inputs)
    with open_store(inputs / ".moot") as store, recording(store) as recorder:
        Discussion(parse((inputs / "case.lp").read_text("utf-8"), "case.lp"), recorder=recorder, id="halfway").run_to(3)
    ids = [*(line.partition("--id ")[2].split()[0] for line in STORING), "halfway"]
    moot("copy .moot/ ../store.db", inputs)
    stored = {id: json.loads(moot(f"show {id} --json --answer-sets", inputs).stdout) for id in ids}
    shutil.rmtree(inputs / ".moot")
    surface = {"api": documented(docs), "options": offered.options(), "predicates": offered.predicates()}
    surface["json"] = {line: printed(line, inputs) for line in PRINTING}
    shutil.rmtree(inputs / ".moot")
    for name, document in (("offered", surface), ("stored", stored)):
        (folder / f"{name}.json").write_text(json.dumps(document) + "\n", "utf-8")


if __name__ == "__main__":
    record(*map(Path, sys.argv[1:3]))
