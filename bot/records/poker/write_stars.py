"""Finished hands as PokerStars writes them, which is what trackers import."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from itertools import zip_longest
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.games.catalog import variant_of
from bot.games.contract import setup_of
from bot.games.facts import Dealt, Fact, Received, Shown
from bot.games.pieces import Pieces
from bot.games.poker import facts as poker
from bot.games.poker.facts import Acted, Awarded, Mucked, Opened, Ranked
from bot.records.past_hand import PastHand
from bot.records.poker.stars_names import by_chair, screen_names
from bot.text.language import ENGLISH, speaking

Kind = TypeVar("Kind", bound=Fact)

_GAMES = {
    "holdem": "Hold'em",
    "omaha": "Omaha",
    "omaha-hi-lo": "Omaha Hi/Lo",
    "five-card-omaha": "5 Card Omaha",
    "short-deck": "6+ Hold'em",
    "stud": "7 Card Stud",
    "stud-hi-lo": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "five-card-draw": "5 Card Draw",
    "single-draw": "Single Draw 2-7 Lowball",
    "triple-draw": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
_STREETS = {
    "third": "3rd Street",
    "fourth": "4th Street",
    "fifth": "5th Street",
    "sixth": "6th Street",
    "seventh": "River",
}
_LIMITS = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "fixed-limit": "Limit"}
_POSTS = {"ante": "the ante", "dead ante": "the ante", "post": "big blind"}
_BOARDS = ("FIRST ", "SECOND ")
_OWN_DIGITS = 8
_PREFIXES = range(10**10, 9 * 10**10)
"""Eleven digits that, with the server's own eight, fit a tracker's signed 64-bit integer."""
_CLOCK = "%Y/%m/%d %H:%M:%S"


def has_stars_form(hand: PastHand) -> bool:
    setup = setup_of(hand.facts)
    unusual = setup.bomb or setup.rules.get("hole_cards") == "both"
    unusual |= setup.rules.get("boards") == 2 or setup.rules.get("trips") == "over-straight"
    unusual |= any(isinstance(fact, poker.BountyPaid | poker.CheckedDown) for fact in hand.facts)
    return setup.game in _GAMES and not unusual


@speaking(ENGLISH)
def stars(hands: Iterable[PastHand]) -> str:
    """Hands that the format cannot hold are left out."""
    return "".join("\n".join(_lines(hand)) + "\n\n\n\n" for hand in hands if has_stars_form(hand))


def _lines(hand: PastHand) -> Iterator[str]:
    names = screen_names(hand)
    for part in (_heading, _betting, _showdown, _summary):
        yield from part(hand, names)


def _heading(hand: PastHand, names: Sequence[str]) -> Iterator[str]:
    setup = setup_of(hand.facts)
    limit = str(setup.rules["limit"])
    blinds = (post.amount for post in setup.posts if post.kind == "big blind")
    big_blind, stud = next(blinds, setup.min_bet), variant_of(setup.game).has_bring_in
    fixed = limit == "fixed-limit"
    low, high = (setup.min_bet, setup.big_bet) if fixed else (setup.small_blind, big_blind)
    name = _GAMES[setup.game] + (" Hi/Lo" if setup.rules.get("split") == "hi-lo" else "")
    game = f"{name} {_LIMITS[limit]} ({low}/{high})"
    yield f"PokerStars Hand #{_unique_number(hand)}:  {game} - {_when(hand.dealt_at)}"
    table = f"Table 'Homegame {hand.table}' {hand.size}-max (Play Money)"
    yield table if stud else f"{table} Seat #{hand.button + 1} is the button"
    for seat in by_chair(hand):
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
    setup = setup_of(hand.facts)
    stacks, highest = list(setup.stacks), 0
    on_the_button = setup.rules.get("blinds") == "button"
    for post in _all(hand, poker.Posted):
        stacks[post.seat] -= post.amount
        highest = max(highest, 0 if "ante" in post.kind else post.amount)
        kind = "button blind" if on_the_button and post.kind == "big blind" else post.kind
        posted = f"posts {_POSTS.get(kind, kind)} {post.amount}"
        yield f"{names[post.seat]}: {posted}{_all_in(not stacks[post.seat])}"
    variant, held = variant_of(setup.game), [tuple[str, ...]() for _ in names]
    first = "3rd STREET" if variant.has_bring_in else "DEALING HANDS" if variant.draws else ""
    yield f"*** {first or 'HOLE CARDS'} ***"
    for fact, following in zip_longest(hand.facts, hand.facts[1:]):
        match fact:
            case Dealt(seat) if isinstance(following, Received | poker.Exposed):
                groups = " ".join(_cards(one) for one in (held[seat], following.pieces) if one)
                held[seat] += following.pieces
                yield f"Dealt to {names[seat]} {groups}"
            case poker.Discarded(seat, thrown):
                own = following.pieces if isinstance(following, poker.Threw) else ()
                held[seat] = tuple(card for card in held[seat] if card not in own)
                yield f"{names[seat]}: {_draw(thrown, own)}"
            case Acted(seat):
                yield f"{names[seat]}: {_action(fact, highest)}{_all_in(fact.all_in)}"
                highest = max(highest, fact.total)
            case poker.Returned(seat, amount):
                yield f"Uncalled bet ({amount}) returned to {names[seat]}"
            case Opened():
                yield _street(hand, fact)
                highest = 0


def _draw(count: int, own: Pieces) -> str:
    if not count:
        return "stands pat"
    return f"discards {count} card{'s' if count > 1 else ''}{f' {_cards(own)}' if own else ''}"


def _street_name(key: str) -> str:
    return _STREETS.get(key, key.title())


def _street(hand: PastHand, opened: Opened) -> str:
    street = _street_name(opened.street).upper().replace("TH STREET", "th STREET")
    if not opened.pieces:
        return f"*** {street} ***"
    board = _boards(hand)[opened.board]
    earlier = board[: board.index(opened.pieces[0])]
    cards = " ".join(_cards(group) for group in (earlier, opened.pieces) if group)
    twice = any(other.board and other.street == opened.street for other in _all(hand, Opened))
    return f"*** {_BOARDS[opened.board] if twice else ''}{street} *** {cards}"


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
    if acted.verb == "bring in":
        return f"brings in for {acted.added}"
    if acted.verb == "complete" and not highest:
        return f"bets {acted.added}"
    if acted.verb in ("raise", "complete"):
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
                case Ranked(seat, low=False) if fact.board == board:
                    yield f"{names[seat]}: shows {_cards(shown[seat])} ({_made(hand, fact)})"
                case Mucked(seat):
                    yield f"{names[seat]}: mucks hand"
        for award in reversed(_all(hand, Awarded)):
            for seat, chips in award.shares:
                if chips and award.board == board:
                    yield f"{names[seat]} collected {chips} from {_pot_name(award.pot, pots)}"
        lows = (one for one in _all(hand, Ranked) if one.low and one.board == board)
        if shown and _is_split(hand) and not any(lows):
            yield "No low hand qualified"
    chosen = _shown(hand, by_choice=True)
    for seat, pieces in chosen.items():
        yield f"{names[seat]}: shows {_cards(pieces)}"
    if not shown:
        (winner,) = (seat for seat in range(len(names)) if not _fold(hand, seat))
        if winner not in chosen:
            yield f"{names[winner]}: doesn't show hand"


def _is_split(hand: PastHand) -> bool:
    setup = setup_of(hand.facts)
    return variant_of(setup.game).low_under(setup.rules) is not None


def _made(hand: PastHand, ranked: Ranked) -> str:
    name = str(variant_of(setup_of(hand.facts).game).ranking.name(ranked.best).full)
    if not _is_split(hand):
        return name
    lows = [
        f"; LO: {','.join(card[0] for card in one.best)}"
        for one in _all(hand, Ranked)
        if one.low and (one.seat, one.board) == (ranked.seat, ranked.board)
    ]
    return f"HI: {name}{''.join(lows)}"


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
    for seat in by_chair(hand):
        player = names[seat] + _positions(hand, seat)
        yield f"Seat {hand.chairs[seat] + 1}: {player} {_fold(hand, seat) or _result(hand, seat)}"


def _positions(hand: PastHand, seat: int) -> str:
    if variant_of(setup_of(hand.facts).game).has_bring_in:
        return ""
    held = ["button"] if hand.chairs[seat] == hand.button else []
    posts = setup_of(hand.facts).posts
    held += [post.kind for post in posts if post.seat == seat and "blind" in post.kind]
    return "".join(f" ({position})" for position in held)


def _fold(hand: PastHand, seat: int) -> str:
    variant = variant_of(setup_of(hand.facts).game)
    street = _street_name(variant.streets[0].key) if variant.has_bring_in else ""
    before = "the Draw" if variant.draws else "Flop"
    for fact in hand.facts:
        match fact:
            case Opened():
                street = _street_name(fact.street)
            case Acted(verb="fold") if fact.seat == seat:
                if street:
                    return f"folded {'after' if variant.draws else 'on'} the {street}"
                return f"folded before {before}" + ("" if fact.total else " (didn't bet)")
    return ""


def _result(hand: PastHand, seat: int) -> str:
    def won(board: int) -> int:
        return sum(dict(a.shares).get(seat, 0) for a in _all(hand, Awarded) if a.board == board)

    outcomes = []
    for ranked in _all(hand, Ranked):
        if ranked.seat == seat and not ranked.low:
            outcome = f"won ({chips})" if (chips := won(ranked.board)) else "lost"
            outcomes.append(f"{outcome} with {_made(hand, ranked)}")
    if outcomes:
        return f"showed {_cards(_shown(hand)[seat])} and {', and '.join(outcomes)}"
    return "mucked" if Mucked(seat) in hand.facts else f"collected ({won(0)})"


def _shown(hand: PastHand, *, by_choice: bool = False) -> dict[int, Pieces]:
    cards: dict[int, Pieces] = {}
    for shown in _all(hand, Shown):
        if shown.by_choice == by_choice:
            cards[shown.seat] = tuple(dict.fromkeys(cards.get(shown.seat, ()) + shown.pieces))
    # A stud hand that was turned up early gets the rest of its cards face up.
    for later in () if by_choice else _all(hand, poker.Exposed):
        if later.seat in cards:
            cards[later.seat] = tuple(dict.fromkeys(cards[later.seat] + later.pieces))
    return cards


def _all(hand: PastHand, kind: type[Kind]) -> list[Kind]:
    return [fact for fact in hand.facts if isinstance(fact, kind)]


def _cards(pieces: Pieces) -> str:
    return f"[{' '.join(pieces)}]"


def _all_in(all_in: bool) -> str:
    return " and is all-in" if all_in else ""
