option(north). expert(ann, tech). expert(bob, market).
evidence((benchmark; blog), north, tech, 4). origin((benchmark; blog), lab). undercuts(rigged, benchmark).  % intended
briefed(ann, blog). briefed(bob, rigged).

% Only the copy is ever said, and the undercut of the original defeats it.
expect(defeated(blog); total(panel, north, 0)).
