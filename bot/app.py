"""Wires the parts into a bot."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from random import Random, SystemRandom
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.backups.schedule import BackupSchedule
from bot.club.club import Club
from bot.engine.registry import Registry
from bot.engine.sent_messages import SentMessages
from bot.engine.services import Services, Worker
from bot.history.collusion_scan import Flags
from bot.history.past_hands import History
from bot.journal.commit import Journal
from bot.planning.plans import Plans
from bot.runtime.clock import Clock
from bot.runtime.process_pool import ProcessPool
from bot.settings import Settings, load_settings
from bot.store import clubs
from bot.store.database import Database
from bot.store.long_reads import LONGEST_READ
from bot.text import language
from bot.text.phrases import tr
from cogs.account import commands as account
from cogs.account.retention import Retention
from cogs.club import buttons as admin
from cogs.club import imports
from cogs.club.commands import ClubCommands
from cogs.club.report import report_menu
from cogs.club.season_timer import SeasonTimer
from cogs.club.stakes_commands import StakesCommands
from cogs.core.avatars import Avatars
from cogs.core.click_router import ButtonRouter
from cogs.core.context import Context
from cogs.core.departures import Departures
from cogs.core.message import as_message
from cogs.core.pacing import pace_requests
from cogs.core.permissions import INVITED_WITH
from cogs.core.permissions import missing_for_a_table as missing_for_a_table
from cogs.core.rate_limit import RateLimit
from cogs.core.request import MemberRequest
from cogs.core.tokens import FAILURES, is_command, reply
from cogs.core.translator import translated_commands
from cogs.doctor.finding import Finding as Finding
from cogs.doctor.trial import Trial as Trial
from cogs.help import commands as help
from cogs.history import commands as history
from cogs.live.display import DiscordDisplay
from cogs.live.gateway_events import GatewayEvents
from cogs.night import buttons as night
from cogs.night.commands import NightCommands
from cogs.night.service import Planning
from cogs.play import buttons as play
from cogs.play.commands import PlayCommands
from cogs.recap import commands as recap
from cogs.standings import commands as standings
from cogs.table import buttons as table
from cogs.table import disputes
from cogs.table import settings_buttons as rules
from cogs.table.commands import TableCommands
from cogs.tournament import commands as tournament

log = logging.getLogger(__name__)

T = TypeVar("T")

_ENTRY_POINT = 4
_COGS = (
    TableCommands,
    tournament.TournamentCommands,
    NightCommands,
    PlayCommands,
    StakesCommands,
    account.AccountCommands,
    account.BankrollCommands,
    history.HistoryCommands,
    standings.StandingsCommands,
    recap.RecapCommands,
    ClubCommands,
    help.HelpCommands,
)
_BUTTONS = (
    *(table, rules, disputes, tournament, play, account, history),
    *(standings, recap, admin, imports, help, night),
)


class DiscordClock:
    """discord.py's time, which a simulated Discord can move."""

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def _in_callers_language(pool: ProcessPool) -> Worker:
    async def run(work: Callable[..., T], /, *args: Any) -> T:
        return await pool(language.call_in, language.current(), work, *args)

    return run


class _Tree(app_commands.CommandTree["Homegame"]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """Suggestions are not dispatched as commands are, so their language is set here."""
        if interaction.type is discord.InteractionType.autocomplete:
            request = MemberRequest(self.client.context, interaction)
            language.switch_to(await request.own_language())
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only when discord.py could not call a command, as just after an upgrade."""
        log.warning("A command could not be called (%s)", type(error).__name__)
        language.switch_to(await MemberRequest(self.client.context, interaction).own_language())
        cause = tr("That command has changed. Reload Discord, and try it again.")
        if getattr(error, "type", None) is discord.AppCommandOptionType.channel:
            cause = tr("I can't see that channel. Check that I'm in this server, and may view it.")
        if is_command(interaction):
            with suppress(*FAILURES):
                await reply(interaction, as_message(cause))


class Homegame(commands.AutoShardedBot):
    def __init__(self, settings: Settings, clock: Clock, rng: Random, draw: Worker | None) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # Messages, without their content, tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        pace_requests(self.http, settings.pace)
        self._database = Database(settings.database, settings.key_file)
        # A pool of their own, so that no computer player or picture waits for an export.
        self._readers = ProcessPool(LONGEST_READ, most_workers=2)
        club = Club(self._database, _in_callers_language(self._readers))
        self._backups = BackupSchedule(self._database, settings.backups, clock)
        sent = SentMessages(self._database)
        past, flags = History(self._database, club.long_reads), Flags(club.long_reads)
        self._display = display = DiscordDisplay(self, sent, club, settings.pace)
        journal, self._pool = Journal(self._database, clock), ProcessPool()
        # A worker's caches are most of its memory, and one worker keeps up with Discord's limits.
        self._picture_pool = ProcessPool(10, most_workers=2, backlog=32, low_priority=False)
        club.privacy.on_erased.append(lambda _: self._picture_pool.replace_workers())
        registry = Registry(
            Services(journal, display, clock, rng, settings.pace, in_process=self._pool)
        )
        rate_limit = RateLimit(clock, settings.pace)
        self.context = Context(self, club, registry, past, flags, display, clock, rate_limit)
        self._departures = Departures(self.context)
        self._avatars = Avatars(self.context, draw or _in_callers_language(self._picture_pool))
        self.draw: Worker = self._avatars.draw
        self._releasing = asyncio.Lock()

    async def setup_hook(self) -> None:
        await self._database.open()
        await self.context.registry.restore()
        await self.add_cog(GatewayEvents(self.context, self._display.tables))
        await self.add_cog(Retention(self.context))
        await self.add_cog(Planning(self.context, Plans(self._database)))
        await self.add_cog(SeasonTimer(self.context))
        await self.add_cog(self._departures)
        await self.add_cog(self._avatars)
        handlers = [module.HANDLERS for module in _BUTTONS]
        await self.add_cog(ButtonRouter(self.context, self._departures, handlers))
        await self._sync_commands(await self.load_commands())
        await self._backups.start()
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def load_commands(self) -> list[dict[str, Any]]:
        """Returns them as Discord is told of them. It needs neither a login nor the database."""
        for cog in _COGS:
            await self.add_cog(cog(self.context))
        self.tree.add_command(report_menu(self.context))
        for command in self.tree.get_commands():
            # Of a group's `guild_only`, discord.py sends only the deprecated `dm_permission`.
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not command.guild_only
            )
        return await translated_commands(self.tree)

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def close(self) -> None:
        async with self._releasing:
            await self._backups.stop()
            await self.remove_cog(Planning.__cog_name__)
            await self.remove_cog(Retention.__cog_name__)
            await self.remove_cog(SeasonTimer.__cog_name__)
            await self.remove_cog(Departures.__cog_name__)
            await self.remove_cog(Avatars.__cog_name__)
            await self.context.registry.stop()
            await self._display.dm_channels.stop()
            await self._pool.close()
            await self._picture_pool.close()
            await self._readers.close()
            await self._database.close()
        await super().close()

    async def _sync_commands(self, wanted: list[dict[str, Any]]) -> None:
        """Only on a change, since Discord allows 200 creations a day."""
        digest = sha256(json.dumps([self.application_id, wanted]).encode()).hexdigest()
        synced = await clubs.note(self._database.reader, "commands")
        application = self.application_id or 0
        there = await self.http.get_global_commands(application)
        if _stale(wanted, there) or synced != digest:
            kept = [dict(command) for command in there if _is_entry_point(command)]
            await self.http.bulk_upsert_global_commands(application, [*wanted, *kept])
            async with self._database.transaction() as sql:
                await clubs.put_note(sql, "commands", digest)
            log.info("Synced %d commands", len(wanted))


async def stale_commands(client: discord.Client, wanted: list[dict[str, Any]]) -> list[str]:
    """The names of those that Discord lacks, has in another form, or should not have."""
    return _stale(wanted, await client.http.get_global_commands(client.application_id or 0))


def _is_entry_point(command: Mapping[str, Any]) -> bool:
    """The portal adds one when Activities are turned on, and refuses a sync that leaves it out."""
    return command.get("type") == _ENTRY_POINT


def _stale(wanted: Sequence[Mapping[str, Any]], there: Sequence[Mapping[str, Any]]) -> list[str]:
    ours = {command["name"]: _outline(command) for command in wanted}
    theirs = {c["name"]: _outline(c) for c in there if not _is_entry_point(c)}
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


def _outline(node: Mapping[str, Any]) -> object:
    """Discord adds fields of its own, and leaves out those that are false or empty."""
    said = [node.get(key) or None for key in ("name", "description", "required", "value")]
    parts = (*node.get("options", ()), *node.get("choices", ()))
    return said, node.get("type", 1), [_outline(part) for part in parts]


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITED_WITH)


def create_bot(
    settings: Settings | None = None,
    *,
    clock: Clock | None = None,
    rng: Random | None = None,
    draw: Worker | None = None,
) -> Homegame:
    """An unstarted bot. It sets itself up in `setup_hook`, and `close` releases everything.
    Unless it is given where to `draw`, it draws in worker processes."""
    return Homegame(
        settings or load_settings(), clock or DiscordClock(), rng or SystemRandom(), draw
    )
