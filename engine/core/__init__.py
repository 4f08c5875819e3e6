"""Reading, checking and solving programs."""
