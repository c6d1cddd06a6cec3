"""Between the bot's way of writing a deal of Goat and the reference's."""

from itertools import pairwise

from bot.games.dominoes.facts import Drew, Knocked
from bot.games.facts import Received
from tests.games.reference_goat import Deal, needs_new_deal


def plain(piece):
    return tuple(sorted(map(int, piece.split("-"))))


def reference_deal(setup, deck):
    """None if the tiles call for a new deal."""
    count, sheet, tiles = len(setup.stacks), setup.sheet, list(map(plain, deck))
    hands = [tiles[seat : 7 * count : count] for seat in range(count)]
    if needs_new_deal(hands):
        return None
    blank = [0] * (2 if count == 4 else count)
    scores, waiting = list(sheet.scores or blank), list(sheet.waiting or blank)
    return Deal(hands, tiles[7 * count :], setup.rules, scores, waiting, sheet.carry, sheet.leader)


def as_play(deal, pieces, joined):
    """The tiles and the ends that they leave, or None if no end shows that number."""
    tiles = frozenset(map(plain, pieces))
    if deal.ends is None:
        return tiles, min(tiles)
    if len(tiles) == 2:
        return tiles, deal.ends
    if joined not in deal.ends or joined not in min(tiles):
        return None
    return tiles, tuple(sorted((sum(min(tiles)) - joined, sum(deal.ends) - joined)))


def forced_moves(facts):
    return [
        ("knock", fact.seat)
        if isinstance(fact, Knocked)
        else ("draw", fact.seat, plain(following.pieces[0]))
        for fact, following in pairwise(facts)
        if isinstance(fact, Knocked) or (isinstance(fact, Drew) and isinstance(following, Received))
    ]


def public_course(setup, deck, moves):
    """What a spectator would see of these moves, or None if the deck does not allow them."""
    deal = reference_deal(setup, deck)
    if deal is None:
        return None
    course = []
    for move in moves:
        play = as_play(deal, move.pieces, move.amount)
        if deal.turn != move.seat or play not in deal.plays(move.seat):
            return None
        before = len(deal.forced)
        deal.play(*play)
        course += [("play", move.seat), *(step[:2] for step in deal.forced[before:])]
    return [*course, ("turn", deal.turn)]
