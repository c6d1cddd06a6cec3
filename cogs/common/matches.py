"""A past match of dominoes in words: its deals, its scores, its result and its wager."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.dominoes.variants import VARIANTS
from bot.history.past_matches import PastMatch, ScoredDeal
from bot.text.phrases import listed
from cogs.core.text import bold_name, counted, short_names


def heading(match: PastMatch) -> str:
    setup = match.deals[0].setup
    title = GAMES[setup.game].title(setup.rules)
    return f"**{title}**, a match of {counted(len(match.deals), 'deal')}"


def place(match: PastMatch, number: int) -> str:
    return f"deal {match.numbers.index(number) + 1} of {len(match.deals)}"


def ending(match: PastMatch) -> str:
    last = match.deals[-1]
    goats = [_side(last, side) for side in last.scored.goats]
    if not goats:
        return "It has not been played to its end."
    if not _low_is_good(match):
        (winner,) = set(range(len(last.sides))) - set(last.scored.goats)
        return f"🏆 {_side(last, winner)} won. {wager_line(match)}".rstrip()
    verb = "was the goat" if len(goats) == 1 and len(last.players) < 4 else "were the goats"
    return f"🐐 {listed(goats)} {verb}. {wager_line(match)}".rstrip()


def wager_line(match: PastMatch) -> str:
    """It names nobody, since a substitute plays for a wager that is not their own."""
    gains = match.gains
    if not (match.wager and match.deals[-1].scored.goats):
        return ""
    if not gains:
        return f"Every side was a goat, so the wagers of {match.wager:,} went back."
    amounts = listed(f"{chips:,}" for chips in dict.fromkeys(gains))
    winners = "The winner" if len(gains) == 1 else "The winners"
    won = f"{amounts} each" if len(gains) > len(set(gains)) else amounts
    which = "the" if len(match.deals[-1].players) - len(gains) == 1 else "each"
    loser = f"{which} {'goat' if _low_is_good(match) else 'loser'}"
    return f"{winners} gained {won}, and {loser} lost the wager of {match.wager:,}."


def score_after(match: PastMatch, number: int, seat: int | None = None) -> str:
    """The reader's own side, if they have a seat, comes first."""
    deal = match.deals[match.numbers.index(number)]
    names, scores = short_names(deal.players), deal.scored.sheet.scores
    sides = zip(deal.sides, scores, strict=True)
    return ", ".join(
        f"{'you' if seat in seats else ' & '.join(names[at] for at in seats)} {points}"
        for seats, points in sorted(sides, key=lambda side: seat not in side[0])
    )


def sheet_lines(match: PastMatch) -> Iterator[str]:
    yield heading(match)
    yield f"The score after each deal{', where low is good' if _low_is_good(match) else ''}:"
    for count, number in enumerate(match.numbers, 1):
        yield f"{count}. #{number} · {score_after(match, number)}"
    yield ending(match)


def _side(deal: ScoredDeal, side: int) -> str:
    return " & ".join(bold_name(deal.players[seat]) for seat in deal.sides[side])


def _low_is_good(match: PastMatch) -> bool:
    return VARIANTS[match.deals[0].setup.game].low_is_good
