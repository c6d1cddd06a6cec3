"""`/club season`, which only asks. Its buttons are in `clicks/standings.py`."""

import discord

from bot.club.seasons import ChipsAtTables, Proposal
from cogs.desk import Answer, Desk, server
from cogs.messages.seasons import chips_still_out, question


async def end_season(
    desk: Desk, interaction: discord.Interaction, fresh_bankrolls: bool, reason: str
) -> Answer:
    proposal = Proposal(interaction.id, fresh_bankrolls, reason, desk.clock.now())
    seasons = desk.club.standings.seasons
    try:
        ending = await seasons.propose(server(interaction), interaction.user.id, proposal)
    except ChipsAtTables as refusal:
        return chips_still_out(refusal)
    return question(ending, proposal.ticket)
