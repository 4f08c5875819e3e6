"""The graph, its look-ups and a seat's table say what the library's rules derive, whatever the log."""

import pytest
from kept import keep, played
from random_logs import CASE, EXPERTS, random_log

from moot.engine import Discussion, parse
from moot.engine.logic.solver import solve
from moot.kb import ask, open_store, recording
from moot.kb.graph import Graph
from moot.llm_bridge.english.table import Table

DISAGREES = """option(a;b). expert(ann,tech). expert(bob,money).
evidence(strong,a,tech,6). source(strong,measurement). briefed(ann,strong).
evidence(weak,b,money,2). source(weak,opinion). briefed(bob,weak).
routed(1,speak(ann)). logged(1,ann,claim(strong)).
routed(2,speak(bob)). logged(2,bob,rebut(weak,strong)). logged(2,bob,concede(strong))."""
READ = """tabled/3 first_said/2 author/2 yielded/2 withdrawn/1 bears/4 hazard/4 attacks/2 accepted/1 defeated/1
    contested/1 risk_status/3 took_side/3 stance/2 put_to/3 owes/2 amended/2"""


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path / "store.db") as opened:
        yield opened


def derived(discussion):
    """Each predicate's rows as text, from the library with no query file."""
    wanted = {(name, int(arity)) for name, arity in (word.split("/") for word in READ.split())}
    answer = solve(discussion.program(), wanted, most=1).answer_sets[0]
    return {name: {tuple(map(str, row)) for row in answer.rows(name, arity)} for name, arity in wanted}


def rows(graph, kind, *properties, between=None):
    def term(node):
        return f"flaw({node.properties['term']})" if node.label == "Finding" else node.properties.get("term")

    links = [link for link in graph.links(kind) if not between or link[2].label in between]
    return {(term(a), term(b), *(str(edge.properties[p]) for p in properties)) for a, edge, b in links}


def check_record(graph, rules):
    """What holds of the graph after any turn."""
    said = dict(rules["first_said"])
    assert {(n.properties["term"], str(n.properties["turn"])) for n in graph.labelled("Claim")} == rules["first_said"]
    assert rows(graph, "SAID", "turn", between=["Claim"]) == {(a, c, t) for t, a, c in rules["tabled"]}
    gave_up = {(a, c, t) for c, t in rules["yielded"] for a, own in rules["author"] if own == c}
    in_part = Graph(graph.nodes, [edge for edge in graph.edges if "on" in edge.properties])
    wholly = Graph(graph.nodes, [edge for edge in graph.edges if "on" not in edge.properties])
    assert rows(wholly, "GIVES_UP", "turn") == gave_up
    assert {row[1:] for row in rows(in_part, "GIVES_UP", "on")} == rules["amended"]
    scores = {(c, o, s) for c, o, _, s in rules["bears"] if c in said}
    scores |= {(c, o, str(-int(s))) for c, o, _, s in rules["hazard"] if c in said}
    assert set().union(*(rows(graph, kind, "points", between=["Option"]) for kind in ("SUPPORTS", "ATTACKS"))) == scores
    assert rows(graph, "PUT_TO", "turn") == {(q, b, t) for b, q, t in rules["put_to"]}
    sides = set()
    for _, joins, who, option in sorted(
        (int(t), kind == "FAVOURS", a, o) for kind in ("LEAVES", "FAVOURS") for a, o, t in rows(graph, kind, "turn")
    ):
        (sides.add if joins else sides.remove)((who, option))
    assert sides == rules["stance"]


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 60))])
def test_the_graph_and_the_table_agree_with_the_rules_on_a_random_log(store, seed):
    with recording(store) as recorder:
        discussion = Discussion(parse(CASE), recorder=recorder, id="g", tom=False, max_turns=99)
        for action, moves in random_log(seed):
            discussion.take(action, moves)
        rules = derived(discussion)
        check_record(store.read("g").derived_graph, rules)
        for who in EXPERTS:
            offered = {
                kind: set(map(str, keys.values())) for kind, keys in Table(discussion, who, None).offered.items()
            }
            live = {c for c, _ in rules["first_said"] if (c,) not in rules["withdrawn"]}
            assert offered["claim"] == live and not offered["item"] & live
            assert offered["own"] == {c for a, c in rules["author"] if a == who} & live
            assert offered["risk"] == {row[0] for row in rules["hazard"]} & live
            assert offered["question"] == {q for b, q in rules["owes"] if b == who}
        discussion.take("conclude")
        discussion.result()
    graph, rules = store.read("g").graph, derived(discussion)
    check_record(graph, rules)
    assert rows(graph, "ATTACKS", between=["Claim", "Finding", "Argument"]) == rules["attacks"]
    standings = {(None, x, name) for name in ("accepted", "defeated", "contested") for (x,) in rules[name]}
    assert rows(graph, "JUDGES", "standing") == standings
    assert rows(graph, "RATES", "option", "status") == {(None, *row) for row in rules["risk_status"]}
    assert len({repr(edge) for edge in graph.edges}) == len(graph.edges)


def test_an_objection_that_fails_is_no_attack_and_nobody_gives_up_anothers_claim(store):
    keep(store, "g", played(DISAGREES))
    assert ask(store, "g", "what attacks strong").answers == ()
    assert [line.term for line in ask(store, "g", "what attacks weak").answers] == ["strong"]
    assert not [line for line in ask(store, "g", "who changed position").answers if "strong" in line.text]
    assert rows(store.read("g").graph, "OBJECTS_TO", "move") >= {("weak", "strong", "rebut")}


def test_a_withdrawn_objection_is_said_to_be_so(store):
    log = "routed(3,speak(ann)). logged(3,ann,withdraw(strong)). routed(4,conclude)."
    keep(store, "g", played(DISAGREES + log))
    assert [line.text for line in ask(store, "g", "what attacks weak").answers] == [
        "Strong attacks weak, and is withdrawn."
    ]
