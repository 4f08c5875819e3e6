"""The prover for a team policy: sets of situations as binary decision diagrams."""
