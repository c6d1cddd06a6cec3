"""Hands each press of a button, and each submitted form, to the handler of its record."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

import discord
from discord.ext import commands

from bot.engine.live_table import LiveTable
from bot.text.phrases import Refusal, tr
from cogs.core.button_presses import (
    ALL_PRESSES,
    Confirmable,
    DeclinePress,
    OwnDataPress,
    TablePress,
)
from cogs.core.context import BaseCog, Context
from cogs.core.departures import Departures
from cogs.core.dispatch import serve
from cogs.core.forms import Form, as_modal, filled_in
from cogs.core.id_codec import IdReader, Press
from cogs.core.message import Answer, Message, as_message
from cogs.core.next_steps import stale_answer
from cogs.core.request import MemberRequest, NoTable
from cogs.core.tokens import Token

PressT = TypeVar("PressT", bound=Press, covariant=True)


class Click(MemberRequest, Generic[PressT]):
    def __init__(self, ctx: Context, interaction: discord.Interaction, press: PressT) -> None:
        super().__init__(ctx, interaction)
        self.press = press

    @property
    def table(self) -> LiveTable:
        if not isinstance(self.press, TablePress):
            return super().table
        table = self.registry.numbered(self.press.table)
        # After a change of database, an old button's number may belong to another table.
        if self.in_server and self.channel != table.channel:
            raise NoTable("That table has closed.")
        return table

    @property
    def own_table(self) -> LiveTable:
        """A button is for the table that it names."""
        return self.table

    @property
    def opens_form(self) -> bool:
        """The form must be the first answer, so such a click is not acknowledged."""
        return self.press.form and self.interaction.type is discord.InteractionType.component

    @property
    def filled_in(self) -> dict[str, str]:
        return filled_in(self.interaction)

    @property
    def confirms(self) -> bool:
        press = self.press
        return press == OwnDataPress("delete") or (
            isinstance(press, Confirmable) and press.confirmed
        )

    @property
    def chosen_channel(self) -> int | None:
        data: Any = self.interaction.data
        return int(data["values"][0]) if data.get("values") else None

    async def say(self, answer: Message | str) -> Token:
        token = await super().say(answer)
        await self._answered(token, as_message(answer))
        return token

    async def instead(self, answer: Message | str) -> Answer:
        """On a panel, the answer stays until the player's turn comes or they go back."""
        table, clicked, message = self._live_table, self.interaction.message, as_message(answer)
        if table and self.ctx.live.answer_in_panel(
            table.view(self.user), self.interaction, message
        ):
            return None
        if (new := await super().instead(answer)) is None and clicked:
            await self._answered(Token(self.interaction, clicked.id), message)
        return new

    @property
    def _live_table(self) -> LiveTable | None:
        with suppress(Refusal):
            return self.table if isinstance(self.press, TablePress) else None
        return None

    async def _answered(self, token: Token, answer: Message) -> None:
        if isinstance(self.press, TablePress) and (table := self._live_table):
            await self.ctx.live.answered(table.view(self.user), token, answer, self.press.apart)
            table.refresh_hand(self.user)

    async def open_form(self, form: Form) -> None:
        await self.interaction.response.send_modal(as_modal(form, self.press.id))


Handler = Callable[[Click[PressT]], Awaitable[Answer]]


class Handlers(list[tuple[type[Press], Handler[Any]]]):
    def of(self, record: type[PressT]) -> Callable[[Handler[PressT]], None]:
        """Decorates the function that handles this record."""
        return lambda handler: self.append((record, handler))


class Routes:
    """Refuses to be made unless each record has an action of its own and exactly one handler."""

    def __init__(self, records: Collection[type[Press]], features: Iterable[Handlers]) -> None:
        self.ids = IdReader(records)
        pairs = [pair for feature in features for pair in feature]
        counts = Counter(record for record, _ in pairs)
        for record in (*records, *counts):
            if record not in records:
                raise TypeError(f"{record.__name__} has a handler, but is not a kind of button.")
            if counts[record] != 1:
                raise TypeError(f"{record.__name__} has {counts[record]} handlers, and needs one.")
        self.handlers = dict(pairs)


HANDLERS = Handlers()


@HANDLERS.of(DeclinePress)
async def _decline(click: Click[DeclinePress]) -> Answer:
    return await click.instead(tr("Nothing was done."))


class ButtonRouter(BaseCog):
    def __init__(self, ctx: Context, departures: Departures, features: Iterable[Handlers]) -> None:
        super().__init__(ctx)
        self._departures = departures
        self._routes = Routes(ALL_PRESSES, (HANDLERS, *features))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if "custom_id" not in data:
            return
        if press := self._routes.ids.read(data["custom_id"]):
            click = Click(self.ctx, interaction, press)
            work, defer = partial(self._route, click), not click.opens_form
            await serve(click, work, defer, press.urgent, press.admits)
        else:
            request = MemberRequest(self.ctx, interaction)
            await serve(request, partial(_stale, request), admits=False)
        self._departures.note(interaction)
        # Its token is kept, and discord.py leaves it in a cycle. The clicked message is most of
        # it, and would wait for a full collection, which then stopped the bot for seconds.
        interaction.message = None

    async def _route(self, click: Click[Press]) -> Answer:
        press, handler = click.press, self._routes.handlers[type(click.press)]
        if click.opens_form or not isinstance(press, TablePress):
            return await handler(click)
        table = click.table
        if press.deals_in and not click.in_server:
            await self._departures.require_member(table.server, click.user)
        await self.ctx.live.clicked(table.id, click.interaction, press.plays)
        try:
            answer = await handler(click)
            return await click.instead(answer) if answer and not press.apart else answer
        finally:
            self.ctx.live.tapped(table.id, click.interaction)
            # Even a refused click may have brought a panel or a DM to life.
            table.refresh_hand(click.user)


async def _stale(request: MemberRequest) -> Answer:
    return stale_answer(request)
