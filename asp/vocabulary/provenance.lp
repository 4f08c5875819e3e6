% Where beliefs come from, and which evidence an agent accepts.

%! input cites_step(T: integer, Earlier: integer)
%! The statement made at T passes on what its speaker learnt at Earlier, and has that date, kind and confidence.
#defined cites_step/2.

%! input evidence_kind(T: integer, Kind)
%! The event at T is evidence of Kind. The default is measurement for observe, claim for a statement, else sighting.
#defined evidence_kind/2.

%! input evidence_confidence(T: integer, Percent: natural)
%! How sure the event at T is. The default is 100 at first hand and 50 for a statement. It is reported, not weighed.
#defined evidence_confidence/2.

%! input accepts_evidence(View, F, Kind)
%! For F, the agent accepts evidence of Kind, and only of the kinds so listed. A nested View states an estimate.
#defined accepts_evidence/3.

%! input accepts_evidence(View, F, Kind, Age: natural)
%! The same, for evidence that is at most Age steps old when it arrives.
#defined accepts_evidence/4.

%! report belief_basis(View, F, T, Source, Kind, Date, Percent)
%! View has its belief about F from step T and from Source, a speaker or first_hand, on evidence of Kind from Date.
#defined belief_basis/7.

%! report belief_visible_to(View, F, A)
%! A could perceive the event from which View has its belief about F.
#defined belief_visible_to/3.
