"""A poker hand as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.frozen import quick_init
from bot.games.contract import Setup
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import Pieces, known, put
from bot.games.poker import facts as poker
from bot.games.poker.facts import Acted, Awarded, BountyPaid
from bot.games.poker.ranking import HandName, exactly_two
from bot.games.poker.variants import Street, Variant
from bot.games.tiles import in_order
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
    """The latest on this street: a blind's name, fold, check, call, bet, raise, discard,
    twice, once or muck."""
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

    def made(self, board: int) -> tuple[HandName, Pieces]:
        """`name` and `best` on either board, of a hand that was ranked at the showdown."""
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
    """The second board, shared cards included, from when all agree to run it twice."""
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

    @property
    def has_board(self) -> bool:
        return len(self.streets) > 1

    def street_name(self, key: str) -> Phrase:
        return next(street.name for street in self.streets if street.key == key)

    @property
    def boards(self) -> tuple[Pieces, ...]:
        return (self.board,) if self.second is None else (self.board, self.second)

    @property
    def running(self) -> int:
        """Which board the next card goes to."""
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


class PokerFold(NamedTuple):
    variant: Variant
    so_far: PokerView
    """Only the hands that the showdown ranked have names, since the others' change."""

    def after(self, seen: Facts) -> "PokerFold":
        view = self.so_far
        for fact in seen:
            view = _after(self.variant, view, fact)
        if told := [fact for fact in seen if isinstance(fact, Told)]:
            view = replace(view, course=(*view.course, *told))
        return PokerFold(self.variant, view)

    def view(self) -> PokerView:
        view = self.so_far
        players = tuple([_named(self.variant, view, player) for player in view.players])
        return view if players == view.players else replace(view, players=players)


def first_view(variant: Variant, setup: Setup, seat: int | None) -> PokerView:
    return PokerView(
        setup.game,
        variant.streets,
        # A stored hand may be older than some of the rules.
        in_force(variant.house_rules, setup.rules),
        seat,
        setup.small_blind,
        setup.min_bet,
        variant.streets[0].key,
        tuple(PlayerView(stack) for stack in setup.stacks),
        price=max((post.amount for post in setup.posts if "ante" not in post.kind), default=0),
        max_bet=setup.max_bet,
        ante=max((post.amount for post in setup.posts if "ante" in post.kind), default=0),
        bomb=setup.bomb,
    )


def _named(variant: Variant, view: PokerView, player: PlayerView) -> PlayerView:
    if player.folded or not 0 < player.held == len(player.pieces):
        return player
    # Before the discards, only two cards of the hand can end up playing.
    rank = exactly_two if player.held > variant.kept else variant.rank
    for number, board in enumerate(view.boards):
        named = player.second_name if number else player.name
        if not named and (len(board) > 2 or not view.has_board) and known(player.pieces + board):
            player = _making(variant, player, number, rank(player.pieces, board, view.rules).best)
    return player


def _making(variant: Variant, player: PlayerView, board: int, best: Pieces) -> PlayerView:
    if board:
        return replace(player, second_name=variant.name_hand(best), second_best=best)
    return replace(player, name=variant.name_hand(best), best=best)


def _after(variant: Variant, view: PokerView, fact: Fact) -> PokerView:
    match fact:
        case poker.Collected(pots):
            players = tuple(replace(p, bet=0) if p.bet else p for p in view.players)
            return replace(view, players=players, pots=pots, price=0)
        case poker.Opened(street, pieces, board=1):
            return replace(view, street=street, second=(view.second or ()) + pieces)
        case poker.Opened(street, pieces):
            players = tuple(p if p.folded else replace(p, action="") for p in view.players)
            return replace(view, players=players, street=street, board=view.board + pieces)
        case Awarded():
            shares = dict(fact.shares)
            players = tuple(
                replace(p, stack=p.stack + shares.get(seat, 0), won=p.won + shares.get(seat, 0))
                for seat, p in enumerate(view.players)
            )
            return replace(view, players=players, awards=(*view.awards, fact))
        case BountyPaid():
            view = replace(view, bounty=fact)
            seats = enumerate(view.players)
            players = tuple(replace(p, stack=p.stack + view.bounty_for(s)) for s, p in seats)
            return replace(view, players=players)
        case poker.CheckedDown():
            return replace(view, checked_down=True)
        case poker.Hunted(pieces):
            return replace(view, rabbit=pieces)
        case poker.Voted(voter, twice=True):
            others = (p for seat, p in enumerate(view.players) if seat != voter and not p.folded)
            if all(player.action == "twice" for player in others):
                view = replace(view, second=view.board)
        case Ended():
            return replace(view, finished=True)
        case poker.Posted(kind="ante" | "dead ante"):
            view = replace(view, pots=(sum(view.pots) + fact.amount,))
        case Acted():
            turns = (*view.turns, BettingMove(fact, len(view.board), view.price, view.pot))
            players = put(view.players, fact.seat, _player(view.players[fact.seat], fact))
            price = max(view.price, fact.total)
            return replace(view, players=players, last=fact, price=price, turns=turns)
        case poker.Ranked(shower, best, board):
            ranked = _making(variant, view.players[shower], board, best)
            return replace(view, players=put(view.players, shower, ranked))
        case poker.Threw(_, pieces):
            view = replace(view, thrown=view.thrown + pieces)
    if (mover := getattr(fact, "seat", None)) is None:
        return view
    return replace(view, players=put(view.players, mover, _player(view.players[mover], fact)))


def _player(player: PlayerView, fact: Fact) -> PlayerView:
    match fact:
        case poker.Posted(_, kind, amount):
            stack, paid = player.stack - amount, player.paid + amount * (kind != "dead ante")
            player = replace(player, stack=stack, paid=paid, all_in=not stack)
            if "ante" in kind:
                return player
            return replace(player, bet=player.bet + amount, action=kind)
        case Acted(_, verb, added, total, all_in):
            stack, paid, folded = player.stack - added, player.paid + added, verb == "fold"
            return replace(
                player, stack=stack, bet=total, paid=paid, all_in=all_in, action=verb, folded=folded
            )
        case poker.Returned(_, amount):
            stack, bet = player.stack + amount, player.bet - amount
            return replace(player, stack=stack, bet=bet, paid=player.paid - amount, all_in=False)
        case Dealt():
            return replace(player, held=player.held + fact.count)
        case Received(_, pieces):
            return replace(player, pieces=in_order(player.pieces + pieces))
        case Shown(_, pieces):
            shown = in_order(tuple(dict.fromkeys(player.shown + pieces)))
            held = in_order(tuple(dict.fromkeys(player.pieces + pieces)))
            return replace(player, shown=shown, pieces=held)
        case poker.Discarded(_, count):
            return replace(player, held=player.held - count, action="discard")
        case poker.Threw(_, pieces):
            return replace(player, pieces=tuple(p for p in player.pieces if p not in pieces))
        case poker.Voted(_, twice):
            return replace(player, action="twice" if twice else "once")
        case poker.Mucked():
            return replace(player, action="muck")
    return player
