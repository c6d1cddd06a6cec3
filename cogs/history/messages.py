"""Past hands: the list, one hand step by step, its public account, its proof and the exports."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.games.catalog import GAMES, View
from bot.games.facts import Dealt, Ended, Received
from bot.games.poker.facts import Hunted, Opened
from bot.history.past_hands import MOST_EXPORTED, Export, Form, ListedHand, Recollection
from bot.text.phrases import Refusal
from bot.views.table import HandView
from cogs.core.button_presses import ExportHandsPress, HistoryPress, PastHandPress
from cogs.core.message import BLUE, GREY, Art, Button, File, Message, lines, paging, rows
from cogs.core.text import bold, cards, plain
from cogs.live.families.wording import pieces_word, wording
from cogs.live.messages import table_picture
from cogs.live.messages.headings import hand_heading, house_rules_line, seal_line
from cogs.live.messages.private import own_line

_FOR_TRACKERS = "Trackers take plain cash hands of Hold'em and Omaha. Export PHH for the rest."
_SENTENCES_A_LINE = 12


def history_page(entries: list[ListedHand], page: int, older: bool) -> Message:
    if not entries:
        raise Refusal("You haven't finished a hand in this server yet.")
    opens = [Button(f"#{e.view.number}", PastHandPress(e.view.number, "open")) for e in entries]
    phh = Button("Export PHH", ExportHandsPress("phh"))
    exports = phh, Button("Export for trackers", ExportHandsPress("stars"))
    text = lines(f"**Your hands** · page {page + 1}", map(_entry_line, entries))
    return Message(text, rows(opens[:5], opens[5:], paging(HistoryPress, page, older), exports))


def export_message(export: Export, form: Form, skip: int) -> Message:
    if not export.numbers and export.left_out:
        raise Refusal("None of these hands is for a tracker. {why}", why=_FOR_TRACKERS)
    if not export.numbers:
        raise Refusal("You haven't finished a hand in this server yet.")
    first, last, count = export.numbers[0], export.numbers[-1], len(export.numbers)
    text = lines(
        f"{count:,} of your hands, from {first} to {last}, with only the cards that you saw.",
        f"Left out: {export.left_out:,}. {_FOR_TRACKERS}" if export.left_out else "",
    )
    earlier = ExportHandsPress(form, skip + MOST_EXPORTED)
    name = f"hands-{first}-{last}.{'phhs' if form == 'phh' else 'txt'}"
    more = Button("Export earlier hands", earlier) if export.more else None
    return Message(text, rows([more]), file=File(name, export.text))


def hand_step(hand: Recollection, step: int) -> Message:
    stops = _stops(hand)
    step = max(0, min(step, len(stops) - 1))
    view = hand.view(stops[step])
    since = hand.facts[stops[step - 1] if step else 0 : stops[step]]
    text = lines(
        f"{hand_heading(view)} · step {step + 1} of {len(stops)}",
        own_line(view) if view.play.seat is not None else "",
        wording(view).state_lines(view),
        " ".join(filter(None, (wording(view).told(view, fact) for fact in since))),
        wording(view).result_lines(view),
    )

    def go(label: str, to: int, style: ButtonStyle = GREY) -> Button:
        press = PastHandPress(view.number, "step", to)
        return Button(label, press, style, enabled=to != step and 0 <= to < len(stops))

    last = len(stops) - 1
    steps = go("First", 0), go("Back", step - 1), go("Next", step + 1, BLUE), go("End", last)
    post = Button("Post in the channel", PastHandPress(view.number, "publish"))
    verify = Button("Verify the deal", PastHandPress(view.number, "verify"))
    return Message(text, (steps, (post, verify)), _art(wording(view).face_up(view), view))


def hand_account(hand: Recollection, poster: str) -> Message:
    """For the channel. `hand` must have been recalled for the public."""
    view = hand.view()
    assert view.play.seat is None
    text = lines(
        hand_heading(view),
        wording(view).result_lines(view),
        f"-# Dealt <t:{hand.past.dealt_at:.0f}:f>, and posted by {plain(poster)}",
        seal_line(view),
        house_rules_line(view.play.game, view.play.rules, view.tournament),
        wording(view).stacks_line(hand.view(1)),
        _streets(hand, view),
    )
    return Message(text, art=_art(view, view))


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
        f"The other {len(proof.hashes) - len(proof.opened)} positions stay secret.",
        f"Seal: `{proof.seal}`",
        "-# Compare it with the seal in that hand's DM or table message. The same seal means that"
        " the deck was fixed before the deal. Whoever runs the bot can still read its database.",
    )
    return Message(text, file=File(f"hand-{view.number}-proof.json", proof.as_json()))


def _art(drawn: HandView[View], told: HandView[View]) -> Art:
    return table_picture.art(table_picture.of_hand(drawn), table_picture.gist(told))


def _apart_from_the_board(hand: Recollection) -> dict[str, str]:
    """Each card of a second board or a rabbit hunt, with which it is."""
    return {
        card: "Rabbit hunt" if isinstance(fact, Hunted) else "Second board"
        for fact in hand.facts
        if isinstance(fact, Hunted) or (isinstance(fact, Opened) and fact.board)
        for card in fact.pieces
    }


def _entry_line(entry: ListedHand) -> str:
    view = entry.view
    chips = " (practice)" if view.practice else " (tournament chips)" if view.tournament else ""
    game, words = f"{GAMES[view.play.game].name}{chips}", wording(view)
    facts = f"#{view.number}", words.outcome(view, entry.net), words.own(view), game
    return f"{' · '.join(facts)} <t:{entry.dealt_at:.0f}:R>"


def _stops(hand: Recollection) -> list[int]:
    """How many facts each step shows: the deal, then each move and street, then the end."""
    facts = list(enumerate(hand.facts, 1))
    dealt = max(at for at, fact in facts if isinstance(fact, Dealt))
    dealt += isinstance(hand.facts[dealt], Received)
    kinds = wording(hand.view(1)).STEPS
    moves = [at for at, fact in facts if isinstance(fact, kinds)]
    ended = next(at for at, fact in facts if isinstance(fact, Ended))
    return [dealt, *(at for at in moves if dealt < at < ended), len(facts)]


def _streets(hand: Recollection, view: HandView[View]) -> Iterator[str]:
    """A line each. A long one is broken, so that a message can be cut between lines."""
    streets: list[list[str]] = [[]]
    for fact in hand.facts:
        if sentence := wording(view).told(view, fact):
            if isinstance(fact, Opened | Hunted) or len(streets[-1]) == _SENTENCES_A_LINE:
                streets.append([])
            streets[-1].append(sentence)
    return (f"- {' '.join(street)}" for street in streets)
