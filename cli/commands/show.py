"""`moot show`."""

from ..kept import read, show
from ..options import DiscussionId, StoreName
from ..play import PrinterFlags


def command(id: DiscussionId, printer: PrinterFlags, store: StoreName = None) -> None:
    """Print a stored discussion, as `moot run` did. It changes nothing.

    \b
    Example:
      moot show investment-1 --json
    """
    show(read(store, id), printer, store)
