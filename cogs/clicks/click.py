"""One press of a button, or one submitted modal."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import discord

from bot.engine.hosting import Asker
from bot.engine.session import Session
from bot.text.refusal import Refusal
from cogs.desk import Answer, Desk, asker
from cogs.messages.message import Message, Press
from cogs.stage.tokens import Token

ASKS = "ask-"
"""Begins the action of a button that opens a modal, which must be the first answer."""

_LONGEST_LABEL = 45


@dataclass(frozen=True, slots=True)
class Click:
    desk: Desk
    interaction: discord.Interaction
    press: Press

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def asker(self) -> Asker:
        return asker(self.interaction)

    @property
    def session(self) -> Session:
        session = self.desk.registry.numbered(self.press.table)
        # After a change of database, an old button's number may belong to another table.
        if self.interaction.guild_id is not None and self.interaction.channel_id != session.channel:
            raise Refusal("That table has closed. Open a new one with /table open.")
        return session

    @property
    def private(self) -> bool:
        """Whether the clicked message is one that only this member sees."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def typed(self) -> str:
        """What a modal's one field held."""
        data: Any = self.interaction.data
        (wrapper,) = data["components"]
        return str((wrapper.get("component") or wrapper["components"][0])["value"])

    @property
    def chosen(self) -> int:
        """The channel picked from a menu."""
        data: Any = self.interaction.data
        return int(data["values"][0])

    async def ask(self, title: str, label: str, example: str) -> None:
        """Open a modal. Its submission comes as this press, with `typed-` for `ask-`."""
        answer = self.press._replace(action=self.press.action.replace(ASKS, "typed-"))
        modal = discord.ui.Modal(title=title, custom_id=answer.id)
        field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="text", placeholder=example, max_length=32
        )
        modal.add_item(discord.ui.Label(text=label[:_LONGEST_LABEL], component=field))
        modal.stop()
        await self.interaction.response.send_modal(modal)

    async def instead(self, message: Message) -> Answer:
        """Rewrite the clicked message if that is private. Otherwise this is a new answer."""
        clicked = self.interaction.message
        if not (clicked and self.private and self.interaction.response.is_done()):
            return message
        await Token(self.interaction, clicked.id).edit(message, None)
        return None


Handlers = dict[str, Callable[[Click], Awaitable[Answer]]]
