"""From a `Message` to what discord.py sends, within Discord's limits."""

import io
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, Literal, Protocol, TypeVar, cast

import discord

from bot.engine.services import Worker
from bot.runtime.process_pool import WorkFailed
from bot.runtime.tracebacks import safe_traceback
from bot.text.language import speaking
from bot.text.phrases import phrase
from cogs.core.id_codec import REPEAT, Press
from cogs.core.message import Art, Message
from cogs.core.shielding import shielded
from cogs.core.text import unbroken

log = logging.getLogger(__name__)

T = TypeVar("T")

_CONTENT = 2000
_EMBED = 4096
_ALL_EMBEDS = 6000
_ALT_TEXT = 1024
_NONCE = 25
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
_FILE_REFUSED = {50013, 40005, 20009, 400001}
"""No Attach Files, too large, caught by a content filter, or a server barred from uploads."""
_NO_FILE = phrase("**Discord would not take the file that goes with this.**")


class _DrawingClient(Protocol):
    """The bot says where its pictures are drawn, since every interaction leads back to it."""

    draw: Worker


async def send(
    client: discord.Client, to: Callable[..., Awaitable[T]], message: Message, **extra: Any
) -> T:
    fields = _fields(message) | extra
    if not (message.rows or message.menu):
        del fields["view"]
    return await _with_files(client, to, fields, "files", message)


async def post_once(
    client: discord.Client,
    channel: discord.PartialMessageable,
    message: Message,
    key: tuple[int, ...],
    silent: bool,
    pings: Sequence[int] = (),
) -> int:
    """Post, and return the message's id. If a crash or a lost answer has hidden an earlier post
    with this key, Discord hands that one back for a few minutes, and it is brought up to date."""
    nonce = sha256(repr((channel.id, *key)).encode()).hexdigest()[:_NONCE]
    how: dict[str, Any] = {"silent": silent, "allowed_mentions": only(pings)}
    try:
        posted = await send(client, channel.send, message, nonce=nonce, **how)
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        # The earlier post has been deleted since.
        posted = await send(client, channel.send, message, **how)
    if posted.content.strip() != _words(message.text)["content"].strip():
        await edit(client, channel.get_partial_message(posted.id).edit, message, None)
    return posted.id


def only(users: Sequence[int]) -> discord.AllowedMentions:
    pinged = [discord.Object(user) for user in users] or False
    return discord.AllowedMentions(everyone=False, roles=False, users=pinged, replied_user=False)


async def edit(
    client: discord.Client, to: Callable[..., Awaitable[T]], message: Message, shown: Message | None
) -> T:
    """A picture that `shown` already has is not uploaded again."""
    if shown and (shown.art, shown.file) == (message.art, message.file):
        return await shielded(to(**_fields(message)))
    return await _with_files(client, to, _fields(message), "attachments", message)


async def try_edit(
    client: discord.Client, target: discord.PartialMessage, message: Message, shown: Message | None
) -> Literal["edited", "deleted", "too old"]:
    """Too old means that Discord will take no more edits to it. Any other failure is raised."""
    try:
        await edit(client, target.edit, message, shown)
    except discord.HTTPException as error:
        if error.code == UNKNOWN_MESSAGE:
            return "deleted"
        if error.code == TOO_MANY_OLD_EDITS:
            return "too old"
        raise
    return "edited"


async def _with_files(
    client: discord.Client,
    to: Callable[..., Awaitable[T]],
    fields: dict[str, Any],
    key: str,
    message: Message,
) -> T:
    """Whatever cannot be drawn or uploaded is left out, and the text still goes."""

    def documents() -> list[discord.File]:
        document = message.file
        return [discord.File(io.BytesIO(document.text.encode()), document.name)] if document else []

    if message.art and (file := await _drawn(client, message.art)):
        with _unless_refused():
            sent = await shielded(to(**fields, **{key: [file, *documents()]}))
            # discord.py leaves it in a cycle, which would hold the picture until a collection.
            file.fp.close()
            return sent
    if message.file:
        with _unless_refused():
            return await shielded(to(**fields, **{key: documents()}))
        fields = fields | _words(f"{_NO_FILE}\n{message.text}")
    return await shielded(to(**fields, **({key: []} if key == "attachments" else {})))


@contextmanager
def _unless_refused() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code not in _FILE_REFUSED:
            raise


async def _drawn(client: discord.Client, art: Art) -> discord.File | None:
    try:
        with speaking(art.language):
            alt = art.alt if isinstance(art.alt, str) else art.alt()
            picture = await cast(_DrawingClient, client).draw(art.draw, *art.args)
    except Exception as error:
        cause = str(error) if isinstance(error, WorkFailed) else safe_traceback(error)
        log.error("The %s picture could not be drawn: %s", art.name, cause)
        return None
    alt = alt if len(alt) <= _ALT_TEXT else alt[: _ALT_TEXT - 1] + "…"
    name = f"{art.name}.{picture.extension}"
    return discord.File(io.BytesIO(picture.data), name, description=alt)


def _fields(message: Message) -> dict[str, Any]:
    nobody = discord.AllowedMentions.none()
    return _words(message.text) | {"view": _view(message), "allowed_mentions": nobody}


def _words(text: str) -> dict[str, Any]:
    """Lines that do not fit in the content go on in embeds."""
    content, rest = _cut(unbroken(text), _CONTENT)
    first, rest = _cut(rest, _EMBED)
    second, _ = _cut(rest, _ALL_EMBEDS - _EMBED)
    embeds = [discord.Embed(description=part) for part in (first, second) if part]
    return {"content": content, "embeds": embeds}


def _cut(text: str, limit: int) -> tuple[str, str]:
    # Discord may count an emoji as two characters.
    fits = len(text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore"))
    if fits == len(text):
        return text, ""
    end = text.rfind("\n", 0, fits)
    return (text[:end], text[end + 1 :]) if end > 0 else (text[:fits], text[fits:])


class _Controls(discord.ui.View):
    """Already in Discord's form. Clicks are routed by their ids, so discord.py need not remember
    it, and its own items would each be left in a cycle with their view."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _view(message: Message) -> discord.ui.View:
    repeats: Counter[str] = Counter()

    def unique_id(press: Press) -> str:
        key = press.id
        repeats[key] += 1
        return key if repeats[key] == 1 else f"{key}{REPEAT}{repeats[key]}"

    def button(label: str, press: Press | str, style: discord.ButtonStyle, on: bool) -> object:
        made = {"type": _BUTTON, "label": label, "style": style.value, "disabled": not on}
        if isinstance(press, str):
            return made | {"style": discord.ButtonStyle.link.value, "url": press}
        return made | {"custom_id": unique_id(press)}

    rows = [[button(*one) for one in row] for row in message.rows if row]
    if menu := message.menu:
        select = discord.ui.ChannelSelect[discord.ui.View](
            custom_id=unique_id(menu.press),
            placeholder=menu.placeholder,
            channel_types=[discord.ChannelType.text],
        )
        rows.append([select.to_component_dict()])
    return _Controls([{"type": _ROW, "components": row} for row in rows])
