"""Loading a policy or a property, and stepping it."""
