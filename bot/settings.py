"""Settings, from the environment or `.env`."""

import codecs
import os
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, SecretStr
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource

ENV_FILE = Path(".env")

_FIELDS = {
    "DISCORD_TOKEN": "token",
    "HOMEGAME_DATABASE": "database",
    "HOMEGAME_LOG_LEVEL": "log_level",
    "HOMEGAME_PACE": "pace",
}
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_SLOWEST_PACE = 100
_QUOTES = "\"'“”‘’"
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“”](.*?)[“”]|[‘’](.*?)[‘’])\s*(?:#.*)?""")
_NAMED = re.compile(r"""["']?(?:(?:export|set)\s+|\$env:)?(\w+)\s*(.*)""", re.IGNORECASE)


class SettingsError(Exception):
    """One line that names a setting and the cause, but never the value, which may be the token.

    It is no ValueError, because pydantic would wrap that in a report that quotes its input.
    """


def read_token(value: str | SecretStr) -> SecretStr:
    pasted = value.get_secret_value() if isinstance(value, SecretStr) else value
    token = re.sub(r"(?i)^bot\s+", "", _unquoted(pasted.strip()))
    if not re.fullmatch(r"[\w.=+/-]+", token, re.ASCII):
        raise SettingsError(
            "DISCORD_TOKEN has a space or a symbol that no token has. Copy it again from the Bot"
            " page of Discord's developer portal."
        )
    return SecretStr(token)


def _token(value: str | SecretStr | None) -> SecretStr | None:
    return read_token(value) if value else None


def _database(value: str | Path) -> Path:
    try:
        os.fsencode(value)
        return Path(value).expanduser()
    except UnicodeEncodeError:
        raise SettingsError(
            "HOMEGAME_DATABASE has a letter that this locale cannot write. Set LANG=C.UTF-8."
        ) from None
    except RuntimeError:
        raise SettingsError(
            "HOMEGAME_DATABASE starts with a ~ that is nobody's home folder. Give the whole path."
        ) from None


def _log_level(value: str) -> str:
    level = "WARNING" if value.upper() == "WARN" else value.upper()
    if level not in _LEVELS:
        raise SettingsError(f"HOMEGAME_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    return level


def _pace(value: str | float) -> float:
    try:
        # A decimal comma, but not that of 1,000, which may be a thousand.
        pace = float(re.sub(r",(?=\d\d?$)", ".", str(value)))
        if 0 <= pace <= _SLOWEST_PACE:
            return pace
    except ValueError:
        pass
    raise SettingsError(f"HOMEGAME_PACE must be a number from 0 to {_SLOWEST_PACE}, such as 0.5.")


class Settings(BaseSettings):
    """Arguments come first, then the environment, then `.env`. An empty value is not set."""

    token: Annotated[SecretStr | None, BeforeValidator(_token)] = None
    database: Annotated[Path, BeforeValidator(_database)] = Path("homegame.db")
    log_level: Annotated[str, BeforeValidator(_log_level)] = "INFO"
    pace: Annotated[float, BeforeValidator(_pace)] = 1

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # The stock reader knows only UTF-8, and finds a tab and a newline in "C:\tables\night.db".
        exported = {name: _unquoted(os.environ.get(name, "").strip()) for name in _FIELDS}
        values: dict[str, Any] = {
            _FIELDS[name]: value for name, value in (*_saved(), *exported.items()) if value
        }
        return init_settings, InitSettingsSource(settings_cls, values)


def load_settings() -> Settings:
    return Settings()


def env_file_lines() -> list[str]:
    """Bytes that are not UTF-8 come through as surrogates, so that they can be written back."""
    try:
        data = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise SettingsError(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8", "surrogateescape")
    # PowerShell's >> appends UTF-16 to a file of any encoding. Zero-width marks come with a paste.
    return re.sub("[\0\ufeff\u200b]", "", text).splitlines()


def named_by(line: str) -> str | None:
    """The setting that a line of `.env` is about. Other programs' lines are about none."""
    match = _NAMED.fullmatch(line.strip())
    return match[1].upper() if match and match[1].upper() in _FIELDS else None


def _saved() -> list[tuple[str, str]]:
    return [
        (name, _value(line, name, f"{name}, on line {number} of {ENV_FILE},"))
        for number, line in enumerate(env_file_lines(), 1)
        if (name := named_by(line))
    ]


def _value(line: str, name: str, where: str) -> str:
    # Windows' echo keeps the quotes around a whole line.
    before, equals, after = _unquoted(line.strip()).partition("=")
    if not equals or not before.rstrip().upper().endswith(name):
        raise SettingsError(f"{where} needs an = between its name and its value.")
    if not after.strip().startswith(tuple(_QUOTES)):
        value = re.sub(r"\s#.*", "", after).strip()
    elif (value := _unquoted(after.strip())) == after.strip():
        raise SettingsError(f"{where} has a quote that does not close at the end of its value.")
    if re.search("[\x01-\x08\ufffd\udc80-\udcff]", value):
        raise SettingsError(f"{where} has a character that cannot be read. Save the file as UTF-8.")
    # A no-break space from a web page would quietly name another, empty, database.
    return value.replace("\xa0", " ")


def _unquoted(text: str) -> str:
    match = _QUOTED.fullmatch(text)
    return "".join(match.groups("")).strip() if match else text
