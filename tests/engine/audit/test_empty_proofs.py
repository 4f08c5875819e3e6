"""Nothing is proved in silence by a slip, by an assumption that the policy breaks, or of what is not modelled."""

import re

import pytest

from moot.engine import BadInput, MootWarning
from moot.engine.audit.sat import space
from moot.engine.logic import worker
from moot.engine.policy import policy as policies

DUO = "expert(ann, a). expert(bob, b). allowance(2)."
ANN_FIRST = """next(speak(ann)) :- not spoke(ann). next(speak(bob)) :- spoke(ann), not spoke(bob).
next(conclude) :- spoke(ann), spoke(bob)."""


@pytest.mark.parametrize(
    ("rules", "line", "cause"),
    [
        ("slip_head.lp", 3, "nothing reads violaton/1, so this rule has no effect; did you mean violation/1?"),
        ("slip_constant.lp", 2, "enabled(critics) never holds: no run has it; did you mean enabled(critic)?"),
        ("violation(x) :- next(escalate), not spoke(anne).", 1, "spoke(anne) never holds: there is no such member"),
        ("violation(x) :- next(speak((ann; bobb))), spent(ann).", 1, "next(speak(bobb)) never holds"),
        ("violation(x) :- signalled(done).", 1, "signalled(done) never holds"),
        ("late(ann; bobb). violation(A) :- next(speak(A)), late(A), spent(A).", 1, "bobb can never be the A of"),
        ("must_be_possible :- spoke(Ann).", 1, "Ann is a variable here"),
    ],
)
def test_a_slip_in_a_property_is_refused(judge, rules, line, cause):
    with pytest.raises(BadInput, match=rf"lp:{line}: {re.escape(cause)}"):
        judge("hasty.lp", rules, panel=DUO)


def test_a_rule_that_no_situation_meets_proves_nothing(judge):
    unmet = "violation(A) :- finished(A), not spoke(A)."
    with pytest.warns(MootWarning, match="no situation meets this rule's conditions"):
        assert judge("hasty.lp", unmet, panel=DUO).verdict == "unknown"
    assert judge("hasty.lp", f"{unmet} % intended", panel=DUO).verdict == "proved"


@pytest.mark.parametrize("declared", ["", "policy_signal(ann, done)."])
def test_a_signal_that_the_policy_does_not_declare_proves_nothing(judge, declared):
    policy = f"{declared} next(integrate) :- signalled(don). next(escalate) :- not signalled(don)."
    with pytest.warns(MootWarning, match="never holds"):
        assert judge(policy, "terminates", panel=DUO).verdict == "unknown"
    assert judge(f"{policy} % intended", "terminates", panel=DUO).verdict == "proved"


def test_forbidding_what_the_policy_never_does_is_no_slip(judge, recwarn):
    assert judge("hasty.lp", "violation(x) :- next(escalate), not spoke(_).").verdict == "proved"
    assert not recwarn


def test_a_slip_in_an_assumption_is_refused(judge):
    with pytest.raises(BadInput, match=re.escape("enabled(critics) never holds")):
        judge("hasty.lp", "one_action", assume=[":- spoke(_), enabled(critics)."])


def test_an_assumption_that_leaves_no_expert_proves_nothing(judge):
    with pytest.warns(MootWarning, match="every discussion that has an expert"):
        assert judge("hasty.lp", "everyone_heard", assume=["only_empty_panels.lp"]).verdict == "unknown"


@pytest.mark.parametrize("panel", [DUO, DUO.replace("2", "1"), None])
def test_an_assumption_that_the_policy_breaks_is_not_used(judge, panel):
    with pytest.warns(MootWarning, match=re.escape("not used: the first turn speak(bob) breaks it")):
        found = judge("skips_ann.lp", "everyone_heard", panel=panel, assume=["in_order.lp"])
    assert (found.verdict, len(judge.report.scope.dropped)) == ("violated", 1)


def test_an_assumption_that_every_run_keeps_is_not_merely_trusted(judge):
    policy = ANN_FIRST.replace("not spoke(ann).", "not spoke(_).").replace("conclude) :- spoke(ann),", "conclude) :-")
    found = judge(policy, "everyone_heard", panel=DUO, assume=["in_order.lp"])
    assert (found.verdict, found.trusted, len(judge.report.scope.checked)) == ("proved", (), 1)


def test_an_assumption_about_the_agents_is_named_beside_the_proof_that_needs_it(judge):
    found = judge(ANN_FIRST, "no_premature_close", panel=DUO, assume=[":- open(_, _)."])
    assert (found.verdict, [name[-12:] for name in found.trusted]) == ("proved", ["assumed_0.lp"])
    assert judge.report.properties[0].trusted == ()


def test_a_part_of_the_situation_that_is_not_modelled_proves_nothing(judge, monkeypatch):
    """As if the library had gained tired/1, and the audit had been forgotten."""
    monkeypatch.setattr(worker, "inside", True)
    for user in (space, policies):
        monkeypatch.setattr(user, "SITUATION", user.SITUATION | {("tired", 1)})
    found = judge("next(conclude) :- tired(_). next(escalate) :- not tired(_).", "no_premature_close")
    assert {p.verdict for p in judge.report.properties} == {"unknown"}
    assert "reads tired/1, a part of the situation that is not modelled" in found.why


def test_all_of_the_situation_is_modelled_today():
    assert space._modelled() >= space.SITUATION
