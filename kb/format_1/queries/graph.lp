% The stored graph, a part at a time. A time T is 0 for the opening, a turn, or `end`. The times to draw are given as
% graph_drawing(T), and all earlier ones have been drawn.
% A node such as claim(C) has the label Claim. A link such as supports(points(2)) has the type SUPPORTS, and its
% arguments are its properties, where english(X) stands for the name of X.
% Reads:   graph_drawing/1, graph_has/2, graph_link/4, graph_trait/2
% Derives: graph_drawn/1, graph_edge/4, graph_node/2, graph_property/2

%! {Node} came up at {T}, which has been drawn.
graph_drawn(Node) :- graph_has(T, Node), not graph_drawing(T).

%! {Node} comes up at {T}, which is being drawn, and at no time drawn before.
graph_node(T, Node) :- graph_drawing(T), graph_has(T, Node), not graph_drawn(Node).

%! {Node} is being drawn, and has {Property}.
graph_property(Node, Property) :- graph_node(_, Node), graph_trait(Node, Property).

%! The link dates from {T}, which is being drawn, and both its ends have come up.
graph_edge(T, From, Link, To) :- graph_drawing(T), graph_link(T, From, Link, To), graph_has(_, From), graph_has(_, To).

%! The link dates from {T}, and has waited for {Node}, which is being drawn.
graph_edge(T, Node, Link, To) :- graph_node(_, Node), graph_link(T, Node, Link, To), graph_has(_, To).

%! The link dates from {T}, and has waited for {Node}, which is being drawn.
graph_edge(T, From, Link, Node) :- graph_node(_, Node), graph_link(T, From, Link, Node), graph_has(_, From).
