"""The rest of a deal on guessed hands. Each follows the rule of thumb, and sees their own."""

from typing import NamedTuple

from bot.players.dominoes.bit_sets import Play, Tiles, plays
from bot.players.dominoes.deductions import Clues
from bot.players.dominoes.hand_sampling import Hands
from bot.players.dominoes.rule_of_thumb import worth


class PlayoutEnd(NamedTuple):
    hands: list[Tiles]
    seat: int
    """Who laid the last tiles."""
    tiles: Tiles


def play_out(
    clues: Clues,
    lacks: list[Tiles],
    guess: Hands,
    boneyard: list[Tiles],
    play: Play,
    two_doubles: bool,
) -> PlayoutEnd:
    """From the viewer's play. `boneyard` is what can be drawn, the last first.

    Nearly all of a hard player's time goes here, which is why it is one loop.
    """
    hands, lacks, boneyard = list(guess), lacks.copy(), boneyard.copy()
    seat, unplayed, players = clues.seat, clues.unplayed, len(hands)
    while True:
        last, tiles, ends = seat, play[0], play[1]
        hands[seat] ^= tiles
        unplayed ^= tiles
        if not hands[seat]:
            return PlayoutEnd(hands, last, tiles)
        seat = (seat + 1) % players
        while not hands[seat] & ends:
            lacks[seat] |= ends
            if boneyard:
                hands[seat] |= (drawn := boneyard.pop())
                if not drawn & ends:
                    lacks[seat] = ends
            elif seat == last:
                return PlayoutEnd(hands, last, tiles)
            else:
                seat = (seat + 1) % players
        hand = hands[seat]
        ways = plays(ends, hand & ends, two_doubles)
        play = ways[0]
        if len(ways) > 1:
            unseen, most = unplayed ^ hand, -1000
            next_may = unseen & ~lacks[(seat + 1) % players]
            partner_may = unseen & ~lacks[seat ^ 2] if players == 4 else 0
            for way in ways:
                if (value := worth(way, hand, next_may, partner_may)) > most:
                    play, most = way, value
