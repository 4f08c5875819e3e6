"""Proving properties of routing policies."""
