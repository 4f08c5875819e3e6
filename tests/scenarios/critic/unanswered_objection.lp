% An objection that its addressee has let pass in a turn of its own.
option(north). expert((ann; bob; cy), tech).
evidence((ignored; conceded; fresh; defended; late), north, tech, 1).
undercuts(audit, (ignored; conceded; fresh; late)). undercuts(gossip, defended). undercuts(denial, gossip).
undercuts(smear, ignored). undercuts(denial, smear).
briefed(ann, (ignored; conceded; defended; denial; late)). briefed(bob, (audit; gossip; smear)). briefed(cy, fresh).
routed(1, speak(ann)). logged(1, ann, claim(ignored; conceded; defended)).
routed(2, speak(cy)).  logged(2, cy, (claim(fresh); assert(aside, point("It is late.")))).
routed(3, speak(bob)). logged(3, bob, (undercut(audit, ignored); undercut(gossip, defended); undercut(smear, ignored))).
routed(4, speak(ann)). logged(4, ann, (concede(conceded); undercut(denial, gossip); claim(late))).
routed(5, review).     logged(5, critic, flag(unanswered_objection(ann, ignored, audit), query)).
setting(max_turns(0)).

expect(addressee(unanswered_objection(ann, ignored, audit), ann)).
% Cy has not had the floor since, the smear has itself fallen, and the late claim was never objected to.
expect_not(finding(unanswered_objection(_any, (conceded; fresh; defended; late), _any), _any)).
expect_not(finding(unanswered_objection(_any, ignored, (smear; aside)), _any)).
expect_not(finding(unanswered_objection(cy, _any, _any), _any)).
