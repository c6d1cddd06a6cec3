"""simcord's preview, made live: its page shows a snapshot, and its time stands still.

This is the one place that reaches into the preview's insides, and the reason simcord is pinned.
"""

import asyncio
import time
from collections import deque
from importlib.resources import files
from typing import Any

from aiohttp import web
from simcord.preview import Preview

_TICK = 0.1
_LONGEST_STEP = 2
"""A laptop that wakes from sleep goes on from where it was."""
_ATTENTION = 3 * 60
"""Time stops this long after the visitor's last action, before their seat would be given up."""
_LEASE = 24 * 3600
"""How long a tab that the browser has put to sleep stays usable."""
_PICTURES = ("image/jpeg", "image/png", "image/webp")
_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class LivePage:
    def __init__(self, preview: Preview) -> None:
        """The preview must not have started serving yet."""
        self._preview, self._env = preview, preview.env
        # simcord refuses an action that overlaps another, or a step of time. Here it queues.
        self._turn = asyncio.Lock()
        self._attended: float | None = None
        self._published = 0
        self._sent: deque[dict[str, Any]] = deque(maxlen=32)
        self._act, self._open = preview._action, preview._open_page
        self._payload, self._static = preview._page_payload, preview._server._static
        self._prepare = preview._prepare_asset
        vars(preview).update(
            _action=self._act_in_turn,
            _open_page=self._open_at_newest,
            _page_payload=self._noted_payload,
            _prepare_asset=self._picture_as_sent,
            _PAGE_LEASE_SECONDS=_LEASE,
        )
        vars(preview._server).update(_static=self._static_with_additions)

    async def follow(self) -> None:
        """Keep time, and the page up to date, until the visitor ends the session."""
        then = time.perf_counter()
        while True:
            await asyncio.sleep(_TICK)
            async with self._turn:
                if self._preview._closed:
                    return
                now = time.perf_counter()
                if self._watched(now):
                    await self._env.advance_time(min(now - then, _LONGEST_STEP))
                then = now
                if self._published != len(self._env.http_requests) and not self._preview._closed:
                    self._published = len(self._env.http_requests)
                    await self._preview.refresh()

    def _watched(self, now: float) -> bool:
        open_pages = self._preview._pages.keys() - {"python"}
        return bool(open_pages) and self._attended is not None and now < self._attended + _ATTENTION

    def _open_at_newest(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """With no message in focus, a page keeps to the bottom of the channel."""
        self._attended = time.perf_counter()
        page = self._open(viewer_id, target_id)
        page.target_id = page.window_end_id = None
        self._preview._advance_presentation_time()
        self._preview._publish(page, reason="initial")
        return page

    async def _act_in_turn(self, context_id: str | None, body: Any) -> dict[str, Any]:
        async with self._turn:
            self._attended = time.perf_counter()
            now = self._preview._get_page(context_id).snapshot
            # simcord drops an action once anything in the channel has changed. Discord does not.
            if isinstance(body, dict) and self._still_means_the_same(body, now):
                body = {**body, "published_revision": now["publishedRevision"]}
            self._preview._advance_presentation_time()
            return await self._act(context_id, body)

    def _still_means_the_same(self, action: dict[str, Any], now: dict[str, Any]) -> bool:
        """A click names its button by position, and `Call 10` must never become `Call 500`."""
        if action.get("kind") not in ("click", "select"):
            return True
        clicked = str(action.get("target_id"))
        return any(
            _buttons(seen, clicked) == _buttons(now, clicked)
            for seen in self._sent
            if seen["context"]["id"] == now["context"]["id"]
            and seen["publishedRevision"] == action.get("published_revision")
        )

    def _noted_payload(self, page: Any) -> dict[str, Any]:
        if not any(seen is page.snapshot for seen in self._sent):
            self._sent.append(page.snapshot)
        return self._payload(page)

    async def _picture_as_sent(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord would start a process to re-encode each one, and the table would lag behind."""
        _, record, data = self._preview._authorized_asset(context_id, asset_id)
        if record.contentType in _PICTURES:
            return record.contentType, data, record.filename
        return await self._prepare(context_id, asset_id, **how)

    async def _static_with_additions(self, request: web.Request) -> web.Response:
        response: web.Response = await self._static(request)
        if name := _ADDITIONS.get(request.path):
            addition = (files("bot.demo") / name).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{addition}"
        return response


def _buttons(snapshot: dict[str, Any], message: str) -> object:
    return snapshot["messages"].get(message, {}).get("components")
