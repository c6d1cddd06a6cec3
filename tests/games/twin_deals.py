"""Two deals of dominoes that differ only in what seat 0 cannot see."""

from random import Random

from bot.games.dominoes.facts import Drew, Knocked, Laid
from bot.text.phrases import Refusal
from tests.games.dealing import Played, random_deal, random_move, random_setup


def _after(setup, deck, moves):
    played = Played(setup, deck)
    for move in moves:
        played.play(move)
    return played


def twins(game, seed, moves=None, setup=None):
    """Both stop short of the end, where every hand is turned up. Also gives the moves made."""
    rng = Random(seed)
    setup = setup or random_setup(rng, game)
    played, made = random_deal(rng, setup), []
    for _ in range(moves or rng.randrange(12)):
        move = random_move(rng, played.decision)
        if (further := _after(setup, played.deck, (*made, move))).over:
            break
        played, made = further, [*made, move]

    def course(deck):
        try:
            again = _after(setup, deck, made)
        except Refusal:
            return None
        told = [fact for fact in again.facts if isinstance(fact, Laid | Drew | Knocked)]
        return told, again.over or again.decision.seat, again.state.leader

    deck, public = played.deck, course(played.deck)
    hidden = [*(tile for hand in played.state.hands[1:] for tile in hand), *played.undealt]
    for _ in range(12 if hidden[1:] else 0):
        one, other = rng.sample(hidden, 2)
        tried = [{one: other, other: one}.get(tile, tile) for tile in deck]
        deck = tried if course(tried) == public else deck
    return played, _after(setup, deck, made), made
