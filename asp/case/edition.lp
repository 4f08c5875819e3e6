% The edition of the panel's behaviour. Users' tests pin moves, so a rule that changes them is switched by the edition.
% Reads:   edition_asked/1, setting/1
% Derives: first_edition/0

%! The discussion was asked to run as in edition 1.
first_edition :- edition_asked(1).

%! The scenario names edition 1, and no other was asked for.
first_edition :- setting(edition(1)), not edition_asked(_).
