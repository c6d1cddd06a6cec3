from bot.store.audit import audit
from tests.cogs.steps.poker import DRY
from tests.room import buttons, said


async def test_a_night_from_the_stakes_to_the_cash_out(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    friday = {"name": "Friday", "small_blind": "10", "big_blind": "20", "min_buyin": "200"}
    assert (await room.do(ann, "stakes set", **friday)).refusal == "not an admin"
    assert "Friday" not in await room.do(ann, "stakes list")
    assert "10/20 · buy-in 200 to 4,000" in await room.do(room.admin, "stakes set", **friday)

    room.close_dms(cy)
    await room.start(
        ann,
        bob,
        cy,
        buyins=("1,000", "1.5k", "$300"),
        stakes="friday",
        holes=("Ks Kh", "Qs Qh", "As Ah"),
        board=DRY,
    )
    assert await room.chips(ann, bob, cy) == [(9000, 1000), (8500, 1500), (9700, 300)]
    assert room.read(room.dm(ann)).own == "K♠ K♥" and room.read(room.dm(bob)).own == "Q♠ Q♥"
    assert room.dms(cy) == []
    assert said(await room.click(cy, "My cards")).own == "A♠ A♥"

    question = (await room.click(cy, "All-in 300")).followups[0].message
    await room.click(cy, "Yes, all-in 300", question)
    await room.click(ann, "Call 290")
    before = room.table

    await room.restart()
    assert room.table.id == before.id and len(room.dms(ann)) == 1
    assert (await room.do(bob, "cards")).own == "Q♠ Q♥"
    await room.click(bob, "Call 280", before)
    assert room.read().board == "2♣ 7♦ 9♥" and room.read().pot == 900

    await room.play((ann, "bet", "half"), (bob, "call"))
    assert "(main 900, side 900)" in room.read()
    await room.wait(45)
    assert "ann's time bank starts" in room.read() and not room.read().timed_out
    await room.wait(45)
    assert "ann" in room.read().timed_out and "Check" in buttons(room.table)
    await room.do(ann, "table close")
    await room.play((bob, "check"), (ann, "check"), (bob, "check"))

    result = room.read(room.hand(1))
    assert "**cy** wins the main pot of **900** with `A♠ A♥ J♠ 9♥ 7♦`: Pair of aces, jack" in result
    assert result.winners[1] == ("ann", 900)
    assert room.read().results["bob"] == (-750, 1500, 750)
    assert await room.chips(ann, bob, cy) == [(10150, 0), (9250, 0), (10600, 0)]
    assert (await room.do(ann, "bankroll", member=cy)).bankroll == 10_600
    report = await audit(room.settings.database)
    assert (report.ok, report.hands) == (True, 1)


async def test_a_newcomer_can_play_and_leave_by_taps_alone(room):
    ann, bob = room.ann, room.bob
    await room.do(ann, "table open", game="holdem")
    assert "DM" in room.read()
    await room.click(ann, "Join")
    assert "Only the host, ann" in said(await room.click(bob, "Start"))
    assert "needs two players" in said(await room.click(ann, "Start"))
    assert "by DM" in said(await room.click(bob, "Join"))
    room.rng.coming.append({1: "As"})
    await room.click(ann, "Start")
    assert len(room.posts) == 1
    await room.click(bob, "Fold")
    for member in (bob, ann):
        menu = (await room.click(member, "More…")).followups[0].message
        await room.click(member, "Leave", menu)
        await room.click(member, "Yes, fold and leave", room.last_private(member))
    assert await room.chips(ann, bob) == [(10000, 0), (10000, 0)]


async def test_tables_in_threads_and_other_servers_do_not_cross(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    assert (await room.do(bob, "table open", game="holdem")).refusal == "channel taken"
    await room.do(bob, "table open", game="holdem", limit="pot-limit", thread=True)
    (thread,) = room.channel.threads
    for member in (bob, ann):
        await room.do(member, "table join", thread, buyin="500")
    await room.do(bob, "table start", thread)
    assert room.read(thread.last_message).startswith("**Hand 2** · Pot-limit")
    assert (await room.do(ann, "table list")).count("yours") == 2

    far = room.env.create_guild().create_text_channel("cards")
    ann_far, bob_far = (far.guild.add_member(member.user) for member in (ann, bob))
    await room.do(ann_far, "table open", far, game="holdem")
    for member in (ann_far, bob_far):
        await room.do(member, "table join", far)
    await room.do(ann_far, "table start", far)
    assert room.read(far.last_message).hand == 1
    assert (await room.do(ann_far, "bankroll", far)).bankroll == 9000
    assert await room.chips(ann) == [(8500, 1500)]
