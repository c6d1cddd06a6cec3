"""A poker hand in words. Text alone is enough to play."""

from collections.abc import Iterator

from bot.frozen import replace
from bot.games.contract import PostKind
from bot.games.facts import Dealt, Fact, Shown
from bot.games.pieces import written
from bot.games.poker import facts
from bot.games.poker.equity import is_exact, percent
from bot.games.poker.ranking import HandName
from bot.games.poker.view import BOARD_NAMES, PlayerView, PokerView
from bot.games.tiles import in_order
from bot.text.phrases import number, phrase, tr
from bot.views.table import HandView, Turn
from cogs.core.button_presses import CardsPress
from cogs.core.message import BLUE, Button, Row
from cogs.core.text import bold, cards, dotted, plain, signed
from cogs.live.families.poker_buttons import bet_rows, discard_rows, vote_rows
from cogs.live.families.poker_moves import clause, deed_of
from cogs.live.families.poker_moves import move_lines as move_lines
from cogs.live.families.poker_moves import since_own_turn as since_own_turn
from cogs.live.families.poker_panel import around_the_table as around_the_table
from cogs.live.families.poker_panel import drew
from cogs.live.families.poker_panel import own_stack as own_stack
from cogs.live.families.poker_panel import panel_lines as panel_lines
from cogs.live.families.poker_panel import pictured as pictured
from cogs.live.families.poker_panel import price_line as price_line
from cogs.live.families.poker_result import result_lines as result_lines

Hand = HandView[PokerView]

STEPS: tuple[type[Fact], ...]
STEPS = facts.Acted, facts.CheckedDown, Dealt, facts.Opened, facts.Threw, facts.Voted

_IN_FOR = {
    "small blind": phrase("small blind {chips}"),
    "big blind": phrase("big blind {chips}"),
    "straddle": phrase("straddle {chips}"),
    "post": phrase("post {chips}"),
    "check": phrase("checks, in for {chips}"),
    "call": phrase("calls {chips}"),
    "bet": phrase("bets {chips}"),
    "raise": phrase("raises to {chips}"),
    "bring in": phrase("brings in for {chips}"),
    "complete": phrase("completes to {chips}"),
}


def terms(hand: Hand) -> str:
    play = hand.play
    if play.bomb:
        return tr("Bomb pot, ante {ante}", ante=play.ante)
    if play.max_bet:
        return tr(
            "ante {ante}, bets {least}–{most}",
            ante=play.ante,
            least=play.min_bet,
            most=play.max_bet,
        )
    if play.has_up_cards:
        return tr(
            "ante {ante}, bring-in {bring_in}, small bet {bet}",
            ante=play.ante,
            bring_in=play.small_blind,
            bet=play.min_bet,
        )
    if play.rules.get("blinds") == "button":
        return tr("ante {ante}, button blind {blind}", ante=play.ante, blind=play.min_bet)
    blinds = f"{number(play.small_blind)}/{number(play.min_bet)}"
    return tr("{blinds}, ante {ante}", blinds=blinds, ante=play.ante) if play.ante else blinds


def choosing_line(hand: Hand, names: str) -> str:
    if hand.play.has_draws:
        return tr("{names} to draw.", names=names)
    return tr("{names} still to discard.", names=names)


def state_lines(hand: Hand) -> Iterator[str]:
    yield from _seat_lines(hand)
    if hand.play.second is not None:
        for name, board in zip(BOARD_NAMES, hand.play.boards, strict=True):
            yield f"{name}: {cards(board)}" if board else tr("{board}: to come", board=name)
    yield middle_line(hand)


def middle_line(hand: Hand) -> str:
    play = hand.play
    street = str(play.street_name(play.street))
    board = f"{street}: {cards(play.board)}" if play.board else street
    if play.second is not None:
        board = street if play.two_boards else tr("Running it twice")
    if play.finished:
        return (
            tr("Board: {cards}", cards=cards(play.board))
            if play.board and play.second is None
            else ""
        )
    main, *sides = play.pots or (0,)
    pot = tr("Pot **{chips}**", chips=play.pot)
    if sides:
        pot = tr(
            "Pot **{chips}** (main {main}, side {sides})",
            chips=play.pot,
            main=main,
            sides=", ".join(map(number, sides)),
        )
    return dotted("" if play.tiles else board, pot)


def _seat_lines(hand: Hand) -> Iterator[str]:
    to_act = {turn.seat for turn in hand.turns}
    dealer = tr("dealer") if hand.play.tiles or hand.play.has_up_cards else tr("button")
    for seat, player in enumerate(hand.play.players):
        parts = [
            f"{bold(hand.players[seat])} {number(player.stack)}",
            dealer if hand.chairs[seat] == hand.button else "",
            cards(player.up) if player.up and len(player.shown) < player.held else "",
            "" if hand.play.finished or player.folded else drew(player),
            _doing(player, hand.play.finished),
        ]
        if player.shown:
            parts.append(tr("shows {cards}", cards=cards(player.shown)))
            parts.append(_words(player) if len(player.shown) == player.held else "")
            parts.append(_chance(hand.play, seat))
        yield ("► " if seat in to_act else "") + dotted(*parts)


def _words(player: PlayerView, brief: bool = False) -> str:
    def on(board: int, name: HandName | None) -> str:
        if name and player.lows[board]:
            low = player.made(board, low=True)[0]
            return tr("{high} and {low:lower}", high=name.short, low=low.full)
        return str(name.short if brief else name.full) if name else ""

    first, second = on(0, player.name), on(1, player.second_name)
    if second in ("", first):
        return first
    return tr("first board: {first} · second: {second}", first=first, second=second)


def _chance(play: PokerView, seat: int) -> str:
    chance = play.chances[seat] if play.chances else None
    if chance is None:
        return ""
    figure = f"**{percent(chance)}**"
    if not is_exact(play):
        figure = tr("about {percent}", percent=figure)
    if play.hi_lo or play.two_boards:
        return tr("{share} of the pot on average", share=figure)
    if play.second is None:
        return tr("{chance} to win", chance=figure)
    if play.running:
        return tr("{chance} to win the second board", chance=figure)
    return tr("{chance} to win the first board", chance=figure)


def own(hand: Hand, brief: bool = False) -> str:
    player = _viewer(hand)
    held = cards(player.pieces) if player.pieces else tr("none yet")
    if player.up:
        down = cards(c for c in player.pieces if c not in player.up)
        held = tr("{down} down, {up} up", down=down, up=cards(player.up))
    return dotted(held, tr("folded") if player.folded else "", _words(player, brief))


def own_picture(hand: Hand) -> str:
    player, boards = _viewer(hand), hand.play.boards
    names = (phrase("Board"),) if len(boards) == 1 else BOARD_NAMES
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
        label = tr("Choose your draw") if hand.play.has_draws else tr("Choose your discard")
        choose = Button(label, CardsPress(table), BLUE)
        return (choose,), ()
    return bet_rows(table, hand, turn)


def told(hand: Hand, fact: Fact) -> str:
    def name(seat: int) -> str:
        return plain(hand.players[seat].name)

    match fact:
        case facts.Opened(street, pieces, board=1):
            return tr(
                "**Second {street:lower}:** {cards}.",
                street=hand.play.street_name(street),
                cards=cards(pieces),
            )
        case facts.Hunted(pieces):
            return tr("**Rabbit hunt:** {cards}.", cards=cards(pieces))
        case facts.CheckedDown():
            return tr("The hand is checked down.")
        case facts.BountyPaid(seat):
            return tr(
                "{name} collects {chips} for the 7-2 bounty.", name=name(seat), chips=fact.amount
            )
        case facts.Opened(street, pieces):
            title = hand.play.street_name(street)
            return f"**{title}:** {cards(pieces)}." if pieces else f"**{title}.**"
        case facts.Exposed(seat, pieces):
            return tr("{name} gets {cards}.", name=name(seat), cards=cards(pieces))
        case facts.Posted(seat, kind, amount):
            return _posted(name(seat), kind, amount)
        case facts.Acted(seat) | facts.Discarded(seat) | facts.Voted(seat):
            deed = deed_of(hand.play, fact)
            move = clause([name(seat)], deed)
            return tr("{move}, all-in.", move=move) if deed.all_in else f"{move}."
        case facts.Returned(seat, amount):
            return tr("{name} takes back {chips}, uncalled.", name=name(seat), chips=amount)
        case facts.Threw(_, pieces):
            return tr("You threw {cards}.", cards=cards(pieces))
        case Shown(seat, pieces):
            return tr("{name} shows {cards}.", name=name(seat), cards=cards(in_order(pieces)))
        case facts.Mucked(seat):
            return tr("{name} mucks.", name=name(seat))
    return ""


def _posted(name: str, kind: PostKind, chips: int) -> str:
    match kind:
        case "ante" | "dead ante":
            return tr("{name} posts the ante of {chips}.", name=name, chips=chips)
        case "small blind":
            return tr("{name} posts the small blind of {chips}.", name=name, chips=chips)
        case "big blind":
            return tr("{name} posts the big blind of {chips}.", name=name, chips=chips)
        case "straddle":
            return tr("{name} posts a straddle of {chips}.", name=name, chips=chips)
        case "post":
            return tr("{name} posts a big blind of {chips}.", name=name, chips=chips)


def outcome(hand: Hand, net: int) -> str:
    return f"**{signed(net)}**" if net else tr("even")


def folds_by_leaving(hand: Hand) -> bool:
    return hand.play.seat is not None and not (_viewer(hand).folded or _viewer(hand).all_in)


def face_up(hand: Hand) -> Hand:
    players = tuple(replace(player, shown=player.pieces) for player in hand.play.players)
    return replace(hand, play=replace(hand.play, players=players))


def stacks_line(hand: Hand) -> str:
    stacks = zip(hand.players, hand.play.players, strict=True)
    each = (f"{bold(player)} {number(start.stack)}" for player, start in stacks)
    return tr("Stacks: {stacks}", stacks=", ".join(each))


def _viewer(hand: Hand) -> PlayerView:
    assert hand.play.seat is not None
    return hand.play.players[hand.play.seat]


def _doing(player: PlayerView, finished: bool) -> str:
    if player.action in ("fold", "muck"):
        return tr("folded") if player.action == "fold" else tr("mucked")
    if finished:
        return ""
    if player.action in ("twice", "once"):
        says = tr("says twice") if player.action == "twice" else tr("says once")
        return dotted(tr("all-in") if player.all_in else "", says)
    if player.all_in:
        return tr("all-in for {chips}", chips=player.bet) if player.bet else tr("all-in")
    if not player.bet:
        return {"check": tr("checks"), "discard": tr("has discarded")}.get(player.action, "")
    if player.action not in _IN_FOR:
        return number(player.bet)
    return str(replace(_IN_FOR[player.action], values={"chips": player.bet}))
