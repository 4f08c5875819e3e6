"""Why an atom holds, and why not."""
