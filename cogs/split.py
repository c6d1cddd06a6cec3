"""Splitting a table into threads, by command or by the buttons that follow it."""

import discord

from bot.engine import splitting
from bot.engine.session import Session
from bot.games.catalog import GAMES
from bot.games.refusal import Refusal, listed
from cogs import delivery
from cogs.desk import Answer, Desk, asker, say
from cogs.messages.message import ChannelMenu, Message, Press, lines
from cogs.messages.text import bold
from cogs.opening import require_allowed
from cogs.permissions import require_table_permissions
from cogs.threads import new_thread


async def split(
    desk: Desk,
    session: Session,
    interaction: discord.Interaction,
    game: str,
    chosen: int | None = None,
) -> Answer:
    who, press = asker(interaction), Press("split", session.id, topic=game)
    count = desk.lobby.count_split(session, who, game)
    await session.change(splitting.announce, game)
    if session.view().playing:
        return Message("No new hand will be dealt. When this one ends, tap **Split now**.")

    home = _home(interaction, chosen)
    if home is None:
        menu = ChannelMenu("A text channel", press._replace(action="split-into"))
        return Message("Threads can't be made here. Which channel should hold them?", menu=menu)
    require_allowed(interaction, home)
    require_table_permissions(interaction, new_thread=True, channel=home)
    if session.id in desk.splitting:
        raise Refusal("The table is already being split.")
    desk.splitting.add(session.id)
    try:
        names = [f"{GAMES[game].name}, table {number}" for number in range(1, count + 1)]
        threads = [await new_thread(home, name) for name in names]
        usual = await desk.club.customs.of(session.server, game)
        tables = [new.view() for new in await desk.lobby.split(session, who, game, usual, threads)]
    finally:
        desk.splitting.remove(session.id)

    await say(interaction, f"The table is split into {count}.")
    links = (f"<#{t.channel}> {listed(bold(seat.player) for seat in t.seats)}" for t in tables)
    message = Message(lines(f"**{GAMES[game].name}** is ready at these tables:", links))
    await delivery.send(interaction.followup.send, message, ephemeral=False)
    return None


def _home(interaction: discord.Interaction, chosen: int | None) -> discord.TextChannel | None:
    """A channel that can hold threads."""
    channel: object = interaction.channel
    if chosen and interaction.guild:
        channel = interaction.guild.get_channel(chosen)
    elif isinstance(channel, discord.Thread):
        channel = channel.parent
    return channel if isinstance(channel, discord.TextChannel) else None
