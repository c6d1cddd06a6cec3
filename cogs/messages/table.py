"""The table's public message, made from a spectator's view alone."""

import re
from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from bot.engine.view import HandView, SeatView, TableView
from bot.games.catalog import GAMES
from bot.games.durations import duration
from bot.games.house_rules import Rules, spelled
from cogs.messages import poker
from cogs.messages.bets import bet_rows
from cogs.messages.message import Art, Button, Message, Press, Row, lines, rows
from cogs.messages.text import bold, plain, sentence
from renderers.scene import Scene, Sitter
from renderers.table import draw_table

_NEWS_SHOWN = 4


def table_message(view: TableView) -> Message:
    hand = view.hand
    body = _lobby_lines(view) if hand is None else _hand_lines(view, hand)
    news = () if view.phase == "closed" else view.news[-_NEWS_SHOWN:]
    text = lines(
        body,
        (f"-# {sentence(item)}" for item in news),
        status_line(view),
        (poker.turn_line(hand, turn) for turn in hand.turns) if hand else (),
    )
    return Message(text, _rows(view), scene_art(_scene(view), text))


def closing_message(view: TableView) -> Message:
    home = "" if view.practice else "Every chip is back in its owner's bankroll."
    return Message(lines("**The table is closed.**", map(plain, view.news), home))


def ping_message(view: TableView, user: int) -> Message:
    return Message(
        f"<@{user}>, it's your turn.", rows([Button("My cards", Press("cards", view.id))])
    )


def hand_title(hand: HandView) -> str:
    play = hand.play
    blinds = f"{play.small_blind:,}/{play.min_bet:,}"
    return f"{GAMES[play.game].title(play.rules)} · {blinds}" + " · practice" * hand.practice


def table_title(view: TableView) -> str:
    title = GAMES[view.game].title(view.rules)
    return f"{title} · {view.stakes.blinds}" + " · practice" * view.practice


def hand_heading(hand: HandView) -> str:
    return f"**Hand {hand.number}** · {hand_title(hand)}"


def seal_line(hand: HandView) -> str:
    return f"-# Deck seal `{hand.seal}`"


def status_line(view: TableView) -> str:
    if view.frozen and view.phase != "closed":
        return "**Frozen** after an internal fault. Chips are safe: `/table close` pays everyone."
    if view.phase == "paused":
        return "**Paused.** The clock is stopped until the host resumes."
    if view.phase == "closing":
        return "**Last hand.** The table closes when it ends."
    if view.phase == "waiting":
        return "Tap **Join** to sit down, which lets me DM you your cards. The host taps **Start**."
    if _short_of_players(view):
        who = "two are ready, and one is a person" if view.practice else "two are ready"
        return f"**Paused for want of players.** The next hand is dealt when {who}."
    return ""


def hand_scene(hand: HandView, others: tuple[Sitter, ...] = (), banner: str = "") -> Scene:
    dealt = tuple(
        Sitter(hand.chairs[seat], player, hand.play.players[seat].stack, seat)
        for seat, player in enumerate(hand.players)
    )
    sitters = (*dealt, *(other for other in others if other.chair not in hand.chairs))
    return Scene(
        hand_title(hand),
        hand.size,
        tuple(sorted(sitters, key=lambda sitter: sitter.chair)),
        hand.number,
        hand.play,
        hand.button,
        tuple(turn.seat for turn in hand.turns),
        banner,
    )


def scene_art(scene: Scene, text: str) -> Art:
    return Art("table", spoken(text), scene, partial(draw_table, scene))


def spoken(text: str) -> str:
    """A message's facts as alt text, without markup or small print."""
    facts = (line for line in text.splitlines() if not line.startswith("-# "))
    bare = re.sub(r"\\(.)|\*\*|`|► |\u200b| Time runs out <t:\d+:R>\.", r"\1", "\n".join(facts))
    return " ".join(line.rstrip(".") + "." for line in bare.replace(" · ", ", ").splitlines())


def _lobby_lines(view: TableView) -> Iterator[str]:
    yield f"**{table_title(view)}**"
    host = f" · Host: {bold(view.host)}" if view.host else ""
    yield f"Buy-in {view.stakes.buyins} · {duration(view.clock)} a turn{host}"
    yield house_rules_line(view.game, view.rules)
    yield f"{len(view.seats)} of {view.size} seats taken" + ":" * bool(view.seats)
    yield from map(_idle_line, view.seats)


def _hand_lines(view: TableView, hand: HandView) -> Iterator[str]:
    yield hand_heading(hand)
    yield seal_line(hand)
    yield house_rules_line(hand.play.game, hand.play.rules)
    yield from poker.seat_lines(hand)
    yield from map(_idle_line, _not_dealt(view))
    yield poker.board_line(hand.play)
    yield from poker.award_lines(hand)


def house_rules_line(game: str, rules: Rules) -> str:
    changed = [
        f"{rule.title}: {spelled(rules[rule.name])}"
        for rule in GAMES[game].house_rules
        if rule.name != "limit" and rules[rule.name] != rule.default
    ]
    return f"-# House rules · {' · '.join(changed)}" if changed else ""


def _not_dealt(view: TableView) -> list[SeatView]:
    dealt = {player.id for player in view.hand.players} if view.hand else set()
    return [seat for seat in view.seats if seat.player.id not in dealt]


def _note(seat: SeatView) -> str:
    if not seat.stack:
        return "No chips"
    return "Sitting out" if seat.away else "Waiting" if seat.waiting else ""


def _idle_line(seat: SeatView) -> str:
    note = _note(seat).lower().replace("waiting", "waiting for the big blind")
    return f"{bold(seat.player)} {seat.stack:,}" + f" · {note}" * bool(note)


def _short_of_players(view: TableView) -> bool:
    ready = [seat.player for seat in view.seats if seat.stack and not seat.away]
    few = len(ready) < 2 or all(player.computer for player in ready)
    return view.phase == "running" and not view.playing and few


def _scene(view: TableView) -> Scene:
    others = tuple(
        Sitter(seat.chair, seat.player, seat.stack, note=_note(seat)) for seat in _not_dealt(view)
    )
    banner = "Paused" if view.phase == "paused" else ""
    if view.hand:
        return hand_scene(view.hand, others, banner)
    return Scene(table_title(view), view.size, others, banner=banner or "Waiting for players")


def _rows(view: TableView) -> tuple[Row, ...]:
    def button(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, Press(action, view.id), style)

    if view.phase == "closed":
        return ()
    hand, green = view.hand, ButtonStyle.success
    people = [seat for seat in view.seats if not seat.player.computer]
    prompts = (
        Button("Show everyone", Press("reveal", view.id, hand.number))
        if hand and hand.play.finished
        else None,
        button("Rebuy", "rebuy", green) if any(not seat.stack for seat in people) else None,
        button("I'm back", "back", green) if any(seat.away for seat in people) else None,
        button("Resume", "resume", green) if view.phase == "paused" else None,
        Button("Straddle next hand", Press("straddle", view.id, amount=1))
        if hand and view.rules.get("straddle", "off") != "off"
        else None,
    )
    if hand is None:
        lobby = (
            button("Join", "join", green),
            button("Start", "start", ButtonStyle.primary) if view.phase == "waiting" else None,
            button("Add computer", "addbot") if view.practice else None,
            button("More…", "more"),
        )
        return rows(lobby, prompts)
    bets = bet_rows(view.id, hand, next(iter(hand.turns), None)) if view.playing else ()
    always = (button("My cards", "cards"), button("Join", "join"), button("More…", "more"))
    return rows(*bets, always, prompts)
