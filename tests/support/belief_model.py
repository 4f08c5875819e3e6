"""A plain model of worlds and beliefs that shares nothing with the rules, and random stories to compare them on.

A view is a tuple of agents from the outermost in, and an event is a tuple of its name and arguments.
"""

from dataclasses import dataclass, field
from functools import reduce
from itertools import groupby

FLUENTS, VALUES, PLACES = ("f", "g"), ("x", "y", "z"), ("p", "q")
KINDS = ("enter", "leave", "change", "observe", "look", "approve", "tell", "announce", "send", "deliver", "ack")


@dataclass
class Story:
    """`cites` maps a step to the one it cites, and `accepts` an agent and a fluent to the age limit of each kind."""

    agents: tuple
    events: dict = field(default_factory=dict)
    on_show: set = field(default_factory=set)
    distrusts: set = field(default_factory=set)
    doubts: set = field(default_factory=set)
    spies: set = field(default_factory=set)
    misses: set = field(default_factory=set)
    knows_profile: set = field(default_factory=set)
    cites: dict = field(default_factory=dict)
    accepts: dict = field(default_factory=dict)

    def text(self):
        pairs = {name: getattr(self, name) for name in ("on_show", "distrusts", "doubts", "spies", "misses")}
        pairs |= {"knows_profile": self.knows_profile, "cites_step": self.cites.items()}
        lines = [f"agent({'; '.join(self.agents)})."]
        lines += [f"happens({t}, {name}({', '.join(rest)}))." for t, (name, *rest) in self.events.items()]
        lines += [f"{name}({x}, {y})." for name, rows in pairs.items() for x, y in sorted(rows)]
        for (agent, fluent), limits in self.accepts.items():
            lines += [f"accepts_evidence({agent}, {fluent}, {kind}, {age})." for kind, age in limits.items()]
        return "\n".join(lines) + "\n"


def written(view):
    return reduce(lambda outer, agent: f"({outer},{agent})", view)


@dataclass(frozen=True)
class News:
    """What one step conveys. `also` are views that a message reaches beyond those made of `present`."""

    step: int
    fluent: str
    value: str
    present: frozenset
    date: int
    kind: str
    arrival: int
    speaker: str | None = None
    made: int | None = None
    also: tuple = ()
    looker: str | None = None


class Model:
    def __init__(self, story, until=None):
        self.story, self.truth, self.places, self.news = story, {}, {}, []
        self.sent, self.delivered = {}, {}
        for step in sorted(story.events):
            if until is None or step <= until:
                self._play(step, *story.events[step])

    def belief(self, view, fluent):
        """The news that the view has its value from, if any. Only the looker sees the result of a look."""
        news = self.latest(view, fluent)
        return None if news and news.looker and set(view) != {news.looker} else news

    def latest(self, view, fluent):
        view = tuple(agent for agent, _ in groupby(view))
        taken = [n for n in self.news if n.fluent == fluent and self.taken(n, view)]
        return max(taken, key=lambda news: (news.date, not news.looker and len(view) > 1), default=None)

    def value(self, view, fluent):
        return news.value if (news := self.belief(view, fluent)) else None

    def reaches(self, news, view):
        if (view[0], news.step) in self.story.misses:
            return False
        first = view[0] in news.present or (view[0], news.step) in self.story.spies
        return view in news.also or (first and news.present.issuperset(view[1:]))

    def taken(self, news, view):
        story, last = self.story, view[-1]
        if view == (news.speaker,) or news.looker not in (None, last) or not self.reaches(news, view):
            return False
        sceptical = (view[0], news.speaker) in story.distrusts or (view[0], news.made) in story.doubts
        if sceptical and view[1:] in ((), (news.speaker,)):
            return False
        limits = story.accepts.get((last, news.fluent))
        if limits and last != news.speaker and all(a == last or (a, last) in story.knows_profile for a in view):
            return news.kind in limits and news.arrival - news.date <= limits[news.kind]
        return True

    def at(self, place):
        return frozenset(agent for agent, where in self.places.items() if where == place)

    def _see(self, step, fluent, present, kind="sighting", looker=None):
        if fluent in self.truth:
            self.news.append(
                News(step, fluent, self.truth[fluent], frozenset(present), step, kind, step, looker=looker)
            )

    def _say(self, step, speaker, fluent, value, present):
        date, kind = step, "claim"
        if step in self.story.cites:
            cited = next(news for news in self.news if news.step == self.story.cites[step] and news.fluent == fluent)
            date, kind = cited.date, cited.kind
        self.news.append(News(step, fluent, value, frozenset({speaker, *present}), date, kind, step, speaker, step))
        return self.news[-1]

    def _pass_on(self, step, sent, present, arrival, *also):
        told = (sent.fluent, sent.value, frozenset([present]), sent.date, sent.kind)
        self.news.append(News(step, *told, arrival, sent.speaker, sent.step, also))

    def _play(self, step, name, *arguments):
        match name, *arguments:
            case "enter", agent, place:
                self.places[agent] = place
                for fluent in (f for f, where in sorted(self.story.on_show) if where == place):
                    self._see(step, fluent, self.at(place))
            case "leave", agent:
                self.places.pop(agent, None)
            case "change", fluent, value, place:
                self.truth[fluent] = value
                self._see(step, fluent, self.at(place))
            case "observe", agent, fluent:
                self._see(step, fluent, [agent], "measurement")
            case "look", agent, fluent:
                self._see(step, fluent, self.at(self.places.get(agent, "nowhere")) | {agent}, looker=agent)
            case "approve", agent, thing:
                self.truth[f"approved({agent},{thing})"] = "yes"
                self._see(step, f"approved({agent},{thing})", [agent])
            case "tell", speaker, hearer, fluent, value:
                self._say(step, speaker, fluent, value, [hearer])
            case "announce", speaker, fluent, value:
                self._say(step, speaker, fluent, value, self.at(self.places.get(speaker, "nowhere")))
            case "send", message, speaker, hearer, fluent, value:
                self.sent[message] = self._say(step, speaker, fluent, value, []), hearer
            case "deliver", message:
                sent, hearer = self.sent[message]
                self.delivered.setdefault(message, step)
                self._pass_on(step, sent, hearer, step, (hearer, sent.speaker))
            case "ack", message:
                sent, hearer = self.sent[message]
                views = (sent.speaker, hearer), (sent.speaker, hearer, sent.speaker)
                self._pass_on(step, sent, sent.speaker, self.delivered[message], *views)


def random_story(rng, length=30, agents=("a", "b", "c", "d")):
    """Every kind of event and remark, on steps with gaps that may start below zero."""
    story = Story(agents[: rng.randint(2, len(agents))])
    agents = story.agents

    def some(firsts, seconds, chance):
        return {(x, y) for x in firsts for y in seconds if x != y and rng.random() < chance}

    story.on_show, story.distrusts = some(FLUENTS, PLACES, 0.3), some(agents, agents, 0.1)
    story.knows_profile = some(agents, agents, 0.5)
    for key in sorted(some(agents, FLUENTS, 0.15)):
        story.accepts[key] = {
            k: rng.choice([0, 5, 20, 900]) for k in rng.sample(["measurement", "sighting", "claim"], 2)
        }
    step = rng.choice([-40, 0, 1_000_000])
    for _ in range(length):
        step += rng.choice([1, 1, 1, 2, 7])
        add_event(rng, story, step)
    return story


def add_event(rng, story, step):
    model = Model(story)
    a, b = rng.choice(story.agents), rng.choice(story.agents)
    fluent, value, place = rng.choice(FLUENTS), rng.choice(VALUES), rng.choice((*PLACES, "p"))
    name = rng.choices(KINDS, [5, 1, 4, 2, 2, 0.3, 2, 2, 3, 3 * bool(model.sent), 3 * bool(model.delivered)])[0]
    if name in ("tell", "announce", "send"):
        known = [n for n in model.news if model.reaches(n, (a,)) and n.fluent in FLUENTS and n.looker in (None, a)]
        if known and rng.random() < 0.5:
            cited = rng.choice(known)
            fluent, value, story.cites[step] = cited.fluent, cited.value, cited.step
        story.doubts |= {(agent, step) for agent in story.agents if rng.random() < 0.1}
    arguments = {
        "enter": (a, place),
        "leave": (a,),
        "change": (fluent, value, place),
        "observe": (a, fluent),
        "look": (a, fluent),
        "approve": (a, "plan"),
        "tell": (a, b, fluent, value),
        "announce": (a, fluent, value),
        "send": (f"m{len(story.events)}", a, b, fluent, value),
        "deliver": (rng.choice([*model.sent] or [""]),),
        "ack": (rng.choice([*model.delivered] or [""]),),
    }
    story.events[step] = (name, *arguments[name])
    if name not in ("enter", "leave") and rng.random() < 0.3:
        rng.choice([story.spies, story.misses]).add((rng.choice(story.agents), step))
