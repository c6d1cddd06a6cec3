"""The doctor's `--channel`: reading what was typed, and stopping the trial on a signal."""

import argparse
import asyncio
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from bot.cli.errors import Failure
from bot.cli.stop_signal import StopSignal

if TYPE_CHECKING:
    import discord

    from bot.app import Finding

_ID = "([0-9]{1,19})"
_FORMS = (
    rf"#?{_ID}",
    # A server, then a channel, then a message or a thread that is open beside it.
    rf"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(?:@me|{_ID})"
    rf"(?:/{_ID}(?:/threads/{_ID})?(?:/[0-9]+)?)?/?(?:[?#].*)?",
)
_LARGEST_ID = 2**63 - 1


class Interrupted(Failure):
    status = 130


def channel_id(typed: str) -> int:
    """From an id, a mention, or the link of a channel or of a message in it."""
    for form in _FORMS:
        if found := re.fullmatch(form, typed.strip().strip("<>'\""), re.IGNORECASE):
            ids = [int(digits) for digits in found.groups() if digits]
            if ids and 0 < ids[-1] <= _LARGEST_ID:
                return ids[-1]
    raise argparse.ArgumentTypeError(
        f"{typed!r} is not a channel's id or link. Right-click the channel in Discord, choose"
        " Copy Link, and give that."
    )


async def try_channel(
    client: "discord.Client", channel: int, report: Callable[["Finding"], None]
) -> None:
    """Raises `Interrupted` after a signal, once the samples have been removed."""
    from bot.app import Finding, Trial

    trial, stop, loop = Trial(client, report), StopSignal(), asyncio.get_running_loop()
    running = asyncio.create_task(trial.run(channel))

    def on_signal() -> None:
        if trial.stopping:
            running.cancel()
        else:
            trial.stopping = True
            report(Finding("note", "Removing the samples first.", "Ctrl-C again stops at once."))

    with stop.calling(lambda: loop.call_soon_threadsafe(on_signal)):
        await asyncio.wait([running])
    if not running.cancelled():
        running.result()
    if trial.stopping:
        raise Interrupted("The trial was stopped before its end.")
