"""Reading an app's routing from its code, as a team policy. No node, router or model is run.

One step of a graph is interpreted on a symbolic state, by layers that each extend the last: `machine`, `objects`,
`expressions`, `statements`, `library`, `calls`, `runnables` and `steps`. `paths` finds every way through that step.
`tables` works out the values that routing depends on, and `from_langgraph` makes `rules` of them.
"""
