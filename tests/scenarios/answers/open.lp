% What a person has to settle: the sides of a dispute, what each leads to, and who owns the rest.
under_test("queries/answers_open.lp").
given((open(dispute(high), tech); open(unknown_requirement(old, spec), tech); open(query, tech); open(gap, tech))).
given((open(stray, law); addressee(query, ann); threshold(spec, load, at_least(40)))).
expert(ann, tech).
given((disputed((high; low)); attacks(high, low; low, high); author(ann, (high; low)); first_said(high, 1; low, 2))).
given((says(high, (old, load), 44; low, (old, load), 31); bears(high, old, tech, 2); hazard(low, old, tech, 1))).
given((official(supposing(only((high; low)))); in_front(supposing(only(high)), old))).
given((predicted(1, ann, bob, contribution, news; 4, ann, bob, contribution, news); next_turn(bob, 1, 3; bob, 4, 6))).
given((disputed_fact(high, (old, load)); open(dispute(line(sheet, seats)), tech); says(sheet, seats, 9))).
given((open(unconfirmed(assay, old), tech); says(assay, arsenic, high); author(ann, (sheet; assay)))).
given((first_said((sheet; assay), 3); casts_doubt(flaw(stale(assay)), assay); accepted(flaw(stale(assay))))).
given(missed(ann, bob, 3, news)).

expect(answer_settle(dispute(high), _any, (figure(low, (old, load), 31, ann, turn(2)); score(high, old, 2, ann, turn(1));
    risk(low, old, ann, turn(2)); then(high, old); then_none(low); undecided))).
expect(answer_settle(unknown_requirement(old, spec), _any, then(high, old))).
expect(answer_settle(query, #sup, ask(ann); gap, #sup, owner(ann, tech); stray, #sup, nobody)).
expect(answer_settle(_any, _any, (fact(sheet, seats, 9, ann, turn(3)); warning(assay, arsenic, high, ann, turn(3))))).
expect(answer_settle(unconfirmed(assay, old), _any, doubt(flaw(stale(assay))))).
expect(answer_missed(ann, 1, bob, news, 3)).  expect_not(answer_missed(ann, 4, _any, _any, _any)).
