"""Guesses at the hidden hands: dealt to fit the clues, then weighed by the plays made."""

from collections import Counter
from functools import reduce
from math import exp, factorial, prod
from operator import or_
from random import Random
from typing import NamedTuple

from bot.games.house_rules import Rules
from bot.games.pieces import put
from bot.players.dominoes.bit_sets import BONUS_TILES, DOUBLES, EVERY_TILE, Tiles, plays, singly
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.rule_of_thumb import known_tiles, worth

Hands = tuple[Tiles, ...]

# A play worth this many pips less than another is taken to be e times rarer.
_DOUBT = 7
# People have other ideas, so this share of plays is put down to chance.
_WHIM = 0.15
# Beyond so many hidden tiles, those that anyone may hold are shuffled out rather than counted.
_MOST_COUNTED = 21


class _Fork(NamedTuple):
    """The places that one tile can go, with the number of whole deals that each leads to."""

    deals: int
    branches: tuple[tuple[int, int, "_Fork"], ...]
    """From the last: the deals in earlier branches, the holder, and the next tile's fork."""
    rest: tuple[int, ...] = ()
    """After the last counted tile, the holder of each place that is left."""


def possible_hands(clues: Clues, tries: int, rng: Random) -> list[Hands]:
    """Everyone's hands, drawn evenly from all that fit the clues. Misdeals use up tries."""
    others = [(seat, rack) for seat, rack in enumerate(clues.hidden) if seat != clues.seat]
    loose = clues.unseen if clues.unseen.bit_count() > _MOST_COUNTED else 0
    for _, rack in others:
        loose &= ~reduce(or_, rack.barred, 0)
    tiles, shuffled = singly(clues.unseen ^ loose), singly(loose)
    first, found = _forks(clues, tiles), list[Hands]()
    while tries > 0 or not found:
        tries -= 1
        hands, at, ticket = [0] * len(clues.hidden), first, rng.randrange(first.deals)
        for tile in tiles:
            for before, holder, fork in at.branches:
                if ticket >= before:
                    hands[holder] |= tile
                    ticket, at = ticket - before, fork
                    break
        rng.shuffle(shuffled)
        for holder, tile in zip(at.rest, shuffled, strict=True):
            hands[holder] |= tile
        hands[clues.seat] = clues.hand
        if not any(rack.is_misdeal(hands[seat]) for seat, rack in others):
            found.append(tuple(hands))
    return found


def _forks(clues: Clues, tiles: list[Tiles]) -> _Fork:
    """Counting the deals first means that no draw is wasted, however tight the clues."""
    places = Counter(
        (seat, barred & clues.unseen)
        for seat, rack in enumerate(clues.hidden)
        if seat != clues.seat
        for barred in rack.barred
    )
    # The viewer's seat takes no hidden tile, so here it stands for the boneyard.
    places[clues.seat, 0] = (unseen := clues.unseen.bit_count()) - places.total()
    forks: dict[tuple[int, ...], _Fork] = {}

    def fork_for(room: tuple[int, ...]) -> _Fork:
        if room in forks:
            return forks[room]
        if (dealt := unseen - sum(room)) == len(tiles):
            rest = (holder for (holder, _), n in zip(places, room, strict=True) for _ in range(n))
            forks[room] = _Fork(factorial(sum(room)) // prod(map(factorial, room)), (), tuple(rest))
        else:
            tile, deals, branches = tiles[dealt], 0, []
            for place, (holder, barred) in enumerate(places):
                if room[place] and not barred & tile:
                    after = fork_for(put(room, place, room[place] - 1))
                    branches.append((deals, holder, after))
                    deals += after.deals
            forks[room] = _Fork(deals, tuple(reversed(branches)))
        return forks[room]

    return fork_for(tuple(places.values()))


def likely_hands(
    clues: Clues, rules: Rules, possible: list[Hands], count: int, rng: Random
) -> Counter[Hands]:
    """So many of the possible ones, each as often as it explains what the others chose to play."""
    weights = {hands: float(times) for hands, times in Counter(possible).items()}
    for seat, rack in enumerate(clues.hidden):
        if seat != clues.seat and rack.choices:
            held = dict.fromkeys(hands[seat] for hands in weights)
            chance = {hand: _chance(clues, seat, hand, rules) for hand in held}
            weights = {hands: weight * chance[hands[seat]] for hands, weight in weights.items()}
    # Evenly spaced picks vary less than independent ones.
    step, passed, likely = sum(weights.values()) / count, rng.random(), Counter[Hands]()
    for hands, weight in weights.items():
        times, passed = divmod(passed + weight / step, 1)
        if times:
            likely[hands] = int(times)
    return likely


def _chance(clues: Clues, seat: int, hand: Tiles, rules: Rules) -> float:
    """That a player who now holds this hand would have made these plays."""
    chance, two_doubles = 1.0, bool(rules.get("two_doubles"))
    for made, ends, unplayed, lacks in reversed(clues.hidden[seat].choices):
        hand |= made.tiles
        fitting = hand & ends
        if ends == EVERY_TILE and rules.get("lead_double") and hand & DOUBLES & ~BONUS_TILES:
            fitting &= DOUBLES
        ways = plays(ends, fitting, two_doubles)
        if len(ways) > 1:
            seen = known_tiles(seat, hand, unplayed, lacks, clues.partners)
            appeals = [exp(worth(play, *seen) / _DOUBT) for play in ways]
            chance *= (1 - _WHIM) * appeals[ways.index(made)] / sum(appeals) + _WHIM / len(ways)
    return chance
