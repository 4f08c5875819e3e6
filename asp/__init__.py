"""The rule library and the bundled scenarios. There is no logic in Python here."""
