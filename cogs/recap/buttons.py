"""The buttons under a recap, and the requests that `/recap` shares with them."""

import discord

from bot.club import nights as past_nights
from bot.club.default_rules import HouseRules
from bot.club.nights import latest_night
from bot.engine.choice import Choice
from bot.engine.tournament.record import Terms
from bot.games.catalog import GAMES
from bot.table.stakes import Stakes
from bot.text.refusal import Refusal, quoted
from cogs.common.opening import open_table
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import server
from cogs.core.context import Context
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
    terms = await ctx.club.nights.terms(club, interaction.channel_id or 0, table_id)
    named = quoted(terms.stakes.name)
    offered = await ctx.club.stakes.all(club)
    stakes = next((one for one in offered if one.key == terms.stakes.key), None)
    if stakes is None:
        raise Refusal(f"An admin has removed the stakes {named}. Choose others with /table open.")
    game, rules = GAMES[terms.game], HouseRules(terms.rules, terms.clock)
    seats = terms.size if terms.size <= game.most_seats else None
    kind = _kind(terms, stakes)
    await open_table(ctx, interaction, terms.game, rules, stakes, seats, terms.practice, kind=kind)
    edited = f"The stakes {plain(named)} are now {stakes.blinds}, buy-in {stakes.buyins}."
    way_in = "Register" if terms.tournament else "Join"
    opened = f"The table is open again, and you're its host. Tap **{way_in}** to sit down."
    return Message(lines(opened, edited * (stakes != terms.stakes)))


def _kind(terms: past_nights.Terms, stakes: Stakes) -> Choice | Terms | None:
    if terms.tournament:
        old = Terms(**terms.tournament["terms"])
        buyin = max(stakes.min_buyin, min(old.buyin, stakes.max_buyin))
        return Terms(buyin, old.seconds, old.bounty * buyin // old.buyin, old.reentries)
    if terms.choice:
        return Choice(tuple(terms.choice["games"]), terms.choice["rotating"])
    return None
