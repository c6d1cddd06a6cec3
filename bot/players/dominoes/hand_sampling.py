"""Guesses at the hidden hands: dealt to fit the clues, then weighed by the plays made."""

from collections import Counter
from math import exp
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


class _Fork(NamedTuple):
    """The places that one tile can go, with the number of whole deals that each leads to."""

    deals: int
    branches: tuple[tuple[int, int, "_Fork"], ...]
    """From the last: the deals in earlier branches, the holder, and the next tile's fork."""


def possible_hands(clues: Clues, tries: int, rng: Random) -> list[Hands]:
    """Everyone's hands, drawn evenly from all that fit the clues. Misdeals use up tries."""
    tiles = singly(clues.unseen)
    first, found = _forks(clues, tiles), list[Hands]()
    others = [(seat, rack) for seat, rack in enumerate(clues.hidden) if seat != clues.seat]
    while tries > 0 or not found:
        tries -= 1
        hands, (deals, branches) = [0] * len(clues.hidden), first
        ticket = rng.randrange(deals)
        for tile in tiles:
            for before, holder, fork in branches:
                if ticket >= before:
                    hands[holder] |= tile
                    ticket, branches = ticket - before, fork.branches
                    break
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
    places[clues.seat, 0] = len(tiles) - places.total()
    forks = {(0,) * len(places): _Fork(1, ())}

    def fork_for(room: tuple[int, ...]) -> _Fork:
        if room not in forks:
            tile, deals, branches = tiles[-sum(room)], 0, []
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
