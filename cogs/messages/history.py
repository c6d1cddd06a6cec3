"""Past hands: the list, one hand step by step, its public account, its proof and the exports."""

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle

from bot.engine.history import MOST_EXPORTED, Entry, Export, Form, Recollection
from bot.engine.view import HandView
from bot.games.catalog import GAMES
from bot.games.facts import Dealt, Ended, Fact, Received, Shown
from bot.games.poker.facts import Acted, Mucked, Opened, Posted, Returned
from bot.games.refusal import Refusal
from cogs.messages import poker
from cogs.messages.message import Button, File, Message, Press, lines, rows
from cogs.messages.table import hand_heading, hand_scene, house_rules_line, scene_art, seal_line
from cogs.messages.text import bold, cards, plain

_NO_HANDS = "You haven't finished a hand in this server yet."


def history_page(entries: list[Entry], page: int, older: bool) -> Message:
    if not entries:
        raise Refusal(_NO_HANDS)
    opens = [Button(f"#{e.view.number}", Press("hand", hand=e.view.number)) for e in entries]
    paging = (
        Button("Newer", Press("history", amount=page - 1, topic="page"), enabled=page > 0),
        Button("Older", Press("history", amount=page + 1, topic="page"), enabled=older),
    )
    exports = (
        Button("Export PHH", Press("export", topic="phh")),
        Button("Export for trackers", Press("export", topic="stars")),
    )
    text = lines(f"**Your hands** · page {page + 1}", map(_entry_line, entries))
    return Message(text, rows(opens[:5], opens[5:], paging, exports))


def export_message(export: Export, form: Form, skip: int) -> Message:
    if not export.numbers:
        raise Refusal(
            "None of these hands has a PokerStars form. Export PHH, which has every game."
            if export.left_out
            else _NO_HANDS
        )
    first, last, count = export.numbers[0], export.numbers[-1], len(export.numbers)
    text = lines(
        f"{count:,} of your hands, from {first} to {last}, with only the cards that you saw.",
        f"Left out: {export.left_out:,} that only PHH can express." if export.left_out else "",
    )
    earlier = Press("export", amount=skip + MOST_EXPORTED, topic=form)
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
        f"Your cards: {poker.own_cards(view.play)}" if view.play.seat is not None else "",
        poker.seat_lines(view),
        poker.board_line(view.play),
        " ".join(f"{sentence}." for fact in since if (sentence := _told(view, fact))),
        poker.award_lines(view),
    )

    def go(label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        press = Press("step", hand=view.number, amount=to, topic=label.lower())
        return Button(label, press, style, enabled=to != step and 0 <= to < len(stops))

    steps = (
        go("First", 0),
        go("Back", step - 1),
        go("Next", step + 1, ButtonStyle.primary),
        go("End", len(stops) - 1),
    )
    more = (
        Button("Post in the channel", Press("publish", hand=view.number)),
        Button("Verify the deal", Press("verify", hand=view.number)),
    )
    return Message(text, (steps, more), scene_art(hand_scene(_face_up(view)), text))


def hand_account(hand: Recollection, poster: str) -> Message:
    """For the channel. `hand` must have been recalled for the public."""
    view = hand.view()
    assert view.play.seat is None
    before = zip(view.players, hand.view(1).play.players, strict=True)
    result = lines(hand_heading(view), poker.board_line(view.play), poker.award_lines(view))
    text = lines(
        result,
        f"-# Dealt <t:{hand.past.dealt_at:.0f}:f>, and posted by {plain(poster)}",
        seal_line(view),
        house_rules_line(view.play.game, view.play.rules),
        "Stacks: " + ", ".join(f"{bold(player)} {start.stack:,}" for player, start in before),
        _streets(hand, view),
    )
    return Message(text, art=scene_art(hand_scene(view), result))


def proof_message(hand: Recollection) -> Message:
    proof, view = hand.proof(), hand.view()
    owners: dict[int | None, list[str]] = {}
    for opening in proof.opened:
        owners.setdefault(opening.seat, []).append(
            f"{cards([opening.piece])} at {opening.position}"
        )
    text = lines(
        f"**Hand {view.number} checks out.** Every card that you saw matches the deck's seal."
        if proof.holds
        else f"**Hand {view.number} does not check out.** Its cards do not match the deck's seal.",
        (
            f"- {'Board' if seat is None else bold(view.players[seat])}: {', '.join(found)}"
            for seat, found in owners.items()
        ),
        f"The other {len(proof.hashes) - len(proof.opened)} positions stay secret.",
        f"Seal: `{proof.seal}`",
        "-# Compare it with the seal in that hand's DM or table message. The same seal means that"
        " the deck was fixed before the deal. Whoever runs the bot can still read its database.",
    )
    return Message(text, file=File(f"hand-{view.number}-proof.json", proof.as_json()))


def _entry_line(entry: Entry) -> str:
    view = entry.view
    net = f"**{'+' if entry.net > 0 else '−'}{abs(entry.net):,}**" if entry.net else "even"
    game = GAMES[view.play.game].name + " (practice)" * view.practice
    return (
        f"#{view.number} · {net} · {poker.own_cards(view.play)} · {game} <t:{entry.dealt_at:.0f}:R>"
    )


def _stops(hand: Recollection) -> list[int]:
    """How many facts each step shows: the deal, then each move and street, then the end."""
    facts = hand.facts
    dealt = max(at for at, fact in enumerate(facts, 1) if isinstance(fact, Dealt | Received))
    moves = [at for at, fact in enumerate(facts, 1) if isinstance(fact, Acted | Opened)]
    ended = next(at for at, fact in enumerate(facts, 1) if isinstance(fact, Ended))
    return [dealt, *(at for at in moves if dealt < at < ended), len(facts)]


def _face_up(view: HandView) -> HandView:
    """For a private picture, in which the reader's own cards lie open."""
    players = tuple(replace(player, shown=player.pieces) for player in view.play.players)
    return replace(view, play=replace(view.play, players=players))


def _streets(hand: Recollection, view: HandView) -> Iterator[str]:
    streets: list[list[str]] = [[]]
    for fact in hand.facts:
        if isinstance(fact, Opened):
            streets.append([])
        if sentence := _told(view, fact):
            streets[-1].append(f"{sentence}.")
    return (f"- {' '.join(street)}" for street in streets)


def _told(view: HandView, fact: Fact) -> str:
    if isinstance(fact, Opened):
        return f"**{fact.street.capitalize()}: {cards(fact.pieces)}**"
    match fact:
        case Posted(seat, kind, amount):
            what = {"post": "a big blind", "dead ante": "the ante", "straddle": "a straddle"}
            deed = f"posts {what.get(kind, f'the {kind}')} of {amount:,}"
        case Acted(seat, verb, added, total, all_in):
            chips = {"call": f" {added:,}", "bet": f" {total:,}", "raise": f" to {total:,}"}
            deed = f"{verb}s{chips.get(verb, '')}" + ", all-in" * all_in
        case Returned(seat, amount):
            deed = f"takes back {amount:,}, uncalled"
        case Shown(seat, pieces):
            deed = f"shows {cards(pieces)}"
        case Mucked(seat):
            deed = "mucks"
        case _:
            return ""
    return f"{plain(view.players[seat].name)} {deed}"
