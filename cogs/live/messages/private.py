"""What one player alone sees: their cards, their panel and how their seat stands."""

from collections.abc import Iterator

from bot.games.catalog import View
from bot.games.pieces import written
from bot.table.wait_lengths import REBUY_WAIT, SIT_OUT_WAIT, seat_kept
from bot.text.durations import duration
from bot.views.table import HandView, TableView
from cogs.core.button_presses import (
    MenuPress,
    PlayHerePress,
    RevealPress,
    SitInPress,
    StraddlePress,
)
from cogs.core.message import BLUE, GREEN, Art, Button, Message, Row, lines, rows
from cogs.live.families.poker_buttons import premove_line, premove_row
from cogs.live.families.wording import pieces_word, turn_lines, wording
from cogs.live.messages.dealers_choice import pick_rows
from cogs.live.messages.headings import hand_heading, seal_line, table_title
from cogs.live.messages.match import may_get_ready, ready_button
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


def queued(view: TableView) -> bool:
    return any(player.id == view.viewer for player in view.waiting)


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


def seat_line(view: TableView) -> str:
    own, intent = view.own, view.intent
    if view.phase != "closed" and (line := _unseated_line(view)):
        return line
    if own is None or intent is None:
        return "The table has closed." if view.phase == "closed" else "You've left the table."
    if view.viewer in view.forfeited:
        return "Your chips are forfeit, so whatever you have here goes to the house."
    if intent.leaving:
        return "You leave when this hand ends."
    kept = f"Your seat is kept {duration(seat_kept(SIT_OUT_WAIT, view.clock))}."
    if own.broke and intent.excess:
        return "You're out of chips, and the limit on a day's losses leaves no room for a rebuy."
    if own.broke and not own.bought_in:
        return "This game is played with stacks, so buy in to be dealt in."
    if own.broke:
        wait = duration(seat_kept(REBUY_WAIT, view.clock))
        return f"You're out of chips. Your seat is kept {wait} for a rebuy."
    if intent.excess >= own.stack > 0:
        return (
            "You've no room left under the limit on a day's losses, so you sit out until the day"
            f" turns or the limit goes. `/account limit` has the figures. {kept}"
        )
    if intent.excess:
        return (
            f"Losing your stack would take you {intent.excess:,} past the limit on a day's losses,"
            f" so you sit out. Take that much off the table to play on. {kept}"
        )
    if own.away:
        away = "You're away: your hands are folded, and you still pay the blinds."
        return away if view.tournament else "You're sitting out."
    if intent.top_up_failed:
        return "Auto top-up is now off, because of your bankroll, your limit or a run of losses."
    if intent.at_blind:
        return f"You {intent.at_blind} when the big blind reaches you."
    if _watches_match(view):
        return "A match is under way. You play from the next one."
    if own.waiting and intent.entry == "posting":
        return "You'll post a big blind, and be dealt in as soon as the button has passed."
    if view.match and not view.match.running and len(view.match.players) < 2:
        return "Once a second player is here, tap **Ready** on the table."
    if own.waiting:
        return "You'll be dealt in when the big blind reaches you, or sooner if you post one."
    return f"{intent.incoming:,} is added when this hand ends." if intent.incoming else ""


def prompts(view: TableView) -> Iterator[Button]:
    """What the viewer might want to do before the next hand."""
    own, intent = view.own, view.intent
    if (event := view.tournament) and view.viewer in event.may_reenter:
        yield Button(f"Re-enter for {event.terms.buyin:,}", SitInPress(view.id, "join"), GREEN)
    if own is None or intent is None:
        return
    if own.broke and not intent.excess:
        yield Button("Rebuy" if own.bought_in else "Buy in", SitInPress(view.id, "rebuy"), GREEN)
    elif intent.excess and own.stack:
        all_of_it = intent.excess >= own.stack
        label = "Leave with my chips" if all_of_it else f"Take {intent.excess:,} off"
        yield Button(label, SitInPress(view.id, "take-off"), GREEN)
    elif (own.away or intent.leaving) and not own.broke:
        yield Button("I'm back", SitInPress(view.id, "back"), GREEN)
    elif own.waiting and intent.entry != "posting":
        yield Button(f"Post {view.stakes.big_blind:,} and play", SitInPress(view.id, "post"), GREEN)
    elif (match := view.match) and may_get_ready(view):
        yield ready_button(view, match)
    elif match and match.needs_substitute and _watches_match(view):
        yield Button("Substitute", SitInPress(view.id, "substitute"), GREEN)
    if intent.straddling:
        yield Button("Don't straddle", StraddlePress(view.id, False))
    elif view.straddle == 2 * view.stakes.big_blind:
        yield Button(f"Straddle {view.straddle:,} next hand", StraddlePress(view.id, True))


def _between_hands(view: TableView) -> list[Row]:
    """A pick or a deal to answer, in place of the greyed bets."""
    event = view.tournament
    if event and event.shares and view.own:
        return [tuple(tournament_buttons(view.id, event))[:2]]
    return pick_rows(view)


def _unseated_line(view: TableView) -> str:
    if queued(view):
        return "You're on the waiting list."
    entrants = view.tournament.entrants if view.tournament else ()
    out = next((one for one in entrants if one.player.id == view.viewer and one.out), None)
    return f"You're out, in place {out.place} of {len(entrants)}." if out else ""


def _watches_match(view: TableView) -> bool:
    match, own = view.match, view.own
    if match is None or own is None or not match.running:
        return False
    return all(player.id != own.player.id for player in match.everyone)


def _art(hand: HandView[View]) -> Art:
    play = hand.play
    assert play.seat is not None
    pieces, besides = play.players[play.seat].pieces, wording(hand).own_picture(hand)
    alt = f"Your {pieces_word(play.game)}: {written(pieces) or 'none'}. {besides}".strip()
    return Art("hand", alt, draw_hand, (own_hand(play),))
