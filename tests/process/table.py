"""A channel on the stand-in, and the members who open a table in it."""

from simcord.backend.models import Message

from tests.process import screen
from tests.process.member import Member
from tests.standin import StandIn, until

_NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy")


class Channel:
    """Or a thread, as the members who play in it see it."""

    def __init__(self, standin: StandIn, channel: int, members: dict[str, Member]) -> None:
        self._standin, self.channel, self.members = standin, channel, members

    @property
    def messages(self) -> dict[int, Message]:
        return self._standin.backend.messages[self.channel]

    @property
    def board(self) -> Message | None:
        """The table's newest public message, other than a ping."""
        public = (m for m in reversed(self.messages.values()) if not m.is_ephemeral)
        return next((message for message in public if screen.buttons(message, "more")), None)

    @property
    def to_move(self) -> Member | None:
        names = screen.awaited(board) if (board := self.board) else []
        return self.members[names[0]] if names else None

    def boards_of(self, hand: int) -> list[Message]:
        public = (message for message in self.messages.values() if not message.is_ephemeral)
        return [message for message in public if screen.hand_number(message) == hand]

    async def set_rule(self, host: Member, rule: str, value: str) -> None:
        """It is typed into the form that has the clock."""
        panel = await host.type(self.channel, "table settings").answered()
        (general,) = (b for b in screen.buttons(panel, "rules-form") if b.press.group == "general")
        form = await host.open_modal(panel, general.press.id)
        host.submit(panel, form, {rule: value})
        await until(lambda: "Saved." in panel.content)


class Table(Channel):
    def __init__(
        self, standin: StandIn, game: str, people: int, computers: int = 0, level: str = "normal"
    ) -> None:
        channel = standin.backend.create_channel(standin.guild.id, game).id
        members = {name: Member(standin, name) for name in _NAMES[:people]}
        super().__init__(standin, channel, members)
        self.game = game
        self.buys_in = game != "goat" and not computers
        self._computers, self._level = computers, level
        self.host = self.members[_NAMES[0]]

    async def open(self, **house_rules: str) -> None:
        await self.seat(**house_rules)
        await self.deal()

    async def seat(self, **house_rules: str) -> None:
        host, channel = self.host, self.channel
        practice = bool(self._computers)
        await host.type(channel, "table open", game=self.game, practice=practice).answered()
        for rule, value in house_rules.items():
            await self.set_rule(host, rule, value)
        for member in self.members.values():
            await member.type(channel, "table join").answered()
        for _ in range(self._computers):
            await host.type(channel, "table addbot", level=self._level).answered()

    async def deal(self) -> None:
        if self.game == "goat":
            # Ready is refused from a board that does not yet show every player.
            await until(lambda: self.board and len(screen.unready(self.board)) == len(self.members))
            await until(lambda: self.board.content.count("(computer)") >= self._computers)
            for member in self.members.values():
                member.tap(self.board, screen.buttons(self.board, "ready")[0].press.id)
        else:
            await self.host.type(self.channel, "table start").answered()
        await until(lambda: screen.hand_number(self.board))
