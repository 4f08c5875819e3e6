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
%! {O} keeps its data and its backups in the EU.
meets(V, O, residency) :- believes(V, (O, hosting), eu), believes(V, (O, backups), eu).
%! {O} keeps data in {Region}, outside the EU.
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
%! The draft contract for {O} has its hosting in the EU.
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
