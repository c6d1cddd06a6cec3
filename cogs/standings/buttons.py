"""The buttons of a leaderboard."""

from bot.club.standings import Query
from bot.games.catalog import GAMES
from bot.text.refusal import Refusal
from cogs.core.buttons import Click, Handlers
from cogs.core.caller import server
from cogs.core.dispatch import Answer
from cogs.core.presses import LeaderboardPress
from cogs.standings.messages import leaderboard

HANDLERS = Handlers()


@HANDLERS.of(LeaderboardPress)
async def _leaderboard(click: Click[LeaderboardPress]) -> Answer:
    ctx, press = click.ctx, click.press
    if press.game and press.game not in GAMES:
        raise Refusal("That button is no longer in use. Ask again with /leaderboard.")
    query = Query(press.by, press.game, press.season)
    board = await ctx.club.standings.board(server(click.interaction), query, ctx.clock.now())
    return await click.instead(leaderboard(board, press.page, click.user))
