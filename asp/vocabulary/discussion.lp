% The discussion: its settings, its log, and what the Critic and the Integrator find.

%! input setting(Setting)
%! A default for this scenario's flags: no_tom, no_critic, max_turns(N), policy("name or file"), rules("file") or
%! tom_depth(N).
#defined setting/1.

%! input allowance(Turns: natural)
%! How many turns each expert has. The default grows with the size of the case.
#defined allowance/1.

%! input routed(T: natural, Action)
%! The log: turn T was given to Action. A scenario that has a log starts from it.
#defined routed/2.

%! input logged(T: natural, Who, Move)
%! The log: in turn T, an expert, the critic, the integrator or the orchestrator made Move.
#defined logged/3.

%! report move(Who, Move)
%! In the turn being taken, Who makes Move.
#defined move/2.

%! report stance(A, O)
%! The option that A last spoke for.
#defined stance/2.

%! report finding(F, Severity)
%! The Critic finds F. A blocking finding is open until it is answered, a query until every expert has passed, and a
%! note never.
#defined finding/2.

%! report flagged(F)
%! The Critic has said F.
#defined flagged/1.

%! report gap(G)
%! The Integrator finds the gap G.
#defined gap/1.

%! report metric(Name, Count, Of)
%! A structural measure of the discussion: Count out of Of.
#defined metric/3.
