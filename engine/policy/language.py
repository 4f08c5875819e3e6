"""The names that policies and properties are written in."""

NEXT, AMONG, REASON, PICK = ("next", 1), ("next_among", 1), ("reason", 1), ("policy_pick", 1)
EXPERT, TEAM, SIGNAL = ("expert", 2), ("policy_team", 1), ("policy_signal", 2)
VALUE, STARTS, STATE, BECOMES = ("policy_state", 2), ("state_starts", 2), ("state", 2), ("state_becomes", 2)
LAST, PREVIOUS, SIGNALLED = ("last_speaker", 1), ("previous_speaker", 1), ("signalled", 1)
INPUT, CHANGE = ("policy_input", 1), ("input_change", 3)

MEMORY = frozenset({LAST, PREVIOUS, SIGNALLED, STATE})
TEAM_SITUATION = MEMORY | {("spoke", 1)}
STATEFUL = frozenset({VALUE, STARTS, BECOMES})
DECLARING = frozenset({TEAM, SIGNAL, VALUE, STARTS})
DECISIONS, INPUT_DECLARATIONS = frozenset({NEXT, REASON}), frozenset({INPUT, CHANGE})
CALLS = frozenset(
    {("call_of", 2), ("call_by", 2), ("call_arg", 3), ("call_result", 3), ("call_failed", 1), ("text_has", 2)}
)
