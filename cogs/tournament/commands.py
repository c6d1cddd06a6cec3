"""`/tournament`, and a tournament's buttons."""

from discord import app_commands

from bot.engine.live_table import LiveTable
from bot.frozen import replace
from bot.table import commands as c
from bot.text.phrases import Refusal, tr, tr_plural
from bot.text.times import read_start
from bot.tournament.options import Options, read_terms
from bot.tournament.state import MOST_REBUYS, MOST_REENTRIES
from bot.views.table import TournamentView
from cogs.common.choices import CARD_GAME_CHOICES, LIMIT_CHOICES, stakes_choices
from cogs.common.opening import open_table, thread_room, usual_setup
from cogs.common.submit import submit, submit_and_offer, submit_seat
from cogs.core.button_presses import (
    BuyChipsPress,
    ChopPress,
    OpenTournamentPress,
    StandingsPress,
    TournamentPress,
)
from cogs.core.click_router import Click, Handlers
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.message import Answer, Message, lines, once_more, rows
from cogs.core.next_steps import buttons_for
from cogs.core.request import MemberRequest, NoTable
from cogs.core.text import sentence
from cogs.tournament.messages import chop_message, status_message

HANDLERS = Handlers()

_USUAL_GAME = "holdem"


@app_commands.guild_only()
class TournamentCommands(GroupCog, name="tournament", description="Open or enter a tournament"):
    @command(
        "Open a tournament here, with you as its host",
        game="What to play (Hold'em if left out)",
        length="How long it should last, such as 45m or 2h (an hour if left out)",
        start="Such as 20:30, fri 8pm, Jan 9 8pm or in 30m, by the club's clock (else when full)",
        stakes="The stakes that its buy-in comes from (the default if left out)",
        buyin="Within those stakes' range, or 0 for a freeroll (their usual buy-in if left out)",
        seats="How many can enter, up to 200 (10 if left out, or 200 with a start)",
        reentries="How often each player may buy back in early on (never if left out)",
        bounty="A quarter of each buy-in goes to whoever knocks that player out",
        limit="How much may be bet",
        practice="Free chips and computer players; no bankroll moves",
        thread="Open it in a new thread",
        name="What to call it",
        table_size="How many sit at each table (9 if left out, but a field of 10 is one table)",
        rebuys="How often each player may buy another starting stack early on (never if left out)",
        addon="Everyone may buy one more starting stack, in a break when late registration ends",
        stack="The starting stack (worked out from the length if left out)",
        level="How long a level lasts, such as 10m (worked out from the length if left out)",
        prizes="Each place's percentage, such as 50 30 20 (by the size of the field if left out)",
    )
    @app_commands.choices(game=CARD_GAME_CHOICES, limit=LIMIT_CHOICES)
    @app_commands.autocomplete(stakes=stakes_choices)
    async def open_(
        self,
        request: MemberRequest,
        game: str = _USUAL_GAME,
        length: str | None = None,
        start: str = "when full",
        stakes: str | None = None,
        buyin: str | None = None,
        seats: int | None = None,
        reentries: app_commands.Range[int, 0, MOST_REENTRIES] = 0,
        bounty: bool = False,
        limit: str | None = None,
        practice: bool = False,
        thread: bool = False,
        name: str | None = None,
        table_size: int | None = None,
        rebuys: app_commands.Range[int, 0, MOST_REBUYS] = 0,
        addon: bool = False,
        stack: str | None = None,
        level: str | None = None,
        prizes: str | None = None,
    ) -> Answer:
        setup = await usual_setup(request, game, limit, stakes)
        at = read_start(start, request.settings.zone, request.now)
        given = Options(
            *(name, length, buyin, seats, table_size, reentries, rebuys, addon, bounty),
            *(stack, level, prizes),
        )
        terms, note = read_terms(given, game, setup.stakes, at), ""
        if seats is None and terms.seats > terms.chairs:
            try:
                thread_room(request)
            except Refusal as refusal:
                terms = replace(terms, seats=terms.chairs)
                few = tr_plural(
                    "It has only {count} seat.", "It has only {count} seats.", terms.chairs
                )
                note = sentence(f"{few} {refusal}")
        setup = replace(setup, practice=practice, terms=terms)
        opened = await _opened(request, await open_table(request, setup, thread))
        return replace(opened, text=lines(opened.text, note))

    @command("Pay the buy-in and enter, or re-enter. Cards come by DM")
    async def register(self, request: MemberRequest) -> Answer:
        return await submit_seat(request, c.Join(), _tournament_here(request))

    @command("Take your buy-in back, before the start")
    async def unregister(self, request: MemberRequest) -> Answer:
        return await submit_and_offer(request, c.Unregister(), _tournament_here(request))

    @command("Buy another starting stack, if you have no more than that and rebuys are open")
    async def rebuy(self, request: MemberRequest) -> Answer:
        return await submit_seat(request, c.RebuyEarly(), _tournament_here(request))

    @command("Buy the add-on, in the break when late registration ends")
    async def addon(self, request: MemberRequest) -> Answer:
        return await submit_seat(request, c.AddOn(), _tournament_here(request))

    @command("Host: start now, with those who have registered")
    async def start(self, request: MemberRequest) -> Answer:
        return await submit(request, c.Start(), _tournament_here(request))

    @command("See the clock, the blinds, the prizes and the standings")
    async def status(self, request: MemberRequest) -> Answer:
        return _status(request, _tournament_here(request))

    @command("Offer to end it now, sharing the prizes by each stack's chances (ICM)")
    async def chop(self, request: MemberRequest) -> Answer:
        return await _offer(request, _tournament_here(request))

    @command("Refund every buy-in. The host can before the start; after it, all must agree")
    async def cancel(self, request: MemberRequest) -> Answer:
        return await _ask_to_cancel(request, _tournament_here(request))


async def _opened(request: MemberRequest, table: LiveTable) -> Message:
    text = " ".join((_where_and_when(request, table), tr("Tap **Register** to play.")))
    return Message(text, rows(await buttons_for(request, table, [c.Join()])))


def _where_and_when(request: MemberRequest, table: LiveTable) -> str:
    here, channel = table.channel == request.channel, f"<#{table.channel}>"
    if at := _of(table).terms.starts_at:
        when = f"<t:{at:.0f}:F>"
        if here:
            return tr("Your tournament is open below, and starts {when}.", when=when)
        return tr(
            "Your tournament is open in {channel}, and starts {when}.", channel=channel, when=when
        )
    if here:
        return tr(
            "Your tournament is open below, and starts when it is full, or when you tap **Start**."
        )
    return tr(
        "Your tournament is open in {channel}, and starts when it is full, or when you tap"
        " **Start**.",
        channel=channel,
    )


def _tournament_here(request: MemberRequest) -> LiveTable:
    request.registry.require_readable(request.channel)
    if request.registry.at(request.channel) is None:
        raise NoTable("There is no tournament in this channel.", tournament=True)
    _of(request.table)
    return request.table


def _status(request: MemberRequest, table: LiveTable) -> Answer:
    return status_message(table.view(request.user), _of(table), request.now)


async def _offer(request: MemberRequest, table: LiveTable) -> Answer:
    return await submit(request, c.OfferChop(), table) or chop_message(table.view(), _of(table))


async def _ask_to_cancel(request: MemberRequest, table: LiveTable) -> Answer:
    """One that is under way asks once more."""
    if not _of(table).started:
        return await submit(request, c.CancelTournament(), table)
    await table.check(c.CancelTournament(), request.asker)
    question = tr("Cancel the tournament? Every buy-in goes back, and nobody wins anything.")
    event, view = _of(table), table.view()
    by_consent = event.find(request.user) and not view.practice
    if by_consent and any(one.away_since is not None for one in event.entrants):
        question = tr(
            "Cancel the tournament? Anyone who has been away or out for two levels takes their"
            " share of the prizes if that is more than a refund. The rest goes back in proportion"
            " to what each paid, so **you may get back less than your buy-ins**."
        )
    return once_more(question, tr("Yes, cancel it"), TournamentPress(table.id, "cancel"))


@HANDLERS.of(TournamentPress)
async def _request(click: Click[TournamentPress]) -> Answer:
    match click.press.verb:
        case "offer":
            return await _offer(click, click.table)
        case "play-on":
            return await submit(click, c.PlayOn())
        case "no-rebuy":
            return await submit(click, c.DeclineRebuy())
        case "cancel" if click.press.confirmed:
            return await submit_and_offer(click, c.CancelTournament())
        case "cancel":
            return await _ask_to_cancel(click, click.table)


@HANDLERS.of(BuyChipsPress)
async def _buy_chips(click: Click[BuyChipsPress]) -> Answer:
    rebuy = click.press.what == "rebuy"
    return await submit_seat(click, c.RebuyEarly(click.press.made) if rebuy else c.AddOn())


@HANDLERS.of(StandingsPress)
async def _standings(click: Click[StandingsPress]) -> Answer:
    return _status(click, click.table)


@HANDLERS.of(OpenTournamentPress)
async def _open_the_usual(click: Click[OpenTournamentPress]) -> Answer:
    setup = await usual_setup(click, _USUAL_GAME)
    terms = read_terms(Options(), _USUAL_GAME, setup.stakes, None)
    return await click.instead(
        await _opened(click, await open_table(click, replace(setup, terms=terms)))
    )


@HANDLERS.of(ChopPress)
async def _answer_offer(click: Click[ChopPress]) -> Answer:
    return await submit(click, c.AnswerChop(click.press.fingerprint, click.press.accepts))


def _of(table: LiveTable) -> TournamentView:
    if (event := table.view().tournament) is None:
        raise Refusal("This table isn't a tournament.")
    return event
