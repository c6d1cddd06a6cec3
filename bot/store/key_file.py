"""The file that holds the key to open hands. No fault in it stops the bot."""

import logging
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.store.backups import move_into_place
from bot.store.encryption import KEY_BYTES, Key

log = logging.getLogger(__name__)

_FORM = re.compile(rb"\s*([0-9a-f]{%d})\s*" % (2 * KEY_BYTES))
_MOST_READ = 1024


def usual_path(database: Path) -> Path:
    return database.with_name(f"{database.name}.key")


def load_or_make(database: Path, chosen: Path | None = None) -> Key:
    """If the file can be neither read nor made, the key lasts only as long as the process."""
    path, new = chosen or usual_path(database), Key(os.urandom(KEY_BYTES))
    try:
        if os.path.lexists(path):
            if key := _read(path):
                return key
            # A path that the operator chose may be that of some other file of theirs.
            if path != usual_path(database):
                raise OSError("it does not hold a Homegame key")
            aside = path.replace(path.with_name(f"{path.name}.damaged"))
            log.warning("The key file was damaged, so it is now %s and there is a new one.", aside)
        # A key that has just been given another place goes there with the hands that need it.
        elif chosen and (usual := _usual_key(database)):
            _write(path, usual)
            with suppress(OSError):
                usual_path(database).unlink()
            return usual
        _write(path, new)
    except OSError as error:
        log.error(
            "Cannot use the key file %s: %s. Until that is mended, a restart voids the hands that"
            " are being played.",
            path,
            error.strerror or error,
        )
        return (_usual_key(database) if chosen else None) or new
    return new


def _usual_key(database: Path) -> Key | None:
    try:
        return _read(usual_path(database))
    except OSError:
        return None


def _read(path: Path) -> Key | None:
    if path.exists() and not path.is_file():
        raise OSError("it is not a file")
    with path.open("rb") as file:
        found = _FORM.fullmatch(file.read(_MOST_READ))
    return Key(bytes.fromhex(found[1].decode())) if found else None


def _write(path: Path, key: Key) -> None:
    """Whole or not at all, for its owner alone, and on disk before any hand depends on it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "w", encoding="ascii") as file:
            file.write(f"{key.secret.hex()}\n")
            file.flush()
            os.fsync(descriptor)
        move_into_place(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)
