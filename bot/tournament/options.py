"""From a tournament's options, as its host gave them, to its terms."""

import re
from contextlib import suppress
from fractions import Fraction

from bot.games.mixes import game_name, most_seats
from bot.stored import stored
from bot.table.stakes import Stakes
from bot.text.amounts import read_amount
from bot.text.phrases import Refusal, quoted
from bot.text.tidying import tidied
from bot.tournament.prizes import bounty_in
from bot.tournament.state import MOST_ENTRANTS, MOST_REBUYS, MOST_REENTRIES, Terms
from bot.tournament.structure import check, read_length, read_level, read_stack

LONGEST_NAME = 60
_USUAL_TABLE = 9
_MOST_TABLES = 40
_PERCENTAGE = r"[0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,2}"
_WHOLE = 10_000


@stored("tournament options")
class Options:
    """None is an option that was left out."""

    name: str | None = None
    length: str | None = None
    buyin: str | None = None
    seats: int | None = None
    table_size: int | None = None
    reentries: int = 0
    rebuys: int = 0
    addon: bool = False
    bounty: bool = False
    stack: str | None = None
    level: str | None = None
    prizes: str | None = None


def read_terms(given: Options, game: str, stakes: Stakes, starts_at: float | None) -> Terms:
    """With a starting time and no number of seats, the field is as large as it can be."""
    buyin, most = _read_buyin(given.buyin, stakes), most_seats(game, {})
    if given.bounty and not bounty_in(buyin):
        raise Refusal("A bounty is a quarter of the buy-in, and this buy-in is too small for one.")
    if not 0 <= given.reentries <= MOST_REENTRIES:
        raise Refusal("Each player can have up to {most} re-entries.", most=MOST_REENTRIES)
    if not 0 <= given.rebuys <= MOST_REBUYS:
        raise Refusal("Each player can have up to {most} rebuys.", most=MOST_REBUYS)
    if given.table_size is not None and not 2 <= given.table_size <= most:
        figures = {"game": game_name(game), "most": most, "seats": given.table_size}
        raise Refusal("A table of {game} seats 2 to {most}, not {seats}.", **figures)
    size = given.table_size or min(_USUAL_TABLE, most)
    largest = min(MOST_ENTRANTS, _MOST_TABLES * size)
    seats = given.seats
    if seats is None:
        seats = largest if starts_at else given.table_size or most
    if not 2 <= seats <= largest:
        raise Refusal(
            "A tournament at tables of {size} seats 2 to {most}, not {seats}.",
            size=size,
            most=largest,
            seats=seats,
        )
    prizes = _read_prizes(given.prizes, seats) if given.prizes else ()
    if prizes and not buyin:
        raise Refusal("A freeroll has no prize pool to share, so leave the prizes out.")
    terms = Terms(
        buyin,
        read_length(given.length or "1h"),
        bounty_in(buyin) if given.bounty else 0,
        given.reentries,
        starts_at,
        name=read_name(given.name or ""),
        seats=seats,
        table_size=size,
        chairs=min(seats, given.table_size or most),
        rebuys=given.rebuys,
        addon=given.addon,
        stack=read_stack(given.stack) if given.stack else 0,
        level=read_level(given.level) if given.level else 0,
        prizes=prizes,
    )
    check(terms.seconds, terms.extras)
    return terms


def read_name(text: str) -> str:
    if len(name := " ".join(text.split())) > LONGEST_NAME:
        raise Refusal("A name can be up to {most} characters long.", most=LONGEST_NAME)
    return name


def _read_buyin(text: str | None, stakes: Stakes) -> int:
    if text is None:
        return stakes.usual_buyin
    with suppress(Refusal):
        if read_amount(text, named={"free": 0, "freeroll": 0, "off": 0}) == 0:
            return 0
    return stakes.read_buyin(text)


def _read_prizes(text: str, seats: int) -> tuple[int, ...]:
    """In hundredths of a percent, from `50 30 20`, `50/30/20` or `62.5%, 37.5%`."""
    # Word by word, since a long list is more than is tidied at once.
    words = " ".join(tidied(word) or word for word in text.split())
    words = re.sub(r"\b\d+(?:st|nd|rd|th)\b|\band\b|per ?cent", " ", words)
    words = re.sub(r"^winner[ -]takes?[ -]all$", "100", words)
    # A comma inside a number may be a decimal one, and the sum shows which is meant.
    readings = _shares(re.sub(r"(?<=\d),(?=\d)", ".", words)), _shares(words)
    shares = min(filter(None, readings), key=lambda read: abs(sum(read) - _WHOLE), default=None)
    if shares is None:
        raise Refusal(
            "I can't read {typed} as prizes. Give each place's percentage, such as 50 30 20.",
            typed=quoted(text),
        )
    if sum(shares) != _WHOLE:
        raise Refusal("Those prizes add up to {sum:g}%, and not to 100%.", sum=sum(shares) / 100)
    if shares != sorted(shares, reverse=True):
        raise Refusal("Give the prizes from first place down, each no larger than the one before.")
    paid = tuple(filter(None, shares))
    if len(paid) > seats:
        raise Refusal("That is {n} prizes, for {seats} players at most.", n=len(paid), seats=seats)
    return paid


def _shares(words: str) -> list[int]:
    """Empty if any part is not a percentage. A dash between two is a separator, and one that
    touches only the number after it is a minus."""
    parts = re.findall(r"[^\s,;:/|+&%-]+", words)
    if re.search(r"^-|\s-\d", words) or not all(re.fullmatch(_PERCENTAGE, p) for p in parts):
        return []
    return [int(100 * Fraction(part)) for part in parts]
