% The atoms that a justification may give besides those of the vocabulary. docs/explaining.md explains each.

#defined speaking/1.
#defined reviewing/0.
#defined integrating/0.
#defined floor_reason/1.
#defined saying/2.
#defined pick/2.
#defined credits/2.
