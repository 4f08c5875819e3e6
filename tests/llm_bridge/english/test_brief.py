"""From a brief to a decision, with each sentence's forms filled in as its label in braces says."""

import itertools
import json

import labelled_briefs
import pytest
from labelled_briefs import Oracle, half
from model_server import completion

from moot.engine import Discussion, parse, why
from moot.llm_bridge import translate_brief
from moot.llm_bridge.english.text import constant

ALL = [*half("tuning"), *half("untouched")]


def labelled(text, options="barge, lorry", people=""):
    return labelled_briefs.brief(f"test | - | {options} | {people}\nDo we take {options}?\n{text}")


def translated(*arguments, **named):
    brief = labelled(*arguments, **named)
    return translate_brief(brief.text, Oracle(brief))


def decided(*arguments, **named):
    return Discussion(parse(translated(*arguments, **named).text)).run()


def facts(translation):
    return {str(fact) for entry in translation.entries for fact in entry.facts} | set(map(str, translation.frame))


def doubts(result):
    assert (result.outcome, result.decision.chosen) == ("escalated", [])
    return " ".join(issue["text"] for issue in result.decision.open_issues)


@pytest.mark.slow
@pytest.mark.parametrize("brief", ALL, ids=lambda brief: brief.name)
def test_with_its_forms_filled_in_rightly_a_brief_reaches_the_right_decision(brief):
    translation = translate_brief(brief.text, Oracle(brief))
    assert not [entry for entry in translation.untranslated if entry.sentence.text in brief.labels]
    result = Discussion(parse(translation.text)).run()
    assert result.decision.chosen == ([str(constant(brief.right))] if brief.right else [])
    assert result.outcome == ("concluded" if brief.right else "escalated")


def test_the_transcript_and_the_proof_quote_the_brief():
    text = "The barge is cheap. {advantage: barge}\nDana knows:\n- The barge sank last night. {impossible: barge}"
    discussion = Discussion(parse(translated(text, people="Dana").text))
    result = discussion.run()
    assert result.decision.chosen == ["lorry"]
    assert any(turn.speaker == "dana" and "“The barge sank last night”" in turn.text for turn in result.turns)
    assert "“The barge sank last night”" in "\n".join(why("rules_out(panel,barge)", discussion).lines())


def test_who_knows_what_comes_from_a_heading_a_sentence_or_its_paragraph():
    text = """## Dana and Ed know
- The barge is slow. {drawback: barge}
## Other matters
Ed saw the lorry. It is new. {advantage: lorry}

Dana does not know that the lorry is dear. {drawback: lorry}

Everyone knows that Ed likes the barge. {advantage: barge}"""
    assert {fact for fact in facts(translated(text, people="Dana, Ed")) if fact.startswith(("briefed", "known"))} == {
        *("briefed(dana,point_1)", "briefed(ed,point_1)", "briefed(ed,point_2)"),
        *("known_to_all(point_3)", "known_to_all(point_4)"),
    }


@pytest.mark.slow
def test_the_order_of_the_sentences_does_not_matter():
    lines = [
        "- The lorry has to cross the ford. {depends: lorry, ford}\n- The lorry is quick. {advantage: lorry}",
        "- The ford is flooded. {unavailable: ford}",
        "- A pump has been found for the barge. {solves: is leaking}",
        "- The barge is leaking too fast to float. {impossible: barge}",
    ]
    for order in list(itertools.permutations(lines))[::5]:
        assert decided("\n".join(order)).decision.chosen == ["barge"], order


def test_a_remedy_for_one_option_is_none_for_another():
    text = "The lorry might skid. {risk: lorry}\n\nWe have a pump for the barge. {solves: might skid}"
    result = decided(text)
    assert [risk["status"] for risk in result.decision.risks] != ["mitigated"] and "a pump for the barge" in doubts(
        result
    )


def test_a_way_round_helps_only_the_option_that_it_names():
    text = """Both have to pass the lock. {depends: barge, lock; depends: lorry, lock}
The barge is cheap. {advantage: barge}

The lock is shut. {unavailable: lock}

The lorry can go round the lock. {solves: is shut}"""
    assert decided(text).decision.chosen == ["lorry"]


@pytest.mark.parametrize(
    "text",
    [
        "We have $10. {budget: $10} The barge costs $12. {cost: barge, $12}"
        " In fact the barge costs $9. {cost: barge, $9; corrects: costs $12}",
        "The load must be over 9 tons. {limit: load, over, 9} The barge's load is 9 tons. {figure: barge, load, 9}"
        " A new survey puts the barge's load at 9.5 tons. {corrects: is 9 tons; figure: barge, load, 9.5}",
        "The barge has no cover. {lacks: barge, cover} A cover is essential. {must_have: cover}"
        " The barge was given a cover today. {solves: has no cover}",
    ],
    ids=["cost", "figure", "feature"],
)
def test_a_later_fact_supersedes_an_earlier_one(text):
    assert decided(f"The lorry is wrecked. {{impossible: lorry}}\n\n{text}").decision.chosen == ["barge"]


def test_a_higher_wish_outweighs_all_below_it():
    text = """We would like a low cost. {wish_cheap: equal} Above all, we want speed. {wish_figure: speed, highest, top}
The barge costs $5. {cost: barge, $5} The lorry costs $9. {cost: lorry, $9} The barge is quiet. {advantage: barge}
The barge's speed is 4. {figure: barge, speed, 4} The lorry's speed is 50. {figure: lorry, speed, 50}"""
    assert decided(text).decision.chosen == ["lorry"]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        (
            "The barge sank. {impossible: barge} The lorry burnt. {impossible: lorry}",
            ["The barge sank", "The lorry burnt"],
        ),
        ("The barge is cheap. {advantage: barge}\n\nThe lock is shut. {unavailable: lock}", ["The lock is shut"]),
        ("The barge is cheap. {advantage: barge} The barge went down.", ["The barge went down"]),
        ("The barge is cheap. {advantage: barge} The lorry costs $5. {cost: lorry, $6}", ["The lorry costs $5"]),
        ("The barge is cheap. {advantage: barge} The lorry is quick. {advantage: lorry}", ["The lorry is quick"]),
        ("We want a cover. {wish: cover, top} The barge has a cover. {has: barge, cover}", ["We want a cover"]),
    ],
    ids=["all barred", "loose end", "skipped", "unread", "too close", "unjudged"],
)
def test_in_doubt_the_panel_escalates_and_quotes_what_to_check(text, quoted):
    said = doubts(decided(text))
    assert all(f"“{sentence}”" in said for sentence in quoted)


def second_guessed(text, *answers, people=""):
    """The result when a narrow question gets one of these answers if it can, whatever the first reading was."""

    class Contrary(Oracle):
        def complete(self, messages, most_tokens, schema=None):
            offered = schema["properties"].get("it_is", {}).get("enum", ())
            forced = [answer for answer in answers if answer in offered]
            if forced and not any(word in messages[-1]["content"] for word in ("cheap", "roomy")):
                return json.dumps({"it_is": forced[0]})
            return super().complete(messages, most_tokens, schema)

    praise = "The barge is cheap. {advantage: barge} The barge is roomy. {advantage: barge}"
    brief = labelled(f"{praise}\n\n{text}", people=people)
    return Discussion(parse(translate_brief(brief.text, Contrary(brief)).text)).run()


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("The barge sank. {drawback: barge}", ("unavailable", "unusable")),
        ("Dana says that the barge sank. {drawback: barge}", ("unavailable",)),
        ("Dana says that the barge is abroad.", ("unavailable", "unusable")),
        ("The barge is no longer licensed. {corrects: is roomy}", ("bad", "unavailable", "unusable")),
    ],
    ids=["drawback", "news of one", "nothing", "correction"],
)
def test_a_fatal_flaw_that_was_taken_for_something_less_is_caught(text, answers):
    assert second_guessed(text, *answers, people="Dana" * ("Dana" in text)).decision.chosen == ["lorry"]


@pytest.mark.parametrize(
    ("text", "answer", "quoted"),
    [
        ("The barge sank. {impossible: barge}", "worse", "The barge sank"),
        ("## Barge\n- Slow {drawback: barge}", "unavailable", "Slow"),
        ("The barge sank. {impossible: barge} The barge is red. {solves: sank}", "unchanged", "The barge sank"),
    ],
)
def test_two_readings_that_differ_on_what_decides_go_to_a_person(text, answer, quoted):
    assert f"“{quoted}”, which may" in (said := doubts(second_guessed(text, answer))) or f"“{quoted}” may" in said


def test_a_con_is_no_bar_on_one_answer_alone():
    text = "The barge is quiet. {advantage: barge}\n## Barge\n- Bad, because it is slow"
    assert second_guessed(text, "unavailable").decision.chosen == ["barge"]
    assert "“Bad, because it is slow”" in doubts(second_guessed(text, "unavailable", "unusable"))


def test_a_con_weighs_as_a_risk_only_if_it_speaks_of_one():
    stated = facts(translated("## Barge\n- Con: slow {risk: barge}\n- Con: a risk of leaks {risk: barge}"))
    assert stated >= {"speaks_against(point_1,barge,general)", "threatens(point_2,barge,general)"}


def test_a_demand_that_was_missed_goes_to_a_person_if_an_option_lacks_what_it_asks():
    text = "We insist on life jackets.\n\nThe barge has no life jackets. {drawback: barge}"
    assert "“We insist on life jackets”" in doubts(second_guessed(text))
    assert second_guessed(text.replace("no life jackets. {drawback", "life jackets. {advantage")).decision.chosen == [
        "barge"
    ]


def test_one_name_that_is_not_in_the_brief_does_not_lose_its_options():
    class Stubborn(Oracle):
        def complete(self, messages, most_tokens, schema=None):
            reply = super().complete(messages, most_tokens, schema)
            if not messages[-1]["content"].startswith("Error"):
                return reply.replace('"people": []', '"people": ["Nemo"]')
            return '{"1": [{"kind": "other"}]}' if '"other"' in json.dumps(schema) else reply

    brief = labelled("The barge is cheap. {advantage: barge}")
    assert facts(translate_brief(brief.text, Stubborn(brief))) >= {"option(barge)", "option(lorry)"}


def test_a_need_that_one_answer_takes_for_a_bar_is_not_lifted_by_the_loss_of_the_thing():
    text = "The barge has to pass the lock.\n\nThe lock has been drained."
    assert "“The barge has to pass the lock”" in doubts(second_guessed(text, "bad", "unavailable", "gone"))


def test_a_need_and_its_loss_are_joined_though_neither_was_read_at_first():
    text = "The barge has to pass the old lock.\n\nThe old lock has been drained."
    result = second_guessed(text, "trouble", "needs", "unavailable")
    assert result.decision.chosen == ["lorry"] and any("old lock" in turn.text for turn in result.turns)


def test_a_trouble_that_joins_no_option_goes_to_a_person():
    assert "“A fire has shut the quay” tells of a trouble" in doubts(
        second_guessed("A fire has shut the quay.", "trouble")
    )


def test_a_law_and_a_sign_are_joined_though_neither_was_read_at_first():
    class Literal(Oracle):
        def _narrowly(self, request, answers):
            return ("absent" if " no " in request else "present") if "absent" in answers else answers[-1]

    brief = labelled("Moths always leave holes.\n\nDamp always leaves stains.\n\nWe saw no holes.", "moths, damp")
    stated = facts(translate_brief(brief.text, Literal(brief)))
    assert stated >= {"foretells(point_1,moths,holes,present)", "reports(point_2,holes,absent)"}


def test_a_feature_is_had_only_if_the_sentence_says_so():
    text = "A cover is essential. {must_have: cover}\n\nThe barge is red. {has: barge, cover}"
    assert second_guessed(text, "unsaid").decision.chosen == []
    denied = text.replace("is red", "has no cover")
    assert "barred(panel,barge,fails(cover_requirement))" in second_guessed(denied, "absent").atoms


def test_what_only_might_happen_bars_nothing():
    assert not [fact for fact in facts(translated("The barge may have sunk. {impossible: barge}")) if "blocks" in fact]


def test_the_model_sees_the_question_the_options_the_troubles_of_its_option_and_the_heading():
    brief = labelled("The barge sank. {impossible: barge} The lorry might skid. {risk: lorry}\n## The lorry\n- Quick.")
    translate_brief(brief.text, oracle := Oracle(brief))
    assert next(request for request in oracle.requests if request.endswith("1: Quick.")).splitlines() == [
        *("Question: Do we take barge, lorry?", "Options: barge, lorry", "f3: The lorry might skid."),
        *("Heading: The lorry", "1: Quick."),
    ]


def test_figures_are_scaled_to_whole_numbers_and_areas_get_owners():
    text = """We can spend no more than $12M. {budget: 12 million}
The barge costs 12.5 million dollars. {cost: barge, 12.5 million}
Uptime must be over 99.9%. {limit: Uptime, over, 99.9%} Dana answers for the law. {expert: Dana, legal}
Customers love the lorry. {advantage: lorry, market} The lorry needs a permit. {drawback: lorry, legal}"""
    stated = facts(translated(text))
    assert stated >= {"budget(12000)", "cost(barge,12500)", 'cost_unit("thousand dollars")'}
    assert stated >= {"threshold(uptime_requirement,uptime,at_least(1000))", "expert(market_expert,market)"}
    assert "expert(dana,legal)" in stated and "expert(legal_expert,legal)" not in stated


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("The lorry costs $12M. {cost: lorry, 12}", "amount must be a number of the sentence"),
        ("The lorry costs -$3. {cost: lorry, -3}", "amount cannot be negative"),
        ("The lorry costs €3. {cost: lorry, 3}", "in euros, and the first such figure is in dollars"),
        ("The lorry costs $9999999999. {cost: lorry, 9999999999}", "past the largest integer"),
        ("The barge costs $6. {cost: barge, 6}", "only one value"),
        ("The lorry is fast. {advantage: barge}", "'barge' is not a known option"),
        ("The lorry is fast. {advantage: lorry, speed}", "'speed' is not a known area"),
        ("The budget is not $9. {budget: 9}", "says what the budget is not"),
        ("Lag need not be under 9. {limit: Lag, under, 9}", "what the limit is not"),
    ],
)
def test_what_does_not_fit_is_untranslated_and_marked_as_unread(sentence, reason):
    translation = translated(f"The barge costs $5. {{cost: barge, $5}}\n{sentence}")
    (left,) = translation.untranslated
    assert sentence.startswith(left.sentence.text) and reason in left.reason
    assert "unread(sentence_3)" in facts(translation) and parse(translation.text).has_panel


def test_text_stays_text():
    name = 'a\\b"), evil(1'
    sentence = f'The {name} *% #include "x.lp" %* sank\0. {{impossible: barge}}'
    translation = translated(sentence.replace("sank", "barge sank"), options="barge, Zoë")
    assert "evil" not in {name for name, _ in parse(translation.text).helpers}
    assert Discussion(parse(translation.text)).run().decision.chosen == ["zoë"]


@pytest.fixture
def served(server, write):
    """A brief in `choice.md`, and the options for a server that reads it rightly."""
    brief = labelled("The barge is cheap. {advantage: barge} The barge sank. {impossible: barge}")
    write("choice.md", b"\xef\xbb\xbf" + brief.text.replace("\n", "\r\n").encode())
    oracle = Oracle(brief)
    server.limits = lambda request: completion(
        oracle.complete(request["messages"], 0, request["response_format"]["json_schema"]["schema"])
    )
    return server.options


def chosen(done):
    return json.loads(done.stdout)["decision"]["chosen"]


@pytest.mark.slow
def test_run_takes_a_brief_and_keeps_its_scenario_for_mending(moot, served, tmp_path):
    first = moot("run", "choice.md", "--json", *served)
    assert chosen(first) == ["lorry"] and "The scenario is in choice.lp" in first.stderr
    assert "“The barge sank”" in " ".join(turn["text"] for turn in json.loads(first.stdout)["turns"])
    assert "The scenario is in choice.lp" in moot("run", "choice.md", *served).stderr
    kept = tmp_path / "choice.lp"
    kept.write_text(
        mended := kept.read_text("utf-8").replace("blocks(point_2,barge)", "blocks(point_2,lorry)"), "utf-8"
    )
    assert chosen(moot("run", "choice.lp", "--json")) == ["barge"]
    again = moot("run", "choice.md", *served)
    assert "choice.2.lp" in again.stderr and "choice.lp: has your own changes" in again.stderr
    assert kept.read_text("utf-8") == mended


def test_run_says_what_a_brief_lacks(moot, write, server):
    write("notes.md", "Nothing to decide.")
    assert "reading the brief notes.md needs a language model" in moot("run", "notes.md", status=2).stderr
    assert "notes.md: no options were found" in moot("run", "notes.md", *server.options, status=2).stderr


def test_a_scenario_under_another_suffix_is_still_a_scenario(moot, write, server):
    write("case.md", "option(a). expert(ann, cost).")
    assert chosen(moot("run", "case.md", "--json")) == ["a"]
    write("broken.txt", "option(a) expert(ann, cost).")
    assert "broken.txt:1" in moot("run", "broken.txt", *server.options, status=2).stderr and not server.requests
