"""A member of the stand-in's server, who types commands and taps buttons over the gateway."""

import time
from dataclasses import dataclass
from typing import Any

from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message
from simcord.enums import ComponentType, InteractionType

from tests.process import screen
from tests.standin import StandIn, until


@dataclass(frozen=True, slots=True)
class Asked:
    """One interaction, and what has come of it so far."""

    standin: StandIn
    record: Interaction
    at: float
    """By `time.monotonic`."""

    @property
    def acknowledged_after(self) -> float | None:
        """In seconds."""
        at = self.standin.rest.acknowledged.get(self.record.id)
        return None if at is None else at - self.at

    @property
    def missed(self) -> bool:
        """The three seconds have gone by, so it can never be answered."""
        now = self.standin.backend.now_iso()
        return not self.record.responded and now >= self.record.initial_response_deadline

    @property
    def answers(self) -> list[Message]:
        """A bare `defer` is none."""
        record = self.record
        own = [record.message_id] * (record.response_kind == "message")
        messages = self.standin.backend.messages[record.channel_id]
        return [messages[id_] for id_ in own + record.followup_ids if id_ in messages]

    @property
    def answer(self) -> Message | None:
        return next(iter(self.answers), None)

    @property
    def reply(self) -> str:
        """What was said, leaving aside a panel that has come by the same token."""
        return next((said.content for said in self.answers if not screen.hand_number(said)), "")

    async def answered(self) -> Message:
        await until(lambda: self.answer)
        assert self.answer
        return self.answer


class Member:
    def __init__(self, standin: StandIn, name: str) -> None:
        self.name = name
        self._standin, self._backend = standin, standin.backend
        self.id = self._backend.make_user(name).id
        self._backend.add_member(standin.guild.id, self.id)

    @property
    def dms(self) -> dict[int, Message]:
        return self._backend.messages.get(self._backend.dm_channels.get(self.id), {})

    def type(self, channel: int, command: str, **options: str | int | tuple[str, bytes]) -> Asked:
        """Only a command that the bot has registered, with options that it declares."""
        name, *path = command.split()
        root = self._backend.find_command(name, None)
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        kinds = {option["name"]: option["type"] for option in leaf.get("options", ())}
        values = interactions.check_options(command, leaf, options)
        files = {o: self._upload(*value) for o, value in values.items() if isinstance(value, tuple)}
        values |= {option: file["id"] for option, file in files.items()}
        given = [{"name": o, "type": kinds[o], "value": value} for o, value in values.items()]
        nested = interactions.nest_options(root, nesting, given)
        data = {"id": root["id"], "name": name, "type": root["type"], "options": nested}
        if files:
            data["resolved"] = {"attachments": {file["id"]: file for file in files.values()}}
        return self._ask(InteractionType.APPLICATION_COMMAND, channel, data)

    def _upload(self, name: str, data: bytes) -> dict[str, Any]:
        url = self._standin.url + self._standin.cdn.upload(data)
        file = {"filename": name, "size": len(data), "url": url, "proxy_url": url}
        return {"id": str(self._backend.snowflake()), **file}

    def tap(self, message: Message, custom_id: str) -> Asked:
        """The button may since have gone from the message, as on a screen that is behind."""
        data = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        return self._ask(InteractionType.MESSAGE_COMPONENT, message.channel_id, data, message)

    def submit(self, message: Message, modal: dict[str, Any], typed: dict[str, str]) -> Asked:
        """Send these text fields of a modal that a button on the message opened."""
        fields = [
            {"type": ComponentType.TEXT_INPUT, "custom_id": name, "value": text}
            for name, text in typed.items()
        ]
        labels = [{"type": ComponentType.LABEL, "component": field} for field in fields]
        data = {"custom_id": modal["custom_id"], "components": labels}
        return self._ask(InteractionType.MODAL_SUBMIT, message.channel_id, data, message)

    async def open_modal(self, message: Message, custom_id: str) -> dict[str, Any]:
        record = self.tap(message, custom_id).record
        await until(lambda: record.responded)
        assert record.modal, "That button opened no modal."
        return record.modal

    def _ask(
        self, kind: int, channel: int, data: dict[str, Any], source: Message | None = None
    ) -> Asked:
        backend = self._backend
        guild = backend.get_channel(channel).guild_id
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild, user_id=self.id, data=data
        )
        if source:
            record.source_message_id = source.id
            payload["message"] = dict(serializers.message_payload(backend, source))
        backend.emit("INTERACTION_CREATE", payload)
        return Asked(self._standin, record, time.monotonic())
