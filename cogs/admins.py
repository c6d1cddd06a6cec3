"""What admins do to members, chips and hands. Each act is logged and announced."""

from collections.abc import Collection
from typing import Literal

import discord

from bot.club.adjustments import Adjusted, read_suspension
from bot.club.log import Entry, Kind, read_reason
from bot.engine import policing
from bot.text.amounts import read_amount
from bot.text.refusal import Refusal
from cogs.confirming import Outcome, attempt, tell
from cogs.desk import Desk, player, require_admin, server
from cogs.messages.log import announcement, log_page
from cogs.messages.message import Message
from cogs.messages.text import bold
from cogs.naming import named


async def grant_or_take(
    desk: Desk,
    interaction: discord.Interaction,
    kind: Literal["grant", "take"],
    amount: str,
    reason: str,
    member: discord.User | None,
    everyone: bool,
) -> None:
    if bool(member) == everyone:
        raise Refusal("Name one member, or else set everyone to True.")
    entry, chips = _entry(desk, interaction, kind, reason), read_amount(amount)
    entry = entry._replace(user=await _admitted(desk, interaction, member), amount=chips)
    done = await desk.club.adjustments.grant_or_take(server(interaction), entry)
    await _tell(desk, interaction, done.entry, _total(done))


async def undo(desk: Desk, interaction: discord.Interaction, number: int, reason: str) -> None:
    async def act(asked: discord.Interaction, agreed: Collection[str]) -> Outcome:
        entry = _entry(desk, asked, "undo", reason)._replace(amount=number)
        done = await desk.club.adjustments.undo(server(asked), entry, agreed)
        await desk.registry.review_limits(server(asked))
        return await _outcome(desk, asked, done.entry, _total(done))

    await attempt(desk, interaction, f"**Undo entry {number}?**", "Yes, undo it", act)


async def void(desk: Desk, interaction: discord.Interaction, reason: str) -> None:
    session, admin = desk.table_here(interaction), player(interaction.user)
    entry = await session.overrule(policing.void, admin, read_reason(reason))
    await _tell(desk, interaction, entry, "Its bets go back, and its cards stay unseen.")


async def suspend(
    desk: Desk,
    interaction: discord.Interaction,
    member: discord.User,
    reason: str,
    length: str | None,
    forfeit: bool,
) -> None:
    club = server(interaction)
    if member.id == interaction.user.id:
        raise Refusal("You can't suspend yourself. For time away, use /account break.")

    async def act(asked: discord.Interaction, agreed: Collection[str]) -> Outcome:
        entry = _entry(desk, asked, "suspend", reason)
        entry = entry._replace(amount=read_suspension(length, entry.at))
        # Someone who has never played has a bankroll only if it is there to be forfeited.
        entry = entry._replace(user=await _admitted(desk, asked, member) if forfeit else member.id)
        done = await desk.club.adjustments.suspend(club, entry, forfeit, agreed)
        await desk.registry.suspend(club, member.id)
        more = []
        if any(session.seats(member.id) for session in desk.registry.open_in(club)):
            more.append("They finish the hand that they are in.")
        if forfeit and await desk.club.adjustments.forfeit_to_come(club, member.id):
            more.append("What comes back from their tables is forfeited too, under this entry.")
        # Leaving a table between hands has already added to the forfeit.
        entry = await desk.club.log.as_it_stands(club, done.entry)
        return await _outcome(desk, asked, entry, " ".join(more))

    heading = f"Suspend {bold(await named(desk, club, member))}?"
    await attempt(desk, interaction, heading, "Yes, suspend", act)


async def reinstate(
    desk: Desk, interaction: discord.Interaction, member: discord.User, reason: str
) -> None:
    club = server(interaction)

    async def act(asked: discord.Interaction, agreed: Collection[str]) -> Outcome:
        entry = _entry(desk, asked, "reinstate", reason)._replace(user=member.id)
        entry = await desk.club.adjustments.reinstate(club, entry, agreed)
        await desk.registry.review_limits(club)
        return await _outcome(desk, asked, entry)

    heading = f"Reinstate {bold(await named(desk, club, member))}?"
    await attempt(desk, interaction, heading, "Yes, reinstate", act)


async def read_log(desk: Desk, interaction: discord.Interaction, page: int = 0) -> Message:
    require_admin(interaction, "read the club's log")
    entries, older = await desk.club.log.page(server(interaction), page)
    users = {user for entry in entries for user in (entry.admin, entry.user)}
    return log_page(entries, await desk.club.members.names(server(interaction), users), page, older)


def _entry(desk: Desk, interaction: discord.Interaction, kind: Kind, reason: str) -> Entry:
    return Entry(kind, interaction.user.id, desk.clock.now(), read_reason(reason))


async def _admitted(
    desk: Desk, interaction: discord.Interaction, member: discord.User | None
) -> int:
    if member is None:
        return 0
    if member.bot:
        raise Refusal(f"{member.display_name} is a bot, and can't be in the club.")
    await desk.admit(server(interaction), member)
    return member.id


def _total(done: Adjusted) -> str:
    entry, chips, count = done.entry, sum(done.moved.values()), len(done.moved)
    if not count or entry.user:
        return ""
    way = "to" if chips > 0 else "from"
    short = ", as far as each could pay" if chips < 0 else ""
    return f"That moves {abs(chips):,} {way} {count:,} bankroll{'s' * (count != 1)}{short}."


async def _outcome(
    desk: Desk, interaction: discord.Interaction, entry: Entry, more: str = ""
) -> Outcome:
    names = await desk.club.members.names(server(interaction), (entry.admin, entry.user))
    done = Message("Done. It is announced, and kept in /club log.")
    return Outcome(done, announcement(entry, names, more))


async def _tell(desk: Desk, interaction: discord.Interaction, entry: Entry, more: str = "") -> None:
    await tell(desk, interaction, await _outcome(desk, interaction, entry, more))
