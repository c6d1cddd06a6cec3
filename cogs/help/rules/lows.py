"""What `/rules` says of each way to rank low hands."""

from bot.games.poker import lows
from bot.games.poker.ranking import Ranking
from bot.text.phrases import Phrase, phrase, tr
from cogs.core.message import lines
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, PageTerms

_HALVES: dict[Ranking, Phrase] = {
    lows.EIGHT_OR_BETTER: phrase("Each half may use a different five of your cards."),
    lows.EIGHT_OR_BETTER_WITH_TWO: phrase(
        "Each half uses exactly two of your cards, which need not be the same two."
    ),
}
_LESSONS: dict[Ranking, tuple[Phrase, ...]] = {
    lows.ACE_TO_FIVE: (
        phrase(
            "The **lowest** five cards win. Aces are low, and straights and flushes do not count,"
            " so `5 4 3 2 A` is the best."
        ),
        phrase("Pairs are bad: any five different ranks beat any hand with a pair."),
    ),
    lows.DEUCE_TO_SEVEN: (
        phrase(
            "The **worst** ordinary poker hand wins. Aces are always high, and pairs, straights and"
            " flushes all count against you."
        ),
        phrase(
            "So the best is `7 5 4 3 2`, in more than one suit. `A 5 4 3 2` is no straight, but"
            " only ace high."
        ),
    ),
    lows.BADUGI_HANDS: (
        phrase(
            "You want four low cards of **different ranks and different suits**, which is a"
            " **badugi**. Aces are low, so `4 3 2 A` in four suits is the best."
        ),
        phrase(
            "Of two cards that share a rank or a suit, only one counts. Any four that count beat"
            " any three, and any three beat any two."
        ),
    ),
}


def is_low(ranking: Ranking) -> bool:
    return ranking in _HALVES or ranking in _LESSONS


def low_page(terms: PageTerms, ranking: Ranking, label: str) -> Page:
    return Page(label, _lesson(ranking), chart(terms.game, ranking.chart(terms.rules)))


def how_lows_compare(ranking: Ranking) -> str:
    if ranking is lows.BADUGI_HANDS:
        return lines(
            tr(
                "The hand with more cards that count wins. Between equal numbers, compare the"
                " highest card first, then the next, and the lower wins."
            ),
            "> " + tr("`8♠ 5♦ 4♣ 2♥` beats `8♥ 6♣ 2♦ A♠`, since the five is lower than the six."),
        )
    return lines(
        tr(
            "Compare the highest card of each hand first, then the next, and so on. The lower card"
            " wins."
        ),
        "> " + tr("`8♠ 5♦ 4♣ 3♥ 2♠` beats `8♥ 6♣ 4♦ 3♠ 2♥`, since the five is lower than the six."),
    )


def _lesson(ranking: Ranking) -> str:
    if ranking in _LESSONS:
        return lines(map(str, _LESSONS[ranking]))
    return lines(
        tr(
            "A low is five different ranks, all **eight or lower**. Aces are low, and straights and"
            " flushes do not spoil it, so `5 4 3 2 A` is the best."
        ),
        how_lows_compare(ranking),
        tr(
            "If nobody has a low, the best hand takes the whole pot. One player can win both"
            " halves, and an odd chip goes to the high half."
        ),
        str(_HALVES[ranking]),
    )
