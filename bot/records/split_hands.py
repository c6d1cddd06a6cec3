"""A file's text, cut into hands before it is parsed, so that a syntax error spoils only one."""

import re
import tomllib
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from bot.records.fields import MOST_ACTIONS, TOO_MANY_ACTIONS, Fields
from bot.text.phrases import Refusal, phrase

_STRING = r"""(?:"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+')"""
_GAP = r"(?:\s++|\#.*+)*+"
_HEADER = rf"""
    ^[ \t]*+\[[ \t]*+(?P<name>[\w-]++|{_STRING})[ \t]*+
    (?: (?P<part>\.)[^,\n]*+$ | (?:\]|$) (?!{_GAP}[,\]]) )  # Not a row of a nested array.
"""
_HEADERS = re.compile(_HEADER, re.MULTILINE | re.VERBOSE)
_HEADERS_AMONG_STRINGS = re.compile(
    rf"""{_HEADER} | "{{3}}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{{3,5}} | '{{3}}[\s\S]*?'{{3,5}}
    | {_STRING} | ["'\#].*+""",
    re.MULTILINE | re.VERBOSE,
)
_A_HAND = re.compile(r"""^[ \t]*+["']?(?:variant|actions)["']?[ \t]*=""", re.MULTILINE)

# The parser is slow on these, so they are turned away before it sees them.
_LONG = 4_000
_MOST_VALUES = 200_000
_ENDLESS_ACTIONS = re.compile(
    rf"^[ \t]*+actions[ \t]*=[ \t]*\[(?:{_GAP}{_STRING}{_GAP},){{{MOST_ACTIONS + 1}}}", re.MULTILINE
)
_ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_STRING})[ \t]*+){{100}}")
_ENDLESS_NUMBER = re.compile(r"[=\[,.]\s*+[-+]?\d\w{1000}")
_TOO_LARGE = phrase("It holds a number that is too large to read.")
_TOO_DEEP = phrase("Its values are nested too deeply.")


class HandText(NamedTuple):
    name: str
    text: str
    line: int = 1
    """Where it starts in the file."""
    headed: bool = False

    def fields(self) -> Fields:
        parsed = _parse(self.text, self.line)
        table = parsed.get(self.name) if self.headed else parsed
        if not isinstance(table, dict):
            raise Refusal("A hand should be a table of fields, under a heading such as [1].")
        return table


def split_hands(text: str, *, many: bool) -> list[HandText]:
    """`many` is what the file's name promises. A file that plainly is the other kind is read so."""
    long_strings = '"""' in text or "'''" in text
    pattern = _HEADERS_AMONG_STRINGS if long_strings else _HEADERS
    headers = [match for match in pattern.finditer(text) if match["name"]]
    top = text[: headers[0].start()] if headers else text
    if not _A_HAND.search(top):
        found = _unheaded(top, alone=not headers and not many)
    elif many and not any(_name(header).startswith("_") for header in headers[:1]):
        found = [HandText("1", top)]
    else:
        return [HandText("1", text)]
    found += _headed(text, headers)
    if not found:
        raise Refusal("There are no hands in this file.")
    return found


def _unheaded(top: str, *, alone: bool) -> list[HandText]:
    """Above the first heading, TOML can still spell a hand as an inline table or dotted keys."""
    try:
        parsed = _parse(top, 1)
    except Refusal:
        return [HandText("1", top)]
    if alone and parsed:
        return [HandText("1", top)]
    return [HandText(name, top, headed=True) for name in parsed if isinstance(parsed[name], dict)]


def _headed(text: str, headers: list[re.Match[str]]) -> list[HandText]:
    found: list[HandText] = []
    latest: dict[str, int] = {}
    starts = [header.start() for header in headers] + [len(text)]
    line = 1 + text.count("\n", 0, starts[0])
    for header, end in zip(headers, starts[1:], strict=True):
        name, body = _name(header), text[header.start() : end]
        if header["part"] and name in latest:
            whole = found[latest[name]]
            found[latest[name]] = whole._replace(text=f"{whole.text}\n{body}")
        else:
            latest[name] = len(found)
            found.append(HandText(name, body, line, headed=True))
        line += body.count("\n")
    return found


def _name(header: re.Match[str]) -> str:
    name = header["name"]
    if name[0] not in "\"'":
        return name
    try:
        return next(iter(tomllib.loads(f"{name} = 0")))
    except tomllib.TOMLDecodeError:
        return name


@lru_cache(maxsize=1)  # Hands above the first heading all share one text.
def _parse(text: str, line: int) -> Fields:
    if len(text) > _LONG:
        _check_size(text)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        cause = re.sub(r"(?<=\(at line )\d+", lambda at: str(int(at[0]) + line - 1), str(error))
        last = line + text.rstrip().count("\n")
        cause = cause.replace("(at end of document", f"(at line {last}, where the hand ends")
        raise Refusal("This is not valid TOML: {cause}.", cause=cause[-200:]) from None
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise Refusal(_TOO_LARGE) from None


def _check_size(text: str) -> None:
    if _ENDLESS_ACTIONS.search(text):
        raise Refusal(TOO_MANY_ACTIONS)
    if text.count(",") + text.count("=") > _MOST_VALUES:
        raise Refusal("This is too large for one hand: it has over {n} values.", n=_MOST_VALUES)
    if _ENDLESS_NUMBER.search(text):
        raise Refusal(_TOO_LARGE)
    if _ENDLESS_KEY.search(text):
        raise Refusal(_TOO_DEEP)
