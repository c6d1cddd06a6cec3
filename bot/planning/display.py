"""What the scheduler needs of Discord. The cogs provide it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from bot.club.members import Name
from bot.planning.night import Answer, Cause, Plan, Posts


class CannotOpen(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class NightDisplay(Protocol):
    """A call raises `Unreachable` if it is worth trying again, and `Gone` if the night's channel
    has been deleted. Where the night says that a post was tried before, it may have arrived, and
    must not be made twice."""

    def reaches(self, server: int) -> bool:
        """Whether the bot is in this server, and connected to it."""

    async def show(self, plan: Plan, answers: Mapping[int, Answer]) -> Posts:
        """Post the card or bring it up to date, and likewise the event."""

    async def tell(self, plan: Plan, users: Sequence[int]) -> None:
        """Post the night's notice, which pings these members."""

    async def interested(self, plan: Plan) -> Mapping[int, Name]:
        """In its event."""

    async def withdraw(self, plan: Plan) -> None:
        """Remove the event of a night whose channel is gone."""

    async def is_member(self, server: int, user: int) -> bool:
        """False only if they are known to have left."""

    def require_channel(self, plan: Plan) -> None:
        """Raises `CannotOpen` unless a table could be shown in the night's channel."""

    async def new_thread(self, plan: Plan) -> int:
        """Raises `CannotOpen` if none can be made."""
