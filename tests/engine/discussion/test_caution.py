"""An option is chosen only if it wins however the open doubts would turn out, by a plain listing of those ways."""

import random
from collections import Counter
from itertools import count, islice, product

import pytest

from moot.engine import Discussion, parse

pytestmark = pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")

OPTIONS = ("van", "truck")


def uncertain_case(seed):
    """A case, and the values that each of its unknowns may have. None stands for a fact that nobody can give."""
    dice, lines, unknowns = random.Random(seed), ["option(van; truck). expert(ann, ops). expert(bob, ops)."], {}

    def brief(item, fact):
        lines.append(f"{fact}. briefed({dice.choice(['ann', 'bob'])}, {item}).")

    def figure(name, values):
        kind = dice.choice(["sound", "disputed", "stale"])
        said = dice.sample(values, 2 if kind == "disputed" else 1)
        for value in said:
            brief(f"{name}_{value}", f"reports({name}_{value}, {name}, {value})")
        lines.extend([f"dated({name}_{said[0]}, 1). stale_before(2)."] * (kind == "stale"))
        unknowns[name] = [*said, *[None] * (kind == "stale")]

    for option, points in zip(OPTIONS, dice.sample(range(1, 6), 2), strict=True):
        brief(f"{option}_base", f"evidence({option}_base, {option}, ops, {points})")
        unknowns[option] = [points]
        if dice.random() < 0.4:
            brief(f"{option}_more", f"evidence({option}_more, {option}, ops, {(more := dice.choice([-4, 4]))})")
            brief(f"{option}_same", f"evidence({option}_same, {option}, ops, 0)")
            lines.append(f"conflicts({option}_more, {option}_same).")
            unknowns[option].append(points + more)
    unknowns["weak"], unknowns["load"], unknowns["limit"] = [dice.choice(OPTIONS)], [None], [None]
    if dice.random() < 0.7:
        figure("load", [8, 12, 14])
        figure("limit", [10, 15])
        lines.append(f"rules_out(V, {unknowns['weak'][0]}) :- believes(V, load, L), believes(V, limit, M), L > M.")
    required = dice.random() < 0.6
    lines.extend(["requirement(insured, ops). threshold(insured, cover, equals(yes))."] * required)
    for option in OPTIONS:
        said = dice.choice([["yes"], ["yes"], [], ["yes", "no"]]) if required else ["yes"]
        for value in said * required:
            brief(f"{option}_{value}", f"attribute({option}_{value}, {option}, cover, {value})")
        unknowns[f"{option} cover"] = said or ["yes", "no"]
    return "\n".join(lines), unknowns


def winners(unknowns):
    """The best options in each way that the unknowns can turn out."""
    for values in product(*unknowns.values()):
        world = dict(zip(unknowns, values, strict=True))
        overloaded = world["load"] and world["limit"] and world["load"] > world["limit"]
        allowed = [o for o in OPTIONS if world[f"{o} cover"] == "yes" and not (overloaded and o == world["weak"])]
        yield tuple(o for o in allowed if world[o] == max(map(world.get, allowed)))


def treacherous_cases():
    """Those in which most ways have one winner, but not all, so that it takes several doubts to unseat it."""
    for text, unknowns in map(uncertain_case, count()):
        (best, ways), *others = Counter(winners(unknowns)).most_common()
        if best and others and ways >= 3 * sum(n for _, n in others):
            yield text


@pytest.mark.slow
def test_nothing_is_chosen_that_open_doubts_could_unseat_together():
    for text in islice(treacherous_cases(), 30):
        assert Discussion(parse(text), tom=False, queries=()).run().outcome == "escalated", text
