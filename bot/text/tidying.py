"""What a phone's keyboard or a paste adds to a few typed words, taken off before they are read."""

import re
import unicodedata

from bot.text.phrases import Refusal

_LONGEST = 200
_LOOKALIKES = str.maketrans("‘’“”−", "''\"\"-", "\ufe0e\ufe0f\u20e3")


def tidied(text: str) -> str:
    """In lower case, with plain digits, dashes and spaces, and no quotes or closing full stop.

    Text that is too long to be meant comes back empty, since its start alone could be misread.
    """
    if len(text) > _LONGEST:
        return ""
    plain = "".join(map(_plain, text.translate(_LOOKALIKES))).casefold()
    plain = re.sub(r"(?<=\d) ?½", ".5", " ".join(plain.split()))
    return plain.lstrip("\"'` ").rstrip("\"'`.! ")


def ambiguous(typed: str, one: object, other: object) -> Refusal:
    readings = {"typed": typed, "one": one, "other": other}
    return Refusal("{typed} could mean {one} or {other}. Type the one you mean.", **readings)


def _plain(character: str) -> str:
    match unicodedata.category(character):
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case "Nd":
            return str(int(character))
        case "No":
            # Folded like the rest, 10² would be 102.
            return character
    return unicodedata.normalize("NFKC", character)
