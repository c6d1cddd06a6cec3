"""From a view to what its picture is drawn from."""

import re
from collections.abc import Container, Iterable

from bot.frozen import replace
from bot.games.catalog import GAMES, View
from bot.text.phrases import tr
from bot.views.table import HandView, SeatView, TableView
from cogs.core.message import Art, lines
from cogs.live.families.wording import turn_lines, wording
from cogs.live.messages.headings import hand_heading, hand_title, table_title
from renderers.common.scene import Scene, Sitter
from renderers.families import draw_table


def of_table(view: TableView) -> Scene:
    return replace(_of_seats(view), server=view.server)


def _of_seats(view: TableView) -> Scene:
    hand, banner = view.hand, tr("Paused") if view.phase == "paused" else ""
    idle = not_dealt(view)
    # A game that seats few may have taken over a larger table's chairs.
    renumber = hand is None and (view.match or any(seat.chair >= view.size for seat in idle))
    if view.match:
        idle.sort(key=lambda seat: seat.away)
    others: list[Sitter] = []
    for place, seat in enumerate(idle):
        chair, stack = place if renumber else seat.chair, seat.stack if has_stacks(view) else None
        others.append(Sitter(chair, seat.player, stack, note=note(view, seat)))
    if hand is None:
        chairs, match = max(view.size, len(others)), view.match.game if view.match else ""
        banner = banner or (
            tr("Waiting to start") if len(others) == chairs else tr("Waiting for players")
        )
        return Scene(table_title(view), chairs, tuple(others), banner=banner, match=match)
    if GAMES[hand.play.game].betting:
        return of_hand(hand, others, banner)
    here = {seat.player.id for seat in view.seats if not seat.away}
    away = {player.id for player in hand.players if player.id not in here and view.playing}
    return of_hand(hand, (), banner, away)


def of_hand(
    hand: HandView[View], others: Iterable[Sitter] = (), banner: str = "", away: Container[int] = ()
) -> Scene:
    play, sitters = hand.play, [other for other in others if other.chair not in hand.chairs]
    for seat, player in enumerate(hand.players):
        stack, absent = getattr(play.players[seat], "stack", None), player.id in away
        sitters.append(Sitter(hand.chairs[seat], player, stack, seat, tr("Away") if absent else ""))
    in_order = tuple(sorted(sitters, key=lambda sitter: sitter.chair))
    button = hand.button if GAMES[play.game].betting else None
    to_act = tuple(turn.seat for turn in hand.turns)
    return Scene(hand_title(hand), hand.size, in_order, hand.number, play, button, to_act, banner)


def gist(hand: HandView[View]) -> str:
    """A screen reader has just read the message, so the alt text does not go round the seats."""
    middle, result = wording(hand).middle_line(hand), wording(hand).result_lines(hand)
    untimed = replace(hand, turns=tuple(replace(turn, deadline=None) for turn in hand.turns))
    return lines(hand_heading(hand), middle, result, turn_lines(untimed))


def art(scene: Scene, facts: str) -> Art:
    """With these facts as its alt text, less their markup."""
    bare = re.sub(r"\\(.)|\*\*|`|\u200b", r"\1", facts)
    alt = " ".join(line.rstrip(".") + "." for line in bare.replace(" · ", ", ").splitlines())
    return Art("table", alt, draw_table, (scene,))


def has_stacks(view: TableView) -> bool:
    """A tournament's stacks depend on how many start it."""
    return view.tournament.started if view.tournament else not view.match


def not_dealt(view: TableView) -> list[SeatView]:
    dealt = {player.id for player in view.hand.players} if view.hand else set()
    return [seat for seat in view.seats if seat.player.id not in dealt]


def note(view: TableView, seat: SeatView) -> str:
    if seat.broke:
        return tr("No chips")
    if seat.away:
        return tr("Sitting out")
    if is_ready(view, seat):
        return tr("Ready")
    return tr("Waiting") if seat.waiting else ""


def is_ready(view: TableView, seat: SeatView) -> bool:
    match = view.match
    if match is None or match.running:
        return False
    return seat.player.computer or seat.player.id in match.ready
