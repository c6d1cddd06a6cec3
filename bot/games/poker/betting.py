"""The chips in a hand and whose turn it is: one machine for every variant and limit."""

from bisect import bisect_right
from typing import NamedTuple

from bot.games.contract import Move, Setup
from bot.games.facts import Fact, Facts
from bot.games.pieces import put
from bot.games.poker.facts import Acted, Collected, Posted, Returned
from bot.games.poker.pots import Pot, pots


class Betting(NamedTuple):
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    """In the whole hand, dead money aside."""
    bets: tuple[int, ...]
    """On this street."""
    dead: int
    live: tuple[int, ...]
    """The seats that have not folded."""
    queue: tuple[int, ...] = ()
    """The seats still to act, in order."""
    price: int = 0
    increment: int = 0
    acted_at: tuple[int | None, ...] = ()
    """The price that each seat left behind when it last acted."""
    full_bets: int = 0
    """Toward fixed limit's cap."""
    heads_up: bool = False
    """The street began with two players."""
    shortfall: int = 0
    """What short or dead blinds left out, which the pot limit counts before the flop."""
    aggressor: int | None = None

    @property
    def pot(self) -> int:
        return self.dead + sum(self.paid)

    @property
    def pots(self) -> tuple[Pot, ...]:
        return pots(self.paid, self.live, self.dead)

    @property
    def with_chips(self) -> list[int]:
        return [seat for seat in self.live if self.stacks[seat]]

    def owed(self, seat: int) -> int:
        """The last player with chips need only match the largest all-in."""
        price = self.price
        if len(self.queue) < 2 and self.with_chips == [seat]:
            price = max(self.bets[other] for other in self.live)
        return min(price - self.bets[seat], self.stacks[seat])


def post(setup: Setup) -> tuple[Betting, Facts]:
    """Take the forced bets and line up the first round."""
    count = len(setup.stacks)
    stacks, paid, bets = list(setup.stacks), [0] * count, [0] * count
    antes = sorted(min(p.amount, stacks[p.seat]) for p in setup.posts if p.kind == "ante")
    matched_ante = antes[-2] if len(antes) > 1 else 0
    dead = price = shortfall = 0
    increment, last_blind, straddled = setup.min_bet, -1, False
    facts: list[Fact] = []
    for forced in setup.posts:
        amount = min(forced.amount, stacks[forced.seat])
        if forced.kind == "ante":
            amount = min(amount, matched_ante)
            paid[forced.seat] += amount
        elif forced.kind == "dead ante":
            dead += amount
        else:
            paid[forced.seat] += amount
            bets[forced.seat] += amount
            price = max(price, forced.amount)
            shortfall += 0 if forced.kind == "post" else forced.amount - amount
        if forced.kind in ("big blind", "straddle"):
            last_blind, straddled = forced.seat, forced.kind == "straddle"
            increment = max(increment, forced.amount)
        stacks[forced.seat] -= amount
        if amount:
            facts.append(Posted(forced.seat, forced.kind, amount))
    # Heads-up, the button's straddle includes its small blind.
    small_posted = (straddled and count == 2) or any(p.kind == "small blind" for p in setup.posts)
    if price and not small_posted:
        shortfall += setup.small_blind

    betting = Betting(tuple(stacks), tuple(paid), tuple(bets), dead, tuple(range(count)))
    queue = () if setup.bomb else _after(betting, last_blind)
    if straddled and setup.rules.get("straddle") == "no-option":
        queue = tuple(seat for seat in queue if seat != last_blind)
    betting = open_round(betting, increment)._replace(
        queue=queue, price=price, full_bets=int(price > 0), shortfall=shortfall
    )
    return _line_up(betting), tuple(facts)


def open_round(betting: Betting, increment: int) -> Betting:
    fresh = Betting(
        betting.stacks,
        betting.paid,
        betting.bets,
        betting.dead,
        betting.live,
        _after(betting, -1),
        increment=increment,
        acted_at=(None,) * len(betting.stacks),
        heads_up=len(betting.live) == 2,
    )
    return _line_up(fresh)


def act(betting: Betting, seat: int, move: Move, bet_size: int) -> tuple[Betting, Acted]:
    """Play a move already known to be legal."""
    bet, stack, queue = betting.bets[seat], betting.stacks[seat], betting.queue[1:]
    if move.verb == "fold":
        live = tuple([other for other in betting.live if other != seat])
        betting = betting._replace(live=live, queue=queue)
        return _line_up(betting), Acted(seat, "fold", 0, bet, False)

    added = move.amount
    if move.verb in ("bet", "raise"):
        added, raised_by = move.amount - bet, move.amount - betting.price
        queue = tuple([other for other in _after(betting, seat) if other != seat])
        betting = betting._replace(
            price=move.amount,
            increment=max(betting.increment, raised_by),
            full_bets=betting.full_bets + (2 * raised_by >= bet_size),
            aggressor=seat,
        )
    betting = betting._replace(
        stacks=put(betting.stacks, seat, stack - added),
        paid=put(betting.paid, seat, betting.paid[seat] + added),
        bets=put(betting.bets, seat, bet + added),
        acted_at=put(betting.acted_at, seat, betting.price),
        queue=queue,
    )
    return _line_up(betting), Acted(seat, move.verb, added, bet + added, added == stack)


def collect(betting: Betting) -> tuple[Betting, Facts]:
    """End the round: what nobody still in has matched goes back, and the rest joins the pots."""
    matched = min(sorted(betting.bets)[-2], max(betting.bets[seat] for seat in betting.live))
    back = [max(0, bet - matched) for bet in betting.bets]
    betting = betting._replace(
        stacks=tuple(stack + extra for stack, extra in zip(betting.stacks, back, strict=True)),
        paid=tuple(paid - extra for paid, extra in zip(betting.paid, back, strict=True)),
        bets=(0,) * len(back),
    )
    returns = [Returned(seat, extra) for seat, extra in enumerate(back) if extra]
    return betting, (*returns, Collected(tuple(pot.amount for pot in betting.pots)))


def _after(betting: Betting, seat: int) -> tuple[int, ...]:
    """Those who can still bet, clockwise from a seat's left."""
    seats = betting.with_chips
    first = bisect_right(seats, seat)
    return tuple(seats[first:] + seats[:first])


def _line_up(betting: Betting) -> Betting:
    """Nobody is asked when there is nothing to decide."""
    queue = betting.queue
    if len(queue) == 1 and len(betting.with_chips) == 1 and betting.owed(queue[0]) <= 0:
        return betting._replace(queue=())
    return betting
