"""The pages of Hold'em and the other card games."""

from bot.games.catalog import GAMES, variant_of
from bot.games.pieces import CARDS
from bot.games.poker.ranking import Ranking
from bot.games.poker.variant import Variant
from cogs.core.message import lines
from cogs.help.rules.betting import all_in_page, betting_page
from cogs.help.rules.chart import chart
from cogs.help.rules.lows import how_lows_compare, is_low, low_page
from cogs.help.rules.terms import Page, Terms

_RISING = "In a tournament the blinds keep rising, and you are out when you have no chips."
_HIGH_HANDS = {
    "Royal flush": "A K Q J 10, one suit",
    "Straight flush": "a run in one suit",
    "Four of a kind": "four of one rank",
    "Full house": "three and a pair",
    "Flush": "any five of one suit",
    "Straight": "five ranks in a row",
    "Three of a kind": "three of a rank",
    "Two pair": "two different pairs",
    "Pair": "two of one rank",
    "High card": "none of these",
}


def pages(terms: Terms) -> list[Page]:
    variant = variant_of(terms.game)
    low = variant.low_under(terms.rules)
    found = [
        _basics(terms, variant),
        _bring_in(terms, variant) if variant.has_bring_in else _blinds(terms),
        betting_page("Turns go clockwise.", _sizes(terms, variant)),
        _draw() if variant.draws else None,
        all_in_page(terms),
        _hands(terms, variant.ranking),
        low_page(terms, low, "Lows") if low else None,
        _showdown(terms, variant),
    ]
    return [page for page in found if page]


def _basics(terms: Terms, variant: Variant) -> Page:
    best = "lowest hand" if is_low(variant.ranking) else "best hand of five cards"
    halves = "Half of the pot goes to the best hand, and half to the best **low** hand, if any."
    text = lines(
        f"The chips that everyone bets make the **pot**. You win it by showing the {best}, or by"
        " betting so that all the others give up.",
        str(variant.about),
        halves if variant.low_under(terms.rules) else "",
        _meaning(terms, "hole_cards"),
        _meaning(terms, "boards") if terms.rules.get("boards") == 2 else "",
    )
    return Page("Basics", text)


def _hands(terms: Terms, ranking: Ranking) -> Page:
    if is_low(ranking):
        return low_page(terms, ranking, "Hands")
    examples = ranking.chart(terms.rules)
    names = enumerate((str(one.name) for one in examples), 1)
    listing = (f"{place}. **{name}**: {_HIGH_HANDS[name]}" for place, name in names)
    return Page("Hands", lines("Best first. Aces are high.", listing), chart(terms.game, examples))


def _bring_in(terms: Terms, variant: Variant) -> Page:
    ante, bring_in, bet, _ = terms.amounts
    card, showing = "lowest", "best"
    if variant.streets[0].opener == "highest card":
        card, showing = "highest", "lowest"
    text = lines(
        f"Everyone pays an **ante** of {ante:,} into the pot." if ante else "",
        f"Whoever has the {card} card face up must start. They post the **bring-in** of"
        f" {bring_in:,}, or **complete** it to {bet:,}, which is the round's first bet. Until then,"
        " anyone may call the bring-in or complete it.",
        f"Aces are {'low' if card == 'highest' else 'high'}, and suits break a tie: clubs,"
        " diamonds, hearts and spades, from the lowest.",
        f"On later streets, the {showing} cards showing go first. Pairs count, and straights and"
        " flushes do not.",
        "If the pack cannot give everyone a last card, one is turned up for all to share.",
        _RISING if terms.tournament else "",
    )
    return Page("Bring-in", text)


def _draw() -> Page:
    text = lines(
        "In a draw you take turns from the button's left, even if you are all-in. Tap the cards to"
        " throw away and confirm, or use `/discard`. To throw none is to **stand pat**.",
        "Everyone sees how many you throw, but not which. Once all have thrown, each gets as many"
        " new cards.",
        "If the pack runs out, the cards that are out of play are shuffled. Nobody gets back a card"
        " that they have just thrown.",
    )
    return Page("Drawing", text)


def _blinds(terms: Terms) -> Page:
    ante, small, big, _ = terms.amounts
    payer = "The big blind" if terms.rules["antes"] == "big-blind" else "Everyone"
    button = "The **button** marks the dealer, and moves clockwise after each hand."
    if terms.rules.get("blinds") == "button":
        forced = (
            f"So that there is something to win, everyone pays an **ante** of {ante:,}, and the"
            f" button also bets {big:,} before seeing their cards. In every round, the first player"
            " after the button who is still in has the first turn."
        )
        return Page("Blinds", lines(button, forced, _RISING if terms.tournament else ""))
    text = lines(
        button,
        "So that there is something to win, the next two players must bet before they see their"
        f" cards: the **small blind** bets {small:,}, and the **big blind** {big:,}. With only two"
        " players, the button is the small blind.",
        f"{payer} also pays an **ante** of {ante:,} into the pot." if ante else "",
        "The player after the big blind has the first turn. In later rounds it is the first player"
        " after the button who is still in.",
        _RISING if terms.tournament else "",
    )
    return Page("Blinds", text)


def _sizes(terms: Terms, variant: Variant) -> str:
    ante, small, big, _ = terms.amounts
    if terms.rules["limit"] == "fixed-limit":
        first = str(next(street.name for street in variant.streets if street.big_bets)).lower()
        when = f"after the {first}" if variant.draws else f"from {first} on"
        when = "on the turn and river" if variant.board_size else when
        return (
            f"Every bet or raise adds {big:,}, or {2 * big:,} {when}. A round"
            " allows four raises, or any number if it began with two players."
        )
    least = f"A bet or raise adds at least {big:,}, and no less than the round's last one."
    if terms.rules["limit"] == "no-limit":
        return f"{least} It can be all your chips."
    with_call = terms.rules["pot_limit"] == "standard"
    most = f"It adds at most the pot, {'with' if with_call else 'without'} your call."
    largest = small + (3 if with_call else 2) * big
    example = "" if ante or variant.has_bring_in else f" The first raise can be to {largest:,}."
    return f"{least} {most}{example}"


def _showdown(terms: Terms, variant: Variant) -> Page:
    ties = "Suits never break a tie, so equal hands share the pot."
    if is_low(variant.ranking):
        return Page(
            "Who wins", lines(_meaning(terms, "showdown"), how_lows_compare(variant.ranking), ties)
        )
    lowest = "A 2 3 4 5" if variant.pieces == CARDS else "A 6 7 8 9"
    text = lines(
        _meaning(terms, "showdown"),
        "Of two hands of the same kind, the higher ranks win. If those are equal too, the highest"
        " other card among the five decides. It is called the **kicker**.",
        "> `K♠ K♦ A♣ 7♥ 6♠` beats `K♥ K♣ Q♦ 7♥ 6♠`, since both are a pair of kings, and the ace"
        " is the higher kicker.",
        f"An ace can also be low, in the lowest straight: {lowest}. {ties}",
    )
    return Page("Who wins", text)


def _meaning(terms: Terms, name: str) -> str:
    """Nothing, if the game has no such house rule."""
    found = (rule for rule in GAMES[terms.game].house_rules if rule.name == name)
    return "".join(str(rule.meaning(terms.rules[name])) for rule in found)
