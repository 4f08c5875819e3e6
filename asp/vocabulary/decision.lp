% The decision: its terms, what a scenario's rules may conclude in a view, and the result.

%! input weight(Area: area, Weight: natural)
%! The panel multiplies points in Area by Weight. The default is 1.
#defined weight/2.

%! input cost(Thing: purchase, Amount: natural)
%! An option or a mitigation costs Amount, in any one unit. The default is 0.
#defined cost/2.

%! input cost_unit(Text: string)
%! The unit of costs and of the budget, as it is printed after an amount.
#defined cost_unit/1.

%! input budget(Amount: natural)
%! What is chosen, with its mitigations, may cost Amount at most.
#defined budget/1.

%! input split_budget
%! Fund the best set of options, not the one best option.
#defined split_budget/0.

%! input tier(O: option, Tier, Amount: natural, Percent: natural)
%! In a split, O may also be funded at Tier, for Amount, to gain Percent of its points.
#defined tier/4.

%! input must_fund(O: option)
%! In a split, O has to be funded.
#defined must_fund/1.

%! input incompatible(O: option, P: option)
%! In a split, O and P cannot both be funded.
#defined incompatible/2.

%! input depends_on(O: option, P: option)
%! In a split, O is funded only with P, and comes after it on the roadmap.
#defined depends_on/2.

%! input task(Task, O: option)
%! Carrying out O takes Task.
#defined task/2.

%! input precedes(Task: task, Later: task)
%! Task comes before Later on the roadmap.
#defined precedes/2.

%! input output argument(X)
%! X is an argument. Every claim is one, and so is each flaw that the Critic has flagged.
#defined argument/1.

%! input output attacks(X, Y)
%! The argument X attacks the argument Y.
#defined attacks/2.

%! rule rules_out(View, O: option)
%! In View, O is excluded.
#defined rules_out/2.

%! rule vetoes(View, Veto, O: option)
%! In View, O is ruled out unless a mitigation lifts Veto.
#defined vetoes/3.

%! rule scores(View, Name, O: option, Area, Score: integer)
%! In View, the consideration Name is worth Score points for or against O.
#defined scores/5.

%! rule endangers(View, R, O: option, Area, Severity: natural)
%! In View, R is a risk of O.
#defined endangers/5.

%! rule meets(View, O: option, Q: requirement)
%! In View, O meets the requirement Q.
#defined meets/3.

%! rule fails(View, O: option, Q: requirement)
%! In View, O fails the requirement Q. This outweighs meets/3.
#defined fails/3.

%! rule waives(View, Q: requirement)
%! In View, Q does not bind, so no option has to be shown to meet it.
#defined waives/2.

%! output accepted(X)
%! The argument X is in the grounded extension.
#defined accepted/1.

%! output defeated(X)
%! An accepted argument attacks X.
#defined defeated/1.

%! output contested(X)
%! The argument X is neither accepted nor defeated.
#defined contested/1.

%! output chosen(O)
%! The panel concluded, and O is its choice or a part of it.
#defined chosen/1.

%! output tied(O)
%! The panel concluded, and O shares the highest total, so nothing is chosen.
#defined tied/1.

%! report leading(O)
%! O is the best so far, or a part of the best split.
#defined leading/1.

%! report funded(O, Tier, Amount)
%! O is chosen at Tier, which is full or one of tier/4, and costs Amount with its mitigations.
#defined funded/3.

%! report bought(M)
%! The mitigation M is a part of the best plan.
#defined bought/1.

%! report total(View, O, Points)
%! O has Points in View, with that view's weights.
#defined total/3.

%! report favours(View, O)
%! O is the one best option for the expert that View ends in.
#defined favours/2.

%! report barred(View, O, Reason)
%! O cannot be chosen in View: ruled_out, fails(Q), unknown(Q), over_budget or too_risky(R).
#defined barred/3.

%! report requirement_status(O, Q, Status)
%! For the panel, Q is met, failed, unknown or waived for O.
#defined requirement_status/3.

%! report risk_status(R, O, Status)
%! The risk R of O is mitigated, accepted or open.
#defined risk_status/3.

%! report dissent(A, O)
%! A last spoke for O, which does not lead.
#defined dissent/2.

%! report roadmap(Phase, Step)
%! Step belongs in Phase, counted from 1: a task, a mitigation, or an option that has no tasks.
#defined roadmap/2.

%! report clash(Constraint)
%! Nothing can be chosen, and Constraint is one of those that cannot hold together.
#defined clash/1.
