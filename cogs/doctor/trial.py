"""Posts, edits and deletes the samples through the bot's own delivery, and says how each went."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.frozen import replace
from bot.text.phrases import Refusal
from bot.views.sample import sample_views
from cogs.common.opening import new_thread
from cogs.core import delivery
from cogs.core.message import Message
from cogs.core.text import channel_link
from cogs.core.tokens import FAILURES
from cogs.doctor import samples
from cogs.doctor.finding import Finding
from cogs.doctor.places import NoPlace, Place, find_place
from cogs.doctor.remedies import allow, cause, remedy, shuts_out, was_refused
from cogs.doctor.samples import Sample

_THREAD = "Homegame doctor"
_NEAR_THE_THREAD = 10
"""How many messages to look through for the line that announces it."""

Request = Callable[..., Awaitable[discord.Message]]


class _Watched:
    """A request that remembers what delivery, which goes on without an upload, lets pass."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.refusal: discord.HTTPException | None = None
        self.embeds = 0

    async def __call__(self, **fields: Any) -> discord.Message:
        self.embeds = len(fields["embeds"])
        try:
            return await self._request(**fields)
        except discord.HTTPException as error:
            self.refusal = error
            raise


class Trial:
    def __init__(self, client: discord.Client, report: Callable[[Finding], None]) -> None:
        self._client, self._report = client, report
        self.stopping = False
        """Once it is set nothing more is posted, and what has been is removed."""
        self._left: dict[int, str] = {}
        """What the trial has made and not yet removed: its address, by its id."""

    async def run(self, channel: int) -> None:
        try:
            await self._run(channel)
        except NoPlace as error:
            self._report(error.finding)
        finally:
            for address in self._left.values():
                self._report(
                    Finding("FAULT", f"This was not removed: {address}", "Delete it by hand.")
                )

    async def _run(self, given: int) -> None:
        place, owner = await find_place(self._client, given), _owner(self._client)
        channel = place.channel
        assert channel
        views = sample_views(channel.guild.id, channel.id, owner)
        await self._try_all(place, channel.id, samples.for_a_channel(views))
        if isinstance(channel, discord.TextChannel):
            await self._try_thread(place, samples.for_a_channel(views))
        else:
            self._report(Finding("note", f"{place.name} can have no threads, so none was tried."))
        await self._try_dm(owner, samples.for_a_dm(views))

    async def _try_thread(self, place: Place, kinds: list[Sample]) -> None:
        assert isinstance(place.channel, discord.TextChannel)
        if self.stopping:
            return
        try:
            made = await new_thread(place.channel, _THREAD)
        except Refusal as refusal:
            assert isinstance(refusal.__cause__, Exception)
            self._not_made(place, "a thread", refusal.__cause__, "Create Public Threads")
            return
        self._left[made] = channel_link(place.channel.guild.id, made)
        try:
            await self._try_all(replace(place, name="A new thread", thread=True), made, kinds)
        finally:
            if not _cancelled():
                await self._remove_thread(place.channel, made)

    async def _try_dm(self, owner: int, kinds: list[Sample]) -> None:
        place = Place("The owner's DM")
        if self.stopping:
            return
        try:
            opened = await self._client.http.start_private_message(owner)
        except FAILURES as error:
            what = f"{place.name} could not be opened ({cause(error)})."
            self._report(Finding("FAULT", what, remedy(error, place)))
        else:
            await self._try_all(place, int(opened["id"]), kinds)

    async def _try_all(self, place: Place, channel_id: int, kinds: list[Sample]) -> None:
        server = place.channel.guild.id if place.channel else None
        channel = self._client.get_partial_messageable(channel_id, guild_id=server)
        posted: list[discord.PartialMessage] = []
        try:
            for sample in kinds:
                if self.stopping or not await self._try(place, channel, sample, posted):
                    break
        finally:
            if posted and not _cancelled():
                await self._delete(place, posted)

    async def _try(
        self,
        place: Place,
        channel: discord.PartialMessageable,
        sample: Sample,
        posted: list[discord.PartialMessage],
    ) -> bool:
        """Whether the next sample is worth trying."""
        send, only_them = _Watched(channel.send), delivery.only(sample.pings)
        try:
            sent = await delivery.send(
                self._client,
                send,
                sample.first,
                silent=not sample.pings,
                allowed_mentions=only_them,
            )
        except FAILURES as error:
            needed = "Send Messages in Threads" if place.thread else "Send Messages"
            self._not_made(place, sample.name, error, needed)
            return not shuts_out(error)
        message = channel.get_partial_message(sent.id)
        posted.append(message)
        self._left[sent.id] = f"{channel.jump_url}/{sent.id}"
        if lost := _lost_part(place, f"{sample.name} was posted", sample.first, send, sent):
            self._report(lost)
        edit = _Watched(message.edit)
        try:
            sent = await delivery.edit(self._client, edit, sample.edited, sample.first)
        except FAILURES as error:
            what = f"{place.name}: {sample.name} could not be edited ({cause(error)})."
            self._report(Finding("FAULT", what, remedy(error, place)))
        else:
            if not lost:
                lost = _lost_part(place, f"{sample.name} was edited", sample.edited, edit, sent)
                whole = Finding("ok", f"{place.name}: {sample.name} was posted and edited.")
                self._report(lost or whole)
        return True

    def _not_made(self, place: Place, thing: str, error: Exception, needed: str) -> None:
        fix = remedy(error, place, needed)
        if was_refused(error):
            what = f"{place.name}: Discord refused {thing} ({cause(error)})."
        else:
            what = f"{place.name}: {thing} failed ({cause(error)})."
            fix += " If it has appeared all the same, delete it by hand."
        self._report(Finding("FAULT", what, fix))

    async def _delete(self, place: Place, posted: list[discord.PartialMessage]) -> None:
        failure = None
        for message in posted:
            try:
                with suppress(discord.NotFound):
                    await message.delete()
                del self._left[message.id]
            except FAILURES as error:
                failure = error
        if failure:
            what = f"{place.name}: a sample could not be deleted ({cause(failure)})."
            self._report(Finding("FAULT", what, remedy(failure, place)))
        else:
            self._report(Finding("ok", f"{place.name}: the samples were deleted."))

    async def _remove_thread(self, parent: discord.TextChannel, thread: int) -> None:
        """Deleting one takes Manage Threads, which play never needs. Its maker may close it."""
        with suppress(*FAILURES):
            await _delete_announcement(parent, thread)
        with suppress(*FAILURES):
            try:
                with suppress(discord.NotFound):
                    await self._client.http.delete_channel(thread)
                self._report(Finding("ok", "The new thread was deleted."))
            except discord.Forbidden:
                await self._client.http.edit_channel(thread, archived=True)
                what = "The new thread was closed. Deleting it takes Manage Threads."
                fix = f"Play does not need that. You can delete it by hand: {self._left[thread]}"
                self._report(Finding("note", what, fix))
            del self._left[thread]


def _owner(client: discord.Client) -> int:
    """A team's application is owned by a made-up user, who has no DMs."""
    assert client.application
    team = client.application.team
    return team.owner_id if team and team.owner_id else client.application.owner.id


def _cancelled() -> bool:
    """The operator will not wait even for the samples to be removed."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def _lost_part(
    place: Place, done: str, wanted: Message, request: _Watched, got: discord.Message
) -> Finding | None:
    if (wanted.art or wanted.file) and not got.attachments:
        if error := request.refusal:
            what = f"{place.name}: {done}, but Discord refused the upload ({cause(error)})."
            return Finding("FAULT", what, remedy(error, place, "Attach Files"))
        what = f"{place.name}: {done}, but its attachment is missing."
        return Finding("FAULT", what, "If it could not be drawn, the error above says why.")
    if len(got.embeds) < request.embeds:
        what = f"{place.name}: {done}, but Discord dropped the embeds that hold its end."
        return Finding("FAULT", what, allow(place, "Embed Links") if place.parent else "")
    return None


async def _delete_announcement(parent: discord.TextChannel, thread: int) -> None:
    """Discord's "started a thread" line, which is the bot's own message. It has the thread's id
    as a rule, which matters where the bot may not read the channel's history."""
    try:
        await parent.get_partial_message(thread).delete()
    except discord.NotFound:
        async for line in parent.history(limit=_NEAR_THE_THREAD, after=discord.Object(thread)):
            if line.type is discord.MessageType.thread_created and line.content == _THREAD:
                await line.delete()
