% Empty shelves look like poor stock-keeping, until the sales figures are heard.
option(buy; walk_away). expert(ann, stock). expert(bob, sales).
reports(visit, shelves, empty). briefed(ann, visit).
reports(ledger, sales, record). briefed(bob, ledger).
scores(V, neglect, buy, stock, -3) :- believes(V, shelves, empty), not believes(V, sales, record).
scores(V, demand, buy, sales, 3)   :- believes(V, shelves, empty), believes(V, sales, record).

expect_at(1, favours(ann, walk_away)).
expect(total(panel, buy, 3); chosen(buy)).
