"""A poker hand as one viewer knows it, built from the facts that they saw and nothing else."""

from dataclasses import dataclass, replace

from bot.games.contract import Began
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.house_rules import Rules
from bot.games.pieces import Pieces, known
from bot.games.poker.facts import (
    Acted,
    Awarded,
    Collected,
    Discarded,
    Mucked,
    Opened,
    Posted,
    Ranked,
    Returned,
    Threw,
)
from bot.games.poker.ranking import exactly_two
from bot.games.poker.variants import Variant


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
    """The latest on this street: a blind's name, fold, check, call, bet, raise, discard
    or muck."""
    folded: bool = False
    all_in: bool = False
    words: str = ""
    """The hand's name, once there are five pieces and the viewer knows the whole hand."""
    best: Pieces = ()
    """The pieces that play in it."""
    won: int = 0
    """From the pots. Already part of `stack`."""


@dataclass(frozen=True, slots=True)
class PokerView:
    game: str
    rules: Rules
    seat: int | None
    """The viewer's."""
    small_blind: int
    min_bet: int
    street: str
    players: tuple[PlayerView, ...]
    board: Pieces = ()
    price: int = 0
    """The bet to match on this street."""
    pots: tuple[int, ...] = ()
    """In the middle, the main pot first. The bets on this street are not in them yet."""
    awards: tuple[Awarded, ...] = ()
    finished: bool = False
    last: Acted | None = None
    has_board: bool = True
    max_bet: int = 0
    ante: int = 0

    @property
    def pot(self) -> int:
        """All that there is to win, this street's bets included."""
        return sum(self.pots) + sum(player.bet for player in self.players)


def watch(variant: Variant, facts: Facts, seat: int | None) -> PokerView:
    began = facts[0]
    assert isinstance(began, Began)
    setup = began.setup
    view = PokerView(
        setup.game,
        setup.rules,
        seat,
        setup.small_blind,
        setup.min_bet,
        variant.streets[0].name,
        tuple(PlayerView(stack) for stack in setup.stacks),
        price=max((post.amount for post in setup.posts if "ante" not in post.kind), default=0),
        has_board=any(street.board for street in variant.streets),
        max_bet=setup.max_bet,
        ante=max((post.amount for post in setup.posts if "ante" in post.kind), default=0),
    )
    for fact in facts[1:]:
        view = _after(view, fact)
    return replace(view, players=tuple(_named(variant, view, player) for player in view.players))


def _named(variant: Variant, view: PokerView, player: PlayerView) -> PlayerView:
    whole = 0 < player.held == len(player.pieces) and known(player.pieces + view.board)
    if player.words or player.folded or not whole or len(player.pieces + view.board) < 5:
        return player
    # Before the discards, only two cards of the hand can end up playing.
    rank = exactly_two if player.held > variant.kept else variant.rank
    strength = rank(player.pieces, view.board, view.rules)
    return replace(player, words=strength.words, best=strength.best)


def _after(view: PokerView, fact: Fact) -> PokerView:
    match fact:
        case Collected(pots):
            players = tuple(replace(player, bet=0) for player in view.players)
            return replace(view, players=players, pots=pots, price=0)
        case Opened(street, pieces):
            players = tuple(p if p.folded else replace(p, action="") for p in view.players)
            return replace(view, players=players, street=street, board=view.board + pieces)
        case Awarded():
            shares = dict(fact.shares)
            players = tuple(
                replace(p, stack=p.stack + shares.get(seat, 0), won=p.won + shares.get(seat, 0))
                for seat, p in enumerate(view.players)
            )
            return replace(view, players=players, awards=(*view.awards, fact))
        case Ended():
            return replace(view, finished=True)
        case Posted(kind="ante" | "dead ante"):
            view = replace(view, pots=(sum(view.pots) + fact.amount,))
        case Acted():
            view = replace(view, last=fact, price=max(view.price, fact.total))
    seat = getattr(fact, "seat", None)
    return replace(
        view,
        players=tuple(_player(p, fact) if s == seat else p for s, p in enumerate(view.players)),
    )


def _player(player: PlayerView, fact: Fact) -> PlayerView:
    match fact:
        case Posted(_, kind, amount):
            player = replace(player, stack=player.stack - amount, all_in=amount == player.stack)
            if "ante" in kind:
                return player
            return replace(player, bet=player.bet + amount, action=kind)
        case Acted(_, verb, added, total, all_in):
            player = replace(player, stack=player.stack - added, bet=total, all_in=all_in)
            return replace(player, action=verb, folded=verb == "fold")
        case Returned(_, amount):
            stack, bet = player.stack + amount, player.bet - amount
            return replace(player, stack=stack, bet=bet, all_in=False)
        case Dealt(_, count):
            return replace(player, held=player.held + count)
        case Received(_, pieces):
            return replace(player, pieces=player.pieces + pieces)
        case Shown(_, pieces):
            shown = tuple(dict.fromkeys(player.shown + pieces))
            return replace(player, shown=shown, pieces=tuple(dict.fromkeys(player.pieces + pieces)))
        case Discarded(_, count):
            return replace(player, held=player.held - count, action="discard")
        case Threw(_, pieces):
            return replace(player, pieces=tuple(p for p in player.pieces if p not in pieces))
        case Ranked(_, words, best):
            return replace(player, words=words, best=best)
        case Mucked():
            return replace(player, action="muck")
    return player
