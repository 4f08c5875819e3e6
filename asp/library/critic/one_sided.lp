% One-sided evidence: an option is in front, and nothing has been said against it.
% Reads:   counts/5, in_front/2, trouble/3
% Derives: concerns/2, finding/2

%! All that stands on {O} is in its favour. Does anything speak against it?
finding(one_sided(O), query) :- in_front(panel, O), counts(panel, _, O, _, _), not trouble(panel, _, O),
    0 < S : counts(panel, _, O, _, S).

%! The case for {O} was made in {Area}.
concerns(one_sided(O), Area) :- finding(one_sided(O), _), counts(panel, _, O, Area, _).
