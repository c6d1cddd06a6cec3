"""A simulated member, who knows only the buttons on their private panel."""

from random import Random

import simcord
from simcord.backend.models import Message

from bot.demo.server import Server
from bot.text.language import ENGLISH, catalogue

_PANEL_SIGN = "More…"
_NOT_MOVES = (
    _PANEL_SIGN,
    "Refresh",
    "More games…",
    "Hint",
    "Show everyone",
    "More time",
    "Rabbit hunt",
)
_EARLY_MOVES = ("Check/fold", "Call any", "Will ")
_WAYS_BACK_IN = ("Rebuy", "I'm back", "Post")
_LIKING = {"Check": 30, "Call": 30, "Fold": 12, "Pot": 2, "Keep": 100, "All-in": 0.5}
"""By a label's first word."""
_LIKING |= {"Bring": 30, "Throw": 12, "Stand": 2}
_USUAL_LIKING = 3
_COMMANDS = {"Check": "check", "Call": "call", "Fold": "fold"}
_TYPES_A_COMMAND = 0.25


class Member:
    def __init__(self, server: Server, actor: simcord.MemberActor, rng: Random) -> None:
        self._server, self._actor, self._rng = server, actor, rng
        self.name, self.bankrupt = actor.name, False

    async def type(self, command: str, **options: object) -> simcord.InteractionResult:
        return await self._actor.slash(self._server.channel, command, **options)

    async def sit_down(self) -> None:
        await self.type("account settings", dms=False)
        await self.type("table join")
        await self.type("cards")

    def panel(self) -> Message | None:
        private = (message for message in self._server.newest_first() if message.is_ephemeral)
        own = (message for message in private if message.visible_to(self._actor.id))
        return next((message for message in own if _PANEL_SIGN in _labels(message)), None)

    async def act(self) -> bool:
        """Whether there was anything to do."""
        panel = self.panel()
        labels = _labels(panel) if panel else []
        offered = [label for label in labels if not label.startswith(_NOT_MOVES + _EARLY_MOVES)]
        if panel is None or not offered:
            return False
        if way_in := next((label for label in offered if label.startswith(_WAYS_BACK_IN)), None):
            await self._press(panel, way_in)
            self.bankrupt = way_in == "Rebuy" and not self._has_chips()
            return True
        likings = [_LIKING.get(label.split()[0], _USUAL_LIKING) for label in offered]
        (label,) = self._rng.choices(offered, likings)
        command = _COMMANDS.get(label.split()[0])
        if command and self._rng.random() < _TYPES_A_COMMAND:
            await self.type(command)
        else:
            await self._press(panel, label)
        return True

    async def _press(self, message: Message, label: str) -> None:
        shown = simcord.ResponseMessage(self._server.env, message)
        answer = await self._actor.click(shown, label=label)
        if answer.modal:
            field = answer.modal["components"][0]["component"]
            await self._actor.submit_modal(answer, {field["custom_id"]: "min"})
        # A question takes the place of the panel's buttons.
        now = self._server.env.backend.messages[message.channel_id].get(message.id)
        if now and (yes := next((one for one in _labels(now) if one.startswith("Yes")), None)):
            await self._press(now, yes)

    def _has_chips(self) -> bool:
        table = self._server.table()
        seats = table.seats if table else ()
        return any(seat.player.id == self._actor.id and seat.stack for seat in seats)


async def play_from_panel(
    member: simcord.MemberActor, channel: simcord.ChannelHandle, language: str = ENGLISH
) -> None:
    """A panel follows the table down the channel once its player has chosen to play from it."""
    await member.slash(channel, "cards")
    for label in ("More…", "Back to the game"):
        await member.click(
            channel.history(viewer=member)[-1], label=catalogue(language).gettext(label)
        )


def _labels(message: Message) -> list[str]:
    """Of the buttons that can be pressed."""
    buttons = (button for row in message.components for button in row["components"])
    return [b["label"] for b in buttons if b.get("custom_id") and not b.get("disabled")]
