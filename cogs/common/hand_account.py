"""One hand told whole, with only what everyone saw."""

from collections.abc import Iterator

from bot.games.catalog import View
from bot.games.poker.facts import Hunted, Opened
from bot.history.past_hands import Recollection
from bot.text.phrases import tr
from bot.views.table import HandView
from cogs.common import matches
from cogs.core.message import Art, Message, lines
from cogs.core.text import plain
from cogs.live.families.wording import wording
from cogs.live.messages import table_picture
from cogs.live.messages.disputes import change_lines
from cogs.live.messages.headings import hand_heading, house_rules_line, seal_line

_SENTENCES_A_LINE = 12


def hand_account(hand: Recollection, opening: str = "", poster: str = "") -> Message:
    """`hand` must have been recalled for the public."""
    view = hand.view()
    assert view.play.seat is None
    when = f"<t:{hand.past.dealt_at:.0f}:f>"
    if poster:
        dealt = tr("Dealt {when}, and posted by {name}", when=when, name=plain(poster))
    else:
        dealt = tr("Dealt {when}", when=when)
    text = lines(
        opening,
        hand_heading(view),
        wording(view).result_lines(view),
        match_lines(hand, ended=True),
        change_lines(hand.changes, hand.names),
        f"-# {dealt}",
        seal_line(view),
        house_rules_line(view.play.game, view.play.rules, view.tournament),
        wording(view).stacks_line(hand.view(1)),
        _streets(hand, view),
    )
    return Message(text, art=picture(view, view))


def hand_so_far(view: HandView[View], opening: str) -> Message:
    """Of a hand that is being played."""
    assert view.play.seat is None
    moves = (f"- {line}" for line in wording(view).move_lines(view))
    text = lines(opening, hand_heading(view), wording(view).state_lines(view), moves)
    return Message(text, art=picture(view, view))


def match_lines(hand: Recollection, ended: bool) -> Iterator[str]:
    if match := hand.match:
        number = hand.past.number
        if ended and number == match.numbers[-1]:
            yield matches.wager_line(match)
        yield f"-# {matches.place_line(match, number)}"


def picture(drawn: HandView[View], told: HandView[View]) -> Art:
    return table_picture.art(table_picture.of_hand(drawn), table_picture.gist(told))


def _streets(hand: Recollection, view: HandView[View]) -> Iterator[str]:
    """A line each. A long one is broken, so that a message can be cut between lines."""
    streets: list[list[str]] = [[]]
    for fact in hand.facts:
        if sentence := wording(view).told(view, fact):
            if isinstance(fact, Opened | Hunted) or len(streets[-1]) == _SENTENCES_A_LINE:
                streets.append([])
            streets[-1].append(sentence)
    return (f"- {' '.join(street)}" for street in streets)
