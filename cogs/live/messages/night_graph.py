"""The graph of a night."""

from collections.abc import Sequence

from bot.club.nights import Night, NightPot
from bot.text.phrases import listed, number, tr, tr_plural
from cogs.core.message import Art
from cogs.core.text import FORMER_MEMBER
from renderers.club.graph import MOST_LINES, Graph, Series, draw_graph


def night_art(night: Night) -> Art | None:
    """Stacks. A match has none, and several tables' cannot be added, so those show winnings."""
    pots = [pot for pot in night.pots if pot.chips]
    if not pots:
        return None
    one_table = len({sitting.table_id for sitting in night.sittings}) == 1
    stacks = one_table and not any(pot.match for pot in pots)
    played = {taking.user for pot in pots for taking in pot.takings}
    results = [result for result in night.results if result.user in played]
    drawn = sorted(results, key=lambda result: -abs(result.net))[:MOST_LINES]
    lines = tuple(_line(night, pots, r.user, stacks) for r in results if r in drawn)
    title = tr("Stacks through the night") if stacks else tr("Winnings through the night")
    subtitle = tr("{day:EEEE d MMMM y}", day=night.day) if night.day else ""
    if len(drawn) < len(results):
        subtitle += " · " + tr_plural(
            "the {count:d} biggest result of {total:d}",
            "the {count:d} biggest results of {total:d}",
            len(drawn),
            total=len(results),
        )
    last = tr("Hand {hand}", hand=pots[-1].number)
    first = tr("Hand {hand}", hand=pots[0].number) if len(pots) > 1 else tr("Before the hand")
    graph = Graph(title, subtitle, lines, (first, last), signed=not stacks)
    ends = listed(f"{line.name} {number(line.points[-1][1])}" for line in lines)
    if stacks:
        what = tr("A graph of stacks through the night.")
    else:
        what = tr("A graph of winnings through the night.")
    alt = what + " " + tr("After each player's last hand: {results}.", results=ends)
    return Art("recap", alt, draw_graph, (graph,))


def _line(night: Night, pots: Sequence[NightPot], user: int, stacks: bool) -> Series:
    """A top-up is an upright step, and coming back with other chips begins a new line."""
    points: list[tuple[float, int]] = []
    breaks, chips = [], 0
    for place, pot in enumerate(pots):
        for taking in (taking for taking in pot.takings if taking.user == user):
            chips = taking.stack if stacks else chips + taking.net
            start = place, chips - taking.net
            if points and points[-1][0] != place and points[-1][1] != start[1]:
                breaks.append(len(points))
            if points[-1:] != [start]:
                points.append(start)
            points.append((place + 1, chips))
    return Series(*night.names.get(user, FORMER_MEMBER), tuple(points), tuple(breaks))
