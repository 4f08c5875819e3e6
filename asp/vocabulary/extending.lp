% Own rules: what a file given by --rules may define and read besides. In a scenario these names are free.

%! extension addressed(F, A)
%! The finding or gap F is for the expert A to answer.
#defined addressed/2.

%! extension concerns(F, Area)
%! The finding or gap F is for the owners of Area.
#defined concerns/2.

%! extension spoils(F, C)
%! Once it is flagged, the finding F defeats the claim C, and is for C's author. It may not depend on what stands.
#defined spoils/2.

%! extension mends(E, F)
%! If the evidence E is said and stands, F spoils nothing.
#defined mends/2.

%! extension own_move(Move, Place)
%! An expert may make Move. It comes in Place in a turn, the lowest first, and says the sentence of this rule.
#defined own_move/2.

%! extension volunteers(View, Move)
%! In View, its expert would make Move. It makes each such move once.
#defined volunteers/2.

%! extension speaks_to(Move, Issue)
%! Move is a reply to Issue, so an expert who is called on for Issue opens with it.
#defined speaks_to/2.

%! extension tabled(C)
%! The claim C has been said.
#defined tabled/1.

%! extension author(A, C)
%! A was the first to say C.
#defined author/2.

%! extension in_front(View, O)
%! For the view panel, O is the best option so far, or one that could earn a share of the budget.
#defined in_front/2.

%! extension mind(View, A)
%! View is the expert A's own, or the speaker's picture of A.
#defined mind/2.

%! extension has(View, E)
%! In View, its expert was briefed on E or has heard it.
#defined has/2.
