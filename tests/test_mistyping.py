"""Every typed option, as phones and thumbs fill it in, through the real commands."""

import discord
import pytest
from discord import app_commands

from tests.room import said

WHY = {"reason": "A test"}
NONSENSE = {
    discord.AppCommandOptionType.string: ("\u200b", "🙂 <@1> **", "9" * 6000),
    discord.AppCommandOptionType.integer: (-1, 2**53 - 1),
}
SENSE = {
    "game": "holdem",
    "name": "default",
    "small_blind": "5",
    "big_blind": "10",
    "amount": "50",
    "tile": "6-4",
    "entry": 1,
    "hand": 1,
    "file": ("ledger.csv", b""),
    "when": "in 2h",
    **WHY,
}


def typed_options(room):
    """With sense in the command's other options. Discord itself checks choices and ranges."""
    sense = SENSE | {"member": room.cy, "from": room.bob, "to": room.cy}
    for command in room.env.bot.tree.walk_commands():
        if not isinstance(command, app_commands.Command):
            continue
        for option in command.parameters:
            if option.type in NONSENSE and not option.choices and option.min_value is None:
                others = {
                    other.display_name: sense[other.display_name]
                    for other in command.parameters
                    if other.name != option.name and (other.required or other.name == "member")
                }
                yield command.qualified_name, option, others


async def test_nonsense_in_any_option_is_answered_privately_and_changes_nothing(room):
    admin, bob = room.admin, room.bob
    await room.start(bob, admin)
    await room.do(room.cy, "bankroll")
    before, tried = await room.chips(admin, bob, room.cy), set()
    empty = room.guild.create_text_channel("empty")
    for name, option, others in typed_options(room):
        member = room.cy if name == "table join" else admin
        channel = empty if name.endswith(" open") else room.channel
        for typed in NONSENSE[option.type]:
            # These are free text, in which only emptiness and length are faults.
            if "🙂" in str(typed) and (option.name == "reason" or name == "stakes set"):
                continue
            # A tournament needs no name, so only length is a fault in that.
            if (name, option.name) == ("tournament open", "name") and len(typed) < 100:
                continue
            answer = await room.do(member, name, channel, **others, **{option.name: typed})
            assert "went wrong" not in answer and len(answer) < 400, (name, option.name, answer)
        tried.add(name)
    assert {"bet", "hand", "table open", "tournament open", "club suspend"} <= tried
    assert await room.chips(admin, bob, room.cy) == before
    assert "no table in this channel" in await room.do(admin, "table show", empty)
    assert "nothing in it" in await room.do(admin, "club log")
    assert await room.do(admin, "raise", to="3 Big Blinds.") == "You raise to 30."


@pytest.mark.parametrize("typed", ["ANN’S GAME.", "anns game", "Ann's game: 25/50", "25 / 50"])
async def test_stakes_are_found_by_name_label_or_blinds(room, typed):
    await room.do(room.admin, "stakes set", name="Ann's game", small_blind="25", big_blind="50")
    assert "25/50" in await room.do(room.admin, "stakes default", name=typed)


async def test_stakes_that_could_be_taken_for_others_are_not_guessed_at(room):
    blinds = {"small_blind": "25", "big_blind": "50", "ante": "None"}
    for name in ("Ann's", "Bob's"):
        assert "Saved" in await room.do(room.admin, "stakes set", name=name, **blinds)
    assert "too like “Ann's”" in await room.do(room.admin, "stakes set", name="Ann’s", **blinds)
    assert "no stakes called" in await room.do(room.admin, "stakes remove", name="25/50")


async def test_off_ends_the_clubs_cap_as_it_does_a_members_limit(room):
    assert "500" in await room.do(room.admin, "club settings", loss_cap="500")
    assert "500" in await room.do(room.ann, "account limit")
    await room.do(room.admin, "club settings", loss_cap="Off.")
    assert "500" not in await room.do(room.ann, "account limit")


async def test_settings_that_contradict_each_other_are_refused(room):
    for options in (
        {"loss_cap": "500", "clear": "loss_cap"},
        {"allow_channel": room.channel, "remove_channel": room.channel},
    ):
        assert "one or the other" in await room.do(room.admin, "club settings", **options)


async def test_forever_suspends_for_good(room):
    await room.seat(room.bob)
    await room.do(room.admin, "club suspend", member=room.ann, length="Forever", **WHY)
    assert "until an admin reinstates you" in await room.do(room.ann, "table join")


async def test_a_modal_reads_what_a_phone_capitalises(room):
    await room.seat(room.ann, game="domino-poker")
    assert await room.set_chips(room.ann, "Ante", "Usual ") is None
    assert "a zero too few" in await room.set_chips(room.ann, "Ante", "1,00")


async def test_the_raise_modal_keeps_the_turn_until_it_is_understood(room):
    await room.start(room.bob, room.ann)
    modal = await room.click(room.ann, "Raise…")
    assert "You can fold" in said(await room.ann.submit_modal(modal, {"text": "1,00"}))
    await room.ann.submit_modal(await room.click(room.ann, "Raise…"), {"text": "100."})
    assert await room.do(room.bob, "call") == "You call 90."


async def test_reveal_takes_all_and_asks_for_a_missing_suit(room):
    await room.start(room.bob, room.ann, holes=("As Kd", "7h 2c"))
    await room.play((room.ann, "fold"))
    assert "its suit" in await room.do(room.bob, "reveal", cards="AK")
    assert "A♠ K♦" in await room.do(room.bob, "reveal", cards="All")
