"""Hands each click to its action."""

from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.text.refusal import Refusal
from cogs.clicks import (
    club,
    flags,
    help,
    history,
    matches,
    moves,
    practice,
    privacy,
    recap,
    seats,
    settings,
    standings,
    tournaments,
)
from cogs.clicks.click import ASKS, Click, Handlers
from cogs.departures import Departures
from cogs.desk import Answer, Desk, DeskCog
from cogs.messages.message import Press

_PARTS = (
    moves,
    matches,
    tournaments,
    seats,
    practice,
    settings,
    history,
    club,
    flags,
    standings,
    recap,
    privacy,
    help,
)
_HANDLERS: Handlers = {action: work for part in _PARTS for action, work in part.HANDLERS.items()}
_WAYS_IN = {"join", "substitute", "ready", "back", "post", "rebuy", "topup", "take-off"}
"""What gets a member dealt in. From a DM, it needs Discord's word that they are in the server."""


class Clicks(DeskCog):
    def __init__(self, desk: Desk, departures: Departures) -> None:
        super().__init__(desk)
        self._departures = departures

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        if press := Press.read(data.get("custom_id", "")):
            work = partial(_route, Click(self.desk, interaction, press), self._departures)
            defer, urgent = not press.action.startswith(ASKS), press.action in moves.HANDLERS
            admits = press.action not in privacy.HANDLERS
            await self.desk.serve(interaction, work, defer, urgent, admits)
            self._departures.note(interaction)


async def _route(click: Click, departures: Departures) -> Answer:
    action = click.press.action
    if action not in _HANDLERS:
        raise Refusal("That button is no longer in use. /table show brings the table back.")
    if not click.press.table or action.startswith(ASKS):
        return await _HANDLERS[action](click)
    session = click.session
    if click.interaction.guild_id is None and action.removesuffix("-sure") in _WAYS_IN:
        await departures.require_member(session.server, click.user)
    await click.desk.stage.clicked(session.id, click.interaction, action in moves.ON_A_PANEL)
    try:
        return await _HANDLERS[action](click)
    finally:
        # Even a refused click may have brought a panel or a DM to life.
        session.refresh_hand(click.user)
