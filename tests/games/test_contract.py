"""What must hold for every game in the catalogue, over seeded random hands."""

from random import Random

import pytest

from bot.games.catalog import GAMES
from bot.games.contract import Finished, Move
from bot.games.facts import Received, Shown
from bot.games.poker.facts import Opened
from bot.games.refusal import Refusal
from bot.players import casual
from bot.store import codec
from tests.games.dealing import Played, random_move, random_setup

pytestmark = pytest.mark.parametrize("key", GAMES)

LONGEST_HAND = 2000


def moments(key, seed):
    """A random hand after its deal and after every move, with the moves so far."""
    rng = Random(seed)
    setup = random_setup(rng, key)
    played, moves = Played(setup, rng.sample(GAMES[key].pieces, len(GAMES[key].pieces))), []
    yield setup, played, moves
    while not played.over:
        assert len(moves) < LONGEST_HAND
        moves.append(random_move(rng, rng.choice(played.status.decisions)))
        played.play(moves[-1])
        yield setup, played, moves


def finished(key, seed):
    *_, last = moments(key, seed)
    return last


def test_every_hand_ends_with_the_chips_that_it_began_with(key):
    for seed in range(1000):
        setup, played, _ = finished(key, seed)
        assert isinstance(played.status, Finished)
        assert sum(played.status.stacks) == sum(setup.stacks)
        assert min(played.status.stacks) >= 0


def test_nobody_wins_more_from_an_opponent_than_they_had_to_lose(key):
    for seed in range(500):
        setup, played, _ = finished(key, seed)
        dead = sum(post.amount for post in setup.posts if post.kind == "dead ante")
        for before, after in zip(setup.stacks, played.status.stacks, strict=True):
            assert after <= dead + sum(min(before, other) for other in setup.stacks)


def test_chips_are_conserved_after_every_move(key):
    for seed in range(200):
        for setup, played, _ in moments(key, seed):
            betting, view = played.state.betting, played.view()
            assert sum(betting.stacks) + betting.pot == sum(setup.stacks)
            assert tuple(player.stack for player in view.players) == betting.stacks
            assert view.finished or view.pot == betting.pot


def test_every_option_is_playable_and_nothing_just_outside_one_is(key):
    for seed in range(200):
        for _, played, _ in moments(key, seed):
            for decision in () if played.over else played.status.decisions:
                played.game.play(played.state, decision.on_timeout)
                for option in decision.options:
                    for amount in (option.least, (option.least + option.most) // 2, option.most):
                        move = Move(decision.seat, option.verb, amount, option.pieces)
                        assert played.game.play(played.state, move)[1]
                    for amount in (option.least - 1, option.most + 1):
                        move = Move(decision.seat, option.verb, amount, option.pieces)
                        with pytest.raises(Refusal):
                            played.game.play(played.state, move)


def test_a_seat_with_no_decision_cannot_move(key):
    for seed in range(100):
        for setup, played, _ in moments(key, seed):
            deciding = () if played.over else [d.seat for d in played.status.decisions]
            for seat in set(range(len(setup.stacks))) - set(deciding):
                with pytest.raises(Refusal):
                    played.game.play(played.state, Move(seat, "fold"))


def test_no_view_or_option_depends_on_a_card_that_its_reader_never_sees(key):
    changed = 0
    for seed in range(150):
        rng = Random(-seed)
        setup, played, moves = finished(key, seed)
        reader = rng.choice([None, *range(len(setup.stacks))])
        # A mucked hand is known to be beaten, which is why it was mucked: that much is public.
        mucked = [s for s, player in enumerate(played.view().players) if player.action == "muck"]
        seen = {
            piece
            for fact in played.facts
            if isinstance(fact, Opened | Shown)
            or (isinstance(fact, Received) and fact.seat in (reader, *mucked))
            for piece in fact.pieces
        }
        unseen = [piece for piece in played.deck if piece not in seen]
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        one, other = (
            Played(setup, played.deck),
            Played(setup, [swap.get(p, p) for p in played.deck]),
        )
        changed += one.facts != other.facts
        for move in [None, *moves]:
            if move:
                one.play(move)
                other.play(move)
            assert one.view(reader) == other.view(reader)
            assert readable(one, reader) == readable(other, reader)
    assert changed > 75


def readable(played, reader):
    decisions = () if played.over else played.status.decisions
    return [d if d.seat == reader or not d.secret else (d.seat, d.id) for d in decisions]


def test_a_live_hand_is_not_turned_up_while_anyone_can_still_decide(key):
    for seed in range(200):
        for _, played, _ in moments(key, seed):
            assert played.over or not any(player.pieces for player in played.view().players)


def test_facts_come_back_from_storage_as_they_were(key):
    for seed in range(50):
        _, played, _ = finished(key, seed)
        assert codec.load_facts(codec.dump_facts(played.facts)) == played.facts


def test_the_computer_plays_only_legal_moves_and_more_than_one_kind(key):
    verbs = set()
    for seed in range(150):
        rng = Random(seed)
        pieces = GAMES[key].pieces
        played = Played(random_setup(rng, key), rng.sample(pieces, len(pieces)))
        while not played.over:
            decision = played.status.decisions[0]
            move = casual.choose(played.view(decision.seat), decision, rng)
            played.play(move)
            verbs.add(move.verb)
    assert verbs >= {"fold", "check", "call", "bet", "raise"}
