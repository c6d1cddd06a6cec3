"""From a tournament's options, as its host gave them, to its terms."""

import re
from contextlib import suppress
from fractions import Fraction

from bot.games.catalog import GAMES
from bot.stored import stored
from bot.table.stakes import Stakes
from bot.text.amounts import read_amount
from bot.text.phrases import Refusal, quoted
from bot.text.tidying import tidied
from bot.tournament.prizes import bounty_in
from bot.tournament.state import MOST_ENTRANTS, MOST_REBUYS, MOST_REENTRIES, Terms
from bot.tournament.structure import read_length, read_level, read_stack

LONGEST_NAME = 60
_USUAL_TABLE = 9
_MOST_TABLES = 40
_PERCENTAGE = r"\d{1,3}(?:\.\d{1,2})?"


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
    buyin, most = _read_buyin(given.buyin, stakes), GAMES[game].most_seats
    if given.bounty and not bounty_in(buyin):
        raise Refusal("A bounty is a quarter of the buy-in, and this buy-in is too small for one.")
    if not 0 <= given.reentries <= MOST_REENTRIES:
        raise Refusal("Each player can have up to {most} re-entries.", most=MOST_REENTRIES)
    if not 0 <= given.rebuys <= MOST_REBUYS:
        raise Refusal("Each player can have up to {most} rebuys.", most=MOST_REBUYS)
    if given.table_size is not None and not 2 <= given.table_size <= most:
        figures = {"game": GAMES[game].name, "most": most, "seats": given.table_size}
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
    return Terms(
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
    words = tidied(text)
    if "%" in words or re.search(r"\d[ /;-]+\d", words):
        # Beside another separator, a comma inside a number is a decimal one.
        words = re.sub(r"(?<=\d),(?=\d(?!\d))", ".", words)
    parts = re.findall(r"[^\s,;/%-]+", words.replace(" and ", " "))
    if not parts or words.startswith("-") or not all(re.fullmatch(_PERCENTAGE, p) for p in parts):
        raise Refusal(
            "I can't read {typed} as prizes. Give each place's percentage, such as 50 30 20.",
            typed=quoted(text),
        )
    shares = [int(100 * Fraction(part)) for part in parts]
    if sum(shares) != 10_000:
        raise Refusal("Those prizes add up to {sum:g}%, and not to 100%.", sum=sum(shares) / 100)
    if shares != sorted(shares, reverse=True):
        raise Refusal("Give the prizes from first place down, with none larger than the last.")
    paid = tuple(filter(None, shares))
    if len(paid) > seats:
        raise Refusal("That is {n} prizes, for {seats} players at most.", n=len(paid), seats=seats)
    return paid
