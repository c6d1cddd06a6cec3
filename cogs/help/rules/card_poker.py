"""The pages of Hold'em and the other card games."""

from bot.games.catalog import GAMES
from cogs.core.message import lines
from cogs.help.rules.betting import all_in_page, betting_page
from cogs.help.rules.chart import chart
from cogs.help.rules.terms import Page, Terms

_HANDS = (
    "Best first. Aces are high.",
    "1. **Royal flush**: A K Q J 10, one suit",
    "2. **Straight flush**: a run in one suit",
    "3. **Four of a kind**: four of one rank",
    "4. **Full house**: three and a pair",
    "5. **Flush**: any five of one suit",
    "6. **Straight**: five ranks in a row",
    "7. **Three of a kind**: three of a rank",
    "8. **Two pair**: two different pairs",
    "9. **Pair**: two of one rank",
    "10. **High card**: none of these",
)


def pages(terms: Terms) -> list[Page]:
    return [
        _basics(terms),
        _blinds(terms),
        betting_page("Turns go clockwise.", _sizes(terms)),
        all_in_page(terms),
        Page("Hands", lines(_HANDS), chart(terms.game)),
        _showdown(terms),
    ]


def _basics(terms: Terms) -> Page:
    text = lines(
        "The chips that everyone bets make the **pot**. You win it by showing the best hand of"
        " five cards, or by betting so that all the others give up.",
        str(GAMES[terms.game].about),
        _meaning(terms, "hole_cards"),
    )
    return Page("Basics", text)


def _blinds(terms: Terms) -> Page:
    ante, small, big, _ = terms.amounts
    payer = "The big blind" if terms.rules["antes"] == "big-blind" else "Everyone"
    text = lines(
        "The **button** marks the dealer, and moves clockwise after each hand.",
        "So that there is something to win, the next two players must bet before they see their"
        f" cards: the **small blind** bets {small:,}, and the **big blind** {big:,}. With only two"
        " players, the button is the small blind.",
        f"{payer} also pays an **ante** of {ante:,} into the pot." if ante else "",
        "The player after the big blind has the first turn. In later rounds it is the first player"
        " after the button who is still in.",
        "In a tournament the blinds keep rising, and you are out when you have no chips."
        if terms.tournament
        else "",
    )
    return Page("Blinds", text)


def _sizes(terms: Terms) -> str:
    ante, small, big, _ = terms.amounts
    if terms.rules["limit"] == "fixed-limit":
        return (
            f"Every bet or raise adds {big:,}, or {2 * big:,} on the turn and river. A round"
            " allows four raises, or any number if it began with two players."
        )
    least = f"A bet or raise adds at least {big:,}, and no less than the round's last one."
    if terms.rules["limit"] == "no-limit":
        return f"{least} It can be all your chips."
    with_call = terms.rules["pot_limit"] == "standard"
    most = f"It adds at most the pot, {'with' if with_call else 'without'} your call."
    first = small + (3 if with_call else 2) * big
    example = "" if ante else f" The first raise can be to {first:,}."
    return f"{least} {most}{example}"


def _showdown(terms: Terms) -> Page:
    text = lines(
        _meaning(terms, "showdown"),
        "Of two hands of the same kind, the higher ranks win. If those are equal too, the highest"
        " other card among the five decides. It is called the **kicker**.",
        "> `K♠ K♦ A♣ 7♥ 4♠` beats `K♥ K♣ Q♦ 7♥ 4♠`, since both are a pair of kings, and the ace"
        " is the higher kicker.",
        "An ace can also be low, in the lowest straight: A 2 3 4 5. Suits never break a tie, so"
        " equal hands share the pot.",
    )
    return Page("Who wins", text)


def _meaning(terms: Terms, name: str) -> str:
    """Nothing, if the game has no such house rule."""
    found = (rule for rule in GAMES[terms.game].house_rules if rule.name == name)
    return "".join(str(rule.meaning(terms.rules[name])) for rule in found)
