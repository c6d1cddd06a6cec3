"""What `/help` and the Help button answer."""

import discord

from cogs.desk import Desk, asker
from cogs.messages.help import help_message, with_privacy_policy
from cogs.messages.message import Message


def help_for(desk: Desk, interaction: discord.Interaction) -> Message:
    user, in_server = interaction.user.id, interaction.guild_id is not None
    own = (session for session in desk.registry.open_in(None) if session.seats(user))
    session = desk.registry.at(interaction.channel_id) if in_server else next(own, None)
    view = session.view(user) if session else None
    who = asker(interaction)
    message = help_message(view, bool(view and who.may_host(view.host)), who.admin, in_server)
    application = interaction.client.application
    return with_privacy_policy(message, application.privacy_policy_url if application else None)
