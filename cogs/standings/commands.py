"""`/leaderboard` and `/stats`, and the buttons of a leaderboard."""

from contextlib import nullcontext

import discord
from discord import app_commands

from bot.club.standings import By, Kind, Leaderboard, Query
from bot.club.totals import ALL_GAMES
from bot.games.catalog import GAMES
from bot.text.phrases import Refusal, tr
from cogs.common.choices import GAME_CHOICES, choices
from cogs.core.button_presses import LeaderboardPress, PostLeaderboardPress
from cogs.core.click_router import Click, Handlers
from cogs.core.context import BaseCog
from cogs.core.dispatch import command
from cogs.core.heavy import heavy
from cogs.core.message import Answer
from cogs.core.permissions import require_may_post
from cogs.core.request import MemberRequest
from cogs.standings.messages import leaderboard, posted_leaderboard, statistics_message

HANDLERS = Handlers()

_RANKINGS: dict[By, str] = {
    "bankroll": "Bankroll, with chips at tables",
    "week": "Winnings this week",
    "season": "Winnings this season",
    "ever": "Winnings of all time",
    "points": "League points, from this season's tournaments",
    "rating": "Rating, from domino matches",
}
_KINDS: dict[Kind, str] = {"cash": "Cash games and wagers", "tournament": "Tournaments"}


class StandingsCommands(BaseCog):
    @command(
        "See who leads the club, by bankroll, winnings, league points or rating",
        by="What to rank by (bankroll if left out)",
        game="Count this game only",
        season="Look up a past season's standings, by its number",
        kind="Count the winnings of only cash games, or only tournaments",
    )
    @app_commands.choices(by=choices(_RANKINGS), game=GAME_CHOICES, kind=choices(_KINDS))
    @app_commands.guild_only()
    async def leaderboard(
        self,
        request: MemberRequest,
        by: str | None = None,
        game: str = ALL_GAMES,
        season: app_commands.Range[int, 1] | None = None,
        kind: str | None = None,
    ) -> Answer:
        usual: By = "season" if game or season or kind else "bankroll"
        ranking = next((key for key in _RANKINGS if key == by), usual)
        query = Query(ranking, game, season or 0, next((k for k in _KINDS if k == kind), ""))
        board = await _read(request, query)
        # Matches without a wager have no winnings to be ranked by.
        if game and not (board.places or GAMES[game].betting or by or season or kind):
            board = await _read(request, Query("rating", game))
        return leaderboard(board, 0, request.user)

    @command(
        "See your profit graph and statistics, or another member's",
        member="Whose (yours if left out)",
        game="Count this game only",
    )
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def stats(
        self, request: MemberRequest, member: discord.User | None = None, game: str = ALL_GAMES
    ) -> Answer:
        owner = await request.named(member or request.interaction.user)
        stats = await request.club.standings.statistics(request.server, owner.id, game)
        if stats is None:
            return _nothing_played(owner.name, game)
        return statistics_message(owner, stats)


def _nothing_played(name: str, game: str) -> str:
    if game:
        cause = tr("{name} hasn't played {game} here yet.", name=name, game=GAMES[game].name)
    else:
        cause = tr("{name} hasn't played a hand here yet.", name=name)
    counting = tr("Practice tables don't count, and a tournament counts once it ends.")
    return f"{cause} {counting}"


@HANDLERS.of(LeaderboardPress)
async def _leaderboard(click: Click[LeaderboardPress]) -> Answer:
    board = await _board(click, click.press)
    return await click.instead(leaderboard(board, click.press.page, click.user))


@HANDLERS.of(PostLeaderboardPress)
async def _post(click: Click[PostLeaderboardPress]) -> None:
    require_may_post(click.interaction)
    board = await _board(click, click.press)
    if not board.places:
        raise Refusal("Nobody is on this leaderboard now, so there is nothing to post.")
    await click.say(tr("The leaderboard is posted."))
    async with click.for_everyone():
        await click.post(
            posted_leaderboard(board, click.press.page, click.interaction.user.display_name)
        )


async def _board(
    request: MemberRequest, press: LeaderboardPress | PostLeaderboardPress
) -> Leaderboard:
    if press.game and press.game not in GAMES:
        raise Refusal("That button is no longer in use. Ask again with /leaderboard.")
    return await _read(request, Query(press.by, press.game, press.season, press.kind))


async def _read(request: MemberRequest, query: Query) -> Leaderboard:
    async with heavy(request) if query.by == "rating" else nullcontext():
        return await request.club.standings.board(request.server, query, request.now)
