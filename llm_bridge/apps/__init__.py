"""Reading an app's routing from its code, as a team policy. No node, router or model is run.

`graphs` interprets one step of a graph on a symbolic state, by `calls`, `interpreter` and `objects`, and `paths` finds
every way through that step. `tables` works out the values that routing depends on, and `writing` spells the policy.
"""
