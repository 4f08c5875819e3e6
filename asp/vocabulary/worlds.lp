% Worlds and beliefs: what happens, who notices, and what each view makes of it.

%! input agent(A)
%! A can perceive and believe.
#defined agent/1.

%! input happens(T, Event)
%! Event is the one event at integer step T: enter(A,P), leave(A), change(F,Value,P), observe(A,F), look(A,F),
%! approve(A,Thing), tell(S,L,F,Value), announce(S,F,Value), send(M,S,L,F,Value), deliver(M), ack(M) or act(A).
#defined happens/2.

%! input clock_label(T: integer, Time: string)
%! The clock reads Time at step T.
#defined clock_label/2.

%! input on_show(F, P)
%! An entry to the place P shows the fluent F to those who are then there.
#defined on_show/2.

%! input spies(A: agent, T: integer)
%! A perceives the event at T from elsewhere, unnoticed.
#defined spies/2.

%! input misses(A: agent, T: integer)
%! A is present at T and fails to notice. The others assume that it did.
#defined misses/2.

%! input distrusts(L: agent, S: agent)
%! L privately ignores all that S says.
#defined distrusts/2.

%! input doubts(L: agent, T: integer)
%! L privately ignores the statement made at T.
#defined doubts/2.

%! input ask(View, F)
%! Work out what View believes about the fluent F.
#defined ask/2.

%! input ask_at(View, F, T: integer)
%! Work out what View believed about F, and what was true, just after step T.
#defined ask_at/3.

%! output holds(F, Value)
%! F really has Value.
#defined holds/2.

%! output believes(View, F, Value)
%! In View, F has Value.
#defined believes/3.

%! output unknown(View, F)
%! View was asked about F, and has no value for it.
#defined unknown/2.

%! report knows_whether(View, F)
%! The agent that View ends in has a value for F, even if those before it only saw it look, and cannot say which.
#defined knows_whether/2.

%! report holds_at(F, Value, T)
%! Just after step T, F really had Value.
#defined holds_at/3.

%! report believes_at(View, F, Value, T)
%! Just after step T, F had Value in View.
#defined believes_at/4.

%! report unknown_at(View, F, T)
%! Just after step T, View had no value for F.
#defined unknown_at/3.

%! report false_belief(View, F)
%! View is an agent, and what it believes about F is not true.
#defined false_belief/2.

%! report stale_belief(View, F)
%! The agent's false belief about F was true at its date.
#defined stale_belief/2.

%! report wrong_about(View, F)
%! View is nested, and its first agent credits the rest of View with a value of F that the rest does not hold.
#defined wrong_about/2.

%! rule ignores_statement(View, T)
%! By a convention of the scenario, View ignores the statement made, delivered or acknowledged at T.
#defined ignores_statement/2.

%! rule takes_statement(View, T)
%! By a convention of the scenario, View takes the statement at T, whether or not it hears, trusts or accepts it.
#defined takes_statement/2.

%! report view_follows(View, T)
%! For conventions: View is being worked out for the fluent of the statement made, delivered or acknowledged at T.
#defined view_follows/2.

%! report view_hears(View, T)
%! For conventions: View follows the statement at T, and by the library's rules hears it.
#defined view_hears/2.
