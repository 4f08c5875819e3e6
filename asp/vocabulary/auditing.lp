% Auditing: a policy's own inputs, and what a property derives.

%! report policy_input(Atom)
%! The policy reads Atom, which a scenario may state or derive. The range may depend on expert/2 and on nothing else.
#defined policy_input/1.

%! report input_change(Action, Change, Atom)
%! Action sets, clears, may_set, may_clear or keeps the input Atom. Action may also be speak, for any expert, or any,
%! and the narrower wins. An input with no such declaration may change in any turn. One that a turn can set starts
%! false, unless the Action start says otherwise.
#defined input_change/3.

%! report violation(What)
%! A property is broken in this situation. The sentence above the rule that derives it is printed.
#defined violation/1.

%! report waiting
%! What a property forbids to hold in every turn from some turn on.
#defined waiting/0.
