"""`/recap`, and the buttons under a recap."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from bot.club.nights import Span, latest_night
from bot.frozen import replace
from bot.table.commands import Join
from bot.text.phrases import Refusal, quoted, tr
from cogs.common.choices import choices
from cogs.common.opening import open_table
from cogs.core.button_presses import PostRecapPress, RecapPress
from cogs.core.click_router import Click, Handlers
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.heavy import heavy
from cogs.core.message import Answer, Button, Message, lines, rows
from cogs.core.next_steps import buttons_for
from cogs.core.permissions import all_here_can_see, can_see, require_may_post
from cogs.core.request import MemberRequest, NoTable, OfferingRefusal
from cogs.core.text import plain
from cogs.recap.messages import night_recap, posted, table_recap

HANDLERS = Handlers()


class RecapCommands(BaseCog):
    @command(
        "See who won and lost at a table or tonight, with a graph and a spreadsheet",
        of="Which results to show (this channel's latest table if left out)",
    )
    @app_commands.choices(of=choices({"table": "This table", "tonight": "All of tonight's tables"}))
    @app_commands.guild_only()
    async def recap(self, request: MemberRequest, of: str = "table") -> Answer:
        return await (_of_tonight(request) if of == "tonight" else _of_table(request))


async def _of_table(request: MemberRequest, table_id: int | None = None) -> Message:
    """One of this channel's tables. With no id, its latest."""
    club, nights = request.server, request.club.nights
    table = await nights.table(club, request.channel, table_id)
    if table is None:
        tonight = Button(tr("All of tonight's tables"), RecapPress("tonight"))
        raise OfferingRefusal("I have no results for a table in this channel.", tonight)
    async with heavy(request):
        return await nights.books(club, [table.id], partial(table_recap, table))


async def _of_tonight(request: MemberRequest) -> Message:
    tables = await _tonights_tables(request, can_see)
    if not tables:
        raise Refusal(
            "Nobody has played for real chips in the last day, in the channels that you can see."
            " For an older table, use /recap in its channel."
        )
    return await _of_tables(request, tables)


async def _tonights_tables(
    request: MemberRequest, shown: Callable[[MemberRequest, int], Awaitable[bool]]
) -> list[Span]:
    spans = await request.club.nights.lately(request.server, request.now)
    seen = {one for one in {span.channel for span in spans} if await shown(request, one)}
    return latest_night(span for span in spans if span.channel in seen)


async def _of_tables(request: MemberRequest, tables: list[Span]) -> Message:
    ids = [table.table_id for table in tables]
    async with heavy(request):
        return await request.club.nights.books(request.server, ids, partial(night_recap, tables))


@HANDLERS.of(PostRecapPress)
async def _post(click: Click[PostRecapPress]) -> None:
    require_may_post(click.interaction)
    answer = tr("The recap is posted.")
    if click.press.past_table:
        recap = await _of_table(click, click.press.past_table)
    else:
        tables = await _tonights_tables(click, all_here_can_see)
        if not tables:
            raise Refusal(
                "Nobody has played in the last day in a channel that everyone here can see, so I"
                " have nothing to post. Post a table's recap from its own channel."
            )
        own = await _tonights_tables(click, can_see)
        if {table.channel for table in own} - {table.channel for table in tables}:
            answer = tr("The recap is posted, with only the channels that everyone here can see.")
        recap = await _of_tables(click, tables)
    await click.say(answer)
    async with click.for_everyone():
        await click.post(posted(recap, click.interaction.user.display_name))


@HANDLERS.of(RecapPress)
async def _request(click: Click[RecapPress]) -> Answer:
    match click.press.verb:
        case "table":
            return await _of_table(click, click.press.past_table)
        case "tonight":
            return await _of_tonight(click)
        case "reopen":
            return await _same_again(click, click.press.past_table)


async def _same_again(request: MemberRequest, table_id: int) -> Answer:
    """Hosts choose only among the club's stakes, so these are taken as they now stand."""
    club = request.server
    last = await request.ctx.history.setup_of(club, request.channel, table_id)
    named = quoted(last.stakes.name)
    offered = await request.club.stakes.all(club)
    stakes = next((one for one in offered if one.key == last.stakes.key), None)
    if stakes is None:
        raise NoTable("An admin has removed the stakes {name}.", name=named)
    if (terms := last.terms) and terms.buyin:
        buyin = max(stakes.min_buyin, min(terms.buyin, stakes.max_buyin))
        terms = replace(terms, buyin=buyin, bounty=terms.bounty * buyin // terms.buyin)
    table = await open_table(request, replace(last, stakes=stakes, terms=terms))
    edited = tr(
        "The stakes {name} are now {blinds}, buy-in {buyins}.",
        name=plain(named),
        blinds=stakes.blinds,
        buyins=stakes.buyins,
    )
    opened = (
        tr("The table is open again, and you're its host. Tap **Register** to sit down.")
        if terms
        else tr("The table is open again, and you're its host. Tap **Join** to sit down.")
    )
    text = lines(opened, edited if stakes != last.stakes else "")
    return Message(text, rows(await buttons_for(request, table, [Join()])))
