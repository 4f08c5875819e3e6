"""The turn loop, for a panel and for a team, and the decision."""
