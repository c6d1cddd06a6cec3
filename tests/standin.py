"""A stand-in for Discord on loopback, and real `homegame` processes to point at it.

Every REST call is answered by simcord's backend, and every event that the backend emits goes out on
the gateway. `StandIn.intercept` puts a test's own answer, such as a 429 or a stall, in the way.
"""

import asyncio
import json
import os
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import dispatch

ROOT = Path(__file__).parent.parent
TOKEN = "stand-in.only.not_a_real_token"
PATIENCE = 30

_LAUNCHER = ROOT / "tests" / "cli" / "launcher.py"
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_AUTHENTICATION_FAILED = 4004

Interceptor = Callable[[], Awaitable[web.Response]]


def answer(payload: object, status: int = 200) -> web.Response:
    """discord.py wants this content type exactly, and retries a 429 only if it has a Via."""
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 - it is another process that makes it true
            await asyncio.sleep(0.01)


def environment(**settings: str) -> dict[str, str]:
    """Ours, without a developer's own token and database."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "HOMEGAME_"))}
    return {**kept, "PYTHONPATH": str(ROOT), **settings}


class StandIn:
    url: str

    def __init__(self) -> None:
        self.backend = Backend()
        self.guild = self.backend.create_guild("Friday night")
        self.requests: list[tuple[str, str]] = []
        self.identifies: list[dict[str, Any]] = []
        self.close_codes: list[int] = []
        self._interceptors: dict[tuple[str, str], Interceptor] = {}
        self._processes: list[BotProcess] = []

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            for process in self._processes:
                await process.stop(signal.SIGKILL)
            await runner.cleanup()

    def intercept(self, method: str, path: str, interceptor: Interceptor) -> None:
        """Answer the next such request in the backend's place."""
        self._interceptors[method, path] = interceptor

    async def launch(
        self, folder: Path, *, terminal: int | None = None, url: str | None = None, **settings: str
    ) -> "BotProcess":
        """Start `homegame` in a folder, with the right token unless the settings say otherwise."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", _LAUNCHER, self.url if url is None else url),
            cwd=folder,
            env=environment(**{"DISCORD_TOKEN": TOKEN, "HOMEGAME_PACE": "0", **settings}),
            stdin=asyncio.subprocess.DEVNULL if terminal is None else terminal,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT if terminal is None else terminal,
            # Away from the terminal that the tests are run in.
            start_new_session=True,
        )
        self._processes.append(BotProcess(process))
        return self._processes[-1]

    async def _rest(self, request: web.Request) -> web.Response:
        method, path = request.method, request.match_info["path"]
        self.requests.append((method, path))
        if interceptor := self._interceptors.pop((method, path), None):
            return await interceptor()
        by_own_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_own_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return answer({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "/gateway/bot":
            return answer({"url": self._gateway_url, "shards": 1, "session_start_limit": {}})
        body = await request.json() if request.can_read_body else None
        try:
            payload = dispatch(self.backend, method, path, json=body, params=dict(request.query))
        except BackendError as error:
            return answer(error.to_json(), error.status)
        return web.Response(status=204) if payload is None else answer(payload)

    @property
    def _gateway_url(self) -> str:
        return self.url.replace("http", "ws", 1)

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(autoclose=False)
        await socket.prepare(request)
        outbox: asyncio.Queue[str] = asyncio.Queue()
        sequence = count(1)

        def emit(event: str, data: Mapping[str, Any]) -> None:
            outbox.put_nowait(
                json.dumps({"op": _DISPATCH, "t": event, "s": next(sequence), "d": data})
            )

        async def send() -> None:
            with suppress(ConnectionError):
                while True:
                    await socket.send_str(await outbox.get())

        sender = asyncio.create_task(send())
        try:
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            while (message := await socket.receive()).type is WSMsgType.TEXT:
                await self._hear(socket, message.json(), emit)
            if message.type is WSMsgType.CLOSE:
                self.close_codes.append(message.data)
            await socket.close()
        finally:
            sender.cancel()
            with suppress(ValueError):
                self.backend.subscribers.remove(emit)
        return socket

    async def _hear(
        self, socket: web.WebSocketResponse, frame: dict[str, Any], emit: Callable[..., None]
    ) -> None:
        if frame["op"] == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif frame["op"] == _RESUME:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
        elif frame["op"] == _IDENTIFY and frame["d"]["token"] != TOKEN:
            await socket.close(code=_AUTHENTICATION_FAILED)
        elif frame["op"] == _IDENTIFY:
            self.identifies.append(frame["d"])
            emit("READY", self._ready())
            for guild in self.backend.guilds.values():
                payload = serializers.guild_create_payload(self.backend, guild)
                emit("GUILD_CREATE", {**payload, "unavailable": False})
            self.backend.subscribers.append(emit)

    def _ready(self) -> dict[str, Any]:
        return {
            "v": 10,
            "user": serializers.user_payload(self.backend.bot_user),
            "application": {"id": str(self.backend.application_id), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in self.backend.guilds],
            "session_id": f"session-{len(self.identifies)}",
            "resume_gateway_url": self._gateway_url,
            "shard": [0, 1],
        }


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.lines: list[str] = []
        self._process = process
        self._reading = asyncio.create_task(self._read())

    @property
    def log(self) -> str:
        return "\n".join(self.lines)

    async def says(self, text: str) -> None:
        with suppress(TimeoutError):
            await until(lambda: text in self.log or self._reading.done())
        assert text in self.log

    async def exit_status(self) -> int:
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self._process.wait()

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self._process.send_signal(number)
        return await self.exit_status()

    async def _read(self) -> None:
        assert self._process.stdout
        async for line in self._process.stdout:
            self.lines.append(line.decode().rstrip())
