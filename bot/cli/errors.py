"""Errors that the operator can mend, which get one line and no traceback."""

from pathlib import Path

MISCONFIGURED = 2


class Failure(Exception):
    def __init__(self, line: str, status: int = 1) -> None:
        super().__init__(" ".join(line.splitlines()))
        self.status = status


def as_failure(error: Exception) -> Failure | None:
    """None for a bug, whose traceback is wanted."""
    from bot.settings import SettingsError
    from bot.store.database import StoreError

    match error:
        case Failure():
            return error
        case SettingsError():
            return Failure(str(error), MISCONFIGURED)
        case StoreError():
            return Failure(str(error))
    return None


def no_token() -> Failure:
    # Notepad adds the extension, and Explorer hides it.
    misnamed = " (rename .env.txt)" if Path(".env.txt").exists() else ""
    return Failure(
        f"DISCORD_TOKEN is not set. Put it in the environment or in .env{misnamed}, or run"
        " `homegame` in a terminal to be guided. `homegame demo` needs no token.",
        MISCONFIGURED,
    )
