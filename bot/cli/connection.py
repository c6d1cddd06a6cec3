"""The bot's time on Discord, from logging in to letting go."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
import discord

from bot.app import Homegame, create_bot
from bot.cli.errors import Failure, Misconfigured
from bot.cli.stop_signal import StopSignal
from bot.settings import Settings

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_CANCEL_AGAIN_SECONDS = 1
_TIMEOUTS = aiohttp.ClientTimeout(total=300, sock_connect=30, sock_read=60)
"""What ends a request that Discord never answers. The gateway is never silent for that long."""
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Press Reset Token on the Bot page of your application at"
    " https://discord.com/developers/applications, and put the new one in .env or the environment."
)


def stay_connected(settings: Settings, token: str, stop: StopSignal) -> None:
    """Return once a signal has stopped the bot."""
    with explaining_failures():
        if not stop.received:
            asyncio.run(_serve(settings, token, stop))
    log.info("Stopped")


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Misconfigured(_WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Misconfigured(_WRONG_TOKEN) from None
        raise Failure(f"Discord closed the connection with code {error.code}.") from None
    except (discord.DiscordServerError, discord.GatewayNotFound):
        raise Failure("Discord is not answering properly. Try again in a few minutes.") from None
    except discord.HTTPException as error:
        cause = f"HTTP {error.status}, {error.text[:200] or 'no reason given'}"
        raise Failure(f"Discord refused a request ({cause}).") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        cause = str(error) or "timed out"
        raise Failure(f"Cannot reach Discord. Check the network ({cause}).") from None


class RestClient(discord.Client):
    """It opens no gateway, so a running bot is not disturbed. It has the commands of a bot that
    is never started, and draws its pictures where that bot would."""

    def __init__(self, unstarted: Homegame) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.draw, self.load_commands = unstarted.draw, unstarted.load_commands


@asynccontextmanager
async def logged_in(settings: Settings, token: str) -> AsyncIterator[RestClient]:
    _limit_waits()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with create_bot(settings) as unstarted, RestClient(unstarted) as client:
        await client.login(token)
        yield client


def _limit_waits() -> None:
    # discord.py makes its own session, and has no option for this.
    aiohttp.client.DEFAULT_TIMEOUT = _TIMEOUTS  # type: ignore[misc]


async def _serve(settings: Settings, token: str, stop: StopSignal) -> None:
    _limit_waits()
    bot = create_bot(settings)
    _collect_garbage_less_often()

    @bot.listen()
    async def on_ready() -> None:
        log.info("Connected as %s. Servers: %d", bot.user, len(bot.guilds))

    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
    with stop.calling(lambda: loop.call_soon_threadsafe(stopping.set)):
        async with bot:
            running = asyncio.create_task(bot.start(token))
            running.add_done_callback(lambda _: stopping.set())
            await stopping.wait()
            # First, or a set-up still under way would open what `close` had just released.
            await _cancel(running)


def _collect_garbage_less_often() -> None:
    """A full collection stops every table, for a quarter of a second when there are 300. By
    default one would come every nine seconds, and go through all the imported code as well. The
    partial ones are kept small, since they stop the tables too."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(3000, 2, 100)


async def _cancel(task: asyncio.Task[None]) -> None:
    # Python 3.11's `wait_for` swallows a cancellation that comes just as a shard connects.
    while task.cancel():
        await asyncio.wait([task], timeout=_CANCEL_AGAIN_SECONDS)
    if not task.cancelled():
        task.result()
