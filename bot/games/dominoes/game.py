"""The course of a deal of dominoes. Draws and knocks are forced, so they happen by themselves."""

from bot.frozen import replace
from bot.games.contract import (
    Began,
    Dealing,
    Deciding,
    Finished,
    Game,
    Misdeal,
    Move,
    Setup,
    Status,
)
from bot.games.dominoes import charges, gains
from bot.games.dominoes.facts import Drew, Knocked, Laid, Recounted, Scored
from bot.games.dominoes.line import Line
from bot.games.dominoes.plays import chosen_play, play_decision
from bot.games.dominoes.state import DominoState
from bot.games.dominoes.variant import DominoVariant
from bot.games.dominoes.view import DominoFold, DominoView, first_view
from bot.games.facts import Dealt, Ended, Facts, Received, Shown
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import Pieces, check_count, known, put, round_the_table
from bot.games.tiles import TILES, is_double
from bot.text.phrases import Phrase, Refusal, phrase

Step = tuple[DominoState, Facts]


class Dominoes(Game[DominoState, DominoView]):
    family = "dominoes"
    pieces = TILES
    most_seats = 4
    betting = False

    def __init__(self, variant: DominoVariant) -> None:
        self.variant, self.key, self.name = variant, variant.key, variant.name
        self.about, self.chart = variant.about, variant.chart
        self.least_seats, self.house_rules = variant.least_seats, variant.house_rules

    def title(self, rules: Rules) -> Phrase:
        rules, name = in_force(self.house_rules, rules), self.name
        if not self.variant.has_draws(rules):
            name = self.variant.name_without_draws or name
        return phrase("{game} to {target}", game=name, target=rules["target"])

    def pack(self, rules: Rules) -> Pieces:
        return self.variant.pack(in_force(self.house_rules, rules))

    def begin(self, setup: Setup) -> Step:
        players, sheet = len(setup.stacks), setup.sheet
        if not self.least_seats <= players <= self.most_seats:
            values = {"game": self.name, "most": self.most_seats}
            if self.least_seats == self.most_seats:
                raise Refusal("{game} takes {most} players.", **values)
            raise Refusal("{game} takes 2 to {most} players.", **values)
        sides = len(self.variant.sides(players))
        blank = (0,) * sides
        sheet = replace(sheet, scores=sheet.scores or blank, waiting=sheet.waiting or blank)
        if len(sheet.scores) != sides or len(sheet.waiting) != sides:
            raise Refusal("With {n} players the sheet has {count} sides.", n=players, count=sides)
        if sheet.leader is not None and not 0 <= sheet.leader < players:
            raise Refusal("The leader must be one of the {players} players.", players=players)
        setup = replace(setup, rules=in_force(self.house_rules, setup.rules), sheet=sheet)
        empty, line = ((),) * players, Line(spins=self.variant.fives)
        state = DominoState(self.variant, setup, empty, empty, line, sheet.scores)
        if state.at_the_target:
            raise Refusal("The match is over: a side has {n} points.", n=max(sheet.scores))
        return state, (Began(setup),)

    def status(self, state: DominoState) -> Status:
        if state.stage == "hole":
            seat = state.dealt.index(())
            return Dealing("hole", seat, round_the_table(seat, len(state.hands), state.hand_size))
        if state.stage == "draw":
            return Dealing("draw", state.turn, (state.next_draw,))
        if state.stage == "play":
            return Deciding((play_decision(state),))
        return Finished(state.setup.stacks)

    def play(self, state: DominoState, move: Move) -> Step:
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

    def fold(self, setup: Setup, seat: int | None) -> DominoFold:
        return DominoFold(first_view(setup, seat))


def _check_new(state: DominoState, tiles: Pieces, count: int) -> None:
    check_count(tiles, count)
    if not known(tiles):
        raise Refusal("A tile in a hand must be known, since knocks and draws follow from it.")
    seen = set(state.drawn).union(*state.dealt)
    for piece in tiles:
        if piece in seen:
            raise Refusal("{piece} has been dealt already.", piece=piece)
        if piece not in state.pack:
            raise Refusal("{piece} is not in this game's set of tiles.", piece=piece)
        seen.add(piece)


def _deal(state: DominoState, move: Move) -> Step:
    seat = move.seat
    if seat is None or not 0 <= seat < len(state.dealt) or state.dealt[seat]:
        raise Refusal("That player is not waiting for tiles.")
    _check_new(state, move.pieces, state.hand_size)
    if 0 < state.variant.misdeal <= sum(map(is_double, move.pieces)):
        raise Misdeal(phrase("Five or more doubles in one hand mean a new deal."))
    dealt = put(state.dealt, seat, move.pieces)
    state = state._replace(dealt=dealt, hands=dealt)
    if all(dealt):
        lead, leader = state.variant.first_lead(sum(dealt, ())), state.setup.sheet.leader
        holder = next(seat for seat, hand in enumerate(dealt) if lead in hand)
        leader = holder if leader is None else leader
        state = state._replace(stage="play", turn=leader, leader=leader)
    positions = round_the_table(seat, len(dealt), state.hand_size)
    return state, (Dealt(seat, positions=positions), Received(seat, move.pieces))


def _draw(state: DominoState, tiles: Pieces) -> Step:
    _check_new(state, tiles, 1)
    seat, positions = state.turn, (state.next_draw,)
    hands = put(state.hands, seat, state.hands[seat] + tiles)
    state = state._replace(hands=hands, drawn=state.drawn + tiles)
    return _go_on(state, seat, (Drew(seat, positions=positions), Received(seat, tiles)))


def _lay(state: DominoState, move: Move) -> Step:
    seat, line, option = state.turn, state.line, chosen_play(state, move)
    end = move.amount if line.tiles and len(move.pieces) == 1 else None
    laid, side = (
        Laid(seat, move.pieces, end, option.against, option.points),
        seat % len(state.scores),
    )
    for piece in laid.tiles:
        line = line.with_tile(piece, end, laid.against)
    left = tuple(piece for piece in state.hands[seat] if piece not in laid.tiles)
    state = state._replace(
        hands=put(state.hands, seat, left),
        line=line,
        scores=put(state.scores, side, state.scores[side] + laid.points),
        last=laid,
        decisions=state.decisions + 1,
    )
    if not left or state.at_the_target:
        return _end(state, (laid,))
    return _go_on(state, (seat + 1) % len(state.hands), (laid,))


def _go_on(state: DominoState, seat: int, facts: Facts) -> Step:
    """From this seat, find who plays or draws. The rest knock."""
    can_play = [any(map(state.line.fits, hand)) for hand in state.hands]
    can_draw = state.variant.has_draws(state.setup.rules) and state.next_draw < len(state.pack)
    if not can_draw and not any(can_play):
        return _end(state, facts)
    while not can_play[seat] and not can_draw:
        facts, seat = (*facts, Knocked(seat)), (seat + 1) % len(state.hands)
    return state._replace(stage="play" if can_play[seat] else "draw", turn=seat), facts


def _end(state: DominoState, facts: Facts) -> Step:
    shown = (Shown(seat, hand) for seat, hand in enumerate(state.hands) if hand)
    ending = (*shown, Recounted(state.dealt, state.drawn), _score(state), Ended(state.setup.stacks))
    return state._replace(stage="over"), facts + ending


def _score(state: DominoState) -> Scored:
    if not state.variant.low_is_good:
        return gains.score(state)
    assert state.last is not None
    setup = state.setup
    return charges.score(state.hands, state.line.led, state.last, setup.sheet, setup.rules)
