"""The rules against the plain model, on seeded random stories."""

import random
import re
from dataclasses import replace
from itertools import groupby

import pytest
from belief_model import FLUENTS, KINDS, Model, random_story, written

from moot.engine.logic.solver import solve
from moot.engine.scenario.scenario import parse
from moot.engine.stories.advice import advise

SHOWN = {("believes", 3), ("unknown", 2), ("holds", 2), ("believes_at", 4), ("unknown_at", 3), ("holds_at", 3)}
DIAGNOSES = {("false_belief", 2), ("stale_belief", 2), ("wrong_about", 2)}


def atoms(text, shown=SHOWN):
    [answer] = solve(parse(text).program(), shown).answer_sets
    return set(map(str, answer))


def random_views(rng, story, each=6):
    """Views of depths 1 to 6. Half keep to two agents, as those learn most; some name an agent twice running."""
    views = set()
    for depth in range(1, 7):
        for _ in range(each):
            pair = rng.sample(story.agents, 2)
            views.add(tuple(pair[level % 2] for level in range(depth)))
            views.add(tuple(rng.choice(story.agents) for _ in range(depth)))
    return sorted(views)


def asking(views):
    return "".join(f"ask({written(view)}, ({'; '.join(FLUENTS)})).\n" for view in views)


def shortest(view):
    return tuple(agent for agent, _ in groupby(view))


def test_the_stories_have_every_kind_of_event_and_beliefs_at_every_depth():
    stories = [random_story(random.Random(seed)) for seed in range(40)]
    assert {event[0] for story in stories for event in story.events.values()} == set(KINDS)
    for remark in ("on_show", "distrusts", "doubts", "spies", "misses", "cites", "accepts"):
        assert sum(bool(getattr(story, remark)) for story in stories) >= 10
    for depth in range(1, 7):
        values = [Model(story).value(("a", "b", "a", "b", "a", "b")[:depth], "f") for story in stories]
        assert len(set(values)) >= 3


@pytest.mark.parametrize("seed", range(40))
def test_beliefs_now_and_at_an_earlier_step_agree_with_the_model(seed):
    rng = random.Random(seed)
    story = random_story(rng)
    views, step = random_views(rng, story), rng.choice(list(story.events)) + rng.choice([0, 1])
    now, then = Model(story), Model(story, step)
    expected = {f"holds({fluent},{value})" for fluent, value in now.truth.items()}
    expected |= {f"holds_at({f},{then.truth[f]},{step})" for f in FLUENTS if f in then.truth}
    for view in views:
        for fluent in FLUENTS:
            who, value, earlier = written(view), now.value(view, fluent), then.value(view, fluent)
            expected.add(
                f"believes_at({who},{fluent},{earlier},{step})" if earlier else f"unknown_at({who},{fluent},{step})"
            )
            if value:
                expected |= {f"believes({spelt},{fluent},{value})" for spelt in (who, written(shortest(view)))}
            else:
                expected.add(f"unknown({who},{fluent})")
    assert atoms(story.text() + asking(views) + f"ask_at(V, F, {step}) :- ask(V, F).") == expected


@pytest.mark.parametrize("seed", range(200, 210))
def test_knowing_whether_agrees_with_the_model(seed):
    rng = random.Random(seed)
    story = random_story(rng)
    story.events[max(story.events) + 1] = ("look", story.agents[0], "f")
    model, views = Model(story), {shortest(view) for view in random_views(rng, story, 3)}
    expected = {f"knows_whether({written(v)},{f})" for v in views for f in FLUENTS if model.latest(v, f)}
    assert atoms(story.text() + asking(views), {("knows_whether", 2)}) == expected


@pytest.mark.parametrize("seed", range(100, 115))
def test_diagnoses_and_provenance_agree_with_the_model(seed):
    rng = random.Random(seed)
    story = random_story(rng)
    model, views, expected = Model(story), {shortest(view) for view in random_views(rng, story, 3)}, set()
    for view, fluent in ((view, fluent) for view in views for fluent in FLUENTS):
        if news := model.belief(view, fluent):
            subject, percent = f"{written(view)},{fluent}", 50 if news.kind == "claim" else 100
            basis = f"{news.step},{news.speaker or 'first_hand'},{news.kind},{news.date},{percent}"
            expected.add(f"belief_basis({subject},{basis})")
            if view[1:] and model.value(view[1:], fluent) != news.value:
                expected.add(f"wrong_about({subject})")
            if not view[1:] and model.truth.get(fluent, news.value) != news.value:
                expected.add(f"false_belief({subject})")
                if Model(story, news.date).truth.get(fluent) == news.value:
                    expected.add(f"stale_belief({subject})")
    assert atoms(story.text() + asking(views), DIAGNOSES | {("belief_basis", 7)}) == expected


@pytest.mark.parametrize("seed", range(200, 210))
def test_renaming_the_agents_and_shuffling_the_lines_changes_nothing(seed):
    rng = random.Random(seed)
    story = random_story(rng)
    text = story.text() + asking(random_views(rng, story, 3))
    names = dict(zip("abcd", rng.sample(['"Zoë Q"', "7", "unit(3)", "step", "goal", "a"], 4), strict=True))

    def renamed(words):
        return re.sub(r"\b[abcd]\b", lambda found: names[found[0]], words)

    lines = renamed(text).split("\n")
    rng.shuffle(lines)
    shown = SHOWN | DIAGNOSES
    assert atoms("\n".join(lines), shown) == set(map(renamed, atoms(text, shown)))


@pytest.mark.parametrize("seed", range(300, 315))
def test_an_event_that_an_agent_did_not_perceive_leaves_its_views_as_they_were(seed):
    rng = random.Random(seed)
    story = random_story(rng)
    model, views = Model(story), random_views(rng, story, 2)
    unseen = [(a, news.step) for news in model.news for a in story.agents if not model.reaches(news, (a,))]
    questions = [(v, f, step) for agent, step in rng.sample(unseen, 6) for v in views if v[0] == agent for f in FLUENTS]
    asked = "".join(f"ask_at({written(view)}, {fluent}, ({step - 1}; {step}))." for view, fluent, step in questions)
    answer = atoms(story.text() + asked, {("believes_at", 4), ("unknown_at", 3)})
    assert questions
    for view, fluent, step in questions:
        before, after = (
            {
                atom.removesuffix(f",{t})")
                for atom in answer
                if re.match(rf"\w+\({re.escape(written(view))},{fluent},(\w,)?{t}\)", atom)
            }
            for t in (step - 1, step)
        )
        assert len(after) == 1
        assert before == after


POLICY = "intends(V, go) :- believes(V, f, F), believes(V, g, G), wanted(F, G).\n"


def after_sending(story, sender, recipient, messages):
    """The model once the messages are acknowledged. All count as arriving at the first chance, as advice has it."""
    end = max(story.events)
    events, cites = dict(story.events), dict(story.cites)
    for n, (fluent, value, cited) in enumerate(messages):
        step = end + 1 + 3 * n
        events |= {step: ("send", f"n{n}", sender, recipient, fluent, value)}
        events |= {step + 1: ("deliver", f"n{n}"), step + 2: ("ack", f"n{n}")}
        cites[step] = cited
    model = Model(replace(story, events=events, cites=cites))
    model.news = [replace(news, arrival=end + 2) if news.step > end else news for news in model.news]
    return model


def advice_case(seed):
    """A story that ends with the sender looking at the fluents, and the fewest messages by trying every set."""
    rng = random.Random(seed)
    story = random_story(rng, 20)
    sender, recipient = rng.sample(story.agents, 2)
    for fluent in FLUENTS:
        story.events[max(story.events) + 1] = ("change", fluent, rng.choice("xyz"), "q")
        if rng.random() < 0.9:
            story.events[max(story.events) + rng.choice([1, 9])] = ("observe", sender, fluent)
    model = Model(story)
    held = [
        [()]
        + [
            ((news.fluent, news.value, news.step),)
            for news in model.news
            if news.fluent == fluent
            and news.value == model.truth[fluent] == model.value((sender,), fluent)
            and model.taken(news, (sender,))
        ]
        for fluent in FLUENTS
    ]

    def works(messages):
        after = after_sending(story, sender, recipient, messages)
        delivered = [news for news in after.news if news.step > max(story.events)][1::3]
        accepted = all(after.taken(news, (recipient,)) for news in delivered)
        return accepted and all(after.value((sender, recipient), f) == model.truth[f] for f in FLUENTS)

    fewest = min((len(f + g) for f in held[0] for g in held[1] if works(f + g)), default=None)
    text = f"{story.text()}{POLICY}wanted({model.truth['f']}, {model.truth['g']})."
    return text, sender, recipient, fewest, works


def test_the_advice_cases_need_every_number_of_messages():
    assert {advice_case(seed)[3] for seed in range(400, 425)} == {None, 0, 1, 2}


@pytest.mark.parametrize("seed", range(400, 425))
def test_advice_works_when_followed_and_no_fewer_messages_would(seed):
    text, sender, recipient, fewest, works = advice_case(seed)
    advice = advise(parse(text), sender, recipient, "go")
    assert advice.possible == (fewest is not None)
    if advice.possible:
        assert len(advice.messages) == fewest
        assert works([(message.fluent, message.value, message.cites) for message in advice.messages])
    else:
        assert advice.obstacles
