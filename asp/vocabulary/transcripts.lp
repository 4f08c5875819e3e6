% Another framework's agents, and what was measured of the text of their turns.

%! input outside_agent(A: expert)
%! A belongs to a team that runs elsewhere. Whoever sets the team its task does not.
#defined outside_agent/1.

%! input turn_spoken(T: natural, Place: natural, Words: natural)
%! Turn T has Words words, and is number Place among the spoken turns. A thought or a tool's result is not spoken.
#defined turn_spoken/3.

%! input turn_overlap(T: natural, U: natural, Percent: natural)
%! Of the different words in turn T and the earlier turn U, Percent are in both.
#defined turn_overlap/3.

%! input turn_marked(T: natural, Mark)
%! Turn T is a tool_call, a transfer (a call that hands over), a stop, or a handoff(B) to the agent B; it has the
%! same_calls_and_results(U) as its speaker's earlier turn U, a failure, or only empty_results; or it brings
%! new_words(N) that its speaker had not used.
#defined turn_marked/2.
