"""The table's public message, made from a spectator's view alone."""

from collections.abc import Iterator

from bot.games.catalog import View, has_tiles
from bot.games.poker.rabbit import can_hunt
from bot.table.events import Event, Notice, Seated
from bot.text import phrases
from bot.text.durations import duration
from bot.text.phrases import listed, tr, tr_plural
from bot.views.table import HandView, SeatView, TableView, Turn
from cogs.core import button_presses as presses
from cogs.core.message import BLUE, GREEN, GREY, Button, Message, Row, lines, rows
from cogs.core.text import bold, dotted, plain, sentence
from cogs.live.families.wording import turn_lines, wording
from cogs.live.messages import disputes, places, table_picture, tournament
from cogs.live.messages.dealers_choice import choice_lines, pick_rows
from cogs.live.messages.events import log_lines
from cogs.live.messages.headings import (
    hand_heading,
    house_rules_line,
    name_line,
    seal_line,
    table_title,
)
from cogs.live.messages.lobby import lobby_status
from cogs.live.messages.match import consent, match_buttons, match_lines
from cogs.live.messages.tournament import tournament_buttons

_NEWS_SHOWN = 4


def table_message(view: TableView) -> Message:
    hand = view.hand
    news = log_lines(view, (event for event in view.log if hand or not _is_arrival(event)))
    text = lines(
        _hand_lines(view, hand) if hand else _lobby_lines(view),
        (f"-# {sentence(item)}" for item in news[-_NEWS_SHOWN:] if view.phase != "closed"),
        status_lines(view),
        (*turn_lines(hand), seal_line(hand, whole=False)) if hand else (),
    )
    gist = table_picture.gist(hand) if hand else lines(table_title(view), _seats_taken(view))
    return Message(text, _rows(view), table_picture.art(table_picture.of_table(view), gist))


def void_message(number: int) -> Message:
    return Message(tr("**Hand {hand:d}** is void, and was not played to its end.", hand=number))


def status_lines(view: TableView) -> Iterator[str]:
    if view.phase == "closed":
        return
    if view.lobby:
        yield from lobby_status(view)
        return
    wagered = view.match and view.match.running and view.match.wager
    if view.frozen:
        yield tr(
            "**Frozen** after an internal fault. Chips are safe: `/table close` pays everyone."
        )
    elif view.unsaved:
        yield tr(
            "**Moves can't be saved just now**, so every clock is stopped. Try yours again soon."
        )
    elif view.dispute:
        yield disputes.status_line(view, view.dispute)
    elif view.splitting:
        yield tr(
            "**Splitting** into {game} tables, so no new hand is dealt.",
            game=places.game_after_split(view),
        )
    elif view.phase == "paused":
        rated = view.match and view.match.running and not view.practice
        yield _paused_line(view, bool(view.tournament or view.playing or rated))
    elif view.phase == "closing" and wagered:
        yield tr("**Last match.** The table closes when it ends.")
    elif view.phase == "closing":
        yield tr("**Last hand.** The table closes when it ends.")
    elif view.phase == "waiting" and not view.match and not view.tournament:
        yield f"{consent(view)} " + tr("The host taps **Start**.")
    elif _deserted(view):
        yield tr("**Everyone has left.** **Join** plays on, and **Close table** frees the channel.")
    elif _short_of_players(view) and view.practice:
        yield tr(
            "**Waiting for players.** A hand needs a person and one other player who have chips"
            " and aren't sitting out."
        )
    elif _short_of_players(view):
        yield tr(
            "**Waiting for players.** A hand needs two players who have chips and aren't sitting"
            " out."
        )
    if view.match:
        yield from match_lines(view, view.match)
    if view.tournament:
        yield from tournament.table_lines(view, view.tournament)
    if view.choice and view.phase != "closing":
        yield from choice_lines(view, view.choice)
    if view.bomb_next and view.phase != "closing":
        yield tr("**The next hand is a bomb pot.**")
    if view.hands_left:
        yield tr_plural(
            "**{count:d} more hand**, and the table closes.",
            "**{count:d} more hands**, and the table closes.",
            view.hands_left,
        )
    if view.viewer is None:
        yield from places.offer_lines(view)
    if view.waiting:
        names = listed(plain(player.name) for player in view.waiting)
        yield "-# " + tr("Waiting for a seat: {names}", names=names)


def own_pieces(view: TableView) -> Button:
    game = view.hand.play.game if view.hand else view.game
    return Button(
        tr("My tiles") if has_tiles(game) else tr("My cards"), presses.CardsPress(view.id)
    )


def rabbit_button(view: TableView) -> Button | None:
    hand = view.hand
    if hand and can_hunt(hand.play):
        return Button(tr("Rabbit hunt"), presses.RabbitPress(view.id, hand.number))
    return None


def hint_button(view: TableView) -> Button | None:
    """On the table it serves whoever is to move. In private it is greyed out of turn."""
    hand = view.hand
    if hand is None or not hand.practice:
        return None
    mine = hand.turns if view.viewer is None else hand.own_turn
    return Button(tr("Hint"), presses.HintPress(view.id), enabled=bool(mine))


def more_time(view: TableView, turn: Turn | None) -> Button | None:
    if view.hand is None or turn is None or not turn.bank:
        return None
    return Button(
        tr("More time"), presses.MoreTimePress(view.id, view.hand.number, turn.seat, turn.id)
    )


def _paused_line(view: TableView, anyone_resumes: bool) -> str:
    if anyone_resumes:
        line = tr("**Paused.** The clock is stopped until a player resumes.")
    else:
        line = tr("**Paused.** The clock is stopped until the host resumes.")
    if not view.pause_ends:
        return line
    ends = tr("Otherwise play goes on {when}.", when=f"<t:{view.pause_ends:.0f}:R>")
    return f"{line} {ends}"


def _is_arrival(event: Event) -> bool:
    """A lobby's list of seats tells it already."""
    return isinstance(event, Seated) or (isinstance(event, Notice) and event.kind == "registered")


def _lobby_lines(view: TableView) -> Iterator[str]:
    game, rules, clock = view.in_force
    yield name_line(view)
    yield f"**{table_title(view)}**"
    if view.tournament:
        yield tournament.terms_line(view.tournament)
    yield dotted(
        "" if view.match or view.tournament else tr("Buy-in {range}", range=view.stakes.buyins),
        tr("{duration} a turn", duration=duration(clock)),
        tr("Host: {name}", name=bold(view.host)) if view.host else "",
    )
    yield house_rules_line(game, rules, bool(view.tournament))
    yield _seats_taken(view) + ":" * bool(view.seats)
    yield from (_idle_line(view, seat) for seat in view.seats)


def _seats_taken(view: TableView) -> str:
    event = view.tournament
    size = event.terms.seats if event and not event.started else view.size
    return tr("{taken:d} of {seats:d} seats taken", taken=len(view.seats), seats=size)


def _hand_lines(view: TableView, hand: HandView[View]) -> Iterator[str]:
    yield hand_heading(hand)
    yield house_rules_line(hand.play.game, hand.play.rules, hand.tournament)
    yield from wording(hand).state_lines(hand)
    yield from (f"-# {line}" for line in wording(hand).move_lines(hand))
    yield from wording(hand).result_lines(hand)
    yield from (_idle_line(view, seat) for seat in table_picture.not_dealt(view))
    if view.match and not view.match.running:
        _, _, changed = house_rules_line(view.match.game, view.match.rules).partition(" · ")
        yield "-# " + dotted(tr("Next match's rules"), changed) if changed else ""


def _idle_line(view: TableView, seat: SeatView) -> str:
    stack = f" {phrases.number(seat.stack)}" if table_picture.has_stacks(view) else ""
    return dotted(f"{bold(seat.player)}{stack}", _idle_note(view, seat))


def _idle_note(view: TableView, seat: SeatView) -> str:
    if seat.broke:
        return tr("no chips")
    if seat.away:
        return tr("sitting out")
    if table_picture.is_ready(view, seat):
        return tr("ready")
    return tr("waiting for the big blind") if seat.waiting else ""


def _short_of_players(view: TableView) -> bool:
    ready = [seat.player for seat in view.seats if not (seat.broke or seat.away)]
    few = len(ready) < 2 or all(player.computer for player in ready)
    cash = not (view.match or view.tournament)
    return view.phase == "running" and not view.playing and cash and few


def _deserted(view: TableView) -> bool:
    nobody = all(seat.player.computer for seat in view.seats)
    return nobody and view.host is None and not (view.playing or view.tournament)


def _prompts(view: TableView) -> Iterator[Button]:
    hand = view.hand
    people = [seat for seat in view.seats if not seat.player.computer]
    yield from disputes.answer_buttons(view)
    if _deserted(view):
        yield Button(tr("Close table"), presses.ClosePress(view.id))
    if broke := [seat.bought_in for seat in people if seat.broke]:
        label = tr("Rebuy") if any(broke) else tr("Buy in")
        label = tournament.priced(tr("Rebuy"), view.tournament) if view.tournament else label
        yield Button(label, presses.SitInPress(view.id, "rebuy"), GREEN)
    if any(seat.away for seat in people):
        yield Button(tr("I'm back"), presses.SitInPress(view.id, "back"), GREEN)
    # A planned night that needs a second table would call the split again at once.
    needs_a_table = view.planned and view.splitting == view.game
    if view.phase == "paused" or (view.splitting and not needs_a_table):
        yield Button(tr("Resume"), presses.HostPress(view.id, "resume"), GREEN)
    if hand and not view.match and view.rules.get("straddle", "off") != "off":
        yield Button(tr("Straddle next hand"), presses.StraddlePress(view.id, True))
    if hand and hand.play.finished and any(len(p.shown) < p.held for p in hand.play.players):
        yield Button(tr("Show everyone"), presses.RevealPress(view.id, hand.number))
    if rabbit := rabbit_button(view):
        yield rabbit


def _rows(view: TableView) -> tuple[Row, ...]:
    if view.phase == "closed":
        return ()
    hand, event, prompts = view.hand, view.tournament, [*_prompts(view)]
    style = GREY if hand else GREEN
    join = Button(tr("Join"), presses.SitInPress(view.id, "join"), style)
    more = Button(tr("More…"), presses.MenuPress(view.id))
    for_match = [*match_buttons(view, view.match)] if view.match else []
    if event:
        join, for_match = tournament.way_in(view.id, event), [*tournament_buttons(view.id, event)]
    if view.splitting and not view.playing:
        now = Button(tr("Split now"), presses.SplitPress(view.id, view.splitting), GREEN)
        for_match = [] if view.split_ready else [now]
    prompts += places.offer_buttons(view)
    if hand is None:
        start = Button(tr("Start"), presses.HostPress(view.id, "start"), BLUE)
        add = Button(tr("Add computer"), presses.ComputersPress(view.id, "add"))
        starts = view.phase == "waiting" and not view.match
        lobby = join, start if starts else None, add if view.practice else None, more
        return rows(lobby, *pick_rows(view), for_match, prompts[:5])
    turn = next((turn for turn in hand.turns if not turn.secret), None)
    *moves, shared = wording(hand).move_rows(view.id, hand, turn) if view.playing else ((),)
    always = hint_button(view) if view.playing else None, own_pieces(view), join, more
    # Five buttons fit in a row, and the first five matter most.
    return rows(*moves, (*shared, *always), *pick_rows(view), for_match, prompts[:5])
