"""The table's public message, made from a spectator's view alone."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.view import SeatView, TableView
from bot.games.catalog import GAMES
from bot.games.durations import duration
from cogs.messages import scenes
from cogs.messages.games.faces import face, pieces_word, turn_lines
from cogs.messages.headings import hand_heading, house_rules_line, seal_line, table_title
from cogs.messages.match import consent, match_buttons, match_lines
from cogs.messages.message import Button, Message, Press, Row, lines, rows
from cogs.messages.text import bold, sentence

_NEWS_SHOWN = 4


def table_message(view: TableView) -> Message:
    news = () if view.phase == "closed" else view.news[-_NEWS_SHOWN:]
    text = lines(
        _hand_lines(view) if view.hand else _lobby_lines(view),
        (f"-# {sentence(item)}" for item in news),
        status_lines(view),
        turn_lines(view.hand) if view.hand else (),
    )
    return Message(text, _rows(view), scenes.art(scenes.of_table(view), text))


def void_message(number: int) -> Message:
    return Message(f"**Hand {number}** is void, and was not played to its end.")


def ping_message(view: TableView, user: int) -> Message:
    return Message(f"<@{user}>, it's your turn.", rows([_own_pieces(view)]))


def status_lines(view: TableView) -> Iterator[str]:
    if view.phase == "closed":
        return
    if view.frozen:
        yield "**Frozen** after an internal fault. Chips are safe: `/table close` pays everyone."
    elif view.splitting:
        yield f"**Splitting** into {GAMES[view.splitting].name} tables, so no new hand is dealt."
    elif view.phase == "paused":
        yield "**Paused.** The clock is stopped until the host resumes."
    elif view.phase == "closing":
        last = (
            "match" if view.match and view.match.running and view.match.rules["wager"] else "hand"
        )
        yield f"**Last {last}.** The table closes when it ends."
    elif view.phase == "waiting" and not view.match:
        yield f"{consent(view)} The host taps **Start**."
    elif _short_of_players(view):
        who = "two are ready, and one is a person" if view.practice else "two are ready"
        yield f"**Paused for want of players.** The next hand is dealt when {who}."
    if view.match:
        yield from match_lines(view, view.match)


def _lobby_lines(view: TableView) -> Iterator[str]:
    game, rules, clock = view.in_force
    yield f"**{table_title(view)}**"
    buyin = "" if view.match else f"Buy-in {view.stakes.buyins} · "
    host = f" · Host: {bold(view.host)}" if view.host else ""
    yield f"{buyin}{duration(clock)} a turn{host}"
    yield house_rules_line(game, rules)
    yield f"{len(view.seats)} of {view.size} seats taken" + ":" * bool(view.seats)
    yield from (_idle_line(view, seat) for seat in view.seats)


def _hand_lines(view: TableView) -> Iterator[str]:
    hand = view.hand
    assert hand is not None
    yield hand_heading(hand)
    yield seal_line(hand)
    yield house_rules_line(hand.play.game, hand.play.rules)
    yield from face(hand).state_lines(hand)
    yield from face(hand).result_lines(hand)
    yield from (_idle_line(view, seat) for seat in scenes.not_dealt(view))
    if view.match and not view.match.running:
        yield house_rules_line(view.match.game, view.match.rules).replace("House", "Next match's")


def _idle_line(view: TableView, seat: SeatView) -> str:
    note = scenes.note(view, seat).lower().replace("waiting", "waiting for the big blind")
    stack = "" if view.match else f" {seat.stack:,}"
    return f"{bold(seat.player)}{stack}" + f" · {note}" * bool(note)


def _short_of_players(view: TableView) -> bool:
    ready = [seat.player for seat in view.seats if not (seat.broke or seat.away)]
    few = len(ready) < 2 or all(player.computer for player in ready)
    return view.phase == "running" and not view.playing and not view.match and few


def _own_pieces(view: TableView) -> Button:
    game = view.hand.play.game if view.hand else view.game
    return Button(f"My {pieces_word(game)}", Press("cards", view.id))


def _rows(view: TableView) -> tuple[Row, ...]:
    def button(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, Press(action, view.id), style)

    if view.phase == "closed":
        return ()
    hand, green = view.hand, ButtonStyle.success
    people = [seat for seat in view.seats if not seat.player.computer]
    broke = [seat.bought_in for seat in people if seat.broke]
    unseen = hand and any(len(player.shown) < player.held for player in hand.play.players)
    straddles = hand and not view.match and view.rules.get("straddle", "off") != "off"
    prompts = (
        button("Rebuy" if any(broke) else "Buy in", "rebuy", green) if broke else None,
        button("I'm back", "back", green) if any(seat.away for seat in people) else None,
        button("Resume", "resume", green) if view.phase == "paused" or view.splitting else None,
        Button("Straddle next hand", Press("straddle", view.id, amount=1)) if straddles else None,
        Button("Show everyone", Press("reveal", view.id, hand.number))
        if hand and hand.play.finished and unseen
        else None,
    )
    for_match = [*match_buttons(view, view.match)] if view.match else []
    if view.splitting and not view.playing:
        for_match = [Button("Split now", Press("split", view.id, topic=view.splitting), green)]
    if hand is None:
        starts = view.phase == "waiting" and not view.match
        lobby = (
            button("Join", "join", green),
            button("Start", "start", ButtonStyle.primary) if starts else None,
            button("Add computer", "addbot") if view.practice else None,
            button("More…", "more"),
        )
        return rows(lobby, for_match, prompts)
    turn = next((turn for turn in hand.turns if not turn.secret), None)
    *moves, shared = face(hand).move_rows(view.id, hand, turn) if view.playing else ((),)
    always = (_own_pieces(view), button("Join", "join"), button("More…", "more"))
    return rows(*moves, (*shared, *always), for_match, prompts)
