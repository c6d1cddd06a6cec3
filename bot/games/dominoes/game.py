"""The course of a deal of Goat. Draws and knocks are forced, so they happen by themselves."""

from dataclasses import replace

from bot.games.contract import (
    Began,
    Dealing,
    Deciding,
    Example,
    Finished,
    Game,
    Misdeal,
    Move,
    Setup,
    Status,
)
from bot.games.dominoes.facts import Drew, Knocked, Laid, Recounted
from bot.games.dominoes.house_rules import HOUSE_RULES
from bot.games.dominoes.plays import check_play, first_lead, play_decision
from bot.games.dominoes.scoring import score, side_count
from bot.games.dominoes.state import HAND_SIZE, GoatState
from bot.games.dominoes.view import GoatFold, GoatView, first_view
from bot.games.facts import Dealt, Ended, Facts, Received, Shown
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import Pieces, check_count, known, put, round_the_table
from bot.games.tiles import TILES, is_double
from bot.text.phrases import Phrase, Refusal, phrase

Step = tuple[GoatState, Facts]

_TOO_MANY_DOUBLES = 5


class Goat(Game[GoatState, GoatView]):
    key = "goat"
    family = "dominoes"
    name = phrase("Goat")
    about = phrase(
        "Everyone gets seven tiles, and takes turns to lay them in a line. Try to lay all of yours"
        " first, because what you are left holding counts against you. Low scores are good, and"
        " whoever ends with the highest is the goat."
    )
    chart = (
        Example(phrase("This tile has 10 pips"), ("6-4",), 1),
        Example(phrase("A blank half counts 0"), ("3-0",), 1),
        Example(phrase("These are doubles"), ("6-6", "3-3", "0-0"), 3),
        Example(phrase("These fit an open 5"), ("6-5", "5-5", "5-2"), 3),
    )
    pieces = TILES
    most_seats = 4
    house_rules = HOUSE_RULES
    betting = False

    def title(self, rules: Rules) -> Phrase:
        return phrase("Goat to {target}", target=in_force(HOUSE_RULES, rules)["target"])

    def begin(self, setup: Setup) -> Step:
        players, sheet = len(setup.stacks), setup.sheet
        if not 2 <= players <= self.most_seats:
            raise Refusal("Goat takes 2 to {most_seats} players.", most_seats=self.most_seats)
        sides = side_count(players)
        blank = (0,) * sides
        sheet = replace(sheet, scores=sheet.scores or blank, waiting=sheet.waiting or blank)
        if len(sheet.scores) != sides or len(sheet.waiting) != sides:
            raise Refusal("With {n} players the sheet has {count} sides.", n=players, count=sides)
        if sheet.leader is not None and not 0 <= sheet.leader < players:
            raise Refusal("The leader must be one of the {players} players.", players=players)
        setup = replace(setup, rules=in_force(HOUSE_RULES, setup.rules), sheet=sheet)
        return GoatState(setup, ((),) * players, ((),) * players), (Began(setup),)

    def status(self, state: GoatState) -> Status:
        if state.stage == "hole":
            seat = state.dealt.index(())
            return Dealing("hole", seat, round_the_table(seat, len(state.hands), HAND_SIZE))
        if state.stage == "draw":
            return Dealing("draw", state.turn, (state.next_draw,))
        if state.stage == "play":
            return Deciding((play_decision(state),))
        return Finished(state.setup.stacks)

    def play(self, state: GoatState, move: Move) -> Step:
        if state.stage == "over":
            raise Refusal("The deal is over.")
        if state.stage != "play" and move.verb != state.stage:
            raise Refusal("That can't happen now: tiles are due.")
        if state.stage == "hole":
            return _deal(state, move)
        if state.stage == "play" and move.verb in ("hole", "draw"):
            raise Refusal("No tiles are due: player {player} is to play.", player=state.turn + 1)
        if move.seat != state.turn:
            raise Refusal("That is out of turn: player {player} is to play.", player=state.turn + 1)
        return _draw(state, move.pieces) if state.stage == "draw" else _lay(state, move)

    def fold(self, setup: Setup, seat: int | None) -> GoatFold:
        return GoatFold(first_view(setup, seat))


def _check_new(state: GoatState, tiles: Pieces, count: int) -> None:
    check_count(tiles, count)
    if not known(tiles):
        raise Refusal("A tile in a hand must be known, since knocks and draws follow from it.")
    seen = set(state.drawn).union(*state.dealt)
    for piece in tiles:
        if piece in seen:
            raise Refusal("{piece} has been dealt already.", piece=piece)
        if piece not in TILES:
            raise Refusal("{piece} is no tile.", piece=piece)
        seen.add(piece)


def _deal(state: GoatState, move: Move) -> Step:
    seat = move.seat
    if seat is None or not 0 <= seat < len(state.dealt) or state.dealt[seat]:
        raise Refusal("That player is not waiting for tiles.")
    _check_new(state, move.pieces, HAND_SIZE)
    if sum(map(is_double, move.pieces)) >= _TOO_MANY_DOUBLES:
        raise Misdeal(phrase("Five or more doubles in one hand mean a new deal."))
    dealt = put(state.dealt, seat, move.pieces)
    state = state._replace(dealt=dealt, hands=dealt)
    if all(dealt):
        lead, leader = first_lead(sum(dealt, ())), state.setup.sheet.leader
        holder = next(seat for seat, hand in enumerate(dealt) if lead in hand)
        state = state._replace(stage="play", turn=holder if leader is None else leader)
    positions = round_the_table(seat, len(dealt), HAND_SIZE)
    return state, (Dealt(seat, positions=positions), Received(seat, move.pieces))


def _draw(state: GoatState, tiles: Pieces) -> Step:
    _check_new(state, tiles, 1)
    seat, positions = state.turn, (state.next_draw,)
    hands = put(state.hands, seat, state.hands[seat] + tiles)
    state = state._replace(hands=hands, drawn=state.drawn + tiles)
    return _go_on(state, seat, (Drew(seat, positions=positions), Received(seat, tiles)))


def _lay(state: GoatState, move: Move) -> Step:
    seat, line = state.turn, state.line
    check_play(state, play_decision(state), move)
    laid = Laid(seat, move.pieces, move.amount if line.tiles and len(move.pieces) == 1 else None)
    for piece in laid.tiles:
        line = line.with_tile(piece, laid.end)
    left = tuple(piece for piece in state.hands[seat] if piece not in laid.tiles)
    state = state._replace(
        hands=put(state.hands, seat, left), line=line, last=laid, decisions=state.decisions + 1
    )
    return _go_on(state, (seat + 1) % len(state.hands), (laid,)) if left else _end(state, (laid,))


def _go_on(state: GoatState, seat: int, facts: Facts) -> Step:
    """From this seat, find who plays or draws. The rest knock."""
    can_play = [any(map(state.line.fits, hand)) for hand in state.hands]
    can_draw = bool(state.setup.rules["draw"]) and state.next_draw < len(TILES)
    if not can_draw and not any(can_play):
        return _end(state, facts)
    while not can_play[seat] and not can_draw:
        facts, seat = (*facts, Knocked(seat)), (seat + 1) % len(state.hands)
    return state._replace(stage="play" if can_play[seat] else "draw", turn=seat), facts


def _end(state: GoatState, facts: Facts) -> Step:
    assert state.last is not None
    setup = state.setup
    shown = (Shown(seat, hand) for seat, hand in enumerate(state.hands) if hand)
    scored = score(state.hands, state.line.led, state.last, setup.sheet, setup.rules)
    ending = (*shown, Recounted(state.dealt, state.drawn), scored, Ended(setup.stacks))
    return state._replace(stage="over"), facts + ending
