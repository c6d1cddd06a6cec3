"""The real bot in a simulated server, and the words that tests drive it with."""

import re
from contextlib import asynccontextmanager
from copy import deepcopy
from dataclasses import replace
from functools import partial

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.interactions import base_payload

from bot.app import create_bot
from bot.demo.server import SimulatedClock
from bot.settings import Settings
from bot.store.audit import audit
from tests.decks import StackedRandom, layout
from tests.pictures import WatchedDrawing
from tests.reading import Reading
from tests.wire import check_requests

_PICTURES = (".png", ".webp", ".jpg", ".gif")
_SELECT = 3


class SettableClock(SimulatedClock):
    ahead = 0

    def now(self):
        return super().now() + self.ahead


@asynccontextmanager
async def open_room(path, seed=0):
    settings, rng = Settings(database=path, pace=0), StackedRandom(seed)
    clock, draw = SettableClock(), WatchedDrawing()
    make_bot = partial(create_bot, clock=clock, rng=rng, draw=draw)
    # Not `simcord.run`, which must be left in the task that entered it, as a fixture is not.
    env = clock.env = simcord.Env(make_bot(settings), shard_count=1, settle_timeout=60)
    await env.start()
    try:
        room = Room(env, settings, rng, make_bot)
        room.clock, room.drawing, room.drawn = clock, draw, draw.inputs
        await env.settle()
        yield room
        check_requests(env.http_requests)
        interactions = env.backend.interactions.values()
        assert [i for i in interactions if not i.responded or i.loading] == []
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    assert (await audit(path)).faults == ()


def buttons(message):
    """By label, the ones that can be pressed."""
    return {b.label: b for row in message.components for b in row.children if not b.disabled}


def said(result):
    """The one private answer to a command or a click, which may be in the clicked message."""
    answers = [result.response] if result.ephemeral else result.followups
    if len(answers) > 1:
        # If the member's turn has come meanwhile, their panel comes down below the answer.
        answers = [one for one in answers if not (one.ephemeral and is_panel(one.message))]
        assert len(answers) == len(result.followups) - 1
    if not answers and (source := tapped(result)):
        assert source.ephemeral or source.message.guild is None
        words = whole_text(source.message).replace("\u200b", "")
        return _reading(result._env, words, [source.message])
    assert len(answers) == 1 and answers[0].ephemeral
    answer = answers[0].message
    return _reading(result._env, whole_text(answer).replace("\u200b", ""), [answer])


def form_values(result):
    """By label, what each field holds as the form opens."""

    def value(control):
        if "options" in control:
            return next(option["value"] for option in control["options"] if option.get("default"))
        return control.get("default", False) if control["type"] == 23 else control.get("value", "")

    return {label["label"]: value(label["component"]) for label in result.modal["components"]}


def tapped(result):
    record = result._interaction
    stored = result._env.backend.messages[record.channel_id].get(record.source_message_id)
    return stored and simcord.ResponseMessage(result._env, stored)


def is_panel(message):
    return re.search("\nYour (cards|tiles):", message.content)


def whole_text(message):
    return "\n".join([message.content, *(embed.description for embed in message.embeds)])


def _reading(env, words, messages):
    controls, pictures, files = [], [], []
    for message in messages:
        for item in (item for row in message.components for item in row.children):
            label = item.label if isinstance(item, discord.Button) else item.placeholder
            controls.append((label, item.custom_id or item.url, not item.disabled))
        for file in message.attachments:
            data = env.backend.cdn.get(file.url)
            if file.filename.endswith(_PICTURES):
                pictures.append((file.filename, file.description, data))
            else:
                files.append((file.filename, data.decode()))
    return Reading(words, controls, pictures, files)


class Room:
    def __init__(self, env, settings, rng, make_bot):
        self.env, self.settings, self.rng, self._make_bot = env, settings, rng, make_bot
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("poker")
        admins = self.guild.create_role(
            "admins", permissions=discord.Permissions(manage_guild=True)
        )
        self.admin = self.member("admin", roles=[admins])
        self.ann, self.bob, self.cy = map(self.member, ("ann", "bob", "cy"))

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def close_dms(self, member):
        path = f"/channels/{member.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def stack(self, *holes, board=""):
        self.rng.coming.append(layout(*holes, board=board))

    async def do(self, member, command, /, channel=None, **options):
        return said(await member.slash(channel or self.channel, command, **options))

    async def all_in(self, *members):
        """Heads-up, the button acts first."""
        await self.play(*((member, "allin") for member in members))

    async def until_midnight(self):
        await self.wait(86401 - self.env.now().timestamp() % 86400)

    def at_once(self, member, *commands):
        """Commands that all arrive before any is answered."""
        backend, results = self.env.backend, []
        for name in commands:
            data = {"id": backend.find_command(name, None)["id"], "name": name, "type": 1}
            where = {"channel_id": self.channel.id, "guild_id": self.guild.id, "user_id": member.id}
            record, payload = base_payload(backend, type=2, data=data, **where)
            backend.emit("INTERACTION_CREATE", payload)
            results.append(simcord.InteractionResult(self.env, record))
        return results

    async def seat(self, *members, buyins=(), **options):
        """The first opens the table, and all join in order."""
        await self.do(members[0], "table open", **{"game": "holdem"} | options)
        for place, member in enumerate(members):
            buyin = {"buyin": str(buyins[place])} if buyins else {}
            answer = await self.do(member, "table join", **buyin)
            assert answer.seated, answer

    async def start(self, *members, holes=(), board="", rules=None, **options):
        """The last has the button, so that the first is the first seat of hand 1."""
        await self.seat(*members, **options)
        if rules:
            await self.set_rules(members[0], **rules)
        self.rng.coming.append({len(members) - 1: "As"})
        self.stack(*holes, board=board)
        await self.do(members[0], "table start")

    async def set_rules(self, host, **choices):
        """By each field's label, with a value as it is typed or stored."""
        for rule, choice in choices.items():
            assert await self.set_chips(host, rule, choice) is None

    async def set_chips(self, host, rule, amount):
        """Returns the refusal, if there is one."""
        await self.do(host, "table settings")
        page = self.last_private(host)
        for label in (label for label in buttons(page) if label.endswith("…")):
            form = await self.click(host, label, page)
            if rule in form_values(form):
                answer = await self.fill(host, form, {rule: amount})
                return answer if "Nothing was changed" in answer else None
        raise AssertionError(f"No form has {rule}.")

    async def fill(self, member, form, changes):
        """By label. The other fields are sent as the form came."""
        values, sent = form_values(form) | changes, {}
        for label in form.modal["components"]:
            control, value = label["component"], values[label["label"]]
            for option in control.get("options", ()):
                if value.lower() in (option["label"].lower(), option["value"]):
                    value = option["value"]
            sent[control["custom_id"]] = [value] if control["type"] == _SELECT else value
        in_dm = form._interaction.guild_id is None
        return said(await (member.user if in_dm else member).submit_modal(form, sent))

    async def more(self, member, *labels):
        """Taps More… on the table, and then each of these in turn."""
        result = await self.click(member, "More…")
        for label in labels:
            result = await self.click(member, label, self.last_private(member))
        return result

    async def play(self, *moves):
        """Each move is (member, "call") or (member, "raise", 40), and must be accepted."""
        for member, verb, *amount in moves:
            option = {{"bet": "amount", "raise": "to"}[verb]: str(amount[0])} if amount else {}
            answer = await self.do(member, verb, **option)
            assert answer.move, answer

    async def click(self, member, label, message=None):
        message = message or self.table
        if message.guild is None:
            member = member.user
        return await member.click(message, label=label)

    async def press(self, member, button):
        """A button from an earlier message, as a lagging phone may send it."""
        stored = self.env.backend.get_message(self.channel.id, self.table.id)
        data = {"custom_id": button.custom_id, "component_type": 2}
        return await _component_interaction(member, stored, data)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def set_clock(self, seconds):
        """The host's wall clock is put forward, or back."""
        self.clock.ahead += seconds

    async def sleep(self, seconds):
        """The host machine sleeps, and every timer comes due late."""
        self.env.backend.advance_clock(seconds)
        await self.env.settle()

    async def gateway(self, event):
        """An event of the connection itself, which simcord has no word for."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, 0)
        await self.env.settle()

    async def restart(self):
        await self.env.bot.close()
        await self.env.restart_bot(self._make_bot(self.settings))

    async def restart_with_pauses(self):
        """As at a real table, so that a run-out and a finished hand stay long enough to be read."""
        self.settings = replace(self.settings, pace=1)
        await self.restart()

    def views(self):
        """Every open table, from inside the bot, for the few facts that no message gives."""
        return [table.view() for table in self.env.bot.context.registry.tables()]

    def view(self):
        return next((view for view in self.views() if view.channel == self.channel.id), None)

    def time_bank(self, member):
        """In hands towards its refills, at whichever table they sit."""
        (table,) = (one for one in self.env.bot.context.registry.tables() if one.seats(member.id))
        return table.view(member.id).intent.bank

    async def limit_disk(self, pages):
        """SQLite keeps this limit for each connection, so it must be set on the bot's own."""
        async with self.env.bot._database.exclusive() as sql:
            await sql.run(f"PRAGMA max_page_count = {pages}")

    def download(self, attachment):
        return self.drawing.finished(self.env.backend.cdn.get(attachment.url))

    def read(self, *messages):
        """These messages as one, or else the table."""
        messages = [getattr(message, "message", message) for message in messages or [self.table]]
        return _reading(self.env, "\n".join(map(whole_text, messages)), messages)

    def length(self, message):
        """Without its embeds, counted as Discord may count it."""
        return len(message.content.encode("utf-16-le")) // 2

    def last_private(self, member):
        return self._newest(self.channel, lambda m: m.is_ephemeral and m.visible_to(member.id))

    def answer(self, member):
        """The newest message in the channel that only this member sees, as it now reads."""
        return self.read(self.last_private(member))

    def watch(self, member):
        """Each call of the result reads what the member has been sent, or had edited, since."""
        known = {}

        def changed():
            for channel in (self.channel, member.user.dm_channel):
                for stored in self.env.backend.messages[channel.id].values():
                    state = stored.content, stored.embeds, stored.components, stored.attachments
                    if stored.visible_to(member.id) and known.get(stored.id) != state:
                        known[stored.id] = deepcopy(state)
                        yield simcord.ResponseMessage(self.env, stored)

        list(changed())
        return lambda: [self.read(message) for message in changed()]

    @property
    def to_act(self):
        return self.read().to_act

    @property
    def hands_dealt(self):
        return sum(Reading(post.content).hand is not None for post in self.posts)

    @property
    def posts(self):
        return [m for m in self.channel.history() if m.author.bot]

    @property
    def table(self):
        own = self.env.bot.user.id
        return self._newest(
            self.channel,
            lambda m: m.author_id == own and not m.is_ephemeral and not m.content.startswith("<@"),
        )

    def dm(self, member):
        return self._newest(member.user.dm_channel, lambda m: True)

    def panel(self, member):
        return self._newest(self.channel, lambda m: m.visible_to(member.id) and is_panel(m))

    def _newest(self, channel, wanted):
        """Without building every message, as `history` does."""
        stored = next(filter(wanted, reversed(self.env.backend.messages[channel.id].values())))
        return simcord.ResponseMessage(self.env, stored).message

    def hand(self, number):
        stored = self.env.backend.messages[self.channel.id].values()
        (post,) = [m for m in stored if not m.is_ephemeral and Reading(m.content).hand == number]
        return simcord.ResponseMessage(self.env, post).message

    def dms(self, member):
        return member.user.dm_channel.history()

    def private(self, member):
        """The messages in the channel that only this member sees."""
        return [m for m in self.channel.history(viewer=member) if m.flags.ephemeral]

    def panels(self, member):
        return [m for m in self.private(member) if is_panel(m)]

    async def chips(self, *members):
        """Each one's bankroll and chips at tables, by the audit."""
        report = await audit(self.settings.database)
        assert report.faults == ()
        held = {
            h.user: (h.bankroll, h.at_tables) for h in report.members if h.server == self.guild.id
        }
        return [held[member.id] for member in members]
