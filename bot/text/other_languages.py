"""The Russian and Spanish words that people type, put into the English that the readers know.

They are understood whatever the member's language, since a mixed group types in several.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache

from babel import Locale

_LETTER = r"[^\W\d_]"


def _replacing(words: Mapping[str, str]) -> Callable[[str], str]:
    """`words` has a pattern for each English word. Where two match, the earlier is taken."""
    english, ways = list(words), "|".join(f"({pattern})" for pattern in words.values())
    whole = re.compile(f"(?<!{_LETTER})(?:{ways})(?!{_LETTER})")

    def in_english(text: str) -> str:
        replaced = whole.sub(lambda found: english[(found.lastindex or 1) - 1], text)
        return " ".join(replaced.split())

    return in_english


amount_words = _replacing(
    {
        "all": "олл?[ -]?ин|ва[ -]?банк|вс[её]|tod[oa]s?|resto",
        "half": "пол[ -]?(?:банка|пота)|половин[ау](?: банка)?|(?:la )?mitad|medio bote",
        "pot": "банк|пот|(?:el )?bote",
        "min": "мин(?:имум)?|m[íi]nim[oa]|mín",
        "max": "макс(?:имум)?|m[áa]xim[oa]|máx",
        "off": "нет|выкл|ningun[oa]",
        "k": "тыс(?:яч[аиу]?)?\\.?",
        "million": "млн\\.?|миллион(?:а|ов)?|mill[óo]n|millones",
        "bb": "бб|ciegas?(?: grandes?)?",
        "chips": "фиш(?:ка|ки|ек)|fichas?",
        "to": "^до|^hasta|^a(?= \\d)",
    }
)

tile_words = _replacing(
    {
        "double": "дубль|дупель|doble|mula(?: de)?",
        "0": "ноль|пусто|пустышка|cero|blanc[oa]s?",
        "1": "один|uno",
        "2": "два|dos",
        "3": "три|tres",
        "4": "четыре|cuatro",
        "5": "пять|cinco",
        "6": "шесть|seis",
        "7": "семь|siete",
        "8": "восемь|ocho",
        "9": "девять|nueve",
        "on": "на|к|al|(?:en|sobre)(?: el)?",
        "and": "и|y",
        "x": "х",
    }
)

duration_words = _replacing(
    {
        "30 min": "полчаса|media hora",
        "90 min": "полтора часа|(?:una )?hora y media",
        "1 hour": "^час",
        "1 day": "^день|^сутки",
        "1 week": "^недел[яю]",
        "1 month": "^месяц",
        "1": "^una?",
        "sec": "с|сек(?:унд[аыу]?)?|seg(?:undos?)?",
        "min": "мин(?:ут[аыу]?)?|minutos?",
        "m": "м",
        "h": "ч|час(?:а|ов)?|horas?",
        "days": "д|дн(?:я|ей)?|день|суток|d[íi]as?",
        "weeks": "нед(?:ел[яиюь])?|sem(?:anas?)?",
        "months": "мес(?:яц(?:а|ев)?)?|mes(?:es)?",
        "years": "года?|лет|años?",
        "and": "и|y",
    }
)

_TIME_WORDS = {
    "tonight": "сегодня вечером|esta noche",
    "am": "утра|de la ma[ñn]ana",
    "pm": "вечера|de la (?:tarde|noche)",
    "today": "сегодня|hoy",
    "tomorrow": "завтра|ma[ñn]ana",
    "midnight": "полночь|medianoche",
    "noon": "полдень|mediod[íi]a",
    "next": "(?:во? )?следующ(?:ий|ую|ее|ая)|(?:el )?pr[óo]ximo",
    "in": "^через|^en|^dentro de",
    "when full": "когда соберутся|al llenarse",
    "at": "(?:в|a las?)(?= \\d)",
    "": "во?|el|de|a la",
    # Babel's lists lack these forms.
    "wed": "среду|mie|miercoles",
    "fri": "пятницу",
    "sat": "субботу|sab|sabado",
}


def time_words(text: str) -> str:
    return _with_calendar_names()(text)


@cache
def _with_calendar_names() -> Callable[[str], str]:
    words, english = dict(_TIME_WORDS), Locale("en")
    for kind in ("days", "months"):
        for number, name in getattr(english, kind)["format"]["wide"].items():
            names = {
                getattr(Locale(code), kind)[context][width][number].lower().rstrip(".")
                for code in ("ru", "es")
                for context in ("format", "stand-alone")
                for width in ("wide", "abbreviated")
            }
            # In English, `mar` is March and not a Tuesday.
            words[name.lower()] = "|".join(sorted(names - {"mar"}))
    return _replacing(words)


CARD_LETTERS = str.maketrans("актсндв", "aktchqj")
"""Cyrillic letters that look like a card's, and the initials of дама and валет."""
