"""The buttons of a leaderboard, and of a season's end."""

from contextlib import suppress

from bot.club.seasons import ChipsAtTables, NewSurprises
from cogs.announce import announce
from cogs.clicks.click import Click, Handlers
from cogs.desk import Answer, require_admin, server
from cogs.messages.leaderboard import leaderboard, read_press
from cogs.messages.message import Message
from cogs.messages.seasons import crowning, question
from cogs.naming import named
from cogs.seasons import still_out
from cogs.stage.tokens import FAILURES


async def _leaderboard(click: Click) -> Answer:
    desk, (query, page) = click.desk, read_press(click.press)
    board = await desk.club.standings.board(server(click.interaction), query, desk.clock.now())
    return await click.instead(leaderboard(board, page, click.user))


async def _end_season(click: Click) -> Answer:
    desk, interaction, press = click.desk, click.interaction, click.press
    require_admin(interaction, "end a season")
    club = server(interaction)
    try:
        ending = await desk.club.standings.seasons.end(
            club, click.user, press.amount, press.hand, desk.clock.now(), press.decision
        )
    except ChipsAtTables as refusal:
        return still_out(desk, refusal)
    except NewSurprises as changed:
        return await click.instead(question(changed.ending, press.amount, str(changed)))
    # The club must hear of it even if the question can no longer be rewritten.
    with suppress(*FAILURES):
        await click.instead(Message(f"Season {ending.season} has ended."))
    await announce(desk, interaction, crowning(ending, await named(desk, club, interaction.user)))
    return None


async def _keep_season(click: Click) -> Answer:
    require_admin(click.interaction, "decide when a season ends")
    seasons, press = click.desk.club.standings.seasons, click.press
    await seasons.withdraw(server(click.interaction), click.user, press.amount, press.hand)
    return await click.instead(Message(f"Season {press.hand} goes on."))


HANDLERS: Handlers = {
    "leaderboard": _leaderboard,
    "end-season": _end_season,
    "keep-season": _keep_season,
}
