"""Who is spoken to in which language, and that no English is left in another.

A made-up language, which is English in Greek letters, stands in for Russian, so that any word which
has not been through a catalogue stands out. Worker processes still speak the real Russian.
"""

import re
from contextlib import suppress
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

import discord
import pytest
import simcord
from simcord import interactions

from bot.games.catalog import GAMES
from bot.games.mixes import DEALERS_CHOICE, MIXES
from bot.text import language
from bot.text.language import catalogue
from renderers.common import text as lettering
from tests.catalogues import read
from tests.cogs.steps.files import export
from tests.marks import mostly_long
from tests.room import buttons

ru, es = catalogue("ru").gettext, catalogue("es").gettext
_SEEN = ("content", "description", "label", "title", "placeholder", "name")
_NOT_PROSE = re.compile(
    r"`[^`]*`|<[^>]*>|https?://\S+|/[a-z]+(?: [a-z]+)?|\b[0-9a-f]{8,}\b|\w+[:_/]\w+|\{.*?\}"
)
_NAMES = {
    "Ada",
    "Boris",
    "Cleo",
    "UTC",
    "csv",
    "zip",
    "default",
    "everyone",
    "thread",
    "when",
    "player",
}
"""Of computers, a time zone, kinds of file, a club's first stakes, options and a column."""
_GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπώρστθωςχυζ" * 2)
_ENDS_THE_GAME = ("", "leave", "close", "sit-out", "host", "abandon", "dispute", "own-data")
"""The start of such a button's id. A link has none."""


def latin_words(text):
    return set(re.findall(r"\b[A-Za-z]{3,}\b", _NOT_PROSE.sub(" ", text)))


@cache
def kept_in_latin():
    """Such as PHH and Discord, and the computers' names."""
    strings = (one.string for one in read("ru") if one.id)
    words = latin_words(" ".join(one if isinstance(one, str) else " ".join(one) for one in strings))
    return {word for word in words if not word.islower()} | _NAMES


def strings_in(body):
    if isinstance(body, dict):
        for key, value in body.items():
            yield from [value] if key in _SEEN and isinstance(value, str) else strings_in(value)
    elif isinstance(body, list):
        yield from (text for part in body for text in strings_in(part))


class RussianClub:
    def __init__(self, room, drawn):
        self.room, self.drawn, self._tapped = room, drawn, set()
        admins = room.guild.create_role(
            "админы", permissions=discord.Permissions(manage_guild=True)
        )
        self.members = [
            room.member(name, roles=[admins]) for name in ("аня", "боря", "вера", "гоша")
        ]
        self.host = self.members[0]

    async def found(self):
        await self.type("club settings", language="ru")
        for member in self.members:
            await self.type("account settings", member, language="ru")
        self._since = len(self.room.env.http_requests)

    async def type(self, command, by=None, /, **options):
        return await (by or self.host).slash(self.room.channel, command, **options)

    async def explore(self, command, /, **options):
        result = await self.type(command, **options)
        await self.tap_all(result.response.message if result.response else None, depth=2)

    async def tap_all(self, message, depth):
        """Each kind of button once, but for those that would end the game."""
        for label, button in buttons(message).items() if message and depth else ():
            kind = (button.custom_id or "").partition(":")[0], re.sub(r"\d", "", label)
            if kind in self._tapped or kind[0] in _ENDS_THE_GAME:
                continue
            self._tapped.add(kind)
            with suppress(simcord.SetupError):  # An earlier tap has changed the message.
                await self.room.click(self.host, label, message)
                await self.tap_all(self.room.private(self.host)[-1], depth - 1)

    async def play_a_hand(self):
        """By the first suggestion, where there is no bet to call."""
        room, first = self.room, self.room.view().hand.number
        while (hand := room.view().hand).number == first and hand.turns:
            user = hand.players[hand.turns[0].seat].id
            member = next(member for member in self.members if member.id == user)
            if not hand.turns[0].secret:
                await self.type("call", member)
                continue
            typed = ("discard", "cards") if GAMES[hand.play.game].betting else ("tile", "tile")
            (suggested, *_) = await member.autocomplete(room.channel, *typed, "")
            await self.type(typed[0], member, **{typed[1]: suggested["value"]})

    def english(self):
        requests = self.room.env.http_requests[self._since :]
        texts = {text for one in requests for text in strings_in(one.json)} | self.drawn
        assert len(texts) > 20
        return {(word, text) for text in texts for word in latin_words(text) - kept_in_latin()}


def in_greek_letters(english):
    return re.sub(
        r"\{.*?\}|[A-Za-z]",
        lambda found: found[0].translate(_GREEK) if len(found[0]) == 1 else found[0],
        english,
    )


class MadeUp(NullTranslations):
    def gettext(self, english):
        return in_greek_letters(english) if english in singulars() else english

    def ngettext(self, one, many, count):
        return self.gettext(one) if count == 1 or one not in singulars() else in_greek_letters(many)


@cache
def singulars():
    """A phrase that no catalogue knows of stays in English."""
    return {one.id[0] if one.pluralizable else one.id for one in read("ru")}


@pytest.fixture
async def club(room, monkeypatch, request):
    if getattr(request, "param", "made up") == "made up":
        made_up = {"ru": MadeUp()}
        monkeypatch.setattr(
            language, "catalogue", lambda code: made_up.get(code) or catalogue(code)
        )
    drawn, mask = set(), lettering._mask

    def watched(text, *how):
        drawn.add(text)
        return mask(text, *how)

    monkeypatch.setattr(lettering, "_mask", watched)
    club = RussianClub(room, drawn)
    await club.found()
    drawn.clear()
    return club


@pytest.mark.parametrize(
    "game", mostly_long(GAMES, "holdem", "stud-hi-lo", "single-draw", "goat", "all-fives")
)
async def test_no_english_is_left_in_any_game(club, game):
    club.room.drawing.one_in = 3
    await club.type("table open", game=game)
    players = club.members[: GAMES[game].least_seats]
    for member in players:
        await club.type("table join", member)
    await club.type("cards")
    for member in players[: 1 if GAMES[game].betting else None]:
        await club.type("table start", member)
    await club.type("raise", to="много")
    await club.play_a_hand()
    for command in ("rules", "history", "stats"):
        await club.explore(command)
    await club.explore("hand", number=1)
    assert club.drawn and club.english() == set()


@pytest.mark.long
@pytest.mark.parametrize("club", ["made up", "Russian"], indirect=True)
async def test_no_english_is_left_in_any_command(club):
    room, other = club.room, club.members[1]
    room.drawing.one_in = 3
    await club.type("table open", game=DEALERS_CHOICE)
    for member in club.members[:2]:
        await club.type("table join", member)
    await club.type("table start")
    await club.play_a_hand()
    await club.tap_all(room.table, depth=4)
    given = {
        "member": other, "number": 1, "hand": 1, "game": "holdem", "reason": "так надо",
        "amount": "1,5к", "when": "пт 20:00", "length": "1 день", "tile": "дубль 6", "to": "мин",
        "name": "большие", "blinds": "25/50", "cards": "А♠", "stakes": "5/10", "entry": 1,
    }  # fmt: skip
    commands = list(room.env.bot.tree.walk_commands())
    last = ("table leave", "table close", "account break", "account delete", "club suspend")
    typed = []
    for command in sorted(commands, key=lambda one: one.qualified_name in last):
        if (parameters := getattr(command, "parameters", None)) is not None:
            needed = {one.display_name: sample(one, given) for one in parameters if one.required}
            await club.explore(command.qualified_name, **needed)
            typed.append(command)
    assert len(typed) > 60
    assert club.english() == set()


def sample(parameter, given):
    by_type = {
        discord.AppCommandOptionType.user: given["member"],
        discord.AppCommandOptionType.integer: 1,
        discord.AppCommandOptionType.attachment: ("игры.csv", "а,б".encode()),
    }
    return by_type.get(parameter.type) or given.get(parameter.name, "100")


@pytest.mark.parametrize("game", ["holdem", *MIXES])
async def test_no_english_is_left_in_a_tournament(club, game):
    await club.explore("tournament open", game=game, name="Кубок", buyin="100")
    for member in club.members[:3]:
        await club.type("tournament register", member)
    await club.type("tournament start")
    await club.explore("tournament status")
    for _ in range(12):
        for member in club.members[:3]:
            await club.type("allin" if game == "holdem" else "fold", member)
    await club.explore("leaderboard", by="points")
    assert club.english() == set()


def discord_in(monkeypatch, locale):
    """simcord has every member's Discord in English."""
    payload = interactions.base_payload

    def in_locale(*args, **named):
        record, sent = payload(*args, **named)
        return record, sent | {"locale": locale}

    monkeypatch.setattr(interactions, "base_payload", in_locale)


async def test_a_new_club_starts_in_its_servers_language_and_then_keeps_its_own(room):
    guild = room.env.create_guild("Дача", preferred_locale="ru")
    channel, member = guild.create_text_channel("стол"), guild.add_member(room.ann.user)
    await room.env.settle()
    await member.slash(channel, "table open", game="goat")
    assert ru("Join") in buttons(channel.history()[-1])
    await room.do(room.ann, "table open", game="goat")
    assert "Join" in buttons(room.table)


async def test_the_table_is_in_the_clubs_language_and_each_panel_in_its_members(room):
    ann, bob = room.ann, room.bob
    await room.start(ann, bob)
    await room.do(bob, "cards")
    await room.do(room.admin, "club settings", language="ru")
    assert ru("Fold") in buttons(room.table) and "Fold" in buttons(room.last_private(bob))
    answer = await room.do(bob, "account settings", language="es")
    assert "Español" in answer
    panel = next(one for one in room.private(bob) if es("Fold") in buttons(one))
    await room.click(bob, es("Fold"), panel)
    await room.restart()
    assert es("My cards").split()[-1] in room.read(room.dm(bob))
    assert "Your cards" in room.read(room.dm(ann))
    assert "Your cards" in await room.do(bob, "account settings", language="discord")


async def test_discords_language_is_used_for_answers_and_remembered_for_dms(room, monkeypatch):
    with monkeypatch.context() as patch:
        discord_in(patch, "es-419")
        assert es("There is no table in this channel.") in await room.do(room.bob, "cards")
        await room.do(room.ann, "table open", game="holdem")
        await room.do(room.bob, "table join")
    await room.restart()
    await room.do(room.ann, "table join")
    await room.do(room.ann, "table start")
    assert "cartas" in room.read(room.dm(room.bob)) and "Your cards" in room.read(room.dm(room.ann))
    assert "Fold" in buttons(room.table)


async def test_a_language_that_the_bot_lacks_gives_way_to_the_clubs(room, monkeypatch):
    await room.do(room.admin, "club settings", language="es")
    discord_in(monkeypatch, "fr")
    assert es("There is no table in this channel.") in await room.do(room.bob, "cards")


async def test_what_a_member_posts_is_in_the_clubs_language_and_their_files_in_english(room):
    await room.start(room.ann, room.bob)
    await room.all_in(room.bob, room.ann)
    english = [await export(room, room.ann, form) for form in ("phh", "stars")]
    for member in (room.ann, room.admin):
        await room.do(member, "account settings", language="ru")
    assert [await export(room, room.ann, form) for form in ("phh", "stars")] == english
    assert "Раздача" in await room.do(room.ann, "hand", number=1)
    before = len(room.posts)
    await room.ann.slash(room.channel, "hand", number=1, public=True)
    await room.admin.slash(room.channel, "club grant", amount="5", reason="luck", everyone=True)
    posted = [room.read(post) for post in room.posts[before:]]
    assert len(posted) > 1 and not re.search("[а-я]", " ".join(posted))


async def test_descriptions_and_choices_are_synced_in_each_language_and_names_are_not(room):
    (sync,) = [one.json for one in room.env.http_requests if one.method == "PUT"]
    rules = next(command for command in sync if command["name"] == "rules")
    described = rules["description_localizations"]
    assert described == {"ru": ru(rules["description"])} | dict.fromkeys(
        ("es-ES", "es-419"), es(rules["description"])
    )
    assert len({*described.values(), rules["description"]}) == 3
    (game,) = rules["options"]
    assert not (rules.get("name_localizations") or game.get("name_localizations"))
    goat = next(choice for choice in game["choices"] if choice["value"] == "goat")
    assert goat["name_localizations"]["ru"] == "Козёл"
    assert all(size(command) <= 8000 for command in sync)


def size(node):
    """Discord counts the longest version of each field."""
    own = sum(
        max(map(len, [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]))
        for key in ("name", "description")
    )
    parts = (*node.get("options", ()), *node.get("choices", ()))
    return own + len(str(node.get("value", ""))) + sum(map(size, parts))
