"""**More…**: all that a member can do with their seat, and a host with the table."""

from collections.abc import Iterator

from bot.players.levels import LEVELS
from bot.text.phrases import Refusal
from bot.views.table import TableView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Button, Message, in_rows, lines, rows, toggle
from cogs.core.text import sentence
from cogs.live.messages.events import about
from cogs.live.messages.headings import table_title
from cogs.live.messages.seat_status import prompts, queued, seat_line
from cogs.live.messages.table import more_time

_LAST_HANDS = 5


def seat_menu(
    view: TableView, hosts: bool, in_server: bool, news: str = "", stands_in: bool = False
) -> Message:
    own, stacked = view.own, not (view.match or view.tournament)
    standings = Button("Standings", presses.TournamentPress(view.id, "standings"))
    guides = (
        Button("Rules", presses.RulesPress(view.id)),
        Button("House rules", presses.SettingsPress(view.id)),
        Button("My hands", presses.HistoryPress()) if in_server else None,
        standings if view.tournament else None,
    )
    text = lines(
        f"**{table_title(view)}**" + f" · buy-in {view.stakes.buyins}" * stacked,
        f"Your stack: {own.stack:,}." if own and not view.match else "",
        news or (seat_line(view) if own or queued(view) else "You're watching."),
    )
    allowed = [b for b in _host_buttons(view) if hosts or (stands_in and _for_a_stand_in(view, b))]
    table = in_rows(allowed, 4)
    return Message(text, rows([*_seat_buttons(view)][:5], _order_buttons(view), guides, *table))


def _order_buttons(view: TableView) -> Iterator[Button]:
    """For a cash table's seat menu."""
    intent = view.intent
    if intent is None or view.match or view.tournament:
        return
    for then in ("sit out", "leave"):
        chosen, label = intent.at_blind == then, f"{then.capitalize()} at my big blind"
        yield toggle(label, presses.AtBlindPress(view.id, "" if chosen else then), chosen)
    yield toggle("Auto top-up", presses.AutoTopUpPress(view.id, not intent.tops_up), intent.tops_up)


def computers_panel(view: TableView, news: str = "") -> Message:
    seated = [seat.player for seat in view.seats if seat.player.computer]
    room = len(view.seats) < view.size
    adding = (
        Button(f"Add {level}", presses.ComputersPress(view.id, "add", level), GREEN, room)
        for level in LEVELS
    )
    text = lines(
        "**Computer players** see only their own hand, and give up their seat to a person.",
        (f"**{player.name}** is {about(player)}." for player in seated),
        sentence(news),
    )
    remove = Button("Remove one", presses.ComputersPress(view.id, "remove"), enabled=bool(seated))
    return Message(text, rows(adding, (remove,)))


def partner_choice(view: TableView) -> Message:
    match, own = view.match, view.own
    if match is None or own is None or match.running:
        raise Refusal("Partners are chosen by the players, before a match begins.")
    others = (
        Button(f"With {player.marked}"[:80], presses.PartnerPress(view.id, "choose", player.id))
        for player in match.players
        if player.id != own.player.id
    )
    draw = Button("Draw for partners", presses.PartnerPress(view.id, "draw"), BLUE)
    return Message("Who will you play with? Partners sit opposite.", rows(others, [draw]))


def _seat_buttons(view: TableView) -> Iterator[Button]:
    own, usual, match, event = view.own, view.stakes.usual_buyin, view.match, view.tournament
    yield from prompts(view)
    if own is None:
        if queued(view):
            yield Button("Leave the waiting list", presses.LeavePress(view.id), RED)
        elif not event:
            yield Button("Join", presses.SitInPress(view.id, "join"))
        return
    if event and not event.started:
        yield Button("Unregister", presses.LeavePress(view.id), RED)
        return
    if not own.away:
        yield Button("Sit out", presses.SitOutPress(view.id))
    if event:
        yield Button("Offer a deal", presses.TournamentPress(view.id, "offer"))
    else:
        yield Button("Leave", presses.LeavePress(view.id), RED)
    if not (match or event) and 0 < own.stack < usual:
        yield Button(f"Top up to {usual:,}", presses.SitInPress(view.id, "topup"))
    if match and match.running:
        gave_up = own.player.id in match.abandoning
        yield Button("Play on" if gave_up else "Abandon the match", presses.AbandonPress(view.id))
    if hurry := more_time(view, view.hand.own_turn if view.hand else None):
        yield hurry


def _host_buttons(view: TableView) -> Iterator[Button]:
    cash, running = not (view.match or view.tournament), view.phase == "running"
    bombs = running and view.rules.get("bomb_pots", "off") != "off" and not view.bomb_next
    if view.phase == "waiting" and not view.match:
        yield Button("Start", presses.HostPress(view.id, "start"))
    if running:
        yield Button("Pause", presses.HostPress(view.id, "pause"))
    if view.phase in ("paused", "closing") or (running and view.hands_left):
        yield Button("Play on" if running else "Resume", presses.HostPress(view.id, "resume"))
    if bombs:
        yield Button("Bomb pot next hand", presses.HostPress(view.id, "bomb"))
    if view.practice:
        yield Button("Computers…", presses.ComputersPress(view.id, "show"))
    if cash and running and not view.hands_left:
        yield Button(f"Last {_LAST_HANDS} hands", presses.ClosePress(view.id, _LAST_HANDS))
    if view.tournament:
        yield Button("Cancel tournament", presses.TournamentPress(view.id, "cancel"), RED)
    else:
        yield Button("Close table", presses.ClosePress(view.id), RED)


def _for_a_stand_in(view: TableView, button: Button) -> bool:
    start, cancel = presses.HostPress(view.id, "start"), presses.TournamentPress(view.id, "cancel")
    return button.press in (start, cancel, presses.ClosePress(view.id))
