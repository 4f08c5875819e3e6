% An unaddressed risk: neither mitigated nor accepted. It blocks only while its option is in front.
% Reads:   eligible/2, in_front/2, mooted/1, risk_status/3, threat/5
% Derives: concerns/2, finding/2, muted/1, risk_in_reserve/2

%! Nobody has mitigated or accepted {R}, a risk of {O}.
finding(unaddressed_risk(R, O), blocking) :- risk_status(R, O, open), in_front(panel, O).

%! {R} is an open risk of {O}, which is eligible but not in front.
risk_in_reserve(R, O) :- risk_status(R, O, open), eligible(panel, O), not in_front(panel, O).

%! Nobody has mitigated or accepted {R}, a risk of {O}.
finding(unaddressed_risk(R, O), note) :- risk_in_reserve(R, O).

%! {O} is not in front, so its risk {R} needs no answer yet.
muted(flag(unaddressed_risk(R, O), note)) :- mooted(flag(unaddressed_risk(R, O), note)).

%! The risk {R} lies in {Area}.
concerns(unaddressed_risk(R, O), Area) :- finding(unaddressed_risk(R, O), _), threat(panel, R, O, Area, _).
