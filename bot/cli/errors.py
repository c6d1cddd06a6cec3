"""Errors that the operator can mend, which get one line and no traceback."""

from pathlib import Path


class Failure(Exception):
    status = 1

    def __init__(self, line: str) -> None:
        super().__init__(" ".join(line.splitlines()))


class Misconfigured(Failure):
    status = 2


def as_failure(error: Exception) -> Failure | None:
    """None for a bug, whose traceback is wanted."""
    from bot.settings import SettingsError
    from bot.store.database import StoreError

    if isinstance(error, SettingsError):
        return Misconfigured(str(error))
    if isinstance(error, StoreError):
        return Failure(str(error))
    return error if isinstance(error, Failure) else None


def no_token() -> Failure:
    # Notepad adds the extension, and Explorer hides it.
    misnamed = " (rename .env.txt)" if Path(".env.txt").exists() else ""
    return Misconfigured(
        f"DISCORD_TOKEN is not set. Put it in the environment or in .env{misnamed}, or run"
        " `homegame` in a terminal to be guided. `homegame demo` needs no token."
    )
