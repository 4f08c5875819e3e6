% A stale report is a warning if it bars an option or brings a risk, and good news is none.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(all_warnings)).
option(van; cart).  expert(ann, ops).  stale_before(2020).  requirement(safe, ops).
reports(lab, hull, rotten).  reports(advert, paint, new).  risk(rust, van, ops, 1).  dated((lab; advert; rust), 2010).
reports(leaflet, hull, fair).  source(leaflet, opinion).  source(lab, model).
reports(survey, roof, weak).  risk(noise, van, ops, 1).  mitigation(oil, noise).
rules_out(V, van) :- believes(V, hull, rotten).  vetoes(V, leak, cart) :- believes(V, roof, weak).
said(lab; advert; rust; leaflet; survey; noise; oil).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, review).  logged(2, critic, flag(stale(lab; advert; rust), blocking)).

expect_some(warns(warning(lab, hull), van)).
expect(warns(warning(rust), van); feared(leak)).
expect_not(warns(warning(advert, paint), _any)).
