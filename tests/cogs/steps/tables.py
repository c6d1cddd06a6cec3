"""Steps for a night or a tournament whose tables are in threads."""

from contextlib import contextmanager


@contextmanager
def inside(room, channel):
    """The room's commands, clicks and readings are in this thread meanwhile."""
    home, room.channel = room.channel, channel
    try:
        yield
    finally:
        room.channel = home


async def lose_the_channel(room, channel=None):
    room.env.backend.delete_channel((channel or room.channel).id)
    await room.env.settle()


def open_tables(room):
    """Each thread whose table is open, with that table's view."""
    threads = {thread.id: thread for thread in room.channel.threads}
    views = (view for view in room.views() if view.number and view.phase != "closed")
    return [(threads[view.channel], view) for view in views]


def seating(room):
    """The names at each open table."""
    return [[seat.player.name for seat in view.seats] for _, view in open_tables(room)]


def thread_of(room, member):
    (thread,) = [
        t for t, view in open_tables(room) if any(s.player.id == member.id for s in view.seats)
    ]
    return thread


def read_in(room, channel):
    with inside(room, channel):
        return room.read()


def calls_to(room, member):
    """The threads in which the member has been pinged to a seat, in order."""
    posts = (post for thread in room.channel.threads for post in thread.history())
    calls = [
        p for p in posts if f"<@{member.id}>" in room.read(p).mentions and "seated" in room.read(p)
    ]
    return [post.channel.id for post in sorted(calls, key=lambda post: post.id)]


async def finish_hand(room, thread, members, all_in=()):
    """Those who go `all_in` do so, and everyone else folds."""
    named = {member.name: member for member in members}

    def hand():
        view = next((view for view in room.views() if view.channel == thread.id), None)
        return view.hand if view and view.playing else None

    number = hand().number
    while (now := hand()) and now.number == number and now.turns:
        member = named[now.players[now.turns[0].seat].name]
        answer = await room.do(member, "allin" if member in all_in else "fold", thread)
        if not answer.move:
            assert (await room.do(member, "call", thread)).move, answer
