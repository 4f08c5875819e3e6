% The discussion: its settings, its log, and what the Critic and the Integrator find.

%! input setting(Setting)
%! A default for this scenario's flags: no_tom, no_critic, max_turns(N), policy("name or file"), rules("file") or
%! tom_depth(N).
#defined setting/1.

%! input allowance(Turns: natural)
%! How many turns each expert has. The default grows with the size of the case.
#defined allowance/1.

%! input decider(A: expert)
%! The expert A decides, on what it was briefed on and the claims that stand. All know this.
#defined decider/1.

%! input points_each(Points: natural)
%! How many points an expert may make in the whole discussion. With none left it has finished.
#defined points_each/1.

%! report leaves_to(A, E, B)
%! In the turn being taken, A leaves E to B, whom it expects to tell the decider.
#defined leaves_to/3.

%! report covers_for(A, E, B)
%! In the turn being taken, A says E, which B has too and wrongly thinks that the decider knows.
#defined covers_for/3.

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
