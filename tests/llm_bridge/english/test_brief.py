import pytest

from moot.engine import parse
from moot.engine.panel.discussion import Discussion
from moot.llm_bridge.english.brief import translate_brief


def form(kind, **fields):
    return [{"kind": kind, **fields}]


OPTIONS = {"We can pick Acme Cloud, Birch or Cedar.": form("options", names=["Acme Cloud", "Birch", "Cedar"])}
BRIEF = OPTIONS | {
    "Which host is best?": form("topic"),
    "We can spend no more than $12M.": form("budget", amount="12 million"),
    "Cedar costs 12.5 million dollars.": form("cost", option="Cedar", amount="12.5 million"),
    "Uptime must be over 99.9%.": form("limit", attribute="Uptime", test="over", value="99.9%"),
    "Acme has an uptime of 99.95%.": form("figure", option="Acme", attribute="uptime", value="99.95"),
    "Birch has an uptime of 99.9%.": form("figure", option="Birch", attribute="uptime", value="99.9"),
    "Encryption is essential.": form("need", feature="Encryption"),
    "Acme has encryption.": form("has", option="Acme", feature="encryption"),
    "Cedar has no encryption.": form("lacks", option="Cedar", feature="encryption"),
    "Dana answers for the technology.": form("expert", who="Dana", area="technical"),
    "Customers love Birch.": form("for", option="Birch", area="market"),
    "Acme is not easy to use.": form("against", option="Acme", area="technical"),
    "It could lose data.": form("risk", option="Acme", area="technical"),
    "Nightly backups would cover that.": form("mitigation"),
    "The office is closed.": form("fact", thing="office", value="closed"),
}


def test_a_brief_is_taken_through_to_a_decision_with_assumed_magnitudes(server):
    translation = translate_brief(server.reads(BRIEF), server.model())
    assert not translation.untranslated
    stated = {str(fact) for entry in translation.entries for fact in entry.facts} | set(map(str, translation.frame))
    assert stated >= {"budget(12000)", "cost(cedar,12500)", 'cost_unit("thousand dollars")', "expert(dana,technical)"}
    assert stated >= {"threshold(uptime_requirement,uptime,at_least(9991))", "expert(market_expert,market)"}
    assert not [fact for fact in stated if fact.startswith(("evidence(", "risk(", "expert(technical_expert"))]
    result = Discussion(parse(translation.text)).run()
    assert (result.outcome, result.decision.chosen) == ("concluded", ["acme_cloud"])
    assert any("“Customers love Birch” [assumed] counts for Birch (+1, market)" in turn.text for turn in result.turns)
    assert [risk["status"] for risk in result.decision.risks] == ["mitigated"]


@pytest.mark.parametrize(
    ("sentence", "reading", "reason"),
    [
        ("Cedar costs $12M.", form("cost", option="Cedar", amount="12"), "amount must be a number of the sentence"),
        ("Cedar costs -$3.", form("cost", option="Cedar", amount="-3"), "amount cannot be negative"),
        (
            "Cedar costs €3.",
            form("cost", option="Cedar", amount="3"),
            "in euros, and the first such figure is in dollars",
        ),
        ("Cedar costs $9999999999.", form("cost", option="Cedar", amount="9999999999"), "past the largest integer"),
        ("Birch costs $6.", form("cost", option="Birch", amount="6"), "only one value"),
        ("Dogwood is fast.", form("for", option="Dogwood", area="general"), "Dogwood is not one of the options"),
        ("Cedar is fast.", form("for", option="Cedar", area="speed"), "'speed' is not a known area"),
        ("The budget is not $9.", form("budget", amount="9"), "says what the budget is not"),
        ("If Cedar were fast, good.", form("for", option="Cedar", area="general"), "a hypothesis is not an assertion"),
        ("Lag need not be under 9.", form("limit", attribute="Lag", test="under", value="9"), "what the limit is not"),
        ("Backups help.", form("mitigation"), "no risk comes before it"),
    ],
)
def test_what_does_not_fit_is_untranslated(server, sentence, reading, reason):
    brief = OPTIONS | {"Birch costs $5.": form("cost", option="Birch", amount="$5"), sentence: reading}
    translation = translate_brief(server.reads(brief), server.model())
    (left,) = translation.untranslated
    assert left.sentence.text == sentence and reason in left.reason
    assert parse(translation.text).has_panel


def test_an_option_is_introduced_by_the_first_sentence_about_it(server):
    brief = {"Rust is fast.": form("for", option="Rust", area="technical")}
    assert Discussion(parse(translate_brief(server.reads(brief), server.model()).text)).run().decision.chosen == [
        "rust"
    ]
