"""Finished hands as PHH, which `homegame replay` and PokerKit read."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, time

from bot.games.catalog import GAMES
from bot.games.contract import Began, Setup
from bot.games.dominoes.facts import Drew, Laid, Recounted
from bot.games.dominoes.state import HAND_SIZE
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.house_rules import Value
from bot.games.pieces import UNKNOWN_CARD, Piece, Pieces
from bot.games.poker.facts import (
    Acted,
    BountyPaid,
    CheckedDown,
    Discarded,
    Hunted,
    Mucked,
    Opened,
    Threw,
    Voted,
)
from bot.games.tiles import TILES, UNKNOWN_TILE, is_tile
from bot.records.past_hand import PastHand
from bot.records.variant_codes import code_for

Field = Value | time | Sequence["Field"] | Mapping[str, "Field"]
Fields = dict[str, Field]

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
    game = GAMES[setup.game]
    if not game.betting:
        return _goat(setup, facts)
    if setup.max_bet:
        fields = _spread(setup)
    else:
        fields = _variant(setup, facts) | _antes(setup) | _blinds(setup) | _bet_sizes(setup)
    fields["starting_stacks"] = setup.stacks
    fields["actions"] = list(
        _actions(facts, UNKNOWN_TILE if is_tile(game.pieces[0]) else UNKNOWN_CARD)
    )
    for fact in facts:
        if isinstance(fact, Ended):
            fields["finishing_stacks"] = fact.stacks
        elif isinstance(fact, Hunted):
            fields["_rabbit"] = _pieces(fact.pieces)
    return fields


def _goat(setup: Setup, facts: Facts) -> Fields:
    sheet = setup.sheet
    fields: Fields = {"variant": f"_{setup.game}", "_rules": setup.rules}
    fields |= {"_scores": sheet.scores, "_waiting": sheet.waiting, "_carry": sheet.carry}
    if sheet.leader is not None:
        fields["_leader"] = sheet.leader + 1
    recounted = next((fact for fact in facts if isinstance(fact, Recounted)), None)
    if recounted:
        deals = [f"d dh p{seat} {_pieces(hand)}" for seat, hand in enumerate(recounted.dealt, 1)]
        drawn = recounted.drawn
    else:
        # The deal was broken off, so its hands were never turned up.
        deals = list(_actions(facts, UNKNOWN_TILE))
        drawn = tuple(
            following.pieces[0] if isinstance(following, Received) else UNKNOWN_TILE
            for fact, following in _with_following(facts)
            if isinstance(fact, Drew)
        )
    if boneyard := len(TILES) - HAND_SIZE * len(setup.stacks):
        fields["_boneyard"] = _pieces(drawn + (UNKNOWN_TILE,) * (boneyard - len(drawn)))
    fields["actions"] = deals + [_laid(fact) for fact in facts if isinstance(fact, Laid)]
    return fields


def _laid(laid: Laid) -> str:
    end = "" if laid.end is None else f" {laid.end}"
    return f"p{laid.seat + 1} play {_pieces(laid.tiles)}{end}"


def _spread(setup: Setup) -> Fields:
    """A game without blinds. Its house rules may just say "usual", so the amounts are written."""
    antes = {post.seat: post.amount for post in setup.posts}
    return {
        "variant": f"_{setup.game}",
        "_rules": {"max_bet": setup.max_bet},
        "antes": [antes.get(seat, 0) for seat in range(len(setup.stacks))],
        "min_bet": setup.min_bet,
    }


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


def _variant(setup: Setup, facts: Facts) -> Fields:
    """A published code, unless a rule that it lacks bore on this hand."""
    rules = setup.rules
    code = code_for(setup.game, str(rules.get("limit")))
    straddled = any(post.kind == "straddle" for post in setup.posts)
    if (
        code is None
        or rules.get("hole_cards") == "both"
        or (rules["limit"] == "pot-limit" and rules.get("pot_limit") == "before-call")
        or (straddled and rules.get("straddle") == "no-option")
        or setup.bomb
        or any(isinstance(fact, Voted | BountyPaid | CheckedDown) for fact in facts)
    ):
        favourites = (rule for rule in GAMES[setup.game].house_rules if rule.favourite)
        off = {rule.name for rule in favourites if rules.get(rule.name) == rule.default}
        written = {name: value for name, value in rules.items() if name not in off}
        fields: Fields = {"variant": f"_{setup.game}", "_rules": written}
        return fields | {"_bomb": True} if setup.bomb else fields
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


def _with_following(facts: Facts) -> Iterator[tuple[Fact, Fact | None]]:
    """A public fact is followed by its secret side, if the reader saw that."""
    return zip(facts, (*facts[1:], None), strict=True)


def _actions(facts: Facts, unknown: Piece) -> Iterator[str]:
    collectors = [fact.seat for fact in facts if isinstance(fact, BountyPaid)]
    shown = {f.seat: f.pieces for f in facts if isinstance(f, Shown) and f.seat in collectors}
    for fact, following in _with_following(facts):
        # A bounty falls due with the last fold, so a replay must know the hand before its show.
        if isinstance(fact, Dealt) and fact.seat in shown:
            following = Received(fact.seat, shown[fact.seat])
        if action := _action(fact, following, unknown):
            yield action


def _action(fact: Fact, following: Fact | None, unknown: Piece) -> str | None:
    match fact:
        case Dealt(seat, count):
            seen = following.pieces if isinstance(following, Received) else ()
            return f"d dh p{seat + 1} {_pieces(seen or (unknown,) * count)}"
        case Discarded(seat, count):
            seen = following.pieces if isinstance(following, Threw) else ()
            return f"p{seat + 1} sd {_pieces(seen or (unknown,) * count)}"
        case Opened(_, pieces):
            return f"d db {_pieces(pieces)}"
        case CheckedDown():
            return "d checkdown"
        case Voted(seat, twice):
            return f"p{seat + 1} {'twice' if twice else 'once'}"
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
    return ("," if any(map(is_tile, pieces)) else "").join(pieces)


def _toml(value: Field) -> str:
    if isinstance(value, str):
        text = _SURROGATE.sub("\ufffd", value)
        return '"' + _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04X}", text) + '"'
    if isinstance(value, int | time):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    return "[" + ", ".join(map(_toml, value)) + "]"
