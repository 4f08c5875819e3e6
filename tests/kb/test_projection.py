import pytest
from kept import FARM, keep, played

from moot.engine import parse
from moot.engine.answers.discussion import Discussion
from moot.kb import open_store, recording


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path / "store.db") as opened:
        yield opened


def triples(graph):
    return [edge[:3] for edge in graph.edges]


def test_the_graph_has_every_kind_of_node_and_says_who_did_what(store):
    keep(store)
    graph = store.read("farm").graph
    labels = "Discussion Source Agent Option Turn Route Claim Evidence Risk Mitigation Finding Prediction Decision"
    assert {node.label for node in graph.nodes.values()} >= set(labels.split())
    assert set(triples(graph)) >= {
        ("Agent:ann", "BRIEFED_ON", "Evidence:loam"),
        ("Agent:ann", "SAID", "Claim:loam"),
        ("Claim:loam", "CITES", "Evidence:loam"),
        ("Claim:loam", "SUPPORTS", "Option:north"),
        ("Claim:flood", "ATTACKS", "Option:north"),
        ("Claim:levee", "ANSWERS", "Claim:flood"),
        ("Claim:audit", "ATTACKS", "Claim:brochure"),
        ("Claim:orders", "REVISES", "Claim:forecast"),
        ("Finding:stale(forecast)", "ATTACKS", "Claim:forecast"),
        ("Turn:2", "FOLLOWS", "Turn:1"),
        ("Decision:0", "CHOOSES", "Option:north"),
    }
    assert "Evidence:diary" in graph.nodes and "Claim:diary" not in graph.nodes


def test_each_turn_is_spoken_by_one_and_heard_by_the_rest(store):
    keep(store)
    graph = store.read("farm").graph
    for turn in played().turns[:-1]:
        roles = {
            agent.key: edge.type for agent, edge, at in graph.links("SPOKE", "HEARD") if at.key == f"Turn:{turn.n}"
        }
        everyone = ("ann", "bob", "critic", "integrator")
        assert roles == {f"Agent:{who}": "SPOKE" if who == turn.speaker else "HEARD" for who in everyone}


def test_standings_and_attacks_are_those_of_the_answer_set(store):
    keep(store)
    graph, atoms = store.read("farm").graph, played().result().atoms

    def argument(node):
        return f"flaw({node.properties['term']})" if node.label == "Finding" else node.properties["term"]

    judged = [f"{edge.properties['standing']}({argument(node)})" for _, edge, node in graph.links("JUDGES")]
    attacks = [f"attacks({argument(a)},{argument(b)})" for a, _, b in graph.links("ATTACKS") if b.label != "Option"]
    wanted = [atom for atom in atoms if atom.startswith(("accepted(", "defeated(", "contested(", "attacks("))]
    assert sorted(judged + attacks) == sorted(wanted)


def test_a_claim_that_is_repeated_is_one_node_with_one_score(store):
    with recording(store) as recorder:
        discussion = Discussion(parse(FARM), recorder=recorder, id="farm")
        discussion.take("speak(ann)", ["assert(hail, danger(north, soil, 2))", "claim(loam)"])
        discussion.take("speak(bob)", ["claim(loam)", "back(loam, nothing_said)"])
    found = triples(store.read("farm").graph)
    assert found.count(("Claim:loam", "SUPPORTS", "Option:north")) == 1
    assert {("Agent:bob", "SAID", "Claim:loam"), ("Risk:hail", "THREATENS", "Option:north")} <= set(found)


def test_what_only_the_scenarios_rules_name_is_in_the_graph(store):
    rules = """option(a). expert(ann, x). reports(gauge, river, high). briefed(ann, gauge).
        scores(V, water, a, x, 5) :- believes(V, river, high). endangers(V, flood, a, x, 1) :- believes(V, river, high).
        argument(doubt; reply). attacks(reply, doubt)."""
    keep(store, discussion=played(rules))
    assert set(triples(store.read("farm").graph)) >= {
        ("Decision:0", "RESTS_ON", "Consideration:water"),
        ("Risk:flood", "THREATENS", "Option:a"),
        ("Argument:reply", "ATTACKS", "Argument:doubt"),
    }
