"""A dispute that is being decided, and what has become of a hand that was put right."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from bot.club.members import Name
from bot.history.past_hands import Correction
from bot.table.state import Dispute
from bot.text.phrases import listed
from bot.views.table import TableView
from cogs.core.button_presses import DisputeAnswerPress
from cogs.core.message import Button
from cogs.core.text import FORMER_MEMBER, bold_name, counted


def status_line(view: TableView, dispute: Dispute) -> str:
    ends = f" Otherwise play goes on <t:{view.dispute_ends:.0f}:R>." if view.dispute_ends else ""
    waiting = counted(len(dispute.awaited), "more player")
    return f"**Hand {dispute.hand} is disputed.** It is undone with a yes from {waiting}.{ends}"


def answer_buttons(view: TableView) -> Iterator[Button]:
    """For the public, and for those who have a say."""
    if (dispute := view.dispute) is None:
        return
    if view.viewer is None or view.viewer in dispute.awaited:
        yield Button("Undo the hand", DisputeAnswerPress(view.id, dispute.hand, dispute.by, True))
    if view.viewer in (None, dispute.by, *dispute.asked):
        yield Button("Play on", DisputeAnswerPress(view.id, dispute.hand, dispute.by, False))


def change_lines(changes: Sequence[Correction], names: Mapping[int, Name]) -> Iterator[str]:
    for _, together in groupby(changes, lambda one: one.entry):
        each = list(together)
        first, who = each[0], {o.user: bold_name(names.get(o.user, FORMER_MEMBER)) for o in each}
        if not first.undone:
            moved = f"{-first.chips:,} from {who[first.user]} to {who[each[-1].user]}"
            yield f"**An admin corrected hand {first.hand}**, and moved {moved}."
            continue
        parts = [
            f"{who[one.user]} {'gets' if one.chips > 0 else 'gives'} back {abs(one.chips):,}"
            for one in each
            if one.chips
        ]
        outcome = f"{listed(parts)}." if parts else "It counts for nothing."
        yield f"**Hand {first.hand} is undone by agreement.** {outcome}"
