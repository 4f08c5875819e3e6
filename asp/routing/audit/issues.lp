% What the name of an issue says about the panel. It extends situations.lp, for rules that take such names apart.
% Reads:   addressee/2, expert/2, open/2
% Derives: about/2, meant_for/2

%! {I} is open, and is a question to {A} or a finding against {A}.
meant_for(I, A) :- open(I, _), I = (question(A, _); unanswered_objection(A, _, _); overlooked_constraint(A, _, _)).

%! {I} is open, and tells of what {A} did.
about(I, A) :- open(I, _), I = (unseen(A, _); circling(A, _); circling(_, A); repeating(A, _); repeating(_, A)).

%! {I} is meant for {A}, so it may not be open without being addressed to {A}.
:- meant_for(I, A), not addressee(I, A).

%! {I} tells of {A}, so it may not be open unless {A} is on the panel.
:- about(I, A), not expert(A, _).
