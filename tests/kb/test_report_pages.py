"""The report in Chromium, as someone who was sent it reads it."""

import json
import re
import shutil
from contextlib import chdir
from itertools import combinations

import pytest
from kept import AWKWARD, FARM, awkward_case, keep, played
from playwright.sync_api import sync_playwright

from moot.cli.output import inert
from moot.cli.report.page import page as report
from moot.engine import Discussion, load
from moot.engine.logic.solver import solve
from moot.kb import open_store, recording
from moot.llm_bridge import review_transcript

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

WIDE, NARROW = 1200, 390
EXAMPLES = ["investment", "expedition", "mill-bridge", "vendor"]
JAPANESE, LONG = "第三四半期における東京支社の顧客満足度調査の詳細な結果報告書" * 3, "a very long label " * 30 + "end"
WORDY = FARM + f'label(audit, "{JAPANESE}"). label(orders, "{LONG}"). label(levee, "{"x" * 200}").'
LONG_EXCHANGE = """option(a; b). expert(x, p). expert(y, q). evidence(c0, a, p, 5). evidence(other, b, q, 2).
undercuts(c1, c0; c2, c1; c3, c2; c4, c3). briefed(x, (c0; c2; c4)). briefed(y, (other; c1; c3))."""
LOOPING = [
    ("planner", "Plan. " + "Step after step. " * 200),
    *[("coder", "Try it again now"), ("tester", "It fails")] * 4,
]

# Every visible line of text lies inside the window, and inside its card if it has one.
SPILT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range(), spilt = [];
    while (walker.nextNode()) {
        const parent = walker.currentNode.parentElement;
        if (!parent.checkVisibility()) continue;
        const frame = (parent.closest('.card, pre') || document.documentElement).getBoundingClientRect();
        range.selectNodeContents(walker.currentNode);
        if (walker.currentNode.data.trim() && [...range.getClientRects()].some((r) => r.width > 8 &&
            (r.right > Math.min(frame.right, innerWidth) + 6 || r.left < frame.left - 1 || r.bottom > frame.bottom + 1)
        )) spilt.push(walker.currentNode.data);
    }
    return spilt;
}"""


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    with open_store(folder) as store, chdir(folder):
        for name in EXAMPLES:
            with recording(store) as recorder:
                Discussion(load(name), recorder=recorder, id=name).run()
        for name, text in {"farm": FARM, "wordy": WORDY, "long": LONG_EXCHANGE, "odd": awkward_case()}.items():
            keep(store, name, played(text))
        (folder / "chat.json").write_text(json.dumps([{"name": n, "role": "user", "content": c} for n, c in LOOPING]))
        with recording(store) as recorder:
            review_transcript("chat.json", policy="team", recorder=recorder, id="review")
        for summary in store.discussions():
            (folder / f"{summary.id}.html").write_text(report(store.read(summary.id)), encoding="utf-8")
        yield folder, store


@pytest.fixture(scope="module")
def browser(require):
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    require("" if path else "the report is tested in Chromium, which is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def look(browser, shelf):
    """Open a report. It may ask for nothing but its own file."""
    pages, asked = [], []

    def opened(name, width=WIDE, **more):
        pages.append(page := browser.new_page(viewport={"width": width, "height": 900}, offline=True, **more))
        page.on("request", lambda request: asked.append(request.url))
        page.goto((shelf[0] / f"{name}.html").as_uri())
        return page

    yield opened
    assert len(asked) == len(pages)
    for page in pages:
        page.close()


def follow(page, link):
    """Click a link, and give what it leads to."""
    link.first.click()
    target = page.locator(":target")
    assert target.is_visible()
    return target


def reasons(page, option):
    return page.locator(".option").filter(has=page.locator("h3", has_text=option))


def test_an_option_a_factor_and_a_node_lead_to_claims_and_their_turns(look):
    page = look("investment")
    why = follow(page, page.locator("#options table a", has_text="Quantum"))
    assert "chip supply is stopped" in why.inner_text() and "nothing to build a quantum lab from" in why.inner_text()
    assert "Specialist" in follow(page, why.locator("a", has_text="stock count")).inner_text()
    card = follow(page, page.locator("#turn-3 a", has_text="boom forecast"))
    said, fell = (card.locator(f"small{part} a") for part in (":not(.standing)", ".standing"))
    said, fell = said.first.get_attribute("href"), fell.get_attribute("href")
    assert "boom forecast" in page.locator(f"{said} .said").inner_text()
    assert said != fell and "too old" in follow(page, page.locator(f":target a[href='{fell}']")).inner_text()
    card = follow(page, page.locator("#grounds a", has_text="latency trial"))
    turn = follow(page, card.locator("a.when"))
    assert "latency trial" in follow(page, turn.locator("a", has_text="latency trial")).inner_text()


def test_the_top_scorer_is_out_for_a_reason_and_each_miss_has_an_author(look, shelf):
    page = look("expedition")
    told = reasons(page, "couloir").inner_text()
    assert all(words in told for words in ("barred", "the snow pit", "the weather bulletin", "patroller", "5 points"))
    assert "weak_layer, buried" in follow(page, reasons(page, "couloir").locator("a.cite")).inner_text()
    tree = page.locator(".map").filter(has=page.locator(".root", has_text="couloir"))
    assert "snow pit" in tree.locator("li.attacks").inner_text()


def test_every_missed_or_overtaken_prediction_is_listed_under_its_author(look, shelf):
    for name in EXAMPLES:
        discussion, page = shelf[1].read(name).discussion(), look(name)
        missed = solve(discussion.program(), {("unmet", 4)}, most=1).answer_sets[0].rows("unmet", 4)
        for author in {row[0] for row in missed}:
            fold = page.locator("#predictions details").filter(
                has=page.locator("summary", has_text=discussion.scenario.names(author))
            )
            cited = fold.locator("li a:last-of-type").all_text_contents()
            assert set(cited) == {f"turn {row[2]}" for row in missed if row[0] == author}


@pytest.mark.parametrize("width", [WIDE, NARROW])
def test_an_escalation_opens_with_what_to_settle(look, width):
    part = look("mill-bridge", width).locator("#settle")
    assert part.bounding_box()["y"] < 700
    assert all(figure in part.inner_text() for figure in ("as 44", "as 31", "new evidence or a ruling"))
    answers = part.page.inner_text("#decision")
    assert "county's load test is right, the choice is repair" in answers
    assert "insurer's load test is right, the choice is replacement" in answers


def test_a_review_opens_with_its_findings_and_folds_long_messages(look):
    page = look("review")
    assert page.locator("section").first.get_attribute("id") == "findings"
    assert not re.search("no options|favourite", page.inner_text("body"))
    turn = follow(page, page.locator("#findings li", has_text="loop").locator("a"))
    assert "marked" in turn.get_attribute("class")
    assert "loop" in follow(page, turn.locator("a.badge", has_text="loop")).inner_text()
    assert "It would" in page.inner_text("#departures")
    assert "leaves the policy" in follow(page, page.locator("#departures a")).inner_text()
    assert len(page.inner_text("#turn-1")) < 500
    page.click("#turn-1 summary")
    assert LOOPING[0][1].strip() in page.inner_text("#turn-1")


@pytest.mark.parametrize("width", [WIDE, 768, NARROW])
@pytest.mark.parametrize("name", [*EXAMPLES, "long", "wordy", "odd", "review"])
def test_nothing_is_cut_off_overlaid_or_linked_to_nowhere(look, name, width):
    page = look(name, width)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert page.evaluate(SPILT) == []
    boxes = page.eval_on_selector_all(".card, .edge", "all => all.map((e) => e.getBoundingClientRect().toJSON())")
    for a, b in combinations(boxes, 2):
        assert (
            min(a["right"], b["right"]) - max(a["x"], b["x"]) < 1
            or min(a["bottom"], b["bottom"]) - max(a["y"], b["y"]) < 1
        )
    ids = page.eval_on_selector_all("[id]", "all => all.map((e) => '#' + e.id)")
    assert len(set(ids)) == len(ids)
    assert set(page.eval_on_selector_all("a", "all => all.map((a) => a.getAttribute('href'))")) <= set(ids)


def test_every_label_is_whole_and_every_edge_has_a_word(look, shelf):
    text = look("wordy").inner_text("#arguments")
    assert JAPANESE in text and LONG[1:] in text
    page, graph = look("vendor"), shelf[1].read("vendor").graph
    assert all(claim.properties["text"] in page.inner_text("#arguments") for claim in graph.labelled("Claim"))
    assert page.locator(".tree li").count() == len([word for word in page.locator(".edge").all_inner_texts() if word])
    attacks = [edge for _, edge, target in graph.links("ATTACKS") if target.label != "Option"]
    assert page.locator(".edge", has_text="attacks").count() == len(attacks) > 0


def test_a_narrow_window_shows_why_the_top_scorer_lost(look):
    page = look("vendor", NARROW)
    row = page.locator("#options tbody tr", has_text="Cedar")
    assert "barred" in row.inner_text() and row.locator(".failed").bounding_box()["x"] < NARROW - 40
    assert page.inner_text("#arguments").split() == look("vendor").inner_text("#arguments").split()


def test_a_phone_shows_the_verdict_and_the_reasons_on_its_first_screen(look):
    page = look("investment", NARROW)
    reasons = page.locator(".reasons").bounding_box()
    assert page.locator(".verdict").bounding_box()["y"] < reasons["y"] < 400 and reasons["height"] < 400
    assert "nothing to build a quantum lab from" in page.inner_text(".reasons")


def test_why_a_turn_was_given_is_english_down_to_what_was_said(look):
    page = look("investment")
    page.click("#turn-7 .why > summary")
    proof = page.inner_text("#turn-7 .proof")
    assert "since the age of the boom forecast came up" in proof and "claimed the boom forecast in turn 3" in proof
    assert not page.locator(".proof code, pre.proof").count()


def test_a_turn_leads_to_what_each_expert_believed_then(look):
    page = look("farm")
    page.click(".moment > summary")
    ann, bob = page.locator("#minds-0 tbody tr").all_inner_texts()
    assert "the loam sample" in ann and "the loam sample" not in bob and "south" in bob
    then = follow(page, page.locator("#turn-1 a", has_text="Beliefs"))
    assert "the loam sample" not in then.inner_text() and "brochure" in then.inner_text()


def test_an_expert_knows_what_it_does_not_go_by_and_has_expectations(look):
    page = look("mill-bridge")
    planner = follow(page, page.locator("#turn-1 a", has_text="Beliefs")).locator("tr", has_text="The planner").last
    assert "the county's load test (does not go by it)" in planner.inner_text()
    assert "the planner to" in page.locator(":target td[data-label=Expects]").first.inner_text()


def test_who_believed_what_is_printed(look):
    page = look("mill-bridge", 718)
    page.emulate_media(media="print")
    assert page.locator(".moment table:visible").count() == page.locator(".moment").count() > 1


def test_the_keyboard_reaches_every_node(look):
    page, reached = look("farm"), set()
    page.locator(".card").first.focus()
    while page.evaluate("!!document.activeElement.closest('#arguments')"):
        reached.add(page.evaluate("document.activeElement.id"))
        assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
        page.keyboard.press("Tab")
    assert reached - {""} == set(page.eval_on_selector_all(".card[id]", "all => all.map((e) => e.id)"))


def test_proofs_print_whole_with_the_rules_that_they_cite(look):
    page = look("farm", 718)
    assert not page.locator(".proof").first.is_visible()
    page.emulate_media(media="print")
    assert page.locator(".proof:visible").count() == len(played().turns) and page.evaluate(SPILT) == []
    rules = "".join(source.text for source in played().program(1).sources)
    for cite in set(page.eval_on_selector_all(".proof .cite", "all => all.map((a) => a.getAttribute('href'))")):
        assert page.locator(f"{cite} pre").inner_text() in " ".join(rules.split())


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_from_its_ground(look, scheme):
    def brightness(colour):
        red, green, blue = (((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in re.findall(r"\d+", colour)[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    colours = """all => all.map((e) => { let under = e;
        while (getComputedStyle(under).backgroundColor.startsWith('rgba')) under = under.parentElement;
        return getComputedStyle(e).color + '/' + getComputedStyle(under).backgroundColor })"""
    for name in ("vendor", "mill-bridge"):
        for pair in set(look(name, color_scheme=scheme).eval_on_selector_all("body *", colours)):
            ink, ground = map(brightness, pair.split("/"))
            assert (ink / ground if scheme == "dark" else ground / ink) >= 4.5, pair


def test_awkward_text_is_shown_as_text(look):
    page = look("odd")
    assert page.title() == inert(" ".join(AWKWARD)).replace("\n", " ")
    assert all(inert(text).replace("\n", " ")[1:] in page.inner_text("body") for text in AWKWARD)
    assert page.locator("script, img").count() == 0
