"""The page of house rules, with their amounts in chips."""

from bot.games.catalog import variant_of
from bot.games.house_rules import HouseRule
from bot.text.durations import duration
from bot.text.phrases import tr
from cogs.common.rule_lines import rules_that_apply
from cogs.core.message import lines
from cogs.help.rules.terms import Page, PageTerms

_TAUGHT = (
    *("limit", "pot_limit", "hole_cards", "antes", "showdown", "split", "trips", "blinds"),
    *("lead", "lead_double", "draw", "two_doubles", "bonuses", "full_fish", "rule_13"),
    *("set", "block", "count", "capicua"),
)
"""The other pages say how these are played, so here they are listed only if they are unusual."""


def page(terms: PageTerms) -> Page:
    rules = rules_that_apply(terms.game, terms.rules, terms.tournament)
    clock = tr("**Clock:** You have {duration} for a turn.", duration=duration(terms.clock))
    text = lines(
        (f"- **{rule.title}:** {_meaning(rule, terms)}" for rule in rules if _listed(rule, terms)),
        f"- {clock} {_at_timeout(terms)} " + tr("Two timeouts in a row sit you out."),
        "-# " + tr("`/table settings` has every house rule, and the host can change them there."),
    )
    return Page(tr("House rules"), text)


def _listed(rule: HouseRule, terms: PageTerms) -> bool:
    unusual = terms.rules[rule.name] != rule.default
    return unusual or not (rule.favourite or rule.name in _TAUGHT)


def _meaning(rule: HouseRule, terms: PageTerms) -> str:
    value, (ante, _, least, most) = terms.rules[rule.name], terms.amounts
    in_chips = {
        "ante": tr("Everyone pays {ante} before the deal.", ante=ante)
        if ante
        else tr("There is none."),
        "min_bet": tr("A bet or raise adds at least {chips}.", chips=least),
        "max_bet": tr("A bet or raise adds at most {chips}.", chips=most),
    }
    meaning = in_chips.get(rule.name) or str(rule.meaning(value))
    if value == rule.default:
        return meaning
    if rule.name in ("straddle", "bomb_pots"):
        return f"{meaning} " + tr("It costs {chips} here.", chips=2 * least)
    if rule.name == "seven_two":
        return f"{meaning} " + tr("That is {chips} from each.", chips=int(value) * least)
    if rule.name == "wager":
        return tr(
            "Each player puts up {chips}, and the match's winners share it all.", chips=int(value)
        )
    return meaning


def _at_timeout(terms: PageTerms) -> str:
    if terms.amounts.min_bet and variant_of(terms.game).draws:
        return tr("After that I check for you if it is free, fold if not, and stand pat in a draw.")
    if terms.amounts.min_bet:
        return tr("After that I check for you if it is free, and fold if not.")
    return tr("After that I lay your heaviest tile that fits.")
