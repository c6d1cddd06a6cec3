"""The stand-in's gateway: one shard, whose connection can be dropped and resumed."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_REQUEST_MEMBERS = 8
_UNKNOWN_ERROR, _AUTHENTICATION_FAILED = 4000, 4004
_MOST_REPLAYED = 1000


class _Login:
    """What an IDENTIFY begins, and a RESUME takes up again."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.outbox: asyncio.Queue[str] | None = None
        self._sequence = 0
        self._recent: deque[tuple[int, str]] = deque(maxlen=_MOST_REPLAYED)

    def emit(self, event: str, data: Mapping[str, Any]) -> None:
        self._sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self.outbox is not None:
            self.outbox.put_nowait(frame)

    def resume(self, outbox: asyncio.Queue[str], heard: int) -> bool:
        if self._sequence - heard > len(self._recent):
            return False
        self.outbox = outbox
        for sequence, frame in self._recent:
            if sequence > heard:
                outbox.put_nowait(frame)
        self.emit("RESUMED", {})
        return True


class Gateway:
    url: str

    def __init__(self, backend: Backend, token: str) -> None:
        self.identifies: list[dict[str, Any]] = []
        self.resumes = 0
        self.close_codes: list[int] = []
        self._backend, self._token = backend, token
        self._login: _Login | None = None
        self._sockets: set[web.WebSocketResponse] = set()
        self._up = asyncio.Event()
        self._up.set()
        backend.subscribers.append(self._emit)

    @property
    def connected(self) -> bool:
        return self._login is not None and self._login.outbox is not None

    async def drop(self) -> None:
        """Hang up, and keep the next connection waiting until `restore`."""
        self._up.clear()
        if self._login:
            self._login.outbox = None
        for socket in list(self._sockets):
            await socket.close(code=_UNKNOWN_ERROR)

    def go_silent(self) -> None:
        """Keep the connection open, and send nothing more on it."""
        assert self._login
        self._login.outbox = None

    def restore(self) -> None:
        self._up.set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self._up.wait()
        socket = web.WebSocketResponse(autoclose=False)
        await socket.prepare(request)
        outbox: asyncio.Queue[str] = asyncio.Queue()

        async def send() -> None:
            with suppress(ConnectionError):
                while True:
                    await socket.send_str(await outbox.get())

        sender = asyncio.create_task(send())
        self._sockets.add(socket)
        try:
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            while (message := await socket.receive()).type is WSMsgType.TEXT:
                await self._hear(socket, message.json(), outbox)
            if message.type is WSMsgType.CLOSE:
                self.close_codes.append(message.data)
            await socket.close()
        finally:
            sender.cancel()
            self._sockets.discard(socket)
            if self._login and self._login.outbox is outbox:
                self._login.outbox = None
        return socket

    def _emit(self, event: str, data: Mapping[str, Any]) -> None:
        # Messages in DMs take an intent that Homegame does not ask for.
        if self._login and (data.get("guild_id") or not event.startswith("MESSAGE_")):
            self._login.emit(event, data)

    async def _hear(
        self, socket: web.WebSocketResponse, frame: dict[str, Any], outbox: asyncio.Queue[str]
    ) -> None:
        op, data, login = frame["op"], frame["d"], self._login
        if op == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif op == _REQUEST_MEMBERS and login:
            chunk = {"guild_id": str(data["guild_id"]), "nonce": data["nonce"], "members": []}
            login.emit("GUILD_MEMBERS_CHUNK", chunk | {"chunk_index": 0, "chunk_count": 1})
        elif op in (_IDENTIFY, _RESUME) and data["token"] != self._token:
            await socket.close(code=_AUTHENTICATION_FAILED)
        elif op == _IDENTIFY:
            self._identify(data, outbox)
        elif op == _RESUME:
            if login and login.name == data["session_id"] and login.resume(outbox, data["seq"]):
                self.resumes += 1
            else:
                await socket.send_json({"op": _INVALID_SESSION, "d": False})

    def _identify(self, data: dict[str, Any], outbox: asyncio.Queue[str]) -> None:
        self.identifies.append(data)
        backend = self._backend
        login = self._login = _Login(f"login-{len(self.identifies)}")
        login.outbox = outbox
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "application": {"id": str(backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": login.name,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        login.emit("READY", ready)
        for guild in backend.guilds.values():
            payload = serializers.guild_create_payload(backend, guild)
            login.emit("GUILD_CREATE", {**payload, "unavailable": False})
