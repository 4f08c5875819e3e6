% An assumption, a one-sided case and an unexamined option each get a hearing, and then stop blocking.
option(north; south). expert(ann, tech).
evidence(forecast, north, tech, 2). assumes(forecast, growth). briefed(ann, forecast).

expect_at(3, open((undefended_assumption(forecast, growth); one_sided(north); unexamined(south)), tech)).
expect_at(4, reason(issue(ann, _any))).
expect(finding((undefended_assumption(forecast, growth); one_sided(north); unexamined(south)), query)).
expect(chosen(north)).
