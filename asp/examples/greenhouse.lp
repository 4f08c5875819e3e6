% A gardener opens the vents on a forecast that has since changed, and the seedlings freeze.

agent(gardener; owner; apprentice).
label(gardener, "the gardener").  label(owner, "the owner").  label(apprentice, "the apprentice").
label(forecast, "the forecast").  label(seedlings, "the tray of seedlings").
label(office, "the office").      label(glasshouse, "the glasshouse").
label(open_vents, "open the vents for the night").  label(light_heater, "light the heater").
label(report_loss, "report the loss").              label(reorder, "order new seed").

%! In {V}, the night will be mild, so the gardener airs the glasshouse.
intends(V, open_vents) :- view_of(V, gardener), believes(V, forecast, mild).
brings_about(open_vents, change(seedlings, frozen, glasshouse)).

%! In {V}, there will be frost, so the gardener heats the glasshouse.
intends(V, light_heater) :- view_of(V, gardener), believes(V, forecast, frost).

%! In {V}, the seedlings are frozen, which the apprentice has to report.
intends(V, report_loss) :- view_of(V, apprentice), believes(V, seedlings, frozen).
brings_about(report_loss, tell(apprentice, owner, seedlings, frozen)).

%! In {V}, the seedlings are frozen, so the owner replaces them.
intends(V, reorder) :- view_of(V, owner), believes(V, seedlings, frozen).

% The forecast is pinned up in the office, and changes after the gardener has gone out.
happens(1, enter(owner, office)).
happens(2, enter(gardener, office)).
happens(3, change(forecast, mild, office)).
happens(4, enter(gardener, glasshouse)).
happens(5, change(forecast, frost, office)).
happens(6, act(gardener)).

% The next morning.
on_show(seedlings, glasshouse).
happens(7, enter(apprentice, glasshouse)).
happens(8, act(apprentice)).
happens(9, act(owner)).

expect(did(gardener, open_vents, 6)).
expect(holds(seedlings, frozen)).
expect(did(owner, reorder, 9)).
expect_not(did(_any, light_heater, _any)).
