"""A short cut through the TOML that programs write, on which `tomllib` spends a third of a replay.

It takes only values that JSON spells alike, and leaves anything else, valid or not, to `tomllib`.
"""

import json
import re

_CONTROL = r"\x00-\x1f\x7f"
_TEXT = rf"""[^"'\\{_CONTROL}]*+"""
_SCALAR = rf"""(?:'{_TEXT}'|"{_TEXT}"|-?(?:0|[1-9][0-9]{{0,17}})|true|false)"""
_ITEMS = rf"(?:[ \n]*+{_SCALAR}[ \n]*+(?:,|(?=\])))*+"
_LINE_END = rf" *+(?:#[^{_CONTROL}]*+)?(?:\n|\Z)"
_BLANK = rf"(?:[ \n]++|#[^{_CONTROL}]*+(?:\n|\Z))*+"
_START = re.compile(rf"{_BLANK}(?:\[([\w-]++)\]{_LINE_END}{_BLANK})?", re.ASCII)
_FIELD = re.compile(
    rf"([\w-]++) *+= *+(?:({_SCALAR})|\[({_ITEMS})[ \n]*+\]){_LINE_END}{_BLANK}", re.ASCII
)


def plain_toml(text: str) -> dict[str, object] | None:
    """What `tomllib.loads` would give, for at most one table of numbers, words and flat lists."""
    start = _START.match(text)
    assert start is not None
    position = start.end()
    values: dict[str, str] = {}
    while position < len(text):
        field = _FIELD.match(text, position)
        if field is None or field[1] in values:
            return None
        name, scalar, items = field.groups()
        values[name] = scalar or f"[{items.removesuffix(',')}]"
        position = field.end()
    parsed = json.loads(f"[{','.join(values.values())}]".replace("'", '"'))
    fields = dict(zip(values, parsed, strict=True))
    return {start[1]: fields} if start[1] else fields
