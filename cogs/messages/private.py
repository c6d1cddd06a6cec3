"""What one player alone sees: their cards, their panel and their seat's menu."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot.engine.view import HandView, TableView
from bot.games.catalog import View
from bot.games.pieces import written
from cogs.messages.games.faces import face, pieces_word, turn_lines
from cogs.messages.headings import hand_heading, seal_line, table_title
from cogs.messages.match import ready_button
from cogs.messages.message import Art, Button, Message, Press, lines, rows
from cogs.messages.table import status_lines
from renderers.hand import draw_hand


def dealt_in(view: TableView) -> HandView[View] | None:
    """The table's hand, if the viewer is in it."""
    return view.hand if view.hand and view.hand.play.seat is not None else None


def has_secret_turn(view: TableView) -> bool:
    """The viewer has a move to make that the table's own buttons cannot offer."""
    return bool(view.hand and view.hand.own_turn and view.hand.own_turn.secret)


def table_link(view: TableView, message: int | None) -> str:
    channel = f"https://discord.com/channels/{view.server}/{view.channel}"
    return f"{channel}/{message}" if message else channel


def panel(view: TableView, link: str | None = None) -> Message:
    """The hand, the table and the buttons together. In a DM it has a `link` to the table."""
    hand = dealt_in(view)
    to_table = Button("Go to the table", link) if link else None
    more = Button("More…", Press("more", view.id)) if view.own else None
    if hand is None:
        standing = seat_line(view) or "You have no hand yet."
        text = lines(f"**{table_title(view)}**", standing, status_lines(view))
        return Message(text, rows((*prompts(view), more, to_table)))

    text = lines(
        _own_lines(hand, in_dm=bool(link)),
        face(hand).state_lines(hand, brief=True),
        face(hand).result_lines(hand),
        seat_line(view),
        status_lines(view),
        turn_lines(hand),
    )
    if view.phase == "closed":
        return Message(text, art=_art(hand))
    assert hand.play.seat is not None
    own = hand.play.players[hand.play.seat]
    hidden = hand.play.finished and len(own.shown) < len(own.pieces)
    show = Button("Show everyone", Press("reveal", view.id, hand.number)) if hidden else None
    # A restart of the bot, or a long break, leaves a panel that only a tap can bring up to date.
    refresh = Button("Refresh", Press("here", view.id)) if view.own and not link else None
    *moves, shared = face(hand).move_rows(view.id, hand, hand.own_turn)
    buttons = rows(*moves, (*shared, refresh, more, to_table), (*prompts(view), show))
    return Message(text, buttons, _art(hand))


def hole_cards(view: TableView, hand: HandView[View], link: str) -> Message:
    """The DM of a player who plays at the table. It is never edited, so it says little."""
    turn = hand.own_turn
    text = lines(_own_lines(hand, in_dm=True), turn_lines(hand) if turn else "")
    here = Button("Play here", Press("here", view.id), ButtonStyle.primary)
    *moves, shared = face(hand).move_rows(view.id, hand, turn) if turn else ((),)
    buttons = rows(*moves, (*shared, here, Button("Go to the table", link)), prompts(view))
    return Message(text, buttons, _art(hand))


def own_line(hand: HandView[View]) -> str:
    return f"Your {pieces_word(hand.play.game)}: {face(hand).own(hand)}"


def seat_line(view: TableView) -> str:
    own, intent = view.own, view.intent
    if own is None or intent is None:
        return "The table has closed." if view.phase == "closed" else "You've left the table."
    if intent.leaving:
        return "You leave when this hand ends."
    if own.broke and not own.bought_in:
        return "This game is played with stacks, so buy in to be dealt in."
    if own.broke:
        return "You're out of chips. Your seat is kept five minutes for a rebuy."
    if intent.capped:
        return "You've reached the limit on a day's losses, so you sit out."
    if own.away:
        return "You're sitting out."
    if _watches_match(view):
        return "A match is under way. You play from the next one."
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
    if own.broke:
        yield Button("Rebuy" if own.bought_in else "Buy in", Press("rebuy", view.id), green)
    elif own.away or intent.leaving:
        yield Button("I'm back", Press("back", view.id), green)
    elif own.waiting and not intent.posting:
        yield Button(f"Post {view.stakes.big_blind:,} and play", Press("post", view.id), green)
    elif (match := view.match) and not match.running and own.player.id not in match.ready:
        yield ready_button(view, match)
    elif match and match.needs_substitute and _watches_match(view):
        yield Button("Substitute", Press("substitute", view.id), green)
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

    own, usual, match = view.own, view.stakes.usual_buyin, view.match
    gave_up = own and match and own.player.id in match.abandoning
    seat = (
        *prompts(view),
        button("Join", "join", not own),
        button(f"Top up to {usual:,}", "topup", own and not match and 0 < own.stack < usual),
        button("Sit out", "sitout", own and not own.away),
        button("Leave", "leave", own),
        button(
            "Play on" if gave_up else "Abandon the match",
            "abandon",
            own and match and match.running,
        ),
    )
    table = (
        button("Start", "start", view.phase == "waiting" and not match),
        button("Pause", "pause", view.phase == "running"),
        button("Resume", "resume", view.phase in ("paused", "closing")),
        button("Add computer", "addbot", view.practice),
        button("Remove computer", "dropbot", any(s.player.computer for s in view.seats)),
        button("Close table", "close"),
    )
    history = Button("My hands", Press("history")) if in_server else None
    text = lines(
        f"**{table_title(view)}**" + ("" if match else f" · buy-in {view.stakes.buyins}"),
        f"Your stack: {own.stack:,}." if own and not match else "",
        seat_line(view) if own else "You're watching.",
    )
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


def _watches_match(view: TableView) -> bool:
    match, own = view.match, view.own
    if match is None or own is None or not match.running:
        return False
    return all(player.id != own.player.id for player in (*match.players, *match.substitutes))


def _own_lines(hand: HandView[View], in_dm: bool) -> Iterator[str]:
    yield hand_heading(hand)
    yield seal_line(hand) if in_dm else ""
    yield own_line(hand)


def _art(hand: HandView[View]) -> Art:
    play = hand.play
    assert play.seat is not None
    pieces, (besides, subject) = play.players[play.seat].pieces, face(hand).own_picture(hand)
    alt = f"Your {pieces_word(play.game)}: {written(pieces) or 'none'}. {besides}".strip()
    return Art("hand", alt, (pieces, subject), partial(draw_hand, play))
