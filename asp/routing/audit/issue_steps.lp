% How one turn may change the open issues, whatever is said in it. It extends steps.lp.
% Reads:   adds/0, after/1, before/1, fresh/2, notes/1, speaker/1
% Derives: may/1, must/1, renewed/1, stays/1

%! {I} was open in {Area}, and may stay so for ever, or close in any turn.
may(open(I, Area)) :- before(open(I, Area)).

%! The turn adds something, so it may open, move or address an issue.
may(X) :- adds, after(X), X = (open(_, _); addressee(_, _)).

%! The turn adds something, so the fresh name {I} may pass from an issue that closes to one that opens.
{ renewed(I) } :- adds, fresh(issue, I), before(open(I, _)), after(open(I, _)).

%! {I} is open before the turn and after it, and is the same issue.
stays(I) :- before(open(I, _)), after(open(I, _)), not renewed(I).

%! {I} was for {A} and stays open, and the turn adds nothing.
must(addressee(I, A)) :- stays(I), before(addressee(I, A)), not adds.

%! {I} stays open while {A} has the floor.
must(asked(A, I)) :- stays(I), speaker(A).

%! {I} stays open, and {A} had already had the floor since it came up.
must(asked(A, I)) :- stays(I), before(asked(A, I)).

%! {I} opens after some issue has closed, so it may be one that was put to {A} before.
may(asked(A, I)) :- after(asked(A, I)), not stays(I), notes(closed_an_issue).
