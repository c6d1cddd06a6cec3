"""What one player alone sees: their panel, which fits a phone's screen, and their cards by DM."""

from collections.abc import Iterator
from functools import partial

from bot.frozen import replace
from bot.games.catalog import GAMES, View, has_tiles
from bot.games.pieces import written
from bot.table.events import Notice
from bot.table.on_deadline import TIMEOUTS_TO_SIT_OUT
from bot.text.phrases import tr
from bot.views.table import HandView, TableView
from cogs.core.button_presses import MenuPress, PlayHerePress, RevealPress
from cogs.core.message import BLUE, Art, Button, Message, Row, in_rows, lines, rows
from cogs.core.text import channel_link, dotted, plain
from cogs.live.families.poker_buttons import premove_line, premove_row
from cogs.live.families.wording import turn_lines, wording
from cogs.live.messages import table_picture
from cogs.live.messages.dealers_choice import pick_rows
from cogs.live.messages.headings import hand_heading, seal_line, table_title
from cogs.live.messages.seat_status import prompts, seat_line, setbacks
from cogs.live.messages.table import hint_button, more_time, rabbit_button, status_lines
from cogs.live.messages.tournament import answer_buttons
from renderers.families import draw_seat

_LONGEST_NAME = 16
"""Of a tournament. It shares a line with the hand's number."""
_LONGEST_IN_FULL_SIZE = 80
"""Of the others' moves. It is two lines on a phone, and more go in small print."""
_LONGEST_RESULT = 240
_ACROSS_A_PHONE = 3
"""Buttons in a row, where a fourth would wrap."""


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
    channel = channel_link(view.server, view.channel)
    return f"{channel}/{message}" if message else channel


def panel(view: TableView, link: str | None = None, news: str = "", by_dm: bool = True) -> Message:
    """The hand, the table and the buttons together. In a DM it has a `link` to the table.

    `news` is the answer to the player's last tap. `by_dm` says that a DM can take over if Discord
    stops letting the panel be edited.
    """
    view = _without_absent_turn(view)
    hand = dealt_in(view)
    more = (
        Button(tr("More…"), MenuPress(view.id, True))
        if view.own and view.phase != "closed"
        else None
    )
    to_table = Button(tr("Table"), link) if link else None
    if hand is None:
        standing = seat_line(view) or tr("You have no hand yet.")
        text = lines(f"**{table_title(view)}**", standing, status_lines(view))
        buttons = rows(*_between_hands(view), (*prompts(view), more, to_table))
        return Message(_with_news(text, news), buttons if view.phase != "closed" else ())

    text = lines(_hand_lines(view, hand), seat_line(view), _timeout_line(view), status_lines(view))
    text = lines(
        _with_news(text, news), _turn_lines(hand), premove_line(view), _seal_line(hand, link)
    )
    if view.phase == "closed":
        return Message(text, art=_art(view, hand))
    if (turn := hand.own_turn) and not view.dispute:
        *moves, shared = wording(hand).move_rows(view.id, hand, turn)
        extra = hint_button(view) or (more_time(view, turn) if turn.late or hand.slow else None)
        last = [one for one in (*shared, extra, more, to_table) if one]
        buttons = rows(*moves, last[:_ACROSS_A_PHONE])
    else:
        premoves = () if view.dispute else premove_row(view, hand)
        # A tap on any other button of a panel brings it up to date too.
        refresh = (
            None if by_dm or premoves or not more else Button(tr("Refresh"), PlayHerePress(view.id))
        )
        afterwards = *prompts(view), _show_button(view, hand), rabbit_button(view)
        lasting = more, refresh, to_table
        # These screens have the most text, and no turn is about to replace their buttons.
        if hand.play.finished and (view.match or (view.own and view.own.broke)):
            together = [one for one in (*afterwards, *lasting) if one]
            buttons = rows(*_between_hands(view), *in_rows(together, _ACROSS_A_PHONE))
        else:
            buttons = rows(*_between_hands(view), afterwards, lasting, premoves)
    return Message(text, buttons, _art(view, hand))


def hole_cards(view: TableView, hand: HandView[View], link: str, pictured: bool = True) -> Message:
    """The DM of a player who plays at the table. It is never edited, so nothing in it can go
    out of date."""
    text = lines(hand_heading(hand), own_line(hand), setbacks(view), seal_line(hand))
    here = Button(tr("Play here"), PlayHerePress(view.id), BLUE)
    picture = _art(view, replace(hand, turns=())) if pictured else None
    return Message(text, rows((here, Button(tr("Go to the table"), link))), picture)


def record(view: TableView, hand: HandView[View], link: str) -> Message:
    """What stays of a hand's DM once there is a newer one."""
    past = replace(view, hand=hand, log=(), phase="running")
    buttons = _show_button(view, hand), Button(tr("Go to the table"), link)
    return Message(lines(_hand_lines(past, hand), seal_line(hand)), rows(buttons), _art(past, hand))


def own_line(hand: HandView[View], brief: bool = False) -> str:
    held = wording(hand).own(hand, brief)
    if has_tiles(hand.play.game):
        return tr("Your tiles: {tiles}", tiles=held)
    return tr("Your cards: {cards}", cards=held)


def _without_absent_turn(view: TableView) -> TableView:
    """The turn of someone who is away plays itself in a moment, so it is not offered to them."""
    hand = view.hand
    if hand and hand.own_turn and hand.own_turn.absent:
        others = tuple(turn for turn in hand.turns if turn is not hand.own_turn)
        return replace(view, hand=replace(hand, turns=others))
    return view


def _hand_lines(view: TableView, hand: HandView[View]) -> Iterator[str]:
    family = wording(hand)
    name = view.tournament.terms.name if view.tournament else ""
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
    title = plain(name) or str(GAMES[hand.play.game].name)
    heading = tr("Hand {hand:d}", hand=hand.number)
    yield dotted(f"**{heading}**", title, family.own_stack(hand))
    yield own_line(hand, brief=not hand.play.finished)
    result = [*family.result_lines(hand)]
    # A long result takes the room of the last moves, which the table's message keeps.
    long = len(result) > 2 and sum(map(len, result)) > _LONGEST_RESULT
    if not long and (moves := family.since_own_turn(hand, _timed_out(view))):
        yield f"> {moves}" if len(moves) <= _LONGEST_IN_FULL_SIZE else f"> -# {moves}"
    yield from family.panel_lines(hand, family.middle_line(hand))
    yield from _with_small_reasons(result) if long else result


def _with_small_reasons(result: list[str]) -> list[str]:
    first, *reasons, last = result
    return [first, *(f"-# {reason}" for reason in reasons), last]


def _with_news(text: str, news: str) -> str:
    told = text.splitlines()
    return lines(text, (line for line in news.splitlines() if line not in told))


def _timed_out(view: TableView) -> bool:
    """The clock made the viewer's last move, in this hand."""
    notices = Notice("timed out", view.viewer or 0), Notice("sat out", view.viewer or 0)
    return bool(view.intent and view.intent.timeouts) and any(one in view.log for one in notices)


def _timeout_line(view: TableView) -> str:
    own = view.intent
    if own and not own.away and own.timeouts == TIMEOUTS_TO_SIT_OUT - 1:
        return tr("One more timeout will sit you out.")
    return ""


def _turn_lines(hand: HandView[View]) -> Iterator[str]:
    price = wording(hand).price_line(hand) if hand.turns and not hand.own_turn else ""
    yield from turn_lines(hand, brief=True)
    yield price


def _seal_line(hand: HandView[View], link: str | None) -> str:
    """A DM has it from the deal. Its three lines give way to the moves that a turn must tell."""
    crowded = hand.own_turn and wording(hand).since_own_turn(hand, False)
    return seal_line(hand) if link and not crowded else ""


def _show_button(view: TableView, hand: HandView[View]) -> Button | None:
    assert hand.play.seat is not None
    own = hand.play.players[hand.play.seat]
    hidden = hand.play.finished and len(own.shown) < len(own.pieces)
    return Button(tr("Show everyone"), RevealPress(view.id, hand.number)) if hidden else None


def _between_hands(view: TableView) -> list[Row]:
    """A pick or a deal to answer."""
    event = view.tournament
    if event and event.on_offer and view.own and not view.playing:
        return [tuple(answer_buttons(view.id, event))]
    return pick_rows(view)


def _art(view: TableView, hand: HandView[View]) -> Art:
    hand, moment = wording(hand).pictured(hand)
    scene = table_picture.of_table(replace(view, hand=hand))
    moment = hand.number, scene.banner, moment
    return Art("seat", partial(_alt, hand), draw_seat, (scene,), moment)


def _alt(hand: HandView[View]) -> str:
    play = hand.play
    assert play.seat is not None
    return lines(
        tr("The table from your seat."),
        _held_in_words(play.game, written(play.players[play.seat].pieces)),
        wording(hand).own_picture(hand),
        wording(hand).around_the_table(hand),
    ).replace("\n", " ")


def _held_in_words(game: str, pieces: str) -> str:
    if has_tiles(game):
        return tr("Your tiles: {tiles}.", tiles=pieces) if pieces else tr("Your tiles: none.")
    return tr("Your cards: {cards}.", cards=pieces) if pieces else tr("Your cards: none.")
