"""`moot beliefs`, `moot advise`, and `moot run` on a story."""

import json

ADVISE = ("advise", "incident", "--from", "deploy", "--to", "monitor", "--action", "close_incident")


def test_beliefs_puts_the_truth_beside_each_view(moot):
    lines = [" ".join(line.split()) for line in moot("beliefs", "incident", "--at", "03:04").stdout.splitlines()]
    assert lines[0] == "At 03:04 (step 49)"
    assert "errors (truth) 3" in lines
    assert "monitor 120 stale first_hand measurement 03:03 100% monitor" in lines
    assert "The deployment agent thinks the monitor will page the engineer." in lines


def test_beliefs_as_json_for_a_nested_view(moot):
    state = json.loads(moot("beliefs", "sally-anne", "--view", "sally,anne", "--json").stdout)
    [belief] = state["beliefs"]
    assert (state["truth"], belief["value"], belief["status"]) == ({"ball": "box"}, "basket", "wrong")


def test_advise_proposes_the_fresh_measurement(moot):
    advice = json.loads(moot(*ADVISE, "--at", "03:09", "--json").stdout)
    [message] = advice["messages"]
    assert (message["fluent"], message["value"], message["kind"]) == ("errors", "3", "measurement")
    assert advice["really_acts"]


def test_advise_fails_with_the_reason_before_the_measurement(moot):
    assert "the error rate is 120, but that is not true" in moot(*ADVISE, "--at", "03:07", status=1).stdout


def test_run_narrates_a_story_with_the_keys_of_a_discussion(moot):
    result = json.loads(moot("run", "incident", "--json", "--answer-sets").stdout)
    assert (result["id"], result["outcome"], result["decision"]["chosen"]) == ("incident", "concluded", [])
    assert "holds(errors,3)" in result["decision"]["atoms"]
    turns = {turn["step"]: turn for turn in result["turns"]}
    assert (turns[70]["action"], turns[70]["speaker"]) == ("tell", "deploy")
    assert [effect.partition(" ignores")[0] for effect in turns[70]["effects"]] == [
        "The monitor",
        "The deployment agent thinks the monitor",
    ]
    assert [step for step, turn in turns.items() if "The monitor will close the incident." in turn["effects"]] == [110]


def test_a_users_text_stays_text(moot, write):
    write("s.lp", 'agent("{0} [red]"). happens(1, enter("{0} [red]", p)). happens(2, change("\x1b[2J{x}", 1, p)).')
    told = moot("run", "s.lp").stdout
    assert "{0} [red] now believes that \\x1b[2J{x} is 1." in told
    assert "\x1b" not in told


def test_a_bad_story_is_bad_input(moot, write):
    write("s.lp", "agent(a).\nhappens(1, enter(a, p)).\nhappens(1, leave(a)).\n")
    assert "s.lp:3: happens(1,leave(a)): a step holds one event at most" in moot("beliefs", "s.lp", status=2).stderr


def test_beliefs_after_a_turn_take_in_what_has_been_said(moot, write):
    write(
        "boat.lp",
        "option(sail; stay). expert(skipper, sea). expert(lookout, sky).\n"
        "reports(glass, storm, coming). briefed(lookout, glass).\n"
        "rules_out(V, sail) :- believes(V, storm, coming).\n"
        "has_goal(skipper, safety). intends(V, moor) :- pursues(V, safety), believes(V, storm, coming).",
    )
    before, after = (json.loads(moot("beliefs", "boat.lp", "--turn", n, "--json").stdout) for n in (0, 99))
    assert [[(b["view"], b["value"]) for b in state["beliefs"]] for state in (before, after)] == [
        [("lookout", "coming"), ("skipper", None)],
        [("lookout", "coming"), ("skipper", "coming")],
    ]
    assert (before["actions"], [action["text"] for action in after["actions"]]) == ([], ["Skipper will moor."])
    assert after["turn"] == len(json.loads(moot("run", "boat.lp", "--json").stdout)["turns"])
    assert "has no panel" in moot("beliefs", "sally-anne", "--turn", 1, status=2).stderr
