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
