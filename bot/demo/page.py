"""simcord's preview, made live: by itself it shows one channel, and its time stands still.

This is the one place that reaches into the preview's insides, and the reason simcord is pinned.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from importlib.resources import files
from typing import Any

import simcord
from aiohttp import web
from simcord.preview import _markdown

from bot.demo.places import Place, Places

_TICK = 0.1
_LONGEST_STEP = 2
"""A laptop that wakes from sleep goes on from where it was."""
_ATTENTION = 3 * 60
"""Time stops this long after the visitor's last action, before their seat would be given up."""
_LEASE = 24 * 3600
"""How long a tab that the browser has put to sleep stays usable."""
_PICTURES = ("image/jpeg", "image/png", "image/webp")
_NO_SUCH_MESSAGE = "0"
_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}

_END_OF_QUOTE = re.compile(r"^> .*\n(?=[^>\n])", re.MULTILINE)
_expand_quotes = _markdown._discord_multiline_quotes

_Plan = Callable[..., Awaitable[Any]]


class LivePage:
    def __init__(
        self, env: simcord.Env, places: Places, timezone: str = "UTC", port: int | None = None
    ) -> None:
        """It is served for as long as its `preview` is entered."""
        self._env, self._places = env, places
        self.preview = preview = env.preview(
            places.first.channel,
            viewers=places.members,
            layout="channel",
            timezone=timezone,
            port=port,
        )
        # simcord refuses an action that overlaps another, or a step of time. Here it queues.
        self._turn = asyncio.Lock()
        self._attended: float | None = None
        self._published = 0
        self._sent: deque[dict[str, Any]] = deque(maxlen=32)
        self._act, self._open = preview._action, preview._open_page
        self._payload, self._static = preview._page_payload, preview._server._static
        self._prepare = preview._prepare_asset
        self._plan, self._publish = preview._prepare_action, preview._publish
        vars(preview).update(
            _action=self._act_in_turn,
            _prepare_action=self._plan_with_places,
            _publish=self._publish_what_is_shown,
            _open_page=self._open_at_newest,
            _page_payload=self._noted_payload,
            _prepare_asset=self._picture_as_sent,
            _PAGE_LEASE_SECONDS=_LEASE,
        )
        vars(preview._server).update(_static=self._static_with_additions)
        vars(_markdown).update(_discord_multiline_quotes=_quotes_as_on_discord)

    async def follow(self) -> None:
        """Keep time, and the page up to date, until the visitor ends the session."""
        then = time.perf_counter()
        while True:
            await asyncio.sleep(_TICK)
            async with self._turn:
                if self.preview._closed:
                    return
                now = time.perf_counter()
                if self._watched(now):
                    await self._env.advance_time(min(now - then, _LONGEST_STEP))
                then = now
                if move := await self._places.follow_a_move():
                    self._take_along(*move)
                if self._published != len(self._env.http_requests) and not self.preview._closed:
                    self._published = len(self._env.http_requests)
                    await self.preview.refresh()

    def _take_along(self, old: Place, new: Place) -> None:
        """A page that is looking elsewhere stays there."""
        for page in self.preview._pages.values():
            if (page.viewer.id, page.channel_id) == (old.member.id, old.channel.id):
                page.channel_id = new.channel.id
                self._show_newest(page)

    def _watched(self, now: float) -> bool:
        open_pages = self.preview._pages.keys() - {"python"}
        return bool(open_pages) and self._attended is not None and now < self._attended + _ATTENTION

    def _open_at_newest(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        self._attended = time.perf_counter()
        self.preview.channel = self._places.first.channel
        page = self._open(viewer_id, target_id)
        self._show_newest(page)
        return page

    def _show_newest(self, page: Any) -> None:
        """With no message in focus, a page keeps to the bottom of the channel."""
        page.target_id = page.window_end_id = None
        self.preview._advance_presentation_time()
        self.preview._publish(page, reason="navigation")

    def _publish_what_is_shown(self, page: Any, **why: Any) -> None:
        """simcord would also list every message for its sidebar, and keep a page for scripts."""
        if page.id != "python":
            page.navigation_query = _NO_SUCH_MESSAGE
            self._publish(page, **why)

    def _plan_with_places(self, page: Any, kind: str, body: dict[str, Any]) -> _Plan:
        """simcord changes a page's viewer, but never its channel. Here one action does both."""
        plan: _Plan = self._plan(page, kind, body)
        if kind != "viewer":
            return plan
        place = self._places.find(body.get("viewer_id"), body.get("channel_id"))
        if place is None:
            raise simcord.SetupError("That member has no such channel.")
        return partial(self._go_to, place, page, plan)

    async def _go_to(self, place: Place, page: Any, change_viewer: _Plan, *how: Any) -> Any:
        page.channel_id = place.channel.id
        receipt = await change_viewer(*how)
        page.viewer = place.actor
        self._show_newest(page)
        return receipt

    async def _act_in_turn(self, context_id: str | None, body: Any) -> dict[str, Any]:
        async with self._turn:
            self._attended = time.perf_counter()
            page = self.preview._get_page(context_id)
            now = page.snapshot
            # simcord sends every page's commands to the preview's one channel.
            if place := self._places.find(str(page.viewer.id), str(page.channel_id)):
                self.preview.channel = place.channel
            # simcord drops an action once anything in the channel has changed. Discord does not.
            if isinstance(body, dict) and self._still_means_the_same(body, now):
                body = {**body, "published_revision": now["publishedRevision"]}
            self.preview._advance_presentation_time()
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
        self._places.mark_read(page.viewer.id, page.channel_id)
        return self._payload(page) | {"members": self._places.for_the_header()}

    async def _picture_as_sent(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord would start a process to re-encode each one, and the table would lag behind."""
        _, record, data = self.preview._authorized_asset(context_id, asset_id)
        if record.contentType in _PICTURES:
            return record.contentType, data, record.filename
        return await self._prepare(context_id, asset_id, **how)

    async def _static_with_additions(self, request: web.Request) -> web.Response:
        response: web.Response = await self._static(request)
        if name := _ADDITIONS.get(request.path):
            addition = (files("bot.demo") / name).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{addition}"
        return response


def _quotes_as_on_discord(text: str) -> str:
    """There a quote ends with its line. simcord would run it on to the end of the paragraph."""
    return _END_OF_QUOTE.sub("\\g<0>\n", _expand_quotes(text))


def _buttons(snapshot: dict[str, Any], message: str) -> object:
    return snapshot["messages"].get(message, {}).get("components")
