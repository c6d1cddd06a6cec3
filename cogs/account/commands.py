"""`/bankroll`, `/daily` and `/account`, and their buttons, which act on whoever presses them."""

import logging
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.club.club import StoreError
from bot.club.self_limits import read_break, read_limit
from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.history import data_export
from bot.table import commands as c
from bot.text.language import LANGUAGES, current, switch_to
from bot.text.phrases import tr
from cogs.account import messages
from cogs.common.choices import choices
from cogs.core.button_presses import BreakPress, DailyPress, DmsPress, OwnDataPress, SeatDmsPress
from cogs.core.click_router import Click, Handlers
from cogs.core.context import BaseCog, GroupCog
from cogs.core.dispatch import admits_nobody, command
from cogs.core.heavy import heavy
from cogs.core.id_codec import Press
from cogs.core.message import Answer, Button, Message, lines, once_more, rows
from cogs.core.next_steps import with_steps
from cogs.core.request import MemberRequest
from cogs.core.text import bold
from cogs.live.messages.seat_status import prompts

log = logging.getLogger(__name__)
HANDLERS = Handlers()

_LATEST = 10
_AS_IN_DISCORD = "discord"


class BankrollCommands(BaseCog):
    @command(
        "See your chips in this server, or another member's", member="Whose (yours if left out)"
    )
    @app_commands.guild_only()
    async def bankroll(self, request: MemberRequest, member: discord.User | None = None) -> Answer:
        owner = await request.named(member or request.interaction.user)
        worth = await request.club.members.worth(request.server, owner.id)
        if worth is None:
            return tr("{name} has no bankroll here yet.", name=owner.name)
        if owner.id != request.user:
            # The split would give away a top-up that waits for the hand's end.
            return Message(
                tr(
                    "{name} has **{chips}**, counting any chips at tables.",
                    name=bold(owner),
                    chips=sum(worth),
                )
            )
        latest = await request.club.members.statement(request.server, owner.id, _LATEST)
        return messages.bankroll_message(owner, worth, latest)

    @command("Broke? Get topped up, once a day")
    @app_commands.guild_only()
    async def daily(self, request: MemberRequest) -> Answer:
        return await _daily(request, request.server, request.registry.at(request.channel))


class AccountCommands(GroupCog, name="account", description="Your own settings"):
    @command(
        "See or change whether your cards come by DM, and your language",
        dms="Send my cards by DM",
        language="The language of my private answers and DMs",
    )
    @app_commands.choices(language=choices({_AS_IN_DISCORD: "As in my Discord", **LANGUAGES}))
    async def settings(
        self, request: MemberRequest, dms: bool | None = None, language: str | None = None
    ) -> Answer:
        if language is None:
            return await _choose_dms(request, dms)
        chosen = "" if language == _AS_IN_DISCORD else language
        await request.club.dm_preferences.update(request.user, language=chosen)
        switch_to(await request.own_language())
        request.ctx.show_again(None, request.user)
        told = tr("I now write to you in {language}.", language=LANGUAGES[current()])
        settings = await _choose_dms(request, dms)
        return replace(settings, text=lines(told, settings.text))

    @command(
        "See or set the most that you can lose here in a day",
        amount="Such as 2k, or off. Lowering it is at once; raising takes a day",
    )
    async def limit(self, request: MemberRequest, amount: str | None = None) -> Answer:
        limits, now = request.club.self_limits, request.now
        club, user = request.server, request.user
        if amount is not None:
            await limits.set_limit(club, user, read_limit(amount), now)
            await request.registry.review_limits(club)
        own = await limits.of_member(club, user)
        text = lines(messages.limit_lines(own, await limits.allowance(club, user, now), now))
        table = request.registry.at(request.channel)
        if table and user in (view := table.view(user)).held_back:
            return Message(text, rows(prompts(view)))
        return Message(text)

    @command(
        "Lock yourself out of this club's tables for a time",
        length="How long, such as 12h, 3 days or 2 weeks",
    )
    async def break_(self, request: MemberRequest, length: str) -> Answer:
        request.require_server()
        seconds = read_break(length)
        until = request.now + seconds
        question = tr(
            "Stay away from this club's tables until **{until}**?"
            " You leave any that you are at after the hand, and a match or tournament goes on"
            " without you. Nobody can cut the break short, not even an admin.",
            until=f"<t:{until:.0f}:f>",
        )
        return once_more(question, tr("Yes, take a break"), BreakPress(seconds))

    @admits_nobody
    @command("Get a file of all that Homegame keeps about you")
    async def export(self, request: MemberRequest) -> Answer:
        return await _export_data(request)

    @admits_nobody
    @command("Delete what identifies you, and give up your chips")
    async def delete(self, request: MemberRequest) -> Answer:
        user, servers = request.user, await _servers(request)
        request.registry.require_free(request.interaction.guild_id, user)
        worths = [await request.club.members.worth(club, user) for club in servers]
        bankroll = sum(worth.bankroll for worth in worths if worth)
        return messages.warning(request.in_server, len(servers), bankroll)


async def _daily(request: MemberRequest, server: int, table: LiveTable | None) -> Answer:
    chips, floor = await request.club.members.daily(server, request.user, request.now)
    text = tr(
        "Here is {chips}, which brings you up to {floor}. Good luck.", chips=chips, floor=floor
    )
    if table is None:
        return text
    way_in = c.Rebuy() if table.seats(request.user) else c.Join()
    return await with_steps(request, table, text, [way_in])


async def _choose_dms(
    request: MemberRequest, wanted: bool | None, press: Callable[[bool], Press] = DmsPress
) -> Message:
    changes = {} if wanted is None else {"wanted": wanted, "closed": False}
    preference = await request.club.dm_preferences.update(request.user, **changes)
    if preference.open:
        text, button = tr("Your cards come **by DM**."), Button(tr("Turn DMs off"), press(False))
    elif preference.wanted:
        text = tr("Discord refused my last DM to you. Allow DMs in this server's Privacy Settings.")
        button = Button(tr("Try DMs again"), press(True))
    else:
        text, button = tr("DMs are **off**."), Button(tr("Turn DMs on"), press(True))
    always = tr("**My cards** always shows them at the table.")
    return Message(f"{text} {always}", rows([button]))


async def _export_data(request: MemberRequest, skip: int = 0) -> Answer:
    servers, skip = await _servers(request), max(0, skip)
    async with heavy(request):
        part = await data_export.export(request.club.long_reads, servers, request.user, skip)
    return messages.export_message(part, request.in_server, skip)


@HANDLERS.of(DmsPress)
async def _dms(click: Click[DmsPress]) -> Answer:
    return await click.instead(await _choose_dms(click, click.press.wanted))


@HANDLERS.of(SeatDmsPress)
async def _dms_at_a_table(click: Click[SeatDmsPress]) -> Answer:
    return await _choose_dms(click, click.press.wanted, partial(SeatDmsPress, click.press.table))


@HANDLERS.of(DailyPress)
async def _daily_at_a_table(click: Click[DailyPress]) -> Answer:
    return await _daily(click, click.table.server, click.table)


@HANDLERS.of(BreakPress)
async def _take_break(click: Click[BreakPress]) -> Answer:
    club, seconds = click.server, click.press.seconds
    until = await click.club.self_limits.take_break(club, click.user, seconds, click.now)
    await click.registry.bar(club, click.user)
    ends = f"<t:{until:.0f}:f>"
    if (await click.club.self_limits.of_member(club, click.user)).forfeit:
        text = tr(
            "You're on a break until {until}. Any hand that you are in is yours to finish. Nobody"
            " else is told.",
            until=ends,
        )
    else:
        text = tr(
            "You're on a break until {until}. Any hand that you are in is yours to finish, and your"
            " chips will be here. Nobody else is told.",
            until=ends,
        )
    return await click.instead(Message(text))


@HANDLERS.of(OwnDataPress)
async def _own_data(click: Click[OwnDataPress]) -> Answer:
    match click.press.verb:
        case "export":
            return await _export_data(click, click.press.skip)
        case "delete":
            async with heavy(click):
                farewell = await _delete(click)
            return await click.instead(farewell)
        case "keep":
            return await click.instead(tr("Nothing is deleted."))


async def _delete(request: MemberRequest) -> Message:
    user, privacy = request.user, request.club.privacy
    request.registry.require_free(request.interaction.guild_id, user)
    for club in await _servers(request):
        await request.registry.erase(privacy, club, user, request.now)
    try:
        await privacy.drop_mailbox(user)
        finished = await privacy.finish()
    except StoreError as error:
        log.warning("A deletion will be finished later. %s", error)
        finished = False
    if not finished:
        request.interaction.client.dispatch("deletion_unfinished")
    return messages.farewell(request.in_server, finished)


async def _servers(request: MemberRequest) -> list[int]:
    """In a DM, all of theirs, so that someone who has left one can still ask."""
    if request.in_server:
        return [request.server]
    return await request.club.privacy.servers_of(request.user)
