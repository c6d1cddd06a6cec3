"""Finished hands as PHH, which `homegame replay` and PokerKit read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from bot.games.catalog import GAMES
from bot.games.contract import setup_of
from bot.records.families import FORMATS
from bot.records.past_hand import PastHand

# TOML forbids most control characters, and some readers end a line at the rest of these.
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029]')
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def phh(hands: Iterable[PastHand]) -> str:
    """A `.phhs` file. Hand numbers may repeat between servers, so the tables count from 1."""
    return "\n".join(f"[{place}]\n{lone_phh(hand)}" for place, hand in enumerate(hands, 1))


def lone_phh(hand: PastHand) -> str:
    """A `.phh` file."""
    lines = []
    family = GAMES[setup_of(hand.facts).game].family
    for key, value in (FORMATS[family].fields(hand.facts) | _occasion(hand)).items():
        if key == "actions" and isinstance(value, list):
            lines += ["actions = [", *(f"  {_toml(action)}," for action in value), "]"]
        else:
            lines.append(f"{key} = {_toml(value)}")
    return "\n".join(lines) + "\n"


def _occasion(hand: PastHand) -> dict[str, object]:
    dealt = datetime.fromtimestamp(int(hand.dealt_at), UTC)
    return {
        "players": hand.names,
        "seats": [chair + 1 for chair in hand.chairs],
        "seat_count": hand.size,
        "venue": "Homegame",
        "table": hand.table,
        "hand": hand.number,
        "year": dealt.year,
        "month": dealt.month,
        "day": dealt.day,
        "time": dealt.time(),
        "time_zone": "UTC",
        "_seal": hand.seal,
    }


def _toml(value: object) -> str:
    if isinstance(value, str):
        text = _SURROGATE.sub("\ufffd", value)
        return '"' + _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04X}", text) + '"'
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, Sequence):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return str(value).lower()
