% A scenario's own rule leaves a close call to a person.
option(tea; coffee).  expert(cook, taste).
evidence(tasting, tea, taste, 1).  briefed(cook, tasting).

%! {O} leads by too little.
intends(panel, refer_to_person(close_call(O))) :- total(panel, O, 1).

expect(open(refer_to_person(close_call(tea)), panel)).
expect_outcome(escalated).
