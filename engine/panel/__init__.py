"""The turn loop of a discussion, and its records."""
