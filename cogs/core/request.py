"""A command or a click: who has sent it, from where, and what they may do."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

import discord

from bot.club.log import Entry, Kind
from bot.club.members import Name
from bot.club.settings import ClubSettings
from bot.engine.live_table import LiveTable
from bot.table.player import Asker, Player
from bot.text.language import ENGLISH, of_locale, speaking
from bot.text.phrases import Phrase, Refusal
from cogs.core import delivery
from cogs.core.context import Context
from cogs.core.message import Answer, Button, Message, as_message
from cogs.core.tokens import Token, reply


class NoTable(Refusal):
    """It offers a button that opens one, if that would work for the member."""

    def __init__(self, cause: str, /, tournament: bool = False, **values: object) -> None:
        super().__init__(cause, **values)
        self.tournament = tournament


class OfferingRefusal(Refusal):
    """It comes with these buttons."""

    def __init__(self, cause: str | Phrase, /, *buttons: Button) -> None:
        super().__init__(cause)
        self.buttons = buttons


def player(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name, user.name)


def server_language(guild: discord.Guild | None) -> str:
    return (guild and of_locale(guild.preferred_locale)) or ENGLISH


class MemberRequest:
    def __init__(self, ctx: Context, interaction: discord.Interaction) -> None:
        self.ctx, self.club, self.registry = ctx, ctx.club, ctx.registry
        self.interaction, self.user = interaction, interaction.user.id
        self.channel, self.in_server = interaction.channel_id or 0, interaction.guild_id is not None
        self.settings, self.suspended = ClubSettings(), False
        """Both are filled in before the work begins."""
        self.notice: Token | None = None
        """The private message that says that the work goes on, until the answer replaces it."""

    @property
    def now(self) -> float:
        return self.ctx.clock.now()

    @property
    def server(self) -> int:
        return self.require_server()

    @property
    def asker(self) -> Asker:
        granted = self.interaction.permissions
        admin = self.in_server and (granted.manage_guild or granted.administrator)
        manager = self.has_role(self.settings.manager_role) and not self.suspended
        return Asker(player(self.interaction.user), admin or manager, self.suspended)

    @property
    def table(self) -> LiveTable:
        """The channel's table. In a DM, the member's own: if several, the one waiting for them."""
        if table := self.registry.at(self.channel):
            return table
        self.registry.require_readable(self.channel)
        if self.in_server:
            raise NoTable("There is no table in this channel.")
        seated = [t for t in self.registry.open_in(None) if t.seats(self.user)]
        waiting = [t for t in seated if (hand := t.view(self.user).hand) and hand.own_turn]
        if len(waiting or seated) == 1:
            return (waiting or seated)[0]
        if seated:
            raise Refusal("You're at several tables. Use a hand's buttons, or its table's channel.")
        raise Refusal("You're not seated at any table. Join one in a server first.")

    @property
    def own_table(self) -> LiveTable:
        """In the lobby or any thread of a night, the table at which the member sits."""
        return self.table.table_of(self.user)

    @property
    def private(self) -> bool:
        """Whether it is a click on a message that only this member sees."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def confirms(self) -> bool:
        """Whether it is the yes to a question."""
        return False

    def entry(self, kind: Kind, reason: str = "") -> Entry:
        """For the club's log."""
        return Entry(kind, self.user, self.now, reason)

    def has_role(self, role: int | None) -> bool:
        user = self.interaction.user
        return bool(role and isinstance(user, discord.Member) and user.get_role(role))

    def may_open(self) -> bool:
        club = self.settings
        return club.anyone_opens or self.asker.admin or self.has_role(club.host_role)

    def allows_tables(self, channel: object) -> bool:
        """Whether the club has tables in a channel, or in a thread's."""
        listed = self.settings.channels
        return not listed or any(getattr(channel, key, 0) in listed for key in ("id", "parent_id"))

    def require_server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("Each server is its own club, so use this in a server.")
        return self.interaction.guild_id

    def require_admin(self, to: str) -> None:
        if not self.asker.admin:
            raise Refusal(
                "Only an admin can {to}. That takes Manage Server, or the club's manager role.",
                to=to,
            )

    async def require_welcome(self) -> None:
        """Refuse a member who is suspended, or on a break."""
        (await self.club.self_limits.of_member(self.server, self.user)).require_welcome(self.now)

    async def admit(self, user: discord.abc.User) -> None:
        name = Name(user.display_name, user.name)
        founded_in = server_language(self.interaction.guild)
        await self.club.members.admit(self.server, user.id, self.now, name, founded_in)

    async def own_language(self) -> str:
        seen, server = of_locale(self.interaction.locale), self.interaction.guild_id
        if not (seen or server):
            seated = (one for one in self.registry.open_in(None) if one.seats(self.user))
            server = next((table.server for table in seated), None)
        return await self.club.languages.of_member(server or 0, self.user, seen)

    @asynccontextmanager
    async def for_everyone(self, server: int = 0) -> AsyncIterator[None]:
        """Text that is made inside is in the club's language. A tap in a DM has no server, so its
        table's is given."""
        with speaking(await self.club.languages.of_club(server or self.server)):
            yield

    async def named(self, user: discord.abc.User) -> Player:
        """With their username, if another member of the club has the same name."""
        name = Name(user.display_name, user.name)
        return Player(user.id, *await self.club.members.name_now(self.server, user.id, name))

    async def names(self, users: Iterable[int]) -> dict[int, Name]:
        return await self.club.members.names(self.server, users)

    async def say(self, answer: Message | str) -> Token:
        """Answer privately."""
        notice, self.notice = self.notice, None
        if notice and notice.followup:
            # The member may have dismissed it.
            with suppress(discord.NotFound):
                await notice.edit(as_message(answer), None)
                return notice
        token = await reply(self.interaction, as_message(answer))
        if table := self.registry.at(self.channel):
            self.ctx.live.bury(table.id, self.user)
        return token

    async def post(self, message: Message) -> None:
        """For all to see. A command must have had its private answer."""
        await delivery.send(
            self.ctx.client, self.interaction.followup.send, message, ephemeral=False
        )

    async def instead(self, answer: Message | str) -> Answer:
        """Rewrite the clicked message if that is private. Otherwise this is a new answer."""
        clicked = self.interaction.message
        if not (clicked and self.private and self.interaction.response.is_done()):
            return answer
        try:
            await Token(self.interaction, clicked.id).edit(as_message(answer), None)
        except discord.NotFound:
            return answer  # It has been cleared away, as while a form was open.
        return None
