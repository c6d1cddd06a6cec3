"""The course of a poker hand: deal, bet, deal again, show down."""

from functools import cache

from bot.frozen import replace
from bot.games.contract import Began, Dealing, Deciding, Finished, Game, Move, Setup, Status
from bot.games.facts import Dealt, Facts, Received
from bot.games.house_rules import Rules, in_force
from bot.games.pieces import put, round_the_table
from bot.games.poker import betting, discards, own_cards, record_moves, run_twice, showdown
from bot.games.poker.facts import CheckedDown, Opened
from bot.games.poker.fold import PokerFold, first_view
from bot.games.poker.openers import opener
from bot.games.poker.options import betting_decision, is_legal
from bot.games.poker.state import PokerState, Step
from bot.games.poker.typed_bets import IllegalWager
from bot.games.poker.variant import Variant
from bot.games.poker.view import PokerView
from bot.text.phrases import Phrase, Refusal, phrase

CHECK_DOWN = Move(None, "check down")
"""The house's move for a hand that cannot go on. It is legal whenever a player is to bet."""

_WAGERS = frozenset(("fold", "check", "call", "bring in", "bet", "raise"))
_BETTING_OVER = phrase("That can't happen now: the betting is over.")
_DUE = {
    "hole": phrase("That can't happen now: hole cards are still to be dealt."),
    "board": phrase("That can't happen now: board cards are due."),
    "street": phrase("That can't happen now: the next street is due."),
    "turn up": _BETTING_OVER,
    "showdown": _BETTING_OVER,
}


class Poker(Game[PokerState, PokerView]):
    family = "poker"
    betting = True

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.key, self.name, self.about = variant.key, variant.name, variant.about
        self.chart, self.pieces = variant.ranking.chart({}), variant.pieces
        self.shuffles = 1 + variant.draws
        self.most_seats, self.house_rules = variant.most_seats, variant.house_rules

    def title(self, rules: Rules) -> Phrase:
        titles = {
            "no-limit": phrase("No-limit {game}", game=self.name),
            "pot-limit": phrase("Pot-limit {game}", game=self.name),
            "fixed-limit": phrase("Fixed-limit {game}", game=self.name),
        }
        return titles.get(str(in_force(self.house_rules, rules).get("limit")), self.name)

    def seats(self, rules: Rules) -> int:
        return self.variant.seats(rules)

    def begin(self, setup: Setup) -> Step:
        variant, count = self.variant, len(setup.stacks)
        if not 2 <= count <= self.most_seats:
            raise Refusal("{game} takes 2 to {most} players.", game=self.name, most=self.most_seats)
        if count > (most := variant.seats(setup.rules)):
            raise Refusal("With two boards, {game} seats {most}.", game=self.name, most=most)
        if min(setup.stacks) <= 0:
            raise Refusal("Every player needs chips to be dealt in.")
        if setup.bomb and not variant.board_size:
            raise Refusal("{game} has no flop, so it has no bomb pots.", game=self.name)
        if setup.bomb and any("ante" not in post.kind for post in setup.posts):
            raise Refusal("A bomb pot has antes, and no blinds.")
        if (rules := in_force(self.house_rules, setup.rules)) != setup.rules:
            setup = replace(setup, rules=rules)
        chips, posted = betting.post(setup)
        second = () if setup.rules.get("boards") == 2 else None
        own = own_cards.at_first(variant, count)
        state = PokerState(variant, setup, chips, holes=((),) * count, second=second, own=own)
        return state, (Began(setup), *posted)

    def status(self, state: PokerState) -> Status:
        stage = state.stage
        if stage == "betting":
            return Deciding((betting_decision(state, state.betting.queue[0]),))
        if stage == "discard":
            return Deciding(tuple(discards.discard_decision(state, s) for s in state.discarding))
        if stage == "draw":
            return Deciding((discards.discard_decision(state, state.discarding[0]),))
        if stage == "vote":
            return Deciding(tuple(run_twice.vote_decision(state, seat) for seat in state.voting))
        if stage == "over":
            return Finished(state.betting.stacks)
        if stage == "hole" and state.street:
            return own_cards.dealing(state)
        if stage == "hole":
            return _first_cards(state.holes.index(()), len(state.holes), self.variant.hole)
        if stage == "board":
            dramatic = state.runs_out and not _second_is_due(state)
            return Dealing("board", None, self._board_positions(state), dramatic)
        return Dealing(stage, dramatic=state.turned_up)

    def play(self, state: PokerState, move: Move) -> Step:
        stage, verb = state.stage, move.verb
        if stage == "betting" and verb in _WAGERS:
            return self._bet(state, move)
        if stage == verb == "hole":
            return self._deal_more(state, move) if state.street else self._deal_hole(state, move)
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
        if stage in ("discard", "draw"):
            return self._discard(state, move)
        if verb != stage:
            raise Refusal(_DUE[stage])
        if stage == "street":
            return self._begin_street(state)
        if stage == "board":
            return self._deal_board(state, move)
        if stage == "turn up":
            state, facts = showdown.turn_up(state)
            return _to_the_deal(state), facts
        return showdown.show_down(state)

    def fold(self, setup: Setup, seat: int | None) -> PokerFold:
        return PokerFold(self.variant, first_view(self.variant, setup, seat))

    def _board_positions(self, state: PokerState) -> tuple[int, ...]:
        if state.own:
            return (state.own.taken,)
        if _second_is_due(state):
            return self.variant.positions(len(state.holes), state.street, 0)
        again_after = None if state.second is None else state.twice_after
        return self.variant.positions(len(state.holes), state.street + 1, again_after)

    def _deal_hole(self, state: PokerState, move: Move) -> Step:
        seat = move.seat
        if seat is None or not 0 <= seat < len(state.holes) or state.holes[seat]:
            raise Refusal("That player is not waiting for cards.")
        state.check_new(move.pieces, self.variant.hole)
        state = state._replace(holes=put(state.holes, seat, move.pieces))
        positions = round_the_table(seat, len(state.holes), self.variant.hole)
        facts: Facts = (Dealt(seat, positions=positions), Received(seat, move.pieces))
        if state.own:
            state, exposed = own_cards.expose(state, seat, move.pieces)
            facts += exposed
        if not all(state.holes):
            return state, facts
        return self._go_on(_opened_by_cards(state) if state.own else state, facts)

    def _deal_board(self, state: PokerState, move: Move) -> Step:
        positions = self._board_positions(state)
        state.check_new(move.pieces, len(positions))
        if _second_is_due(state):
            key = self.variant.streets[state.street].key
            state = state._replace(second=state.boards[1] + move.pieces)
            return self._open_betting(state, (Opened(key, move.pieces, 1, positions=positions),))
        street = state.street + 1
        again = state.second is not None and state.twice_after is not None
        opened = Opened(
            self.variant.streets[street].key, move.pieces, int(again), positions=positions
        )
        if again:
            state = state._replace(street=street, second=state.boards[1] + move.pieces)
            return _toward_next_street(state), (opened,)
        state = state._replace(street=street, board=state.board + move.pieces)
        return (state, (opened,)) if _second_is_due(state) else self._open_betting(state, (opened,))

    def _begin_street(self, state: PokerState) -> Step:
        """One without board cards."""
        state, live = state._replace(street=state.street + 1), state.betting.live
        street = self.variant.streets[state.street]
        opened = (Opened(street.key, (), positions=()),)
        if street.draw:
            assert state.own is not None
            own = state.own._replace(just_thrown=((),) * len(state.holes))
            return state._replace(stage="draw", discarding=live, own=own), opened
        return own_cards.call_for(state, dict.fromkeys(live, street.down + street.up)), opened

    def _deal_more(self, state: PokerState, move: Move) -> Step:
        state, facts = own_cards.deal(state, move)
        return (state, facts) if state.own and state.own.due else self._open_betting(state, facts)

    def _open_betting(self, state: PokerState, facts: Facts) -> Step:
        setup, street = state.setup, self.variant.streets[state.street]
        big = street.big_bets and setup.rules.get("limit") == "fixed-limit"
        chips = betting.open_round(state.betting, setup.big_bet if big else setup.min_bet)
        state = state._replace(betting=chips)
        return self._go_on(_opened_by_cards(state) if state.own else state, facts)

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
        if state.stage == "draw":
            return self._after_a_draw(state._replace(decisions=state.decisions + 1), facts)
        if state.discarding:
            return state, facts
        return _toward_next_street(state._replace(decisions=state.decisions + 1)), facts

    def _after_a_draw(self, state: PokerState, facts: Facts) -> Step:
        """Replacements come once all have thrown."""
        assert state.own is not None
        if state.discarding:
            return state, facts
        if not any(thrown := state.own.just_thrown):
            return self._open_betting(state, facts)
        return own_cards.call_for(state, dict(enumerate(map(len, thrown)))), facts

    def _go_on(self, state: PokerState, facts: Facts) -> Step:
        """Ask the next player, or close the round and find what follows it."""
        if state.betting.queue and not state.checked_down:
            return state.at("betting"), facts
        chips, collected = betting.collect(state.betting)
        runs_out = state.checked_down or len(state.betting.with_chips) <= 1
        state = state._replace(betting=chips, runs_out=runs_out)
        if len(chips.live) == 1:
            state, paid = showdown.pay(state, {})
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
    if not state.runs_out or state.turned_up or any(s.discards or s.draw for s in to_come):
        return _to_the_deal(state)
    if run_twice.is_offered(state):
        return state._replace(stage="vote", voting=state.betting.live)
    return state.at("turn up")


@cache
def _first_cards(seat: int, players: int, each: int) -> Dealing:
    return Dealing("hole", seat, round_the_table(seat, players, each))


def _to_the_deal(state: PokerState) -> PokerState:
    on_the_board = state.own is None or own_cards.runs_short(state, state.street + 1)
    return state.at("board" if on_the_board else "street")


def _second_is_due(state: PokerState) -> bool:
    """Of two boards that are dealt side by side."""
    second = state.second
    return second is not None and state.twice_after is None and len(second) < len(state.board)


def _opened_by_cards(state: PokerState) -> PokerState:
    rule, chips = state.variant.streets[state.street].opener, state.betting
    if rule == "position" or state.own is None:
        return state
    first = opener(rule, {seat: state.own.up[seat] for seat in chips.live})
    bring_in = 0 if state.street else state.setup.small_blind
    return state._replace(betting=betting.open_at(chips, first, bring_in))
