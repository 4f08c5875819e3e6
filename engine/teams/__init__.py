"""Team policies: their language, running one, and exact verdicts on all its runs."""
