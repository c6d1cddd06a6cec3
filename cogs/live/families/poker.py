"""A poker hand in words. Text alone is enough to play."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.games.facts import Fact, Shown
from bot.games.pieces import written
from bot.games.poker import facts
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from bot.games.tiles import in_order, is_tile
from bot.text.phrases import listed
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress
from cogs.core.message import BLUE, Button, Row
from cogs.core.text import bold, cards, dotted, plain, signed
from cogs.live.families.domino_poker import why_it_wins
from cogs.live.families.poker_buttons import bet_rows, discard_rows, vote_rows
from cogs.live.families.poker_moves import move_lines as move_lines
from cogs.live.families.poker_moves import since_own_turn as since_own_turn
from cogs.live.families.poker_panel import around_the_table as around_the_table
from cogs.live.families.poker_panel import own_stack as own_stack
from cogs.live.families.poker_panel import panel_lines as panel_lines
from cogs.live.families.poker_panel import pictured as pictured
from cogs.live.families.poker_panel import price_line as price_line

Hand = HandView[PokerView]

WAITING_FOR = "still to discard"
STEPS: tuple[type[Fact], ...]
STEPS = facts.Acted, facts.CheckedDown, facts.Opened, facts.Threw, facts.Voted


def terms(hand: Hand) -> str:
    play = hand.play
    if play.bomb:
        return f"Bomb pot, ante {play.ante:,}"
    if play.max_bet:
        return f"ante {play.ante:,}, bets {play.min_bet:,}–{play.max_bet:,}"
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
        board = "Running it twice"
    if play.finished:
        return f"Board: {cards(play.board)}" if play.board and play.second is None else ""
    main, *sides = play.pots or (0,)
    side_pots = f" (main {main:,}, side {', '.join(f'{pot:,}' for pot in sides)})" if sides else ""
    return f"{board} · " * play.has_board + f"Pot **{play.pot:,}**{side_pots}"


def _seat_lines(hand: Hand) -> Iterator[str]:
    to_act = {turn.seat for turn in hand.turns}
    for seat, player in enumerate(hand.play.players):
        parts = [
            f"{bold(hand.players[seat])} {player.stack:,}",
            ("button" if hand.play.has_board else "dealer") * (hand.chairs[seat] == hand.button),
            _doing(player, hand.play.finished),
        ]
        if player.shown:
            parts.append(f"shows {cards(player.shown)}")
            parts.append(_words(player) if len(player.shown) == player.held else "")
            parts.append(_chance(hand.play, seat))
        yield ("► " if seat in to_act else "") + dotted(*parts)


def _words(player: PlayerView, brief: bool = False) -> str:
    first, second = (
        str(name.short if brief else name.full) if name else ""
        for name in (player.name, player.second_name)
    )
    return first if second in ("", first) else f"first board: {first} · second: {second}"


def _chance(play: PokerView, seat: int) -> str:
    chance = play.chances[seat] if play.chances else None
    if chance is None:
        return ""
    board = "" if play.second is None else f" the {str(BOARD_NAMES[play.running]).lower()}"
    return f"{'' if is_exact(play) else 'about '}**{percent(chance)}** to win{board}"


def own(hand: Hand, brief: bool = False) -> str:
    player = _viewer(hand)
    return dotted(cards(player.pieces), "folded" * player.folded, _words(player, brief))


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
        choose = Button("Choose your discard", CardsPress(table), BLUE)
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
            return f"**{hand.play.street_name(street)}:** {cards(pieces)}."
        case facts.Posted(seat, kind, amount):
            what = {"post": "a big blind", "dead ante": "the ante", "straddle": "a straddle"}
            deed = f"posts {what.get(kind, f'the {kind}')} of {amount:,}"
        case facts.Acted(seat, verb, added, total, all_in):
            chips = {"call": f" {added:,}", "bet": f" {total:,}", "raise": f" to {total:,}"}
            deed = f"{verb}s{chips.get(verb, '')}" + ", all-in" * all_in
        case facts.Returned(seat, amount):
            deed = f"takes back {amount:,}, uncalled"
        case facts.Discarded(seat):
            deed = "discards"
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
    return f"{verbs.get(player.action, player.action)} {player.bet:,}"


def result_lines(hand: Hand) -> Iterator[str]:
    play = hand.play
    if play.checked_down:
        yield (
            "The hand could not go on, so it was checked down: the betting ended, and everyone"
            " still in played for the chips that they had already put in."
        )
    if play.finished and not play.awards:
        yield "There is no pot to win, since nobody matched a chip."
    for awards in _in_lines(play):
        yield _award_line(hand, awards)
    if play.bounty:
        yield _bounty_line(hand, play.bounty)
    if play.rabbit:
        yield f"Rabbit hunt: {cards(play.rabbit)} would have come."


def _in_lines(play: PokerView) -> list[list[facts.Awarded]]:
    """Two boards double the awards, so all that one player wins on a board shares a line."""

    def line(award: facts.Awarded) -> object:
        alone = play.second is not None and len(award.shares) == 1 < len(award.contenders)
        return (award.board, award.shares[0][0]) if alone else award

    return [list(awards) for _, awards in groupby(play.awards, line)]


def _award_line(hand: Hand, awards: list[facts.Awarded]) -> str:
    play, award = hand.play, awards[0]
    names = listed(bold(hand.players[seat]) for seat, _ in award.shares)
    board, pot = "", f"{_pot_name(play, award)} of **{award.amount:,}**"
    winner = play.players[award.shares[0][0]]
    if len(award.contenders) == 1 or not winner.shown:
        return f"{names} wins {pot}, uncontested."
    if play.second is not None:
        board = f"{BOARD_NAMES[award.board]}: "
        pot = listed(f"**{half.amount:,}** of {_pot_name(play, half)}" for half in awards)
    name, best = winner.made(award.board)
    if len(award.shares) == 1:
        return f"{board}{names} wins {pot} with {cards(best)}: {name.full}.{_decider(play, award)}"
    return f"{board}{names} split {pot}: {name.full}. {_why_split(hand, award)}"


def _bounty_line(hand: Hand, bounty: facts.BountyPaid) -> str:
    by_amount: dict[int, list[str]] = {}
    for seat, chips in bounty.payers:
        by_amount.setdefault(chips, []).append(bold(hand.players[seat]))
    payers = "; ".join(
        f"{chips:,}{' each' * (len(names) > 1)} from {listed(names)}"
        for chips, names in sorted(by_amount.items(), reverse=True)
    )
    winner = bold(hand.players[bounty.seat])
    return f"{winner} collects the 7-2 bounty of **{bounty.amount:,}**: {payers}."


def _pot_name(play: PokerView, award: facts.Awarded) -> str:
    if len(play.pots) == 1:
        return "the pot"
    if award.pot == 0:
        return "the main pot"
    return "the side pot" if len(play.pots) == 2 else f"side pot {award.pot}"


def _decider(play: PokerView, award: facts.Awarded) -> str:
    """When a beaten hand has the winner's name, the card that parts the closest such hand. The
    order of hands of tiles is little known, so they always get a reason."""
    winner = play.players[award.shares[0][0]]
    hand_name, best = winner.made(award.board)
    contenders = (play.players[seat] for seat in award.contenders)
    rivals = [rival for rival in contenders if rival is not winner and rival.shown and rival.name]
    if rivals and is_tile(best[0]):
        return f" {why_it_wins(winner, rivals)}"
    beaten = (rival.made(award.board) for rival in rivals)
    parting = [
        next(place for place, card in enumerate(best) if card[0] != five[place][0])
        for name, five in beaten
        if str(name.full) == str(hand_name.full)
    ]
    return f" The {cards([best[max(parting)]])} decides it." if parting else ""


def _why_split(hand: Hand, award: facts.Awarded) -> str:
    fives = [hand.play.players[seat].made(award.board)[1] for seat, _ in award.shares]
    if all(set(five) == set(hand.play.boards[award.board]) for five in fives):
        reason = f"The board plays for each: {cards(fives[0])}."
    else:
        reason = f"Equal in rank, and suits never decide: {', '.join(map(cards, fives))}."
    least = min(chips for _, chips in award.shares)
    odd = [bold(hand.players[seat]) for seat, chips in award.shares if chips > least]
    extra = f", and an odd chip to {listed(odd)}, first from the button's left" if odd else ""
    return f"{reason} {least:,} each{extra}."
