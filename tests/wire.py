"""What Discord demands of a request. Every room holds all of its requests to this, the refused
ones too: the bot survives a refusal, so a test might not otherwise notice one."""

import re

MESSAGE, THINKING, CHOICES, MODAL = 4, 5, 8, 9
BUTTON, LINK = 2, 5


def check_requests(requests):
    thinking = set()
    for request in requests:
        body = request.json
        match request.method, request.path.split("/")[1:]:
            case "POST", ["interactions", _, token, "callback"]:
                check_callback(body)
                if body["type"] == THINKING:
                    thinking.add(token)
                elif body["type"] == MESSAGE:
                    thinking.discard(token)
            case "POST", ["webhooks", _, token]:
                assert token not in thinking, "a follow-up would take the answer's place"
                check_message(body)
            case "PATCH", ["webhooks", _, token, "messages", _]:
                thinking.discard(token)
                check_message(body)
            case "POST" | "PATCH", ["channels", _, "messages", *_]:
                check_message(body)
            case "POST", ["channels", _, "threads"]:
                check_length(body["name"], 100)


def check_callback(body):
    data = body.get("data", {})
    if body["type"] in (MESSAGE, THINKING):
        assert data.get("flags", 0) & 64, "a first answer must be private"
    if body["type"] == MESSAGE:
        check_message(data)
    elif body["type"] == CHOICES:
        assert len(data["choices"]) <= 25, data
        for choice in data["choices"]:
            check_length(choice["name"], 100)
            check_length(str(choice["value"]), 100)
    elif body["type"] == MODAL:
        check_length(data["title"], 45)
        check_length(data["custom_id"], 100)
        assert 1 <= len(data["components"]) <= 5, data
        for label in data["components"]:
            check_length(label["label"], 45)
            for part in (label, label["component"], *label["component"].get("options", ())):
                for key in ("label", "description", "placeholder"):
                    if part.get(key) is not None:
                        check_length(part[key], 100)
            assert not label["component"].get("label"), "a field in a Label has none of its own"


def check_message(body):
    check_length(body["content"], 2000)
    parts = [embed["description"] for embed in body.get("embeds", ())]
    for part in parts:
        check_length(part, 4096)
    assert sum(map(len, parts)) <= 6000, parts
    for stamp in re.findall("<t:[^>]*>", "\n".join([body["content"], *parts])):
        assert re.fullmatch(r"<t:\d+(:[tTdDfFR])?>", stamp), f"{stamp} would show as it is"
    assert len(body.get("nonce", "")) <= 25, body
    assert body["allowed_mentions"]["parse"] == [], body
    for attachment in body.get("attachments", ()):
        assert len(attachment.get("description", "")) <= 1024, attachment
    check_rows([row["components"] for row in body.get("components", ())])


def check_rows(rows):
    assert len(rows) <= 5, rows
    ids = [item["custom_id"] for row in rows for item in row if "custom_id" in item]
    assert len(ids) == len(set(ids)), f"an id is repeated: {ids}"
    for row in rows:
        assert 1 <= len(row) <= 5, row
        for item in row:
            if item["type"] == BUTTON:
                check_length(item["label"], 80)
            else:
                assert len(row) == 1, "a menu takes a whole row"
            if item.get("style") == LINK:
                check_length(item["url"], 512)
            else:
                check_length(item["custom_id"], 100)


def check_length(text, most):
    """In UTF-16, the stricter of the two ways that Discord counts."""
    assert text.strip() and len(text.encode("utf-16-le")) // 2 <= most, f"1 to {most}: {text!r}"
