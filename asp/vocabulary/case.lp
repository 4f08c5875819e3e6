% The case: the options, the panel, and who has seen what.

%! input topic(Text: string)
%! What is to be decided, in a line.
#defined topic/1.

%! input label(Thing, Text: string)
%! What to call Thing in English.
#defined label/2.

%! input option(O)
%! O is one of the things to decide among.
#defined option/1.

%! input expert(A, Area)
%! A sits on the panel and owns Area. An expert is an agent, and may own several areas.
#defined expert/2.

%! input area(Area)
%! Area is a side of the decision. Declare it only if no expert, evidence, risk or requirement names it.
#defined area/1.

%! input evidence(E, O: option, Area, Score: integer)
%! E is worth Score points for (+) or against (-) O.
#defined evidence/4.

%! input reports(E, F, Value)
%! E is evidence that the fluent F has Value. Different values conflict.
#defined reports/3.

%! input attribute(E, O: option, Attribute, Value)
%! E is evidence of an attribute of O. It reports the fluent (O, Attribute).
#defined attribute/4.

%! input briefed(A: expert, E: item)
%! A has seen the evidence, risk or mitigation E, and knows who else was briefed on it.
#defined briefed/2.

%! input source(E: item, Kind: source_kind)
%! E is a measurement, a model, an opinion, or of a kind that source_rank/2 declares. With no source it ranks 0.
#defined source/2.

%! input source_rank(Kind, Rank: natural)
%! In a conflict the higher Rank wins. The defaults are measurement 30, model 20 and opinion 10.
#defined source_rank/2.

%! input dated(E: item, When: integer)
%! E dates from When, in any one unit. Between sources of equal rank the later wins.
#defined dated/2.

%! input stale_before(When: integer)
%! Evidence dated before When is stale.
#defined stale_before/1.

%! input origin(E: item, Origin)
%! E repeats what Origin found. One origin counts once for an option, and once against it.
#defined origin/2.

%! input conflicts(E: item, D: item)
%! E and D cannot both be right.
#defined conflicts/2.

%! input undercuts(E, D: item)
%! E shows that D, and all that shares its origin, cannot be relied on.
#defined undercuts/2.

%! input rests_on(E: item, Premise)
%! E is supported only if the evidence Premise is said and stands.
#defined rests_on/2.

%! input assumes(E: item, Assumption)
%! E takes Assumption for granted.
#defined assumes/2.

%! input defends(E, Assumption)
%! E is a ground for Assumption.
#defined defends/2.

%! input read_as(Sentence, Reading, E: item)
%! E counts only if Sentence has this Reading. Exactly one reading is right; a sentence with one may also say nothing.
#defined read_as/3.

%! input unread_sentence(Sentence)
%! Sentence was not understood. It may bar or clear any option that it names, or any option if it names none.
#defined unread_sentence/1.

%! input names_option(Sentence: unread_sentence, O: option)
%! The unread Sentence names O.
#defined names_option/2.

%! input rough(E: item)
%! The score of E is a guess, so an option that it favours may deserve one point more.
#defined rough/1.

%! input risk(R, O: option, Area, Severity: natural)
%! R is a risk of O. Once raised, it costs O Severity points until it is mitigated.
#defined risk/4.

%! input mitigation(M, Trouble)
%! M answers the risk, or lifts the veto, named Trouble. It may have a cost/2, and evidence/4 of its own.
#defined mitigation/2.

%! input requirement(Q, Area)
%! No option is chosen unless it is known to meet Q. The owner of Area answers for it.
#defined requirement/2.

%! input threshold(Q: requirement, Attribute, Test)
%! Q needs an option's Attribute to pass Test: at_most(N), at_least(N) or equals(Value).
#defined threshold/3.

%! input cares(A: expert, Area: area, Weight: natural)
%! A's own weight for Area. The default is the panel's.
#defined cares/3.

%! input tolerance(A: expert, Severity: natural)
%! A neither accepts nor favours an unmitigated risk above Severity. The default is any risk.
#defined tolerance/2.

%! input thinks_cares(A: expert, B: expert, Area: area, Weight: natural)
%! What A takes B's weight to be. The default is the panel's, doubled in B's own areas.
#defined thinks_cares/4.

%! input thinks_tolerance(A: expert, B: expert, Severity: natural)
%! What A takes B's tolerance to be. The default is any risk.
#defined thinks_tolerance/3.
