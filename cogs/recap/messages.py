"""The books of one table, or of all tonight's."""

from collections.abc import Sequence

from bot.club.nights import Night, PastTable, Span
from bot.text.phrases import listed
from cogs.core.button_presses import RecapPress
from cogs.core.message import Button, Message, Row, lines, rows
from cogs.core.text import counted
from cogs.live.messages.closing import books_lines, same_again
from cogs.live.messages.night_graph import night_art
from cogs.recap.ledger_csv import ledger_file

_MOST_CHANNELS = 12
_AS_OF = "-# Stacks are as of the last finished hand. A tournament shows its buy-ins until it ends."


def table_recap(table: PastTable, night: Night) -> Message:
    again = same_again(table.id) if table.closed else None
    buttons = rows([again, Button("All tonight", RecapPress("tonight"))])
    if table.practice:
        return Message("A practice table keeps no results, because its chips are free.", buttons)
    if not night.sittings:
        who = "sat down at the last table here" if table.closed else "has sat down here yet"
        return Message(f"Nobody {who}, so there are no results.", buttons)
    heading = "**The table's books**" if table.closed else "**The table's books** so far"
    return _recap(heading, night, buttons)


def night_recap(tables: Sequence[Span], night: Night) -> Message:
    channels = [f"<#{channel}>" for channel in dict.fromkeys(table.channel for table in tables)]
    if len(channels) > _MOST_CHANNELS + 1:
        channels[_MOST_CHANNELS:] = [f"{len(channels) - _MOST_CHANNELS} more channels"]
    count = counted(len(tables), "table")
    return _recap(f"**Tonight's books** · {count} in {listed(channels)}", night, ())


def _recap(heading: str, night: Night, buttons: tuple[Row, ...]) -> Message:
    playing = any(sitting.ended_at is None for sitting in night.sittings)
    text = lines(heading, books_lines(night), _AS_OF if playing else "")
    return Message(text, buttons, night_art(night), ledger_file(night))
