from random import Random

from bot.games.poker.button import Positions, first_positions, highest, next_positions


def seated(*chairs, waiting=(), posting=()):
    entries = {"in": chairs, "waiting": waiting, "posting": posting}
    return {chair: entry for entry, group in entries.items() for chair in group}


def test_the_highest_card_takes_the_button_and_suits_break_a_tie():
    assert highest({0: "Ks", 1: "Ac", 2: "Qs"}) == 1
    assert highest({0: "Kc", 1: "Kh", 2: "Kd"}) == 1
    assert highest({0: "Ks", 1: "Kh"}) == 0


def test_the_button_and_blinds_move_one_player_clockwise():
    first = first_positions([0, 2, 5, 7], 7)
    assert first == Positions(7, 0, 2, (0, 2, 5, 7))
    assert next_positions(first, seated(0, 2, 5, 7)) == Positions(0, 2, 5, (2, 5, 7, 0))


def test_when_the_big_blind_leaves_the_small_blind_is_dead_and_then_the_button():
    second = next_positions(first_positions(range(5), 4), seated(0, 2, 3, 4))
    assert second == Positions(0, 1, 2, (2, 3, 4, 0))
    assert next_positions(second, seated(0, 2, 3, 4)) == Positions(1, 2, 3, (2, 3, 4, 0))


def test_going_heads_up_nobody_posts_the_big_blind_twice():
    three = first_positions(range(3), 2)
    assert next_positions(three, seated(0, 1)) == Positions(1, 1, 0, (0, 1))
    assert next_positions(three, seated(1, 2)) == Positions(1, 1, 2, (2, 1))


def test_a_newcomer_waits_for_the_big_blind():
    second = next_positions(first_positions([0, 1, 2], 2), seated(0, 1, 2, waiting=[3]))
    assert 3 not in second.order
    assert next_positions(second, seated(0, 1, 2, waiting=[3])).big == 3


def test_a_newcomer_may_post_but_not_between_the_button_and_the_small_blind():
    positions = next_positions(first_positions([0, 2, 4], 4), seated(0, 2, 4, posting=[1, 5]))
    assert (positions.order, positions.posting) == ((2, 4, 5, 0), (5,))


def test_with_one_player_left_newcomers_come_straight_in():
    positions = next_positions(first_positions([0, 1], 1), seated(0, waiting=[2, 3]))
    assert (set(positions.order), positions.posting) == ({0, 2, 3}, ())


def test_whoever_comes_and_goes_the_blinds_stay_in_order():
    for seed in range(300):
        rng = Random(seed)
        ready = seated(*rng.sample(range(8), rng.randint(2, 8)))
        last = first_positions(ready, rng.choice(list(ready)))
        for _ in range(30):
            for chair in rng.sample(range(8), rng.randint(0, 2)):
                if chair not in ready:
                    ready[chair] = rng.choice(("in", "waiting", "posting"))
                elif len(ready) > 2:
                    del ready[chair]
            now = next_positions(last, ready)
            playing = {chair for chair in ready if ready[chair] == "in"}
            assert now.big != last.big
            assert playing <= set(now.order) <= set(ready)
            if len(now.order) == 2:
                assert now.order == (now.big, now.button) and now.small == now.button
            else:
                blinds = tuple(chair for chair in (now.small, now.big) if chair in now.order)
                assert now.order[: len(blinds)] == blinds
                assert now.button == now.order[-1] or now.button not in now.order
            if len(playing) >= 2:
                assert {now.button, now.small} & set(now.order) <= playing
            ready |= dict.fromkeys(now.order, "in")
            last = now
