"""One past hand, a step at a time, and the score sheet of its match."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from discord import ButtonStyle

from bot.frozen import replace
from bot.games.catalog import View
from bot.games.dominoes.facts import Drew, Knocked, Laid, Scored
from bot.games.dominoes.view import DominoView
from bot.games.facts import Dealt, Ended, Facts, Received, Shown
from bot.games.poker.facts import Exposed, Opened
from bot.games.poker.view import PokerView
from bot.history.past_hands import Recollection
from bot.text.phrases import Refusal, tr, tr_plural
from bot.views.table import HandView
from cogs.common import matches
from cogs.common.hand_account import match_lines, picture
from cogs.core.button_presses import HistoryPress, PastHandPress
from cogs.core.message import BLUE, GREY, Button, Message, lines, rows
from cogs.core.text import dotted, plain
from cogs.live.families.wording import wording
from cogs.live.messages.disputes import change_lines
from cogs.live.messages.headings import hand_heading
from cogs.live.messages.private import own_line


async def hand_step(hand: Recollection, step: int, page: int) -> Message:
    """`page` is that of the list which it leads back to."""
    stops = _stops(hand)
    last = len(stops) - 1
    step = max(0, min(step, last))
    view = await hand.view_with_odds(stops[step])
    since = hand.facts[stops[step - 1] if step else 0 : stops[step]]
    text = lines(
        dotted(
            hand_heading(view), tr("step {step:d} of {steps:d}", step=step + 1, steps=len(stops))
        ),
        own_line(view) if view.play.seat is not None else "",
        _step_lines(view, since),
        wording(view).result_lines(view),
        match_lines(hand, ended=step == last),
        change_lines(hand.changes, hand.names),
    )
    press = partial(PastHandPress, view.number, step=step, page=page)

    def go(label: str, to: int, style: ButtonStyle = GREY) -> Button:
        return Button(label, press("step", step=to), style, to != step and 0 <= to <= last)

    steps = (
        go(tr("First"), 0),
        go(tr("Back"), step - 1),
        go(tr("Next"), step + 1, BLUE),
        go(tr("End"), last),
    )
    share = (
        Button(tr("Post publicly"), press("publish")),
        Button(tr("Verify the deal"), press("verify")),
    )
    stars = Button(tr("Export for trackers"), press("stars")) if hand.suits_trackers else None
    sheet = Button(tr("Match scores"), press("match")) if hand.match else None
    exports = Button(tr("Export PHH"), press("phh")), stars, sheet
    buttons = rows(steps, share, exports, [_to_the_list(page)])
    return Message(text, buttons, picture(wording(view).face_up(view), view))


def match_sheet(hand: Recollection, step: int, page: int) -> Message:
    match, number = hand.match, hand.past.number
    if match is None:
        raise Refusal("Hand {n:d} was not part of a match.", n=number)
    at = match.numbers.index(number)
    nearby = match.numbers[max(0, min(at - 4, len(match.numbers) - 10)) :][:10]
    deals = [
        Button(f"#{one}", PastHandPress(one, "step", step if one == number else 0, page))
        for one in nearby
    ]
    buttons = rows(deals[:5], deals[5:], [_to_the_list(page)])
    return Message(lines(matches.sheet_lines(match)), buttons)


def _to_the_list(page: int) -> Button:
    return Button(tr("Back to your hands"), HistoryPress(page))


def _step_lines(view: HandView[View], since: Facts) -> Iterator[str]:
    words = wording(view)
    if isinstance(view.play, DominoView):
        # The table's own lines would tell the last tile again.
        yield from words.state_lines(replace(view, play=replace(view.play, last=None)))
        yield " ".join(_tile_moves(view, since))
        yield words.middle_line(view)
    else:
        yield from words.state_lines(view)
        yield " ".join(filter(None, (words.told(view, fact) for fact in since)))


def _tile_moves(view: HandView[View], since: Facts) -> Iterator[str]:
    """Draws in a row are told together, and a result tells its own last tile."""
    moves = [fact for fact in since if isinstance(fact, Laid | Drew | Knocked)]
    if view.play.finished:
        moves = [move for move in moves if not isinstance(move, Laid)]
    for _, same in groupby(moves, lambda move: (type(move), move.seat)):
        first, *more = same
        if isinstance(first, Drew):
            name = plain(view.players[first.seat].name)
            yield tr_plural(
                "{name} draws {count} tile.",
                "{name} draws {count} tiles.",
                1 + len(more),
                name=name,
            )
        else:
            yield from (wording(view).told(view, move) for move in (first, *more))


def _stops(hand: Recollection) -> list[int]:
    """How many facts each step shows: the deal, then each move and street, then the end. Hands
    that are turned up with cards still to come are a step too."""
    facts = list(enumerate(hand.facts, 1))

    def with_its_cards(at: int) -> int:
        """Whatever is dealt straight afterwards is part of the same step."""
        while isinstance(following := hand.facts[at], Dealt | Received | Exposed) or (
            isinstance(following, Opened) and following.board and two_boards
        ):
            at += 1
        return at

    play = hand.view(1).play
    two_boards = isinstance(play, PokerView) and play.two_boards
    dealt = with_its_cards(next(at for at, fact in facts if isinstance(fact, Dealt)))
    ended = next(at for at, fact in facts if isinstance(fact, Ended))
    kinds = wording(hand.view(1)).STEPS
    moves = [
        at
        for at, fact in facts[dealt : ended - 1]
        if isinstance(fact, kinds)
        or (isinstance(fact, Shown) and isinstance(hand.facts[at], Opened))
    ]
    if any(isinstance(fact, Scored) for fact in hand.facts):
        moves.pop()  # The last tile comes with the result.
    return [dealt, *dict.fromkeys(map(with_its_cards, moves)), len(facts)]
