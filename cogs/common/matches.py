"""A past match of dominoes in words: its deals, its scores, its result and its wager."""

from collections.abc import Iterator

from bot.games.catalog import GAMES
from bot.games.dominoes.variants import VARIANTS
from bot.history.past_matches import PastMatch, ScoredDeal
from bot.text.phrases import all_of, listed, tr, tr_plural
from cogs.core.text import bold_name, short_names


def heading(match: PastMatch) -> str:
    setup = match.deals[0].setup
    title = GAMES[setup.game].title(setup.rules)
    return tr_plural(
        "**{title}**, a match of {count} deal",
        "**{title}**, a match of {count} deals",
        len(match.deals),
        title=title,
    )


def place_line(match: PastMatch, number: int) -> str:
    deal, deals = match.numbers.index(number) + 1, len(match.deals)
    return tr("This is deal {deal:d} of {deals:d} in its match.", deal=deal, deals=deals)


def ending(match: PastMatch) -> str:
    last = match.deals[-1]
    goats = [_side(last, side) for side in last.scored.goats]
    if not goats:
        return tr("It has not been played to its end.")
    if not _low_is_good(match):
        (winner,) = set(range(len(last.sides))) - set(last.scored.goats)
        name, players = _side(last, winner), len(last.sides[winner])
        result = "🏆 " + (
            tr("{name} won.", name=name) if players == 1 else tr("{names} won.", names=name)
        )
    elif len(goats) == 1 and len(last.players) < 4:
        result = "🐐 " + tr("{name} was the goat.", name=goats[0])
    else:
        result = "🐐 " + tr("{names} were the goats.", names=listed(goats))
    return f"{result} {wager_line(match)}".rstrip()


def wager_line(match: PastMatch) -> str:
    """It names nobody, since a substitute plays for a wager that is not their own."""
    gains = match.gains
    if not (match.wager and match.deals[-1].scored.goats):
        return ""
    if not gains:
        return tr("Every side was a goat, so the wagers of {wager} went back.", wager=match.wager)
    return tr(
        "{winners_gained}, and {losers_lost}.",
        winners_gained=_gained(match),
        losers_lost=_lost(match),
    )


def score_after(match: PastMatch, number: int, seat: int | None = None) -> str:
    """The reader's own side, if they have a seat, comes first."""
    deal = match.deals[match.numbers.index(number)]
    names, scores = short_names(deal.players), deal.scored.sheet.scores
    sides = zip(deal.sides, scores, strict=True)
    return ", ".join(
        tr("you {points:d}", points=points)
        if seat in seats
        else f"{' & '.join(names[at] for at in seats)} {points}"
        for seats, points in sorted(sides, key=lambda side: seat not in side[0])
    )


def sheet_lines(match: PastMatch) -> Iterator[str]:
    yield heading(match)
    if _low_is_good(match):
        yield tr("The score after each deal, where low is good:")
    else:
        yield tr("The score after each deal:")
    for count, number in enumerate(match.numbers, 1):
        yield f"{count}. #{number} · {score_after(match, number)}"
    yield ending(match)


def _gained(match: PastMatch) -> str:
    gains = match.gains
    chips = all_of(dict.fromkeys(gains))
    if len(gains) == 1:
        return tr("The winner gained {chips}", chips=chips)
    if len(gains) > len(set(gains)):
        return tr("The winners gained {chips} each", chips=chips)
    return tr("The winners gained {chips}", chips=chips)


def _lost(match: PastMatch) -> str:
    alone, wager = len(match.deals[-1].players) - len(match.gains) == 1, match.wager
    if _low_is_good(match):
        if alone:
            return tr("the goat lost the wager of {wager}", wager=wager)
        return tr("each goat lost the wager of {wager}", wager=wager)
    if alone:
        return tr("the loser lost the wager of {wager}", wager=wager)
    return tr("each loser lost the wager of {wager}", wager=wager)


def _side(deal: ScoredDeal, side: int) -> str:
    return " & ".join(bold_name(deal.players[seat]) for seat in deal.sides[side])


def _low_is_good(match: PastMatch) -> bool:
    return VARIANTS[match.deals[0].setup.game].low_is_good
