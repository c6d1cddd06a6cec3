"""The one way to open a table, for whoever may and wherever it is allowed."""

import discord

from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.games.mixes import MIXES, game_name
from bot.history.past_tables import TableSetup
from bot.table.formats.state import first_game
from bot.table.settings import with_limit
from bot.text.phrases import Refusal, listed, tr
from cogs.core.permissions import require_reach, require_table_permissions
from cogs.core.request import MemberRequest
from cogs.core.threads import make_thread, thread_parent
from cogs.core.tokens import FAILURES, describe

_CHANNELS_NAMED = 5


async def usual_setup(
    request: MemberRequest, game: str, limit: str | None = None, stakes: str | None = None
) -> TableSetup:
    """With the club's own house rules for the game, and its default stakes unless told."""
    chosen = await request.club.stakes.find(request.server, stakes)
    first, _ = first_game(game)
    usual = await request.club.default_rules.of(request.server, first)
    rules = replace(usual, rules=with_limit(game if game in MIXES else first, usual.rules, limit))
    return TableSetup(game, rules, chosen)


async def open_table(request: MemberRequest, setup: TableSetup, thread: bool = False) -> LiveTable:
    """In the interaction's channel, or a new thread of it, with the asker as its host."""
    club, channel, who = request.server, request.channel, request.asker
    await request.require_welcome()
    require_opener(request)
    require_allowed(request, request.interaction.channel)
    await require_reach(request.interaction)
    require_table_permissions(request.interaction, thread)
    request.registry.check_opening(club, None if thread else channel, who)
    if setup.terms and setup.terms.seats > setup.terms.chairs:
        setup = replace(setup, threads_in=thread_room(request).id)
    if thread:
        game = game_name(setup.game)
        async with request.for_everyone():
            name = tr("{game} table", game=game)
            if setup.terms:
                name = setup.terms.name or tr("{game} tournament", game=game)
        channel = await new_thread(request.interaction.channel, name)
    return await request.registry.open(club, channel, who, setup)


def thread_room(request: MemberRequest) -> discord.TextChannel:
    """Where further tables would have their threads, or why they can have none."""
    if (parent := thread_parent(request.interaction.channel)) is None:
        raise Refusal("Several tables need a thread each, which only a text channel can hold.")
    require_table_permissions(request.interaction, new_thread=True, channel=parent)
    return parent


def require_allowed(request: MemberRequest, channel: object) -> None:
    """Refuse a channel, or a thread of one, in which the club has no tables."""
    allowed, guild = request.settings.channels, request.interaction.guild
    if request.allows_tables(channel):
        return
    member = request.interaction.user
    found = (guild.get_channel(one) for one in allowed) if guild else ()
    names = [
        f"#{one.name}"
        for one in found
        if one and isinstance(member, discord.Member) and one.permissions_for(member).view_channel
    ]
    if not names:
        raise Refusal(
            "This club has no tables in that channel. An admin can allow it in /club settings."
        )
    raise Refusal(
        "This club has no tables in that channel. Use {others}. An admin can allow it in"
        " /club settings.",
        others=listed(names[:_CHANNELS_NAMED], "or"),
    )


async def new_thread(channel: object, name: str) -> int:
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("A thread can be made only in a text channel. Leave thread out, or use one.")
    try:
        return await make_thread(channel, name)
    except FAILURES as error:
        raise Refusal("I couldn't make a thread: {cause}.", cause=describe(error)) from error


def require_opener(request: MemberRequest) -> None:
    club, guild = request.settings, request.interaction.guild
    if request.may_open():
        return
    role = guild.get_role(club.host_role or 0) if guild else None
    if role:
        raise Refusal(
            "In this club, only admins and the {role} role can open a table. Ask one of them.",
            role=role.name,
        )
    raise Refusal("In this club, only admins can open a table. Ask one of them.")
