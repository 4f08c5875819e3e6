"""English to facts and back, transcript readers and framework adapters."""
