% Worlds and beliefs.

%! input agent(A)
%! A can perceive and believe.
#defined agent/1.

%! input ask(View, F)
%! Work out what View believes about the fluent F.
#defined ask/2.

%! output believes(View, F, Value)
%! In View, F has Value.
#defined believes/3.

%! output unknown(View, F)
%! View was asked about F, and has no value for it.
#defined unknown/2.
