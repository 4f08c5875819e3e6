% Turns that steps.lp allows and few panels take. It extends steps.lp. A counterexample does without them if it can.
% Reads:   adds/0, after/1, before/1, carries/1, may/1, must/1, news/0, next/1, passes/0, renewed/1, speaker/1,
%          stays/1
% Derives: by_choice/0, opens/1, question/1, quiet/0, unusual/1

%! {I} is open after the turn, and was not the same open issue before.
opens(I) :- after(open(I, _)), not stays(I).

%! {I} opens for one expert while another speaks and does not pass, so it can be a question.
question(I) :- opens(I), speaker(_), not passes, after(addressee(I, _)).

%! an expert passes, and in the same turn brings news
unusual(news_in_a_pass) :- passes, news.

%! an expert who has spoken before passes, and in the same turn says something new
unusual(more_in_a_pass) :- passes, adds, speaker(A), before(spoke(A)).

%! the Integrator adds something, as it does when it recalls an earlier discussion
unusual(integrator_adds) :- next(integrate), adds.

%! the Critic adds something that calls for no reply
unusual(mere_note) :- next(review), adds, not news.

%! a speech opens an issue that is no question, while some expert has yet to be heard
unusual(early_gap) :- opens(I), speaker(_), not question(I), before(expert(A, _)), not after(spoke(A)).

%! an expert's own turn opens an issue that is addressed to that expert
unusual(asks_itself) :- opens(I), speaker(A), after(addressee(I, A)).

%! an issue that has been put to an expert closes, and opens again
unusual(reopened) :- opens(I), after(asked(_, I)).

%! one issue closes and another opens in its place
unusual(replaced) :- renewed(_).

%! an issue that stays open moves to another area
unusual(moved) :- stays(I), before(open(I, Area)), not after(open(I, Area)).

%! an issue closes in a turn that is no expert's
unusual(closed_by_an_officer) :- before(open(I, _)), not stays(I), not speaker(_).

%! {X}, which is not the end of an allowance, comes about although it need not.
by_choice :- after(X), not before(X), not must(X), X != spent(A) : speaker(A).

%! {X} stops holding although it may stay.
by_choice :- before(X), may(X), not after(X).

%! The speaker passes, brings news, replaces an issue or gives a signal, none of which it is bound to do.
by_choice :- #count { 1 : passes; 1 : news; 1 : renewed(_); 1 : carries(_) } = 1.

%! Nothing happens in the turn that it is not bound to bring about.
quiet :- not by_choice.
