"""Seeded cases that mix budgets, splits, mitigations and doubts, each with its answer by brute force.

The brute force lists every way in which the doubts can turn out and every plan, and knows nothing of the rules.
"""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain, combinations, product

AREAS = ("safety", "money", "looks")
FATES = ("sound",) * 4 + ("stale", "gossip", "old_advert", "disputed", "disputed", "refuted", "discredited")


@dataclass
class DoubtfulCase:
    """`unknowns` has the values that each named unknown may take; a warning is one, with True for standing."""

    lines: list = field(default_factory=list)
    options: list = field(default_factory=list)
    budget: int | None = None
    split: bool = False
    weights: dict = field(default_factory=dict)
    tiers: dict = field(default_factory=dict)
    points: list = field(default_factory=list)  # name, option, area, score, the unknown that it needs and its value
    origins: dict = field(default_factory=dict)
    troubles: list = field(default_factory=list)  # name, options, area, and severity or None for a veto
    mitigations: dict = field(default_factory=dict)  # name: troubles, cost, side effects
    unknowns: dict = field(default_factory=dict)
    warnings: set = field(default_factory=set)
    forced: list = field(default_factory=list)
    incompatible: list = field(default_factory=list)

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"

    def worlds(self):
        return (dict(zip(self.unknowns, values, strict=True)) for values in product(*self.unknowns.values()))

    def best_plans(self, world):
        """Each best set of offers, with its best sets of mitigations."""
        offers = [[(o, "full"), *[(o, "half")] * (o in self.tiers)] for o in self.options]
        sets = product(*([None, *some] for some in offers)) if self.split else ([some[0]] for some in offers)
        merits = defaultdict(dict)
        for picks in (frozenset(filter(None, picks)) for picks in sets):
            for bought in chain.from_iterable(combinations(self.mitigations, n) for n in range(5)):
                if merit := self.merit(world, picks, bought):
                    merits[picks][frozenset(bought)] = merit
        rank = {picks: max(kits.values())[: 3 if self.split else 1] for picks, kits in merits.items()}
        return {
            picks: {kit for kit, merit in kits.items() if merit == max(kits.values())}
            for picks, kits in merits.items()
            if rank[picks] == max(rank.values())
        }

    def merit(self, world, picks, bought):
        """Points in hundredths, money saved and whether all that is funded earns it; or None if it is not allowed."""
        taken = {option for option, _ in picks}
        live = [trouble for trouble in self.troubles if world[trouble[0]] and taken & set(trouble[1])]
        if any(world.get(f"bar_{o}") or not world.get(f"fit_{o}", True) for o in taken):
            return None
        if not taken >= set(self.forced) or any(taken >= set(pair) for pair in self.incompatible):
            return None
        if any(not {trouble[0] for trouble in live} & set(self.mitigations[m][0]) for m in bought):
            return None
        left = [trouble for trouble in live if not any(trouble[0] in self.mitigations[m][0] for m in bought)]
        cost = sum(self.mitigations[m][1] for m in bought)
        cost += sum(world[f"cost_{o}"] if tier == "full" else self.tiers[o] for o, tier in picks)
        if any(severity is None for *_, severity in left) or (self.budget is not None and cost > self.budget):
            return None
        total, lean = 0, True
        for option, tier in picks:
            items = [(e, a, s) for e, o, a, s, need in self.points if o == option and need in (None, *world.items())]
            items += [(risk, area, -severity) for risk, options, area, severity in left if option in options]
            items += [(m, area, s) for m in bought for o, area, s in self.mitigations[m][2] if o == option]
            groups = defaultdict(list)
            for item, area, score in items:
                groups[self.origins.get(item, item), score > 0].append(score * self.weights[area])
            worth = sum(max(scores, key=abs) for scores in groups.values())
            lean &= not self.split or worth > 0 or option in self.forced
            total += worth * (100 if tier == "full" else 50)
        return total, -cost, lean

    def verdict_on(self, result):
        """`right`, `wrong choice`, `wrong mitigations` or `needless escalation`, for a result of Moot's."""
        return self.verdict(result.outcome == "escalated", result.decision.funded, result.decision.mitigations)

    def verdict(self, escalated, funded, bought):
        choices = [(world, self.best_plans(world)) for world in self.worlds()]
        best = set(choices[0][1])
        if any(set(plans) != best for _, plans in choices):
            return "right" if escalated else "wrong choice"
        if escalated:
            return "needless escalation"
        picks = frozenset((share["option"], share["tier"]) for share in funded)
        if not picks:
            return "right" if not best or picks in best or (len(best) > 1 and not self.split) else "wrong choice"
        if picks not in best or (len(best) > 1 and not self.split):
            return "wrong choice"
        spent = sum(share["amount"] for share in funded)
        for world, plans in choices:
            worst = all(world[name] == max(self.unknowns[name]) for name in self.warnings)
            if worst and frozenset(bought) in plans[picks] and self.merit(world, picks, bought)[1] == -spent:
                return "right"
        return "wrong mitigations"


def doubtful_case(seed):
    """The first of a seed's attempts with few enough outcomes to list."""
    attempts = (_draft(random.Random(f"{seed}/{n}")) for n in range(1000))
    return next(case for case in attempts if sum(1 for _ in case.worlds()) <= 200)


def _draft(dice):
    case, names = DoubtfulCase(), (f"e{n}" for n in dice.sample(range(1000), 200))
    experts = dice.sample(["ann", "bob", "cat"], dice.randint(1, 3))
    case.options = dice.sample(["van", "cart", "punt", "raft"], dice.choice([2, 3, 3, 4]))
    case.weights = {area: dice.choice([1, 1, 2, 3]) for area in AREAS}
    say = case.lines.append
    say(f"option({'; '.join(case.options)}). stale_before(2020).")
    for n, area in enumerate(AREAS):
        say(f"expert({experts[n % len(experts)]}, {area}). area({area}). weight({area}, {case.weights[area]}).")

    def item(fact, *, name=None):
        name = name or next(names)
        say(f"{fact.format(name)} briefed({dice.choice(experts)}, {name}).")
        return name

    def befall(unknown, warning, opposite):
        """Leave a warning sound, put it in doubt, or overturn it."""
        fate = dice.choice(FATES)
        say(f"source({warning}, model). dated({warning}, {2010 if fate == 'stale' else 2024}).")
        against = {
            "gossip": f"undercuts({{0}}, {warning}). source({{0}}, opinion).",
            "old_advert": f"{opposite} source({{0}}, measurement). dated({{0}}, 2021).",
            "disputed": f"{opposite} source({{0}}, model). dated({{0}}, 2024).",
            "refuted": f"{opposite} source({{0}}, measurement).",
            "discredited": f"undercuts({{0}}, {warning}). source({{0}}, model). dated({{0}}, 2025).",
        }
        if fate in against:
            item(against[fate])
        case.unknowns[unknown] = {"sound": [True], "refuted": [False], "discredited": [False]}.get(fate, [True, False])
        case.warnings.add(unknown)

    for option in case.options:
        for _ in range(dice.randint(1, 2)):
            area, score = dice.choice(AREAS), dice.choice([-2, 1, 2, 3, 4, 5, 6, 7])
            name = item(f"evidence({{0}}, {option}, {area}, {score}).")
            case.points.append((name, option, area, score, None))
            if dice.random() < 0.3:
                case.origins[name] = dice.choice(["trial", "paper"])
                say(f"origin({name}, {case.origins[name]}).")
        if dice.random() < 0.15:
            sides = [(dice.choice(AREAS), score) for score in dice.sample(range(-2, 4), 2)]
            rivals = [item(f"evidence({{0}}, {option}, {area}, {score}).") for area, score in sides]
            say(f"conflicts({rivals[0]}, {rivals[1]}).")
            case.unknowns[f"side_{option}"] = rivals
            case.points += [(e, option, *side, (f"side_{option}", e)) for e, side in zip(rivals, sides, strict=True)]
        if dice.random() < 0.25:
            say(f"rules_out(V, {option}) :- believes(V, ({option}, hull), rotten).")
            report = item(f"attribute({{0}}, {option}, hull, rotten).")
            befall(f"bar_{option}", report, f"attribute({{0}}, {option}, hull, firm).")
    for _ in range(dice.randint(0, 3)):
        options, area = dice.sample(case.options, dice.choice([1, 1, 2])), dice.choice(AREAS)
        if dice.random() < 0.25:
            veto = next(names)
            say(f"vetoes(V, {veto}, ({'; '.join(options)})) :- believes(V, state({veto}), bad).")
            befall(veto, item(f"reports({{0}}, state({veto}), bad)."), f"reports({{0}}, state({veto}), good).")
            case.troubles.append((veto, options, area, None))
        else:
            severity = dice.randint(1, 4)
            risk = item(f"risk({{0}}, ({'; '.join(options)}), {area}, {severity}).")
            befall(risk, risk, f"evidence({{0}}, {options[0]}, {area}, 0). conflicts({{0}}, {risk}).")
            case.troubles.append((risk, options, area, severity))
    for _ in range(dice.randint(1, 4) if case.troubles else 0):
        answers = [trouble[0] for trouble in dice.sample(case.troubles, dice.randint(1, min(2, len(case.troubles))))]
        name, cost = item(f"mitigation({{0}}, ({'; '.join(answers)}))."), dice.choice([0, 1, 2, 3])
        harms = [(dice.choice(case.options), dice.choice(AREAS), dice.choice([-4, -2, -1, 1]))] * (dice.random() < 0.5)
        case.lines += [f"evidence({name}, {option}, {area}, {score})." for option, area, score in harms]
        case.lines += [f"cost({name}, {cost})."] * bool(cost)
        case.mitigations[name] = (answers, cost, harms)
    if dice.random() < 0.3:
        say("requirement(quick, money). threshold(quick, delay, at_most(5)).")
        for n, option in enumerate(case.options):
            delays = dice.choice([[3], [3], [3], [8], [], [3, 4], [3, 8]][: 7 if n else 4])
            for delay in delays:
                item(f"attribute({{0}}, {option}, delay, {delay}).")
            case.unknowns[f"fit_{option}"] = sorted({delay <= 5 for delay in delays}) or [True, False]
    _price(case, dice)
    return case


def _price(case, dice):
    case.unknowns |= {f"cost_{option}": [0] for option in case.options}
    if dice.random() < 0.3:
        return
    case.split = dice.random() < 0.5
    case.budget = dice.randint(6, 13) if case.split else dice.randint(5, 8)
    case.lines.append(f"budget({case.budget})." + " split_budget." * case.split)
    for n, option in enumerate(case.options):
        if n and dice.random() < 0.12:
            case.unknowns[f"cost_{option}"] = range(case.budget + 2)
            continue
        case.unknowns[f"cost_{option}"] = [cost := dice.randint(2, 7)]
        case.lines.append(f"cost({option}, {cost}).")
        if case.split and dice.random() < 0.3:
            case.tiers[option] = cost // 2
            case.lines.append(f"tier({option}, half, {cost // 2}, 50).")
    if case.split and dice.random() < 0.2:
        case.forced = [dice.choice(case.options)]
        case.lines.append(f"must_fund({case.forced[0]}).")
    if case.split and dice.random() < 0.2:
        case.incompatible = [dice.sample(case.options, 2)]
        case.lines.append(f"incompatible({', '.join(case.incompatible[0])}).")


def renamed(case, seed):
    """The case with other names for its options, evidence and experts, and its lines shuffled; and those names."""
    dice = random.Random(seed)
    old = sorted({*re.findall(r"\b(?:e\d+|ann|bob|cat)\b", case.text), *case.options})
    names = {name: f"n{number}" for name, number in zip(old, dice.sample(range(1000), len(old)), strict=True)}
    lines = (re.sub(r"\w+", lambda word: names.get(word[0], word[0]), line) for line in case.lines)
    return "\n".join(dice.sample(list(lines), len(case.lines))), names


def is_true_tie(case):
    return len(case.best_plans(next(case.worlds()))) > 1


def misspelt(text, dice, start=0):
    """The text with one name changed in one place, by a slip of the keys or wholly, to one that it does not have."""
    words = [word for word in re.finditer(r'"[^"]*"|\w+', text) if word[0][0].islower() and word[0] != "not"]
    while True:
        word = dice.choice([word for word in words if word.start() >= start])
        old, at = word[0], dice.randrange(len(word[0]))
        new = dice.choice([old[:at] + old[at + 1 :], old[:at] + dice.choice("aeost") + old[at:], f"{old}s", "zebra"])
        if new[:1].islower() and all(other[0] != new for other in words):
            return text[: word.start()] + new + text[word.end() :], old, new
