"""A dispute that is being decided, and what has become of a hand that was put right."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.club.members import Name
from bot.history.past_hands import Correction
from bot.table.state import Dispute
from bot.text.phrases import listed, tr, tr_plural
from bot.views.table import TableView
from cogs.core.button_presses import DisputeAnswerPress
from cogs.core.message import Button
from cogs.core.text import FORMER_MEMBER, bold_name


def status_line(view: TableView, dispute: Dispute) -> str:
    text = tr_plural(
        "**Hand {hand:d} is disputed.** It is undone with a yes from {count} more player.",
        "**Hand {hand:d} is disputed.** It is undone with a yes from {count} more players.",
        len(dispute.awaited),
        hand=dispute.hand,
    )
    if view.dispute_ends:
        text += " " + tr("Otherwise play goes on {when}.", when=f"<t:{view.dispute_ends:.0f}:R>")
    return text


def answer_buttons(view: TableView) -> Iterator[Button]:
    """For the public, and for those who have a say."""
    if (dispute := view.dispute) is None:
        return
    if view.viewer is None or view.viewer in dispute.awaited:
        yield Button(
            tr("Undo the hand"), DisputeAnswerPress(view.id, dispute.hand, dispute.by, True)
        )
    if view.viewer in (None, dispute.by, *dispute.asked):
        yield Button(tr("Play on"), DisputeAnswerPress(view.id, dispute.hand, dispute.by, False))


def change_lines(changes: Sequence[Correction], names: Mapping[int, Name]) -> Iterator[str]:
    for _, together in groupby(changes, lambda one: one.entry):
        each = list(together)
        first, who = each[0], {o.user: bold_name(names.get(o.user, FORMER_MEMBER)) for o in each}
        if not first.undone:
            yield tr(
                "**An admin corrected hand {hand:d}**, and moved {chips} from {giver} to {taker}.",
                hand=first.hand,
                chips=-first.chips,
                giver=who[first.user],
                taker=who[each[-1].user],
            )
            continue
        parts = [_put_back(who[one.user], one.chips) for one in each if one.chips]
        outcome = f"{listed(parts)}." if parts else tr("It counts for nothing.")
        undone = tr("**Hand {hand:d} is undone by agreement.**", hand=first.hand)
        yield f"{undone} {outcome}"


def _put_back(name: str, chips: int) -> str:
    if chips > 0:
        return tr("{name} gets back {chips}", name=name, chips=chips)
    return tr("{name} gives back {chips}", name=name, chips=-chips)
