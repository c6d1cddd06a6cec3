"""What the headless demo leaves behind: the channel as text, and its pictures as files."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryFile

from simcord.backend.models import Message

from bot.demo.server import Server
from bot.text.refusal import Refusal

_STILL_IN_USE = 40
"""Messages at the bottom of the channel whose pictures may yet be saved."""


class Transcript:
    def __init__(self, server: Server, folder: Path | None) -> None:
        self._server, self._folder = server, folder
        self._printed = 0
        if folder:
            with _writing_to(folder):
                folder.mkdir(parents=True, exist_ok=True)
                TemporaryFile(dir=folder).close()

    def catch_up(self, hand: int, ended: bool = False) -> None:
        """Print what is final, up to the table of `hand`. The newest table is still changing."""
        new = takewhile(lambda message: message.id > self._printed, self._server.newest_first())
        public = [message for message in new if not message.is_ephemeral]
        for message in reversed(public if ended else public[1:]):
            print(message.content, *(embed["description"] for embed in message.embeds), sep="\n")
            print(flush=True)
            self.save(message, hand, "table")
            self._printed = message.id
        self._server.forget_all_but(_STILL_IN_USE)

    def save(self, message: Message | None, hand: int, whose: str) -> None:
        if self._folder and message and (picture := self._server.picture(message)):
            extension, data = picture
            with _writing_to(self._folder):
                (self._folder / f"hand-{hand:03}-{whose}{extension}").write_bytes(data)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(f"Cannot save pictures in {folder}: {why}. Give --out a folder.") from None
