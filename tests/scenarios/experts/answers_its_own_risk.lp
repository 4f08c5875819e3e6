% Whoever raises a risk and holds its answer gives both in that turn.
option(north). expert(ann, tech).
risk(flood, north, tech, 4). mitigation(dyke, flood). briefed(ann, (flood; dyke)).

expect_at(1, move(ann, (raise(flood); mitigate(dyke, flood)))).
