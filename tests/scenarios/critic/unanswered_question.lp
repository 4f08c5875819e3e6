% A question that was let pass in a turn of the addressee's own. It is a note, since the question is itself open.
option(north). expert((ann; bob; cy), tech).
routed(1, speak(cy)).  logged(1, cy, prefer(north)).
routed(2, speak(ann)). logged(2, ann, (ask(bob, (why; when)); ask(cy, how))).
routed(3, speak(bob)). logged(3, bob, cannot_answer(when)).
setting(max_turns(0)).

expect(finding(unanswered_question(bob, why), note); addressed(unanswered_question(bob, why), bob)).
expect(open(question(bob, why), tech)).
expect_not(finding(unanswered_question(_any, (when; how)), _any)).
