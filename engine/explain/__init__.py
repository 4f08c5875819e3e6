"""Why an atom holds, why it does not, why an optimum wins, and why there is no answer set."""

from .explainer import explain, explain_clash
from .explanation import Explanation

__all__ = ["Explanation", "explain", "explain_clash"]
