"""From a poker record's fields to the `Setup` that its hand begins with."""

from collections.abc import Sequence

from bot.games.catalog import AnyGame
from bot.games.contract import Post, Setup
from bot.games.house_rules import Rules
from bot.games.poker.house_rules import USUAL_SPREAD
from bot.records.fields import Fields, array, flag, read_rules, required
from bot.records.units import Unit
from bot.text.phrases import Refusal

Stacks = tuple[int, ...]

# The variants that PHH publishes a code for. Any other is `_` and the game's key.
PUBLISHED = {
    "NT": ("holdem", "no-limit"),
    "FT": ("holdem", "fixed-limit"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha-hi-lo", "fixed-limit"),
    "NS": ("short-deck", "no-limit"),
    "F7S": ("stud", "fixed-limit"),
    "F7S/8": ("stud-hi-lo", "fixed-limit"),
    "FR": ("razz", "fixed-limit"),
    "N2L1D": ("single-draw", "no-limit"),
    "F2L3D": ("triple-draw", "fixed-limit"),
    "FB": ("badugi", "fixed-limit"),
}


def read_setup(fields: Fields, game: AnyGame, unit: Unit) -> Setup:
    rules = read_rules(fields, game, unit.read)
    if published := PUBLISHED.get(str(fields["variant"])):
        rules = {**rules, "limit": published[1]}
    name = "starting_stacks"
    stacks = tuple([unit.stack(stack, name) for stack in array(fields, name)])
    if not 2 <= len(stacks) <= game.most_seats:
        values = {"game": game.name, "most": game.most_seats, "count": len(stacks)}
        raise Refusal("starting_stacks: {game} takes 2 to {most} players, not {count}.", **values)
    with_bets = _with_blinds
    if "ante" in rules:
        with_bets = _with_spread if "max_bet" in rules else _with_bring_in
    return with_bets(game.key, stacks, rules, fields, unit)


def _with_spread(game: str, stacks: Stacks, rules: Rules, fields: Fields, unit: Unit) -> Setup:
    """A game without blinds, whose bets lie between a least and a largest."""
    least = _size(fields, "min_bet", unit)
    antes = unit.each(fields, "antes", len(stacks))
    most = rules["max_bet"] if isinstance(rules["max_bet"], int) else USUAL_SPREAD * least
    if most < least:
        values = {"most": unit.written(most), "least": unit.written(least)}
        raise Refusal("_rules: max_bet, {most}, is less than min_bet, {least}.", **values)
    posts = tuple(Post(seat, "ante", ante) for seat, ante in enumerate(antes) if ante)
    return Setup(game, stacks, rules, posts, min_bet=least, max_bet=most)


def _with_bring_in(game: str, stacks: Stacks, rules: Rules, fields: Fields, unit: Unit) -> Setup:
    (min_bet, big_bet), bring_in = _bet_sizes(rules, fields, unit), _size(fields, "bring_in", unit)
    if bring_in > min_bet:
        values = {"bring_in": unit.written(bring_in), "bet": unit.written(min_bet)}
        raise Refusal("bring_in, {bring_in}, is more than the smallest bet, {bet}.", **values)
    seats = (1, 0) if len(stacks) == 2 else range(len(stacks))
    antes = dict(zip(seats, unit.each(fields, "antes", len(stacks)), strict=True))
    posts = _with_antes([], antes, flag(fields, "ante_trimming_status"), rules)
    return Setup(game, stacks, rules, posts, bring_in, min_bet, big_bet)


def _bet_sizes(rules: Rules, fields: Fields, unit: Unit) -> tuple[int, int]:
    if rules.get("limit") == "fixed-limit":
        return _size(fields, "small_bet", unit), _size(fields, "big_bet", unit)
    return _size(fields, "min_bet", unit), 0


def _with_blinds(game: str, stacks: Stacks, rules: Rules, fields: Fields, unit: Unit) -> Setup:
    count, (min_bet, big_bet) = len(stacks), _bet_sizes(rules, fields, unit)
    seats = (1, 0) if count == 2 else range(count)
    antes = unit.each(fields, "antes", count)
    amounts = unit.each(fields, "blinds_or_straddles", count, signed=True)
    small_blind, blinds = _blinds(fields, list(zip(seats, amounts, strict=True)), min_bet, unit)
    if rules.get("straddle") == "off" and "straddle" in [post.kind for post in blinds]:
        rules = {**rules, "straddle": "live"}
    posts, trimmed = tuple(blinds), flag(fields, "ante_trimming_status")
    if any(antes):
        posts = _with_antes(blinds, dict(zip(seats, antes, strict=True)), trimmed, rules)
    bomb = flag(fields, "_bomb")
    if bomb and "_small_blind" in fields:
        small_blind = unit.read(fields["_small_blind"], "_small_blind")
    return Setup(game, stacks, rules, posts, small_blind, min_bet, big_bet, bomb=bomb)


def _size(fields: Fields, name: str, unit: Unit) -> int:
    return unit.positive(required(fields, name), name)


def _blinds(
    fields: Fields, entries: Sequence[tuple[int, int]], min_bet: int, unit: Unit
) -> tuple[int, list[Post]]:
    """The small blind's full size, and the live posts. An entry is a seat and its amount."""
    newcomers = [Post(seat, "post", -amount) for seat, amount in entries if amount < 0]
    posted = [(seat, amount) for seat, amount in entries if amount > 0]
    if not posted:
        return 0, newcomers
    posts = []
    # Heads-up the button comes first, so a larger amount there is its straddle.
    button_straddles = len(entries) == len(posted) == 2 and posted[0][1] > posted[1][1]
    if button_straddles:
        posted.reverse()
    if "_small_blind" in fields:
        small = unit.read(fields["_small_blind"], "_small_blind")
    elif button_straddles or _dead_small_blind([a for _, a in entries if a >= 0], min_bet):
        small = posted[0][1] // 2
    else:
        seat, small = posted.pop(0)
        posts.append(Post(seat, "small blind", small))
    (seat, big), *straddles = posted
    posts.append(Post(seat, "big blind", big))
    posts += [Post(seat, "straddle", amount) for seat, amount in straddles]
    return small, posts + newcomers


def _dead_small_blind(amounts: Sequence[int], min_bet: int) -> bool:
    first, *rest = amounts
    if not first or not any(rest):
        return True
    # In [10, 0, 20] only the stakes tell two blinds from a big blind and a straddle.
    return not rest[0] and first >= min_bet


def _with_antes(
    blinds: list[Post], antes: dict[int, int], trimmed: bool, rules: Rules
) -> tuple[Post, ...]:
    payers = [seat for seat in sorted(antes) if antes[seat]]
    for place, blind in enumerate(blinds, 1):
        for_all = blind.kind == "big blind" and payers == [blind.seat]
        if for_all and (not trimmed or rules.get("antes") == "big-blind"):
            ante = Post(blind.seat, "dead ante", antes[blind.seat])
            return (*blinds[:place], ante, *blinds[place:])
    first = [Post(seat, "ante" if trimmed else "dead ante", antes[seat]) for seat in payers]
    return (*first, *blinds)
