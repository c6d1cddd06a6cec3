"""**More…**: all that a member can do with their seat, and a host with the table."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.view import TableView
from cogs.messages.headings import table_title
from cogs.messages.message import Button, Message, Press, in_rows, lines, rows
from cogs.messages.pace import more_time, order_buttons
from cogs.messages.private import prompts, seat_line

_LAST_HANDS = 5


def seat_menu(
    view: TableView, hosts: bool, in_server: bool, news: str = "", stands_in: bool = False
) -> Message:
    own, stacked = view.own, not (view.match or view.tournament)
    guides = (
        _button(view, "Rules", "rules"),
        _button(view, "House rules", "settings"),
        Button("My hands", Press("history")) if in_server else None,
        _button(view, "Standings", "standings") if view.tournament else None,
    )
    text = lines(
        f"**{table_title(view)}**" + f" · buy-in {view.stakes.buyins}" * stacked,
        f"Your stack: {own.stack:,}." if own and not view.match else "",
        news or (seat_line(view) if own or _queued(view) else "You're watching."),
    )
    allowed = ("start", "close", "cancel") if stands_in else ()
    table = in_rows(
        [
            button
            for button in _host_buttons(view)
            if hosts or (isinstance(button.press, Press) and button.press.action in allowed)
        ],
        4,
    )
    return Message(text, rows([*_seat_buttons(view)][:5], order_buttons(view), guides, *table))


def _seat_buttons(view: TableView) -> Iterator[Button]:
    own, usual, match, event = view.own, view.stakes.usual_buyin, view.match, view.tournament
    yield from prompts(view)
    if own is None:
        if _queued(view):
            yield _button(view, "Leave the waiting list", "leave")
        elif not event:
            yield _button(view, "Join", "join")
        return
    if event and not event.started:
        yield _button(view, "Unregister", "leave")
        return
    if not own.away:
        yield _button(view, "Sit out", "sitout")
    if event:
        yield _button(view, "Offer a deal", "offer")
    else:
        yield _button(view, "Leave", "leave")
    if not (match or event) and 0 < own.stack < usual:
        yield _button(view, f"Top up to {usual:,}", "topup")
    if match and match.running:
        gave_up = own.player.id in match.abandoning
        yield _button(view, "Play on" if gave_up else "Abandon the match", "abandon")
    if hurry := more_time(view, view.hand.own_turn if view.hand else None):
        yield hurry


def _host_buttons(view: TableView) -> Iterator[Button]:
    cash, running = not (view.match or view.tournament), view.phase == "running"
    bombs = running and view.rules.get("bomb_pots", "off") != "off" and not view.bomb_next
    offered = {
        ("Start", "start"): view.phase == "waiting" and not view.match,
        ("Pause", "pause"): running,
        ("Resume", "resume"): view.phase in ("paused", "closing"),
        ("Play on", "resume"): running and view.hands_left,
        ("Bomb pot next hand", "bomb"): bombs,
        ("Computers…", "computers"): view.practice,
    }
    yield from (_button(view, *button) for button, wanted in offered.items() if wanted)
    if cash and running and not view.hands_left:
        yield Button(f"Last {_LAST_HANDS} hands", Press("last", view.id, amount=_LAST_HANDS))
    if view.tournament:
        yield _button(view, "Cancel tournament", "cancel")
    else:
        yield _button(view, "Close table", "close")


def _queued(view: TableView) -> bool:
    return any(player.id == view.viewer for player in view.waiting)


def _button(view: TableView, label: str, action: str) -> Button:
    style = ButtonStyle.danger if action in ("leave", "close", "cancel") else ButtonStyle.secondary
    return Button(label, Press(action, view.id), style)
