"""Brings the catalogues up to date with the source: `python -m tests.catalogues`.

A new phrase is added with no translation, and one that is no longer used is dropped.
"""

import ast
import asyncio
from collections import defaultdict
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.app import create_bot
from bot.games.catalog import GAMES
from bot.games.house_rules import spelled
from bot.settings import Settings
from bot.text.language import CATALOGUES, ENGLISH, LANGUAGES

ROOT = Path(__file__).parent.parent
REFUSALS = ("Refusal", "WholeStack", "IllegalWager", "Misdeal", "Unsettled", "NoTable")
REFUSALS += ("OfferingRefusal",)
KEYWORDS = dict.fromkeys(("plural", "tr_plural"), (1, 2))
KEYWORDS |= dict.fromkeys(("tr", "phrase", "answer", "__init__", *REFUSALS), (1,))
SOURCE = sorted(path for top in ("bot", "cogs", "renderers") for path in (ROOT / top).rglob("*.py"))
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]

_ONLY_ENGLISH = ("bot/cli/", "bot/demo/", "bot/records/", "cogs/doctor/")
"""These write to the command line."""
_LONGEST = {
    "Button": {0: 80},
    "Form": {0: 45},
    "Typed": {1: 45, 2: 100, 4: 100},
    "OneOf": {1: 45, 4: 100},
    "Tick": {1: 45, 3: 100},
    "Member": {1: 45, 3: 100},
    "Option": {1: 100, 2: 100},
    "HouseRule": {1: 45, 2: 100},
}
"""Discord's limits on the text that is written straight into these, by its argument's place."""


def _name(call):
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def _calls(node):
    calls = (one for one in ast.walk(node) if isinstance(one, ast.Call))
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def _messages(node):
    """Babel's own extractor would miss a phrase that is inside another, or in an f-string."""
    for call in _calls(node):
        texts = [
            getattr(arg, "value", 0) for arg in call.args[: len(KEYWORDS.get(_name(call), ()))]
        ]
        if texts and all(isinstance(text, str) for text in texts):
            yield tuple(texts) if texts[1:] else texts[0]


def _limits(tree):
    for call in _calls(tree):
        for place, most in _LONGEST.get(_name(call), {}).items():
            for message in _messages(call.args[place]) if call.args[place:] else ():
                yield message, most


def _described(node):
    """A command's, an option's or a choice's text, and that of its parts."""
    if description := node.get("description"):
        yield description, 100
    yield from ((choice["name"], 100) for choice in node.get("choices", ()))
    for option in node.get("options", ()):
        yield from _described(option)


async def _commands():
    bot = create_bot(Settings(database=Path("unopened.db")))
    commands = await bot.load_commands()
    menus = [(command["name"], 32) for command in commands if command["type"] != 1]
    return [*menus, *(text for command in commands for text in _described(command))]


@cache
def phrases():
    """Each one's files, in the order of the source, and the longest that some of them may be."""
    found, longest = defaultdict(dict), {}

    def limit(text, most):
        longest[text] = min(most, longest.get(text, most))

    for path in SOURCE:
        file = path.relative_to(ROOT).as_posix()
        if not file.startswith(_ONLY_ENGLISH) or "/write" in file:
            tree = ast.parse(path.read_bytes())
            for message in _messages(tree):
                found[message][file] = None
            for text, most in _limits(tree):
                limit(text, most)
    for rule in (rule for game in GAMES.values() for rule in game.house_rules):
        for value in (value for value in rule.choices if type(value) is not int):
            found[spelled(value)]["bot/games/house_rules.py"] = None
        limit(rule.title.english, 45)
        for meaning in rule.choices.values():
            limit(meaning.english, 100)

    for text, most in asyncio.run(_commands()):
        found[text]["cogs/core/translator.py"] = None
        limit(text, most)
    return found, longest


def read(code):
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(code)
    with path.open("rb") as file:
        return read_po(file)


def updated(code, known):
    """`known` has translations by their English, the singular if there is a plural."""
    catalogue = Catalog(code)
    catalogue.mime_headers = [("Plural-Forms", read(code).plural_forms)]
    found, longest = phrases()
    for message, files in found.items():
        english = message[0] if isinstance(message, tuple) else message
        notes = [f"At most {longest[message]} characters."] if message in longest else []
        places = [(file, None) for file in files]
        catalogue.add(message, known.get(english), places, auto_comments=notes).flags.clear()
    return catalogue


def write(code, known):
    CATALOGUES.mkdir(exist_ok=True)
    catalogue = updated(code, known)
    header = f"Content-Type: text/plain; charset=utf-8\\nLanguage: {code}\\n"
    header += f"Plural-Forms: {catalogue.plural_forms}\\n"
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        file.write(f'msgid ""\nmsgstr "{header}"\n\n'.encode())
        write_po(file, catalogue, width=100, omit_header=True)


if __name__ == "__main__":
    for code in TRANSLATED:
        write(code, {one.id[0] if one.pluralizable else one.id: one.string for one in read(code)})
