"""The buttons under an answer or a refusal. Each is offered only if it would work now."""

from collections.abc import Iterable
from contextlib import suppress

from bot.club.club import StoreError
from bot.engine.live_table import ClosedTable, LiveTable
from bot.table import commands as c
from bot.text.phrases import Refusal, tr
from bot.views.table import TableView
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, RED, Answer, Button, Message, rows
from cogs.core.request import MemberRequest, NoTable, OfferingRefusal
from cogs.core.text import channel_link, sentence

_MOST_LINKS = 3


async def with_steps(
    request: MemberRequest, table: LiveTable, answer: str, steps: Iterable[c.Command]
) -> Message:
    return Message(sentence(answer), rows(await buttons_for(request, table, steps)))


async def buttons_for(
    request: MemberRequest, table: LiveTable, steps: Iterable[c.Command]
) -> list[Button]:
    buttons = []
    for command in steps:
        with suppress(Refusal, StoreError):
            await table.check(command, request.asker)
            buttons.append(_button(table.view(request.user), command))
    # A table's buttons work only in its own channel, and in DMs.
    if buttons and request.in_server and request.channel != table.channel:
        return [link_to(table)]
    return buttons


def link_to(table: LiveTable, label: str = "") -> Button:
    channel = table.channel or table.home.channel
    return Button(label or tr("Go to the table"), channel_link(table.server, channel))


async def refusal_answer(request: MemberRequest, refusal: Refusal) -> Message | str:
    buttons: list[Button] = []
    with suppress(Refusal, StoreError):
        if isinstance(refusal, NoTable | ClosedTable) and (way := await _way_on(request, refusal)):
            return Message(
                tr("That table has closed, and play goes on at the others."), rows([way])
            )
        if isinstance(refusal, c.AdvisedRefusal):
            table = request.registry.numbered(refusal.table)
            buttons = await buttons_for(request, table, refusal.commands)
        elif isinstance(refusal, c.ShortOfChips):
            buttons = [
                Button(tr("Get today's free chips"), presses.DailyPress(refusal.table), GREEN)
            ]
        elif isinstance(refusal, OfferingRefusal):
            buttons = [*refusal.buttons]
        elif isinstance(refusal, NoTable):
            buttons = _own_tables(request)
            buttons.append(await _way_to_open(request, refusal.tournament))
    return Message(sentence(str(refusal)), rows(buttons)) if buttons else str(refusal)


async def _way_on(request: MemberRequest, refusal: NoTable | ClosedTable) -> Button | None:
    """From a table that has been broken or merged, to the member's own or to the lobby."""
    closed = refusal.table if isinstance(refusal, ClosedTable) else 0
    if not (lobby := await request.club.nights.open_lobby(request.channel, closed)):
        return None
    table = request.registry.numbered(lobby).table_of(request.user)
    # After a change of database, an old button's number may belong to another server's table.
    if request.in_server and table.server != request.server:
        return None
    return link_to(
        table, tr("Go to your table") if table.seats(request.user) else tr("Go to the lobby")
    )


def stale_answer(request: MemberRequest) -> Answer:
    table = request.registry.at(request.channel)
    show = Button(tr("Show the table"), presses.ShowTablePress(table.id)) if table else None
    return Message(tr("That button is no longer in use."), rows([show]))


def _own_tables(request: MemberRequest) -> list[Button]:
    tables = [t for t in request.registry.open_in(request.server) if t.seats(request.user)]
    if len(tables) == 1:
        return [link_to(tables[0], tr("Go to your table"))]
    numbered = enumerate(tables[:_MOST_LINKS], 1)
    return [link_to(table, tr("Your table {n}", n=number)) for number, table in numbered]


async def _way_to_open(request: MemberRequest, tournament: bool) -> Button:
    await request.require_welcome()
    request.registry.check_opening(request.server, request.channel, request.asker)
    if not (request.may_open() and request.allows_tables(request.interaction.channel)):
        raise Refusal("You can't open a table here.")
    if tournament:
        return Button(
            tr("Open a one-hour Hold'em tournament"), presses.OpenTournamentPress(), GREEN
        )
    return Button(tr("Open a table"), presses.QuickStartPress(practice=False), GREEN)


def _button(view: TableView, command: c.Command) -> Button:
    table, event = view.id, view.tournament
    match command:
        case c.Join():
            label = tr("Register") if event else tr("Join")
            if event and event.terms.buyin:
                label = tr("Register for {chips}", chips=event.terms.buyin)
            return Button(label, presses.SitInPress(table, "join"), GREEN)
        case c.ComeBack():
            return Button(tr("I'm back"), presses.SitInPress(table, "back"), GREEN)
        case c.Rebuy():
            return Button(tr("Rebuy"), presses.SitInPress(table, "rebuy"), GREEN)
        case c.TopUp():
            return Button(tr("Top up…"), presses.TopUpPress(table))
        case c.SitOut():
            return Button(tr("Sit out"), presses.SitOutPress(table))
        case c.Leave():
            label = (
                tr("Leave") if view.group.table_of(view.viewer) else tr("Leave the waiting list")
            )
            label = tr("Unregister") if event and not event.started else label
            return Button(label, presses.LeavePress(table), RED)
        case c.Resume():
            label = tr("Resume") if view.phase == "paused" else tr("Keep playing")
            return Button(label, presses.HostPress(table, "resume"), GREEN)
        case c.Close():
            return Button(tr("Close table"), presses.ClosePress(table), RED)
        case c.Allow(member):
            return Button(tr("Let them back"), presses.AllowPress(table, member.id))
        case c.CallSplit(game):
            return Button(tr("Split into smaller tables"), presses.SplitPress(table, game), BLUE)
        case c.ChangeTable():
            label = tr("Move to this table") if view.number else tr("Change table")
            return Button(label, presses.TablesPress(table, "move"))
        case c.SetGame():
            return Button(tr("Change game…"), presses.GamePress(table))
        case c.ChangeSettings():
            return Button(tr("House rules"), presses.SettingsPress(table))
        case c.OfferChop():
            return Button(tr("Offer a deal"), presses.TournamentPress(table, "offer"))
        case c.CancelTournament():
            return Button(tr("Cancel tournament"), presses.TournamentPress(table, "cancel"), RED)
    raise TypeError(f"{type(command).__name__} has no button.")
