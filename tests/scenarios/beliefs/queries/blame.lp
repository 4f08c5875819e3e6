% Ann is about to act, and each belief that she goes by has come about in a way of its own.
under_test((library; "queries/blame.lp")).
given(about_to_act(ann, 20); willed(bob, lock, 9); willed(bob, shout, 10)).
given(rests(believes(ann, (sound; old; unseen; lied; rumour; brief; door), _any); unknown(ann, refused))).
given(rests(believes((ann, bob), split, _any); holds(door, locked); holds_at(door, locked, 9); happens(10, _any))).
given(rests(did(bob, lock, 9); did(_any, flee, _any))).

agent(bob; cy).  expert(ann, all).  distrusts(ann, cy).
reports(memo, brief, yes).  briefed(ann, memo).  ask(ann, brief).  ask((ann, bob), split).
intends(V, (lock; shout)) :- view_of(V, cy).
brings_about(lock, change(door, locked, hall)).
brings_about(shout, tell(bob, ann, rumour, yes)).

happens(1, enter(ann, room)).
happens(2, change(sound, yes, room)).
happens(3, change(old, yes, room)).
happens(4, change(old, no, hall)).
happens(5, change(unseen, yes, room)).  misses(ann, 5).
happens(6, change(lied, no, room)).
happens(7, tell(bob, ann, lied, yes)).
happens((9; 10), act(bob)).
happens(11, change(refused, yes, hall)).
happens(12, tell(cy, ann, refused, yes)).
happens(13, tell(ann, bob, split, yes)).  misses(bob, 13).

expect(blame(sound, 1, rightly(ann, yes))).
expect(blame(old, 1, stale(ann, yes, 3)); blame(old, 2, away(ann, no, 4, hall))).
expect(blame(unseen, 1, ignorant(ann)); blame(unseen, 2, overlooked(ann, yes, 5))).
expect(blame(lied, 1, misled(ann, yes, bob, 7)); blame(lied, 2, swayed(ann, no, 6))).
expect(blame(rumour, 1, on_trust(ann, yes, bob, 10)); blame(brief, 1, briefed(ann, yes, memo))).
expect(blame(refused, 3, ignored(ann, yes, 12, distrusts(cy))); blame(split, 4, misread((ann, bob), yes))).
expect(traces_to(9, bob, lock, done); traces_to(10, bob, shout, done); traces_to(9, bob, flee, undone)).
expect_not(blame(sound, 2, _any); blame(unseen, 2, away(_any, _any, _any, _any))).
