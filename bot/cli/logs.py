"""The running bot's log, which holds no token and no hidden card."""

import logging

_OURS = ("bot", "cogs", "renderers")
_IRRELEVANT = ("voice will NOT be supported", "Privileged message content intent is missing")


def start_logging(level_name: str, token: str) -> None:
    level = logging.getLevelNamesMapping()[level_name]
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    handler.addFilter(_is_relevant)
    # At DEBUG, discord.py logs payloads and aiosqlite the values of statements: hole cards in both.
    libraries = logging.INFO if level == logging.DEBUG else max(level, logging.WARNING)
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level)


def _is_relevant(record: logging.LogRecord) -> bool:
    return not any(notice in str(record.msg) for notice in _IRRELEVANT)


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard" and record.exc_info:
            # discord.py reconnects by itself, and an outage would fill the log with tracebacks.
            error = record.exc_info[1]
            record.exc_info = None
            line = f"{super().format(record)} ({type(error).__name__}: {error})"
        else:
            line = super().format(record)
        return line.replace(self._token, "[token]")
