"""What the doctor looks at. It opens no gateway, so a running bot is not disturbed."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path

import discord

from bot.app import Finding, invite_link, missing_for_a_table, stale_commands
from bot.cli.connection import RestClient
from bot.store.audit import audit
from bot.store.database import StoreError, schema_of
from bot.store.migrations import SCHEMA_VERSION
from bot.text.phrases import listed

_LEAST_FREE = 50_000_000
_RESTORE = "Stop the bot, keep a copy of the file, and restore a backup."
_PORTAL = "at https://discord.com/developers/applications"
_MOST_NAMED = 5


async def examine_database(path: Path) -> AsyncIterator[Finding]:
    for finding in _place(path):
        yield finding
    if _is_new(path):
        return
    try:
        schema = await schema_of(path)
        if schema < SCHEMA_VERSION:
            fix = "The bot's next start copies it and migrates it."
            yield Finding("note", f"The database {path} is from an earlier release.", fix)
            return
        report = await audit(path)
    except StoreError as error:
        yield Finding("FAULT", str(error), "Check that HOMEGAME_DATABASE names the right file.")
        return
    if report.ok:
        yield Finding("ok", f"The database {path} is sound, and its ledger balances.")
    else:
        yield Finding("FAULT", report.faults[0], f"`homegame audit` lists every fault. {_RESTORE}")


def _is_new(path: Path) -> bool:
    return not path.exists() or (path.is_file() and not path.stat().st_size)


def _place(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    parts = (folder, path) if path.exists() else (folder,)
    if not (folder.is_dir() and all(os.access(part, os.W_OK) for part in parts)):
        fix = "Give this user the file and its folder, or set HOMEGAME_DATABASE to another place."
        yield Finding("FAULT", f"The database {path} cannot be written.", fix)
    elif (free := shutil.disk_usage(folder).free) < _LEAST_FREE:
        fix = "Make room: moves are refused once it is full."
        yield Finding("FAULT", f"The database's disk has only {free // 10**6} MB free.", fix)
    elif _is_new(path):
        fix = "The first start makes one. If you expected a club here, check HOMEGAME_DATABASE."
        yield Finding("note", f"There is no database at {path.absolute()}.", fix)


async def examine_discord(client: RestClient) -> AsyncIterator[Finding]:
    wanted = await client.load_commands()
    assert client.application and client.user
    yield Finding("ok", f"The token logs in as {client.user}.")
    for finding in _application(client.application):
        yield finding
    yield _commands(await stale_commands(client, wanted), len(wanted))
    invite = invite_link(client.application.id)
    servers = [server async for server in client.fetch_guilds(limit=None, with_counts=False)]
    if not servers:
        yield Finding("FAULT", "The bot is in no server.", f"Invite it: {invite}")
    for server in servers:
        for finding in await _server(client, server, invite):
            yield finding
    yield _who_may_invite(client.application)
    yield _privacy_policy(client.application)


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        what = "Discord sends commands to an Interactions Endpoint URL, and not to this bot."
        yield Finding("FAULT", what, f"Clear that field under General Information, {_PORTAL}.")
    if application.bot_require_code_grant:
        what = "The invite link cannot work while Requires OAuth2 Code Grant is on."
        yield Finding("FAULT", what, f"Turn it off on the Bot page, {_PORTAL}.")


def _who_may_invite(application: discord.AppInfo) -> Finding:
    if not application.bot_public:
        return Finding("ok", "Public Bot is off, so only you can add the bot to a server.")
    return Finding(
        "note",
        "Public Bot is on, so anyone can add the bot to a server and play on your machine.",
        "Unless you want that, set Install Link to None on the Installation page, and then turn"
        f" off Public Bot on the Bot page, {_PORTAL}.",
    )


def _privacy_policy(application: discord.AppInfo) -> Finding:
    if address := application.privacy_policy_url:
        return Finding("ok", f"The privacy policy for /help to link to is at {address}")
    return Finding(
        "note",
        "The application has no privacy policy, which Discord's terms require and /help links to.",
        "Publish the notice in Homegame's docs/privacy.md, give its address as the Privacy Policy"
        f" URL under General Information, {_PORTAL}, and restart the bot.",
    )


def _commands(stale: Sequence[str], count: int) -> Finding:
    if not stale:
        return Finding("ok", f"Discord has all {count} commands as this release defines them.")
    which = listed(stale) if len(stale) <= _MOST_NAMED else f"{len(stale)} of them"
    fix = "Start or restart the bot, which syncs them. Then reload Discord."
    return Finding("FAULT", f"Discord's commands are not this release's: {which}.", fix)


async def _server(client: discord.Client, server: discord.Guild, invite: str) -> list[Finding]:
    assert client.user
    try:
        server = await client.fetch_guild(server.id, with_counts=False)
        own, channels = await server.fetch_member(client.user.id), await server.fetch_channels()
    except discord.HTTPException as error:
        what = f"{server.name}: Discord would not show it (HTTP {error.status})."
        return [Finding("FAULT", what, f"Try again, or invite the bot again: {invite}")]
    granted = {c: c.permissions_for(own) for c in channels if isinstance(c, discord.TextChannel)}
    good = sum(not missing_for_a_table(has) for has in granted.values())
    fix = f"Invite the bot again, which gives its role what it needs: {invite}"
    return [
        Finding("ok", f"{server.name}: tables can run in {good} of {len(granted)} text channels.")
        if good
        else Finding("FAULT", f"{server.name}: tables can run in no text channel.", fix),
        *_shortfalls(server, granted),
        *_events(server, own, invite),
    ]


def _events(server: discord.Guild, own: discord.Member, invite: str) -> Iterator[Finding]:
    if not own.guild_permissions.create_events:
        yield Finding(
            "note",
            f"{server.name}: the bot lacks Create Events, so a planned night is no Discord event.",
            f"Everything else works. To have events too, invite the bot again: {invite}",
        )


def _shortfalls(
    server: discord.Guild, granted: dict[discord.TextChannel, discord.Permissions]
) -> Iterator[Finding]:
    lacking: dict[str, list[str]] = {}
    for channel, has in granted.items():
        missing = missing_for_a_table(has) or missing_for_a_table(has, new_thread=True)
        if missing:
            what = listed(missing if has.view_channel else missing[:1])
            lacking.setdefault(what, []).append(f"#{channel.name}")
    for what, names in lacking.items():
        named = names[:_MOST_NAMED]
        if more := len(names) - len(named):
            named.append(f"{more} more")
        fix = "To play there, allow that under Edit Channel, Permissions."
        yield Finding("note", f"{server.name}: the bot lacks {what} in {listed(named)}.", fix)
