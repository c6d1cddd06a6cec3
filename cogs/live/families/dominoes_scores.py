"""Sides, scores and sums in words, for any domino game."""

from collections.abc import Sequence

from bot.games.contract import Sheet
from bot.games.dominoes.view import DominoView
from bot.text.phrases import listed
from bot.views.table import HandView
from cogs.core.text import bold_name, dotted

Deal = HandView[DominoView]


def sheet_line(hand: Deal, sheet: Sheet) -> str:
    sides = (
        f"{side_names(hand, side)} {points}" + (f" ({waiting} waiting)" if waiting else "")
        for side, (points, waiting) in enumerate(zip(sheet.scores, sheet.waiting, strict=True))
    )
    carried = f"{sheet.carry} carried to the next loser" if sheet.carry else ""
    good = " (low is good)" if hand.play.variant.low_is_good else ""
    return f"Score{good}: {dotted(*sides, carried)}"


def side_names(hand: Deal, side: int) -> str:
    return " & ".join(bold_name(hand.players[seat]) for seat in hand.play.sides[side])


def added_up(parts: Sequence[tuple[int, str]]) -> str:
    """Each has its points and their reason. The first is told even if it is nothing."""
    (points, why), *rest = parts
    if more := [f"{points} {why}" for points, why in rest if points]:
        return f"**{sum(points for points, _ in parts)}**: {listed([f'{points} {why}', *more])}"
    return f"**{points}** {why}"
