"""A member as the club's messages name them."""

import discord

from bot.club.members import Name
from bot.engine.player import Player
from cogs.desk import Desk


async def named(desk: Desk, server: int, user: discord.abc.User) -> Player:
    """With their username, if another member of the club has the same name."""
    name = await desk.club.members.name_now(server, user.id, Name(user.display_name, user.name))
    return Player(user.id, *name)
