"""One player against another on duplicate deals, with the luck of the board taken out."""

from collections import defaultdict
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import process_time

from bot.games.catalog import GAMES
from bot.games.facts import Received
from bot.games.poker.equity import numbered
from bot.games.poker.facts import Acted, Collected, Opened, Threw
from bot.games.poker.view import FULL_BOARD
from bot.players.levels import Strategy, Style
from bot.players.poker import think
from bot.players.poker.fast_ranking import reader
from tests.games.dealing import Played, domino_setup, random_deck, setup_for

BIG_BLIND, STACK = 10, 1000
PLAIN = Style()

TIMES = defaultdict(list)
"""Each decision's CPU seconds, by level."""


def computer(level, style=PLAIN):
    def play(look, decision, rng):
        view = look()
        began = process_time()
        move = think(view, decision, Strategy(level, style), rng).move
        TIMES[level].append(process_time() - began)
        return move

    return play


def play_hand(game, players, seed, **rules):
    """Each seat's chance comes from its own stream, so like players cancel out exactly."""
    stacks = [STACK] * len(players)
    setup = domino_setup(stacks) if game == "domino-poker" else setup_for(stacks, game, **rules)
    played = Played(setup, random_deck(Random(f"deck {game} {seed}"), GAMES[game]))
    rngs = [Random(f"seat {seat} {seed}") for seat in range(len(players))]
    while not played.over:
        decision = played.status.decisions[0]
        seat = decision.seat
        played.play(players[seat](partial(played.view, seat), decision, rngs[seat]))
    return played


def luck(played, seat, rng):
    """For each street, the pot times the change that its cards made to the seat's share. That is
    nothing on average, whoever plays and however roughly the share is estimated."""
    if not played.game.variant.streets[-1].board:
        return 0
    holes, seen, board, pot, total = {}, set(), (), 0, 0.0
    after = last = None
    for fact in played.facts:
        match fact:
            case Received(who, pieces):
                holes[who] = numbered(pieces)
                seen.update(holes[who])
            case Threw(who, pieces):
                holes[who] = tuple(card for card in holes[who] if card not in numbered(pieces))
            case Acted(who, "fold"):
                del holes[who]
            case Collected(pots):
                pot = sum(pots)
            case Opened(_, pieces) if seat in holes:
                samples = min(300, 20 + pot // 5)
                # While nothing else changes, as in an all-in, the estimates between cancel out.
                same = last == (holes, pot)
                before = after if same else _share(holes, seat, board, seen, samples, rng)
                board += numbered(pieces)
                seen.update(board)
                after, last = _share(holes, seat, board, seen, samples, rng), (dict(holes), pot)
                total += pot * (after - before)
    return total


def _share(holes, seat, board, seen, samples, rng):
    deck, to_come = [card for card in range(52) if card not in seen], FULL_BOARD - len(board)
    runs = [] if to_come else [()]
    while not runs or (to_come > 1 and len(runs) < samples):
        rng.shuffle(deck)
        runs += zip(*[iter(deck)] * to_come, strict=False)
    won = 0
    for run in runs:
        read = reader(board + run, len(holes[seat]) > 2)
        numbers, own = list(map(read, holes.values())), read(holes[seat])
        won += (own == min(numbers)) / numbers.count(own)
    return won / len(runs)


def duel(game, hero, field, seeds, less_luck=True, **rules):
    """Big blinds per 100 hands and half its 95% interval. Each deck is played with the hero in
    every seat, and is one observation."""
    results = []
    for seed in seeds:
        won = []
        for seat in range(len(field) + 1):
            played = play_hand(game, [*field[:seat], hero, *field[seat:]], seed, **rules)
            lucky = luck(played, seat, Random(f"luck {seed}")) if less_luck else 0
            won.append(played.status.stacks[seat] - STACK - lucky)
        results.append(100 * fmean(won) / BIG_BLIND)
    return fmean(results), 1.96 * stdev(results) / len(results) ** 0.5
