"""`/leaderboard` and `/stats`."""

from cogs.desk import DeskCog


class StandingsCommands(DeskCog):
    pass
