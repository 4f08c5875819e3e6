% Choose a database supplier under a compliance requirement and a latency limit.
%
% The suppliers and all figures are invented. One measurement is disputed, and one benchmark is quoted twice.

topic("Which database supplier should we sign with?").

option(alder).  label(alder, "Alder").
option(birch).  label(birch, "Birch").
option(cedar).  label(cedar, "Cedar").

expert(engineer, performance).  label(engineer, "the engineer").
expert(counsel, compliance).    label(counsel, "counsel").
expert(buyer, price).           label(buyer, "the buyer").

% A supplier has to answer within 20 ms, and keep all data in the EU.
requirement(latency_limit, performance).  label(latency_limit, "the 20 ms latency limit").
threshold(latency_limit, latency, at_most(20)).  label(latency, "latency in ms").

requirement(residency, compliance).  label(residency, "EU data residency").
meets(V, O, residency) :- believes(V, (O, hosting), eu), believes(V, (O, backups), eu).
fails(V, O, residency) :- believes(V, (O, (hosting; backups)), Region), Region != eu.
label(hosting, "hosting region").  label(backups, "backup region").  label(eu, "the EU").  label(us, "the US").

% Two measurements of Birch disagree. The engineer knows what was wrong with one.
attribute(sales_demo, birch, latency, 12).  source(sales_demo, measurement).  label(sales_demo, "the sales demo").
attribute(soak_test, birch, latency, 34).   source(soak_test, measurement).   label(soak_test, "our soak test").
undercuts(warm_cache, sales_demo).          label(warm_cache, "the demo's pre-warmed cache").
attribute(bake_off, alder, latency, 15).    source(bake_off, measurement).    label(bake_off, "our bake-off").
attribute(bake_off, cedar, latency, 9).
briefed(buyer, sales_demo).
briefed(engineer, (soak_test; warm_cache; bake_off)).

% Counsel has read the contracts. Only the engineer knows where Cedar keeps its backups.
attribute(draft_contracts, O, hosting, eu) :- option(O).
attribute(draft_contracts, (alder; birch), backups, eu).  label(draft_contracts, "the set of draft contracts").
attribute(runbook, cedar, backups, us).                   label(runbook, "Cedar's runbook").
briefed(counsel, draft_contracts).
briefed(engineer, runbook).

% A trade paper and an analyst quote the same benchmark.
evidence(trade_article, birch, performance, 3).  label(trade_article, "the trade article").
evidence(analyst_note, birch, performance, 3).   label(analyst_note, "the analyst's note").
origin((trade_article; analyst_note), birch_benchmark).
briefed(buyer, trade_article).
briefed(counsel, analyst_note).

evidence(list_prices, alder, price, 2).  label(list_prices, "the price list").
evidence(list_prices, birch, price, 1).
evidence(list_prices, cedar, price, 5).
briefed(buyer, list_prices).

risk(lock_in, alder, compliance, 2).  label(lock_in, "lock-in").
mitigation(exit_clause, lock_in).     label(exit_clause, "an exit clause").
briefed(buyer, lock_in).
briefed(counsel, exit_clause).

setting(edition(2)).
setting(tom_depth(2)).

% Turn 1.
expect_at(1, next(speak(buyer))).
expect_at(1, reason(opening(buyer))).
expect(logged(1,buyer,claim(list_prices))).
expect(logged(1,buyer,claim(trade_article))).
expect(logged(1,buyer,ask(counsel,whether(cedar,residency)))).

% Turn 2.
expect_at(2, next(speak(counsel))).
expect_at(2, reason(expected(counsel))).
expect(logged(2,counsel,answer(draft_contracts,whether(cedar,residency)))).
expect(logged(2,counsel,claim(analyst_note))).
expect(logged(2,counsel,ask(engineer,whether(cedar,latency_limit)))).

% Turn 3.
expect_at(3, next(speak(engineer))).
expect_at(3, reason(expected(engineer))).
expect(logged(3,engineer,answer(bake_off,whether(cedar,latency_limit)))).
expect(logged(3,engineer,claim(soak_test))).
expect(logged(3,engineer,infer(fails(birch,latency_limit)))).
expect(logged(3,engineer,prefer(alder))).

% Turn 4.
expect_at(4, next(review)).
expect_at(4, reason(unreviewed)).
expect(logged(4,critic,flag(one_sided(alder),query))).
expect(logged(4,critic,flag(repetition(analyst_note,trade_article),note))).

% Turn 5.
expect_at(5, next(integrate)).
expect_at(5, reason(round_over)).
expect(logged(5,integrator,out(birch,fails(latency_limit)))).
expect(logged(5,integrator,ahead(alder,2))).
expect(logged(5,integrator,report(unknown_requirement(cedar,residency)))).

% Turn 6.
expect_at(6, next(speak(buyer))).
expect_at(6, reason(issue(buyer,one_sided(alder)))).
expect(logged(6,buyer,raise(lock_in))).
expect(logged(6,buyer,rebut(sales_demo,soak_test))).
expect(logged(6,buyer,infer(readmits(birch)))).
expect(logged(6,buyer,prefer(cedar))).

% Turn 7.
expect_at(7, next(speak(counsel))).
expect_at(7, reason(issue(counsel,unknown_requirement(cedar,residency)))).
expect(logged(7,counsel,cannot_answer(whether(cedar,residency)))).
expect(logged(7,counsel,mitigate(exit_clause,lock_in))).
expect(logged(7,counsel,prefer(cedar))).

% Turn 8.
expect_at(8, next(speak(engineer))).
expect_at(8, reason(issue(engineer,unknown_requirement(birch,latency_limit)))).
expect(logged(8,engineer,undercut(warm_cache,sales_demo))).
expect(logged(8,engineer,claim(runbook))).
expect(logged(8,engineer,infer(fails(birch,latency_limit)))).
expect(logged(8,engineer,infer(fails(cedar,residency)))).

% Turn 9.
expect_at(9, next(review)).
expect_at(9, reason(unreviewed)).
expect(logged(9,critic,flag(contradiction(sales_demo,soak_test),query))).
expect(logged(9,critic,flag(overlooked_constraint(buyer,cedar,fails(residency)),query))).
expect(logged(9,critic,flag(overlooked_constraint(counsel,cedar,fails(residency)),query))).

% Turn 10.
expect_at(10, next(integrate)).
expect_at(10, reason(round_over)).
expect(logged(10,integrator,out(cedar,fails(residency)))).
expect(logged(10,integrator,ahead(alder,2))).

% Turn 11.
expect_at(11, next(speak(buyer))).
expect_at(11, reason(issue(buyer,contradiction(sales_demo,soak_test)))).
expect(logged(11,buyer,revise(sales_demo,soak_test))).
expect(logged(11,buyer,reconsider(cedar,alder))).

% Turn 12.
expect_at(12, next(speak(counsel))).
expect_at(12, reason(issue(counsel,overlooked_constraint(counsel,cedar,fails(residency))))).
expect(logged(12,counsel,reconsider(cedar,alder))).
expect(logged(12,counsel,pass)).

% Turn 13.
expect_at(13, next(speak(engineer))).
expect_at(13, reason(expected(engineer))).
expect(logged(13,engineer,pass)).

% Turn 14.
expect_at(14, next(review)).
expect_at(14, reason(unreviewed)).

% Turn 15.
expect_at(15, next(integrate)).
expect_at(15, reason(round_over)).
expect(logged(15,integrator,ahead(alder,2))).

% Turn 16.
expect_at(16, next(speak(buyer))).
expect_at(16, reason(expected(buyer))).
expect(logged(16,buyer,pass)).

% Turn 17.
expect_at(17, next(conclude)).
expect_at(17, reason(settled)).

% The end.
expect_outcome(concluded).
expect(chosen(alder)).
expect(leading(alder)).
expect(funded(alder,full,0)).
