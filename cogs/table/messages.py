"""**More…**: all that a member can do with their seat, and a host with the table."""

from collections.abc import Iterator

from bot.players.levels import LEVELS, Level
from bot.text.phrases import Phrase, Refusal, phrase, tr, tr_plural
from bot.views.table import TableView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Button, Message, in_rows, lines, rows, toggle
from cogs.core.text import dotted, sentence
from cogs.live.messages.events import about
from cogs.live.messages.headings import seal_line, table_title
from cogs.live.messages.private import dealt_in
from cogs.live.messages.seat_status import prompts, queued, seat_line
from cogs.live.messages.table import more_time, status_lines
from cogs.live.messages.tournament import entrant_of, priced

_LAST_HANDS = 5
_ADD_COMPUTER: dict[Level, Phrase] = {
    "easy": phrase("Add easy"),
    "normal": phrase("Add normal"),
    "hard": phrase("Add hard"),
}


def seat_menu(
    view: TableView, hosts: bool, in_server: bool, news: str = "", stands_in: bool = False
) -> Message:
    """It has at most four rows, since a panel adds one of its own."""
    own, hand = view.own, dealt_in(view)
    cash = not (view.match or view.tournament)
    text = lines(
        f"**{table_title(view)}**",
        tr("The buy-in is {buyins}.", buyins=view.stakes.buyins) if cash else "",
        _stack_line(view),
        seat_line(view) if takes_part(view) else tr("You're watching."),
        tr("Auto top-up is on.") if cash and view.intent and view.intent.tops_up else "",
        sentence(news),
        seal_line(hand) if hand else "",
    )
    guides = (
        Button(tr("Rules"), presses.RulesPress(view.id)),
        Button(tr("House rules"), presses.SettingsPress(view.id)),
        Button(tr("My hands"), presses.MyHandsPress(view.id)) if in_server else None,
        Button(tr("Dispute"), presses.DisputePress(view.id)) if own and view.disputable else None,
    )
    pages = (
        more_time(view, hand.own_turn) if hand else None,
        Button(tr("Standings"), presses.StandingsPress(view.id)) if view.tournament else None,
        Button(tr("My seat…"), presses.SeatFormPress(view.id)) if own and cash else None,
        Button(tr("Host…"), presses.HostMenuPress(view.id)) if hosts or stands_in else None,
    )
    return Message(text, rows(_timely_buttons(view), _seat_buttons(view), guides, pages))


def host_menu(view: TableView, hosts: bool, news: str = "") -> Message:
    """Someone who stands in for an absent host can only start the table, or end it."""
    text = lines(
        dotted(tr("**Host's tools**"), table_title(view)),
        sentence(news) or status_lines(view),
        "" if hosts else tr("The host is away, so you can start or close the table."),
    )
    start = Button(tr("Start"), presses.HostPress(view.id, "start"), BLUE)
    end_all = Button(tr("Close all tables"), presses.TablesPress(view.id, "close-all"), RED)
    end = end_all if view.lobby else Button(tr("Close table"), presses.ClosePress(view.id), RED)
    if view.tournament:
        end = Button(tr("Cancel tournament"), presses.TournamentPress(view.id, "cancel"), RED)
    tools = [start] if view.phase == "waiting" and not view.match else []
    if hosts:
        tools += _host_buttons(view)
    ends = view.phase != "closing" or view.frozen
    back = Button(tr("Back"), presses.MenuPress(view.id))
    both = end_all if view.number and not view.tournament else None
    return Message(text, rows(*in_rows(tools, 2), (back, end if ends else None, both)))


def computers_panel(view: TableView, news: str = "") -> Message:
    players = [one.player for one in view.group.entrants] or [seat.player for seat in view.seats]
    seated = [player for player in players if player.computer]
    room = (
        not view.tournament.full if view.tournament else view.lobby or len(view.seats) < view.size
    )
    adding = (
        Button(
            str(_ADD_COMPUTER[level]), presses.ComputersPress(view.id, "add", level), GREEN, room
        )
        for level in LEVELS
    )
    text = lines(
        tr(
            "**Computer players** see only their own hand. At a full table, one of them gives up"
            " its seat to anyone who joins."
        ),
        (
            tr("**{name}** is {computer}.", name=player.name, computer=about(player))
            for player in seated
        ),
        sentence(news),
    )
    remove = Button(
        tr("Remove one"), presses.ComputersPress(view.id, "remove"), enabled=bool(seated)
    )
    return Message(text, rows(adding, (Button(tr("Back"), presses.HostMenuPress(view.id)), remove)))


def partner_choice(view: TableView) -> Message:
    match, own = view.match, view.own
    if match is None or own is None or match.running:
        raise Refusal("Partners are chosen by the players, before a match begins.")
    others = (
        Button(
            tr("With {name}", name=player.marked)[:80],
            presses.PartnerPress(view.id, "choose", player.id),
        )
        for player in match.players
        if player.id != own.player.id
    )
    draw = Button(tr("Draw for partners"), presses.PartnerPress(view.id, "draw"), BLUE)
    return Message(tr("Who will you play with? Partners sit opposite."), rows(others, [draw]))


def takes_part(view: TableView) -> bool:
    return bool(view.group.table_of(view.viewer) or queued(view) or entrant_of(view))


def _stack_line(view: TableView) -> str:
    if view.own is None or view.match or (view.tournament and not view.tournament.started):
        return ""
    stack = view.stack_now
    if (bet := view.own.stack - stack) > 0:
        return tr(
            "Your stack is **{chips}**, after putting {bet} into this hand.", chips=stack, bet=bet
        )
    return tr("Your stack is **{chips}**.", chips=stack)


def _timely_buttons(view: TableView) -> Iterator[Button]:
    yield from prompts(view)
    usual, event, entrant = view.stakes.usual_buyin, view.tournament, entrant_of(view)
    if event and entrant and event.started and event.open and view.intent:
        if entrant.rebuys < event.terms.rebuys and 0 < view.intent.chips <= event.stack:
            press = presses.BuyChipsPress(view.id, "rebuy", entrant.rebuys)
            yield Button(priced(tr("Rebuy"), event), press)
        return
    if view.intent and view.intent.top_up_to:
        yield Button(tr("Cancel top-up"), presses.CancelTopUpPress(view.id))
    elif _may_top_up(view) and view.own and not view.own.broke and view.stack_now < usual:
        yield Button(tr("Top up to {chips}", chips=usual), presses.SitInPress(view.id, "topup"))


def _may_top_up(view: TableView) -> bool:
    intent = view.intent
    return bool(intent and not (view.match or view.tournament or intent.leaving or intent.excess))


def _seat_buttons(view: TableView) -> Iterator[Button]:
    own, match, event = view.own, view.match, view.tournament
    if own is None:
        if queued(view):
            yield Button(tr("Leave the waiting list"), presses.LeavePress(view.id), RED)
        elif event and not event.started and entrant_of(view):
            yield Button(tr("Unregister"), presses.LeavePress(view.id), RED)
        elif not event and view.group.table_of(view.viewer):
            label = tr("Move to this table") if view.number else tr("Change table")
            yield Button(label, presses.TablesPress(view.id, "move"))
        elif not event:
            yield Button(tr("Join"), presses.SitInPress(view.id, "join"), GREEN)
        return
    if event and not event.started:
        yield Button(tr("Unregister"), presses.LeavePress(view.id), RED)
        return
    if _may_top_up(view):
        yield Button(tr("Top up…"), presses.TopUpPress(view.id))
    if not event and view.group.tables[1:] and view.intent and not view.intent.leaving:
        label = tr("Stay here") if view.intent.moving_to else tr("Change table")
        yield Button(label, presses.TablesPress(view.id, "move"))
    if not own.away:
        yield Button(tr("Sit out"), presses.SitOutPress(view.id))
    if event:
        yield Button(tr("Offer a deal"), presses.TournamentPress(view.id, "offer"))
    elif not (view.intent and view.intent.leaving):
        yield Button(tr("Leave"), presses.LeavePress(view.id), RED)
    if match and match.running:
        gave_up = own.player.id in match.abandoning
        label = tr("Play on") if gave_up else tr("Abandon the match")
        yield Button(label, presses.AbandonPress(view.id))


def _host_buttons(view: TableView) -> Iterator[Button]:
    phases = {table.phase for table in view.group.tables} if view.lobby else {view.phase}
    cash, running = not (view.match or view.tournament), "running" in phases
    if running:
        yield Button(tr("Pause"), presses.HostPress(view.id, "pause"))
    if phases & {"paused", "closing"} or (running and view.hands_left):
        label = tr("Resume") if "paused" in phases else tr("Keep playing")
        yield Button(label, presses.HostPress(view.id, "resume"), GREEN)
    if cash and running and not view.hands_left:
        label = tr_plural("Last {count} hand", "Last {count} hands", _LAST_HANDS)
        yield Button(label, presses.ClosePress(view.id, _LAST_HANDS))
    if not view.tournament:
        yield Button(tr("Change game…"), presses.GamePress(view.id))
    if view.match:
        on = view.match.winners_stay
        yield toggle(tr("Winners stay on"), presses.WinnersStayPress(view.id, not on, True), on)
    if view.practice:
        yield Button(tr("Computers…"), presses.ComputersPress(view.id, "show"))
    if running and view.rules.get("bomb_pots", "off") != "off" and not view.bomb_next:
        yield Button(tr("Bomb pot next hand"), presses.HostPress(view.id, "bomb"))
