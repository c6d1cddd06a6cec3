"""A member's own chips and limits, in words."""

from collections.abc import Iterator, Sequence

from bot.club.members import Movement, Worth
from bot.club.restrictions import Allowance, Restrictions
from bot.engine.player import Player
from cogs.messages.message import Message, lines
from cogs.messages.text import bold

_REASONS = {
    "daily": "daily top-up",
    "grant": "granted by an admin",
    "take": "taken by an admin",
    "undo": "undone by an admin",
    "season": "new season",
    "forfeit": "forfeited to the house",
    "refund": "top-up returned",
    "entry": "tournament buy-in",
}
_COMING_HOME = {"wager": "from a match", "entry": "from a tournament"}


def bankroll_message(owner: Player, worth: Worth, latest: Sequence[Movement]) -> Message:
    text = f"{bold(owner)} has **{worth.bankroll:,}** in the bankroll"
    if worth.at_tables:
        text += f" and **{worth.at_tables:,}** at tables: {sum(worth):,} in all"
    return Message(lines(f"{text}.", map(_movement_line, latest)))


def limit_message(own: Restrictions, allowed: Allowance | None, now: float) -> Message:
    return Message(lines(_limit_lines(own, allowed, now)))


def _movement_line(movement: Movement) -> str:
    at, chips, reason = movement
    words = (chips > 0 and _COMING_HOME.get(reason)) or _REASONS.get(reason, reason)
    return f"- `{'+' if chips > 0 else '−'}{abs(chips):,}` {words}, <t:{at:.0f}:R>"


def _limit_lines(own: Restrictions, allowed: Allowance | None, now: float) -> Iterator[str]:
    limit = own.limit_at(now)
    if limit is None:
        yield "You have **no limit** of your own on a day's losses."
    else:
        yield f"Your limit on a day's losses is **{limit:,}**."
    if own.looser and now < own.looser[0]:
        at, later = own.looser
        change = "It ends" if later is None else f"It rises to **{later:,}**"
        yield f"{change} <t:{at:.0f}:R>, since raising a limit takes a day."
    if allowed is None:
        return
    if allowed.whose != "Your":
        yield f"The club's own cap is {allowed.cap:,}, and that is the limit that holds."
    if own.forfeit and (allowed.at_tables or allowed.lost < 0):
        yield "Your chips were forfeited, with any that are still at a table."
        return
    yield f"{allowed.in_words()}{'' if allowed.excess else ' more'}."
    if allowed.lost >= allowed.cap:
        yield "You sit out of play for chips until the day turns or the limit goes."
    elif allowed.excess:
        yield (
            f"You sit out of cash games until you take {allowed.excess:,} off the table, the day"
            " turns or the limit goes."
        )
