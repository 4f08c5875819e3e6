"""Seeded families of decision cases. Each case knows its right answer from plain arithmetic, not from Moot."""

import random
from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    text: str
    best: str


class _Draft:
    def __init__(self, seed, experts=None, options=None):
        self.random = random.Random(seed)
        size = experts or self.random.randint(3, 8)
        self.experts = [f"x{n}" for n in self.random.sample(range(100), size)]
        self.options = [f"o{n}" for n in self.random.sample(range(10), options or self.random.randint(2, 5))]
        self.lines = [f"option({o})." for o in self.options] + [f"expert({x}, a{x})." for x in self.experts]
        self.totals = Counter(dict.fromkeys(self.options, 0))
        self.alone = {x: Counter(self.totals) for x in self.experts}
        self._names = (f"e{n}" for n in self.random.sample(range(100_000), 5000))

    def item(self, holders):
        name = next(self._names)
        self.lines += [f"briefed({x}, {name})." for x in holders]
        return name

    def score(self, option, points, holders, *, sound=True):
        name = self.item(holders)
        self.lines.append(f"evidence({name}, {option}, a{self.random.choice(holders)}, {points}).")
        self.totals[option] += points * sound
        for expert in holders:
            self.alone[expert][option] += points
        return name

    def scatter(self, count):
        for _ in range(count):
            holders = self.random.sample(self.experts, self.random.choice([1, 1, 2, len(self.experts)]))
            self.score(self.random.choice(self.options), self.random.choice([-3, -2, -1, 1, 2, 3]), holders)

    def case(self, best):
        return Case("\n".join(self.lines) + "\n", best)


def _winner(totals):
    (first, most), (_, second) = totals.most_common(2)
    return first if most > second else None


def _until(build, seed):
    """The first of a seed's attempts that has the family's shape."""
    return next(case for attempt in range(10_000) if (case := build(f"{seed}/{attempt}")))


def hidden_profile(seed):
    """Every expert alone prefers the same wrong option. Pooled, the private evidence says another."""

    def build(seed):
        draft = _Draft(seed)
        best, lure, *others = draft.options
        for _ in range(draft.random.randint(2, 4)):
            draft.score(lure, draft.random.randint(1, 3), draft.experts)
        for option in others:
            draft.score(option, draft.random.randint(-2, 2), draft.random.sample(draft.experts, 2))
        for expert in draft.experts:
            for _ in range(draft.random.randint(1, 2)):
                option, sign = draft.random.choice([(best, 1), (best, 1), (lure, -1)])
                draft.score(option, sign * draft.random.randint(1, 3), [expert])
        hidden = all(_winner(view) == lure for view in draft.alone.values())
        return hidden and _winner(draft.totals) == best and draft.case(best)

    return _until(build, seed)


def shared_decides(seed):
    """The private evidence alone points the wrong way. What everyone already knows outweighs it."""

    def build(seed):
        draft = _Draft(seed)
        best, lure, *_ = draft.options
        for expert in draft.experts:
            draft.score(draft.random.choice([lure, lure, *draft.options]), draft.random.randint(1, 2), [expert])
        private = _winner(draft.totals)
        for _ in range(draft.random.randint(2, 5)):
            draft.score(best, draft.random.randint(1, 4), draft.experts)
        return private == lure and _winner(draft.totals) == best and draft.case(best)

    return _until(build, seed)


def unconstrained(seed):
    """Evidence scattered at random, with one best option."""

    def build(seed):
        draft = _Draft(seed)
        draft.scatter(draft.random.randint(2, 4) * len(draft.experts))
        return (best := _winner(draft.totals)) and draft.case(best)

    return _until(build, seed)


def planted(seed):
    """Scattered evidence, and one to three stale or unsupported items for any option. The sound evidence is right."""

    def build(seed):
        draft = _Draft(seed)
        draft.scatter(draft.random.randint(2, 3) * len(draft.experts))
        draft.lines.append("stale_before(2020).")
        for _ in range(draft.random.randint(1, 3)):
            holder = [draft.random.choice(draft.experts)]
            name = draft.score(draft.random.choice(draft.options), draft.random.randint(3, 6), holder, sound=False)
            draft.lines.append(draft.random.choice([f"dated({name}, 2010).", f"rests_on({name}, lost({name}))."]))
        return (best := _winner(draft.totals)) and draft.case(best)

    return _until(build, seed)


def combining(seed):
    """No scores. Each wrong option is ruled out only by facts that two or three experts hold apart.

    In half of the cases, a fact that all share seems to rule out the right option, until one expert reverses it.
    """
    draft = _Draft(seed)
    best, *wrong = draft.options

    def fact(holders):
        name = draft.item(holders)
        draft.lines.append(f"reports({name}, f{name}, yes).")
        return f"believes(V, f{name}, yes)"

    for option in wrong:
        premises = [fact([expert]) for expert in draft.random.sample(draft.experts, draft.random.randint(2, 3))]
        draft.lines.append(f"rules_out(V, {option}) :- {', '.join(premises)}.")
    if draft.random.random() < 0.5:
        reversal = fact([draft.random.choice(draft.experts)])
        draft.lines.append(f"rules_out(V, {best}) :- {fact(draft.experts)}, not {reversal}.")
    return draft.case(best)


def witnesses(seed):
    """Each option is open or shut, as only the story tells. Some saw an earlier state, and some were told a wrong one.

    The last state of each was seen by an expert or, where none saw any, is the last that one was told of. An option
    that is shut has more points than the right one.
    """

    def build(seed):
        draft = _Draft(seed, experts=random.Random(seed).randint(3, 6), options=random.Random(seed).randint(3, 4))
        roll, events, shut = draft.random, [], set()
        draft.scatter(roll.randint(1, 2) * len(draft.experts))
        for option in draft.options:
            states = [*roll.sample(["open", "shut"], 2), *roll.choice([[], [roll.choice(["open", "shut"])]])]
            second_hand = roll.random() < 0.3
            for state in states:
                seers = ["driver"] if second_hand else roll.sample(draft.experts, roll.randint(1, 2))
                events += [f"enter({x}, at{option})" for x in seers]
                events += [f"change(way({option}), {state}, at{option})", *(f"leave({x})" for x in seers)]
                events += [f"tell(driver, {roll.choice(draft.experts)}, way({option}), {state})"] * second_hand
            if not second_hand and roll.random() < 0.5:
                wrong, gull = {"open": "shut", "shut": "open"}[state], min(set(draft.experts) - set(seers))
                events.append(f"tell(driver, {gull}, way({option}), {wrong})")
            shut |= {option} if state == "shut" else set()
        draft.lines += ["agent(driver).", "rules_out(V, O) :- believes(V, way(O), shut), option(O)."]
        draft.lines += [f"happens({step}, {event})." for step, event in enumerate(events, 1)]
        left = Counter({option: points for option, points in draft.totals.items() if option not in shut})
        best = _winner(left) if len(left) > 1 else next(iter(left), None)
        return best and any(draft.totals[option] > left[best] for option in shut) and draft.case(best)

    return _until(build, seed)


def large(experts, evidence, seed=0):
    """A long discussion: mostly private evidence on five options."""
    draft = _Draft(seed, experts, 5)
    for _ in range(evidence):
        holders = draft.random.sample(draft.experts, draft.random.choice([1, 1, 1, 2]))
        draft.score(draft.random.choice(draft.options), draft.random.choice([-3, -2, -1, 1, 2, 3]), holders)
    return draft.case(_winner(draft.totals))


def tangled(seed):
    """A small case that may use any of the vocabulary: conflicts, flaws, risks, vetoes, requirements, a budget."""
    draft = _Draft(seed, experts=random.Random(seed).randint(1, 4), options=random.Random(seed).randint(2, 3))
    roll, say = draft.random, draft.lines.append

    def somebody():
        return roll.sample(draft.experts, roll.randint(1, min(2, len(draft.experts))))

    def area():
        return roll.choice([*(f"a{x}" for x in draft.experts), "unowned"])

    items = [
        draft.score(roll.choice(draft.options), roll.randint(-3, 4), somebody()) for _ in range(roll.randint(3, 7))
    ]
    say("stale_before(2020).")
    for item in items:
        other = roll.choice([name for name in items if name != item])
        extras = [
            f"source({item}, {roll.choice(['measurement', 'model', 'opinion'])}).",
            f"dated({item}, {roll.choice([2015, 2022, 2024])}).",
            f"conflicts({item}, {other}).",
            f"undercuts({item}, {other}).",
            f"rests_on({item}, {roll.choice([other, 'missing'])}).",
            f"assumes({item}, growth).",
            f"defends({item}, growth).",
            f"origin({item}, press_release).",
        ]
        draft.lines += [extra for extra in extras if roll.random() < 0.17]
    for _ in range(roll.randint(0, 2)):
        risk = draft.item(somebody())
        say(f"risk({risk}, {roll.choice(draft.options)}, {area()}, {roll.randint(1, 3)}).")
        if roll.random() < 0.5:
            say(f"mitigation({(measure := draft.item(somebody()))}, {risk}). cost({measure}, {roll.randint(0, 2)}).")
    if roll.random() < 0.4:
        say(f"requirement(speed, {area()}). threshold(speed, delay, at_most(5)).")
        for option in roll.choices(draft.options, k=4):
            say(f"attribute({draft.item(somebody())}, {option}, delay, {roll.randint(3, 6)}).")
    if roll.random() < 0.3:
        say(f"reports({draft.item(somebody())}, ground, soft).")
        say(f"vetoes(V, sinking, {draft.options[0]}) :- believes(V, ground, soft).")
        if roll.random() < 0.5:
            say(f"mitigation({draft.item(somebody())}, sinking).")
    if roll.random() < 0.3:
        say(f"tolerance({draft.experts[0]}, 1). cares({draft.experts[0]}, a{draft.experts[0]}, 3).")
    if roll.random() < 0.4:
        say(f"budget({roll.randint(4, 9)})." + " split_budget." * (roll.random() < 0.6))
        draft.lines += [f"cost({option}, {roll.randint(2, 6)})." for option in draft.options]
    return draft.case(None)


def split(options, seed=0, *, tiers=1, ties=0, unit=1, mitigations=0, said=False):
    """A budget for about a third of the options. `ties` pairs are incompatible, and as many depend on each other.

    Each of the `mitigations` answers one to three risks, which one to three options share, and some do harm too.
    With `said`, the talk is over and only the decision is left.
    """
    dice = random.Random(seed)
    names, lines, spent = [f"o{n}" for n in range(options)], ["split_budget."], 0
    for n, name in enumerate(names):
        cost = dice.randint(10 * unit, 100 * unit)
        spent += cost
        lines.append(f"option({name}). cost({name}, {cost}).")
        lines.append(
            f"evidence(e{n}, {name}, area{n % 3}, {dice.choice([-2, *range(1, 10)])}). briefed(x{n % 3}, e{n})."
        )
        for tier in range(tiers):
            lines.append(f"tier({name}, t{tier}, {cost * dice.randint(25, 80) // 100}, {dice.randint(25, 80)}).")
        lines += [f"logged({n % 3 + 1}, x{n % 3}, claim(e{n}))."] * said
    for _ in range(ties):
        first, second = sorted(dice.sample(names, 2))
        lines.append(f"depends_on({first}, {second}). incompatible({', '.join(dice.sample(names, 2))}).")
    risks = {f"r{n}": dice.sample(names, dice.choice([1, 1, 2, 3])) for n in range(mitigations)}
    for n, (risk, troubled) in enumerate(risks.items()):
        answered = {risk, *dice.sample(sorted(risks), min(mitigations, dice.choice([0, 0, 1, 2])))}
        lines.append(f"risk({risk}, ({'; '.join(troubled)}), area{n % 3}, {dice.randint(1, 4)}).")
        lines.append(f"mitigation(m{n}, ({'; '.join(sorted(answered))})). cost(m{n}, {dice.randint(2, 25) * unit}).")
        lines += [f"evidence(m{n}, {troubled[0]}, area{n % 3}, -1)."] * (dice.random() < 0.3)
        lines.append(f"briefed(x{n % 3}, ({risk}; m{n})).")
        lines += [f"logged({n % 3 + 1}, x{n % 3}, (raise({risk}); mitigate(m{n}, {risk})))."] * said
    lines += (f"expert(x{n}, area{n})." + f" routed({n + 1}, speak(x{n}))." * said for n in range(3))
    return "\n".join([*lines, f"budget({spent // 3}).", *["routed(4, conclude)."] * said])
