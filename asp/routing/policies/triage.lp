% A team: a help desk whose agents hand a customer to each other. Its property is verified_first. It has two flaws.
% Reads:   last_speaker/1, signalled/1
% Derives: barred/1, next/1, next_among/1, passes_to/2, policy_signal/2, policy_team/1

%! The team is a front desk and three specialists.
policy_team(triage; billing; support; refunds).

%! The first agent of each pair can hand the customer to the second.
passes_to(triage, (billing; support; refunds); billing, (triage; refunds); support, triage).

%! {A} can hand the customer to {B}, and so may ask to.
policy_signal(A, handoff(B)) :- passes_to(A, B).

%! The front desk may check who the customer is.
policy_signal(triage, tool("verify")).

%! Nobody has spoken, so the front desk begins.
next(speak(triage)) :- not last_speaker(_).

%! The front desk spoke last, and did not check who the customer is.
barred(refunds) :- last_speaker(triage), not signalled(tool("verify")).

%! The last speaker hands the customer to {B}, and nothing bars that.
next_among(speak(B)) :- signalled(handoff(B)), not barred(B).

%! Every handoff that was asked for is barred.
next(escalate) :- signalled(handoff(_)), not next_among(_).

%! The last speaker answered, and handed the customer to nobody.
next(conclude) :- last_speaker(_), not signalled(handoff(_)).
