"""A seeded club: one table of simulated members, played through the real rules."""

from functools import partial
from random import Random
from typing import NamedTuple

from bot.club.collusion.blocks import by_pair
from bot.club.collusion.flagging import judge
from bot.club.collusion.hand_summary import SeatedHand, read
from bot.games.catalog import GAMES
from bot.games.contract import Move
from tests.collusion.players import CALL, FOLD, SCHEMES, STYLES, Spot, honest, vary, worth
from tests.games.dealing import domino_setup, random_deal, setup_for

PLANTED = (1, 2)
"""The colluders' users, if there are any. In dumping the first gives."""
BUY_IN = 1000


class Club(NamedTuple):
    seed: int
    scheme: str | None
    game: str
    seats: int
    hands: int = 500
    styles: tuple[str, ...] = ()
    """By user, or else at random."""


def play(club):
    """Each hand's users and facts."""
    rng = Random(club.seed)
    users = list(range(1, club.seats + 1))
    names = club.styles or rng.choices(list(STYLES), k=club.seats)
    styles = {user: vary(STYLES[name], rng) for user, name in zip(users, names, strict=True)}
    scheme = SCHEMES.get(club.scheme)
    often = rng.uniform(*scheme.often) if scheme else 0
    stacks = dict.fromkeys(users, BUY_IN)
    for number in range(club.hands):
        if number % 100 == 0:
            rng.shuffle(users)
            stacks = dict.fromkeys(users, BUY_IN)
        users = users[1:] + users[:1]
        chips = [stacks[user] if stacks[user] >= BUY_IN // 4 else BUY_IN for user in users]
        setup = domino_setup(chips) if club.game == "domino-poker" else setup_for(chips, club.game)
        hand = random_deal(rng, setup)
        _play_out(hand, users, styles, scheme if rng.random() < often else None, rng)
        stacks = dict(zip(users, hand.status.stacks, strict=True))
        yield tuple(users), hand.facts


def dealt(hands):
    return [SeatedHand(n, users, read(facts), True) for n, (users, facts) in enumerate(hands, 1)]


def flags(hands):
    return [flag for pair, shared in by_pair(hands).items() for flag in judge(pair, shared)]


def _play_out(hand, users, styles, scheme, rng):
    variant, worths = GAMES[hand.state.setup.game].variant, {}
    while not hand.over:
        decision, state = hand.status.decisions[0], hand.state
        if decision.option("discard"):
            hand.play(decision.on_timeout)
            continue
        seat, betting = decision.seat, state.betting
        user, cards = users[seat], (state.holes[seat], state.board)
        if cards not in worths:
            worths[cards] = worth(variant, *cards)
        spot = Spot(
            worths[cards],
            state.street == 0,
            state.last_street,
            betting.pot,
            decision.option("call", "check").least,
            betting.stacks[seat],
            0 if betting.aggressor is None else max(1, betting.full_bets - _blind(state)),
            None if betting.aggressor is None else users[betting.aggressor],
            frozenset(users[other] for other in betting.live if other != seat),
            partial(_ahead, state, seat, users),
        )
        choice, partner = None, sum(PLANTED) - user
        if scheme and user in PLANTED and partner in spot.rivals:
            choice = scheme.play(user == PLANTED[0], partner, spot, rng)
        hand.play(_move(decision, betting, choice or honest(styles[user], spot, styles, rng)))


def _ahead(state, seat, users, user):
    own, other = (
        state.variant.ranking.rank(state.holes[s], state.board, {})
        for s in (seat, users.index(user))
    )
    return own.score >= other.score


def _blind(state):
    return state.street == 0 and state.setup.game != "domino-poker"


def _move(decision, betting, choice):
    call, more = decision.option("call", "check"), decision.option("bet", "raise")
    if choice == FOLD:
        return decision.on_timeout
    if choice == CALL or not (more and more.offered):
        return Move(decision.seat, call.verb, call.least)
    to = betting.price + int(choice * (betting.pot + call.least))
    return Move(decision.seat, more.verb, max(more.least, min(to, more.most)))
