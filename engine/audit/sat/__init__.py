"""The prover for a panel's policy: one step from every situation, searched by clingo."""
