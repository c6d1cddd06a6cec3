"""The house favourites at a live table, and afterwards in history, exports and proofs."""

import json
import re

from tests.cogs.steps.files import attached, check_with_the_docs
from tests.cogs.steps.limits import check_message
from tests.games.dealing import second_board
from tests.records.exported import replay_text
from tests.room import buttons, said

HOLES, BOARD = ("As Ad", "Ks Kd", "7s 2d"), "3c 8d 9h Js 4c"


async def start(room, favourites, second="", buyins=(500, 500, 500)):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.seat(ann, bob, cy, buyins=buyins)
    await room.set_rules(ann, **favourites)
    room.rng.coming.append({2: "As"})
    room.stack(*HOLES, board=BOARD)
    room.rng.coming[-1] |= second_board(HOLES, second)
    await room.do(ann, "table start")
    return ann, bob, cy


async def afterwards(room, member, number=1):
    """The hand's public account, its proof's words, and the stacks that its export replays to."""
    await room.do(member, "hand", number=number, public=True)
    account = room.read(room.posts[-1])
    proof = await room.do(member, "verify", number=number)
    assert proof.verified
    await room.do(member, "history")
    _, text = attached(room, await room.click(member, "Export PHH", room.last_private(member)))
    return account, proof, replay_text(text)[number - 1].outcome.stacks


async def test_it_is_run_twice_with_odds_when_all_agree_across_a_restart(room, tmp_path):
    rules = {"Run it twice": "On", "All-in odds": "On"}
    ann, bob, cy = await start(room, rules, second="Kh 8s 5d Jc 3d")
    await room.play((cy, "fold"), (ann, "allin"), (bob, "call"))
    assert "**ann** and **bob** to say: run it twice or once." in room.read()
    await room.click(bob, "My cards")
    assert {"Run it twice", "Run it once"} <= set(buttons(room.panel(bob)))
    assert said(await room.click(cy, "Run it once"))
    assert (await room.do(ann, "check")).legal == "run it twice or once"
    await room.click(ann, "Run it twice")
    assert "says twice" in room.read() and "shows" not in room.read()

    await room.restart_with_pauses()
    await room.click(bob, "Run it twice", room.panel(bob))
    odds = []
    for _ in range(20):
        found = re.findall(r"(about )?\*\*(\d+)%\*\* to win the (\w+) board", room.read())
        if found and found not in odds:
            odds.append(found)
        await room.wait(1)
    assert [(bool(about), board) for (about, _, board), _ in odds] == [
        (street == "pre-flop", board)
        for board in ("first", "second")
        for street in ("pre-flop", "flop", "turn")
    ]
    # On the second turn, only the last two aces save ann: 2 cards of 39.
    assert [percent for _, percent, _ in odds[-1]] == ["5", "95"]
    result = room.read(room.hand(1))
    assert "First board: **ann** wins **500** of the pot with `A♠ A♦ J♠ 9♥ 8♦`" in result
    assert "Second board: **bob** wins **500** of the pot with `K♥ K♠ K♦ J♣ 8♠`" in result
    check_message(room, room.hand(1))

    account, proof, stacks = await afterwards(room, cy)
    assert "bob says to run it twice." in account and "**Second flop:** `K♥ 8♠ 5♦`." in account
    assert "Second board: `K♥` at 15" in proof and stacks == (500, 500, 500)
    opened = json.loads(attached(room, await cy.slash(room.channel, "verify", number=1))[1])
    assert check_with_the_docs(tmp_path, opened, opened["seal"]).stdout.count("on the board") == 10


async def test_what_one_player_wins_on_a_board_is_told_in_one_line(room):
    ann, bob, cy = await start(room, {"Run it twice": "On"}, "Kh 8s 5d Jc 3d", (600, 600, 401))
    await room.play((cy, "allin"), (ann, "allin"), (bob, "call"))
    for member in (bob, cy, ann):
        await room.click(member, "Run it twice")
    result = room.read(room.hand(1))
    assert "First board: **ann** wins **602** of the main pot and **199** of the side pot" in result
    assert "Second board: **bob** wins **601** of the main pot and **199** of the side" in result


async def test_silence_is_no(room):
    ann, bob, cy = await start(room, {"Run it twice": "On"})
    await room.play((cy, "fold"), (ann, "allin"), (bob, "call"))
    await room.click(bob, "Run it twice")
    await room.wait(46)
    assert room.read(room.hand(1)).winners == [("ann", 1000)]
    account, _, stacks = await afterwards(room, bob)
    assert "ann says to run it once." in account and stacks == (1000, 0, 500)


async def test_seven_deuce_collects_and_the_rabbit_is_hunted(room):
    ann, bob, cy = await start(room, {"7-2 bounty": "5", "Rabbit hunting": "On"})
    await room.restart_with_pauses()
    assert "Rabbit hunt" not in buttons(room.table)
    await room.play((cy, "raise", 30), (ann, "fold"), (bob, "fold"))
    await room.wait(1.5)
    bounty = "**cy** collects the 7-2 bounty of **100**: 50 each from **ann** and **bob**."
    assert bounty in room.read(room.hand(1)) and "7♠ 2♦" in room.read(room.hand(1))
    assert [at_table for _, at_table in await room.chips(ann, bob, cy)] == [445, 440, 615]
    await room.click(ann, "Rabbit hunt", room.hand(1))
    await room.wait(1.5)
    rabbit = "Rabbit hunt: `3♣ 8♦ 9♥ J♠ 4♣` would have come."
    assert rabbit in room.read(room.hand(1)) and not room.read(room.hand(1)).board
    assert "Rabbit hunt" not in buttons(room.hand(1))

    await room.restart()
    account, proof, stacks = await afterwards(room, bob)
    assert bounty in account and rabbit in account and stacks == (445, 440, 615)
    assert "Rabbit hunt: `3♣` at 7" in proof


async def test_the_host_calls_a_bomb_pot(room):
    ann, bob, cy = await start(room, {"Bomb pots": "On call"})
    await room.more(ann, "Host…", "Bomb pot next hand")
    await room.play((cy, "fold"), (ann, "fold"))
    await room.wait(15)
    table = room.read()
    assert "Bomb pot, ante 20" in table and re.search(r"Flop: .* Pot \*\*60\*\*", table)
    await room.play((ann, "bet", 10), (bob, "fold"), (cy, "fold"))
    account, _, stacks = await afterwards(room, ann, number=2)
    assert "Bomb pot" in account and stacks == (535, 485, 480)


async def test_one_card_can_be_shown_after_the_next_deal(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Kd", "7c 2d"))
    await room.play((bob, "fold"))
    await room.click(ann, "Show everyone", room.hand(1))
    assert "Only K♦" in buttons(room.last_private(ann))


async def test_one_shown_card_gives_the_other_away_nowhere(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, holes=("As Kd", "7c 2d"))
    await room.do(ann, "table pause")
    await room.play((bob, "fold"))
    await room.do(ann, "reveal", cards="Kd")
    texts = [await room.do(bob, "hand", number=1), await room.do(bob, "verify", number=1)]
    texts.append(attached(room, await bob.slash(room.channel, "verify", number=1))[1])
    for export in ("phh", "stars"):
        texts.append(attached(room, await bob.slash(room.channel, "history", export=export))[1])
    texts.append(attached(room, await bob.slash(room.channel, "account export"))[1])
    assert not [text for text in texts if "As" in text or "A♠" in text]
