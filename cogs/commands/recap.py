"""`/recap`."""

from cogs.desk import DeskCog


class RecapCommands(DeskCog):
    pass
