"""Parsing, linking and solving any program, safely."""
