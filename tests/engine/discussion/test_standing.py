import random

import pytest

from moot.engine import parse, solve_scenario


def grounded(arguments, attacks):
    accepted, defeated = set(), set()
    while more := {x for x in arguments - accepted if all(y in defeated for y, z in attacks if z == x)}:
        accepted |= more
        defeated = {z for y, z in attacks if y in accepted}
    return {"accepted": accepted, "defeated": defeated, "contested": arguments - accepted - defeated}


@pytest.mark.parametrize("seed", range(40))
def test_standing_is_the_least_fixpoint(seed):
    roll = random.Random(seed)
    size = roll.randint(1, 25)
    attacks = {(roll.randrange(size), roll.randrange(size)) for _ in range(roll.randint(0, 2 * size))}
    text = f"argument(0..{size - 1})." + "".join(f"attacks({x}, {y})." for x, y in attacks)
    (answer,) = solve_scenario(parse(text)).answer_sets
    for standing, expected in grounded(set(range(size)), attacks).items():
        assert {x.number for (x,) in answer.rows(standing, 1)} == expected
