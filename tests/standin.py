"""A stand-in for Discord on loopback, and real `homegame` processes to point at it.

Every REST call is answered by simcord's backend, and every event that the backend emits goes out on
the gateway. `StandIn.intercept` puts a test's own answer, such as a 429 or a stall, in the way.
`tests.process.member` plays on it.
"""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from tests.process.cdn import Cdn
from tests.process.gateway import Gateway
from tests.process.rest import Rest, answer, live_backend

__all__ = ["PATIENCE", "ROOT", "TOKEN", "BotProcess", "StandIn", "answer", "environment", "until"]

ROOT = Path(__file__).parent.parent
TOKEN = "stand-in.only.not_a_real_token"
PATIENCE = 30

_LARGEST_FILE = 10 * 2**20
_LAUNCHER = ROOT / "tests" / "cli" / "launcher.py"


async def until(condition: Callable[[], object], seconds: float = PATIENCE) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - it is another process that makes it true
            await asyncio.sleep(0.01)


def environment(**settings: str) -> dict[str, str]:
    """Ours, without a developer's own token and database."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "HOMEGAME_"))}
    return {**kept, "PYTHONPATH": str(ROOT), **settings}


class StandIn:
    url: str

    def __init__(self) -> None:
        self.backend = live_backend()
        self.guild = self.backend.create_guild("Friday night")
        self.gateway = Gateway(self.backend, TOKEN)
        self.rest = Rest(self.backend, self.gateway, TOKEN)
        self.cdn = Cdn(self.backend)
        self.identifies, self.close_codes = self.gateway.identifies, self.gateway.close_codes
        self.intercept = self.rest.intercept
        self._processes: list[BotProcess] = []

    @property
    def requests(self) -> list[tuple[str, str]]:
        return [(call.method, call.path) for call in self.rest.calls]

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        app = web.Application(client_max_size=_LARGEST_FILE)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_route("*", "/api/v10{path:/.*}", self.rest.serve)
        app.router.add_get("/cdn{path:/.*}", self.cdn.serve)
        runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.gateway.url = self.url.replace("http", "ws", 1)
        try:
            yield self
        finally:
            for process in self._processes:
                await process.stop(signal.SIGKILL)
            await runner.cleanup()

    async def launch(
        self,
        folder: Path,
        *arguments: str,
        terminal: int | None = None,
        url: str | None = None,
        **settings: str,
    ) -> "BotProcess":
        """Start `homegame` in a folder, with the right token unless the settings say otherwise."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", _LAUNCHER, self.url if url is None else url, *arguments),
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


class BotProcess:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.lines: list[str] = []
        self._process = process
        self._reading = asyncio.create_task(self._read())

    @property
    def log(self) -> str:
        return "\n".join(self.lines)

    @property
    def running(self) -> bool:
        return self._process.returncode is None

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
