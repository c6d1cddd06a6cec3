"""The pages of Hold'em and the other card games."""

from bot.games.catalog import GAMES, variant_of
from bot.games.pieces import CARDS
from bot.games.poker.ranking import Ranking
from bot.games.poker.variant import Variant
from bot.text.phrases import phrase, tr
from cogs.core.message import lines
from cogs.help.rules.betting import all_in_page, betting_page
from cogs.help.rules.chart import chart
from cogs.help.rules.lows import how_lows_compare, is_low, low_page
from cogs.help.rules.terms import Page, PageTerms

_RISING = phrase("In a tournament the blinds keep rising, and you are out when you have no chips.")
_HIGH_HANDS = {
    phrase("Royal flush"): phrase("A K Q J 10, one suit"),
    phrase("Straight flush"): phrase("a run in one suit"),
    phrase("Four of a kind"): phrase("four of one rank"),
    phrase("Full house"): phrase("three and a pair"),
    phrase("Flush"): phrase("any five of one suit"),
    phrase("Straight"): phrase("five ranks in a row"),
    phrase("Three of a kind"): phrase("three of a rank"),
    phrase("Two pair"): phrase("two different pairs"),
    phrase("Pair"): phrase("two of one rank"),
    phrase("High card"): phrase("none of these"),
}


def pages(terms: PageTerms) -> list[Page]:
    variant = variant_of(terms.game)
    low = variant.low_under(terms.rules)
    found = [
        _basics(terms, variant),
        _bring_in(terms, variant) if variant.has_bring_in else _blinds(terms),
        betting_page(tr("Turns go clockwise."), _sizes(terms, variant)),
        _draw() if variant.draws else None,
        all_in_page(terms),
        _hands(terms, variant.ranking),
        low_page(terms, low, tr("Lows")) if low else None,
        _showdown(terms, variant),
    ]
    return [page for page in found if page]


def _basics(terms: PageTerms, variant: Variant) -> Page:
    pot = tr("The chips that everyone bets make the **pot**.")
    win = (
        tr("You win it by showing the lowest hand, or by betting so that all the others give up.")
        if is_low(variant.ranking)
        else tr(
            "You win it by showing the best hand of five cards, or by betting so that all the"
            " others give up."
        )
    )
    halves = tr("Half of the pot goes to the best hand, and half to the best **low** hand, if any.")
    text = lines(
        f"{pot} {win}",
        str(variant.about),
        halves if variant.low_under(terms.rules) else "",
        _meaning(terms, "hole_cards"),
        _meaning(terms, "boards") if terms.rules.get("boards") == 2 else "",
    )
    return Page(tr("Basics"), text)


def _hands(terms: PageTerms, ranking: Ranking) -> Page:
    if is_low(ranking):
        return low_page(terms, ranking, tr("Hands"))
    examples = ranking.chart(terms.rules)
    names = enumerate((one.name for one in examples), 1)
    listing = (f"{place}. **{name}**: {_HIGH_HANDS[name]}" for place, name in names)
    return Page(
        tr("Hands"), lines(tr("Best first. Aces are high."), listing), chart(terms.game, examples)
    )


def _bring_in(terms: PageTerms, variant: Variant) -> Page:
    ante, bring_in, bet, _ = terms.amounts
    if variant.streets[0].opener == "highest card":
        starts = tr("Whoever has the highest card face up must start.")
        order = tr(
            "Aces are low, and suits break a tie: clubs, diamonds, hearts and spades, from the"
            " lowest."
        )
        later = tr("On later streets, the lowest cards showing go first.")
    else:
        starts = tr("Whoever has the lowest card face up must start.")
        order = tr(
            "Aces are high, and suits break a tie: clubs, diamonds, hearts and spades, from the"
            " lowest."
        )
        later = tr("On later streets, the best cards showing go first.")
    posts = tr(
        "They post the **bring-in** of {bring_in}, or **complete** it to {bet}, which is the"
        " round's first bet. Until then, anyone may call the bring-in or complete it.",
        bring_in=bring_in,
        bet=bet,
    )
    text = lines(
        tr("Everyone pays an **ante** of {ante} into the pot.", ante=ante) if ante else "",
        f"{starts} {posts}",
        order,
        f"{later} " + tr("Pairs count, and straights and flushes do not."),
        tr("If the pack cannot give everyone a last card, one is turned up for all to share."),
        str(_RISING) if terms.tournament else "",
    )
    return Page(tr("Bring-in"), text)


def _draw() -> Page:
    text = lines(
        tr(
            "In a draw you take turns from the button's left, even if you are all-in. Tap the"
            " cards to throw away and confirm, or use `/discard`. To throw none is to **stand"
            " pat**."
        ),
        tr(
            "Everyone sees how many you throw, but not which. Once all have thrown, each gets as"
            " many new cards."
        ),
        tr(
            "If the pack runs out, the cards that are out of play are shuffled. Nobody gets back a"
            " card that they have just thrown."
        ),
    )
    return Page(tr("The draw"), text)


def _blinds(terms: PageTerms) -> Page:
    ante, small, big, _ = terms.amounts
    antes = tr("Everyone also pays an **ante** of {ante} into the pot.", ante=ante)
    if terms.rules["antes"] == "big-blind":
        antes = tr("The big blind also pays an **ante** of {ante} into the pot.", ante=ante)
    button = tr("The **button** marks the dealer, and moves clockwise after each hand.")
    if terms.rules.get("blinds") == "button":
        forced = tr(
            "So that there is something to win, everyone pays an **ante** of {ante}, and the"
            " button also bets {bet} before seeing their cards. In every round, the first player"
            " after the button who is still in has the first turn.",
            ante=ante,
            bet=big,
        )
        return Page(tr("Blinds"), lines(button, forced, str(_RISING) if terms.tournament else ""))
    text = lines(
        button,
        tr(
            "So that there is something to win, the next two players must bet before they see"
            " their cards: the **small blind** bets {small}, and the **big blind** {big}. With only"
            " two players, the button is the small blind.",
            small=small,
            big=big,
        ),
        antes if ante else "",
        tr(
            "The player after the big blind has the first turn. In later rounds it is the first"
            " player after the button who is still in."
        ),
        str(_RISING) if terms.tournament else "",
    )
    return Page(tr("Blinds"), text)


def _sizes(terms: PageTerms, variant: Variant) -> str:
    ante, small, big, _ = terms.amounts
    if terms.rules["limit"] == "fixed-limit":
        cap = tr("A round allows four raises, or any number if it began with two players.")
        return f"{_fixed_sizes(variant, big)} {cap}"
    least = tr(
        "A bet or raise adds at least {chips}, and no less than the round's last one.", chips=big
    )
    if terms.rules["limit"] == "no-limit":
        return f"{least} " + tr("It can be all your chips.")
    if terms.rules["pot_limit"] == "standard":
        most, largest = tr("It adds at most the pot, with your call."), small + 3 * big
    else:
        most, largest = tr("It adds at most the pot, without your call."), small + 2 * big
    if ante or variant.has_bring_in:
        return f"{least} {most}"
    example = tr("The first raise can be to {chips}.", chips=largest)
    return f"{least} {most} {example}"


def _fixed_sizes(variant: Variant, bet: int) -> str:
    sizes = {"small": bet, "big": 2 * bet}
    if variant.board_size:
        return tr("Every bet or raise adds {small}, or {big} on the turn and river.", **sizes)
    first = next(street.name for street in variant.streets if street.big_bets)
    if variant.draws:
        return tr(
            "Every bet or raise adds {small}, or {big} after the {draw:lower}.", draw=first, **sizes
        )
    return tr(
        "Every bet or raise adds {small}, or {big} from {street:lower} on.", street=first, **sizes
    )


def _showdown(terms: PageTerms, variant: Variant) -> Page:
    ties = tr("Suits never break a tie, so equal hands share the pot.")
    if is_low(variant.ranking):
        return Page(
            tr("Who wins"),
            lines(_meaning(terms, "showdown"), how_lows_compare(variant.ranking), ties),
        )
    lowest = "A 2 3 4 5" if variant.pieces == CARDS else "A 6 7 8 9"
    text = lines(
        _meaning(terms, "showdown"),
        tr(
            "Of two hands of the same kind, the higher ranks win. If those are equal too, the"
            " highest other card among the five decides. It is called the **kicker**."
        ),
        "> "
        + tr(
            "`K♠ K♦ A♣ 7♥ 6♠` beats `K♥ K♣ Q♦ 7♥ 6♠`, since both are a pair of kings, and the ace"
            " is the higher kicker."
        ),
        tr("An ace can also be low, in the lowest straight: {cards}.", cards=lowest) + f" {ties}",
    )
    return Page(tr("Who wins"), text)


def _meaning(terms: PageTerms, name: str) -> str:
    """Nothing, if the game has no such house rule."""
    found = (rule for rule in GAMES[terms.game].house_rules if rule.name == name)
    return "".join(str(rule.meaning(terms.rules[name])) for rule in found)
