"""`/club`."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.club.adjustments import read_suspension
from bot.club.log import Entry, Kind, read_reason
from bot.club.self_limits import read_limit
from bot.table import commands as c
from bot.text.amounts import read_amount
from bot.text.refusal import Refusal
from bot.text.zones import read_zone, zones_like
from cogs.club.buttons import end_season, read_flags, read_log
from cogs.club.confirming import AdminOutcome, attempt, tell
from cogs.club.messages import total_moved
from cogs.club.settings import CLEARABLE, amend, cleared, log_channel_id, manager_role_id, openers
from cogs.common.announce import announcement
from cogs.core.caller import asker, require_admin, server
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served
from cogs.core.message import Message
from cogs.core.text import bold

TableChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel

_REASON = "Why. Everyone will see it"
_CHIPS = {
    "amount": "How many chips, such as 500 or 2k",
    "reason": _REASON,
    "member": "One member",
    "everyone": "Every member of the club, in place of one",
}


class ClubCommands(BaseCog):
    club = app_commands.Group(name="club", description="For the club's admins", guild_only=True)

    @club.command(description="Admin: see or change the club's settings")
    @app_commands.describe(
        starting_bankroll="What a new member gets",
        daily_floor="What /daily tops a member up to (0 turns it off)",
        loss_cap="The most that any member may lose in a day, or off",
        time_zone="Where the club's days and weeks begin, such as Europe/Dublin",
        manager_role="A role that can do all that an admin can",
        who_opens="Who may open tables",
        host_role="Only this role and admins may open tables",
        allow_channel="Add a channel to those that may have tables (all may, until one is listed)",
        remove_channel="Take a channel off that list",
        log_channel="Where admins' acts and members' reports are posted",
        collusion_flags="Let admins look for collusion with /club flags",
        clear="Put one setting back as it came",
    )
    @app_commands.choices(
        who_opens=[Choice(name="Anyone", value="anyone"), Choice(name="Admins", value="admins")],
        clear=[Choice(name=title, value=name) for name, title in CLEARABLE.items()],
    )
    @served
    async def settings(
        self,
        interaction: Interaction,
        starting_bankroll: str | None = None,
        daily_floor: str | None = None,
        loss_cap: str | None = None,
        time_zone: str | None = None,
        manager_role: discord.Role | None = None,
        who_opens: str | None = None,
        host_role: discord.Role | None = None,
        allow_channel: TableChannel | None = None,
        remove_channel: TableChannel | None = None,
        log_channel: discord.TextChannel | None = None,
        collusion_flags: bool | None = None,
        clear: str | None = None,
    ) -> None:
        require_admin(interaction, "see or change the club's settings")
        readers: dict[str, tuple[Any, Callable[[Any], object]]] = {
            "starting_bankroll": (starting_bankroll, read_amount),
            "daily_floor": (daily_floor, partial(read_amount, named={"off": 0})),
            "loss_cap": (loss_cap, read_limit),
            "time_zone": (time_zone, read_zone),
            "manager_role": (manager_role, manager_role_id),
            "log_channel": (log_channel, log_channel_id),
        }
        wanted = {name: read(given) for name, (given, read) in readers.items() if given}
        if collusion_flags is not None:
            wanted["collusion_flags"] = collusion_flags
        wanted |= cleared(clear, wanted) | openers(who_opens, host_role)
        allow, remove = (one.id if one else None for one in (allow_channel, remove_channel))
        await amend(self.ctx, interaction, wanted, allow, remove)

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=zone, value=zone) for zone in zones_like(typed)[:25]]

    @club.command(description="Admin: give chips to a member, or to all of them")
    @app_commands.describe(**_CHIPS)
    @served
    async def grant(
        self,
        interaction: Interaction,
        amount: str,
        reason: str,
        member: discord.User | None = None,
        everyone: bool = False,
    ) -> None:
        require_admin(interaction, "grant chips")
        await self._grant_or_take(interaction, "grant", amount, reason, member, everyone)

    @club.command(description="Admin: take chips from a member's bankroll, or from all of them")
    @app_commands.describe(**_CHIPS)
    @served
    async def take(
        self,
        interaction: Interaction,
        amount: str,
        reason: str,
        member: discord.User | None = None,
        everyone: bool = False,
    ) -> None:
        require_admin(interaction, "take chips")
        await self._grant_or_take(interaction, "take", amount, reason, member, everyone)

    @club.command(description="Admin: reverse a grant, a take or a forfeit")
    @app_commands.describe(entry="Its number in /club log", reason=_REASON)
    @served
    async def undo(self, interaction: Interaction, entry: int, reason: str) -> None:
        require_admin(interaction, "undo an adjustment")

        async def act(asked: Interaction, agreed: Collection[str]) -> AdminOutcome:
            undoing = self._entry(asked, "undo", reason)._replace(amount=entry)
            done = await self.ctx.club.adjustments.undo(server(asked), undoing, agreed)
            await self.ctx.registry.review_limits(server(asked))
            return await self._outcome(asked, done.entry, total_moved(done))

        await attempt(self.ctx, interaction, f"**Undo entry {entry}?**", "Yes, undo it", act)

    @club.command(description="Admin: cancel the hand being played here, and return its bets")
    @app_commands.describe(reason=_REASON)
    @served
    async def void(self, interaction: Interaction, reason: str) -> None:
        require_admin(interaction, "void a hand")
        table = self.ctx.table_here(interaction)
        _, entry = await table.submit(c.VoidHand(read_reason(reason)), asker(interaction))
        assert entry is not None
        await self._tell(interaction, entry, "Its bets go back, and its cards stay unseen.")

    @club.command(description="Admin: keep a member from the club's tables")
    @app_commands.describe(
        member="Who",
        reason=_REASON,
        length="How long, such as 12h, 3 days or 2 weeks (for good if left out)",
        forfeit="Take all their chips too",
    )
    @served
    async def suspend(
        self,
        interaction: Interaction,
        member: discord.User,
        reason: str,
        length: str | None = None,
        forfeit: bool = False,
    ) -> None:
        require_admin(interaction, "suspend a member")
        club = server(interaction)
        if member.id == interaction.user.id:
            raise Refusal("You can't suspend yourself. For time away, use /account break.")

        async def act(asked: Interaction, agreed: Collection[str]) -> AdminOutcome:
            entry = self._entry(asked, "suspend", reason)
            entry = entry._replace(user=member.id, amount=read_suspension(length, entry.at))
            # Someone who has never played has a bankroll only if it is there to be forfeited.
            if forfeit:
                await self._admit(asked, member)
            done = await self.ctx.club.adjustments.suspend(club, entry, forfeit, agreed)
            await self.ctx.registry.bar(club, member.id, suspended=True)
            more = []
            if any(table.seats(member.id) for table in self.ctx.registry.open_in(club)):
                more.append("They finish the hand that they are in.")
            if forfeit and await self.ctx.club.adjustments.forfeit_to_come(club, member.id):
                more.append("What comes back from their tables is forfeited too, under this entry.")
            # Leaving a table between hands has already added to the forfeit.
            entry = await self.ctx.club.log.as_it_stands(club, done.entry)
            return await self._outcome(asked, entry, " ".join(more))

        heading = f"Suspend {bold(await self.ctx.named(club, member))}?"
        await attempt(self.ctx, interaction, heading, "Yes, suspend", act)

    @club.command(description="Admin: end a member's suspension")
    @app_commands.describe(member="Who", reason=_REASON)
    @served
    async def reinstate(self, interaction: Interaction, member: discord.User, reason: str) -> None:
        require_admin(interaction, "reinstate a member")
        club = server(interaction)

        async def act(asked: Interaction, agreed: Collection[str]) -> AdminOutcome:
            entry = self._entry(asked, "reinstate", reason)._replace(user=member.id)
            entry = await self.ctx.club.adjustments.reinstate(club, entry, agreed)
            await self.ctx.registry.review_limits(club)
            return await self._outcome(asked, entry)

        heading = f"Reinstate {bold(await self.ctx.named(club, member))}?"
        await attempt(self.ctx, interaction, heading, "Yes, reinstate", act)

    @club.command(name="flags", description="Admin: see pairs whose play looks like collusion")
    @served
    async def flags_(self, interaction: Interaction) -> Answer:
        return await read_flags(self.ctx, interaction)

    @club.command(description="Admin: crown this season's winner, and start the next")
    @app_commands.describe(
        fresh_bankrolls="Put everyone back to the starting bankroll",
        reason="A few words for the announcement",
    )
    @served
    async def season(
        self, interaction: Interaction, fresh_bankrolls: bool = False, reason: str | None = None
    ) -> Answer:
        require_admin(interaction, "end the season")
        words = read_reason(reason) if reason else ""
        return await end_season(self.ctx, interaction, fresh_bankrolls, words)

    @club.command(description="Admin: see what admins have done, and members have reported")
    @served
    async def log(self, interaction: Interaction) -> Answer:
        return await read_log(self.ctx, interaction)

    async def _grant_or_take(
        self,
        interaction: Interaction,
        kind: Kind,
        amount: str,
        reason: str,
        member: discord.User | None,
        everyone: bool,
    ) -> None:
        if bool(member) == everyone:
            raise Refusal("Name one member, or else set everyone to True.")
        entry, chips = self._entry(interaction, kind, reason), read_amount(amount)
        if member:
            await self._admit(interaction, member)
        entry = entry._replace(user=member.id if member else 0, amount=chips)
        done = await self.ctx.club.adjustments.grant_or_take(server(interaction), entry)
        await self._tell(interaction, done.entry, total_moved(done))

    def _entry(self, interaction: Interaction, kind: Kind, reason: str) -> Entry:
        return Entry(kind, interaction.user.id, self.ctx.clock.now(), read_reason(reason))

    async def _admit(self, interaction: Interaction, member: discord.User) -> None:
        if member.bot:
            raise Refusal("{name} is a bot, and can't be in the club.", name=member.display_name)
        await self.ctx.admit(server(interaction), member)

    async def _outcome(
        self, interaction: Interaction, entry: Entry, more: str = ""
    ) -> AdminOutcome:
        done = Message("Done. It is announced, and kept in /club log.")
        return AdminOutcome(done, await announcement(self.ctx, interaction, entry, more))

    async def _tell(self, interaction: Interaction, entry: Entry, more: str) -> None:
        await tell(self.ctx, interaction, await self._outcome(interaction, entry, more))
