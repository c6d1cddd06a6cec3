"""The books of one table, or of all tonight's."""

from collections.abc import Sequence

from bot.club.nights import Night, PastTable, Span
from bot.frozen import replace
from bot.text.phrases import listed, phrase, tr, tr_plural
from cogs.core.button_presses import PostRecapPress, RecapPress
from cogs.core.message import Button, Message, Row, lines, rows
from cogs.core.text import dotted, plain
from cogs.live.messages.closing import books_lines, same_again
from cogs.live.messages.night_graph import night_art
from cogs.recap.ledger_csv import ledger_file

_MOST_CHANNELS = 12
_AS_OF = phrase(
    "Stacks are as of the last finished hand. A tournament shows its buy-ins until it ends."
)


def table_recap(table: PastTable, night: Night) -> Message:
    again = same_again(table.id) if table.closed else None
    post = _post_button(table.id) if night.sittings and not table.practice else None
    buttons = rows([again, Button(tr("All tonight"), RecapPress("tonight")), post])
    if table.practice:
        return Message(
            tr("A practice table keeps no results, because its chips are free."), buttons
        )
    if not night.sittings:
        nobody = (
            tr("Nobody sat down at the last table here, so there are no results.")
            if table.closed
            else tr("Nobody has sat down here yet, so there are no results.")
        )
        return Message(nobody, buttons)
    heading = tr("**The table's books**") if table.closed else tr("**The table's books** so far")
    return _recap(heading, night, buttons)


def night_recap(tables: Sequence[Span], night: Night) -> Message:
    channels = [f"<#{channel}>" for channel in dict.fromkeys(table.channel for table in tables)]
    if len(channels) > _MOST_CHANNELS + 1:
        rest = len(channels) - _MOST_CHANNELS
        channels[_MOST_CHANNELS:] = [
            tr_plural("{count} more channel", "{count} more channels", rest)
        ]
    where = tr_plural(
        "{count} table in {channels}",
        "{count} tables in {channels}",
        len(tables),
        channels=listed(channels),
    )
    heading = dotted(tr("**Tonight's books**"), where)
    return _recap(heading, night, rows([_post_button(0)]))


def posted(recap: Message, poster: str) -> Message:
    """For the channel, where it has no buttons."""
    by = tr("Posted by {name}", name=plain(poster))
    return replace(recap, text=lines(recap.text, f"-# {by}"), rows=())


def _post_button(table_id: int) -> Button:
    return Button(tr("Post publicly"), PostRecapPress(table_id))


def _recap(heading: str, night: Night, buttons: tuple[Row, ...]) -> Message:
    playing = any(sitting.ended_at is None for sitting in night.sittings)
    as_of = f"-# {_AS_OF}" if playing and not night.only_unwagered_matches else ""
    text = lines(heading, books_lines(night), as_of)
    return Message(text, buttons, night_art(night), ledger_file(night))
