"""How a member's own seat stands, and what they can do about it."""

from collections.abc import Iterator

from bot.games.poker.view import PokerView
from bot.table import top_up_orders
from bot.table.events import Notice, NoticeKind
from bot.table.wait_lengths import REBUY_WAIT, SIT_OUT_WAIT, seat_kept
from bot.text.durations import duration
from bot.text.phrases import Phrase, phrase, tr, tr_plural
from bot.tournament import deadlines
from bot.views.table import TableView
from cogs.core.button_presses import SitInPress, StraddlePress
from cogs.core.message import GREEN, Button, lines
from cogs.live.messages import disputes, places, tournament
from cogs.live.messages.match import may_get_ready, ready_button, winners_stay_button

_AUTO_TOP_UP_OFF = phrase(
    "Auto top-up is now off, because of your bankroll, your limit or a run of losses."
)
_NO_STRADDLE: dict[NoticeKind, Phrase] = {
    "straddles off": phrase("Your straddle is off, because this hand is played without straddles."),
    "straddle misplaced": phrase("Your straddle is off, because your seat no longer allows one."),
    "straddle unaffordable": phrase("Your straddle is off, because you have too few chips for it."),
    "straddle unsupported": phrase(
        "Your straddle is off, because a player before you didn't straddle."
    ),
}


def queued(view: TableView) -> bool:
    return any(player.id == view.viewer for table in view.group.tables for player in table.waiting)


def seat_line(view: TableView) -> str:
    """It takes a line for each thing that there is to say, which is seldom more than one."""
    if view.intent is None or view.phase == "closed":
        return _standing(view)
    return lines(_standing(view), _top_up_lines(view), _straddle_line(view), _bank_line(view))


def seat_kept_line(view: TableView) -> str:
    wait = duration(seat_kept(SIT_OUT_WAIT, view.clock))
    return tr("Your seat is kept for {duration}.", duration=wait)


def setbacks(view: TableView) -> Iterator[str]:
    """What the viewer had asked for and did not get at this deal. None of it goes out of date."""
    if intent := view.intent:
        yield str(_AUTO_TOP_UP_OFF) if intent.top_up_failed else ""
        yield str(top_up_orders.SHORTFALLS[intent.shortfall]) if intent.shortfall else ""
        yield _no_straddle_line(view)


def _straddle_line(view: TableView) -> str:
    if not (view.intent and view.intent.straddling):
        return _no_straddle_line(view)
    if view.straddle is None:
        return tr("As the table now stands, you won't be able to straddle next hand.")
    return tr("Your straddle waits until after the bomb pot.") if _bomb_comes_first(view) else ""


def _no_straddle_line(view: TableView) -> str:
    told = (why for kind, why in _NO_STRADDLE.items() if Notice(kind, view.viewer or 0) in view.log)
    return str(next(told, ""))


def _bomb_comes_first(view: TableView) -> bool:
    play = view.hand.play if view.hand and view.playing else None
    return view.bomb_next or (isinstance(play, PokerView) and play.bomb)


def _bank_line(view: TableView) -> str:
    hand, intent = view.hand, view.intent
    if hand and hand.own_turn and intent and intent.extended == (hand.number, hand.own_turn.id):
        return tr("You're using your time bank.")
    return ""


def _top_up_lines(view: TableView) -> Iterator[str]:
    intent = view.intent
    if intent is None or intent.leaving:
        return
    if intent.shortfall:
        yield str(top_up_orders.SHORTFALLS[intent.shortfall])
    if intent.incoming:
        yield tr("{chips} will be added to your stack when this hand ends.", chips=intent.incoming)
    if intent.top_up_to:
        yield str(top_up_orders.pending(intent.top_up_to))


def _standing(view: TableView) -> str:
    own, intent = view.own, view.intent
    if other := places.own_table(view):
        name = places.table_name(other)
        if other.channel:
            return tr("You're at {table}, in {thread}.", table=name, thread=f"<#{other.channel}>")
        return tr("You're at {table}.", table=name)
    if (view.phase != "closed" or view.number) and (line := _unseated_line(view)):
        return line
    if own is None or intent is None:
        return (
            tr("The table has closed.") if view.phase == "closed" else tr("You've left the table.")
        )
    if view.viewer in view.forfeited:
        return tr("Your chips are forfeit, so whatever you have here goes to the house.")
    if intent.leaving:
        return tr("You leave when this hand ends.")
    if own.broke and view.tournament:
        return tr_plural(
            "You're out of chips, and have {count} second to rebuy.",
            "You're out of chips, and have {count} seconds to rebuy.",
            deadlines.REBUY_WAIT,
        )
    if own.broke and intent.excess:
        return tr(
            "You're out of chips, and the limit on a day's losses leaves no room for a rebuy."
        )
    if own.broke and not own.bought_in:
        return tr("This game is played with stacks, so buy in to be dealt in.")
    if own.broke and view.untimed:
        return tr("You're out of chips. Tap **Rebuy** to play on.")
    if own.broke:
        wait = duration(seat_kept(REBUY_WAIT, view.clock))
        return tr("You're out of chips. Your seat is kept {duration} for a rebuy.", duration=wait)
    if intent.excess >= own.stack > 0:
        why = tr(
            "You've no room left under the limit on a day's losses, so you sit out until the"
            " club's next day begins or the limit is lifted. `/account limit` has the figures."
        )
        return f"{why} {seat_kept_line(view)}"
    if intent.excess:
        why = tr(
            "Losing your stack would take you {chips} past the limit on a day's losses,"
            " so you sit out. Take that much off the table to play on.",
            chips=intent.excess,
        )
        return f"{why} {seat_kept_line(view)}"
    if own.away:
        away = tr("You're away: your hands are folded, and you still pay the blinds.")
        return away if view.tournament else tr("You're sitting out.")
    if intent.top_up_failed:
        return str(_AUTO_TOP_UP_OFF)
    if intent.moving_to and view.match:
        return tr("You move to table {table:d} when this match ends.", table=intent.moving_to)
    if intent.moving_to:
        return tr("You move to table {table:d} when this hand ends.", table=intent.moving_to)
    if view.tournament and view.playing and not intent.in_hand:
        return tr("You'll be dealt in when this hand ends, or once the button has passed you.")
    if intent.at_blind == "sit out":
        return tr("You sit out when the big blind reaches you.")
    if intent.at_blind == "leave":
        return tr("You leave when the big blind reaches you.")
    if _watches_match(view):
        return tr("A match is under way. You play from the next one.")
    if own.waiting and intent.entry == "posting":
        return tr("You'll post a big blind, and be dealt in as soon as the button has passed.")
    if view.match and not view.match.running and len(view.match.players) < 2:
        return tr("Once a second player is here, tap **Ready** on the table.")
    if view.bomb_next and intent.entry != "in" and not intent.in_hand:
        return tr("You'll be dealt into the bomb pot.")
    if own.waiting:
        return tr("You'll be dealt in when the big blind reaches you, or sooner if you post one.")
    return ""


def prompts(view: TableView) -> Iterator[Button]:
    """What the viewer might want to do before the next hand."""
    own, intent = view.own, view.intent
    event, entrant = view.tournament, tournament.entrant_of(view)
    if answers := [*disputes.answer_buttons(view)]:
        yield from answers
        return
    if way := places.own_table_button(view):
        yield way
    if event and view.viewer in event.may_reenter and view.phase != "closed":
        yield tournament.reenter_button(view.id, event)
    if own is None or intent is None:
        return
    if event and entrant and event.offers_addon(entrant) and not own.broke:
        yield tournament.addon_button(view.id, event)
    if own.broke and event:
        yield from tournament.rebuy_buttons(view.id, event)
    elif own.broke and not intent.excess:
        label = tr("Rebuy") if own.bought_in else tr("Buy in")
        yield Button(label, SitInPress(view.id, "rebuy"), GREEN)
    elif intent.excess and own.stack:
        all_of_it = intent.excess >= own.stack
        label = (
            tr("Leave with my chips") if all_of_it else tr("Take {chips} off", chips=intent.excess)
        )
        yield Button(label, SitInPress(view.id, "take-off"), GREEN)
    elif (own.away or intent.leaving) and not own.broke:
        yield Button(tr("I'm back"), SitInPress(view.id, "back"), GREEN)
    elif own.waiting and intent.entry != "posting":
        label = tr("Post {chips} and play", chips=view.stakes.big_blind)
        yield Button(label, SitInPress(view.id, "post"), GREEN)
    elif (match := view.match) and may_get_ready(view):
        yield ready_button(view, match)
    elif match and match.needs_substitute and _watches_match(view):
        yield Button(tr("Substitute"), SitInPress(view.id, "substitute"), GREEN)
    if view.match and view.match.could_rotate and view.host and view.host.id == view.viewer:
        yield winners_stay_button(view)
    if intent.straddling:
        yield Button(tr("Don't straddle"), StraddlePress(view.id, False))
    elif view.straddle == 2 * view.stakes.big_blind:
        if view.bomb_next:
            label = tr("Straddle {chips} after the bomb pot", chips=view.straddle)
        else:
            label = tr("Straddle {chips} next hand", chips=view.straddle)
        yield Button(label, StraddlePress(view.id, True))


def _unseated_line(view: TableView) -> str:
    if queued(view):
        return tr("You're on the waiting list.")
    event, entrant = view.tournament, tournament.entrant_of(view)
    if event and entrant and entrant.out:
        return tr(
            "You're out, in place {place:d} of {field:d}.",
            place=entrant.place,
            field=len(event.entrants),
        )
    registered = event and entrant and view.lobby and not event.started
    return tr("You're registered, and I'll ping you to your table.") if registered else ""


def _watches_match(view: TableView) -> bool:
    match, own = view.match, view.own
    if match is None or own is None or not match.running:
        return False
    return all(player.id != own.player.id for player in match.everyone)
