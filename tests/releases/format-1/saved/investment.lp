% Split a $12M research budget among three technologies.
%
% The budget, the options and the roles are those of "Towards Cognitive Synergy in LLM-Based Multi-Agent Systems".
% The paper gives no other figures: every score, cost, date and risk below is invented.

topic("How should the company split its $12M yearly research budget?").

split_budget.
budget(12).
cost_unit("million dollars").
stale_before(2023).

option(edge).        label(edge, "Edge Computing").          cost(edge, 6).
option(quantum).     label(quantum, "Quantum Computing").    cost(quantum, 5).     tier(quantum, pilot, 2, 40).
option(blockchain).  label(blockchain, "Blockchain").        cost(blockchain, 4).  tier(blockchain, pilot, 2, 50).
label(pilot, "a pilot").

expert(specialist, technical).  label(specialist, "the Data and Logic Specialist").
expert(strategist, market).     label(strategist, "the Visionary Strategist").
expert(realist, financial).     label(realist, "the Implementation Realist").

cares(strategist, market, 3).
tolerance(realist, 2).

% All three have read this.
evidence(customer_requests, edge, market, 2).  label(customer_requests, "the backlog of customer requests").
briefed(A, customer_requests) :- expert(A, _).

% The specialist's files.
evidence(latency_trial, edge, technical, 4).   label(latency_trial, "the latency trial").
source(latency_trial, measurement).  dated(latency_trial, 2025).

evidence(error_rates, quantum, technical, -3). label(error_rates, "the hardware error rate").
source(error_rates, measurement).  dated(error_rates, 2025).

undercuts(load_test, throughput_claim).        label(load_test, "our own load test").
source(load_test, measurement).  dated(load_test, 2025).

mitigation(security_audit, device_attacks).    label(security_audit, "a security audit").
cost(security_audit, 1).

briefed(specialist, (latency_trial; error_rates; load_test; security_audit)).

% The strategist's files. The better source is the older one.
evidence(boom_forecast, quantum, market, 7).   label(boom_forecast, "the quantum boom forecast").
source(boom_forecast, model).  dated(boom_forecast, 2019).

evidence(buyer_interviews, quantum, market, 1). label(buyer_interviews, "the round of buyer interviews").
source(buyer_interviews, opinion).  dated(buyer_interviews, 2025).
conflicts(boom_forecast, buyer_interviews).

evidence(tracing_demand, blockchain, market, 3). label(tracing_demand, "the demand for supply tracing").
evidence(throughput_claim, blockchain, technical, 2). label(throughput_claim, "the vendor's throughput claim").
source(throughput_claim, opinion).

briefed(strategist, (boom_forecast; buyer_interviews; tracing_demand; throughput_claim)).

% The realist's files.
evidence(payback, edge, financial, 3).         label(payback, "the two-year payback").
source(payback, model).  dated(payback, 2025).

risk(device_attacks, edge, technical, 3).      label(device_attacks, "an attack on field devices").
risk(rule_changes, blockchain, financial, 1).  label(rule_changes, "a change in regulation").

briefed(realist, (payback; device_attacks; rule_changes)).

% The work that each option takes.
task((edge_sites; edge_rollout), edge).  precedes(edge_sites, edge_rollout).
label(edge_sites, "equip three edge sites").  label(edge_rollout, "roll out to all customers").
task(ledger, blockchain).  label(ledger, "trace shipments on a ledger").  precedes(edge_sites, ledger).
task(quantum_lab, quantum).  label(quantum_lab, "open a quantum lab").

% Turn 1.
expect_at(1, next(speak(realist))).
expect_at(1, reason(opening(realist))).
expect(logged(1,realist,claim(payback))).
expect(logged(1,realist,raise(rule_changes))).
expect(logged(1,realist,ask(specialist,about(quantum,technical)))).

% Turn 2.
expect_at(2, next(speak(specialist))).
expect_at(2, reason(expected(specialist))).
expect(logged(2,specialist,answer(error_rates,about(quantum,technical)))).
expect(logged(2,specialist,claim(latency_trial))).
expect(logged(2,specialist,prefer(edge))).

% Turn 3.
expect_at(3, next(speak(strategist))).
expect_at(3, reason(expected(strategist))).
expect(logged(3,strategist,claim(boom_forecast))).
expect(logged(3,strategist,claim(tracing_demand))).
expect(logged(3,strategist,ask(realist,about(quantum,financial)))).

% Turn 4.
expect_at(4, next(review)).
expect_at(4, reason(unreviewed)).
expect(logged(4,critic,flag(stale(boom_forecast),blocking))).
expect(logged(4,critic,flag(unaddressed_risk(rule_changes,blockchain),blocking))).
expect(logged(4,critic,flag(one_sided(edge),query))).
expect(logged(4,critic,flag(missed_prediction(strategist,3,takes_up(customer_requests)),note))).

% Turn 5.
expect_at(5, next(integrate)).
expect_at(5, reason(round_over)).
expect(logged(5,integrator,ahead(blockchain,2))).
expect(logged(5,integrator,ahead(edge,7))).
expect(logged(5,integrator,report(unheard(blockchain,technical)))).
expect(logged(5,integrator,report(unheard(edge,market)))).

% Turn 6.
expect_at(6, next(speak(realist))).
expect_at(6, reason(issue(realist,one_sided(edge)))).
expect(logged(6,realist,cannot_answer(about(quantum,financial)))).
expect(logged(6,realist,accept(rule_changes))).
expect(logged(6,realist,prefer(blockchain))).

% Turn 7.
expect_at(7, next(speak(specialist))).
expect_at(7, reason(issue(specialist,unheard(blockchain,technical)))).
expect(logged(7,specialist,claim(customer_requests))).

% Turn 8.
expect_at(8, next(speak(strategist))).
expect_at(8, reason(issue(strategist,stale(boom_forecast)))).
expect(logged(8,strategist,revise(boom_forecast,buyer_interviews))).
expect(logged(8,strategist,claim(throughput_claim))).
expect(logged(8,strategist,prefer(edge))).

% Turn 9.
expect_at(9, next(review)).
expect_at(9, reason(unreviewed)).
expect(logged(9,critic,flag(missed_prediction(realist,6,news),note))).
expect(logged(9,critic,flag(missed_prediction(realist,6,favours(edge)),note))).

% Turn 10.
expect_at(10, next(integrate)).
expect_at(10, reason(round_over)).
expect(logged(10,integrator,ahead(blockchain,4))).
expect(logged(10,integrator,ahead(edge,9))).

% Turn 11.
expect_at(11, next(speak(realist))).
expect_at(11, reason(expected(realist))).
expect(logged(11,realist,raise(device_attacks))).

% Turn 12.
expect_at(12, next(speak(specialist))).
expect_at(12, reason(expected(specialist))).
expect(logged(12,specialist,undercut(load_test,throughput_claim))).
expect(logged(12,specialist,mitigate(security_audit,device_attacks))).

% Turn 13.
expect_at(13, next(speak(strategist))).
expect_at(13, reason(expected(strategist))).
expect(logged(13,strategist,concede(throughput_claim))).

% Turn 14.
expect_at(14, next(review)).
expect_at(14, reason(unreviewed)).
expect(logged(14,critic,flag(missed_prediction(strategist,13,news),note))).

% Turn 15.
expect_at(15, next(integrate)).
expect_at(15, reason(round_over)).
expect(logged(15,integrator,ahead(blockchain,2))).
expect(logged(15,integrator,ahead(edge,9))).

% Turn 16.
expect_at(16, next(speak(realist))).
expect_at(16, reason(expected(realist))).
expect(logged(16,realist,reconsider(blockchain,edge))).
expect(logged(16,realist,pass)).

% Turn 17.
expect_at(17, next(speak(specialist))).
expect_at(17, reason(expected(specialist))).
expect(logged(17,specialist,pass)).

% Turn 18.
expect_at(18, next(speak(strategist))).
expect_at(18, reason(expected(strategist))).
expect(logged(18,strategist,pass)).

% Turn 19.
expect_at(19, next(conclude)).
expect_at(19, reason(settled)).

% The end.
expect_outcome(concluded).
expect(chosen(blockchain)).
expect(chosen(edge)).
expect(leading(blockchain)).
expect(leading(edge)).
expect(funded(blockchain,full,4)).
expect(funded(edge,full,7)).
