"""`/club`."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.club.log import read_reason
from bot.club.self_limits import read_limit
from bot.text.amounts import read_amount
from bot.text.zones import read_zone, zones_like
from cogs.club import admin_actions
from cogs.club.buttons import end_season, read_flags, read_log
from cogs.club.settings import CLEARABLE, amend, cleared, log_channel_id, manager_role_id, openers
from cogs.core.caller import require_admin
from cogs.core.context import BaseCog
from cogs.core.dispatch import Answer, served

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
        await admin_actions.grant_or_take(
            self.ctx, interaction, "grant", amount, reason, member, everyone
        )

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
        await admin_actions.grant_or_take(
            self.ctx, interaction, "take", amount, reason, member, everyone
        )

    @club.command(description="Admin: reverse a grant, a take or a forfeit")
    @app_commands.describe(entry="Its number in /club log", reason=_REASON)
    @served
    async def undo(self, interaction: Interaction, entry: int, reason: str) -> None:
        require_admin(interaction, "undo an adjustment")
        await admin_actions.undo(self.ctx, interaction, entry, reason)

    @club.command(description="Admin: cancel the hand being played here, and return its bets")
    @app_commands.describe(reason=_REASON)
    @served
    async def void(self, interaction: Interaction, reason: str) -> None:
        require_admin(interaction, "void a hand")
        await admin_actions.void(self.ctx, interaction, reason)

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
        await admin_actions.suspend(self.ctx, interaction, member, reason, length, forfeit)

    @club.command(description="Admin: end a member's suspension")
    @app_commands.describe(member="Who", reason=_REASON)
    @served
    async def reinstate(self, interaction: Interaction, member: discord.User, reason: str) -> None:
        require_admin(interaction, "reinstate a member")
        await admin_actions.reinstate(self.ctx, interaction, member, reason)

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
