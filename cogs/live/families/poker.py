"""A poker hand in words. Text alone is enough to play."""

from collections.abc import Iterator
from dataclasses import replace

from bot.games.facts import Dealt, Fact, Shown
from bot.games.pieces import written
from bot.games.poker import facts
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from bot.games.tiles import in_order
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress
from cogs.core.message import BLUE, Button, Row
from cogs.core.text import bold, cards, dotted, plain, signed
from cogs.live.families.poker_buttons import bet_rows, discard_rows, vote_rows
from cogs.live.families.poker_moves import move_lines as move_lines
from cogs.live.families.poker_moves import since_own_turn as since_own_turn
from cogs.live.families.poker_moves import verb_and_chips, verb_of_discard
from cogs.live.families.poker_panel import around_the_table as around_the_table
from cogs.live.families.poker_panel import drew
from cogs.live.families.poker_panel import own_stack as own_stack
from cogs.live.families.poker_panel import panel_lines as panel_lines
from cogs.live.families.poker_panel import pictured as pictured
from cogs.live.families.poker_panel import price_line as price_line
from cogs.live.families.poker_result import result_lines as result_lines

Hand = HandView[PokerView]

WAITING_FOR = "still to discard"
STEPS: tuple[type[Fact], ...]
STEPS = facts.Acted, facts.CheckedDown, Dealt, facts.Opened, facts.Threw, facts.Voted


def terms(hand: Hand) -> str:
    play = hand.play
    if play.bomb:
        return f"Bomb pot, ante {play.ante:,}"
    if play.max_bet:
        return f"ante {play.ante:,}, bets {play.min_bet:,}–{play.max_bet:,}"
    if play.has_up_cards:
        return f"ante {play.ante:,}, bring-in {play.small_blind:,}, small bet {play.min_bet:,}"
    if play.rules.get("blinds") == "button":
        return f"ante {play.ante:,}, button blind {play.min_bet:,}"
    return f"{play.small_blind:,}/{play.min_bet:,}" + f", ante {play.ante:,}" * bool(play.ante)


def state_lines(hand: Hand) -> Iterator[str]:
    yield from _seat_lines(hand)
    if hand.play.second is not None:
        for name, board in zip(BOARD_NAMES, hand.play.boards, strict=True):
            yield f"{name}: {cards(board) if board else 'to come'}"
    yield middle_line(hand)


def middle_line(hand: Hand) -> str:
    play = hand.play
    street = str(play.street_name(play.street))
    board = f"{street}: {cards(play.board)}" if play.board else street
    if play.second is not None:
        board = street if play.two_boards else "Running it twice"
    if play.finished:
        return f"Board: {cards(play.board)}" if play.board and play.second is None else ""
    main, *sides = play.pots or (0,)
    side_pots = f" (main {main:,}, side {', '.join(f'{pot:,}' for pot in sides)})" if sides else ""
    return dotted("" if play.tiles else board, f"Pot **{play.pot:,}**{side_pots}")


def _seat_lines(hand: Hand) -> Iterator[str]:
    to_act = {turn.seat for turn in hand.turns}
    dealer = "dealer" if hand.play.tiles or hand.play.has_up_cards else "button"
    for seat, player in enumerate(hand.play.players):
        parts = [
            f"{bold(hand.players[seat])} {player.stack:,}",
            dealer if hand.chairs[seat] == hand.button else "",
            cards(player.up) if player.up and len(player.shown) < player.held else "",
            "" if hand.play.finished or player.folded else drew(player),
            _doing(player, hand.play.finished),
        ]
        if player.shown:
            parts.append(f"shows {cards(player.shown)}")
            parts.append(_words(player) if len(player.shown) == player.held else "")
            parts.append(_chance(hand.play, seat))
        yield ("► " if seat in to_act else "") + dotted(*parts)


def _words(player: PlayerView, brief: bool = False) -> str:
    def on(board: int, name: HandName | None) -> str:
        low = (
            f" and {str(player.made(board, low=True)[0].full).lower()}"
            if player.lows[board]
            else ""
        )
        return f"{name.short if brief or low else name.full}{low}" if name else ""

    first, second = on(0, player.name), on(1, player.second_name)
    return first if second in ("", first) else f"first board: {first} · second: {second}"


def _chance(play: PokerView, seat: int) -> str:
    chance = play.chances[seat] if play.chances else None
    if chance is None:
        return ""
    about = "" if is_exact(play) else "about "
    if play.hi_lo or play.two_boards:
        return f"{about}**{percent(chance)}** of the pot on average"
    board = "" if play.second is None else f" the {str(BOARD_NAMES[play.running]).lower()}"
    return f"{about}**{percent(chance)}** to win{board}"


def own(hand: Hand, brief: bool = False) -> str:
    player = _viewer(hand)
    held = cards(player.pieces) if player.pieces else "none yet"
    if player.up:
        held = (
            f"{cards(c for c in player.pieces if c not in player.up)} down, {cards(player.up)} up"
        )
    return dotted(held, "folded" * player.folded, _words(player, brief))


def own_picture(hand: Hand) -> str:
    player, boards = _viewer(hand), hand.play.boards
    names = ("Board",) if len(boards) == 1 else BOARD_NAMES
    dealt = (
        f"{name}: {written(board)}. " for name, board in zip(names, boards, strict=True) if board
    )
    return "".join(dealt) + _words(player)


def move_rows(table: int, hand: Hand, turn: Turn | None) -> tuple[Row, ...]:
    if turn and turn.option("discard"):
        return discard_rows(table, hand, turn)
    asked = hand.turns[0] if hand.play.seat is None and hand.turns else turn
    if asked and asked.option("twice"):
        return vote_rows(table, hand, asked)
    if hand.play.seat is None and any(turn.secret for turn in hand.turns):
        what = "draw" if hand.play.has_draws else "discard"
        choose = Button(f"Choose your {what}", CardsPress(table), BLUE)
        return (choose,), ()
    return bet_rows(table, hand, turn)


def told(hand: Hand, fact: Fact) -> str:
    match fact:
        case facts.Opened(street, pieces, board=1):
            return f"**Second {str(hand.play.street_name(street)).lower()}:** {cards(pieces)}."
        case facts.Hunted(pieces):
            return f"**Rabbit hunt:** {cards(pieces)}."
        case facts.CheckedDown():
            return "The hand is checked down."
        case facts.Voted(seat, twice):
            deed = f"says to run it {'twice' if twice else 'once'}"
        case facts.BountyPaid(seat):
            deed = f"collects {fact.amount:,} for the 7-2 bounty"
        case facts.Opened(street, pieces):
            name = hand.play.street_name(street)
            return f"**{name}:** {cards(pieces)}." if pieces else f"**{name}.**"
        case facts.Exposed(seat, pieces):
            deed = f"gets {cards(pieces)}"
        case facts.Posted(seat, kind, amount):
            what = {"post": "a big blind", "dead ante": "the ante", "straddle": "a straddle"}
            deed = f"posts {what.get(kind, f'the {kind}')} of {amount:,}"
        case facts.Acted(seat, verb, added, total, all_in):
            word, rest = verb_and_chips(verb, added, total)
            deed = f"{word}s{rest}" + ", all-in" * all_in
        case facts.Returned(seat, amount):
            deed = f"takes back {amount:,}, uncalled"
        case facts.Discarded(seat, count):
            word, rest = verb_of_discard(hand.play, count)
            deed = f"{word}s{rest}"
        case facts.Threw(_, pieces):
            return f"You threw {cards(pieces)}."
        case Shown(seat, pieces):
            deed = f"shows {cards(in_order(pieces))}"
        case facts.Mucked(seat):
            deed = "mucks"
        case _:
            return ""
    return f"{plain(hand.players[seat].name)} {deed}."


def outcome(hand: Hand, net: int) -> str:
    return f"**{signed(net)}**" if net else "even"


def folds_by_leaving(hand: Hand) -> bool:
    return hand.play.seat is not None and not (_viewer(hand).folded or _viewer(hand).all_in)


def face_up(hand: Hand) -> Hand:
    players = tuple(replace(player, shown=player.pieces) for player in hand.play.players)
    return replace(hand, play=replace(hand.play, players=players))


def stacks_line(hand: Hand) -> str:
    stacks = zip(hand.players, hand.play.players, strict=True)
    return "Stacks: " + ", ".join(f"{bold(player)} {start.stack:,}" for player, start in stacks)


def _viewer(hand: Hand) -> PlayerView:
    assert hand.play.seat is not None
    return hand.play.players[hand.play.seat]


def _doing(player: PlayerView, finished: bool) -> str:
    if player.action in ("fold", "muck"):
        return f"{player.action}ed"
    if finished:
        return ""
    if player.action in ("twice", "once"):
        return "all-in · " * player.all_in + f"says {player.action}"
    if player.all_in:
        return f"all-in for {player.bet:,}" if player.bet else "all-in"
    if not player.bet:
        return {"check": "checks", "discard": "has discarded"}.get(player.action, "")
    verbs = {"call": "calls", "bet": "bets", "raise": "raises to", "check": "checks, in for"}
    verbs |= {"bring in": "brings in for", "complete": "completes to"}
    return f"{verbs.get(player.action, player.action)} {player.bet:,}"
