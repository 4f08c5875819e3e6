"""The `moot` command. Nothing in this package is public Python API."""
