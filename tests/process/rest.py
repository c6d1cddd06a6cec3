"""The stand-in's REST API: simcord's backend, behind Discord's limits and a test's faults."""

import asyncio
import io
import json
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from aiohttp import web
from discord import Permissions
from simcord.backend import Backend, errors, serializers
from simcord.backend.cdn import CdnStore
from simcord.backend.models import Channel
from simcord.http import dispatch

from tests.process.gateway import Gateway
from tests.process.limits import Limits, exempt

NONCE_LIFE = 120
"""Discord says "the past few minutes"."""
_LONGEST_NONCE = 25
_FILENAME = re.compile(rb'filename="([^"]*)"')

Interceptor = Callable[[], Awaitable[web.Response | None]]
"""One that returns nothing has only delayed the request."""


@dataclass(slots=True)
class Call:
    at: float
    """By `time.monotonic`."""
    method: str
    path: str
    status: int = 0
    """0 until it is answered."""

    @property
    def counted(self) -> bool:
        """Against the 50 a second."""
        return not exempt(self.path)


@dataclass(slots=True)
class _Fault:
    method: str
    pattern: str
    interceptor: Interceptor
    times: int
    carried_out: bool


class _Upload(NamedTuple):
    fp: io.BytesIO
    filename: str
    description: str | None


class _WallClock:
    """The bot reads a token's age from its id, so ids must hold the real time."""

    def now(self) -> datetime:
        return datetime.now(UTC)


def live_backend() -> Backend:
    """One that keeps the real time, and no log, which a long run would fill the memory with."""
    backend = Backend(clock=_WallClock())
    backend.transcript, backend.http_requests = deque(maxlen=0), deque(maxlen=0)
    return backend


def answer(payload: object, status: int = 200, headers: Mapping[str, str] = {}) -> web.Response:
    """discord.py wants this content type exactly, and retries a 429 only if it has a Via."""
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **headers}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


class Rest:
    def __init__(self, backend: Backend, gateway: Gateway, token: str) -> None:
        self.calls: list[Call] = []
        self.acknowledged: dict[int, float] = {}
        """When each interaction was, by `time.monotonic`. One that was too late never was."""
        self.busy = 0
        """Requests that have come in, and have not yet been carried out."""
        self.limits = Limits()
        self.lag: Callable[[Call], float] = lambda call: 0
        """How long the answer to a request takes, once it has been carried out."""
        self.application: dict[str, object] = {}
        """Settings in the developer portal that differ from a new application's."""
        self.entry_point: dict[str, object] | None = None
        """The command that turning Activities on adds."""
        self.newest_files: dict[str, bytes] = {}
        """The last upload of each name."""
        self.watchers: list[Callable[[Any], None]] = []
        """Each hears the result of every request. The gateway says nothing of private messages."""
        self._backend, self._gateway, self._token = backend, gateway, token
        self._faults: list[_Fault] = []
        self._nonces: dict[str, tuple[float, int, int]] = {}

    def intercept(
        self,
        method: str,
        pattern: str,
        interceptor: Interceptor,
        times: int = 1,
        carried_out: bool = False,
    ) -> None:
        """Answer the next such requests in the backend's place, or after it if `carried_out`."""
        self._faults.append(_Fault(method, pattern, interceptor, times, carried_out))

    def mend(self) -> None:
        self._faults.clear()

    def age_tokens(self, seconds: float) -> None:
        """Every interaction so far becomes older, to Discord but not to the bot."""
        for record in self._backend.interactions.values():
            expiry = datetime.fromisoformat(record.expires_at) - timedelta(seconds=seconds)
            record.expires_at = expiry.isoformat()

    async def serve(self, request: web.Request) -> web.Response:
        call = Call(time.monotonic(), request.method, request.match_info["path"])
        self.calls.append(call)
        self.busy += 1
        try:
            response = await self._answer(call, request)
        finally:
            self.busy -= 1
        call.status = response.status
        await asyncio.sleep(self.lag(call))
        return response

    async def _answer(self, call: Call, request: web.Request) -> web.Response:
        body, uploads = await _read(request)
        if call.counted and request.headers.get("Authorization") != f"Bot {self._token}":
            return answer({"code": 0, "message": "401: Unauthorized"}, 401)
        headers, refusal = self.limits.judge(call.path)
        if refusal:
            return answer(refusal, 429, headers)
        fault, response = self._fault(call), None
        if fault and not fault.carried_out:
            response = await fault.interceptor()
        if response is None:
            try:
                payload = self._carry_out(call, body, uploads, dict(request.query))
                for watcher in self.watchers:
                    watcher(payload)
                response = web.Response(status=204) if payload is None else answer(payload)
            except errors.BackendError as error:
                response = answer(error.to_json(), error.status)
            response.headers.update(headers)
        if fault and fault.carried_out and (instead := await fault.interceptor()) is not None:
            return instead
        return response

    def _fault(self, call: Call) -> _Fault | None:
        for fault in self._faults:
            if (
                fault.times
                and fault.method == call.method
                and fnmatchcase(call.path, fault.pattern)
            ):
                fault.times -= 1
                return fault
        return None

    def _carry_out(
        self, call: Call, body: Any, uploads: list[_Upload], query: dict[str, str]
    ) -> object:
        backend = self._backend
        self.newest_files |= {upload.filename: upload.fp.getvalue() for upload in uploads}

        def done() -> Any:
            # Nothing fetches a picture again, so none is kept.
            backend.cdn = CdnStore()
            return dispatch(backend, call.method, call.path, json=body, params=query, files=uploads)

        if call.path.startswith("/channels/") and call.method in ("POST", "PATCH"):
            self._hold_to_permissions(int(call.path.split("/")[2]), body, uploads)
        match call.method, call.path.split("/")[1:]:
            case "GET", ["gateway", "bot"]:
                return {"url": self._gateway.url, "shards": 1, "session_start_limit": {}}
            case "GET", ["oauth2", "applications", "@me"]:
                return done() | self.application
            case "GET", ["applications", _, "commands"] if self.entry_point:
                return [*done(), self.entry_point]
            case "PUT", ["applications", _, "commands"] if self.entry_point:
                if self.entry_point not in body:
                    raise errors.BackendError(400, 50240, "You cannot remove the Entry Point")
                body.remove(self.entry_point)
                return [*done(), self.entry_point]
            case "POST", ["interactions", interaction, _, "callback"]:
                payload = done()
                self.acknowledged[int(interaction)] = time.monotonic()
                return payload
            case "DELETE" | "PATCH", ["channels", id_] if backend.get_channel(int(id_)).is_thread:
                return self._change_thread(backend.get_channel(int(id_)), body)
            case "POST", ["channels", _, "messages"] if "nonce" in body:
                return self._post_once(str(body["nonce"]), body.get("enforce_nonce"), done)
            case _, ["webhooks", _, token, *_] if token in backend.interaction_tokens:
                record = backend.interactions[backend.interaction_tokens[token]]
                if backend.now_iso() >= record.expires_at:
                    raise errors.BackendError(401, 50027, "Invalid Webhook Token")
        return done()

    def _hold_to_permissions(self, channel_id: int, body: Any, uploads: list[_Upload]) -> None:
        """simcord looks at neither. An upload is refused, and embeds are dropped in silence."""
        backend, channel = self._backend, self._backend.get_channel(channel_id)
        if channel.guild_id is None or not (uploads or (body and body.get("embeds"))):
            return
        bits = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel_id)
        if uploads and not Permissions(bits).attach_files:
            raise errors.missing_permissions()
        if not Permissions(bits).embed_links:
            body["embeds"] = []

    def _change_thread(self, thread: Channel, changes: Any) -> object:
        """Its maker may archive it, but not delete it. simcord asks Manage Channels for both."""
        backend, bot = self._backend, self._backend.bot_user.id
        if changes is None or changes.keys() != {"archived"} or thread.owner_id != bot:
            backend.require_permissions(thread.guild_id, bot, thread.id, "manage_threads")
        if changes is None:
            backend.delete_channel(thread.id)
        else:
            thread.thread_metadata.archived = changes["archived"]
        return serializers.thread_payload(backend, thread) if changes else {"id": str(thread.id)}

    def _post_once(self, nonce: str, enforced: bool, post: Callable[[], Any]) -> object:
        """A repeat gets the first message as it stands, from any channel, or 10008 if deleted."""
        if len(nonce) > _LONGEST_NONCE:
            raise errors.invalid_form_body(f"nonce: Must be {_LONGEST_NONCE} or fewer in length.")
        now, first = time.monotonic(), self._nonces.get(nonce)
        if enforced and first and now < first[0] + NONCE_LIFE:
            message = self._backend.get_message(*first[1:])
            payload = serializers.message_payload(self._backend, message)
        else:
            payload = post()
            self._nonces[nonce] = now, int(payload["channel_id"]), int(payload["id"])
        return {**payload, "nonce": nonce}


async def _read(request: web.Request) -> tuple[Any, list[_Upload]]:
    """A form is cut at its boundaries, as discord.py writes it. aiohttp's reader took a third of
    the stand-in's time, which a benchmark's bot would go without."""
    data = await request.read()
    _, is_form, boundary = request.headers.get("Content-Type", "").partition("; boundary=")
    if not is_form:
        return json.loads(data) if data else None, []
    body, files = {}, []
    for part in data.split(f"--{boundary}".encode())[1:-1]:
        headers, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := _FILENAME.search(headers):
            files.append((io.BytesIO(content), name[1].decode()))
        else:
            body = json.loads(content)
    # An interaction's callback has its message one level down.
    listed = body.get("data", body).get("attachments", ())
    alt_texts = {str(entry["id"]): entry.get("description") for entry in listed}
    return body, [_Upload(*file, alt_texts.get(str(place))) for place, file in enumerate(files)]
