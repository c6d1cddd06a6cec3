"""Finished hands as PHH, which `homegame replay` and PokerKit read."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, time

from bot.games.contract import Began, Setup
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.house_rules import Value
from bot.games.pieces import UNKNOWN_CARD, Pieces
from bot.games.poker.facts import Acted, Mucked, Opened
from bot.records.past import PastHand

Field = Value | time | Sequence["Field"] | Mapping[str, "Field"]
Fields = dict[str, Field]

_CODES = {
    ("holdem", "no-limit"): "NT",
    ("holdem", "fixed-limit"): "FT",
    ("omaha", "pot-limit"): "PO",
}
# TOML forbids most control characters, and some readers end a line at the rest of these.
_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029]')
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def phh(hands: Iterable[PastHand]) -> str:
    """A `.phhs` file. Hand numbers may repeat between servers, so the tables count from 1."""
    return "\n".join(_table(place, hand) for place, hand in enumerate(hands, 1))


def _table(place: int, hand: PastHand) -> str:
    lines = [f"[{place}]"]
    for key, value in (_play(hand.facts) | _occasion(hand)).items():
        if key == "actions" and isinstance(value, list):
            lines += ["actions = [", *(f"  {_toml(action)}," for action in value), "]"]
        else:
            lines.append(f"{key} = {_toml(value)}")
    return "\n".join(lines) + "\n"


def _play(facts: Facts) -> Fields:
    """All that a replay needs."""
    began = facts[0]
    assert isinstance(began, Began)
    setup = began.setup
    fields = _variant(setup) | _antes(setup) | _blinds(setup) | _bet_sizes(setup)
    fields["starting_stacks"] = setup.stacks
    fields["actions"] = list(_actions(facts))
    for fact in facts:
        if isinstance(fact, Ended):
            fields["finishing_stacks"] = fact.stacks
    return fields


def _occasion(hand: PastHand) -> Fields:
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


def _variant(setup: Setup) -> Fields:
    """A published code, unless a house rule that it lacks bore on this hand."""
    rules = setup.rules
    code = _CODES.get((setup.game, str(rules.get("limit"))))
    straddled = any(post.kind == "straddle" for post in setup.posts)
    if (
        code is None
        or rules.get("hole_cards") == "both"
        or (rules["limit"] == "pot-limit" and rules.get("pot_limit") == "before-call")
        or (straddled and rules.get("straddle") == "no-option")
    ):
        return {"variant": f"_{setup.game}", "_rules": rules}
    return {"variant": code}


def _antes(setup: Setup) -> Fields:
    antes = {post.seat: post.amount for post in setup.posts if "ante" in post.kind}
    return {
        "ante_trimming_status": any(post.kind == "ante" for post in setup.posts),
        "antes": _by_position(antes, setup),
    }


def _blinds(setup: Setup) -> Fields:
    posts = [post for post in setup.posts if "ante" not in post.kind]
    blinds = {post.seat: -post.amount if post.kind == "post" else post.amount for post in posts}
    fields: Fields = {"blinds_or_straddles": _by_position(blinds, setup)}
    if not any(post.kind == "small blind" for post in posts):
        fields["_small_blind"] = setup.small_blind
    return fields


def _by_position(amounts: Mapping[int, int], setup: Setup) -> list[int]:
    """PHH applies forced bets in reverse when there are two players."""
    row = [amounts.get(seat, 0) for seat in range(len(setup.stacks))]
    return row[::-1] if len(row) == 2 else row


def _bet_sizes(setup: Setup) -> Fields:
    if setup.rules.get("limit") == "fixed-limit":
        return {"small_bet": setup.min_bet, "big_bet": setup.big_bet}
    return {"min_bet": setup.min_bet}


def _actions(facts: Facts) -> Iterator[str]:
    for fact, following in zip(facts, (*facts[1:], None), strict=True):
        if action := _action(fact, following):
            yield action


def _action(fact: Fact, following: Fact | None) -> str | None:
    """A public fact is followed by its secret side, if the reader saw that."""
    match fact:
        case Dealt(seat, count):
            seen = following.pieces if isinstance(following, Received) else ()
            return f"d dh p{seat + 1} {_pieces(seen or (UNKNOWN_CARD,) * count)}"
        case Opened(_, pieces):
            return f"d db {_pieces(pieces)}"
        case Acted(seat, "fold"):
            return f"p{seat + 1} f"
        case Acted(seat, "check" | "call"):
            return f"p{seat + 1} cc"
        case Acted(seat, total=total):
            return f"p{seat + 1} cbr {total}"
        case Shown(seat, pieces, by_choice=True):
            # As `sm`, this would claim a pot for a hand that had been given up.
            return f"# p{seat + 1} shows {_pieces(pieces)} after the hand"
        case Shown(seat, pieces):
            return f"p{seat + 1} sm {_pieces(pieces)}"
        case Mucked(seat):
            return f"p{seat + 1} sm"
    return None


def _pieces(pieces: Pieces) -> str:
    return "".join(pieces)


def _toml(value: Field) -> str:
    if isinstance(value, str):
        text = _SURROGATE.sub("\ufffd", value)
        return '"' + _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04X}", text) + '"'
    if isinstance(value, int | time):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    return "[" + ", ".join(map(_toml, value)) + "]"
