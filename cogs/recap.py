"""Requests for the night's books, which both a command and a button can make."""

import discord

from bot.club.nights import latest_night
from bot.text.refusal import Refusal
from cogs.desk import Desk, server
from cogs.messages.message import Message
from cogs.messages.recap import night_recap, table_recap
from cogs.past import can_see


async def of_table(
    desk: Desk, interaction: discord.Interaction, table_id: int | None = None
) -> Message:
    """One of this channel's tables. With no id, its latest."""
    club, nights = server(interaction), desk.club.nights
    table = await nights.table(club, interaction.channel_id or 0, table_id)
    if table is None:
        raise Refusal(
            "I have no books for a table in this channel. For those played elsewhere, use /recap"
            " and choose all of tonight's tables."
        )
    return table_recap(table, await nights.books(club, [table.id]))


async def of_tonight(desk: Desk, interaction: discord.Interaction) -> Message:
    club, nights = server(interaction), desk.club.nights
    spans = await nights.lately(club, desk.clock.now())
    seen = {one for one in {span.channel for span in spans} if await can_see(interaction, one)}
    tables = latest_night(span for span in spans if span.channel in seen)
    if not tables:
        raise Refusal(
            "Nobody has played for real chips in the last day, in the channels that you can see."
            " For an older table, use /recap in its channel."
        )
    return night_recap(tables, await nights.books(club, [table.table_id for table in tables]))
