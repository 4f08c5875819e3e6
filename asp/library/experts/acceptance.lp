% When an expert accepts a risk that nobody can mitigate.
% Reads:   bears_up_to/2, eligible/2, expert/1, expert/2, exposed/5, flagged/1, in_front/2, logged/3, mind/2,
%          mitigation/2, split_budget/0, top/2, total/3, unsaid/2
% Derives: answers_for/3, urge/4, worth_accepting/2

%! {A} owns {Area}, so the risk {R} is for {A} to accept.
answers_for(A, R, S) :- exposed(panel, R, _, Area, S), expert(A, Area).

%! Nobody owns {Area}, so any expert may accept the risk {R}.
answers_for(A, R, S) :- exposed(panel, R, _, Area, S), expert(A), not expert(_, Area).

%! {O} has the risk {R}, and is in front both for the panel and for {V}.
worth_accepting(V, R) :- exposed(panel, R, O, _, _), in_front(panel, O), not split_budget, mind(V, _), top(V, O).

%! {O} has the risk {R}, and is worth funding both for the panel and for {V}.
worth_accepting(V, R) :- exposed(panel, R, O, _, _), in_front(panel, O), split_budget, mind(V, _), eligible(V, O),
    total(V, O, N), N > 0.

%! {O} has the risk {R} and is in front, and {V} has no evidence left that could change that.
worth_accepting(V, R) :- exposed(panel, R, O, _, _), in_front(panel, O), mind(V, _), mitigation(E, _) : unsaid(V, E).

%! The Critic has raised {R}, which {V} answers for, can bear, cannot mitigate and finds worth accepting.
urge(V, R, accept(R), rank_reply) :- mind(V, A), answers_for(A, R, S), flagged(unaddressed_risk(R, _)),
    worth_accepting(V, R), not logged(_, _, accept(R)), S <= N : bears_up_to(V, N);
    #count { M : unsaid(V, M), mitigation(M, R) } = 0.
