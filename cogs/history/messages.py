"""Past hands: the list, one hand's public account, its proof and the exports."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.catalog import GAMES
from bot.games.poker.facts import Hunted, Opened
from bot.history.past_hands import MOST_EXPORTED, Export, Form, ListedHand, Recollection
from bot.text.phrases import Refusal
from cogs.common import matches
from cogs.core.button_presses import ExportHandsPress, HistoryPress, PastHandPress
from cogs.core.message import Button, File, Message, lines, paging, rows
from cogs.core.text import bold, cards, dotted
from cogs.live.families.wording import pieces_word, wording

_FOR_TRACKERS = (
    "Poker trackers read only ordinary cash hands of the games that poker sites deal. Export PHH"
    " for the rest."
)
_RESHUFFLED = (
    "The pack ran out. Places from {pack} on are in further shuffles, which were sealed with the"
    " first. Cards that were still in play were passed over there, and those stay secret too."
)


def history_page(entries: list[ListedHand], page: int, older: bool) -> Message:
    if not entries:
        raise Refusal("You haven't finished a hand in this server yet.")
    numbers = [entry.view.number for entry in entries]
    opens = [Button(f"#{n}", PastHandPress(n, "step", 0, page)) for n in numbers]
    phh = Button("Export PHH", ExportHandsPress("phh"))
    exports = phh, Button("Export for trackers", ExportHandsPress("stars"))
    text = lines(f"**Your hands** · page {page + 1}", _entry_lines(entries))
    return Message(text, rows(opens[:5], opens[5:], paging(HistoryPress, page, older), exports))


def export_message(export: Export, form: Form, skip: int) -> Message:
    if not export.numbers and export.left_out:
        raise Refusal("None of these hands is for a tracker. {why}", why=_FOR_TRACKERS)
    if not export.numbers:
        raise Refusal("You haven't finished a hand in this server yet.")
    first, last, count = export.numbers[0], export.numbers[-1], len(export.numbers)
    text = lines(
        f"This file has {count:,} of your hands, from {first} to {last}, with only the cards that"
        " you saw.",
        f"Left out: {export.left_out:,}. {_FOR_TRACKERS}" if export.left_out else "",
    )
    earlier = ExportHandsPress(form, skip + MOST_EXPORTED)
    name = f"hands-{first}-{last}.{'phhs' if form == 'phh' else 'txt'}"
    more = Button("Export earlier hands", earlier) if export.more else None
    return Message(text, rows([more]), file=File(name, export.text))


def hand_export(hand: Recollection, form: Form) -> Message:
    number = hand.past.number
    if form == "stars" and not hand.suits_trackers:
        raise Refusal("Hand {n:d} is not for a tracker. {why}", n=number, why=_FOR_TRACKERS)
    text = (
        f"Here is hand {number}, with only the {pieces_word(hand.view().play.game)} that you saw."
    )
    name = f"hand-{number}.{'phh' if form == 'phh' else 'txt'}"
    return Message(text, file=File(name, hand.record(form)))


def proof_message(hand: Recollection) -> Message:
    proof, view = hand.proof(), hand.view()
    pieces = pieces_word(view.play.game)
    apart = _apart_from_the_board(hand)
    owners: dict[int | str, list[str]] = {}
    for opening in proof.opened:
        owner = apart.get(opening.piece, "Board") if opening.seat is None else opening.seat
        owners.setdefault(owner, []).append(f"{cards([opening.piece])} at {opening.position}")
    text = lines(
        f"**Hand {view.number} checks out.** The {pieces} that you saw match the deck's seal."
        if proof.holds
        else f"**Hand {view.number} does not check out.** Its {pieces} do not match the seal.",
        (
            f"- {who if isinstance(who, str) else bold(view.players[who])}: {', '.join(found)}"
            for who, found in owners.items()
        ),
        "Each number is a place in the shuffled deck, counted from 0. The other"
        f" {len(proof.hashes) - len(proof.opened)} places stay secret.",
        _RESHUFFLED.format(pack=proof.pack)
        if any(o.position >= proof.pack for o in proof.opened)
        else "",
        f"Seal: `{proof.seal}`",
        "-# The seal is a fingerprint of the shuffled deck. If that hand's DM has the same one, and"
        " its table message the same start, then no card was changed after the deal. Whoever runs"
        " the bot can still read its database.",
    )
    return Message(text, file=File(f"hand-{view.number}-proof.json", proof.as_json()))


def _apart_from_the_board(hand: Recollection) -> dict[str, str]:
    """Each card of a second board or a rabbit hunt, with which it is."""
    return {
        card: "Rabbit hunt" if isinstance(fact, Hunted) else "Second board"
        for fact in hand.facts
        if isinstance(fact, Hunted) or (isinstance(fact, Opened) and fact.board)
        for card in fact.pieces
    }


def _entry_lines(entries: list[ListedHand]) -> Iterator[str]:
    """The deals of one match go together, under its result."""
    for match, together in groupby(entries, lambda entry: entry.match):
        if match:
            yield f"{matches.heading(match)}. {matches.ending(match)}"
        yield from map(_entry_line, together)


def _entry_line(entry: ListedHand) -> str:
    view, words = entry.view, wording(entry.view)
    chips = " (practice)" if view.practice else " (tournament chips)" if view.tournament else ""
    undone = any(one.undone for one in entry.changes)
    outcome = "undone" if undone else words.outcome(view, entry.net)
    corrected = "corrected" if entry.changes and not undone else ""
    facts = dotted(f"#{view.number}", outcome, corrected, words.own(view))
    when = f"{chips} <t:{entry.dealt_at:.0f}:R>"
    if entry.match:
        score = matches.score_after(entry.match, view.number, view.play.seat)
        return f"- {facts} · score: {score}{when}"
    return f"{facts} · {GAMES[view.play.game].name}{when}"
