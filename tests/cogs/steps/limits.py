"""Discord's limits on a message as it stands after its edits."""


def check_message(room, message):
    assert room.length(message) <= 2000
    assert all(len(embed.description) <= 4096 for embed in message.embeds)
    assert sum(map(len, message.embeds)) <= 6000
    assert len(message.components) <= 5 and all(len(r.children) <= 5 for r in message.components)
    items = [item for row in message.components for item in row.children]
    ids = [item.custom_id for item in items if item.custom_id]
    assert len(ids) == len(set(ids)) and all(len(custom_id) <= 100 for custom_id in ids)
    assert all(0 < len(item.label) <= 80 for item in items)
    for attachment in message.attachments:
        assert 0 < len(attachment.description) <= 1024 and attachment.size <= 10 * 2**20
    stored = room.env.backend.get_message(message.channel.id, message.id)
    assert not (stored.ping_user_ids or stored.ping_role_ids or stored.mention_everyone)
