"""Every kind of button. Any message may show one, and one feature handles it."""

from dataclasses import field
from typing import ClassVar, Literal

from bot.club.standings import By, Kind
from bot.history.past_hands import Form
from bot.players.levels import Level
from bot.table.commands import Ticket
from cogs.core.id_codec import Press

BetVerb = Literal["fold", "check", "call", "min", "half", "pot", "allin"]
PremoveKind = Literal["check/fold", "check", "call", "call any", "none"]
RuleGroup = Literal["general", "betting", "play", "scoring", "favourites", "boards"]


class Confirmable(Press):
    """It may be answered with a question, whose yes is the same press, `confirmed`."""

    confirmed: bool = field(default=False, kw_only=True)


class DeclinePress(Press, action="no"):
    """The no to any such question."""


class TablePress(Press):
    """It is refused once its table has closed."""

    table: int
    apart: ClassVar[bool] = False
    """Its answer is a message to keep. Any other takes the place of the private message that was
    tapped, and is cleared away in time."""

    @property
    def plays(self) -> bool:
        """The private message on which it is pressed is a panel, and is being played from."""
        return self.on_panel and not getattr(self, "confirmed", False)


# Playing a hand


class TurnPress(TablePress):
    hand: int
    seat: int
    decision: int
    urgent = on_panel = True

    @property
    def ticket(self) -> Ticket:
        return Ticket(self.hand, self.seat, self.decision)


class BetPress(TurnPress, Confirmable, action="bet"):
    verb: BetVerb
    amount: int


class BetAmountPress(TurnPress, action="bet-amount"):
    form = True


class OptionPress(TurnPress, action="option"):
    place: int
    """Among the decision's options."""


class PickPress(TurnPress, action="pick"):
    place: int
    """In the player's hand."""


class MoreTimePress(TurnPress, action="time"):
    on_panel = False


class VotePress(TablePress, action="vote"):
    """Several vote from the one public message, so it names no seat."""

    hand: int
    decision: int
    twice: bool
    urgent = on_panel = True


class PremovePress(TablePress, Confirmable, action="premove"):
    hand: int
    round: int
    price: int
    kind: PremoveKind
    urgent = on_panel = True


class PlayHerePress(TablePress, action="here"):
    urgent = on_panel = True


class CardsPress(TablePress, action="cards"):
    apart = True


class HintPress(TablePress, action="hint"): ...


class RevealPress(TablePress, Confirmable, action="reveal"):
    hand: int
    place: int = 0
    """Of the one piece to show, counted from 1. With 0, all are shown."""


class RabbitPress(TablePress, action="rabbit"):
    hand: int


# A seat, and the table


class MenuPress(TablePress, action="more"):
    from_panel: bool = False

    @property
    def plays(self) -> bool:
        return self.from_panel


class SitInPress(TablePress, Confirmable, action="sit-in"):
    verb: Literal["join", "substitute", "back", "post", "rebuy", "topup", "take-off"]
    deals_in = True


class LeavePress(TablePress, Confirmable, action="leave"): ...


class SitOutPress(TablePress, Confirmable, action="sit-out"): ...


class StraddlePress(TablePress, Confirmable, action="straddle"):
    wanted: bool


class SeatFormPress(TablePress, action="seat-form"):
    form = True


class TopUpPress(TablePress, action="top-up"):
    form = deals_in = True


class CancelTopUpPress(TablePress, action="no-top-up"): ...


class DailyPress(TablePress, action="daily"):
    deals_in = True


class SeatDmsPress(TablePress, action="seat-dms"):
    wanted: bool


class ShowTablePress(TablePress, action="show"): ...


class MyHandsPress(TablePress, action="my-hands"):
    apart = True


class NextGamePress(TablePress, action="next-game"):
    game: str


class ListedGamePress(NextGamePress, action="listed-game"):
    """The same, from the private list of all the games."""


class AllGamesPress(TablePress, action="all-games"):
    """For a dealer whose choice is too long for the table's message."""


class ReadyPress(TablePress, action="ready"):
    terms: int
    """The fingerprint of the match that the member was shown."""
    deals_in = True


class PartnerPress(TablePress, action="partner"):
    verb: Literal["ask", "choose", "draw"]
    partner: int = 0


class AbandonPress(TablePress, action="abandon"): ...


class DisputePress(TablePress, action="dispute"):
    hand: int = 0
    """With none, the member is asked which."""


class DisputeAnswerPress(TablePress, Confirmable, action="dispute-answer"):
    hand: int
    by: int
    agrees: bool


class WinnersStayPress(TablePress, action="winners-stay"):
    wanted: bool
    from_menu: bool = False


class HostMenuPress(TablePress, action="host-menu"): ...


class AllowPress(TablePress, action="allow"):
    member: int


class HostPress(TablePress, action="host"):
    verb: Literal["start", "pause", "resume", "bomb"]


class ClosePress(TablePress, Confirmable, action="close"):
    after_hands: int = 0


class SplitPress(TablePress, action="split"):
    game: str


class TablesPress(TablePress, Confirmable, action="tables"):
    verb: Literal["mine", "move", "add", "merge", "close-all"]


class ComputersPress(TablePress, action="computers"):
    verb: Literal["show", "add", "remove"]
    level: Level = "normal"


# House rules


class SettingsPress(TablePress, action="settings"):
    games: bool = False
    """The page of dealer's choice."""


class RulesFormPress(TablePress, action="rules-form"):
    group: RuleGroup
    form = True


class GamePress(TablePress, action="game"):
    form = True


class ListGamePress(TablePress, action="list-game"):
    game: str
    listed: bool


class RotatePress(TablePress, action="rotate"):
    rotating: bool


class SaveRulesPress(TablePress, action="save-rules"): ...


# Tournaments


class TournamentPress(TablePress, Confirmable, action="tournament"):
    verb: Literal["offer", "cancel", "play-on", "no-rebuy"]


class BuyChipsPress(TablePress, action="buy-chips"):
    what: Literal["rebuy", "addon"]
    made: int = 0
    """The member's rebuys so far, so that a second tap buys no second one."""
    deals_in = True


class StandingsPress(TablePress, action="standings"):
    apart = True


class OpenTournamentPress(Press, action="open-tournament"): ...


class ChopPress(TablePress, action="chop"):
    fingerprint: int
    accepts: bool


# Planned nights


class PlanPress(Press, action="plan"):
    form = True


class PlanAgainPress(Press, action="plan-again"):
    """It opens the form with what was chosen in one that was refused."""

    game: str
    kind: Literal["cash", "tournament"]
    repeat: Literal["", "weekly", "fortnightly", "monthly"]
    form = True


class NightPress(Press):
    """It is refused once its night has gone by."""

    plan: int
    number: int
    """Which night of a repeat."""


class NightAnswerPress(NightPress, action="night-answer"):
    answer: Literal["in", "maybe", "out"]


class NightNamesPress(NightPress, action="night-names"):
    page: int = 0


class NightCalendarPress(NightPress, action="night-calendar"): ...


class NightOptionsPress(NightPress, action="night-options"): ...


class NightFormPress(NightPress, action="night-form"):
    page: str
    form = True


class NightCancelPress(NightPress, action="night-cancel"):
    which: Literal["ask", "one", "all"]


# Help


class HelpPress(Press, action="help"):
    page: Literal["now", "commands"]


class RulesPress(TablePress, action="rules"):
    apart = True


class RulesPagePress(Press, action="rules-page"):
    """It goes on working once the table has closed."""

    at_table: int
    game: str
    page: int = 0


class QuickStartPress(Press, action="quick-start"):
    practice: bool
    game: str = ""
    """With none, the member is asked which."""


class MoreGamesPress(Press, action="more-games"):
    practice: bool


# Past hands, recaps and standings


class HistoryPress(Press, action="history"):
    page: int = 0


class PastHandPress(Press, action="past-hand"):
    hand: int
    verb: Literal["step", "match", "publish", "verify", "phh", "stars"]
    step: int = 0
    page: int = 0
    """Of the list that it was opened from."""


class ExportHandsPress(Press, action="export-hands"):
    file_form: Form
    skip: int = 0


class RecapPress(Press, action="recap"):
    verb: Literal["table", "tonight", "reopen"]
    past_table: int = 0


class PostRecapPress(Press, action="post-recap"):
    past_table: int
    """0 is all of tonight's."""


class PostLeaderboardPress(Press, action="post-leaderboard"):
    by: By
    game: str
    season: int
    kind: Kind
    page: int


class LeaderboardPress(Press, action="leaderboard"):
    by: By
    game: str
    season: int
    kind: Kind
    page: int = 0


# The club's admins


class AdminPagePress(Press, action="admin-page"):
    of: Literal["log", "flags", "nicknames"]
    page: int


class AdminYesPress(Press, action="admin-yes"):
    question: int


class ImportPress(Press, action="import"):
    ticket: int
    verb: Literal["show", "import", "cancel"]
    page: int = 0


class ImportLinksPress(Press, action="import-links"):
    ticket: int
    first: int
    """The place in the preview of the form's first player."""
    form = True


class EndSeasonPress(Press, action="end-season"):
    season: int
    proposal: int
    digest: int
    """Of the surprises that the question named."""
    ends: bool


# A member's account


class DmsPress(Press, action="dms"):
    wanted: bool


class BreakPress(Confirmable, action="break"):
    seconds: int


class OwnDataPress(Press, action="own-data"):
    verb: Literal["export", "delete", "keep"]
    skip: int = 0
    admits = False


ALL_PRESSES = tuple(
    found
    for found in globals().values()
    if isinstance(found, type) and issubclass(found, Press) and found.action
)
