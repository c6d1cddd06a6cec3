"""Sides, scores and sums in words, for any domino game."""

from collections.abc import Sequence

from bot.frozen import replace
from bot.games.contract import Sheet
from bot.games.dominoes.view import DominoView
from bot.text.phrases import Phrase, listed, tr
from bot.views.table import HandView
from cogs.core.text import bold_name, dotted

Deal = HandView[DominoView]


def sheet_line(hand: Deal, sheet: Sheet) -> str:
    sides = (
        f"{side_names(hand, side)} {points}"
        + (" " + tr("({points:d} waiting)", points=waiting) if waiting else "")
        for side, (points, waiting) in enumerate(zip(sheet.scores, sheet.waiting, strict=True))
    )
    carried = tr("{points:d} carried to the next loser", points=sheet.carry) if sheet.carry else ""
    if hand.play.variant.low_is_good:
        return tr("Score (low is good): {scores}", scores=dotted(*sides, carried))
    return tr("Score: {scores}", scores=dotted(*sides, carried))


def side_names(hand: Deal, side: int) -> str:
    return " & ".join(bold_name(hand.players[seat]) for seat in hand.play.sides[side])


def added_up(parts: Sequence[Phrase]) -> str:
    """Each has its `points` and their reason. The first is told even if it is nothing."""
    first, *rest = parts
    if more := [part for part in rest if points_of(part)]:
        return f"**{sum(map(points_of, parts))}**: {listed(map(str, (first, *more)))}"
    return str(replace(first, values={**first.values, "points": f"**{points_of(first)}**"}))


def points_of(part: Phrase) -> int:
    points = part.values["points"]
    assert isinstance(points, int)
    return points
