"""The pages that `moot report` and `--html` write."""
