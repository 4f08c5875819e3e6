% Memory: what the Integrator has from earlier discussions.

%! input remembered(E, Fact)
%! The Integrator alone has Fact about E, from an earlier discussion. `moot run --recall` states these.
#defined remembered/2.
