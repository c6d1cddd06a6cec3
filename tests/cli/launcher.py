"""`launcher.py URL [ARGS]` is `homegame ARGS`, with a stand-in on loopback in Discord's place."""

import sys
from functools import partialmethod
from ipaddress import ip_address
from urllib.parse import urlsplit

REFUSAL = "The launcher runs only against a stand-in on loopback."

_GUILD_WAIT = 0.2
"""discord.py waits two seconds after each login for more servers. The stand-in's come at once."""


def is_loopback(host: str | None) -> bool:
    """By address only: a name could resolve to anything."""
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return False


def keep_to_loopback(event: str, arguments: tuple) -> None:
    """An audit hook, in case discord.py ever finds its way by other means than those set below."""
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host):
        raise RuntimeError(REFUSAL)


def launch(url: str = "", *arguments: str) -> int | str:
    if not is_loopback(urlsplit(url).hostname):
        return REFUSAL
    sys.addaudithook(keep_to_loopback)

    import discord
    import yarl

    from bot.cli import main
    from tests.process import self_kill

    self_kill.install()
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.Asset.BASE = f"{url}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws")
    client = discord.Client
    client.__init__ = partialmethod(client.__init__, guild_ready_timeout=_GUILD_WAIT)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(launch(*sys.argv[1:]))
