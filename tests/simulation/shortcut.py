"""Half of a night would go on folding the same facts into views again, so the folds are kept."""

from contextlib import contextmanager
from unittest.mock import patch

from bot.games.poker import view as poker

_MOST_KEPT = 5000


@contextmanager
def folds_remembered():
    with patch.object(poker, "_after", _remembering(poker._after)):
        yield


def _remembering(after):
    """`after` is pure, and its answer is given again only for the same fact and an equal view."""
    kept = {}

    def remembered(variant, view, fact):
        key = id(fact), view.seat
        entry = kept.get(key)
        if entry is None or not (entry[0] is view or entry[0] == view):
            if len(kept) > _MOST_KEPT:
                kept.clear()
            # The fact is held so that its id is not used again.
            entry = kept[key] = view, after(variant, view, fact), fact
        return entry[1]

    return remembered
