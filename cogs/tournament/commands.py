"""`/tournament`, and a tournament's buttons."""

from dataclasses import replace

from discord import app_commands

from bot.engine.live_table import LiveTable
from bot.table import commands as c
from bot.text.phrases import Refusal
from bot.text.times import read_start
from bot.tournament.options import Options, read_terms
from bot.tournament.state import MOST_REENTRIES
from bot.views.table import TournamentView
from cogs.common.choices import CARD_GAME_CHOICES, LIMIT_CHOICES, stakes_choices
from cogs.common.opening import open_table, usual_setup
from cogs.common.submit import submit, submit_and_offer, submit_seat
from cogs.core.button_presses import ChopPress, OpenTournamentPress, StandingsPress, TournamentPress
from cogs.core.click_router import Click, Handlers
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.message import Answer, Message, once_more, rows
from cogs.core.next_steps import buttons_for
from cogs.core.request import MemberRequest, NoTable
from cogs.tournament.messages import chop_message, status_message

HANDLERS = Handlers()

_USUAL_GAME, _USUAL_LENGTH = "holdem", "1h"


@app_commands.guild_only()
class TournamentCommands(GroupCog, name="tournament", description="Open or enter a tournament"):
    @command(
        "Open a tournament here, with you as its host",
        game="What to play (Hold'em if left out)",
        length="How long it should last, such as 45m or 2h (an hour if left out)",
        start="Such as 20:30, fri 8pm, Jan 9 8pm or in 30m, by the club's clock (else when full)",
        stakes="The stakes that its buy-in comes from (the default if left out)",
        buyin="Within those stakes' range (their usual buy-in if left out)",
        seats="How many seats (10 if left out)",
        reentries="How often each player may buy back in early on (never if left out)",
        bounty="A quarter of each buy-in goes to whoever knocks that player out",
        limit="How much may be bet",
        practice="Free chips and computer players; no bankroll moves",
        thread="Open it in a new thread",
    )
    @app_commands.choices(game=CARD_GAME_CHOICES, limit=LIMIT_CHOICES)
    @app_commands.autocomplete(stakes=stakes_choices)
    async def open_(
        self,
        request: MemberRequest,
        game: str = _USUAL_GAME,
        length: str = _USUAL_LENGTH,
        start: str = "when full",
        stakes: str | None = None,
        buyin: str | None = None,
        seats: int | None = None,
        reentries: app_commands.Range[int, 0, MOST_REENTRIES] = 0,
        bounty: bool = False,
        limit: str | None = None,
        practice: bool = False,
        thread: bool = False,
    ) -> Answer:
        setup = await usual_setup(request, game, limit, stakes)
        at = read_start(start, request.settings.zone, request.now)
        given = Options(None, length, buyin, seats, reentries=reentries, bounty=bounty)
        setup = replace(setup, practice=practice, terms=read_terms(given, game, setup.stakes, at))
        return await _opened(request, await open_table(request, setup, thread))

    @command("Pay the buy-in and enter, or re-enter. Cards come by DM")
    async def register(self, request: MemberRequest) -> Answer:
        return await submit_seat(request, c.Join(), _tournament_here(request))

    @command("Take your buy-in back, before the start")
    async def unregister(self, request: MemberRequest) -> Answer:
        return await submit_and_offer(request, c.Unregister(), _tournament_here(request))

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
    where = "below" if table.channel == request.channel else f"in <#{table.channel}>"
    at = _of(table).terms.starts_at
    when = f"<t:{at:.0f}:F>" if at else "when it is full, or when you tap **Start**"
    text = f"Your tournament is open {where}, and starts {when}. Tap **Register** to play."
    return Message(text, rows(await buttons_for(request, table, [c.Join()])))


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
    question = "Cancel the tournament? Every buy-in goes back, and nobody wins anything."
    return once_more(question, "Yes, cancel it", TournamentPress(table.id, "cancel"))


@HANDLERS.of(TournamentPress)
async def _request(click: Click[TournamentPress]) -> Answer:
    match click.press.verb:
        case "offer":
            return await _offer(click, click.table)
        case "cancel" if click.press.confirmed:
            return await submit_and_offer(click, c.CancelTournament())
        case "cancel":
            return await _ask_to_cancel(click, click.table)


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
