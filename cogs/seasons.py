"""`/club season`, which only asks. Its buttons are in `clicks/standings.py`."""

import discord

from bot.club.seasons import ChipsAtTables, Proposal
from cogs.desk import Answer, Desk, server
from cogs.messages.message import Message
from cogs.messages.seasons import chips_still_out, question


async def end_season(
    desk: Desk, interaction: discord.Interaction, fresh_bankrolls: bool, reason: str
) -> Answer:
    proposal = Proposal(interaction.id, fresh_bankrolls, reason, desk.clock.now())
    seasons = desk.club.standings.seasons
    try:
        ending = await seasons.propose(server(interaction), interaction.user.id, proposal)
    except ChipsAtTables as refusal:
        return still_out(desk, refusal)
    return question(ending, proposal.ticket)


def still_out(desk: Desk, refusal: ChipsAtTables) -> Message:
    playing_out = [channel for channel in refusal.channels if not _closable(desk, channel)]
    return chips_still_out(refusal, playing_out)


def _closable(desk: Desk, channel: int) -> bool:
    """`/table close` refuses a tournament that has started, and a table that is closing."""
    session = desk.registry.at(channel)
    if session is None or session.table.phase == "closing":
        return False
    return not (session.table.tournament and session.table.tournament.structure)
