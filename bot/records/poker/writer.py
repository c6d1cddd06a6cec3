"""A poker hand as the fields of a PHH record."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from bot.games.catalog import GAMES, has_tiles
from bot.games.contract import Setup, setup_of
from bot.games.facts import Dealt, Ended, Fact, Facts, Received, Shown
from bot.games.pieces import UNKNOWN_CARD, Piece, Pieces
from bot.games.poker import facts as poker
from bot.games.tiles import UNKNOWN_TILE
from bot.records.actions import spell
from bot.records.poker.setup import PUBLISHED


def poker_fields(facts: Facts) -> dict[str, object]:
    setup = setup_of(facts)
    fields = _spread(setup) if setup.max_bet else _variant(setup, facts) | _bets(setup)
    unknown = UNKNOWN_TILE if has_tiles(setup.game) else UNKNOWN_CARD
    fields |= {"starting_stacks": setup.stacks, "actions": list(_actions(facts, unknown))}
    for fact in facts:
        if isinstance(fact, Ended):
            fields["finishing_stacks"] = fact.stacks
        elif isinstance(fact, poker.Hunted):
            fields["_rabbit"] = spell(fact.pieces)
    return fields


def _spread(setup: Setup) -> dict[str, object]:
    """A game without blinds. Its house rules may just say "usual", so the amounts are written."""
    antes = {post.seat: post.amount for post in setup.posts}
    return {
        "variant": f"_{setup.game}",
        "_rules": {"max_bet": setup.max_bet},
        "antes": [antes.get(seat, 0) for seat in range(len(setup.stacks))],
        "min_bet": setup.min_bet,
    }


def _variant(setup: Setup, facts: Facts) -> dict[str, object]:
    """A published code, unless a rule that it lacks bore on this hand."""
    rules = setup.rules
    code = next((c for c in PUBLISHED if PUBLISHED[c] == (setup.game, rules.get("limit"))), None)
    straddled = any(post.kind == "straddle" for post in setup.posts)
    if (
        code is None
        or rules.get("hole_cards") == "both"
        or (rules["limit"] == "pot-limit" and rules.get("pot_limit") == "before-call")
        or (straddled and rules.get("straddle") == "no-option")
        or setup.bomb
        or rules.get("boards") == 2
        or rules.get("trips") == "over-straight"
        or any(
            isinstance(fact, poker.Voted | poker.BountyPaid | poker.CheckedDown) for fact in facts
        )
    ):
        favourites = (rule for rule in GAMES[setup.game].house_rules if rule.favourite)
        off = {rule.name for rule in favourites if rules.get(rule.name) == rule.default}
        written = {name: value for name, value in rules.items() if name not in off}
        fields: dict[str, object] = {"variant": f"_{setup.game}", "_rules": written}
        return fields | {"_bomb": True} if setup.bomb else fields
    return {"variant": code}


def _bets(setup: Setup) -> dict[str, object]:
    kinds = {post.kind for post in setup.posts}
    antes = {post.seat: post.amount for post in setup.posts if "ante" in post.kind}
    live = (post for post in setup.posts if "ante" not in post.kind)
    blinds = {post.seat: -post.amount if post.kind == "post" else post.amount for post in live}
    fields: dict[str, object] = {
        "ante_trimming_status": "ante" in kinds,
        "antes": _by_position(antes, setup),
    }
    if "ante" in setup.rules:
        fields["bring_in"] = setup.small_blind
    else:
        fields["blinds_or_straddles"] = _by_position(blinds, setup)
        fields |= {} if "small blind" in kinds else {"_small_blind": setup.small_blind}
    if setup.rules.get("limit") == "fixed-limit":
        return fields | {"small_bet": setup.min_bet, "big_bet": setup.big_bet}
    return fields | {"min_bet": setup.min_bet}


def _by_position(amounts: Mapping[int, int], setup: Setup) -> list[int]:
    """PHH applies forced bets in reverse when there are two players."""
    row = [amounts.get(seat, 0) for seat in range(len(setup.stacks))]
    return row[::-1] if len(row) == 2 else row


def _actions(facts: Facts, unknown: Piece) -> Iterator[str]:
    collectors = [fact.seat for fact in facts if isinstance(fact, poker.BountyPaid)]
    shown = {f.seat: f.pieces for f in facts if isinstance(f, Shown) and f.seat in collectors}
    early: dict[int, Pieces] = {}
    grown: dict[int, Pieces] = {}
    # A public fact is followed by its secret side, if the reader saw that.
    for fact, following in zip_longest(facts, facts[1:]):
        # A bounty falls due with the last fold, so a replay must know the hand before its show.
        if isinstance(fact, Dealt) and fact.seat in shown:
            following = Received(fact.seat, shown[fact.seat])
        if action := _action(fact, following, unknown):
            yield action
        # A stud hand that was turned up early is shown again, with the cards that came since.
        match fact:
            case Shown(seat, pieces):
                early[seat] = pieces
            case poker.Exposed(seat, pieces) if seat in early:
                early[seat] = grown[seat] = early[seat] + pieces
            case poker.Ranked(seat) if seat in grown:
                yield f"p{seat + 1} sm {spell(grown.pop(seat))}"


def _action(fact: Fact, following: Fact | None, unknown: Piece) -> str | None:
    match fact:
        case Dealt(seat, count=count):
            seen = following.pieces if isinstance(following, Received | poker.Exposed) else ()
            return f"d dh p{seat + 1} {spell((unknown,) * (count - len(seen)) + seen)}"
        case poker.Discarded(seat, count):
            seen = following.pieces if isinstance(following, poker.Threw) else ()
            return f"p{seat + 1} sd {spell(seen or (unknown,) * count)}".rstrip()
        case poker.Opened(_, pieces) if pieces:
            return f"d db {spell(pieces)}"
        case poker.CheckedDown():
            return "d checkdown"
        case poker.Voted(seat, twice):
            return f"p{seat + 1} {'twice' if twice else 'once'}"
        case poker.Acted(seat, "fold"):
            return f"p{seat + 1} f"
        case poker.Acted(seat, "check" | "call"):
            return f"p{seat + 1} cc"
        case poker.Acted(seat, "bring in"):
            return f"p{seat + 1} pb"
        case poker.Acted(seat, total=total):
            return f"p{seat + 1} cbr {total}"
        case Shown(seat, pieces, by_choice=True):
            # As `sm`, this would claim a pot for a hand that had been given up.
            return f"# p{seat + 1} shows {spell(pieces)} after the hand"
        case Shown(seat, pieces):
            return f"p{seat + 1} sm {spell(pieces)}"
        case poker.Mucked(seat):
            return f"p{seat + 1} sm"
    return None
