"""The course of a poker hand: deal, bet, deal again, show down."""

from dataclasses import replace

from bot.games.contract import Began, Dealing, Deciding, Finished, Game, Move, Setup, Status
from bot.games.facts import Dealt, Facts, Received
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import put, round_the_table
from bot.games.poker import betting, discards, record_moves, run_twice, showdown
from bot.games.poker.facts import CheckedDown, Opened
from bot.games.poker.options import betting_decision, is_legal
from bot.games.poker.state import PokerState, Step
from bot.games.poker.typed_bets import IllegalWager
from bot.games.poker.variants import Variant
from bot.games.poker.view import PokerFold, PokerView, first_view
from bot.text.phrases import Phrase, Refusal, phrase

CHECK_DOWN = Move(None, "check down")
"""The house's move for a hand that cannot go on. It is legal whenever a player is to bet."""

_WAGERS = frozenset(("fold", "check", "call", "bet", "raise"))
_BETTING_OVER = phrase("That can't happen now: the betting is over.")
_DUE = {
    "hole": phrase("That can't happen now: hole cards are still to be dealt."),
    "board": phrase("That can't happen now: board cards are due."),
    "turn up": _BETTING_OVER,
    "showdown": _BETTING_OVER,
}


class Poker(Game[PokerState, PokerView]):
    family = "poker"
    betting = True

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.key, self.name, self.about = variant.key, variant.name, variant.about
        self.chart, self.pieces = variant.chart, variant.pieces
        self.most_seats, self.house_rules = variant.most_seats, variant.house_rules

    def title(self, rules: Rules) -> Phrase:
        titles = {
            "no-limit": phrase("No-limit {game}", game=self.name),
            "pot-limit": phrase("Pot-limit {game}", game=self.name),
            "fixed-limit": phrase("Fixed-limit {game}", game=self.name),
        }
        return titles.get(str(in_force(self.house_rules, rules).get("limit")), self.name)

    def begin(self, setup: Setup) -> Step:
        if not 2 <= len(setup.stacks) <= self.most_seats:
            raise Refusal("{game} takes 2 to {most} players.", game=self.name, most=self.most_seats)
        if min(setup.stacks) <= 0:
            raise Refusal("Every player needs chips to be dealt in.")
        if setup.bomb and len(self.variant.streets) == 1:
            raise Refusal("{game} has no flop, so it has no bomb pots.", game=self.name)
        if setup.bomb and any("ante" not in post.kind for post in setup.posts):
            raise Refusal("A bomb pot has antes, and no blinds.")
        setup = replace(setup, rules=in_force(self.house_rules, setup.rules))
        chips, posted = betting.post(setup)
        holes = ((),) * len(setup.stacks)
        return PokerState(self.variant, setup, chips, holes=holes), (Began(setup), *posted)

    def status(self, state: PokerState) -> Status:
        stage = state.stage
        if stage == "betting":
            return Deciding((betting_decision(state, state.betting.queue[0]),))
        if stage == "discard":
            return Deciding(tuple(discards.discard_decision(state, s) for s in state.discarding))
        if stage == "vote":
            return Deciding(tuple(run_twice.vote_decision(state, seat) for seat in state.voting))
        if stage == "over":
            return Finished(state.betting.stacks)
        if stage == "hole":
            seat = state.holes.index(())
            return Dealing("hole", seat, round_the_table(seat, len(state.holes), self.variant.hole))
        if stage == "board":
            return Dealing("board", None, self._board_positions(state), state.runs_out)
        return Dealing(stage, dramatic=state.turned_up)

    def play(self, state: PokerState, move: Move) -> Step:
        stage, verb = state.stage, move.verb
        if stage == "betting" and verb in _WAGERS:
            return self._bet(state, move)
        if verb in ("show", "muck"):
            return record_moves.show(state, move)
        if verb in ("idle check", "idle bet") and record_moves.is_idle(state, move):
            return record_moves.idle(state, move)
        if verb == "rabbit":
            return record_moves.rabbit(state, move)
        if stage == "over":
            raise Refusal("The hand is over.")
        if verb == CHECK_DOWN.verb:
            return self._check_down(state, move)
        if stage == "vote" or verb in run_twice.VOTES:
            return run_twice.vote(state, move)
        if stage == "betting":
            return self._bet(state, move)
        if stage == "discard":
            return self._discard(state, move)
        if verb != stage:
            raise Refusal(_DUE[stage])
        if stage == "hole":
            return self._deal_hole(state, move)
        if stage == "board":
            return self._deal_board(state, move)
        if stage == "turn up":
            state, facts = showdown.turn_up(state)
            return state._replace(stage="board"), facts
        return showdown.show_down(state)

    def fold(self, setup: Setup, seat: int | None) -> PokerFold:
        return PokerFold(self.variant, first_view(self.variant, setup, seat))

    def _board_positions(self, state: PokerState) -> tuple[int, ...]:
        again_after = None if state.second is None else state.twice_after
        return self.variant.positions(len(state.holes), state.street + 1, again_after)

    def _deal_hole(self, state: PokerState, move: Move) -> Step:
        seat = move.seat
        if seat is None or not 0 <= seat < len(state.holes) or state.holes[seat]:
            raise Refusal("That player is not waiting for cards.")
        state.check_new(move.pieces, self.variant.hole)
        state = state._replace(holes=put(state.holes, seat, move.pieces))
        positions = round_the_table(seat, len(state.holes), self.variant.hole)
        facts = (Dealt(seat, positions=positions), Received(seat, move.pieces))
        return self._go_on(state, facts) if all(state.holes) else (state, facts)

    def _deal_board(self, state: PokerState, move: Move) -> Step:
        street = self.variant.streets[state.street + 1]
        state.check_new(move.pieces, street.board)
        board = int(state.second is not None)
        opened = Opened(street.key, move.pieces, board, positions=self._board_positions(state))
        if state.second is not None:
            state = state._replace(street=state.street + 1, second=state.second + move.pieces)
            return _toward_next_street(state), (opened,)
        setup = state.setup
        big = street.big_bets and setup.rules.get("limit") == "fixed-limit"
        chips = betting.open_round(state.betting, setup.big_bet if big else setup.min_bet)
        state = state._replace(
            betting=chips, street=state.street + 1, board=state.board + move.pieces
        )
        return self._go_on(state, (opened,))

    def _bet(self, state: PokerState, move: Move) -> Step:
        seat = state.betting.queue[0]
        if move.verb in _DUE:
            raise Refusal("No cards are due: player {player} is to act.", player=seat + 1)
        if move.seat != seat:
            raise Refusal("That is out of turn: player {player} is to act.", player=seat + 1)
        if not is_legal(state, seat, move):
            raise IllegalWager(betting_decision(state, seat), move)
        chips, acted = betting.act(state.betting, seat, move)
        state = state._replace(betting=chips, decisions=state.decisions + 1)
        return (state, (acted,)) if chips.queue else self._go_on(state, (acted,))

    def _check_down(self, state: PokerState, move: Move) -> Step:
        """Everyone still in is treated as all-in for what they have put in."""
        if move != CHECK_DOWN:
            raise Refusal("Only the house can check a hand down.")
        if state.stage != "betting":
            raise Refusal("A hand can be checked down only while a player is to bet.")
        state = state._replace(checked_down=True, decisions=state.decisions + 1)
        return self._go_on(state, (CheckedDown(),))

    def _discard(self, state: PokerState, move: Move) -> Step:
        if move.verb in _DUE:
            raise Refusal("No cards are due until everyone has discarded.")
        state, facts = discards.discard(state, replace(move, verb=move.verb.removeprefix("idle ")))
        if state.discarding:
            return state, facts
        return _toward_next_street(state._replace(decisions=state.decisions + 1)), facts

    def _go_on(self, state: PokerState, facts: Facts) -> Step:
        """Ask the next player, or close the round and find what follows it."""
        if state.betting.queue and not state.checked_down:
            return state.at("betting"), facts
        chips, collected = betting.collect(state.betting)
        runs_out = state.checked_down or len(state.betting.with_chips) <= 1
        state = state._replace(betting=chips, runs_out=runs_out)
        if len(chips.live) == 1:
            state, paid = showdown.pay(state)
            return state, facts + collected + paid
        if self.variant.streets[state.street].discards:
            return state._replace(stage="discard", discarding=chips.live), facts + collected
        return _toward_next_street(state), facts + collected


def _toward_next_street(state: PokerState) -> PokerState:
    if state.last_street:
        if state.twice_after is None or state.second is not None:
            return state._replace(stage="showdown")
        shared = sum(street.board for street in state.variant.streets[: state.twice_after + 1])
        return state._replace(stage="board", street=state.twice_after, second=state.board[:shared])
    to_come = state.variant.streets[state.street + 1 :]
    if not state.runs_out or state.turned_up or any(street.discards for street in to_come):
        return state.at("board")
    if run_twice.is_offered(state):
        return state._replace(stage="vote", voting=state.betting.live)
    return state.at("turn up")
