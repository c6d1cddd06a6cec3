"""The buttons under a recap, and the requests that `/recap` shares with them."""

from dataclasses import replace

import discord

from bot.club.nights import latest_night
from bot.text.refusal import Refusal, quoted
from cogs.common.opening import open_table
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import server
from cogs.core.context import Context, NoTable
from cogs.core.dispatch import Answer
from cogs.core.message import Message, lines
from cogs.core.permissions import can_see
from cogs.core.presses import RecapPress
from cogs.core.text import plain
from cogs.recap.messages import night_recap, table_recap

HANDLERS = Handlers()


async def of_table(
    ctx: Context, interaction: discord.Interaction, table_id: int | None = None
) -> Message:
    """One of this channel's tables. With no id, its latest."""
    club, nights = server(interaction), ctx.club.nights
    table = await nights.table(club, interaction.channel_id or 0, table_id)
    if table is None:
        raise Refusal(
            "I have no books for a table in this channel. For those played elsewhere, use /recap"
            " and choose all of tonight's tables."
        )
    return table_recap(table, await nights.books(club, [table.id]))


async def of_tonight(ctx: Context, interaction: discord.Interaction) -> Message:
    club, nights = server(interaction), ctx.club.nights
    spans = await nights.lately(club, ctx.clock.now())
    seen = {one for one in {span.channel for span in spans} if await can_see(interaction, one)}
    tables = latest_night(span for span in spans if span.channel in seen)
    if not tables:
        raise Refusal(
            "Nobody has played for real chips in the last day, in the channels that you can see."
            " For an older table, use /recap in its channel."
        )
    return night_recap(tables, await nights.books(club, [table.table_id for table in tables]))


@HANDLERS.of(RecapPress)
async def _request(click: Click[RecapPress]) -> Answer:
    match click.press.verb:
        case "table":
            return await of_table(click.ctx, click.interaction, click.press.past_table)
        case "tonight":
            return await of_tonight(click.ctx, click.interaction)
        case "reopen":
            return await _same_again(click.ctx, click.interaction, click.press.past_table)


async def _same_again(ctx: Context, interaction: discord.Interaction, table_id: int) -> Answer:
    """Hosts choose only among the club's stakes, so these are taken as they now stand."""
    club = server(interaction)
    last = await ctx.history.setup_of(club, interaction.channel_id or 0, table_id)
    named = quoted(last.stakes.name)
    offered = await ctx.club.stakes.all(club)
    stakes = next((one for one in offered if one.key == last.stakes.key), None)
    if stakes is None:
        raise NoTable("An admin has removed the stakes {name}.", name=named)
    if terms := last.terms:
        buyin = max(stakes.min_buyin, min(terms.buyin, stakes.max_buyin))
        terms = replace(terms, buyin=buyin, bounty=terms.bounty * buyin // terms.buyin)
    await open_table(ctx, interaction, replace(last, stakes=stakes, terms=terms))
    edited = f"The stakes {plain(named)} are now {stakes.blinds}, buy-in {stakes.buyins}."
    way_in = "Register" if terms else "Join"
    opened = f"The table is open again, and you're its host. Tap **{way_in}** to sit down."
    return Message(lines(opened, edited * (stakes != last.stakes)))
