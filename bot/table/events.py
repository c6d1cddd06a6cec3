"""What happens at a table. Its log, the night's books and the standings are all folded from these.

They name members by id, and hold no prose. Those that go in the log are stored with the table.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from bot.games.house_rules import Rules, Value
from bot.games.pieces import Pieces
from bot.stored import stored
from bot.table.stakes import Stakes

Cause = Literal["idle", "channel gone", "bot removed", "fault"]
"""Why a table that cannot go on closes."""
Leaving = Literal["chose", "kicked", "away", "gave way", "lost"]

# fmt: off
NoticeKind = Cause | Literal[
    "new host", "timed out", "sat out", "more time", "seat lapsed", "computer seated", "misdeal",
    "paused", "resumed", "pause over", "closed", "last hand", "last match", "last hands",
    "plays on", "that was the last", "host suspended", "split", "split off",
    "bomb called", "bomb waits", "bomb cut", "one board",
    "stopped", "not restored", "no key", "from a backup",
    "match changed", "match abandoned", "wagers abandoned", "all goats", "plays out", "over limit",
    "winners stay", "all stay",
    "registered", "re-entered", "unregistered", "entry over limit", "postponed",
    "deal offered", "deal declined", "deal lapsed", "deal off", "dealt", "by the stacks", "won",
    "asks to cancel", "cancelled", "all cancel", "too few", "too few left", "tournament off",
    "buy-ins back", "time bank",
    "no split", "table opened", "moves to", "arrives", "move off", "merging", "table empty",
    "night closed", "table broken", "to the final table", "final table", "rebuys", "adds on",
    "cancel lapsed", "absent paid",
    "disputes", "dispute refused", "dispute lapsed", "dispute agreed", "undone", "corrected",
    "straddles off", "straddle misplaced", "straddle unaffordable", "straddle unsupported",
]
# fmt: on


@dataclass(frozen=True, slots=True)
class Event:
    @property
    def users(self) -> tuple[int, ...]:
        """Those whom it is about."""
        return (getattr(self, "user", 0), *getattr(self, "others", ()))


@stored("notice")
class Notice(Event):
    """Something that moves no chips, and needs at most a member and a number to tell."""

    kind: NoticeKind
    user: int = 0
    number: int = 0


@stored("seated")
class Seated(Event):
    user: int
    chips: int


@stored("topped up")
class ToppedUp(Event):
    user: int
    chips: int
    """Now in play."""
    returned: int
    """What no longer fitted under the largest buy-in."""
    rebuy: bool


@stored("took off")
class TookOff(Event):
    user: int
    chips: int


@stored("left")
class Left(Event):
    user: int
    how: Leaving
    chips: int
    unplayed: int
    """The part of that which was a top-up still waiting to go in."""
    net: int | None
    """None for someone who never bought in."""
    forfeit: bool


@stored("button drawn")
class ButtonDrawn(Event):
    user: int
    rank: str
    """The winning card's. It is empty if tiles were drawn."""
    pips: int = 0
    """The winning tile's. Its name would be taken for a tile of the first hand."""


@stored("hand ended")
class HandEnded(Event):
    """The step's own hand."""


@stored("hand voided")
class HandVoided(Event):
    hand: int


@stored("corrected")
class Corrected(Event):
    """The result of a finished hand has changed."""

    hand: int
    chips: Mapping[int, int]
    """What each player gains by that."""
    stacks: Mapping[int, int]
    """The part of it that their stack gains. The rest is their bankroll's."""
    undone: bool = False
    """The hand now counts for nothing."""


@stored("revealed")
class Revealed(Event):
    user: int
    hand: int
    pieces: Pieces
    rabbit: bool = False
    """They are the board that would have come, and not the member's own."""


@stored("stakes set")
class StakesSet(Event):
    stakes: Stakes


@stored("setting changed")
class SettingChanged(Event):
    game: str
    name: str
    """A house rule's, or else `clock` or `game`."""
    value: Value
    rules: Rules
    after_match: bool
    """It holds from the next match, and not from the next hand."""


@stored("orbit began")
class OrbitBegan(Event):
    game: str
    user: int = 0
    """Who picked it, if anyone did."""
    limit: str = ""
    """In a mixed game."""


@stored("partnered")
class Partnered(Event):
    user: int
    """Who chose, or 0 after a draw."""
    others: tuple[int, ...]
    """All four, by place."""


@stored("substituted")
class Substituted(Event):
    user: int
    others: tuple[int]


@stored("escrowed")
class Escrowed(Event):
    """Wagers or buy-ins are in play, or if negative have gone back undecided."""

    chips: Mapping[int, int]


@stored("share")
class Share:
    user: int
    net: int
    took: int
    singled_out: bool
    """As a match's loser, or a tournament's champion."""
    place: int = 0
    """In a match, 1 for a winner and 2 for a loser. A cancelled tournament gives none."""
    side: int = 0
    buyins: int = 0
    """In a match, 1 for a wager."""


@stored("match ended")
class MatchEnded(Event):
    shares: tuple[Share, ...]
    game: str = ""

    @property
    def users(self) -> tuple[int, ...]:
        return tuple(share.user for share in self.shares)


@stored("busted")
class Busted(Event):
    """They have lost their last tournament chip. The fields are those of a knockout."""

    user: int
    others: tuple[int, ...]
    stack: int


@stored("knocked out")
class KnockedOut(Event):
    user: int
    others: tuple[int, ...]
    """The winners of the last pot that they had chips in."""
    stack: int
    """What they began the hand with."""


@stored("tournament ended")
class TournamentEnded(Event):
    shares: tuple[Share, ...]
