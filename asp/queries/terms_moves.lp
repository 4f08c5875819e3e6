% What a proof calls moves and events. A slot within a sentence takes one of these phrases. Nothing solves this file.
% Reads:   named/1

% Moves

%! the answer with {E}
#show answer(E, Q) : named(answer(E, Q)).
%! the question to {B} of {Q}
#show ask(B, Q) : named(ask(B, Q)).
%! the backing of {C} with {E}
#show back(E, C) : named(back(E, C)).
%! the admission of not knowing {Q}
#show cannot_answer(Q) : named(cannot_answer(Q)).
%! the claim of {E}
#show claim(E) : named(claim(E)).
%! the concession of {C}
#show concede(C) : named(concede(C)).
%! the correction of {B} on {F}
#show correct(B, F, X) : named(correct(B, F, X)).
%! the remark on {F}
#show flag(F, Severity) : named(flag(F, Severity)).
%! the inference {Conclusion}
#show infer(Conclusion) : named(infer(Conclusion)).
%! the offer of {M} against {R}
#show mitigate(M, R) : named(mitigate(M, R)).
%! the prediction about {B}
#show predict(B, What) : named(predict(B, What)).
%! the stand for {O}
#show prefer(O) : named(prefer(O)).
%! the warning of {R}
#show raise(R) : named(raise(R)).
%! the rebuttal of {C} with {E}
#show rebut(E, C) : named(rebut(E, C)).
%! the change of mind from {P} to {O}
#show reconsider(P, O) : named(reconsider(P, O)).
%! the replacement of {C} by {E}
#show revise(C, E) : named(revise(C, E)).
%! the word that {F} is {X}
#show testify(F, X) : named(testify(F, X)).
%! the undercutting of {C} with {E}
#show undercut(E, C) : named(undercut(E, C)).
%! the withdrawal of {C}
#show withdraw(C) : named(withdraw(C)).
%! the report that {O} has {N} points
#show ahead(O, N) : named(ahead(O, N)).
%! the report that {O} is out
#show out(O, Reason) : named(out(O, Reason)).
%! the report of {G}
#show report(G) : named(report(G)).
%! that {O} is out
#show rules_out(O) : named(rules_out(O)).
%! that {O} is back in
#show readmits(O) : named(readmits(O)).
%! a correction of {B} on {F}
#show corrects(B, F) : named(corrects(B, F)).
%! a stand for {O}
#show favours(O) : named(favours(O)).
%! a reply on {E}
#show takes_up(E) : named(takes_up(E)).

% Bars and tests

%! failing {Q}
#show fails(Q) : named(fails(Q)).
%! the risk of {R}
#show too_risky(R) : named(too_risky(R)).
%! the test of at least {N}
#show at_least(N) : named(at_least(N)).
%! the test of at most {N}
#show at_most(N) : named(at_most(N)).

% Routes

%! a turn for {A}
#show speak(A) : named(speak(A)).
%! the news expected of {A}
#show expected(A) : named(expected(A)).
%! {I}, for {A} to answer
#show issue(A, I) : named(issue(A, I)).
%! the first turn of {A}
#show opening(A) : named(opening(A)).
%! {I}, which is unsettled
#show unsettled(I) : named(unsettled(I)).

% Events

%! the briefing on {E}
#show briefing(E) : named(briefing(E)).
%! the change of {F} to {X} in {Place}
#show change(F, X, Place) : named(change(F, X, Place)).
%! {A}'s entering {Place}
#show enter(A, Place) : named(enter(A, Place)).
%! {A}'s leaving
#show leave(A) : named(leave(A)).
%! where {A} is
#show place_of(A) : named(place_of(A)).
%! step {T}
#show step(T) : named(step(T)).
%! {A}'s chance to act
#show act(A) : named(act(A)).

% Short meetings

%! the decider, in {V}, told {X}
#show told(V, X) : named(told(V, X)).
%! only {E}
#show only(E) : named(only(E)).
%! all but {E}
#show all_but(E) : named(all_but(E)).
%! {A}'s look at {F}
#show observe(A, F) : named(observe(A, F)).
%! the value of {F}
#show value_of(F) : named(value_of(F)).
%! {A}'s turn to act
#show act(A) : named(act(A)).
%! standard of evidence for {F}
#show evidence(F) : named(evidence(F)).
%! a {Kind} is the wrong kind of evidence
#show wrong_kind(Kind) : named(wrong_kind(Kind)).
