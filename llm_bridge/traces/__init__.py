"""Discussions held elsewhere: reading their traces, and reviewing them."""
