"""One message of each kind that the bot sends. No button on them belongs to a real table."""

from typing import NamedTuple

from bot.frozen import replace
from bot.views.sample import NO_TABLE, SampleViews
from cogs.core.button_presses import SplitPress
from cogs.core.message import ChannelMenu, File, Message, lines
from cogs.live.messages import private
from cogs.live.messages.pings import pings_wanted
from cogs.live.messages.table import table_message

_LABEL = "-# A sample from `homegame doctor`, which deletes it in a moment."
_LONG_LINES = 150
"""Enough to fill the content and one embed, and to begin another."""


class Sample(NamedTuple):
    name: str
    first: Message
    edited: Message
    pings: tuple[int, ...] = ()


def for_a_channel(views: SampleViews) -> list[Sample]:
    (ping,) = pings_wanted(views.dealt).values()
    menu = ChannelMenu("A text channel", SplitPress(NO_TABLE, views.lobby.game))
    lobby, dealt = table_message(views.lobby), table_message(views.dealt)
    return [
        _sample("a table with its picture and buttons", lobby, dealt),
        *_for_anywhere(),
        _sample("a ping", ping.message)._replace(pings=ping.users),
        _sample("a menu of channels", Message("A table that splits may ask this.", menu=menu)),
    ]


def for_a_dm(views: SampleViews) -> list[Sample]:
    view, link = views.own, private.table_link(views.own, None)
    assert view.hand
    cards, panel = private.hole_cards(view, view.hand, link), private.panel(view, link)
    return [_sample("a hand with its picture and buttons", cards, panel), *_for_anywhere()]


def _for_anywhere() -> list[Sample]:
    long = lines(
        f"Line {number:03} of a text that needs embeds to fit." for number in range(_LONG_LINES)
    )
    file = File("sample.txt", "Exports and proofs come as files like this one.\n")
    return [
        _sample("a long text", Message(long)),
        _sample("a file", Message("Here is a file.", file=file)),
    ]


def _sample(name: str, first: Message, edited: Message | None = None) -> Sample:
    def labelled(message: Message) -> Message:
        return replace(message, text=lines(_LABEL, message.text))

    edited = edited or replace(first, text=lines("It has been edited.", first.text))
    return Sample(name, labelled(first), labelled(edited))
