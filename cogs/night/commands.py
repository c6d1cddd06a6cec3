"""`/night`."""

from datetime import datetime
from typing import NamedTuple, cast
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_datetime
from discord import app_commands
from discord.app_commands import Choice

from bot.planning.changes import Wishes, may_manage, require_host
from bot.planning.night import Kind, Plan
from bot.planning.repeats import Repeat
from bot.text import language
from bot.text.phrases import Refusal, plural, quoted
from bot.text.tidying import tidied
from cogs.common.choices import TABLE_GAME_CHOICES, choices, stakes_choices
from cogs.core.context import GroupCog
from cogs.core.dispatch import command
from cogs.core.message import Answer
from cogs.core.permissions import can_see
from cogs.core.request import MemberRequest
from cogs.night import messages, wording
from cogs.night.forms import KINDS, NEVER, REPEATS
from cogs.night.planner import plan_night
from cogs.night.service import planning

_WHEN = "Such as fri 8pm, tomorrow 20:30 or Jan 9 8pm, by the club's clock"
_WHICH = "Which night (needed only if you could mean several)"


class _Which(NamedTuple):
    plan: int
    number: int


async def _night_choices(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    request = MemberRequest(planning(interaction.client).ctx, interaction)
    if not request.in_server:
        return []
    request.settings = await request.club.settings.of(request.server)
    own = [plan for plan in await _visible(request) if may_manage(plan, request.asker)]
    labels = {plan.id: _label(plan, request.settings.zone) for plan in own}
    return choices({str(key): one for key, one in labels.items() if tidied(typed) in tidied(one)})


@app_commands.guild_only()
class NightCommands(GroupCog, name="night", description="Plan a game night, and see who's coming"):
    @command(
        "Plan a night here. Friends say if they're in, and it opens by itself",
        when=_WHEN,
        game="What to play (Hold'em if left out)",
        kind="A cash game or a tournament (cash if left out)",
        name="What to call it",
        repeat="How often it comes round (once if left out)",
        role="A role to ping when its card is posted",
        stakes="One of this server's stakes (its default if left out)",
    )
    @app_commands.choices(game=TABLE_GAME_CHOICES, kind=choices(KINDS), repeat=choices(REPEATS))
    @app_commands.autocomplete(stakes=stakes_choices)
    async def plan(
        self,
        request: MemberRequest,
        when: str,
        game: str | None = None,
        kind: str | None = None,
        name: str | None = None,
        repeat: str | None = None,
        role: discord.Role | None = None,
        stakes: str | None = None,
    ) -> Answer:
        wishes = Wishes(when, game, cast(Kind, kind), name, cast(Repeat, repeat), stakes)
        return await plan_night(request, wishes, role)

    @command("List the nights that are planned")
    async def list_(self, request: MemberRequest) -> Answer:
        plans = planning(self.ctx.client).plans
        nights = [(plan, await plans.answers(plan)) for plan in await _visible(request)]
        return messages.list_message(nights, request.user)

    @command(
        "Host: move a planned night, or change its game, name, repeat or stakes",
        night=_WHICH,
        when=_WHEN,
        game="What to play",
        kind="A cash game or a tournament",
        name="What to call it",
        repeat="How often it comes round",
        stakes="One of this server's stakes",
        only_this="Move only the coming night, and leave later ones at their usual time",
    )
    @app_commands.choices(
        game=TABLE_GAME_CHOICES, kind=choices(KINDS), repeat=choices(REPEATS | {NEVER: "Never"})
    )
    @app_commands.autocomplete(night=_night_choices, stakes=stakes_choices)
    async def change(
        self,
        request: MemberRequest,
        night: str | None = None,
        when: str | None = None,
        game: str | None = None,
        kind: str | None = None,
        name: str | None = None,
        repeat: str | None = None,
        stakes: str | None = None,
        only_this: bool = False,
    ) -> Answer:
        await request.require_welcome()
        plan, often = await _meant(request, night), cast(Repeat, "" if repeat == NEVER else repeat)
        wishes = Wishes(when, game, cast(Kind, kind), name, often, stakes, only_this)
        if wishes == Wishes():
            raise Refusal(
                "Give something to change, such as when. The other options are under Host… on the"
                " night's card."
            )
        which, changes = _Which(plan.id, plan.night.number), planning(self.ctx.client).changes
        plan, dropped = await changes.change(request.server, which, request.asker, wishes)
        return messages.changed_message(plan, dropped)

    @command("Host: call off a planned night", night=_WHICH)
    @app_commands.autocomplete(night=_night_choices)
    async def cancel(self, request: MemberRequest, night: str | None = None) -> Answer:
        plan = await _meant(request, night)
        if plan.night.repeat:
            return messages.cancel_question(plan)
        which, changes = _Which(plan.id, plan.night.number), planning(self.ctx.client).changes
        return messages.cancelled_message(
            await changes.cancel(request.server, which, request.asker, later_too=True)
        )


async def _visible(request: MemberRequest) -> list[Plan]:
    """An admin sees them all, since every one counts toward the server's limit."""
    return [
        plan
        for plan in await planning(request.ctx.client).plans.of_server(request.server)
        if may_manage(plan, request.asker) or await can_see(request, plan.channel)
    ]


async def _meant(request: MemberRequest, typed: str | None) -> Plan:
    """By a suggestion's value or label, or by name. With none, the one that it can only be."""
    found, zone = await _visible(request), request.settings.zone
    if not found:
        raise Refusal("No night is planned. /night plan makes one.")
    if typed is None:
        found = [plan for plan in found if may_manage(plan, request.asker)] or found[:1]
        found = [plan for plan in found if plan.channel == request.channel] or found
    else:
        found = [
            plan
            for plan in found
            if tidied(typed)
            in map(tidied, (str(plan.id), _label(plan, zone), plan.name, wording.bare_title(plan)))
        ]
    if not found:
        raise Refusal(
            "No night is called {typed}. /night list has them.", typed=quoted(typed or "")
        )
    if len(found) > 1:
        raise Refusal(
            plural(
                "That could be {count} night. Pick one from the night option's list.",
                "That could be {count} nights. Pick one from the night option's list.",
                len(found),
            )
        )
    require_host(found[0], request.asker)
    return found[0]


def _label(plan: Plan, zone: ZoneInfo) -> str:
    at = datetime.fromtimestamp(plan.night.at, zone)
    when = format_datetime(at, "EEE d MMM HH:mm", locale=language.current())
    return wording.cut(f"{when} · {wording.bare_title(plan)}")
