% A director has two minutes for three advisers. Only one of them knows what another has wrongly taken as read.
%
% The clinic and all figures are invented. Try `moot compare clinic`: each depth of prediction chooses another site.

topic("Where should the new clinic open?").

option(high_street; station; old_school).
label(high_street, "the high street").  label(station, "the station").  label(old_school, "the old school").

expert(architect, buildings).  label(architect, "the architect").
expert(nurse, patients).       label(nurse, "the nurse").
expert(director, money).       label(director, "the director").
decider(director).
points_each(1).

% Everyone has the papers for the meeting.
evidence(footfall, high_street, patients, 7).  label(footfall, "the footfall count").
evidence(low_rent, station, money, 5).         label(low_rent, "the low rent").
evidence(parking, old_school, patients, 2).    label(parking, "the car park").
%! {A}, like every expert, has read the shared papers.
briefed(A, (footfall; low_rent; parking)) :- expert(A, _).

% The director missed the site visits, where the other two saw the stairs.
evidence(stairs, high_street, buildings, -4).  label(stairs, "the steep staircase").
briefed((architect; nurse), stairs).

% All three heard that the bus would stop at the old school. Then a caller told the director that it would not. The
% architect overheard the call, and checked the timetable.
agent(caller).  label(caller, "a caller").
label(bus_stop, "the bus stop at the old school").

%! In {V}, the bus will stop at the old school.
scores(V, bus_stop, old_school, patients, 4) :- believes(V, bus_stop, confirmed).

happens(1, enter(architect, town_hall)).
happens(2, enter(nurse, town_hall)).
happens(3, enter(director, town_hall)).
happens(4, change(bus_stop, confirmed, town_hall)).
happens(5, tell(caller, director, bus_stop, cancelled)).  spies(architect, 5).
happens(6, observe(architect, bus_stop)).
clock_label(4, "9:00").  clock_label(5, "9:20").  clock_label(6, "9:30").

expect(chosen(old_school)).
expect_at(1, leaves_to(architect, stairs, nurse)).
expect_at(1, covers_for(architect, _any, nurse)).
