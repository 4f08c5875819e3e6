"""`moot show`."""

from ..kept import read, show
from ..options import AnswerSets, DiscussionId, Everything, Json, StoreName, Why
from ..play import Printer


def command(
    id: DiscussionId,
    why: Why = False,
    answer_sets: AnswerSets = False,
    everything: Everything = False,
    as_json: Json = False,
    store: StoreName = None,
) -> None:
    """Print a stored discussion, as `moot run` did. It changes nothing.

    \b
    Example:
      moot show investment-1 --json
    """
    show(read(store, id), Printer(as_json, why, answer_sets, everything))
