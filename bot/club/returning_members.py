"""What a member who deleted their data comes back to: never more than if they had stayed."""

from bot.club.log import Entry
from bot.store import log, seasons
from bot.store.database import Sql


async def bankroll(sql: Sql, server: int, deleted_in_season: int) -> int:
    """Nothing, unless every bankroll has been reset since. Then it is what that reset gave, less
    what admins have since taken from everyone."""
    reset = await log.latest_reset(sql, server)
    if reset is None or (ended := Entry(*reset)).amount < deleted_in_season:
        return 0
    since = [Entry(*row) for row in await log.after(sql, server, ended.number)]
    undone = {entry.amount for entry in since if entry.kind == "undo"}
    taken = sum(
        entry.amount
        for entry in since
        if entry.kind == "take" and not entry.user and entry.number not in undone
    )
    return max(0, await seasons.reset_to(sql, server, ended.amount) - taken)
