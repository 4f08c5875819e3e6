"""Routing the teams of other frameworks."""
