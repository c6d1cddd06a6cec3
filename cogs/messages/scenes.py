"""From a view to what its picture is drawn from."""

import re
from functools import partial

from bot.engine.view import HandView, SeatView, TableView
from bot.games.catalog import GAMES, View
from cogs.messages.headings import hand_title, table_title
from cogs.messages.message import Art
from renderers.scene import Scene, Sitter
from renderers.table import draw_table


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
            None if view.match else seat.stack,
            note=note(view, seat),
        )
        for place, seat in enumerate(idle)
    )
    if hand is None:
        chairs = max(view.size, len(others))
        return Scene(table_title(view), chairs, others, banner=banner or "Waiting for players")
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


def art(scene: Scene, text: str) -> Art:
    """With a message's facts as its alt text, less their markup and small print."""
    facts = "\n".join(line for line in text.splitlines() if not line.startswith("-# "))
    bare = re.sub(r"\\(.)|\*\*|`|► |\u200b| Time runs out <t:\d+:R>\.", r"\1", facts)
    alt = " ".join(line.rstrip(".") + "." for line in bare.replace(" · ", ", ").splitlines())
    return Art("table", alt, scene, partial(draw_table, scene))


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
