"""Settings, from the environment or `.env`."""

import json
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import SecretStr

ENV_FILE = Path(".env")

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_SLOWEST_PACE = 100
_QUOTES = "\"'“”‘’"
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:#.*)?")


@dataclass(frozen=True, slots=True)
class Settings:
    token: SecretStr | None = None
    database: Path = Path("homegame.db")
    log_level: str = "INFO"
    pace: float = 1
    key_file: Path | None = None
    backups: Path | None = None
    """None is a folder beside the database."""


class SettingsError(Exception):
    """One line that names a setting and the cause, but never the value, which may be the token."""


def read_token(pasted: str) -> SecretStr:
    token = re.sub(r"(?i)^bot\s+", "", _unquoted(pasted))
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise SettingsError(
            "DISCORD_TOKEN has a space or a symbol that no token has. Copy it again from the Bot"
            " page of Discord's developer portal."
        )
    return SecretStr(token)


def _path(name: str, value: str) -> Path:
    try:
        os.fsencode(value)
        return Path(value).expanduser()
    except UnicodeEncodeError:
        raise SettingsError(
            f"{name} has a letter that this locale cannot write. Set LANG=C.UTF-8."
        ) from None
    except RuntimeError:
        raise SettingsError(
            f"{name} starts with a ~ that is nobody's home folder. Give the whole path."
        ) from None


def _log_level(value: str) -> str:
    level = "WARNING" if value.upper() == "WARN" else value.upper()
    if level not in _LEVELS:
        raise SettingsError(f"HOMEGAME_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    return level


def _pace(value: str) -> float:
    try:
        # A decimal comma, but not that of 1,000, which may be a thousand.
        pace = float(re.sub(r",(?=\d\d?$)", ".", value))
        if 0 <= pace <= _SLOWEST_PACE:
            return pace
    except ValueError:
        pass
    raise SettingsError(f"HOMEGAME_PACE must be a number from 0 to {_SLOWEST_PACE}, such as 0.5.")


_READERS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "DISCORD_TOKEN": ("token", read_token),
    "HOMEGAME_DATABASE": ("database", partial(_path, "HOMEGAME_DATABASE")),
    "HOMEGAME_KEY_FILE": ("key_file", partial(_path, "HOMEGAME_KEY_FILE")),
    "HOMEGAME_LOG_LEVEL": ("log_level", _log_level),
    "HOMEGAME_PACE": ("pace", _pace),
    "HOMEGAME_BACKUPS": ("backups", partial(_path, "HOMEGAME_BACKUPS")),
}
_NAME = re.compile(rf"\b(?:{'|'.join(_READERS)})\b", re.IGNORECASE | re.ASCII)


def load_settings(*names: str) -> Settings:
    """All of them, or only those named. The environment beats `.env`, and empty means not set."""
    saved = {name: value for name, value in _saved() if value}
    fields = {}
    for name in names or _READERS:
        if value := _unquoted(os.environ.get(name, "")) or saved.get(name):
            field, read = _READERS[name]
            fields[field] = read(value)
    return Settings(**fields)


def read_env_file() -> tuple[str, str]:
    """Its text and its encoding. The function from `json` serves any text that starts in ASCII."""
    try:
        content = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise SettingsError(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
    encoding = json.detect_encoding(content)
    return content.decode(encoding, "replace"), encoding


def _saved() -> Iterator[tuple[str, str]]:
    """Line by line, so that another program's open quote cannot swallow a setting of ours."""
    text, _ = read_env_file()
    # PowerShell's >> pads its lines with zeros. The marks and no-break spaces come with a paste.
    text = re.sub("[\0\ufeff\u200b]", "", text).replace("\xa0", " ")
    # Backslashes hide as zeros, or dotenv would find a tab and a newline in "C:\tables\night.db".
    for number, line in enumerate(text.replace("\\", "\0").splitlines(), 1):
        for key, value, _, unreadable in parse_stream(StringIO(line)):
            if named := _NAME.search(line.partition("=")[0] if unreadable else key or ""):
                name = named[0].upper()
                where = f"{name}, on line {number} of {ENV_FILE},"
                # To pass over a line such as `set NAME=value` could open another, empty, database.
                if value is None or key != named[0]:
                    raise SettingsError(
                        f"{where} needs an = between its name and its value, nothing before its"
                        " name, and any quote to close at the end of its value."
                    )
                yield name, _checked(_unquoted(value.replace("\0", "\\")), where)


def _checked(value: str, where: str) -> str:
    if value.startswith(tuple(_QUOTES)):
        raise SettingsError(f"{where} has a quote that does not close at the end of its value.")
    if re.search("[\x01-\x08\ufffd]", value):
        raise SettingsError(f"{where} has a character that cannot be read. Save the file as UTF-8.")
    return value


def _unquoted(text: str) -> str:
    """Docker's --env-file passes quotes on, and word processors curl them."""
    match = _QUOTED.fullmatch(text.strip())
    return (match[1] if match else text).strip()
