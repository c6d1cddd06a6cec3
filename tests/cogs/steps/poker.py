"""Deals and steps that the tests of poker tables share."""

DRY = "2c 7d 9h Js 3d"
FIRST_WINS = ("As Ah", "Ks Kh")
FULL_HOUSE, PAIR, HEAVIEST = "2-2 3-3 6-6 1-5 1-6", "4-4 5-5 1-2 1-3 2-4", "6-5 6-4 6-3 5-4 5-3"
IRISH_HOLES = ("As Ks 7d 2c", "8c 6d Ah Ad", "Qh Jh 4c 3c")
IRISH_BOARD = "Kd 7h 5s 9c Jd"


async def to_the_discards(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy, game="irish", holes=IRISH_HOLES, board=IRISH_BOARD)
    await room.play((cy, "call"), (ann, "call"), (bob, "check"))
    await room.play((ann, "check"), (bob, "check"), (cy, "check"))
    return ann, bob, cy


async def plan(room, member, label):
    await room.do(member, "cards")
    return await room.click(member, label, room.panel(member))


async def play_by_dm(room, *members):
    for member in members:
        await room.click(member, "Play here", room.dm(member))


async def fold_a_hand(room, *members):
    number, named = room.table.id, {member.name: member for member in members}
    while room.table.id == number and room.to_act:
        await room.play((named[room.to_act], "fold"))


def crowd(room, count):
    return [room.ann, *(room.member(f"m{number}") for number in range(1, count))]
