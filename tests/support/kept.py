"""Discussions for the tests of the store, played once, and ways to write them with no more solving."""

import json
from functools import cache

from moot.engine import parse
from moot.engine.answers.discussion import Discussion
from moot.kb import recording

FARM = """\
topic("Which field should we plant?").
option(north; south).
expert(ann, soil).  expert(bob, market).
stale_before(2020).  weight(climate, 1).

evidence(forecast, south, market, 6).  source(forecast, model).  dated(forecast, 2015).
evidence(orders, south, market, 1).    source(orders, opinion).  dated(orders, 2025).
conflicts(forecast, orders).
evidence(loam, north, soil, 5).        label(loam, "the loam sample").
evidence(brochure, south, soil, 2).    undercuts(audit, brochure).
risk(flood, north, soil, 3).           mitigation(levee, flood).
risk(frost, south, climate, 1).        tolerance((ann; bob), 0).
evidence(diary, north, soil, 1).  % intended

briefed(ann, (loam; audit; flood; levee)).
briefed(bob, (forecast; orders; brochure; frost)).
"""

AWKWARD = [
    'it\'s "quoted" \\ and `ticked`',
    "two\nlines",
    "Zoë's café 🌾 مرحبا",
    "'}) DETACH DELETE n // $discussion",
    "'); DROP TABLE nodes; --",
    '"). chosen(evil). #include "x". % {X}',
    "</title></pre></svg><script>document.title='run'</script><img src=x onerror=alert(1)> &amp;",
    "[bold red]loud[/] \x1b[2J :smile:",
]


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def awkward_case():
    """A scenario in which the topic, the options, an expert and the evidence are named by awkward text."""
    expert = quoted(AWKWARD[0])
    lines = [f"topic({quoted(' '.join(AWKWARD))}).", f"expert({expert}, {quoted(AWKWARD[6])})."]
    for score, text in enumerate(map(quoted, AWKWARD)):
        lines.append(f"option({text}). evidence(e({text}), {text}, a, {score}). briefed({expert}, e({text})).")
    return "\n".join(lines)


@cache
def played(text=FARM, **settings):
    """A discussion that has been run to its end."""
    discussion = Discussion(parse(text, "farm.lp"), **settings)
    discussion.run()
    return discussion


def before(discussion, turns, id="farm"):
    """The same discussion after that many turns."""
    settings = {name: getattr(discussion, name) for name in ("policy", "max_turns", "library", "queries")}
    settings |= discussion.arguments()
    return Discussion(discussion.scenario, turns=discussion.turns[:turns], id=id, **settings)


def keep(store, id="farm", discussion=None, turns=None):
    """Write a played discussion a turn at a time, all of it or only its first turns, and give the recorder."""
    discussion = discussion or played()
    with recording(store) as recorder:
        recorder.begin(before(discussion, 0, id))
        for turn in discussion.turns[:turns]:
            recorder.append(discussion, turn)
        if turns is None:
            recorder.finish(discussion, discussion.result())
    return recorder


def as_json(discussion, id="farm"):
    """What `--json` prints for it."""
    return json.loads(json.dumps(discussion.result().to_json() | {"id": id}))
