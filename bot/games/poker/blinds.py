"""The forced bets that a table's stakes and positions call for."""

from collections.abc import Collection, Mapping

from bot.games.contract import Post, Setup
from bot.games.house_rules import Rules
from bot.games.poker.button import Positions
from bot.games.poker.house_rules import USUAL_SPREAD


def has_blinds(rules: Rules) -> bool:
    """A small and a big one, which a newcomer must wait for. The rules are those in force."""
    return "ante" not in rules and rules.get("blinds") != "button"


def setup_without_blinds(
    game: str, stacks: tuple[int, ...], rules: Rules, blinds: tuple[int, int], ceiling: int
) -> Setup:
    """Everyone antes. No amount that the host has chosen is above the ceiling."""

    def antes(amount: int) -> tuple[Post, ...]:
        return tuple(Post(seat, "ante", amount) for seat in range(len(stacks)))

    small, big = blinds
    if "max_bet" in rules:
        ante, least, most = spread(rules, blinds, ceiling)
        return Setup(game, stacks, rules, antes(ante), min_bet=least, max_bet=most)
    if "ante" in rules:
        return Setup(
            game, stacks, rules, antes(stud_ante(rules, big, ceiling)), small, big, 2 * big
        )
    on_the_button = Post(len(stacks) - 1, "big blind", big)
    return Setup(game, stacks, rules, (*antes(big), on_the_button), 0, big, 2 * big)


def stud_ante(rules: Rules, small_bet: int, ceiling: int) -> int:
    chosen = rules.get("ante")
    return min(chosen, ceiling) if isinstance(chosen, int) else max(1, small_bet // 5)


def forced_bets(
    positions: Positions,
    stacks: Mapping[int, int],
    blinds: tuple[int, int],
    ante: int,
    rules: Rules,
    straddlers: Collection[int] = (),
) -> tuple[Post, ...]:
    """`stacks` and `straddlers` go by chair, and the posts by seat in the hand."""
    order = positions.order
    small, big = blinds
    big_seat = order.index(positions.big)
    one_ante = rules.get("antes") == "big-blind"
    each = 0 if one_ante else ante
    posts = [Post(seat, "ante", each) for seat in range(len(order)) if each]
    may_straddle = rules.get("straddle", "off") != "off"

    def straddles(chair: int, size: int) -> bool:
        return may_straddle and chair in straddlers and stacks[chair] - each >= size

    # Heads-up the button may straddle, which takes the place of its small blind.
    button_straddles = len(order) == 2 and straddles(positions.button, 2 * big)
    if positions.small in order and not button_straddles:
        posts.append(Post(order.index(positions.small), "small blind", small))
    posts.append(Post(big_seat, "big blind", big))
    if one_ante:
        posts.append(Post(big_seat, "dead ante", ante or big))

    newcomers = set(positions.posting)
    size = 2 * big
    for seat in range(big_seat + 1, len(order)):
        chair = order[seat]
        if (chair == positions.small and not button_straddles) or not straddles(chair, size):
            break
        posts.append(Post(seat, "straddle", size))
        newcomers.discard(chair)
        size *= 2
    return (*posts, *(Post(order.index(chair), "post", big) for chair in sorted(newcomers)))


def spread(rules: Rules, blinds: tuple[int, int], ceiling: int) -> tuple[int, int, int]:
    """The ante, least bet and largest bet of a game without blinds, none above the ceiling."""

    def chips(name: str, usual: int, least: int) -> int:
        value = rules.get(name)
        return max(least, min(value if isinstance(value, int) else usual, ceiling))

    least_bet = chips("min_bet", blinds[1], 1)
    most_bet = chips("max_bet", USUAL_SPREAD * least_bet, least_bet)
    return chips("ante", blinds[0], 0), least_bet, most_bet
