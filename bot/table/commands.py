"""Everything that can be asked of a table. `transitions.py` says what each command does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, dataclass_transform

from bot.games.contract import Decision, Move
from bot.games.house_rules import USUAL_CLOCK, Rules
from bot.games.pieces import Pieces
from bot.players.levels import Level
from bot.table.events import Cause, NoticeKind
from bot.table.player import Player
from bot.table.stakes import Stakes
from bot.text.amounts import MOST_CHIPS
from bot.text.phrases import Phrase, Refusal

AtBlind = Literal["", "sit out", "leave"]
"""What a player does when the big blind next reaches them."""


class Ticket(NamedTuple):
    """The decision that a move is meant for."""

    hand: int
    seat: int
    decision: int


class Funds(NamedTuple):
    bankroll: int = 0
    allowed: int = MOST_CHIPS
    """What a limit on their losses leaves, which an amount not given keeps within."""
    left_with: int = 0
    """The stack that they lately took from a table at these blinds, as far as they can bring it."""
    daily: bool = False
    """`/daily` would give them chips."""


@dataclass_transform(frozen_default=True)
class Command:
    """Each subclass is a frozen dataclass."""

    act: ClassVar[str] = ""
    """For a host's command, how the club's log knows it when an admin gives it instead."""

    def __init_subclass__(cls, act: str = "") -> None:
        cls.act = act
        dataclass(frozen=True)(cls)


class AdvisedRefusal(Refusal):
    """Each of its commands is offered as a button, if the table would accept it from the member."""

    def __init__(self, cause: Phrase, table: int, *commands: Command) -> None:
        super().__init__(cause)
        self.table, self.commands = table, commands


class ShortOfChips(Refusal):
    """The member cannot afford a table, and today's free chips are still theirs to take."""

    def __init__(self, cause: Phrase, table: int) -> None:
        super().__init__(cause)
        self.table = table


class WholeStack(Refusal):
    """A premove would put in every chip, and the member has not said that they are sure."""


class WayIn(Command):
    """It gets a member dealt in, so their funds and any suspension are looked up first."""


class AboutOwnSeat(Command):
    """In a night or a tournament, it goes to the member's own table, whichever was asked."""


class Join(WayIn):
    """Also registers for a tournament."""

    buyin: str | None = None


class TopUp(WayIn, AboutOwnSeat):
    amount: str | None = None


class TopUpTo(WayIn, AboutOwnSeat):
    amount: str | None
    """The stack that is wanted. None, `off` or 0 takes back an order that waits for the hand."""


class Rebuy(WayIn, AboutOwnSeat): ...


class ComeBack(WayIn, AboutOwnSeat): ...


class Substitute(WayIn): ...


class Ready(WayIn):
    terms: int
    """The fingerprint of those that the member was shown."""


class Leave(AboutOwnSeat): ...


class SitOut(AboutOwnSeat): ...


class PostBlind(AboutOwnSeat): ...


class TakeOffExcess(AboutOwnSeat): ...


class UntilBlind(AboutOwnSeat):
    then: AtBlind


class KeepToppedUp(AboutOwnSeat):
    wanted: bool


class Straddle(AboutOwnSeat):
    wanted: bool


class PickGame(Command):
    game: str


class ChoosePartner(Command):
    other: int | None
    """None draws for partners."""


class AbandonMatch(Command): ...


class WinnersStay(Command, act="winners stay"):
    wanted: bool


class Act(Command):
    ticket: Ticket
    move: Move


class SetPremove(Command):
    """The hand, the board's size and the price are as the member saw them."""

    kind: str
    hand: int
    board: int
    price: int
    sure: bool = False
    """They have agreed to call with their whole stack."""


class UseTimeBank(Command):
    ticket: Ticket


class Reveal(Command):
    hand: int | None = None
    pieces: Pieces = ()
    """All of them, if none is named."""


class HuntRabbit(Command):
    hand: int


class ChangeTable(Command):
    """To another table of the night."""


class Unregister(Command): ...


class RebuyEarly(WayIn):
    """In a tournament, with chips left or without."""

    made: int | None = None
    """The rebuys that the member had made when they were offered this one."""


class DeclineRebuy(Command): ...


class AddOn(WayIn): ...


class PlayOn(Command):
    """The no to a deal, or to a request to cancel."""


class OfferChop(Command): ...


class AnswerChop(Command):
    shares: int
    """The fingerprint of those that the member was shown."""
    accepts: bool


class CancelTournament(Command, act="cancel"): ...


class Start(Command, act="start"): ...


class Pause(Command, act="pause"): ...


class Resume(Command, act="resume"): ...


class Close(Command, act="close"): ...


class CallLastHands(Command, act="last hands"):
    hands: int


class CallBombPot(Command, act="bomb pot"): ...


class CloseAll(Command, act="close"): ...


class CallSplit(Command, act="split"):
    game: str
    threads_in: int = 0
    """With no channel for the threads, the table only stops dealing."""
    threads: tuple[int, ...] = ()
    usual_rules: Rules = field(default_factory=dict)
    """The server's for the game, as is `usual_clock`."""
    usual_clock: int = USUAL_CLOCK


class AddTable(Command, act="add table"):
    threads_in: int = 0
    threads: tuple[int, ...] = ()


class Merge(Command, act="merge"): ...


class MoveMember(Command, act="move"):
    member: Player


class Kick(Command, act="kick"):
    member: Player


class Allow(Command, act="allow"):
    member: Player


class HandOver(Command, act="hand over"):
    member: Player


class SetStakes(Command, act="stakes"):
    stakes: Stakes


class SetGame(Command, act="game"):
    game: str
    usual: Rules
    """The server's house rules for it."""
    limit: str | None = None


class SetRule(Command, act="rule"):
    name: str
    choice: str


class SetClock(Command, act="clock"):
    typed: str


class ChangeSettings(Command, act="several settings"):
    """All of them are made, or none."""

    changes: tuple[Command, ...]


class ListGame(Command, act="game list"):
    game: str
    wanted: bool


class SetRotation(Command, act="rotation"):
    rotating: bool


class AddComputer(Command):
    level: Level = "normal"


class RemoveComputer(Command): ...


class VoidHand(Command):
    reason: str


class RaiseDispute(Command):
    hand: int


class AnswerDispute(Command):
    hand: int
    by: int
    """Who raised the dispute that the member was shown."""
    agrees: bool


class Correct(Command):
    """An admin's, for a finished hand."""

    hand: int
    giver: int
    taker: int
    amount: int
    reason: str
    undoes: int = 0
    """The log's entry for the correction that this one reverses, if it does."""

    @property
    def chips(self) -> dict[int, int]:
        return {self.giver: -self.amount, self.taker: self.amount}


class Internal(Command):
    """The bot's own, which no member gives."""


class Due(Internal):
    at: float
    what: Literal[
        "hand", "dealer", "computer", "absent", "premove", "ping", "timeout", "close", "tick",
        "unseat", "lapse", "start", "postpone", "no deal", "finish", "resume", "linger",
        "split", "no rebuy", "no cancel", "shares", "no undo",
    ]  # fmt: skip
    decision: Decision | None = None
    user: int = 0
    move: Move | None = None
    """A computer's, once it has thought."""
    marked: Pieces = field(default=(), repr=False)
    """What the player has tapped so far, toward a discard."""


class Bar(Internal):
    user: int
    suspended: bool = False


class Abandon(Internal):
    """One step toward closing a table that cannot go on."""

    cause: Cause


class AfterHand(Internal):
    barred: tuple[int, ...]
    top_ups: Mapping[int, Funds | None]
    """For each automatic top-up that is due. None turns it off."""


class FillTopUpOrders(Internal):
    funds: Mapping[int, Funds]
    """For each whose `TopUpTo` has waited for a hand that is now over."""


class HoldToLimits(Internal):
    room: Mapping[int, int]
    """For each who has a limit, how much more they could put in. Negative if they are over."""
    forfeited: tuple[int, ...]


class HandLost(Internal):
    """At start-up, the open hand could not be brought back."""

    why: NoticeKind


class CallOffSplit(Internal): ...


class ChannelGone(Internal):
    """A table with a lobby gets a new thread, and any other is abandoned."""

    channel: int


class SetThread(Internal):
    """Of a table that has a lobby. With 0, it gets a new one."""

    channel: int
