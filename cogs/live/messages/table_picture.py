"""From a view to what its picture is drawn from."""

import re
from functools import partial

from bot.games.catalog import GAMES, View
from bot.views.table import HandView, SeatView, TableView
from cogs.core.message import Art, lines
from cogs.live.families.wording import turn_lines, wording
from cogs.live.messages.headings import hand_heading, hand_title, table_title
from renderers.common.scene import Scene, Sitter
from renderers.families import draw_table


def of_table(view: TableView) -> Scene:
    hand, banner = view.hand, "Paused" if view.phase == "paused" else ""
    idle = not_dealt(view)
    # A game that seats few may have taken over a larger table's chairs.
    renumber = hand is None and (view.match or any(seat.chair >= view.size for seat in idle))
    if view.match:
        idle.sort(key=lambda seat: seat.away)
    others = tuple(
        Sitter(
            place if renumber else seat.chair,
            seat.player,
            seat.stack if has_stacks(view) else None,
            note=note(view, seat),
        )
        for place, seat in enumerate(idle)
    )
    if hand is None:
        chairs = max(view.size, len(others))
        banner = banner or ("Waiting to start" if len(others) == chairs else "Waiting for players")
        return Scene(table_title(view), chairs, others, banner=banner, sides=bool(view.match))
    if GAMES[hand.play.game].betting:
        return of_hand(hand, others, banner)
    here = {seat.player.id for seat in view.seats if not seat.away}
    away = frozenset(player.id for player in hand.players if player.id not in here and view.playing)
    return of_hand(hand, (), banner, away)


def of_hand(
    hand: HandView[View],
    others: tuple[Sitter, ...] = (),
    banner: str = "",
    away: frozenset[int] = frozenset(),
) -> Scene:
    betting = GAMES[hand.play.game].betting
    dealt = tuple(
        Sitter(
            hand.chairs[seat],
            player,
            getattr(hand.play.players[seat], "stack", None),
            seat,
            "Away" * (player.id in away),
        )
        for seat, player in enumerate(hand.players)
    )
    sitters = (*dealt, *(other for other in others if other.chair not in hand.chairs))
    return Scene(
        hand_title(hand),
        hand.size,
        tuple(sorted(sitters, key=lambda sitter: sitter.chair)),
        hand.number,
        hand.play,
        hand.button if betting else None,
        tuple(turn.seat for turn in hand.turns),
        banner,
    )


def gist(hand: HandView[View]) -> str:
    """A screen reader has just read the message, so the alt text does not go round the seats."""
    middle, result = wording(hand).middle_line(hand), wording(hand).result_lines(hand)
    return lines(hand_heading(hand), middle, result, turn_lines(hand))


def art(scene: Scene, facts: str) -> Art:
    """With these facts as its alt text, less their markup."""
    bare = re.sub(r"\\(.)|\*\*|`|\u200b| Time runs out <t:\d+:R>\.", r"\1", facts)
    alt = " ".join(line.rstrip(".") + "." for line in bare.replace(" · ", ", ").splitlines())
    return Art("table", alt, scene, partial(draw_table, scene))


def has_stacks(view: TableView) -> bool:
    """A tournament's stacks depend on how many start it."""
    return view.tournament.started if view.tournament else not view.match


def not_dealt(view: TableView) -> list[SeatView]:
    dealt = {player.id for player in view.hand.players} if view.hand else set()
    return [seat for seat in view.seats if seat.player.id not in dealt]


def note(view: TableView, seat: SeatView) -> str:
    match = view.match
    if seat.broke:
        return "No chips"
    if seat.away:
        return "Sitting out"
    if match and not match.running and (seat.player.computer or seat.player.id in match.ready):
        return "Ready"
    return "Waiting" if seat.waiting else ""
