"""Discord's rate limits, as the stand-in keeps them."""

import time
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    requests: int
    seconds: float


class Verdict(NamedTuple):
    headers: dict[str, str]
    refusal: dict[str, object] | None = None
    """The body of a 429."""


GLOBAL = Limit(50, 1)
PER_CHANNEL = Limit(5, 5)
"""Unpublished, but widely reported. Here posts, edits and deletions share it, which is harsher."""
PER_TOKEN = Limit(5, 2)
"""An interaction's token has a webhook's limit. Its first answer does not count."""


@dataclass(slots=True)
class _Window:
    ends: float = 0
    used: int = 0

    def take(self, limit: Limit, now: float) -> bool:
        if now >= self.ends:
            self.ends, self.used = now + limit.seconds, 0
        if self.used >= limit.requests:
            return False
        self.used += 1
        return True


def exempt(path: str) -> bool:
    """An interaction's endpoints, which go by its token and not by the bot's."""
    return path.startswith(("/interactions/", "/webhooks/"))


def too_many(wait: float, everywhere: bool = False) -> Verdict:
    headers = {
        "Retry-After": str(int(wait) + 1),
        "X-RateLimit-Scope": "global" if everywhere else "user",
        **({"X-RateLimit-Global": "true"} if everywhere else {}),
    }
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": everywhere}
    return Verdict(headers, body)


class Limits:
    def __init__(self) -> None:
        self.overall, self.per_channel, self.per_token = GLOBAL, PER_CHANNEL, PER_TOKEN
        self._overall = _Window()
        self._channels: defaultdict[str, _Window] = defaultdict(_Window)
        self._tokens: defaultdict[str, _Window] = defaultdict(_Window)

    def judge(self, path: str) -> Verdict:
        now = time.monotonic()
        if not exempt(path) and not self._overall.take(self.overall, now):
            return too_many(self._overall.ends - now, everywhere=True)
        match path.split("/"):
            case ["", "channels", channel, "messages", *_]:
                return _judge("messages", self._channels[channel], self.per_channel, now)
            case ["", "webhooks", _, token, *_]:
                return _judge("webhook", self._tokens[token], self.per_token, now)
        return Verdict({})


def _judge(bucket: str, window: _Window, limit: Limit, now: float) -> Verdict:
    allowed = window.take(limit, now)
    wait = window.ends - now
    verdict = Verdict({}) if allowed else too_many(wait)
    verdict.headers.update(
        {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(0, limit.requests - window.used)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
    )
    return verdict
