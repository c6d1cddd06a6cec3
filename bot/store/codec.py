"""Stored records to JSON or bytes, and back. What cannot be loaded raises ValueError."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, with_config
from typing_extensions import TypedDict

import bot.games.catalog  # noqa: F401 - Importing the games registers their facts' tags.
from bot.frozen import replace
from bot.games.facts import Fact, Facts
from bot.store.compression import compress, decompress, pack_deck, unpack_deck
from bot.stored import KINDS, TAGS
from bot.stored_json import adapter
from bot.table.hand import Deal
from bot.table.player import Player

T = TypeVar("T")

_PLAYERS = tuple[Player, ...]


def dump(record: object) -> str:
    kind: type = type(record)
    if kind not in TAGS:
        raise TypeError(f"{kind.__name__} is not a stored record.")
    return adapter(kind).dump_json(record).decode()


def load(kind: type[T], text: str | bytes) -> T:
    hashable: type = kind
    record: T = adapter(hashable).validate_json(text)
    return record


def dump_players(deal: Deal) -> str:
    return adapter(_PLAYERS).dump_json(deal.players, exclude_defaults=True).decode()


def dump_deal(deal: Deal) -> bytes:
    """Without its players: what is public, compressed, and then the deck and the salts' source."""
    public = dump(replace(deal, players=(), deck=(), salt_source=""))
    return compress(public.encode()) + pack_deck(deal.deck) + bytes.fromhex(deal.salt_source)


def load_deal(packed: bytes | None, players: str) -> Deal:
    public, secrets = decompress(packed)
    deck, salt_source = unpack_deck(secrets)
    return replace(
        load(Deal, public),
        players=adapter(_PLAYERS).validate_json(players),
        deck=deck,
        salt_source=salt_source.hex(),
    )


def dump_facts(facts: Facts) -> bytes:
    """Their tags in order, and then a list for each tag, which pydantic takes in one call."""
    order = [TAGS[type(fact)] for fact in facts]
    grouped: dict[str, list[Any]] = {"order": order}
    for tag, fact in zip(order, facts, strict=True):
        grouped.setdefault(tag, []).append(fact)
    return compress(_grouped_facts(len(KINDS)).dump_json(grouped))


def load_facts(packed: bytes | None) -> Facts:
    grouped = _grouped_facts(len(KINDS)).validate_json(decompress(packed)[0])
    order = grouped.pop("order", [])
    left = {tag: iter(facts).__next__ for tag, facts in grouped.items()}
    try:
        if len(order) == sum(map(len, grouped.values())):
            return tuple([left[tag]() for tag in order])
    except (KeyError, StopIteration):
        pass
    raise ValueError("The facts do not match their order.")


@cache
def _grouped_facts(_known_kinds: int) -> TypeAdapter[Any]:
    """It is built again if a module has since added a kind of fact."""
    lists: Any = list
    fields = {tag: lists[kind] for tag, kind in KINDS.items() if issubclass(kind, Fact)}
    typed_dict: Any = TypedDict
    grouped = typed_dict("Facts", {"order": list[str], **fields}, total=False)
    return TypeAdapter(with_config({"extra": "forbid"})(grouped))
