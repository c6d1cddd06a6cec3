"""What must hold for every game in the catalogue, over seeded random hands."""

from copy import copy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.games.catalog import GAMES, variant_of
from bot.games.contract import Finished, Move
from bot.games.facts import Received, Secret, Shown
from bot.games.options import STAYS
from bot.games.poker.facts import BountyPaid, Exposed, Mucked, Opened
from bot.games.poker.game import CHECK_DOWN
from bot.games.tiles import tile
from bot.players import computer
from bot.players.levels import Strategy
from bot.records.write_phh import phh
from bot.store import codec
from bot.text.phrases import Refusal
from tests.games.dealing import Played, random_deal, random_move, random_setup
from tests.games.goat_lockstep import public_course
from tests.marks import mostly_long
from tests.records.exported import past, replay_text

every_game = pytest.mark.parametrize("key", GAMES)
most_games_are_long = pytest.mark.parametrize(
    "key", mostly_long(GAMES, "holdem", "irish", "stud", "badugi", "goat", "all-fives")
)
betting_games = pytest.mark.parametrize("key", [key for key in GAMES if GAMES[key].betting])

LONGEST_HAND = 2000


@cache
def moments(key, seed):
    """A random hand after its deal and after every move, with the moves so far."""
    rng = Random(seed)
    setup = random_setup(rng, key)
    played, moves = random_deal(rng, setup), ()
    found = [(setup, copy(played), moves)]
    while not played.over:
        assert len(moves) < LONGEST_HAND
        decision = rng.choice(played.status.decisions)
        cut_short = seed % 5 == 0 and decision.option("fold") and rng.random() < 0.25
        moves += (CHECK_DOWN if cut_short else random_move(rng, decision),)
        played.play(moves[-1])
        found.append((setup, copy(played), moves))
    return found


def finished(key, seed):
    return moments(key, seed)[-1]


@cache
def spectator(played):
    return played.view()


@pytest.fixture(scope="module", autouse=True)
def _forget_the_hands():
    yield
    moments.cache_clear()
    spectator.cache_clear()


def seeds(key, count):
    """The other card games share most of Hold'em's code, and a deal of Goat has many moves."""
    return range(count if key in ("holdem", "domino-poker") else count // 4)


@every_game
def test_every_hand_ends_with_the_chips_that_it_began_with(key):
    for seed in seeds(key, 1000):
        setup, played, _ = finished(key, seed)
        assert isinstance(played.status, Finished)
        assert sum(played.status.stacks) == sum(setup.stacks)
        assert min(played.status.stacks) >= 0


@betting_games
def test_nobody_wins_more_from_an_opponent_than_they_had_to_lose(key):
    for seed in seeds(key, 500):
        setup, played, _ = finished(key, seed)
        dead = sum(post.amount for post in setup.posts if post.kind == "dead ante")
        bounties = {f.seat: f.amount for f in played.facts if isinstance(f, BountyPaid)}
        for seat, before in enumerate(setup.stacks):
            after = played.status.stacks[seat] - bounties.get(seat, 0)
            assert after <= dead + sum(min(before, other) for other in setup.stacks)


@betting_games
def test_chips_are_conserved_after_every_move(key):
    for seed in seeds(key, 200):
        for setup, played, _ in moments(key, seed):
            betting, view = played.state.betting, spectator(played)
            assert sum(betting.stacks) + betting.pot == sum(setup.stacks)
            assert tuple(player.stack for player in view.players) == betting.stacks
            assert view.finished or view.pot == betting.pot


@betting_games
def test_a_hand_checked_down_at_any_bet_shows_every_live_hand_and_risks_no_more_chips(key):
    for seed in seeds(key, 200):
        for setup, before, _ in moments(key, seed):
            if before.over or not before.status.decisions[0].option(*STAYS):
                with pytest.raises(Refusal):
                    before.game.play(before.state, CHECK_DOWN)
                continue
            played, chips = copy(before), before.state.betting
            played.play(CHECK_DOWN)
            while not played.over:
                assert played.status.decisions[0].option("discard")
                played.play(played.status.decisions[0].on_timeout)
            assert sum(played.status.stacks) == sum(setup.stacks)
            assert {f.seat for f in played.facts if isinstance(f, Shown)} == set(chips.live)
            view = played.view()
            assert len(view.board) == 5 if view.has_board else len(view.board) <= view.has_up_cards
            assert {view.players[seat].held for seat in chips.live} == {
                played.game.variant.kept - len(view.board) * view.has_up_cards
            }
            for seat, stack in enumerate(played.status.stacks):
                gained = stack - view.bounty_for(seat) - chips.stacks[seat]
                reach = chips.dead + sum(min(chips.paid[seat], paid) for paid in chips.paid)
                assert 0 <= gained <= reach


@every_game
def test_pieces_are_conserved_after_every_move(key):
    for seed in seeds(key, 80):
        for _, played, _ in moments(key, seed):
            state, view, undealt = played.state, spectator(played), played.undealt
            if played.game.betting:
                again = tuple(card for card in view.second or () if card not in view.board)
                hands, table = state.holes, view.board + again + state.thrown
            else:
                laid = sum(view.line.arms, view.line.tiles)
                hands, table = state.hands, tuple(tile(*halves) for halves in laid)
                assert view.boneyard == len(undealt)
            if played.game.shuffles > 1 and not undealt:
                # What was out of play has been dealt again, but no card is in two live hands.
                live = [card for seat in state.betting.live for card in hands[seat]]
                assert len(set(live)) == len(live)
                assert set(sum(hands, table)) == set(played.game.pieces)
            else:
                assert sorted(sum(hands, table + undealt)) == sorted(played.game.pack(view.rules))
            assert [player.held for player in view.players] == list(map(len, hands))
            seat = seed % len(hands)
            assert sorted(played.view(seat).players[seat].pieces) == sorted(hands[seat])


@most_games_are_long
def test_every_option_is_playable_and_nothing_just_outside_one_is(key):
    for seed in seeds(key, 200):
        for _, played, _ in moments(key, seed):
            for decision in () if played.over else played.status.decisions:
                played.game.play(played.state, decision.on_timeout)
                for option in decision.options:
                    least = option.covering or option.least
                    for amount in (least, option.least, (least + option.most) // 2, option.most):
                        move = Move(
                            decision.seat, option.verb, amount, option.pieces, option.against
                        )
                        assert played.game.play(played.state, move)[1]
                    for amount in (least - 1, option.most + 1):
                        move = Move(
                            decision.seat, option.verb, amount, option.pieces, option.against
                        )
                        if option.verb == "play" and is_other_end(decision, move):
                            continue
                        with pytest.raises(Refusal):
                            played.game.play(played.state, move)


def is_other_end(decision, move):
    return any((way.pieces, way.least) == (move.pieces, move.amount) for way in decision.options)


@every_game
def test_a_seat_with_no_decision_cannot_move(key):
    for seed in seeds(key, 100):
        for setup, played, _ in moments(key, seed):
            deciding = () if played.over else [d.seat for d in played.status.decisions]
            for seat in set(range(len(setup.stacks))) - set(deciding):
                with pytest.raises(Refusal):
                    played.game.play(played.state, Move(seat, "fold"))
                if deciding:
                    theirs = played.status.decisions[0].on_timeout
                    with pytest.raises(Refusal):
                        played.game.play(played.state, replace(theirs, seat=seat))


@betting_games
def test_no_view_or_option_depends_on_a_piece_that_its_reader_never_sees(key):
    changed = 0
    for seed in seeds(key, 150):
        rng = Random(-seed)
        setup, played, moves = finished(key, seed)
        # Most Domino Poker hands end with every tile shown, which leaves nothing to change.
        if key == "domino-poker" and moves and any(p.shown for p in played.view().players):
            setup, played, moves = moments(key, seed)[-2]
        reader = rng.choice([None, *range(len(setup.stacks))])
        # A mucked hand is known to be beaten, which is why it was mucked: that much is public.
        mucked = [s for s, player in enumerate(played.view().players) if player.action == "muck"]
        # So is a winner's not holding 7-2, where that would have been shown for its bounty.
        bounty = setup.rules.get("seven_two", "off") != "off"
        winners = [s for s, player in enumerate(played.view().players) if bounty and player.won]
        seen = {
            piece
            for fact in played.facts
            if isinstance(fact, Opened | Shown | Exposed)
            or (isinstance(fact, Received) and fact.seat in (reader, *mucked, *winners))
            for piece in fact.pieces
        }
        unseen = [piece for piece in played.game.pieces if piece not in seen]
        swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        changed += looks_the_same(setup, played.deck, swap, moves, reader)
    assert changed > len(seeds(key, 150)) / 2


def test_no_goat_view_or_option_depends_on_where_a_hidden_tile_is():
    """Every hand is turned up at the end, so these deals stop short of it."""
    changed = after_forced_moves = 0
    for seed in range(100):
        rng = Random(-seed)
        setup, played, moves = finished("goat", seed)
        moves = moves[: rng.randrange(len(moves))]
        reader = rng.choice([None, *range(len(setup.stacks))])
        so_far = Played(setup, played.deck)
        for move in moves:
            so_far.play(move)
        hidden = [t for s, hand in enumerate(so_far.state.hands) if s != reader for t in hand]
        hidden += so_far.undealt
        # Knocks, draws and the first lead are public, and the reference says which swaps keep them.
        public, swap = public_course(setup, played.deck, moves), {}
        for _ in range(6 if len(hidden) > 1 else 0):
            one, other = rng.sample(hidden, 2)
            tried = swap | {one: swap.get(other, other), other: swap.get(one, one)}
            if public_course(setup, [tried.get(t, t) for t in played.deck], moves) == public:
                swap = tried
        if looks_the_same(setup, played.deck, swap, moves, reader):
            changed += 1
            after_forced_moves += any(step[0] in ("knock", "draw") for step in public)
    assert changed > 70
    assert after_forced_moves > 25


def looks_the_same(setup, deck, swap, moves, reader):
    """Asserts that it does after every move, and gives whether anyone's pieces were changed."""
    one, other = Played(setup, deck), Played(setup, [swap.get(piece, piece) for piece in deck])
    for move in [None, *moves]:
        if move:
            one.play(move)
            other.play(replace(move, pieces=tuple(swap.get(p, p) for p in move.pieces)))
        assert one.view(reader) == other.view(reader)
        assert readable(one, reader) == readable(other, reader)
    return holdings(one) != holdings(other)


def holdings(played):
    dealt = (fact for fact in played.facts if isinstance(fact, Received))
    return {(fact.seat, piece) for fact in dealt for piece in fact.pieces}


def readable(played, reader):
    decisions = () if played.over else played.status.decisions
    return [d if d.seat == reader or not d.secret else (d.seat, d.id) for d in decisions]


@every_game
def test_a_live_hand_is_not_turned_up_while_anyone_can_still_decide(key):
    for seed in seeds(key, 200):
        for _, played, _ in moments(key, seed):
            assert played.over or all(
                one.pieces == getattr(one, "up", ()) for one in spectator(played).players
            )


@every_game
def test_facts_come_back_from_storage_as_they_were(key):
    for seed in seeds(key, 50):
        _, played, _ = finished(key, seed)
        assert codec.load_facts(codec.dump_facts(played.facts)) == played.facts


@every_game
def test_an_exported_hand_replays_as_it_was_played(key):
    for seed in seeds(key, 200):
        setup, played, _ = finished(key, seed)
        reader = Random(seed).choice([None, *range(len(setup.stacks))])
        (replayed,) = replay_text(phh([past(played.facts, reader)]))
        assert replayed.outcome == played.status
        assert course(replayed.facts) == course(played.facts)


def course(facts):
    """A record's shows all come before its hands are read."""
    public = [fact for fact in facts[1:] if not isinstance(fact, Secret)]
    shows = [fact for fact in public if isinstance(fact, Shown | Mucked)]
    return [fact for fact in public if fact not in shows], sorted(shows, key=lambda f: f.seat)


@most_games_are_long
def test_the_computer_plays_only_legal_moves_and_every_kind(key):
    verbs = set()
    for seed in seeds(key, 150):
        rng = Random(seed)
        played = random_deal(rng, random_setup(rng, key))
        while not played.over:
            decision = played.status.decisions[0]
            view = played.view(decision.seat)
            move = computer.think(view, decision, Strategy("easy"), rng.getrandbits(32)).move
            played.play(move)
            verbs.add(move.verb)
    kinds = {"fold", "check", "call", "bet", "raise"} if GAMES[key].betting else {"play"}
    streets = variant_of(key).streets if GAMES[key].betting else ()
    kinds |= {"twice" for street in streets if street.board}
    kinds |= {"bring in" for street in streets if street.up}
    assert verbs == kinds | {"discard" for street in streets if street.discards or street.draw}
