"""A poker hand as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.frozen import quick_init
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces
from bot.games.poker import facts as poker
from bot.games.poker.facts import Acted, Awarded, BountyPaid
from bot.games.poker.lows import name_low
from bot.games.poker.ranking import HandName
from bot.games.poker.variant import Street
from bot.text.phrases import Phrase, phrase

FULL_BOARD = 5
BOARD_NAMES = (phrase("First board"), phrase("Second board"))


Told = poker.Posted | Acted | poker.Discarded | poker.Voted | poker.Opened


class BettingMove(NamedTuple):
    """A move in the betting, and the table as it stood just before."""

    acted: Acted
    board: int
    """How many cards were on it."""
    price: int
    pot: int
    street: str


@quick_init
@dataclass(frozen=True, slots=True)
class PlayerView:
    stack: int
    bet: int = 0
    """In front of them on this street."""
    held: int = 0
    """How many pieces they were dealt and still have, folded or not."""
    pieces: Pieces = ()
    """Those that the viewer knows."""
    shown: Pieces = ()
    """Those that everyone knows."""
    action: str = ""
    """The latest on this street: a blind's name, a verb of the betting, discard, twice, once or
    muck."""
    folded: bool = False
    all_in: bool = False
    name: HandName | None = None
    """The hand's, once there are five pieces and the viewer knows the whole hand."""
    best: Pieces = ()
    """The pieces that play in it."""
    won: int = 0
    """From the pots. Already part of `stack`."""
    second_name: HandName | None = None
    """As `name`, on the second board."""
    second_best: Pieces = ()
    paid: int = 0
    """In the whole hand, this street's bet included and dead money aside."""
    up: Pieces = ()
    """Those that were dealt face up. They are among `pieces` too."""
    drew: int | None = None
    """How many they changed in this street's draw."""
    lows: tuple[Pieces, Pieces] = ((), ())
    """By board, the cards of a low that qualifies for half of the pot."""

    @property
    def face_up(self) -> Pieces:
        """All that everyone knows of the hand."""
        return (*self.shown, *(card for card in self.up if card not in self.shown))

    def made(self, board: int, low: bool = False) -> tuple[HandName, Pieces]:
        """`name` and `best` on either board, of a hand that was ranked at the showdown."""
        if low:
            return name_low(self.lows[board]), self.lows[board]
        name, best = (self.second_name, self.second_best) if board else (self.name, self.best)
        assert name is not None
        return name, best


@quick_init
@dataclass(frozen=True, slots=True)
class PokerView:
    game: str
    streets: tuple[Street, ...]
    rules: Rules
    seat: int | None
    """The viewer's."""
    small_blind: int
    min_bet: int
    street: str
    """Its key."""
    players: tuple[PlayerView, ...]
    board: Pieces = ()
    price: int = 0
    """The bet to match on this street."""
    pots: tuple[int, ...] = ()
    """In the middle, the main pot first. The bets on this street are not in them yet."""
    awards: tuple[Awarded, ...] = ()
    finished: bool = False
    last: Acted | None = None
    max_bet: int = 0
    ante: int = 0
    bomb: bool = False
    second: Pieces | None = None
    """The second board. One that is run twice has the shared cards too, and is None until all
    have agreed."""
    bounty: BountyPaid | None = None
    rabbit: Pieces = ()
    """What would have come."""
    chances: tuple[float | None, ...] = ()
    """By seat, on the board that is being dealt. They take time, so whoever shows the view
    fills them in from `equity.chances`."""
    turns: tuple[BettingMove, ...] = ()
    """The betting so far."""
    course: tuple[Told, ...] = ()
    """Every post, move and street so far, in order."""
    thrown: Pieces = ()
    """The viewer's own discards."""
    checked_down: bool = False
    drawn: Pieces = ()
    """The viewer's own replacements, in this street's draw."""
    tiles: bool = False
    hi_lo: bool = False

    @property
    def has_board(self) -> bool:
        return any(street.board for street in self.streets)

    @property
    def has_up_cards(self) -> bool:
        return bool(self.streets[0].up)

    @property
    def has_draws(self) -> bool:
        return self.streets[-1].draw

    @property
    def two_boards(self) -> bool:
        """They are dealt side by side, rather than run twice."""
        return self.rules.get("boards") == 2

    @property
    def street_number(self) -> int:
        return [street.key for street in self.streets].index(self.street)

    @property
    def round(self) -> int:
        """Tells this round of betting from the hand's others."""
        return len(self.board) if self.has_board else self.street_number

    def street_name(self, key: str) -> Phrase:
        return next(street.name for street in self.streets if street.key == key)

    @property
    def boards(self) -> tuple[Pieces, ...]:
        return (self.board,) if self.second is None else (self.board, self.second)

    @property
    def running(self) -> int:
        """Which board the next card goes to."""
        if self.two_boards:
            return int(len(self.boards[1]) < len(self.board))
        whole = sum(street.board for street in self.streets)
        return int(self.second is not None and len(self.board) == whole)

    def bounty_for(self, seat: int) -> int:
        """What a seat gained by the 7-2 bounty, which for most is less than nothing."""
        if self.bounty is None:
            return 0
        paid = dict(self.bounty.payers).get(seat, 0)
        return self.bounty.amount if seat == self.bounty.seat else -paid

    @property
    def pot(self) -> int:
        """All that there is to win, this street's bets included."""
        return sum(self.pots) + sum(player.bet for player in self.players)
