% What a person has to settle: the sides of a dispute, and who owns the rest.
under_test("queries/answers_open.lp").
given((open(dispute(high), tech); open(query, tech); open(gap, tech))).
given((open(stray, law); addressee(query, ann))).
expert(ann, tech).
given((contested((high; low)); on_table((high; low)); attacks(high, low; low, high); author(ann, (high; low)); first_said(high, 1; low, 2))).
given((says(high, (old, load), 44; low, (old, load), 31); bears(high, old, tech, 2); hazard(low, old, tech, 1))).
given((predicted(1, ann, bob, contribution, news; 4, ann, bob, contribution, news); next_turn(bob, 1, 3; bob, 4, 6))).
given((open(dispute(line(sheet, seats)), tech); says(sheet, seats, 9))).
given((open(unconfirmed(assay, old), tech); says(assay, arsenic, high); author(ann, (sheet; assay)))).
given((first_said((sheet; assay), 3); shaken(doubt, assay); casts_doubt(flaw(stale(assay)), doubt); hazard(assay, old, tech, 4))).
given(open(two_readings(line), tech); read_as(line, 1, high); undercuts(high, sheet); reading_of(line, nothing)).
given(missed(ann, bob, 3, news)).
given(leading(old; new); outcome_has(1, 1, new, full; 2, 1, new, full; 2, 2, old, full)).

expect(answer_settle(dispute(high), _any, (figure(low, (old, load), 31, ann, turn(2)); score(high, old, 2, ann, turn(1));
    risk(low, old, ann, turn(2)); undecided))).
expect(answer_settle(unconfirmed(assay, old), _any, hazard(assay, old, 4, ann, turn(3)))).
expect(answer_settle(query, #sup, ask(ann); gap, #sup, owner(ann, tech); stray, #sup, nobody)).
expect(answer_settle(_any, _any, (fact(sheet, seats, 9, ann, turn(3)); warning(assay, arsenic, high, ann, turn(3))))).
expect(answer_settle(unconfirmed(assay, old), _any, doubt(flaw(stale(assay))))).
expect(answer_settle(two_readings(line), _any, (read_score(1, high, old, 2); read_fact(1, high, (old, load), 44);
    read_remedy(1, high, sheet); read_nothing))).
expect(answer_false_lead(old)).  expect_not(answer_false_lead(new)).
expect(answer_missed(ann, 1, bob, news, 3)).  expect_not(answer_missed(ann, 4, _any, _any, _any)).
