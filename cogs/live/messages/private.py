"""What one player alone sees: their panel, and their cards by DM."""

from bot.games.catalog import View
from bot.games.pieces import written
from bot.views.table import HandView, TableView
from cogs.core.button_presses import (
    MenuPress,
    PlayHerePress,
    RevealPress,
)
from cogs.core.message import BLUE, Art, Button, Message, Row, lines, rows
from cogs.live.families.poker_buttons import premove_line, premove_row
from cogs.live.families.wording import pieces_word, turn_lines, wording
from cogs.live.messages.dealers_choice import pick_rows
from cogs.live.messages.headings import hand_heading, seal_line, table_title
from cogs.live.messages.seat_status import prompts, seat_line
from cogs.live.messages.table import hint_button, more_time, rabbit_button, status_lines
from cogs.live.messages.tournament import tournament_buttons
from renderers.families import draw_hand, own_hand


def dealt_in(view: TableView) -> HandView[View] | None:
    """The table's hand, if the viewer is in it."""
    return view.hand if view.hand and view.hand.play.seat is not None else None


def has_secret_turn(view: TableView) -> bool:
    """The viewer has a move to make that the table's own buttons cannot offer."""
    return bool(view.hand and view.hand.own_turn and view.hand.own_turn.secret)


def holds_live_hand(view: TableView) -> bool:
    """Leaving now would fold it."""
    return bool(view.hand and view.playing and wording(view.hand).folds_by_leaving(view.hand))


def table_link(view: TableView, message: int | None) -> str:
    channel = f"https://discord.com/channels/{view.server}/{view.channel}"
    return f"{channel}/{message}" if message else channel


def panel(view: TableView, link: str | None = None) -> Message:
    """The hand, the table and the buttons together. In a DM it has a `link` to the table."""
    hand = dealt_in(view)
    to_table = Button("Go to the table", link) if link else None
    more = Button("More…", MenuPress(view.id)) if view.own else None
    if hand is None:
        standing = seat_line(view) or "You have no hand yet."
        text = lines(f"**{table_title(view)}**", standing, status_lines(view))
        return Message(text, rows(*_between_hands(view), (*prompts(view), more, to_table)))

    text = lines(
        hand_heading(hand),
        own_line(hand),
        wording(hand).state_lines(hand, brief=True),
        wording(hand).result_lines(hand),
        seat_line(view),
        status_lines(view),
        turn_lines(hand),
        premove_line(view),
        seal_line(hand) if link else "",
    )
    if view.phase == "closed":
        return Message(text, art=_art(hand))
    assert hand.play.seat is not None
    own = hand.play.players[hand.play.seat]
    hidden = hand.play.finished and len(own.shown) < len(own.pieces)
    show = Button("Show everyone", RevealPress(view.id, hand.number)) if hidden else None
    # A restart of the bot, or a long break, leaves a panel that only a tap can bring up to date.
    refresh = Button("Refresh", PlayHerePress(view.id)) if view.own and not link else None
    turn = hand.own_turn
    *moves, shared = wording(hand).move_rows(view.id, hand, turn)
    if between := _between_hands(view):
        moves = between
    hurry = more_time(view, turn) if turn and (turn.late or hand.slow) else None
    last = (*prompts(view), show, rabbit_button(view), hurry)
    buttons = rows(
        *moves, (*shared, hint_button(view), refresh, more, to_table), premove_row(view, hand), last
    )
    return Message(text, buttons, _art(hand))


def hole_cards(view: TableView, hand: HandView[View], link: str) -> Message:
    """The DM of a player who plays at the table. It is never edited, so it says little."""
    turn = hand.own_turn
    prompt = turn_lines(hand) if turn else ""
    text = lines(hand_heading(hand), own_line(hand), seat_line(view), prompt, seal_line(hand))
    here = Button("Play here", PlayHerePress(view.id), BLUE)
    *moves, shared = wording(hand).move_rows(view.id, hand, turn) if turn else ((),)
    buttons = rows(
        *moves,
        (*shared, hint_button(view) if turn else None, here, Button("Go to the table", link)),
        () if turn else premove_row(view, hand),
        prompts(view),
    )
    return Message(text, buttons, _art(hand))


def own_line(hand: HandView[View]) -> str:
    return f"Your {pieces_word(hand.play.game)}: {wording(hand).own(hand)}"


def _between_hands(view: TableView) -> list[Row]:
    """A pick or a deal to answer, in place of the greyed bets."""
    event = view.tournament
    if event and event.shares and view.own:
        return [tuple(tournament_buttons(view.id, event))[:2]]
    return pick_rows(view)


def _art(hand: HandView[View]) -> Art:
    play = hand.play
    assert play.seat is not None
    pieces, besides = play.players[play.seat].pieces, wording(hand).own_picture(hand)
    alt = f"Your {pieces_word(play.game)}: {written(pieces) or 'none'}. {besides}".strip()
    return Art("hand", alt, draw_hand, (own_hand(play),))
