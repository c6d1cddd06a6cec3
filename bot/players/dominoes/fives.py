"""All Fives for the computer: the plays from any open ends, and a deal played out."""

from functools import lru_cache, reduce
from operator import or_

from bot.games.tiles import halves
from bot.players.dominoes.bit_sets import SUITS, Arms, Play, Tiles, pieces_in, singly
from bot.players.dominoes.outcomes import PlayoutEnd

# Beside a pip that is shed, fitted by playing matches between nearby values.
POINT, REPLY, RISK = 4, 3, 4


@lru_cache(maxsize=2**14)
def plays(arms: Arms, tile: Tiles) -> tuple[Play, ...]:
    """Every different way to lay it."""
    high, low = halves(*pieces_in(tile))
    ways = []
    for end in dict.fromkeys(end for end in arms if end[0] in (high, low)):
        after = _after(arms, end, high + low - end[0])
        total, fits = sum(one[1] for one in after), reduce(or_, (SUITS[one[0]] for one in after))
        ways.append(Play(tile, fits, high + low, high == low, 0 if total % 5 else total, after))
    return tuple(dict.fromkeys(ways))


def _after(arms: Arms, end: tuple[int, int, bool], shown: int) -> Arms:
    number, rest = end[0], list(arms)
    rest.remove(end)
    double, sides = shown == number, sum(is_side for _, _, is_side in rest)
    if end[2] and sides:
        rest = [(number, 2 * number, True)]
    elif end[2]:
        rest += [(number, 0, False)] * 2
    turns = double and len(arms) == 2 and not sides
    return tuple(sorted((*rest, (shown, 2 * shown if double else shown, turns))))


def risk(play: Play, unseen: Tiles, held: int) -> float:
    """What the next player should score in reply, if they hold so many of the unseen tiles."""
    tiles = singly(unseen & play.ends)
    best = sorted((max(way.points for way in plays(play.arms, t)) for t in tiles), reverse=True)
    chance, none_better, expected = min(1, held / max(1, unseen.bit_count())), 1.0, 0.0
    for points in best:
        expected, none_better = expected + none_better * chance * points, none_better * (1 - chance)
    return expected


def play_out(
    seat: int, guess: tuple[Tiles, ...], boneyard: list[Tiles], play: Play, needs: tuple[int, ...]
) -> PlayoutEnd:
    """The deal from this play on, in which everyone scores what they can and keeps a reply.

    `boneyard` has the last to be drawn first, and `needs` is what each side lacks of the target.
    """
    hands, boneyard, made = list(guess), boneyard.copy(), [0] * len(needs)
    while True:
        last, side, (tiles, ends, _, _, points, arms) = seat, seat % len(needs), play
        hands[seat] ^= tiles
        made[side] += points
        if not hands[seat] or made[side] >= needs[side]:
            return PlayoutEnd(hands, last, tiles, ends, tuple(made))
        seat = (seat + 1) % len(hands)
        while not hands[seat] & ends:
            if boneyard:
                hands[seat] |= boneyard.pop()
            elif seat == last:
                return PlayoutEnd(hands, last, tiles, ends, tuple(made))
            else:
                seat = (seat + 1) % len(hands)
        hand, most = hands[seat], -1
        for tile in singly(hand & ends):
            for way in plays(arms, tile):
                replies = ((hand ^ tile) & way.ends).bit_count()
                if (value := POINT * way.points + way.pips + REPLY * replies) > most:
                    play, most = way, value
