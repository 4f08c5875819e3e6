"""Loading and checking a case, and its settings."""
