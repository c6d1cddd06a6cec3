"""Who may plan a night, where, and with which role to ping."""

import discord

from bot.planning.changes import Wishes
from bot.text.phrases import Refusal
from cogs.common.opening import require_allowed, require_opener
from cogs.core.message import Message
from cogs.core.permissions import require_reach, require_table_permissions
from cogs.core.request import MemberRequest
from cogs.night.messages import planned_message
from cogs.night.service import planning


async def plan_night(
    request: MemberRequest, wishes: Wishes, role: discord.Role | None = None
) -> Message:
    await require_planner(request)
    await require_reach(request.interaction)
    if role:
        _require_ping(request.interaction, role)
    changes = planning(request.ctx.client).changes
    where = request.server, request.channel
    plan = await changes.plan(*where, request.asker, wishes, role.id if role else 0)
    return planned_message(plan, request.settings.time_zone)


async def require_planner(request: MemberRequest) -> None:
    """All that opening a table there would take, both in the channel and in a thread of it."""
    interaction = request.interaction
    await request.require_welcome()
    require_opener(request)
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal(
            "A night needs threads for its further tables, and none can be made here. Plan it in"
            " a text channel."
        )
    require_allowed(request, interaction.channel)
    require_table_permissions(interaction, new_thread=False)
    require_table_permissions(interaction, new_thread=True)


def _require_ping(interaction: discord.Interaction, role: discord.Role) -> None:
    if role.is_default():
        raise Refusal("I never ping everyone. Choose a role, or leave it out.")
    if role.mentionable:
        return
    if not interaction.permissions.mention_everyone:
        raise Refusal(
            "You can't ping the {role} role here yourself, so I won't for you. Leave it out, or"
            " ask an admin to let anyone mention it.",
            role=role.name,
        )
    if not interaction.app_permissions.mention_everyone:
        raise Refusal(
            "I'm not allowed to ping the {role} role. Leave it out, or ask an admin to let anyone"
            " mention it, under Server Settings, Roles.",
            role=role.name,
        )
