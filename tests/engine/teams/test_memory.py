from moot.engine import Discussion, Speech, parse

PANEL = parse("option(a). expert(ann, cost; bob, law). evidence(e, a, cost, 1). briefed(ann, e).")
POLICY = """
policy_signal(A, (pass; says("STOP"))) :- expert(A, _).
policy_state(passes, 0..2).  state_starts(passes, 0).
over :- signalled(says("STOP")).
over :- state(passes, 2).
next(conclude) :- over.
next_among(speak(A)) :- expert(A, _), not last_speaker(A), not over.
state_becomes(passes, N + 1) :- signalled(pass), state(passes, N), N < 2.
"""


def test_a_panels_policy_reads_the_last_speaker_signals_and_state(write):
    policy, seats = write("p.lp", POLICY), {"ann": lambda floor: [], "bob": lambda floor: []}
    turns = Discussion(PANEL, policy=policy, seats=seats).run().turns
    assert [turn.speaker for turn in turns] == ["ann", "bob", "ann", None]
    assert {"last_speaker(ann)", "signalled(pass)", "state(passes,2)"} <= set(turns[-1].situation)
    resumed = Discussion(PANEL, policy=policy, turns=turns[:3])
    assert tuple(map(str, resumed.situation())) == turns[-1].situation


def test_a_seats_words_carry_a_signal(write):
    discussion = Discussion(PANEL, policy=write("p.lp", POLICY), seats={"ann": lambda floor: Speech([], "STOP now.")})
    assert [turn.action for turn in discussion.run().turns] == ["speak", "conclude"]
