import cases
import clingo
import pytest

from moot.engine import BadInput, Discussion, NoAnswerSet, Speech, compare, export, load, parse

CASE = """
option(bus; train). expert(ann, time). expert(bob, money).
evidence(quick, train, time, 3). briefed(ann, quick).
evidence(cheap, bus, money, 2). briefed(bob, cheap).
"""


def moves(result):
    return [move for turn in result.turns for move in turn.moves]


def test_stepping_and_resuming_give_the_same_turns_as_running():
    whole = Discussion(parse(CASE)).run()
    first = Discussion(parse(CASE))
    assert (first.step().n, first.step().n, first.outcome) == (1, 2, None)
    assert first.result().outcome == "unfinished"
    resumed = Discussion(parse(CASE), turns=first.turns)
    assert resumed.run() == whole
    assert resumed.step() is None


def test_the_turn_limit_chooses_nothing_and_names_the_leader():
    result = Discussion(parse(CASE), max_turns=1).run()
    assert (result.outcome, result.decision.chosen, result.decision.leading) == ("turn_limit", [], ["train"])


def test_an_argument_outranks_the_scenarios_setting():
    scenario = parse(CASE + "setting(no_tom; no_critic; max_turns(2)).")
    assert len(Discussion(scenario).run().turns) == 2
    result = Discussion(scenario, tom=True, max_turns=50).run()
    assert any(turn.predictions for turn in result.turns)
    assert "review" not in {turn.action for turn in result.turns}


def test_the_investment_case_has_a_correction_an_inference_a_revision_and_a_roadmap():
    result = Discussion(load("investment")).run()
    said = moves(result)
    assert {"correct(strategist,chip_supply,stopped)", "infer(rules_out(quantum))"} <= set(said)
    assert "predict(specialist,corrects(strategist,chip_supply))" in result.turns[0].predictions
    assert said.index("flag(stale(boom_forecast),blocking)") < said.index("revise(boom_forecast,buyer_interviews)")
    assert result.decision.roadmap == [["security_audit"], ["edge_sites"], ["edge_rollout", "ledger"]]


@pytest.mark.parametrize(
    ("example", "outcome", "chosen"),
    [("vendor", "concluded", ["alder"]), ("expedition", "concluded", ["glacier"]), ("mill-bridge", "escalated", [])],
)
@pytest.mark.slow
def test_the_other_examples(example, outcome, chosen):
    result = Discussion(load(example)).run()
    assert (result.outcome, result.decision.chosen) == (outcome, chosen)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_private_evidence_changes_nothing_until_its_holder_speaks(seed):
    text = cases.unconstrained(seed).text
    plain = Discussion(parse(text))
    plain.step(), plain.step(), plain.step()
    holder = plain.turns[2].speaker
    option = plain.scenario.inputs.rows("option", 1)[0][0]
    briefed = Discussion(parse(text + f"evidence(secret, {option}, a{holder}, 99). briefed({holder}, secret)."))
    assert (briefed.step(), briefed.step()) == plain.turns[:2]
    assert any("secret" in move for move in moves(briefed.run()))


@pytest.mark.parametrize("text", [CASE, *(cases.tangled(seed).text for seed in (2, 5))])
def test_stock_clingo_on_the_whole_exported_program_takes_each_turn_alike(text):
    discussion = Discussion(parse(text + "mind(over, matter). owner(a, b)."))
    result = discussion.run()

    def optimum(turn):
        control = clingo.Control(["--warn=none"])
        control.add(export(discussion, turn))
        control.ground()
        models = []
        control.solve(on_model=lambda model: models.append({str(atom) for atom in model.symbols(atoms=True)}))
        return models[-1]

    for turn in result.turns:
        atoms = optimum(turn.n)
        assert {atom for atom in turn.atoms() if not atom.startswith("logged(")} <= atoms
        made = {f"move({turn.speaker},{move})" for move in turn.moves + turn.predictions}
        assert {atom for atom in atoms if atom.startswith("move(")} == made
    assert set(result.atoms) <= optimum(None)


def test_a_seat_is_told_only_its_own_briefing_and_its_words_are_kept():
    floors = []

    def seat(floor):
        floors.append(floor)
        return Speech(["claim(cheap)"], "The bus is cheap.") if floor.briefing else []

    result = Discussion(parse(CASE), seats={"bob": seat}).run()
    assert list(floors[0].briefing) == ["cheap"]
    spoken = [(turn.text, turn.moves) for turn in result.turns if turn.speaker == "bob"]
    assert spoken[0] == ("The bus is cheap.", ("claim(cheap)",))
    assert spoken[-1][1] == ("pass",)
    assert result.decision.chosen == ["train"]


def test_a_seat_that_never_passes_runs_out_of_turns_and_the_panel_escalates():
    result = Discussion(parse(CASE + "allowance(3)."), seats={"bob": lambda _: ["claim(cheap)"]}).run()
    assert result.outcome == "escalated"
    assert [turn.speaker for turn in result.turns].count("bob") == 3


@pytest.mark.parametrize(
    "move", ["flag(stale(quick),blocking)", "prefer(plane)", "ask(zoe,q)", 'assert(c,favours(bus,money,"9"))', "3"]
)
def test_a_seat_cannot_make_a_move_that_no_expert_has(move):
    discussion = Discussion(parse(CASE), seats={"ann": lambda _: [move]})
    with pytest.raises(BadInput, match="is not a move that ann can make"):
        discussion.step()
    assert discussion.turns == ()


def test_a_seat_must_be_on_the_panel():
    with pytest.raises(BadInput, match="anne is not on the panel; did you mean ann"):
        Discussion(parse(CASE), seats={"anne": lambda _: []})


def test_a_scenario_that_leaves_a_turn_to_the_solver_is_refused():
    with pytest.raises(BadInput, match="differs between answer sets"):
        Discussion(parse(CASE + "{ briefed(ann, cheap) }.")).run()


def test_a_violated_constraint_names_the_turn():
    with pytest.raises(NoAnswerSet, match="no answer set in turn 2"):
        Discussion(parse(CASE + ":- accepted(quick).")).run()


def test_a_scenarios_constraint_on_the_choice_moves_it_to_the_next_best():
    assert Discussion(parse(CASE + ":- chosen(train).")).run().decision.chosen == ["bus"]


@pytest.mark.slow
def test_compare_gives_the_baselines_of_a_hidden_profile():
    case = cases.hidden_profile(1)
    comparison = compare(parse(case.text))
    assert {tuple(setting["chosen"]) for setting in comparison.settings.values()} == {(case.best,)}
    assert comparison.baselines["omniscient"]["chosen"] == [case.best]
    assert comparison.baselines["vote"]["chosen"] == comparison.baselines["best_expert"]["chosen"] != [case.best]
    turns = {name: setting["metrics"]["turns"] for name, setting in comparison.settings.items()}
    assert comparison.interaction["turns"] == turns["both"] - turns["tom"] - turns["critic"] + turns["neither"]


def test_the_best_lone_expert_is_judged_by_all_the_evidence():
    assert compare(parse(CASE)).baselines["best_expert"] == {"expert": "ann", "chosen": ["train"]}


def test_a_route_is_put_in_the_words_of_the_rule_that_fired(write):
    policy = """%! {A} has a question to answer.
    next(speak(A)) :- addressee(_, A), spent(A).
    %! {A}, of {Area}, has not spoken.
    next(speak(A)) :- expert(A, Area), not spoke(A).
    next(conclude) :- spoke(_)."""
    result = Discussion(parse("option(o). expert(ann, law)."), policy=write("p.lp", policy)).run()
    assert result.turns[0].because == "Ann, of law, has not spoken."
    assert result.turns[1].because.endswith("p.lp derives next(conclude).")


def test_a_discussion_that_has_ended_takes_no_turn():
    discussion = Discussion(parse(CASE))
    discussion.run()
    with pytest.raises(BadInput, match="has concluded"):
        discussion.take("speak(ann)")
    with pytest.raises(BadInput, match="at least 1"):
        Discussion(parse(CASE), max_turns=0)


@pytest.mark.parametrize(("reply", "made"), [(None, ("pass",)), ("claim(quick)", ("claim(quick)",))])
def test_a_seat_may_give_nothing_or_one_move(reply, made):
    assert Discussion(parse(CASE), seats={"ann": lambda floor: reply}).step().moves == made


def test_firmness_keeps_to_the_scenarios_constraints_on_the_choice():
    case = CASE + "option(car). evidence(door, car, time, 3). evidence(seat, train, time, 1). :- chosen(car)."
    firmness = Discussion(parse(case + "briefed(ann, (door; seat)).")).run().decision.firmness
    assert (firmness["claims"], firmness["then_chosen"]) == (["quick"], ["bus"])
