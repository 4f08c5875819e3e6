"""Stories of who saw what: beliefs, advice and narration."""
