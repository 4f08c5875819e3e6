% The plain answer that `moot why` gives for an option: its verdict, the cause, and who supplied the facts.
% why_told(Rank, Point) is told in its rule's sentence, the lowest Rank first, and why_quoted(Rank, Atom) in that of
% answers_*.lp. The engine states why_asked(Atom), with "_" for a variable. From the proof of answer_rests(O, What) it
% states why_rests(O, What, C) for each claim, and why_rule(O, What, Sentence) for the scenario's first worded rule.
% Reads:   answer_failed/6, answer_rests/2, answer_settle/3, answer_state/2, answer_subject/2, answer_why/3, author/2,
%          barred/3, concluded/0, first_said/2, leading/1, open/2, option/1, relevant/2, remark/3, split_budget/0,
%          why_asked/1, why_rests/3, why_rule/3
% Derives: why_bar/2, why_figure/2, why_option/1, why_quoted/2, why_told/2

%! The question is whether {O} is chosen, leads, ties or is ruled out.
why_option(O) :- why_asked((chosen(O); leading(O); tied(O); rules_out(panel, O); barred(panel, O, _))), option(O).

%! The question is why nothing is chosen, and {O} leads.
why_option(O) :- why_asked(chosen("_")), leading(O).

%! The question is why nothing is chosen, and nothing leads, {O} included.
why_option(O) :- why_asked(chosen("_")), option(O), not leading(_).

%! {O} is chosen.
why_told((O, 0, 0), chosen(O)) :- why_option(O), answer_state(O, chosen).

%! {O} is tied for first place, so nothing is chosen.
why_told((O, 0, 0), tied(O)) :- why_option(O), answer_state(O, tied).

%! {O} is in front, but the panel has not concluded, so it is not chosen.
why_told((O, 0, 0), leading(O)) :- why_option(O), answer_state(O, leading), not concluded.

%! {O} is in a best plan, but another plan is as good, so it is not chosen.
why_told((O, 0, 0), level(O)) :- why_option(O), answer_state(O, leading), concluded.

%! {O} is allowed, but does not come first.
why_told((O, 0, 0), behind(O)) :- why_option(O), answer_state(O, behind), not split_budget.

%! {O} is allowed, but gets no share of the budget.
why_told((O, 0, 0), unfunded(O)) :- why_option(O), answer_state(O, behind), split_budget.

%! {O} is barred.
why_told((O, 0, 0), out(O)) :- why_option(O), answer_state(O, out).

%! {O} cannot be chosen as things stand.
why_told((O, 0, 0), unproven(O)) :- why_option(O), answer_state(O, unproven).

%! {O} is asked about, and {Point} is a cause of its verdict. A drawback is left to why_points.lp.
why_quoted((O, Rank, 0), answer_why(O, Rank, Point)) :- why_option(O), answer_why(O, Rank, Point), Rank != 5,
    not leading(O) : Point = spared(_, _).

%! {E} is the figure by which {O} fails a requirement.
why_figure(O, E) :- answer_failed(O, _, E, _, _, _).

%! {A} supplied {E}, in turn {T}.
why_told((O, 1, 1), supplied(A, E, T)) :- why_option(O), why_figure(O, E), author(A, E), first_said(E, T).

%! {O} is asked about, and is barred for {Reason}, which is more than the want of an answer.
why_bar(O, bar(Reason)) :- why_option(O), answer_rests(O, bar(Reason)),
    Reason != unknown(Q) : barred(panel, O, unknown(Q)).

%! {R} vetoes {O}, which is asked about, and nothing lifts that.
why_bar(O, rule(R)) :- why_option(O), answer_why(O, _, vetoed(R)).

%! {A} said in turn {T}: content({E})
why_told((O, 1, (1, T)), fact(A, E, T)) :- why_bar(O, What), why_rests(O, What, E), not why_figure(O, E), author(A, E),
    first_said(E, T).

%! {Sentence}
why_told((O, 1, (2, 0, 0)), rule(Sentence)) :- why_bar(O, What), why_rule(O, What, Sentence).

%! {O} waits on the open question of {Q}, and {Point} is what a person has to know about it.
why_quoted((O, 2, (Rank,)), answer_settle(I, Rank, Point)) :- why_option(O), answer_state(O, unproven),
    I = unknown_requirement(O, Q), answer_settle(I, Rank, Point), Rank != #sup.

%! {O} waits on {Q}, which a disputed claim would settle, and {Point} is a side of that dispute.
why_quoted((O, 2, (Rank,)), answer_settle(dispute(C), Rank, Point)) :- why_option(O), answer_state(O, unproven),
    answer_subject(dispute(C), C), relevant(C, whether(O, Q)), answer_settle(dispute(C), Rank, Point), Rank != #sup.

%! This is still open: {I}
why_told((O, 0, (I,)), open(I)) :- why_option(O), answer_state(O, leading), open(I, _).

%! {O} is asked about, and the decision remarks {Point} on it, or on the doubts that it comes through.
why_quoted((O, 7, (Rank, Point)), remark(About, Rank, Point)) :- why_option(O), remark(About, Rank, Point),
    leading(O) : About = panel; About = (O; panel).
