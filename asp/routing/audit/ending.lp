% What a property that derives waiting/0 asks of a discussion that ends. It is solved together with the property.
% Reads:   next/1, waiting/0
% Derives: violation/1

%! The policy ends the discussion while the property is still waiting.
violation(left_waiting) :- waiting, next((conclude; escalate)).
