% An unaddressed risk: neither mitigated nor accepted. It blocks only while its option is in front.
% Reads:   eligible/2, in_front/2, risk_status/3, threat/5
% Derives: concerns/2, finding/2

%! Nobody has mitigated or accepted {R}, a risk of {O}.
finding(unaddressed_risk(R, O), blocking) :- risk_status(R, O, open), in_front(panel, O).

%! Nobody has mitigated or accepted {R}, a risk of {O}.
finding(unaddressed_risk(R, O), query) :- risk_status(R, O, open), eligible(panel, O), not in_front(panel, O).

%! The risk {R} lies in {Area}.
concerns(unaddressed_risk(R, O), Area) :- finding(unaddressed_risk(R, O), _), threat(panel, R, O, Area, _).
