"""Seeded families of short meetings in which the decider alone would be wrong. Plain arithmetic gives the answers."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from moot.engine import Discussion, parse


@dataclass(frozen=True)
class Item:
    """A piece of evidence, or a fact of the story, and those who really have it."""

    name: str
    option: str
    score: int
    holders: frozenset


class Meeting:
    """Three options, and experts whose names, and so the order in which they speak, are drawn at random."""

    def __init__(self, seed, advisers, points):
        self.random = random.Random(seed)
        self.decider, *self.advisers = (f"x{n}" for n in self.random.sample(range(10, 100), advisers + 1))
        self.everyone = [self.decider, *self.advisers]
        self.options, self.points = self.random.sample("abc", 3), points
        self.items, self.events, self.lines = [], [], []
        self._numbers = iter(self.random.sample(range(100, 1000), 200))

    @property
    def text(self):
        head = [f"option(a; b; c).  decider({self.decider}).  points_each({self.points})."]
        head += [f"expert({expert}, plans)." for expert in sorted(self.everyone)]
        story = [f"happens({step}, {event})." for step, event in enumerate(self.events, 1)]
        return "\n".join([*head, *self.lines, *story]) + "\n"

    @property
    def best(self):
        return self.winner(self.items)

    def winner(self, items):
        """The one option with the most points, if there is one."""
        totals = Counter(dict.fromkeys(self.options, 0))
        for item in items:
            totals[item.option] += item.score
        (first, most), (_, second) = totals.most_common(2)
        return first if most > second else None

    def held_by(self, expert):
        return frozenset(item for item in self.items if expert in item.holders)

    def within_reach(self):
        """Whether any choice of points would have the decider choose the best option."""
        hers = self.held_by(self.decider)
        outcomes = {hers}
        for adviser in self.advisers:
            helpful = [item for item in self.held_by(adviser) - hers if (item.score > 0) == (item.option == self.best)]
            outcomes = {
                known.union(said)
                for known in outcomes
                for said in combinations(helpful, min(self.points, len(helpful)))
            }
        return any(self.winner(known) == self.best for known in outcomes)

    def evidence(self, option, score, holders):
        item = Item(f"e{next(self._numbers)}", option, score, frozenset(holders))
        self.items.append(item)
        self.lines.append(
            f"evidence({item.name}, {option}, plans, {score}).  briefed(({'; '.join(holders)}), {item.name})."
        )

    def deal(self, count, chance):
        for _ in range(count):
            holders = [x for x in self.everyone if self.random.random() < chance] or [self.random.choice(self.advisers)]
            self.evidence(
                self.random.choice(self.options), self.random.choice([-1, 1]) * self.random.randint(1, 4), holders
            )

    def fact(self, option, score, seers, holders):
        """A fluent becomes `yes` before those seers, and scores for whoever believes that."""
        name = f"f{next(self._numbers)}"
        self.items.append(Item(name, option, score, frozenset(holders)))
        self.lines.append(f"scores(V, {name}, {option}, plans, {score}) :- believes(V, {name}, yes).")
        self.events += [*(f"enter({x}, {name})" for x in seers), f"change({name}, yes, {name})"]
        return name


def _first(build, seed):
    """The first of a seed's attempts that has one best option, which the decider alone would not choose."""
    drafts = (build(f"{seed}/{attempt}") for attempt in range(100_000))
    return next(m for m in drafts if m and m.best and m.winner(m.held_by(m.decider)) not in (m.best, None))


def dealt_at_random(seed):
    """Two to four advisers with one or two points. Each person has each item with a chance of 2 in 5."""

    def build(attempt):
        size = random.Random(seed)
        meeting = Meeting(attempt, size.randint(2, 4), size.randint(1, 2))
        meeting.deal(4 * len(meeting.advisers), 0.4)
        return meeting

    return _first(build, seed)


def hidden_profile(seed):
    """What all know favours a lure, which each alone would choose. One or two advisers have each other item."""

    def build(attempt):
        size = random.Random(seed)
        meeting = Meeting(attempt, size.randint(2, 4), size.randint(1, 2))
        roll, (best, lure, other) = meeting.random, meeting.options
        for option in (lure, lure, roll.choice([lure, best, other])):
            meeting.evidence(option, roll.randint(1, 4), meeting.everyone)
        for _ in range(2 * len(meeting.advisers)):
            option, sign = roll.choice([(best, 1), (best, 1), (lure, -1), (other, 1), (other, -1)])
            meeting.evidence(option, sign * roll.randint(1, 3), roll.sample(meeting.advisers, roll.choice([1, 1, 2])))
        return all(meeting.winner(meeting.held_by(x)) == lure for x in meeting.everyone) and meeting

    return _first(build, seed)


def false_beliefs(seed):
    """Two or three advisers with one point each, of whom two, in either order of speaking, share a history.

    Both were at a briefing that the decider missed. The second fact was shown to all three, but a rumour has since
    misled the decider, which only one of the two overheard. In half of the cases the other has also sent her a
    correction, and does not know that it was delivered. What they hold is worth 1 to 4 for the best option or against
    her favourite. A little more evidence is dealt at random.
    """

    def build(attempt):
        shape = random.Random(seed)
        meeting = Meeting(attempt, shape.randint(2, 3), 1)
        roll, (best, lure, _), (zoe, ann, bob, *_) = meeting.random, meeting.options, meeting.everyone

        def fact(seers, holders):
            option, sign = roll.choice([(best, 1), (lure, -1)])
            return meeting.fact(option, sign * roll.randint(1, 4), seers, holders)

        meeting.lines.append("agent(gossip).")
        meeting.evidence(lure, roll.randint(2, 7), meeting.everyone)
        fact([ann, bob], [ann, bob])
        denied = fact([ann, bob, zoe], [ann, bob])
        meeting.events += [f"tell(gossip, {zoe}, {denied}, no)", f"observe({ann}, {denied})"]
        meeting.lines.append(f"spies({ann}, {len(meeting.events) - 1}).")
        if shape.random() < 0.5:
            sent = fact([ann, bob], [ann, bob, zoe])
            meeting.events += [f"send(m, {bob}, {zoe}, {sent}, yes)", "deliver(m)"]
            meeting.lines.append(f"spies({ann}, {len(meeting.events)}).")
        meeting.deal(2, 0.4)
        return meeting.best == best and meeting

    return _first(build, seed)


FAMILIES = {"dealt at random": dealt_at_random, "hidden profiles": hidden_profile, "false beliefs": false_beliefs}


def first_moves(seed):
    """An adviser's first turn in a case, and in that case with one fact changed that the adviser cannot know."""
    meeting = list(FAMILIES.values())[seed % 3](seed)
    roll, zoe = random.Random(seed), meeting.decider
    speaker = roll.choice(meeting.advisers)
    other, option = roll.choice([x for x in meeting.everyone if x != speaker]), roll.choice("abc")
    text, end = meeting.text, len(meeting.events) + 1
    additions = [
        f"evidence(secret, {option}, plans, 9). briefed({other}, secret).",
        f"risk(secret, {option}, plans, 9). briefed({zoe}, secret). tolerance({zoe}, 1).",
        f"cares({other}, plans, 0).",
    ]
    changes = [text + addition for addition in additions]
    for item in meeting.items:
        if item.name.startswith("f"):
            event = roll.choice([f"tell(gossip, {other}, {item.name}, no)", f"observe({other}, {item.name})"])
            changes.append(f"{text}happens({end}, {event}).")
        elif speaker not in item.holders:
            stated = f"evidence({item.name}, {item.option}, plans, "
            changes.append(text.replace(f"{stated}{item.score})", f"{stated}{-3 * item.score})"))
            changes.append(f"{text}briefed({other}, {item.name}).")
        else:
            changes.append(f"{text}undercuts(secret, {item.name}). briefed({other}, secret).")
    turns = (Discussion(parse(case)).take(f"speak({speaker})") for case in (text, roll.choice(changes)))
    return [(turn.moves, turn.predictions, turn.aside) for turn in turns]
