"""Builds a viewer's picture of a poker hand, a fact at a time."""

from typing import NamedTuple

from bot.frozen import replace
from bot.games.contract import Setup
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.house_rules import in_force
from bot.games.pieces import Pieces, known, put, rank
from bot.games.poker import facts as poker
from bot.games.poker.facts import Acted, Awarded, BountyPaid
from bot.games.poker.lows import BADUGI_HANDS, low_rank
from bot.games.poker.ranking import exactly_two
from bot.games.poker.variant import Variant
from bot.games.poker.view import BettingMove, PlayerView, PokerView, Told
from bot.games.tiles import in_order, is_tile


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
        second=() if setup.rules.get("boards") == 2 and variant.board_size else None,
        tiles=is_tile(variant.pieces[0]),
        hi_lo=variant.low_under(in_force(variant.house_rules, setup.rules)) is not None,
    )


def _named(variant: Variant, view: PokerView, player: PlayerView) -> PlayerView:
    if variant.draws and known(player.pieces):
        player = _sorted(variant, player)
    if player.folded or not 0 < player.held == len(player.pieces):
        return player
    # Before the discards, only two cards of the hand can end up playing.
    ranked = exactly_two if player.held > variant.kept else variant.ranking.rank
    low = variant.low if view.hi_lo else None
    for number, board in enumerate(view.boards):
        named = player.second_name if number else player.name
        enough = len(board) > 2 if variant.board_size else player.held >= min(5, variant.kept)
        if not named and enough and known(player.pieces + board):
            player = _making(variant, player, number, ranked(player.pieces, board, view.rules).best)
            if low:
                best = low.rank(player.pieces, board, view.rules).best
                player = replace(player, lows=_with_low(player, number, best))
    return player


def _sorted(variant: Variant, player: PlayerView) -> PlayerView:
    """A hand that is drawn to is read from its highest card down."""
    key = low_rank if variant.ranking is BADUGI_HANDS else rank
    pieces, shown = (tuple(sorted(c, key=key, reverse=True)) for c in (player.pieces, player.shown))
    return replace(player, pieces=pieces, shown=shown)


def _with_low(player: PlayerView, board: int, best: Pieces) -> tuple[Pieces, Pieces]:
    return (player.lows[0], best) if board else (best, player.lows[1])


def _making(variant: Variant, player: PlayerView, board: int, best: Pieces) -> PlayerView:
    if board:
        return replace(player, second_name=variant.ranking.name(best), second_best=best)
    return replace(player, name=variant.ranking.name(best), best=best)


def _after(variant: Variant, view: PokerView, fact: Fact) -> PokerView:
    match fact:
        case poker.Collected(pots):
            players = tuple(replace(p, bet=0) if p.bet else p for p in view.players)
            return replace(view, players=players, pots=pots, price=0)
        case poker.Opened(street, pieces, board=1):
            return replace(view, street=street, second=(view.second or ()) + pieces)
        case poker.Opened(street, pieces):
            players = tuple(
                p if p.folded else replace(p, action="", drew=None) for p in view.players
            )
            board = view.board + pieces
            return replace(view, players=players, street=street, board=board, drawn=())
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
            turns = (
                *view.turns,
                BettingMove(fact, len(view.board), view.price, view.pot, view.street),
            )
            players = put(view.players, fact.seat, _player(view.players[fact.seat], fact))
            price = max(view.price, view.small_blind if fact.verb == "bring in" else fact.total)
            return replace(view, players=players, last=fact, price=price, turns=turns)
        case poker.Ranked(shower, best, number, low):
            ranked = view.players[shower]
            if low:
                ranked = replace(ranked, lows=_with_low(ranked, number, best))
            else:
                ranked = _making(variant, ranked, number, best)
            return replace(view, players=put(view.players, shower, ranked))
        case poker.Threw(_, pieces):
            view = replace(view, thrown=view.thrown + pieces)
        case Received(seat, pieces) if view.players[seat].drew:
            view = replace(view, drawn=pieces)
        case poker.Discarded(seat, count) if variant.draws:
            held = view.players[seat].held - count
            drawing = replace(view.players[seat], held=held, drew=count)
            return replace(view, players=put(view.players, seat, drawing))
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
        case poker.Exposed(_, pieces):
            seen = tuple(dict.fromkeys(player.pieces + pieces))
            shown = player.shown + pieces if player.shown else ()
            return replace(player, up=player.up + pieces, pieces=seen, shown=shown)
        case Shown(_, pieces):
            shown = in_order(tuple(dict.fromkeys(player.shown + pieces)))
            whole = len(shown) == player.held > len(player.pieces)
            held = shown if whole else in_order(tuple(dict.fromkeys(player.pieces + pieces)))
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
