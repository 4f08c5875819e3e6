"""Random stories in which agents act on their beliefs, played by the plain model of beliefs."""

import random
from dataclasses import dataclass, field, replace

from belief_model import FLUENTS, PLACES, VALUES, Model, Story, add_event, random_story, written

from moot.engine.logic.solver import solve
from moot.engine.scenario.scenario import parse


@dataclass(frozen=True)
class Habit:
    """The agent does `name` if it believes that f has `value` (None: has no belief), and the other condition holds.

    `also` is a view that starts with the agent and a value that it has, or with `negated` has not, for g.
    """

    agent: str
    name: str
    value: str | None
    event: tuple | None
    also: tuple | None = None
    negated: bool = False
    once: bool = False
    approver: str | None = None

    def text(self):
        body = [f"view_of(V, {self.agent})", f"believes(V, f, {self.value})" if self.value else "unknown(V, f)"]
        if self.also:
            body.append(f"{'not ' * self.negated}believes({written(('V', *self.also[0][1:]))}, g, {self.also[1]})")
        body += [f"not did({self.agent}, {self.name}, _)"] * self.once
        lines = [f"intends(V, {self.name}) :- {', '.join(body)}."]
        lines += [f"brings_about({self.name}, {self.event[0]}({', '.join(self.event[1:])}))."] if self.event else []
        lines += [f"action_gate({self.name}, approved({self.approver}, plan))."] if self.approver else []
        return "\n".join(lines) + "\n"

    def fires(self, model, deeds):
        return (
            model.value((self.agent,), "f") == self.value
            and (not self.also or (model.value(self.also[0], "g") == self.also[1]) != self.negated)
            and not (self.once and any(name == self.name for _, name, _ in deeds))
            and (not self.approver or f"approved({self.approver},plan)" in model.truth)
        )


@dataclass
class Drama:
    """`story` has the events as they came about, those of the `acts` among them."""

    story: Story
    habits: list
    acts: dict = field(default_factory=dict)
    deeds: list = field(default_factory=list)

    def text(self):
        events = self.story.events | {step: ("act", agent) for step, agent in self.acts.items()}
        return replace(self.story, events=events).text() + "".join(habit.text() for habit in self.habits)

    def act(self, step, agent):
        model, self.acts[step] = Model(self.story), agent
        done = [habit for habit in self.habits if habit.agent == agent and habit.fires(model, self.deeds)]
        self.deeds += [(agent, habit.name, step) for habit in done]
        self.story.events.update((step, habit.event) for habit in done if habit.event)


def _habit(rng, agents, agent, value, with_event):
    other, fluent, said = rng.choice([a for a in agents if a != agent]), rng.choice(FLUENTS), rng.choice(VALUES)
    events = [("change", fluent, said, rng.choice(PLACES))] * 3 + [("tell", agent, other, fluent, said)] * 2
    events += [("announce", agent, fluent, said), ("enter", agent, rng.choice(PLACES)), ("leave", agent)]
    events += [("observe", agent, fluent), ("look", agent, fluent), ("approve", agent, "plan")]
    return Habit(
        agent,
        f"{'do' if with_event else 'muse'}_{agent}_{value}".lower(),
        value,
        rng.choice(events) if with_event else None,
        (rng.choice([(agent,), (agent, other)]), rng.choice(VALUES)) if rng.random() < 0.4 else None,
        negated=rng.random() < 0.6,
        once=rng.random() < 0.2,
        approver=other if rng.random() < 0.1 else None,
    )


def random_drama(seed, length=22):
    rng = random.Random(seed)
    story = random_story(rng, length=0)
    habits = [_habit(rng, story.agents, a, value, True) for a in story.agents for value in (*VALUES, None)]
    habits += [_habit(rng, story.agents, a, rng.choice(VALUES), False) for a in story.agents]
    drama, step = Drama(story, habits), rng.choice([-20, 0])
    for _ in range(length):
        step += rng.choice([1, 1, 3])
        if rng.random() < 0.3:
            drama.act(step, rng.choice(story.agents))
            if story.events.get(step, ("leave",))[0] not in ("enter", "leave") and rng.random() < 0.3:
                rng.choice([story.spies, story.misses]).add((rng.choice(story.agents), step))
        else:
            add_event(rng, story, step)
    return drama


def disagreements(drama):
    """The deeds, truths and beliefs, to a depth of 3, that only one of the model and the rules has."""
    model, agents = Model(drama.story), drama.story.agents
    views = [(a,) for a in agents] + [view for a in agents for b in agents if a != b for view in ((a, b), (a, b, a))]
    expected = {f"did({agent},{name},{step})" for agent, name, step in drama.deeds}
    expected |= {f"holds({fluent},{value})" for fluent, value in model.truth.items()}
    expected |= {f"has({written(v)},{f},{value})" for v in views for f in FLUENTS if (value := model.value(v, f))}
    asking = (
        "".join(f"ask({written(view)}, (f; g)).\n" for view in views) + "has(V, F, X) :- ask(V, F), believes(V, F, X)."
    )
    scenario = parse(drama.text() + asking + "#show has/3.")
    [answer] = solve(scenario.program(), {("did", 3), ("holds", 2)}, own={("has", 3)}).answer_sets
    return expected ^ set(map(str, answer))
