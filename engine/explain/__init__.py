"""Why an atom holds, why it does not, why an optimum wins, and why there is no answer set."""
