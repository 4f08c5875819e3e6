"""Speed, memory and accuracy. Run them with `make bench`, or one with `python -m benchmarks NAME`."""

import sys
from pathlib import Path

# The generators of cases and the test servers are shared with the tests.
sys.path.append(str(Path(__file__).parent.parent / "tests" / "support"))
