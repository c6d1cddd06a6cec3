"""One page of a game's rules, with buttons for the others."""

from collections.abc import Callable
from functools import partial

from bot.games.catalog import GAMES, has_tiles
from bot.games.dominoes.variants import VARIANTS
from bot.games.mixes import MIXES, game_name
from bot.table.formats.state import DealersChoice
from bot.text.phrases import listed, tr
from cogs.core.button_presses import RulesPagePress
from cogs.core.message import BLUE, GREY, Button, Message, in_rows, lines
from cogs.help.rules import card_poker, domino_poker, dominoes, goat, house_rules
from cogs.help.rules.terms import Page, PageTerms
from cogs.live.messages.dealers_choice import game_rows


def rules_message(terms: PageTerms, number: int = 0) -> Message:
    pages = [*_lessons(terms.game)(terms), house_rules.page(terms)]
    number = max(0, min(number, len(pages) - 1))
    page, turn = pages[number], partial(RulesPagePress, terms.table)
    buttons = [
        Button(one.label, turn(terms.game, at), BLUE if at == number + 1 else GREY, at != number)
        for at, one in enumerate(pages)
    ]
    if terms.choice:
        buttons.append(Button(tr("Other games"), turn(terms.choice.key)))
    heading = f"**{GAMES[terms.game].title(terms.rules)}** · {page.label}"
    return Message(lines(heading, page.text, _footnote(terms)), tuple(in_rows(buttons)), page.art)


def dealers_choice_message(table: int, choice: DealersChoice) -> Message:
    names = [str(GAMES[game].name) for game in choice.games]
    fits = tr("A game is offered only if it has seats for everyone.") + " "
    if choice.mix:
        names, fits = [str(one.title) for one in MIXES[choice.mix].rounds], ""
    if choice.rotating:
        how = tr("The games take turns in this order: {games}.", games=listed(names))
    else:
        how = tr(
            "The host picks the first game, and the player whose turn it is to deal picks each"
            " later one. If they don't pick in time, the game stays."
        )
    text = lines(
        f"**{game_name(choice.key)}**",
        tr(
            "This is poker in which the game changes after each **orbit**, which is once round the"
            " table with everyone dealing."
        ),
        how,
        fits + tr("Your chips and the house rules carry over from game to game."),
        tr("Tap a game to learn it."),
    )

    def button(game: str) -> Button:
        return Button(str(GAMES[game].name), RulesPagePress(table, game))

    return Message(text, tuple(game_rows(choice.games, button)))


def _lessons(game: str) -> Callable[[PageTerms], list[Page]]:
    if not GAMES[game].betting:
        return goat.pages if VARIANTS[game].low_is_good else dominoes.pages
    return domino_poker.pages if has_tiles(game) else card_poker.pages


def _footnote(terms: PageTerms) -> str:
    if terms.changing:
        return "-# " + tr("These are this hand's rules and amounts. The next hand has others.")
    return "" if terms.table else "-# " + tr("This is how a new table would play it.")
