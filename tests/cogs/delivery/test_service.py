"""What the real Discord does, and the simulator does only when it is told to."""

import copy
import gc

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.http.router import HttpLogEntry

from bot.app import stale_commands
from tests.room import buttons, said
from tests.wire import check_requests

PRIVATE_THREAD, FOR_A_MEMBER = 12, 1


async def thread(room, **options):
    made = room.env.backend.create_thread(room.channel.id, "side", room.ann.id, **options)
    await room.env.settle()
    return type(room.channel)(room.env, room.guild, made)


async def test_a_table_that_a_moderator_purges_with_the_chat_comes_back(room):
    await room.start(room.ann, room.bob)
    chat = await room.cy.send(room.channel, "spam")
    room.env.backend.bulk_delete_messages(room.channel.id, [room.table.id, chat.id])
    await room.env.settle()
    assert "Call 5" in buttons(room.hand(1))


async def test_a_server_barred_from_uploads_plays_by_text(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("PATCH", "/channels/*", status=403, code=400001)
    await room.play((room.bob, "call"))
    assert room.to_act == "ann" and room.table.attachments == []


async def test_an_answer_whose_file_is_refused_goes_without_it_and_says_so(room):
    await room.start(room.ann, room.bob)
    await room.play((room.bob, "fold"))
    room.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    answer = await room.do(room.ann, "verify", number=1)
    assert "would not take the file" in answer and answer.verified


async def test_a_command_whose_answer_is_refused_is_not_left_thinking(room):
    room.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    assert "didn't get through" in await room.do(room.ann, "rules")


async def test_an_expired_interaction_is_not_tried_again(room):
    room.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await room.ann.slash(room.channel, "rules")
    room.env.backend.interactions.popitem()
    assert sum(request.method == "PATCH" for request in room.env.http_requests) == 1


async def test_an_unacknowledged_click_never_stands_in_for_the_table(room):
    await room.start(room.ann, room.bob)
    room.env.inject_error("POST", "/interactions/*", status=503)
    assert said(await room.click(room.ann, "My cards")).own
    await room.play((room.bob, "call"))
    assert room.to_act == "ann"


async def test_an_unacknowledged_click_on_a_private_message_gets_a_new_one(room):
    await room.do(room.ann, "account settings")
    room.env.inject_error("POST", "/interactions/*", status=503)
    assert "**off**" in said(
        await room.click(room.ann, "Turn DMs off", room.last_private(room.ann))
    )


async def test_after_a_change_of_bot_the_table_is_posted_again(room):
    await room.start(room.ann, room.bob)
    first = room.table.id
    room.env.inject_error("PATCH", f"/channels/*/{first}", status=403, code=50005, times=None)
    await room.play((room.bob, "call"))
    assert room.table.id != first and room.to_act == "ann"


async def test_after_a_change_of_bot_a_dm_channel_is_opened_again(room):
    await room.start(room.ann, room.bob)
    path = f"/channels/{room.ann.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=403, code=50001)
    await room.restart()
    before = len(room.env.http_requests)
    await room.play((room.bob, "fold"))
    await room.wait(30)
    assert [r.path for r in room.env.http_requests[before:]].count("/users/@me/channels") == 1


async def test_a_private_thread_gets_a_table_only_once_the_bot_is_in_it(room):
    side = await thread(room, type=PRIVATE_THREAD)
    room.env.inject_error("GET", f"/channels/{side.id}", status=403, code=50001)
    assert "Mention me" in await room.do(room.ann, "table open", side, game="holdem")
    members = room.env.backend.get_channel(side.id).thread_members
    members[room.env.bot.user.id] = members[room.ann.id]
    assert (await room.do(room.ann, "table open", side, game="holdem")).opened


async def test_a_locked_thread_gets_no_table(room):
    side = await thread(room)
    room.env.bot.get_channel(side.id).locked = True
    deny(room, room.channel, manage_threads=True)
    assert "locked" in await room.do(room.ann, "table open", side, game="holdem")


async def test_a_voice_channels_chat_needs_connect(room):
    shut, free = map(room.guild.create_voice_channel, ("shut", "free"))
    deny(room, shut, connect=True)
    assert "I need Connect" in await room.do(room.ann, "table open", shut, game="holdem")
    assert (await room.do(room.ann, "table open", free, game="holdem")).opened


def deny(room, channel, **permissions):
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(target_id=room.env.bot.user.id, type=FOR_A_MEMBER, allow=0, deny=denied)
    room.env.backend.get_channel(channel.id).overwrites.append(overwrite)


async def test_a_server_with_the_commands_but_not_the_bot_is_told_so(room):
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.settle()
    assert "invite link" in await room.do(room.ann, "table open", game="holdem")
    answer = await room.do(room.admin, "club settings", log_channel=room.channel)
    assert "can't see that channel" in answer
    assert isinstance(room.env._errors.pop(), discord.app_commands.TransformerError)


async def test_every_command_names_where_it_works(room):
    synced = {name: command for (name, _), command in room.env.backend.commands[None].items()}
    for command in synced.values():
        assert command["contexts"] == ([0, 1] if command["dm_permission"] else [0])
        assert command["integration_types"] == [0]
    assert synced["table"]["contexts"] == [0] and synced["fold"]["contexts"] == [0, 1]


async def test_commands_as_discord_hands_them_back_are_not_stale(room):
    def as_returned(node):
        for part in (*node.get("options", ()), *node.get("choices", ())):
            as_returned(part)
        for key in [key for key, value in node.items() if value is False or value == []]:
            del node[key]
        node.update(name_localizations=None, version="1")

    bot, there = room.env.bot, room.env.backend.commands[None]
    there.update(copy.deepcopy(there))
    for command in there.values():
        as_returned(command)
    wanted = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    assert await stale_commands(bot, wanted) == []
    del there["table", 1]["options"][0]["options"][0]["required"]
    assert await stale_commands(bot, wanted) == ["table"]


BUTTON = {"type": 2, "style": 1, "label": "Call", "custom_id": "call"}


@pytest.mark.parametrize(
    "fault",
    [
        {"content": " "},
        {"content": "😀" * 1001},
        {"content": "<t:1.5:R>"},
        {"allowed_mentions": {"parse": ["everyone"]}},
        {"attachments": [{"description": "x" * 1025}]},
        {"components": [{"components": [BUTTON]}] * 2},
        {"components": [{"components": [BUTTON | {"label": "x" * 81}]}]},
    ],
)
def test_the_check_of_every_request_catches(fault):
    def post(body):
        return [HttpLogEntry("POST", "/channels/1/messages", {}, body, None)]

    sound = {"content": "Hello", "allowed_mentions": {"parse": []}}
    check_requests(post(sound))
    with pytest.raises(AssertionError):
        check_requests(post(sound | fault))


async def test_play_leaves_no_view_or_interaction_waiting_for_a_full_collection(room):
    await room.start(room.ann, room.bob)
    in_cycles = discord.InteractionResponse, discord.ui.Item
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(3):
            await room.click(getattr(room, room.to_act), "Fold")
        await room.do(room.ann, "bankroll")
        gc.collect()
        left = [one for one in gc.garbage if isinstance(one, in_cycles)]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert left == []
