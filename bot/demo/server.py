"""A simulated Discord server with the real bot in it."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.backend.models import Message

from bot.app import Homegame, create_bot
from bot.settings import Settings
from bot.text.language import ENGLISH, catalogue
from bot.views.table import TableView

_LOCALES = {"en": "en-US", "es": "es-ES"}
_PATIENCE = 60
"""Real seconds for the bot to answer, on a slow or busy machine."""


class SimulatedClock:
    """Its sleeps end only in `advance_time`, so a click never waits for the pauses after it."""

    env: simcord.Env

    def now(self) -> float:
        return discord.utils.utcnow().timestamp()

    async def sleep(self, seconds: float) -> None:
        await self.env.external_wait(asyncio.sleep(seconds), reason="the table's clock")


class Server:
    def __init__(self, env: simcord.Env, bot: Homegame, database: Path, language: str) -> None:
        self.env, self.database, self._bot = env, database, bot
        self.language = language
        self._guild = env.create_guild(
            "Game night", preferred_locale=_LOCALES.get(language, language)
        )
        manages = discord.Permissions(manage_guild=True)
        self._admins = self._guild.create_role("Admin", permissions=manages)
        self.channel = self.add_channel("card-room")

    def add_channel(self, name: str) -> simcord.ChannelHandle:
        return self._guild.create_text_channel(name)

    async def invite(self, name: str, admin: bool = False) -> simcord.MemberActor:
        user = self.env.create_user(name.lower(), global_name=name)
        member = self._guild.add_member(user, roles=[self._admins] if admin else [])
        await self.env.settle()
        return member

    async def invite_visitor(self, name: str, admin: bool = False) -> simcord.MemberActor:
        """Someone whom the visitor can be. simcord's own members all have Discord in English."""
        member = await self.invite(name, admin)
        if self.language != ENGLISH:
            await member.slash(self.channel, "account settings", language=self.language)
        return member

    def label(self, english: str) -> str:
        return catalogue(self.language).gettext(english)

    def name_of(self, member: simcord.MemberActor) -> str:
        return self.env.backend.get_user(member.id).global_name or member.name

    def is_admin(self, member: simcord.MemberActor) -> bool:
        return self._admins.id in self.env.backend.get_member(self._guild.id, member.id).role_ids

    def table(self, channel: simcord.ChannelHandle | None = None) -> TableView | None:
        """As a spectator sees it."""
        session = self._bot.context.registry.at((channel or self.channel).id)
        return session.view() if session else None

    def thread_seating(
        self, member: simcord.MemberActor, lobby: simcord.ChannelHandle
    ) -> simcord.ChannelHandle | None:
        """The thread of their table, among those under a lobby."""
        view = self.table(lobby)
        own = view.group.table_of(member.id) if view else None
        return next((thread for thread in lobby.threads if own and thread.id == own.channel), None)

    def newest_first(self) -> Iterator[Message]:
        """Private messages too. Unlike `history`, it costs no more as the channel grows."""
        return reversed(self.env.backend.messages[self.channel.id].values())

    def dismiss_private_messages(self) -> None:
        for messages in self.env.backend.messages.values():
            for message in [message for message in messages.values() if message.is_ephemeral]:
                del messages[message.id]

    def picture(self, message: Message) -> tuple[str, bytes] | None:
        """Its file's extension and contents."""
        for file in message.attachments:
            if data := self.env.backend.cdn.get(file["url"]):
                return Path(file["filename"]).suffix, data
        return None

    def forget_all_but(self, newest: int) -> None:
        """simcord keeps every request and every picture ever sent, megabytes a hand."""
        backend = self.env.backend
        recent = islice(self.newest_first(), newest)
        kept = {file["url"] for message in recent for file in message.attachments}
        for url in backend.cdn._blobs.keys() - kept:
            del backend.cdn._blobs[url]
        backend.transcript.clear()
        backend.http_requests.clear()


@asynccontextmanager
async def simulated_server(
    pace: float, rng: Random | None = None, language: str = ENGLISH
) -> AsyncIterator[Server]:
    with TemporaryDirectory(prefix="homegame-demo-") as folder:
        database, clock = Path(folder) / "demo.db", SimulatedClock()
        # Built without reading the environment, so the owner's token and database stay out of it.
        settings = Settings(database=database, pace=pace)
        bot = create_bot(settings, clock=clock, rng=rng, draw=asyncio.to_thread)
        simulation = simcord.run(bot, shard_count=1, settle_timeout=_PATIENCE, check_errors=False)
        try:
            async with simulation as env:
                clock.env = env
                env.backend.bot_user.name = "Homegame"
                env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))
                try:
                    yield Server(env, bot, database, language)
                finally:
                    await bot.close()
        finally:
            # For a stop during start-up: an open database's threads would keep the process alive.
            await bot.close()
