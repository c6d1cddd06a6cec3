"""What home games do and what other programs need, through the real commands."""

import codecs
import csv
import re

from pokerkit import HandHistory

from tests.cogs.steps.files import export, replayed
from tests.cogs.steps.poker import DRY
from tests.room import buttons, open_room, said


def hand_numbers(text):
    return re.findall(r"^PokerStars Hand #(\d+):", text, re.MULTILINE)


def two_sams(room, name="Sam"):
    return room.member("sam_a", nick=name), room.member("sam_b", nick=name)


async def test_heads_up_the_button_may_straddle_and_the_big_blind_then_opens(room, tmp_path):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, rules={"Straddles": "Live"})
    assert said(await room.click(bob, "Straddle next hand")).refusal == "no straddle"
    assert "for 20 next hand" in said(await room.click(ann, "Straddle next hand"))
    await room.play((bob, "fold"))
    await room.wait(10)
    assert "straddle 20" in room.read() and "Call 10" in buttons(room.table)
    await room.restart()
    assert "least raise is to 40" in await room.do(bob, "raise", to="39")
    await room.play((bob, "call"), (ann, "raise", 40), (bob, "fold"))
    assert await replayed(room, ann, tmp_path) == [[1005, 995], [975, 1025]]
    _, history = HandHistory.loads_all(await export(room, ann, "phh"))
    assert list(history)[-1].stacks == [975, 1025]
    assert "bob: posts big blind 10\nann: posts straddle 20\n" in await export(room, ann, "stars")


async def test_a_raise_under_the_minimum_is_taken_if_it_puts_everyone_all_in(room, tmp_path):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, buyins=(420, 1000), holes=("Ks Kh", "As Ah"), board=DRY)
    await room.play((bob, "raise", 100), (ann, "raise", 350))
    assert "raise to 600–1,000" in await room.do(bob, "raise", to="419")
    await room.play((bob, "raise", 420))
    await room.restart()
    await room.play((ann, "call"))
    await room.wait(30)
    assert await replayed(room, ann, tmp_path) == [[0, 1420]]
    assert "bob: raises 70 to 420\n" in await export(room, ann, "stars")


async def first_hands_number(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "fold"))
    (number,) = hand_numbers(await export(room, room.ann, "stars"))
    await room.restart()
    assert hand_numbers(await export(room, room.bob, "stars")) == [number]
    assert number.endswith("00000001") and int(number) < 2**63
    return number


async def test_no_two_servers_or_bots_export_the_same_hand_number(tmp_path):
    async with open_room(tmp_path / "one.db") as room:
        numbers = [await first_hands_number(room)]
        room.guild = room.env.create_guild()
        room.channel = room.guild.create_text_channel("poker")
        room.ann, room.bob = room.member("dee"), room.member("eve")
        await room.env.settle()
        numbers.append(await first_hands_number(room))
    async with open_room(tmp_path / "another.db", seed=1) as room:
        numbers.append(await first_hands_number(room))
    assert len(set(numbers)) == 3


async def test_a_hand_that_was_run_twice_is_exported_for_trackers(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob, rules={"Run it twice": "On"})
    await room.all_in(bob, ann)
    for member in (ann, bob):
        await room.click(member, "Run it twice")
    await room.wait(40)
    assert "Hand was run twice\nFIRST Board [" in await export(room, ann, "stars")


async def ledger_bytes(room, member):
    result = await member.slash(room.channel, "recap")
    files = (result.followups or [result.response])[0].attachments
    (sheet,) = [file for file in files if file.filename.endswith(".csv")]
    return room.download(sheet)


def nicknames(content):
    """As Excel reads a CSV: in the Windows code page, unless it is marked as UTF-8."""
    encoding = "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "cp1252"
    rows = csv.DictReader(content.decode(encoding, "replace").splitlines())
    return {row["player_nickname"] for row in rows}


async def test_excel_reads_the_ledgers_names_outside_ascii(room):
    await room.start(room.member("zoe", nick="Zoë"), room.member("li", nick="李明"))
    assert nicknames(await ledger_bytes(room, room.ann)) == {"Zoë", "李明"}


async def test_namesakes_are_told_apart_in_a_past_hand_its_exports_and_the_ledger(room):
    one, other = two_sams(room)
    await room.start(one, other)
    await room.play((other, "fold"))
    told = await room.do(one, "hand", number=1)
    assert "Sam (sam_a)" in told.replace("\\", "") and "Sam (sam_b)" in told.replace("\\", "")
    assert 'players = ["Sam (sam_a)", "Sam (sam_b)"]' in await export(room, one, "phh")
    assert "Sam_sam_b: folds" in await export(room, one, "stars")
    assert nicknames(await ledger_bytes(room, one)) == {"Sam (sam_a)", "Sam (sam_b)"}


async def test_an_export_tells_apart_namesakes_who_never_shared_a_hand(room):
    for sam in two_sams(room, "Samantha Wolfeschlegelsteinhause"):
        await room.start(room.ann, sam)
        await room.do(room.ann, "table close")
        await room.play((sam, "fold"))
        await room.wait(10)
    folders = re.findall(r"^(\S+): folds", await export(room, room.ann, "stars"), re.MULTILINE)
    assert [name[-5:] for name in folders] == ["sam_a", "sam_b"]
    assert max(map(len, folders)) <= 32


async def test_two_deleted_members_are_told_apart_by_their_seats(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    await room.start(ann, bob, cy)
    await room.do(ann, "table close")
    await room.play((cy, "fold"), (ann, "fold"))
    await room.wait(10)
    for member in (bob, cy):
        await room.do(member, "account delete")
        question = room.last_private(member)
        (label,) = [label for label in buttons(question) if label.startswith("Delete")]
        await room.click(member, label, question)
    names = '["ann", "Former member (seat 2)", "Former member (seat 3)"]'
    assert f"players = {names}" in await export(room, ann, "phh")
