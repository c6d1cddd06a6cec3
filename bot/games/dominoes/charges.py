"""The arithmetic at the end of a deal of Goat. Points are bad."""

from collections.abc import Sequence

from bot.frozen import replace
from bot.games.contract import Sheet
from bot.games.dominoes.facts import Charge, Laid, Scored
from bot.games.house_rules import Rules
from bot.games.pieces import Piece, Pieces
from bot.games.tiles import pips

BONUSES = {"6-6": 50, "0-0": 25}
_FIRST_ENTRY = 13


def hand_value(hand: Pieces, rules: Rules) -> int:
    if rules["bonuses"] and len(hand) == 1 and hand[0] in BONUSES:
        return BONUSES[hand[0]]
    return sum(map(pips, hand))


def score(hands: Sequence[Pieces], led: Piece, last: Laid, sheet: Sheet, rules: Rules) -> Scored:
    players, sides = len(hands), len(sheet.scores)
    values = tuple(hand_value(hand, rules) for hand in hands)
    held = [sum(values[side::sides]) for side in range(sides)]
    bonuses = BONUSES if rules["bonuses"] else {}
    lead, last_side, went_out = bonuses.get(led, 0), last.seat % sides, not hands[last.seat]

    leader, carry = last.seat, 0
    if went_out:
        losers = [(last_side + step) % sides for step in range(1, sides)]
        heaviest = max(losers, key=held.__getitem__)
        finish = sum(bonuses.get(tile, 0) for tile in last.tiles)
        charges = [
            Charge(side, held[side], 0, lead, finish, sheet.carry)
            if side == heaviest
            else Charge(side, held[side])
            for side in sorted(losers)
        ]
        if players == 4 and rules["lead"] == "partner":
            leader = (last.seat + 2) % players
    elif held.count(max(held)) > 1:
        charges, carry = [], sheet.carry + sum(values) + lead
    else:
        loser = held.index(max(held))
        others = sum(values) - held[loser] if rules["full_fish"] or loser == last_side else 0
        charges = [Charge(loser, held[loser], others, lead, 0, sheet.carry)]

    entered, after = _enter(charges, replace(sheet, carry=carry, leader=leader), rules)
    worst = max(after.scores)
    over = worst > int(rules["target"])
    goats = tuple(side for side in range(sides) if over and after.scores[side] == worst)
    return Scored("out" if went_out else "fish", last.seat, led, values, entered, after, goats)


def _enter(charges: list[Charge], sheet: Sheet, rules: Rules) -> tuple[tuple[Charge, ...], Sheet]:
    scores = list(sheet.scores)
    # A side's waiting points are wiped when it does not lose a deal that has a loser.
    waiting = [0] * len(scores) if charges else list(sheet.waiting)
    entered = []
    for charge in charges:
        side, waited = charge.side, sheet.waiting[charge.side]
        if rules["rule_13"] and not scores[side] and charge.points < _FIRST_ENTRY:
            waiting[side] = waited + charge.points
            entered.append(replace(charge, recorded=False))
        else:
            scores[side] += waited + charge.points
            entered.append(replace(charge, waited=waited))
    return tuple(entered), replace(sheet, scores=tuple(scores), waiting=tuple(waiting))
