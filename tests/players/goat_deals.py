"""Positions in Goat, and what a guess at one would mean under the real rules."""

from dataclasses import replace
from random import Random

from bot.games.contract import Move
from bot.games.dominoes.facts import Drew, Laid
from bot.games.dominoes.line import Line
from bot.games.tiles import TILES, is_double, weight
from bot.players.dominoes.bit_sets import pieces_in, set_of
from tests.games.dealing import Played, random_deal, random_move, random_setup


def new_deal(rng, **rules):
    setup = random_setup(rng, "goat")
    return random_deal(rng, replace(setup, rules={**setup.rules, **rules}))


def position(seed, **rules):
    """Somewhere in a deal played at random, where the player has a choice."""
    rng = Random(seed)
    while True:
        played, skip = new_deal(rng, **rules), rng.randrange(18)
        while not played.over:
            if skip <= 0 and sum(option.offered for option in played.decision.options) > 1:
                return played
            played.play(random_move(rng, played.decision))
            skip -= 1


def true_hands(played):
    return tuple(map(set_of, played.state.hands))


def dealt_again(played, hands):
    """The same plays through the real rules, from a deck that leaves these hands."""
    view, seat = played.view(), played.decision.seat
    arrivals = [_arrivals(view, s, pieces_in(hand)) for s, hand in enumerate(hands)]
    draws = [fact.seat for fact in view.course if isinstance(fact, Drew)]
    own_draws = (tile for s, tile in zip(draws, played.state.drawn, strict=True) if s == seat)
    arrivals[seat] = [*played.state.dealt[seat], *own_draws]
    deck = [tiles.pop(0) for _ in range(7) for tiles in arrivals]
    deck += [arrivals[drawer].pop(0) for drawer in draws]
    again = Played(played.state.setup, deck + [tile for tile in TILES if tile not in deck])
    for fact in view.course:
        if isinstance(fact, Laid):
            again.play(Move(fact.seat, "play", fact.end or 0, fact.tiles))
    return again


def _not_dealt(view, seat):
    """What the lead shows that a seat did not start with."""
    if not view.line.tiles:
        return ()
    led = view.line.led
    if view.sheet.leader is None:
        order = ["1-1", "2-2", "3-3", "4-4", "5-5", "6-6", "0-0", *sorted(TILES, key=weight)[::-1]]
        return order[: order.index(led)]
    obliged = view.rules["lead_double"] and seat == view.sheet.leader and not is_double(led)
    return ("1-1", "2-2", "3-3", "4-4", "5-5") if obliged else ()


def _arrivals(view, seat, held):
    """An order in which a seat could have got its tiles, with as few doubles dealt as may be."""
    line, count, soonest, latest = Line(), 7, dict.fromkeys(TILES, 0), {}
    soonest |= dict.fromkeys(_not_dealt(view, seat), count)
    for fact in view.course:
        if isinstance(fact, Laid):
            for tile in fact.tiles:
                line = line.with_tile(tile, fact.end)
                if fact.seat == seat:
                    latest[tile] = count
        elif fact.seat == seat:
            soonest |= {tile: count for tile in TILES if tile not in latest and line.fits(tile)}
            count += isinstance(fact, Drew)
    latest |= dict.fromkeys(held, count)
    waiting, order = sorted(latest, key=latest.get), []
    plain = [tile for tile in waiting if not is_double(tile) and not soonest[tile]][:3]
    waiting.sort(key=lambda tile: tile not in plain)
    for place in range(count):
        order.append(next(tile for tile in waiting if soonest[tile] <= place))
        waiting.remove(order[-1])
    return order
