"""What one player alone sees: their cards, their panel and their seat's menu."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot.engine.view import HandView, TableView
from bot.games.pieces import written
from cogs.messages import poker
from cogs.messages.bets import bet_rows
from cogs.messages.message import Art, Button, Message, Press, lines, rows
from cogs.messages.table import hand_heading, seal_line, status_line, table_title
from renderers.hand import draw_hand


def dealt_in(view: TableView) -> HandView | None:
    """The table's hand, if the viewer is in it."""
    return view.hand if view.hand and view.hand.play.seat is not None else None


def table_link(view: TableView, message: int | None) -> str:
    channel = f"https://discord.com/channels/{view.server}/{view.channel}"
    return f"{channel}/{message}" if message else channel


def panel(view: TableView, link: str | None = None) -> Message:
    """Cards, board, price and buttons together. In a DM it has a `link` to the table."""
    hand = dealt_in(view)
    to_table = Button("Go to the table", link) if link else None
    more = Button("More…", Press("more", view.id)) if view.own else None
    if hand is None:
        text = lines(f"**{table_title(view)}**", seat_line(view) or "You're in the next hand.")
        return Message(text, rows((*prompts(view), more, to_table)))

    play = hand.play
    text = lines(
        _cards_lines(hand, in_dm=bool(link)),
        poker.seat_lines(hand, live_only=True),
        poker.board_line(play),
        poker.award_lines(hand),
        seat_line(view),
        status_line(view),
        (poker.turn_line(hand, turn) for turn in hand.turns),
    )
    assert play.seat is not None
    own = play.players[play.seat]
    if view.phase == "closed":
        return Message(text, art=cards_art(hand))
    hidden = play.finished and len(own.shown) < len(own.pieces)
    show = Button("Show everyone", Press("reveal", view.id, hand.number)) if hidden else None
    # A restart of the bot, or a long break, leaves a panel that only a tap can bring up to date.
    refresh = Button("Refresh", Press("here", view.id)) if view.own and not link else None
    bets = bet_rows(view.id, hand, hand.own_turn)
    return Message(
        text, rows(*bets, (refresh, more, to_table), (*prompts(view), show)), cards_art(hand)
    )


def hole_cards(view: TableView, hand: HandView, link: str) -> Message:
    """The DM of a player who plays at the table. It is never edited, so it says little."""
    turn = hand.own_turn
    text = lines(_cards_lines(hand, in_dm=True), poker.turn_line(hand, turn) if turn else "")
    here = Button("Play here", Press("here", view.id), ButtonStyle.primary)
    bets = bet_rows(view.id, hand, turn) if turn else ()
    return Message(
        text, rows(*bets, (here, *prompts(view), Button("Go to the table", link))), cards_art(hand)
    )


def cards_art(hand: HandView) -> Art:
    play = hand.play
    assert play.seat is not None
    own = play.players[play.seat]
    board = f" Board: {written(play.board)}." if play.board else ""
    alt = f"Your cards: {written(own.pieces)}.{board} {own.words}".strip()
    return Art("cards", alt, (own.pieces, own.folded, play.board), partial(draw_hand, play))


def seat_line(view: TableView) -> str:
    own, intent = view.own, view.intent
    if own is None or intent is None:
        return "The table has closed." if view.phase == "closed" else "You've left the table."
    if intent.leaving:
        return "You leave when this hand ends."
    if not own.stack:
        return "You're out of chips. Your seat is kept five minutes for a rebuy."
    if own.away:
        return "You're sitting out."
    if intent.posting:
        return "You'll post a big blind, and be dealt in as soon as the button has passed."
    if own.waiting:
        return "You'll be dealt in when the big blind reaches you, or sooner if you post one."
    return f"{intent.incoming:,} is added when this hand ends." if intent.incoming else ""


def prompts(view: TableView) -> Iterator[Button]:
    """What the viewer might want to do before the next hand."""
    own, intent, green = view.own, view.intent, ButtonStyle.success
    if own is None or intent is None:
        return
    if not own.stack:
        yield Button("Rebuy", Press("rebuy", view.id), green)
    elif own.away or intent.leaving:
        yield Button("I'm back", Press("back", view.id), green)
    elif own.waiting and not intent.posting:
        yield Button(f"Post {view.stakes.big_blind:,} and play", Press("post", view.id), green)
    if intent.straddling:
        yield Button("Don't straddle", Press("straddle", view.id))
    elif intent.straddle == 2 * view.stakes.big_blind:
        yield Button(
            f"Straddle {intent.straddle:,} next hand", Press("straddle", view.id, amount=1)
        )


def seat_menu(view: TableView, hosts: bool, in_server: bool) -> Message:
    def button(label: str, action: str, when: object = True) -> Button | None:
        style = ButtonStyle.danger if action in ("leave", "close") else ButtonStyle.secondary
        return Button(label, Press(action, view.id), style) if when else None

    own, usual = view.own, view.stakes.usual_buyin
    seat = (
        *prompts(view),
        button("Join", "join", not own),
        button(f"Top up to {usual:,}", "topup", own and 0 < own.stack < usual),
        button("Sit out", "sitout", own and not own.away),
        button("Leave", "leave", own),
    )
    table = (
        button("Start", "start", view.phase == "waiting"),
        button("Pause", "pause", view.phase == "running"),
        button("Resume", "resume", view.phase in ("paused", "closing")),
        button("Add computer", "addbot", view.practice),
        button("Remove computer", "dropbot", any(s.player.computer for s in view.seats)),
        button("Close table", "close"),
    )
    history = Button("My hands", Press("history")) if in_server else None
    standing = lines(f"Your stack: {own.stack:,}.", seat_line(view)) if own else "You're watching."
    text = lines(f"**{table_title(view)}** · buy-in {view.stakes.buyins}", standing)
    return Message(
        text,
        rows(
            seat,
            (button("Rules", "rules"), button("House rules", "settings"), history),
            table if hosts else (),
        ),
    )


def once_more(question: str, yes: str, press: Press) -> Message:
    """For what cannot be taken back. A yes comes as the same press, with `-sure` on its action."""
    sure = Button(yes, press._replace(action=f"{press.action}-sure"), ButtonStyle.danger)
    return Message(question, rows((sure, Button("No", Press("unsure")))))


def _cards_lines(hand: HandView, in_dm: bool) -> Iterator[str]:
    yield hand_heading(hand)
    yield seal_line(hand) if in_dm else ""
    yield f"Your cards: {poker.own_cards(hand.play)}"
