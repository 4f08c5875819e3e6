% Split a $12M research budget among three technologies.
%
% The budget, the options and the roles are those of "Towards Cognitive Synergy in LLM-Based Multi-Agent Systems".
% The paper gives no other figures: every event, score, cost, date and risk below is invented.

topic("How should the company split its $12M yearly research budget?").

split_budget.
budget(12).
cost_unit("million dollars").
stale_before(2023).

option(edge).        label(edge, "Edge Computing").          cost(edge, 6).
option(quantum).     label(quantum, "Quantum Computing").    cost(quantum, 5).     tier(quantum, pilot, 2, 40).
option(blockchain).  label(blockchain, "Blockchain").        cost(blockchain, 4).  tier(blockchain, pilot, 2, 50).
label(pilot, "a pilot").

% The paper's Data and Logic Specialist, Visionary Strategist and Implementation Realist.
expert(specialist, technical).  label(specialist, "the Specialist").
expert(strategist, market).     label(strategist, "the Strategist").
expert(realist, financial).     label(realist, "the Realist").

cares(strategist, market, 3).
tolerance(realist, 2).

% All three visited the maker of quantum chips. The strategist left before it stopped its deliveries.
happens(1, enter(realist, factory)).
happens(2, enter(specialist, factory)).
happens(3, enter(strategist, factory)).
happens(4, change(chip_supply, steady, factory)).   clock_label(4..5, "noon").
happens(5, leave(strategist)).
happens(6, change(chip_supply, stopped, factory)).  clock_label(6, "16:00").
label(chip_supply, "the chip supply").

%! Without new or spare chips there is nothing to build a quantum lab from.
rules_out(V, quantum) :- believes(V, chip_supply, stopped), believes(V, spare_chips, 0).

% All three have read this.
evidence(customer_requests, edge, market, 2).  label(customer_requests, "the backlog of requests").
evidence(customer_requests, quantum, market, 5).
briefed(A, customer_requests) :- expert(A, _).

% The specialist's files.
reports(stock_count, spare_chips, 0).          label(stock_count, "our stock count").
label(spare_chips, "the number of spare chips").
evidence(latency_trial, edge, technical, 4).   label(latency_trial, "the latency trial").
mitigation(security_audit, device_attacks).    label(security_audit, "a security audit").
cost(security_audit, 1).
briefed(specialist, (stock_count; latency_trial; security_audit)).

% The strategist's files. The better source is the older one.
evidence(boom_forecast, blockchain, market, 7).    label(boom_forecast, "the boom forecast").
source(boom_forecast, model).  dated(boom_forecast, 2019).
evidence(buyer_interviews, blockchain, market, 1). label(buyer_interviews, "the round of buyer interviews").
source(buyer_interviews, opinion).  dated(buyer_interviews, 2025).
conflicts(boom_forecast, buyer_interviews).
evidence(tracing_demand, blockchain, market, 3).   label(tracing_demand, "the demand for supply tracing").
briefed(strategist, (boom_forecast; buyer_interviews; tracing_demand)).

% The realist's files.
evidence(payback, edge, financial, 3).         label(payback, "the two-year payback").
risk(device_attacks, edge, technical, 3).      label(device_attacks, "an attack on field devices").
briefed(realist, (payback; device_attacks)).

% The work that each option takes.
task((edge_sites; edge_rollout), edge).  precedes(edge_sites, edge_rollout).
label(edge_sites, "equip three edge sites").  label(edge_rollout, "roll out to all customers").
task(ledger, blockchain).  label(ledger, "trace shipments on a ledger").  precedes(edge_sites, ledger).
task(quantum_lab, quantum).  label(quantum_lab, "open a quantum lab").

setting(edition(2)).
setting(tom_depth(2)).

% Turn 1.
expect_at(1, next(speak(realist))).
expect_at(1, reason(opening(realist))).
expect(logged(1,realist,correct(strategist,chip_supply,stopped))).
expect(logged(1,realist,claim(payback))).
expect(logged(1,realist,ask(specialist,about(quantum,technical)))).

% Turn 2.
expect_at(2, next(speak(specialist))).
expect_at(2, reason(expected(specialist))).
expect(logged(2,specialist,answer(stock_count,about(quantum,technical)))).
expect(logged(2,specialist,claim(latency_trial))).
expect(logged(2,specialist,infer(rules_out(quantum)))).
expect(logged(2,specialist,prefer(edge))).

% Turn 3.
expect_at(3, next(speak(strategist))).
expect_at(3, reason(expected(strategist))).
expect(logged(3,strategist,claim(boom_forecast))).
expect(logged(3,strategist,claim(customer_requests))).
expect(logged(3,strategist,prefer(blockchain))).

% Turn 4.
expect_at(4, next(review)).
expect_at(4, reason(unreviewed)).
expect(logged(4,critic,flag(stale(boom_forecast),blocking))).
expect(logged(4,critic,flag(one_sided(blockchain),query))).
expect(logged(4,critic,flag(one_sided(edge),query))).

% Turn 5.
expect_at(5, next(integrate)).
expect_at(5, reason(round_over)).
expect(logged(5,integrator,out(quantum,ruled_out))).
expect(logged(5,integrator,ahead(edge,9))).

% Turn 6.
expect_at(6, next(speak(realist))).
expect_at(6, reason(issue(realist,one_sided(edge)))).
expect(logged(6,realist,raise(device_attacks))).
expect(logged(6,realist,prefer(blockchain))).

% Turn 7.
expect_at(7, next(speak(strategist))).
expect_at(7, reason(issue(strategist,stale(boom_forecast)))).
expect(logged(7,strategist,revise(boom_forecast,buyer_interviews))).
expect(logged(7,strategist,claim(tracing_demand))).

% Turn 8.
expect_at(8, next(speak(specialist))).
expect_at(8, reason(expected(specialist))).
expect(logged(8,specialist,mitigate(security_audit,device_attacks))).

% Turn 9.
expect_at(9, next(review)).
expect_at(9, reason(unreviewed)).

% Turn 10.
expect_at(10, next(integrate)).
expect_at(10, reason(round_over)).
expect(logged(10,integrator,ahead(blockchain,4))).
expect(logged(10,integrator,ahead(edge,9))).

% Turn 11.
expect_at(11, next(speak(strategist))).
expect_at(11, reason(issue(strategist,one_sided(blockchain)))).
expect(logged(11,strategist,cannot_answer(against(blockchain)))).
expect(logged(11,strategist,reconsider(blockchain,edge))).
expect(logged(11,strategist,pass)).

% Turn 12.
expect_at(12, next(speak(realist))).
expect_at(12, reason(expected(realist))).
expect(logged(12,realist,reconsider(blockchain,edge))).
expect(logged(12,realist,pass)).

% Turn 13.
expect_at(13, next(speak(specialist))).
expect_at(13, reason(expected(specialist))).
expect(logged(13,specialist,pass)).

% Turn 14.
expect_at(14, next(conclude)).
expect_at(14, reason(settled)).

% The end.
expect_outcome(concluded).
expect(chosen(blockchain)).
expect(chosen(edge)).
expect(leading(blockchain)).
expect(leading(edge)).
expect(funded(blockchain,full,4)).
expect(funded(edge,full,7)).
