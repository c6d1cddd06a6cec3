"""Giving a table a member's command, and putting its answer into words."""

from contextlib import suppress

from bot.club.club import StoreError
from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.games.catalog import has_tiles
from bot.table import commands as c
from bot.table.events import Event
from bot.text.phrases import tr
from cogs.common.announce import tell_log_channel
from cogs.core.button_presses import SeatDmsPress
from cogs.core.message import Answer, Button, Message, lines, rows
from cogs.core.next_steps import buttons_for, with_steps
from cogs.core.request import MemberRequest
from cogs.core.text import plain
from cogs.live.messages.events import in_words
from cogs.live.messages.seat_status import prompts, seat_line


async def submit(request: MemberRequest, command: c.Command, table: LiveTable | None = None) -> str:
    """What an admin does over the host's head is posted in the club's log channel."""
    table = table or request.table
    reply, entry = await table.submit(command, request.asker)
    answer = in_words(table.view(), reply) if isinstance(reply, Event) else str(reply or "")
    if entry:
        await tell_log_channel(request, entry, table.server)
    return answer


async def submit_and_offer(
    request: MemberRequest, command: c.Command, table: LiveTable | None = None
) -> Message:
    """The answer has a button for what naturally follows, which is mostly to take it back."""
    table = table or request.table
    answer = await submit(request, command, table)
    steps: list[c.Command] = []
    match command:
        case c.Leave() | c.SitOut() | c.UntilBlind() | c.Unregister():
            seated = table.table_of(request.user).seats(request.user)
            steps = [c.ComeBack() if seated else c.Join()]
        case c.Pause() | c.Close() | c.CloseAll() | c.CallLastHands():
            steps = [c.Resume()]
        case c.Kick(member):
            steps = [c.Allow(member)]
        case c.CancelTournament():
            steps = [c.OfferChop()]
    return await with_steps(request, table, answer, steps)


async def submit_seat(
    request: MemberRequest, command: c.Command, table: LiveTable | None = None
) -> Answer:
    """A command about one's seat or one's chips. The answer says what to do next."""
    table, user = table or request.table, request.user
    answer = await submit(request, command, table)
    intent = table.table_of(user).view(user).intent
    match command:
        case c.Join() | c.Substitute():
            return await _seated(request, table, user, answer)
        case c.Ready():
            return Message(lines(plain(answer), await _nudge(request, table)))
        case c.TopUp() | c.TopUpTo() | c.Rebuy() | c.RebuyEarly() | c.AddOn():
            return _with_next_step(table, user, answer, await _nudge(request, table))
        case c.ComeBack() if intent and intent.excess:
            return _with_next_step(table, user, "")
    return _with_next_step(table, user, answer) if intent else answer


async def _seated(request: MemberRequest, table: LiveTable, user: int, answer: str) -> Message:
    # Joining is the consent to DMs, and the time to try closed ones again.
    preference = await request.club.dm_preferences.update(user, closed=False)
    tiles = has_tiles(table.view().in_force[0])
    if not preference.wanted:
        how = (
            tr("Your DMs from me are off, so your tiles are shown here, under **My tiles**.")
            if tiles
            else tr("Your DMs from me are off, so your cards are shown here, under **My cards**.")
        )
    elif request.ctx.live.open_dm_soon(user, preference):
        how = (
            tr("Your tiles come by DM, and are also shown here, under **My tiles**.")
            if tiles
            else tr("Your cards come by DM, and are also shown here, under **My cards**.")
        )
    elif tiles:
        how = tr(
            "Discord won't let me open a DM just now, so your tiles are shown here, under"
            " **My tiles**."
        )
    else:
        how = tr(
            "Discord won't let me open a DM just now, so your cards are shown here, under"
            " **My cards**."
        )
    label = tr("Turn DMs off") if preference.wanted else tr("Turn DMs on")
    dms = Button(label, SeatDmsPress(table.id, not preference.wanted))
    if not table.table_of(user).seats(user):
        leave = await buttons_for(request, table, [c.Leave()])
        # At a planned night they may be bought in with no further tap.
        nudge = await _nudge(request, table) if table.view().planned else ""
        return Message(lines(plain(answer), how, nudge), rows((*leave, dms)))
    seated = _with_next_step(table, user, answer, lines(how, await _nudge(request, table)))
    return replace(seated, rows=rows(*seated.rows, [dms]))


async def _nudge(request: MemberRequest, table: LiveTable) -> str:
    """The chips have moved by now, so a fault here must not be taken for theirs."""
    view = table.view()
    if not view.practice and (view.match is None or view.match.wager):
        with suppress(StoreError):
            nudge = await request.club.self_limits.nudge(table.server, request.user, request.now)
            return plain(str(nudge or ""))
    return ""


def _with_next_step(table: LiveTable, user: int, answer: str, more: str = "") -> Message:
    view = table.view(user)
    standing = (line for line in seat_line(view).splitlines() if line != answer)
    return Message(lines(plain(answer), standing, more), rows(prompts(view)))
