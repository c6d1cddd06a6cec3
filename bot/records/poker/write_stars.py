"""Finished hands as PokerStars writes them, which is what trackers import."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from itertools import count
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.games.contract import setup_of
from bot.games.facts import Fact, Received, Shown
from bot.games.pieces import Pieces
from bot.games.poker import facts as poker
from bot.games.poker.facts import Acted, Awarded, Mucked, Opened, Ranked
from bot.games.poker.ranking import name_hand
from bot.records.past_hand import PastHand

Kind = TypeVar("Kind", bound=Fact)

_GAMES = {"holdem": "Hold'em", "omaha": "Omaha"}
_LIMITS = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "fixed-limit": "Limit"}
_POSTS = {"ante": "the ante", "dead ante": "the ante", "post": "big blind"}
_LINE_OPENERS = {"pokerstars", "hand", "table", "seat", "dealt", "uncalled", "total", "board"}
_LONGEST_NAME = 32
_NAME_END = 20
_BOARDS = ("FIRST ", "SECOND ")
_OWN_DIGITS = 8
_PREFIXES = range(10**10, 9 * 10**10)
"""Eleven digits that, with the server's own eight, fit a tracker's signed 64-bit integer."""
_CLOCK = "%Y/%m/%d %H:%M:%S"


def has_stars_form(hand: PastHand) -> bool:
    setup = setup_of(hand.facts)
    unusual = setup.bomb or setup.rules.get("hole_cards") == "both"
    unusual |= any(isinstance(fact, poker.BountyPaid | poker.CheckedDown) for fact in hand.facts)
    return setup.game in _GAMES and not unusual


def stars(hands: Iterable[PastHand]) -> str:
    """Hands that the format cannot hold are left out."""
    return "".join("\n".join(_lines(hand)) + "\n\n\n\n" for hand in hands if has_stars_form(hand))


def _lines(hand: PastHand) -> Iterator[str]:
    names = _screen_names(hand)
    for part in (_heading, _betting, _showdown, _summary):
        yield from part(hand, names)


def _screen_names(hand: PastHand) -> list[str]:
    """Namesakes are numbered by chair, so that each keeps one name as the button moves."""
    names = [_one_word(name) for name in hand.names]
    wanted = {name.casefold() for name in names}
    taken = set(_LINE_OPENERS)
    for seat in _by_chair(hand):
        if names[seat].casefold() in taken:
            numbered = (f"{names[seat]}_{number}" for number in count(2))
            names[seat] = next(name for name in numbered if name.casefold() not in taken | wanted)
        taken.add(names[seat].casefold())
    return names


def _one_word(name: str) -> str:
    """The format has no quoting, and all of its phrases need a space, colon or bracket."""
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in "-." else " "
        for letter in unicodedata.normalize("NFKC", name)
    )
    word = "_".join("".join(kept).split())
    if len(word) > _LONGEST_NAME:
        # The end is kept, since that is where a username tells namesakes apart.
        word = f"{word[: _LONGEST_NAME - _NAME_END - 1]}_{word[-_NAME_END:]}"
    return word if any(map(str.isalnum, word)) else "Player"


def _heading(hand: PastHand, names: Sequence[str]) -> Iterator[str]:
    setup = setup_of(hand.facts)
    limit = str(setup.rules["limit"])
    big_blind = next(post.amount for post in setup.posts if post.kind == "big blind")
    fixed = limit == "fixed-limit"
    low, high = (setup.min_bet, setup.big_bet) if fixed else (setup.small_blind, big_blind)
    game = f"{_GAMES[setup.game]} {_LIMITS[limit]} ({low}/{high})"
    yield f"PokerStars Hand #{_unique_number(hand)}:  {game} - {_when(hand.dealt_at)}"
    table = f"Table 'Homegame {hand.table}' {hand.size}-max (Play Money)"
    yield f"{table} Seat #{hand.button + 1} is the button"
    for seat in _by_chair(hand):
        yield f"Seat {hand.chairs[seat] + 1}: {names[seat]} ({setup.stacks[seat]} in chips)"


def _unique_number(hand: PastHand) -> int:
    """A tracker drops a number that it has seen. The seal is random and never changes, so it
    also parts two bots in one server, and a club that began again with a new database."""
    digest = int.from_bytes(sha256(f"{hand.server}:{hand.seal}".encode()).digest())
    prefix = _PREFIXES[digest % len(_PREFIXES)]
    return int(f"{prefix}{hand.number % 10**_OWN_DIGITS:0{_OWN_DIGITS}}")


def _when(seconds: float) -> str:
    """PokerStars follows any other zone's time with New York's."""
    dealt = datetime.fromtimestamp(seconds, UTC)
    eastern = dealt.astimezone(ZoneInfo("America/New_York"))
    return f"{dealt:{_CLOCK}} UTC [{eastern:{_CLOCK}} ET]"


def _betting(hand: PastHand, names: Sequence[str]) -> Iterator[str]:
    stacks = list(setup_of(hand.facts).stacks)
    highest = 0
    for post in _all(hand, poker.Posted):
        stacks[post.seat] -= post.amount
        highest = max(highest, 0 if "ante" in post.kind else post.amount)
        posted = f"posts {_POSTS.get(post.kind, post.kind)} {post.amount}"
        yield f"{names[post.seat]}: {posted}{_all_in(not stacks[post.seat])}"
    yield "*** HOLE CARDS ***"
    for fact in hand.facts:
        match fact:
            case Received(seat, pieces):
                yield f"Dealt to {names[seat]} {_cards(pieces)}"
            case Acted(seat):
                yield f"{names[seat]}: {_action(fact, highest)}{_all_in(fact.all_in)}"
                highest = max(highest, fact.total)
            case poker.Returned(seat, amount):
                yield f"Uncalled bet ({amount}) returned to {names[seat]}"
            case Opened():
                yield _street(hand, fact)
                highest = 0


def _street(hand: PastHand, opened: Opened) -> str:
    board = _boards(hand)[opened.board]
    earlier = board[: board.index(opened.pieces[0])]
    cards = " ".join(_cards(group) for group in (earlier, opened.pieces) if group)
    twice = any(other.board and other.street == opened.street for other in _all(hand, Opened))
    return f"*** {_BOARDS[opened.board] if twice else ''}{opened.street.upper()} *** {cards}"


def _boards(hand: PastHand) -> tuple[Pieces, ...]:
    """One, or two if the hand was run twice, each with the cards that they share."""
    first, again = (
        tuple(card for s in _all(hand, Opened) if s.board == board for card in s.pieces)
        for board in (0, 1)
    )
    return (first, first[: -len(again)] + again) if again else (first,)


def _board_names(hand: PastHand) -> Sequence[str]:
    return _BOARDS if len(_boards(hand)) > 1 else ("",)


def _pots(hand: PastHand) -> list[int]:
    """The main pot first, each with its halves on two boards together."""
    pots: Counter[int] = Counter()
    for award in _all(hand, Awarded):
        pots[award.pot] += award.amount
    return [pots[pot] for pot in sorted(pots)]


def _action(acted: Acted, highest: int) -> str:
    if acted.verb == "raise":
        return f"raises {acted.total - highest} to {acted.total}"
    return f"{acted.verb}s {acted.added}" if acted.added else f"{acted.verb}s"


def _showdown(hand: PastHand, names: Sequence[str]) -> Iterator[str]:
    """Hands that were turned up early are written here too, after the river."""
    shown, pots = _shown(hand), len(_pots(hand))
    for board, which in enumerate(_board_names(hand)):
        if shown:
            yield f"*** {which}SHOW DOWN ***"
        for fact in hand.facts:
            match fact:
                case Ranked(seat, best) if fact.board == board:
                    yield f"{names[seat]}: shows {_cards(shown[seat])} ({name_hand(best).full})"
                case Mucked(seat):
                    yield f"{names[seat]}: mucks hand"
        for award in reversed(_all(hand, Awarded)):
            for seat, chips in award.shares:
                if chips and award.board == board:
                    yield f"{names[seat]} collected {chips} from {_pot_name(award.pot, pots)}"
    chosen = _shown(hand, by_choice=True)
    for seat, pieces in chosen.items():
        yield f"{names[seat]}: shows {_cards(pieces)}"
    if not shown:
        (winner,) = (seat for seat in range(len(names)) if not _fold(hand, seat))
        if winner not in chosen:
            yield f"{names[winner]}: doesn't show hand"


def _pot_name(pot: int, pots: int) -> str:
    if pot == 0:
        return "pot" if pots == 1 else "main pot"
    return "side pot" if pots == 2 else f"side pot-{pot}"


def _summary(hand: PastHand, names: Sequence[str]) -> Iterator[str]:
    pots, boards = _pots(hand), _boards(hand)
    parts = [f" {_pot_name(n, len(pots)).capitalize()} {chips}." for n, chips in enumerate(pots)]
    yield "*** SUMMARY ***"
    yield f"Total pot {sum(pots)}{''.join(parts) if len(parts) > 1 else ''} | Rake 0"
    if len(boards) > 1:
        yield "Hand was run twice"
    for which, board in zip(_board_names(hand), boards, strict=True):
        if board:
            yield f"{which}Board {_cards(board)}"
    for seat in _by_chair(hand):
        player = names[seat] + _positions(hand, seat)
        yield f"Seat {hand.chairs[seat] + 1}: {player} {_fold(hand, seat) or _result(hand, seat)}"


def _positions(hand: PastHand, seat: int) -> str:
    held = ["button"] if hand.chairs[seat] == hand.button else []
    posts = setup_of(hand.facts).posts
    held += [post.kind for post in posts if post.seat == seat and "blind" in post.kind]
    return "".join(f" ({position})" for position in held)


def _fold(hand: PastHand, seat: int) -> str:
    street = ""
    for fact in hand.facts:
        match fact:
            case Opened():
                street = fact.street.capitalize()
            case Acted(verb="fold") if fact.seat == seat:
                if street:
                    return f"folded on the {street}"
                return "folded before Flop" + ("" if fact.total else " (didn't bet)")
    return ""


def _result(hand: PastHand, seat: int) -> str:
    def won(board: int) -> int:
        return sum(dict(a.shares).get(seat, 0) for a in _all(hand, Awarded) if a.board == board)

    outcomes = []
    for ranked in _all(hand, Ranked):
        if ranked.seat == seat:
            outcome = f"won ({chips})" if (chips := won(ranked.board)) else "lost"
            outcomes.append(f"{outcome} with {name_hand(ranked.best).full}")
    if outcomes:
        return f"showed {_cards(_shown(hand)[seat])} and {', and '.join(outcomes)}"
    return "mucked" if Mucked(seat) in hand.facts else f"collected ({won(0)})"


def _shown(hand: PastHand, *, by_choice: bool = False) -> dict[int, Pieces]:
    cards: dict[int, Pieces] = {}
    for shown in _all(hand, Shown):
        if shown.by_choice == by_choice:
            cards[shown.seat] = tuple(dict.fromkeys(cards.get(shown.seat, ()) + shown.pieces))
    return cards


def _all(hand: PastHand, kind: type[Kind]) -> list[Kind]:
    return [fact for fact in hand.facts if isinstance(fact, kind)]


def _by_chair(hand: PastHand) -> list[int]:
    return sorted(range(len(hand.chairs)), key=hand.chairs.__getitem__)


def _cards(pieces: Pieces) -> str:
    return f"[{' '.join(pieces)}]"


def _all_in(all_in: bool) -> str:
    return " and is all-in" if all_in else ""
