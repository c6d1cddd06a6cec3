"""Past hands: the list, one hand's public account, its proof and the exports."""

from collections.abc import Iterator
from itertools import groupby

from bot.games.catalog import GAMES, has_tiles
from bot.games.poker.facts import Hunted, Opened
from bot.history.past_hands import MOST_EXPORTED, Export, Form, ListedHand, Recollection
from bot.text.phrases import Refusal, phrase, tr
from cogs.common import matches
from cogs.core.button_presses import ExportHandsPress, HistoryPress, PastHandPress
from cogs.core.message import Button, File, Message, lines, paging, rows
from cogs.core.text import bold, cards, dotted
from cogs.live.families.wording import wording

_FOR_TRACKERS = phrase(
    "Poker trackers read only ordinary cash hands of the games that poker sites deal. Export PHH"
    " for the rest."
)


def history_page(entries: list[ListedHand], page: int, older: bool) -> Message:
    if not entries:
        raise Refusal("You haven't finished a hand in this server yet.")
    numbers = [entry.view.number for entry in entries]
    opens = [Button(f"#{n}", PastHandPress(n, "step", 0, page)) for n in numbers]
    phh = Button(tr("Export PHH"), ExportHandsPress("phh"))
    exports = phh, Button(tr("Export for trackers"), ExportHandsPress("stars"))
    heading = dotted(tr("**Your hands**"), tr("page {page:d}", page=page + 1))
    text = lines(heading, _entry_lines(entries))
    return Message(text, rows(opens[:5], opens[5:], paging(HistoryPress, page, older), exports))


def export_message(export: Export, form: Form, skip: int) -> Message:
    if not export.numbers and export.left_out:
        raise Refusal("None of these hands is for a tracker. {why}", why=_FOR_TRACKERS)
    if not export.numbers:
        raise Refusal("You haven't finished a hand in this server yet.")
    first, last, count = export.numbers[0], export.numbers[-1], len(export.numbers)
    text = lines(
        tr(
            "This file has {hands} of your hands, from {first:d} to {last:d}, with only the cards"
            " that you saw.",
            hands=count,
            first=first,
            last=last,
        ),
        tr("Left out: {hands}. {why}", hands=export.left_out, why=_FOR_TRACKERS)
        if export.left_out
        else "",
    )
    earlier = ExportHandsPress(form, skip + MOST_EXPORTED)
    name = f"hands-{first}-{last}.{'phhs' if form == 'phh' else 'txt'}"
    more = Button(tr("Export earlier hands"), earlier) if export.more else None
    return Message(text, rows([more]), file=File(name, export.text))


def hand_export(hand: Recollection, form: Form) -> Message:
    number = hand.past.number
    if form == "stars" and not hand.suits_trackers:
        raise Refusal("Hand {n:d} is not for a tracker. {why}", n=number, why=_FOR_TRACKERS)
    text = (
        tr("Here is hand {hand:d}, with only the tiles that you saw.", hand=number)
        if has_tiles(hand.view().play.game)
        else tr("Here is hand {hand:d}, with only the cards that you saw.", hand=number)
    )
    name = f"hand-{number}.{'phh' if form == 'phh' else 'txt'}"
    return Message(text, file=File(name, hand.record(form)))


def proof_message(hand: Recollection) -> Message:
    proof, view = hand.proof(), hand.view()
    apart = _apart_from_the_board(hand)
    owners: dict[int | str, list[str]] = {}
    for opening in proof.opened:
        owner = apart.get(opening.piece, tr("Board")) if opening.seat is None else opening.seat
        where = tr("{piece} at {place:d}", piece=cards([opening.piece]), place=opening.position)
        owners.setdefault(owner, []).append(where)
    text = lines(
        _verdict(view.number, proof.holds, has_tiles(view.play.game)),
        (
            f"- {who if isinstance(who, str) else bold(view.players[who])}: {', '.join(found)}"
            for who, found in owners.items()
        ),
        tr(
            "Each number is a place in the shuffled deck, counted from 0. The other {places:d}"
            " places stay secret.",
            places=len(proof.hashes) - len(proof.opened),
        ),
        tr(
            "The pack ran out. Places from {pack:d} on are in further shuffles, which were sealed"
            " with the first. Cards that were still in play were passed over there, and those stay"
            " secret too.",
            pack=proof.pack,
        )
        if any(o.position >= proof.pack for o in proof.opened)
        else "",
        tr("Seal: `{seal}`", seal=proof.seal),
        "-# "
        + tr(
            "The seal is a fingerprint of the shuffled deck. If that hand's DM has the same one,"
            " and its table message the same start, then no card was changed after the deal."
            " Whoever runs the bot can still read its database."
        ),
    )
    return Message(text, file=File(f"hand-{view.number}-proof.json", proof.as_json()))


def _verdict(hand: int, holds: bool, tiles: bool) -> str:
    if holds and tiles:
        return tr(
            "**Hand {hand:d} checks out.** The tiles that you saw match the deck's seal.", hand=hand
        )
    if holds:
        return tr(
            "**Hand {hand:d} checks out.** The cards that you saw match the deck's seal.", hand=hand
        )
    if tiles:
        return tr(
            "**Hand {hand:d} does not check out.** Its tiles do not match the seal.", hand=hand
        )
    return tr("**Hand {hand:d} does not check out.** Its cards do not match the seal.", hand=hand)


def _apart_from_the_board(hand: Recollection) -> dict[str, str]:
    """Each card of a second board or a rabbit hunt, with which it is."""
    return {
        card: tr("Rabbit hunt") if isinstance(fact, Hunted) else tr("Second board")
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
    kind = tr("practice") if view.practice else tr("tournament chips") if view.tournament else ""
    chips = f" ({kind})" if kind else ""
    undone = any(one.undone for one in entry.changes)
    outcome = tr("undone") if undone else words.outcome(view, entry.net)
    corrected = tr("corrected") if entry.changes and not undone else ""
    facts = dotted(f"#{view.number}", outcome, corrected, words.own(view))
    when = f"{chips} <t:{entry.dealt_at:.0f}:R>"
    if entry.match:
        score = matches.score_after(entry.match, view.number, view.play.seat)
        return "- " + dotted(facts, tr("score: {score}", score=score)) + when
    return f"{facts} · {GAMES[view.play.game].name}{when}"
