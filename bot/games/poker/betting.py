"""The chips in a hand and whose turn it is: one machine for every variant and limit."""

from bisect import bisect_right
from typing import NamedTuple

from bot.frozen import quick_replace
from bot.games.contract import Move, Setup
from bot.games.facts import Fact, Facts
from bot.games.pieces import put
from bot.games.poker.facts import Acted, Collected, Posted, Returned
from bot.games.poker.pots import Pot, pots


@quick_replace
class Betting(NamedTuple):
    stacks: tuple[int, ...]
    paid: tuple[int, ...]
    """In the whole hand, dead money aside."""
    bets: tuple[int, ...]
    """On this street."""
    dead: int
    live: tuple[int, ...]
    """The seats that have not folded."""
    queue: tuple[int, ...]
    """The seats still to act, in order."""
    acted_at: tuple[int | None, ...]
    """The price that each seat left behind when it last acted."""
    heads_up: bool
    """The street began with two players."""
    bet_size: int
    """The least opening bet on this street, and in fixed limit the only one."""
    increment: int
    price: int = 0
    full_bets: int = 0
    """Toward fixed limit's cap."""
    shortfall: int = 0
    """What short or dead blinds left out, which the pot limit counts before the flop."""
    aggressor: int | None = None
    bring_in: int = 0
    """Its size, until someone completes it to a bet. While there is no price, it must be posted."""

    @property
    def pot(self) -> int:
        return self.dead + sum(self.paid)

    @property
    def pots(self) -> tuple[Pot, ...]:
        return pots(self.paid, self.live, self.dead)

    @property
    def with_chips(self) -> tuple[int, ...]:
        if all(self.stacks):
            return self.live
        return tuple([seat for seat in self.live if self.stacks[seat]])

    def owed(self, seat: int) -> int:
        """The last player with chips need only match the largest all-in."""
        price = self.price
        if len(self.queue) < 2 and self.with_chips == (seat,):
            price = max(self.bets[other] for other in self.live)
        short, stack = price - self.bets[seat], self.stacks[seat]
        return short if short < stack else stack


def post(setup: Setup) -> tuple[Betting, Facts]:
    """Take the forced bets and line up the first round."""
    count = len(setup.stacks)
    stacks, paid, bets = list(setup.stacks), [0] * count, [0] * count
    antes = sorted([min(p.amount, stacks[p.seat]) for p in setup.posts if p.kind == "ante"])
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
    small_posted = (straddled and count == 2) or "small blind" in [p.kind for p in setup.posts]
    if price and not small_posted:
        shortfall += setup.small_blind

    with_chips = tuple([seat for seat in range(count) if stacks[seat]])
    queue = () if setup.bomb else _after(with_chips, last_blind)
    if straddled and setup.rules.get("straddle") == "no-option":
        queue = tuple(seat for seat in queue if seat != last_blind)
    betting = Betting(
        tuple(stacks),
        tuple(paid),
        tuple(bets),
        dead,
        live=tuple(range(count)),
        queue=queue,
        acted_at=(None,) * count,
        heads_up=count == 2,
        bet_size=setup.min_bet,
        increment=increment,
        price=price,
        full_bets=int(price > 0),
        shortfall=shortfall,
    )
    return _line_up(betting), tuple(facts)


def open_round(betting: Betting, bet_size: int) -> Betting:
    stacks, paid, bets, dead, live = betting[:5]
    queue, acted_at, heads_up = betting.with_chips, (None,) * len(stacks), len(live) == 2
    fresh = Betting(stacks, paid, bets, dead, live, queue, acted_at, heads_up, bet_size, bet_size)
    return _line_up(fresh)


def open_at(betting: Betting, seat: int, bring_in: int = 0) -> Betting:
    """A round that has just opened, from this seat or else the next with chips."""
    return betting._replace(queue=_after(tuple(sorted(betting.queue)), seat - 1), bring_in=bring_in)


def act(betting: Betting, seat: int, move: Move) -> tuple[Betting, Acted]:
    """Play a move already known to be legal."""
    bet, stack, queue = betting.bets[seat], betting.stacks[seat], betting.queue[1:]
    if move.verb == "fold":
        live = [*betting.live]
        live.remove(seat)
        betting = betting._replace(live=tuple(live), queue=queue)
        return _line_up(betting), Acted(seat, "fold", 0, bet, False)

    stacks, paid, bets, price = betting.stacks, betting.paid, betting.bets, betting.price
    added, verb = move.amount, move.verb
    if verb == "bring in":
        # A short one does not lower the price, and one as large as a bet is that bet.
        price, is_a_bet = betting.bring_in, betting.bring_in >= betting.bet_size
        left = 0 if is_a_bet else price
        betting = betting._replace(price=price, full_bets=int(is_a_bet), bring_in=left)
    elif verb in ("bet", "raise"):
        added, raised_by, price = move.amount - bet, move.amount - price, move.amount
        if betting.bring_in:
            verb, raised_by, betting = "complete", price, _completed(betting, price)
        # The raiser still has chips, and so comes last.
        queue = _after(betting.with_chips, seat)[:-1]
        betting = betting._replace(
            price=price,
            increment=max(betting.increment, raised_by),
            full_bets=betting.full_bets + (2 * raised_by >= betting.bet_size),
            aggressor=seat,
        )
    if added:
        stacks, bets = put(stacks, seat, stack - added), put(bets, seat, bet + added)
        paid = put(paid, seat, paid[seat] + added)
    acted_at = put(betting.acted_at, seat, price)
    betting = betting._replace(stacks=stacks, paid=paid, bets=bets, acted_at=acted_at, queue=queue)
    return _line_up(betting), Acted(seat, verb, added, bet + added, added == stack)


def _completed(betting: Betting, to: int) -> Betting:
    """Completing is the street's bet, so those who only called the bring-in may raise it. An
    all-in for less than half of a bet leaves it still to be completed."""
    if 2 * to < betting.bet_size:
        return betting
    return betting._replace(bring_in=0, acted_at=(None,) * len(betting.stacks))


def collect(betting: Betting) -> tuple[Betting, Facts]:
    """End the round: what nobody still in has matched goes back, and the rest joins the pots."""
    stacks, paid, bets = betting.stacks, betting.paid, betting.bets
    matched = min(sorted(bets)[-2], max(map(bets.__getitem__, betting.live)))
    returns = []
    for seat, bet in enumerate(bets):
        if bet > matched:
            returns.append(Returned(seat, extra := bet - matched))
            stacks = put(stacks, seat, stacks[seat] + extra)
            paid = put(paid, seat, paid[seat] - extra)
    betting = betting._replace(stacks=stacks, paid=paid, bets=(0,) * len(bets))
    return betting, (*returns, Collected(tuple([pot.amount for pot in betting.pots])))


def _after(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """Clockwise from a seat's left."""
    first = bisect_right(seats, seat)
    return seats[first:] + seats[:first]


def _line_up(betting: Betting) -> Betting:
    """Nobody is asked when there is nothing to decide."""
    queue = betting.queue
    if len(queue) == 1 and len(betting.with_chips) == 1 and betting.owed(queue[0]) <= 0:
        return betting._replace(queue=())
    return betting
