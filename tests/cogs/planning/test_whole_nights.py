"""From "let's play Friday" to the results, counting the host's taps."""

from tests.cogs.steps.club import delete
from tests.cogs.steps.database import traces
from tests.cogs.steps.planning import FRIDAY, MINUTE, plan, public, until
from tests.cogs.steps.tables import finish_hand, open_tables, read_in, seating, thread_of
from tests.room import buttons


def taps_of(room, member):
    return sum(one.user_id == member.id for one in room.env.backend.interactions.values())


async def arrive(room, count, **options):
    friends = [room.member(f"m{number}") for number in range(count)]
    await plan(room, **options)
    await until(room, FRIDAY)
    opening, label = next(
        (post, label)
        for post in reversed(public(room))
        for label in buttons(post)
        if label.startswith(("Join", "Register")) and room.read(post).seats_taken is None
    )
    for friend in friends:
        await room.click(friend, label, opening)
    return friends


async def test_a_cash_night_of_twelve_opens_its_second_table_by_itself_and_takes_two_taps(room):
    friends = await arrive(room, 12)
    await finish_hand(room, room.channel, friends)
    assert [len(names) for names in seating(room)] == [6, 6]
    assert all(view.playing and view.host.id == room.ann.id for _, view in open_tables(room))
    await room.do(room.ann, "table close")
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, friends)
    assert room.read().closed and len(room.read().results) == 12
    assert taps_of(room, room.ann) == 2


async def test_a_tournament_of_twelve_takes_one_tap(room):
    friends = await arrive(room, 12, kind="tournament", name="Friday Cup")
    await until(room, FRIDAY + 10 * MINUTE)
    assert [len(names) for names in seating(room)] == [6, 6]
    while playing := [thread for thread, view in open_tables(room) if view.playing]:
        await finish_hand(room, playing[0], friends, all_in=friends)
    assert "Friday Cup" in room.read() and "is the champion" in room.read().splitlines()[0]
    assert sum(bankroll for bankroll, _ in await room.chips(*friends)) == 120_000
    assert taps_of(room, room.ann) == 1


async def test_a_split_that_a_night_makes_by_itself_has_no_button_to_call_it_off(room):
    await arrive(room, 12)
    await room.do(room.ann, "table resume")
    assert "**Splitting**" in room.read() and not room.read().offers("Resume")


async def test_the_first_chips_of_someone_who_waited_for_a_seat_are_not_called_a_rebuy(room):
    friends = await arrive(room, 12)
    await room.set_clock(3 * MINUTE)
    await finish_hand(room, room.channel, friends)
    assert await room.chips(friends[-1]) == [(10_000, 0)]
    last, thread = friends[-1], thread_of(room, friends[-1])
    await room.click(last, "Buy in", thread.last_message)
    assert f"{last.name} adds 1,000" in read_in(room, thread)


async def test_whoever_has_just_tapped_join_is_bought_in_once_at_the_new_table(room):
    friends = await arrive(room, 11)
    answer = await room.do(room.bob, "table join", buyin="600")
    assert "I'll buy you in there for 600" in answer
    assert await room.chips(friends[-1], room.bob) == [(10_000, 0)] * 2
    await finish_hand(room, room.channel, friends)
    await room.restart()
    assert await room.chips(friends[-1], room.bob) == [(9000, 1000), (9400, 600)]
    posts = (post for thread in room.channel.threads for post in thread.history())
    assert not any("Buy in" in buttons(post) for post in posts)


async def test_a_limit_that_was_set_since_the_join_holds_at_the_new_table(room):
    friends = await arrive(room, 12)
    for friend, limit in zip(friends[-2:], ("700", "100"), strict=True):
        await room.do(friend, "account limit", amount=limit)
    await finish_hand(room, room.channel, friends)
    assert await room.chips(*friends[-2:]) == [(9300, 700), (10_000, 0)]


async def test_a_join_buys_nothing_at_other_stakes(room):
    friends = await arrive(room, 12)
    await room.do(room.admin, "stakes set", name="Big", small_blind="10", big_blind="20")
    await room.do(room.ann, "table stakes", name="Big")
    await finish_hand(room, room.channel, friends)
    assert thread_of(room, friends[-1]) and await room.chips(friends[-1]) == [(10_000, 0)]


async def test_a_cash_night_keeps_its_name_as_text_in_its_threads_its_lobby_and_its_recap(room):
    name, shown = "Friday *game*", r"**Friday \*game\***"
    friends = await arrive(room, 9, game="horse", name=name)
    await finish_hand(room, room.channel, friends)
    await room.restart()
    assert [one.name for one, _ in open_tables(room)] == [f"{name}, table {n}" for n in (1, 2)]
    assert room.read().startswith(shown)
    await room.do(room.ann, "table close")
    for thread, _ in open_tables(room):
        await finish_hand(room, thread, friends)
    assert room.read().closed and room.read().startswith(shown)


async def test_a_cash_nights_name_goes_when_its_planner_deletes_their_data(room):
    zelda = room.member("zelda_q")
    await plan(room, zelda, name="Queen Z's birthday")
    await until(room, FRIDAY)
    assert room.view().name == "Queen Z's birthday"
    await room.do(zelda, "table close")
    await delete(room, zelda)
    assert traces(room, zelda.id, "zelda_q", "Queen Z") == []
