"""What admins do to members, chips and hands. Each act is logged and announced."""

from collections.abc import Collection
from typing import Literal

import discord

from bot.club.adjustments import Adjusted, read_suspension
from bot.club.log import Entry, Kind, read_reason
from bot.engine import policing
from bot.text.amounts import read_amount
from bot.text.refusal import Refusal
from cogs.club.confirming import AdminOutcome, attempt, tell
from cogs.common.log_messages import announcement
from cogs.core.caller import player, server
from cogs.core.context import Context
from cogs.core.message import Message
from cogs.core.text import bold


async def grant_or_take(
    ctx: Context,
    interaction: discord.Interaction,
    kind: Literal["grant", "take"],
    amount: str,
    reason: str,
    member: discord.User | None,
    everyone: bool,
) -> None:
    if bool(member) == everyone:
        raise Refusal("Name one member, or else set everyone to True.")
    entry, chips = _entry(ctx, interaction, kind, reason), read_amount(amount)
    entry = entry._replace(user=await _admitted(ctx, interaction, member), amount=chips)
    done = await ctx.club.adjustments.grant_or_take(server(interaction), entry)
    await _tell(ctx, interaction, done.entry, _total(done))


async def undo(ctx: Context, interaction: discord.Interaction, number: int, reason: str) -> None:
    async def act(asked: discord.Interaction, agreed: Collection[str]) -> AdminOutcome:
        entry = _entry(ctx, asked, "undo", reason)._replace(amount=number)
        done = await ctx.club.adjustments.undo(server(asked), entry, agreed)
        await ctx.registry.review_limits(server(asked))
        return await _outcome(ctx, asked, done.entry, _total(done))

    await attempt(ctx, interaction, f"**Undo entry {number}?**", "Yes, undo it", act)


async def void(ctx: Context, interaction: discord.Interaction, reason: str) -> None:
    session, admin = ctx.table_here(interaction), player(interaction.user)
    entry = await session.overrule(policing.void, admin, read_reason(reason))
    await _tell(ctx, interaction, entry, "Its bets go back, and its cards stay unseen.")


async def suspend(
    ctx: Context,
    interaction: discord.Interaction,
    member: discord.User,
    reason: str,
    length: str | None,
    forfeit: bool,
) -> None:
    club = server(interaction)
    if member.id == interaction.user.id:
        raise Refusal("You can't suspend yourself. For time away, use /account break.")

    async def act(asked: discord.Interaction, agreed: Collection[str]) -> AdminOutcome:
        entry = _entry(ctx, asked, "suspend", reason)
        entry = entry._replace(amount=read_suspension(length, entry.at))
        # Someone who has never played has a bankroll only if it is there to be forfeited.
        entry = entry._replace(user=await _admitted(ctx, asked, member) if forfeit else member.id)
        done = await ctx.club.adjustments.suspend(club, entry, forfeit, agreed)
        await ctx.registry.suspend(club, member.id)
        more = []
        if any(session.seats(member.id) for session in ctx.registry.open_in(club)):
            more.append("They finish the hand that they are in.")
        if forfeit and await ctx.club.adjustments.forfeit_to_come(club, member.id):
            more.append("What comes back from their tables is forfeited too, under this entry.")
        # Leaving a table between hands has already added to the forfeit.
        entry = await ctx.club.log.as_it_stands(club, done.entry)
        return await _outcome(ctx, asked, entry, " ".join(more))

    heading = f"Suspend {bold(await ctx.named(club, member))}?"
    await attempt(ctx, interaction, heading, "Yes, suspend", act)


async def reinstate(
    ctx: Context, interaction: discord.Interaction, member: discord.User, reason: str
) -> None:
    club = server(interaction)

    async def act(asked: discord.Interaction, agreed: Collection[str]) -> AdminOutcome:
        entry = _entry(ctx, asked, "reinstate", reason)._replace(user=member.id)
        entry = await ctx.club.adjustments.reinstate(club, entry, agreed)
        await ctx.registry.review_limits(club)
        return await _outcome(ctx, asked, entry)

    heading = f"Reinstate {bold(await ctx.named(club, member))}?"
    await attempt(ctx, interaction, heading, "Yes, reinstate", act)


def _entry(ctx: Context, interaction: discord.Interaction, kind: Kind, reason: str) -> Entry:
    return Entry(kind, interaction.user.id, ctx.clock.now(), read_reason(reason))


async def _admitted(
    ctx: Context, interaction: discord.Interaction, member: discord.User | None
) -> int:
    if member is None:
        return 0
    if member.bot:
        raise Refusal(f"{member.display_name} is a bot, and can't be in the club.")
    await ctx.admit(server(interaction), member)
    return member.id


def _total(done: Adjusted) -> str:
    entry, chips, count = done.entry, sum(done.moved.values()), len(done.moved)
    if not count or entry.user:
        return ""
    way = "to" if chips > 0 else "from"
    short = ", as far as each could pay" if chips < 0 else ""
    return f"That moves {abs(chips):,} {way} {count:,} bankroll{'s' * (count != 1)}{short}."


async def _outcome(
    ctx: Context, interaction: discord.Interaction, entry: Entry, more: str = ""
) -> AdminOutcome:
    names = await ctx.club.members.names(server(interaction), (entry.admin, entry.user))
    done = Message("Done. It is announced, and kept in /club log.")
    return AdminOutcome(done, announcement(entry, names, more))


async def _tell(
    ctx: Context, interaction: discord.Interaction, entry: Entry, more: str = ""
) -> None:
    await tell(ctx, interaction, await _outcome(ctx, interaction, entry, more))
