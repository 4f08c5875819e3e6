% The false-belief test: Anne moves the ball while Sally is away.

agent(sally; anne).
label(sally, "Sally").  label(anne, "Anne").  label(ball, "the ball").  label(room, "the room").
label(basket, "in the basket").  label(box, "in the box").
label(look(basket), "look in the basket").  label(look(box), "look in the box").

happens(1, enter(sally, room)).
happens(2, enter(anne, room)).
happens(3, change(ball, basket, room)).
happens(4, leave(sally)).
happens(5, change(ball, box, room)).
happens(6, enter(sally, room)).

% One rule gives what each does, and what each expects of the other.
%! In {V}, the place to look for the ball is {Place}.
intends(V, look(Place)) :- believes(V, ball, Place).

ask((anne, sally), ball).
ask((sally, anne), ball).

expect(holds(ball, box)).
expect(stale_belief(sally, ball)).
expect(will_do(sally, look(basket))).
expect(will_do((anne, sally), look(basket))).
expect(wrong_about((sally, anne), ball)).
