"""Answers about a discussion that has been held: how firm it is, what would change it, and what justifies it."""
