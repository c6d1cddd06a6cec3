"""A tournament on the stand-in: its lobby's channel, its threads and the members who play in it."""

from copy import copy

from simcord.backend.models import Message

from tests.process import screen
from tests.process.member import Asked, Member
from tests.process.table import Channel
from tests.standin import StandIn, until


class Field(Channel):
    def __init__(self, standin: StandIn, people: int) -> None:
        channel = standin.backend.create_channel(standin.guild.id, "tournament").id
        names = [f"Player{number}" for number in range(1, people + 1)]
        super().__init__(standin, channel, {name: Member(standin, name) for name in names})
        self.host = self.members[names[0]]
        self.asked: list[Asked] = []
        """Every tap, in order."""

    @property
    def threads(self) -> list[Channel]:
        channels = self._standin.backend.channels.values()
        own = (one.id for one in channels if one.is_thread and one.parent_id == self.channel)
        return [Channel(self._standin, thread, self.members) for thread in own]

    async def open(self, **options: str | int) -> None:
        """It starts by itself once every member has registered."""
        seats = len(self.members)
        await self.host.type(self.channel, "tournament open", seats=seats, **options).answered()
        await until(lambda: screen.buttons(self.board, "join"))

    def register(self, member: Member) -> Asked:
        return self._tap(member, self.board, screen.buttons(self.board, "join")[0])

    async def move(self, thread: Channel, *wishes: str) -> Asked:
        """Whoever is to move taps the first of these that is offered, and confirms an all-in."""
        board, member = copy(thread.board), thread.to_move
        button = next(button for wish in wishes for button in screen.buttons(board, wish))
        asked = self._tap(member, board, button)
        if button.action == "allin" or button.label.endswith("(all-in)"):
            await until(lambda: asked.answer or asked.missed)
            if sure := screen.buttons(asked.answer, "allin", "call"):
                return self._tap(member, asked.answer, sure[0])
        return asked

    def _tap(self, member: Member, message: Message, button: screen.Button) -> Asked:
        self.asked.append(member.tap(message, button.press.id))
        return self.asked[-1]


def turn_at(thread: Channel) -> object:
    """What tells the turn that a thread shows from any other. None if it shows none."""
    return screen.turn(thread.board, member.name) if (member := thread.to_move) else None


def calls_to(thread: Channel, member: Member) -> list[Message]:
    """The messages that have pinged them to take their seat there."""
    pings = (one for one in thread.messages.values() if member.id in one.mention_user_ids)
    return [one for one in pings if "seated here" in one.content]
