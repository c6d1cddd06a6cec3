"""`/club`."""

from collections.abc import Callable, Collection
from contextlib import nullcontext
from functools import partial
from typing import Any

import discord
from discord import Interaction, User, app_commands
from discord.app_commands import Choice

from bot.club.adjustments import read_suspension
from bot.club.log import Kind, read_reason
from bot.club.self_limits import read_limit
from bot.frozen import replace
from bot.table import commands as c
from bot.text.amounts import read_amount
from bot.text.language import LANGUAGES
from bot.text.phrases import Refusal, phrase, tr
from bot.text.zones import read_zone, zones_like
from bot.views.contests import require_no_contest
from cogs.club import imports
from cogs.club.buttons import end_season, read_flags, read_log
from cogs.club.confirming import AdminOutcome, admit, announced, attempt, tell
from cogs.club.messages import total_moved
from cogs.club.settings import (
    CLEARABLE,
    amend,
    cleared,
    log_channel_id,
    manager_role_id,
    openers,
    read_last_day,
)
from cogs.common.choices import choices
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.heavy import heavy
from cogs.core.message import Answer
from cogs.core.request import MemberRequest
from cogs.core.text import bold

TableChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel

_REASON = "The reason, which everyone will see"
_CHIPS = {
    "amount": "How many chips, such as 500 or 2k",
    "reason": _REASON,
    "member": "One member",
    "everyone": "Choose True for every member of the club, instead of one",
}


@app_commands.guild_only()
class ClubCommands(GroupCog, name="club", description="For the club's admins"):
    @command(
        "Admin: see or change the club's settings",
        starting_bankroll="How many chips a new member starts with",
        daily_floor="What /daily tops a member up to (0 turns it off)",
        loss_cap="The most that any member may lose in a day, or off",
        time_zone="The time zone for the club's days and weeks, such as Europe/Dublin",
        manager_role="A role that can do all that an admin can",
        who_opens="Who may open tables",
        host_role="Only this role and admins may open tables",
        allow_channel="Allow tables in this channel. With none listed, tables may be anywhere",
        remove_channel="Take a channel off the list of those that may have tables",
        log_channel="The channel where admins' changes and members' reports are posted",
        collusion_flags="Let admins look for collusion with /club flags",
        league_best="How many of a member's tournaments count in a season's league",
        season_ends="The season's last day, such as March 26. It then ends by itself",
        language="The language of everything that the whole club sees",
        clear="Put one setting back to its default",
    )
    @app_commands.choices(
        who_opens=choices({"anyone": "Anyone", "admins": "Admins"}),
        language=choices(LANGUAGES),
        clear=choices(CLEARABLE),
    )
    async def settings(
        self,
        request: MemberRequest,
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
        league_best: app_commands.Range[int, 1, 1000] | None = None,
        season_ends: str | None = None,
        language: str | None = None,
        clear: str | None = None,
    ) -> None:
        request.require_admin(tr("see or change the club's settings"))
        readers: dict[str, tuple[Any, Callable[[Any], Any]]] = {
            "starting_bankroll": (starting_bankroll, read_amount),
            "daily_floor": (daily_floor, partial(read_amount, named={"off": 0})),
            "loss_cap": (loss_cap, read_limit),
            "time_zone": (time_zone, read_zone),
            "manager_role": (manager_role, manager_role_id),
            "log_channel": (log_channel, log_channel_id),
            "league_best": (league_best, int),
            "language": (language, str),
        }
        wanted = {name: read(given) for name, (given, read) in readers.items() if given}
        if season_ends:
            today = replace(request.settings, **wanted).day(request.now)
            wanted["season_ends"] = read_last_day(season_ends, today)
        if collusion_flags is not None:
            wanted["collusion_flags"] = collusion_flags
        wanted |= cleared(clear, wanted) | openers(who_opens, host_role)
        allow, remove = (one.id if one else None for one in (allow_channel, remove_channel))
        await amend(request, wanted, allow, remove)

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=zone, value=zone) for zone in zones_like(typed)[:25]]

    @command("Admin: give chips to a member, or to all of them", **_CHIPS)
    async def grant(
        self,
        request: MemberRequest,
        amount: str,
        reason: str,
        member: User | None = None,
        everyone: bool = False,
    ) -> None:
        await _grant_or_take(request, "grant", amount, reason, member, everyone)

    @command("Admin: take chips from a member's bankroll, or from all of them", **_CHIPS)
    async def take(
        self,
        request: MemberRequest,
        amount: str,
        reason: str,
        member: User | None = None,
        everyone: bool = False,
    ) -> None:
        await _grant_or_take(request, "take", amount, reason, member, everyone)

    @command(
        "Admin: reverse chips that an admin gave or took, a correction or an import",
        entry="Its number in /club log",
        reason=_REASON,
    )
    async def undo(self, request: MemberRequest, entry: int, reason: str) -> None:
        request.require_admin(tr("undo an adjustment"))
        undone = await request.club.log.get(request.server, entry)
        if undone and undone.kind == "import":
            return await tell(request, await imports.take_back(request, entry, read_reason(reason)))
        if undone and undone.kind == "correct":
            back = c.Correct(
                int(undone.detail),
                undone.other,
                undone.user,
                undone.amount,
                read_reason(reason),
                entry,
            )
            return await _correct(request, back)

        async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
            undoing = asked.entry("undo", read_reason(reason))._replace(amount=entry)
            async with heavy(asked):
                done = await request.club.adjustments.undo(asked.server, undoing, agreed)
            await request.registry.review_limits(asked.server)
            return await announced(asked, done.entry, partial(total_moved, done))

        await attempt(
            request, tr("**Undo entry {entry:d}?**", entry=entry), tr("Yes, undo it"), act
        )
        return None

    @command(
        "Admin: move chips between two players of a finished hand",
        hand="The hand's number",
        giver="Who gives the chips",
        taker="Who gets them",
        amount=_CHIPS["amount"],
        reason=_REASON,
    )
    @app_commands.rename(giver="from", taker="to")
    async def correct(
        self, request: MemberRequest, hand: int, giver: User, taker: User, amount: str, reason: str
    ) -> None:
        request.require_admin(tr("correct a hand"))
        await _correct(
            request, c.Correct(hand, giver.id, taker.id, read_amount(amount), read_reason(reason))
        )

    @command(
        "Admin: add old games to the standings, from Poker Now's ledgers or a recap",
        file="A ledger's CSV file, or a zip of them",
        multiplier="What to multiply its amounts by, such as 0.01 for cents",
    )
    async def import_(
        self, request: MemberRequest, file: discord.Attachment, multiplier: str | None = None
    ) -> Answer:
        return await imports.show_preview(request, file, multiplier)

    @command(
        "Admin: list the players of imported games, or link or delete one",
        name="Their nickname in the ledgers",
        member="The member who they are",
        remove="Take away their link, or delete their nickname and results",
    )
    @app_commands.choices(
        remove=choices({"link": "Their link to a member", "results": "Their nickname and results"})
    )
    async def nickname(
        self,
        request: MemberRequest,
        name: str | None = None,
        member: User | None = None,
        remove: str | None = None,
    ) -> Answer:
        request.require_admin(tr("link or delete an imported player"))
        if not (name or member or remove):
            return await imports.read_nicknames(request)
        if not name or bool(member) == bool(remove):
            raise Refusal("Give a name, and either the member who that is or what to remove.")
        await (
            imports.delete(request, name)
            if remove == "results"
            else imports.link(request, name, member)
        )
        return None

    @nickname.autocomplete("name")
    async def _nicknames(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await imports.nicknames_like(MemberRequest(self.ctx, interaction), typed)

    @command("Admin: cancel the hand being played here, and return its bets", reason=_REASON)
    async def void(self, request: MemberRequest, reason: str) -> None:
        request.require_admin(tr("void a hand"))
        _, entry = await request.table.submit(c.VoidHand(read_reason(reason)), request.asker)
        assert entry is not None
        more = phrase("Its bets go back, and its cards stay unseen.")
        await tell(request, await announced(request, entry, lambda: more))

    @command(
        "Admin: ban a member from the club's tables, for a time or for good",
        member="Who",
        reason=_REASON,
        length="How long, such as 12h, 3 days or 2 weeks (for good if left out)",
        forfeit="Take all their chips too",
    )
    async def suspend(
        self,
        request: MemberRequest,
        member: User,
        reason: str,
        length: str | None = None,
        forfeit: bool = False,
    ) -> None:
        request.require_admin(tr("suspend a member"))
        club = request.server
        if member.id == request.user:
            raise Refusal("You can't suspend yourself. For time away, use /account break.")

        async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
            for table in request.registry.open_in(club):
                require_no_contest(table.view(), request.user, member.id)
            entry = asked.entry("suspend", read_reason(reason))
            entry = entry._replace(user=member.id, amount=read_suspension(length, entry.at))
            # Someone who has never played has a bankroll only if it is there to be forfeited.
            if forfeit:
                await admit(asked, member)
            done = await request.club.adjustments.suspend(club, entry, forfeit, agreed)
            await request.registry.bar(club, member.id, suspended=True)
            more = []
            if any(table.seats(member.id) for table in request.registry.open_in(club)):
                more.append(phrase("They finish the hand that they are in."))
            if forfeit and await request.club.adjustments.forfeit_to_come(club, member.id):
                more.append(
                    phrase("The chips that they have at tables are taken too, when they leave.")
                )
            # Leaving a table between hands has already added to the forfeit.
            entry = await request.club.log.as_it_stands(club, done.entry)
            return await announced(asked, entry, lambda: " ".join(map(str, more)))

        heading = tr("Suspend {name}?", name=bold(await request.named(member)))
        await attempt(request, heading, tr("Yes, suspend"), act)

    @command("Admin: end a member's suspension", member="Who", reason=_REASON)
    async def reinstate(self, request: MemberRequest, member: User, reason: str) -> None:
        request.require_admin(tr("reinstate a member"))
        club = request.server

        async def act(asked: MemberRequest, agreed: Collection[str]) -> AdminOutcome:
            entry = asked.entry("reinstate", read_reason(reason))._replace(user=member.id)
            entry = await request.club.adjustments.reinstate(club, entry, agreed)
            await request.registry.review_limits(club)
            return await announced(asked, entry)

        heading = tr("Reinstate {name}?", name=bold(await request.named(member)))
        await attempt(request, heading, tr("Yes, reinstate"), act)

    @command("Admin: see pairs whose play looks like collusion")
    async def flags(self, request: MemberRequest) -> Answer:
        return await read_flags(request)

    @command(
        "Admin: crown this season's winner, and start the next",
        fresh_bankrolls="Put everyone back to the starting bankroll",
        reason="A few words for the announcement",
    )
    async def season(
        self, request: MemberRequest, fresh_bankrolls: bool = False, reason: str | None = None
    ) -> Answer:
        request.require_admin(tr("end the season"))
        words = read_reason(reason) if reason else ""
        return await end_season(request, fresh_bankrolls, words)

    @command("Admin: see what admins have done, and members have reported")
    async def log(self, request: MemberRequest) -> Answer:
        return await read_log(request)


async def _grant_or_take(
    request: MemberRequest, kind: Kind, amount: str, reason: str, member: User | None, to_all: bool
) -> None:
    request.require_admin(tr("grant chips") if kind == "grant" else tr("take chips"))
    if bool(member) == to_all:
        raise Refusal("Choose one member, or set the “everyone” option to True, but not both.")
    entry, chips = request.entry(kind, read_reason(reason)), read_amount(amount)
    if member:
        await admit(request, member)
    entry = entry._replace(user=member.id if member else 0, amount=chips)
    async with heavy(request) if to_all else nullcontext():
        done = await request.club.adjustments.grant_or_take(request.server, entry)
    await tell(request, await announced(request, done.entry, partial(total_moved, done)))


async def _correct(request: MemberRequest, command: c.Correct) -> None:
    entry = await request.registry.correct(request.server, command, request.asker)
    await tell(request, await announced(request, entry))
