"""A record of dominoes, played back with the draws that it leaves unwritten."""

from collections.abc import Callable

from bot.frozen import replace
from bot.games.catalog import AnyGame
from bot.games.contract import Dealing, Deciding, Move, Setup, Sheet, Status, setup_of
from bot.games.dominoes.facts import Laid, Scored
from bot.games.dominoes.typed_plays import EndName, play_for
from bot.games.dominoes.variants import VARIANTS
from bot.games.facts import Facts
from bot.games.pieces import Pieces, known
from bot.games.tiles import halves
from bot.records import actions
from bot.records.actions import Words, named_tiles, read_seat
from bot.records.fields import MOST_ACTIONS, Fields, array, chips, described, read_rules, within
from bot.records.playback import Playback
from bot.records.units import Unit
from bot.text.phrases import Phrase, Refusal, any_of, phrase, quoted

_BY_SIDE = ("_scores", "_waiting")
_GOAT_ONLY = ("_waiting", "_carry")
_NO_END = -1
"""The amount of a `play` that does not say which end it joins."""


class DominoPlayback(Playback):
    def __init__(self, game: AnyGame, fields: Fields, unit: Unit) -> None:
        setup = _setup(fields, game)
        self._boneyard = list(_boneyard(fields, setup))
        super().__init__(game, setup, _reader(game))

    def _catch_up(self) -> Status:
        while isinstance(status := self.status, Dealing) and status.verb == "draw":
            if not self._boneyard or not known(self._boneyard[:1]):
                break
            super()._play(Move(status.seat, "draw", pieces=(self._boneyard.pop(0),)))
        return status

    def _play(self, move: Move) -> None:
        match self.status:
            case Dealing("draw", int(seat)):
                raise Refusal("Player {n} must first draw a tile that _boneyard lacks.", n=seat + 1)
            case Dealing() if move.verb == "hole":
                for piece in move.pieces:
                    if known([piece]) and piece in self._boneyard:
                        raise Refusal("{piece} is also in _boneyard.", piece=piece)
            case Deciding((decision,)) if move.verb == "play" and move.seat == decision.seat:
                move = play_for(decision, move.pieces, self._end(move))
        super()._play(move)

    def _end(self, move: Move) -> EndName | None:
        """A lead and two doubles need no end, but one of their own numbers does no harm."""
        if move.against:
            return move.against
        if move.amount == _NO_END or not known(move.pieces):
            return None
        if len(move.pieces) == 1 and any(isinstance(fact, Laid) for fact in self.facts):
            return move.amount
        if not any(move.amount in halves(piece) for piece in move.pieces):
            raise Refusal("There is no {n} on {tiles}.", n=move.amount, tiles=any_of(move.pieces))
        return None


def domino_summary(status: Status, facts: Facts, unit: Unit) -> dict[str, object]:
    scored = next((fact for fact in facts if isinstance(fact, Scored)), None)
    if scored is None:
        return {}
    sheet = scored.sheet
    assert sheet.leader is not None
    if not VARIANTS[setup_of(facts).game].low_is_good:
        sides = range(len(sheet.scores) if scored.goats else 0)
        winners = [side + 1 for side in sides if side not in scored.goats]
        goes_on = {} if winners else {"next_leader": sheet.leader + 1}
        return {"scores": list(sheet.scores), "winners": winners, **goes_on}
    return {
        "scores": list(sheet.scores),
        "waiting": list(sheet.waiting),
        "carry": sheet.carry,
        "next_leader": sheet.leader + 1,
        "goats": [side + 1 for side in scored.goats],
    }


def _reader(game: AnyGame) -> Callable[[str], Move]:
    return _read_move_against if VARIANTS[game.key].fives else _read_move


def _read_move_against(text: str) -> Move:
    """Where one tile goes down at a time, a second is the one that it is laid against."""
    move = _read_move(text)
    if move.verb == "play" and move.amount == _NO_END and len(move.pieces) == 2:
        return replace(move, pieces=move.pieces[:1], against=move.pieces[1])
    return move


def _read_move(text: str) -> Move:
    match text.split():
        case ["d", "dh", player, *words]:
            return Move(read_seat(player), "hole", pieces=named_tiles(words))
        case ["d", *_]:
            raise Refusal(actions.TILE_DEALS)
        case [player, "play", *words]:
            return _play(read_seat(player), words)
    raise actions.unknown_action(["play"])


def _play(seat: int, words: Words) -> Move:
    if len(words) < 2 or "-" in words[-1]:
        return Move(seat, "play", _NO_END, named_tiles(words))
    if words[-1] not in tuple("0123456789"):
        raise Refusal("An end is a number from 0 to 9, not {typed}.", typed=quoted(words[-1]))
    return Move(seat, "play", int(words[-1]), named_tiles(words[:-1]))


def _setup(fields: Fields, game: AnyGame) -> Setup:
    rules, variant = read_rules(fields, game, chips), VARIANTS[game.key]
    if not variant.low_is_good:
        fields = {name: fields[name] for name in fields if name not in _GOAT_ONLY}
    named = (name for name in _BY_SIDE if name in fields)
    rows = {name: tuple(chips(value, name) for value in array(fields, name)) for name in named}
    leader = chips(fields["_leader"], "_leader", least=1) if "_leader" in fields else None
    players, each, settled = _dealt_in(fields, game)

    def misfit(count: int) -> Phrase | None:
        sides = len(variant.sides(count))
        for name, row in rows.items():
            if len(row) != sides:
                values = {"name": name, "sides": sides, "count": len(row)}
                return phrase(
                    "{name} should have an entry for each of {sides} sides, not {count}.", **values
                )
        if leader and leader > count:
            values = {"p": leader, "count": count}
            return phrase("_leader: there is no p{p:d}, as the deal has {count} players.", **values)
        return None

    # A record that stops among its deals may have players still to come.
    counts = range(players, (players if settled else game.most_seats) + 1)
    likeliest = sorted(counts, key=lambda count: variant.hand_size(count, rules) != each)
    count = next((count for count in likeliest if not misfit(count)), players)
    if cause := misfit(count):
        raise Refusal(cause)
    scores, waiting = (rows.get(name, ()) for name in _BY_SIDE)
    carry = chips(fields.get("_carry", 0), "_carry")
    sheet = Sheet(scores, waiting, carry, leader - 1 if leader else None)
    return Setup(game.key, (0,) * count, rules, sheet=sheet)


def _boneyard(fields: Fields, setup: Setup) -> Pieces:
    """In drawing order. It may stop short."""
    written = fields.get("_boneyard", "")
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        written = ",".join(written)
    if not isinstance(written, str):
        value = described(written)
        raise Refusal('_boneyard should be tiles, as in "6-4,?-?", not {value}.', value=value)
    with within("_boneyard"):
        tiles = actions.written_tiles(written)
    variant, players = VARIANTS[setup.game], len(setup.stacks)
    left, pack = variant.undealt(players, setup.rules), variant.pack(setup.rules)
    if len(tiles) > left:
        values = {"players": players, "left": left, "count": len(tiles)}
        raise Refusal("_boneyard: {players} players leave {left} tiles, not {count}.", **values)
    for piece in tiles:
        if known([piece]) and tiles.count(piece) > 1:
            raise Refusal("_boneyard: {piece} is there twice.", piece=piece)
        if known([piece]) and piece not in pack:
            raise Refusal("_boneyard: {piece} is not in this game's set of tiles.", piece=piece)
    return tiles


def _dealt_in(fields: Fields, game: AnyGame) -> tuple[int, int, bool]:
    """No field counts the players, so the deals do. Also gives the tiles in the last of them, and
    whether a play follows."""
    players, each = 2, 0
    for action in array(fields, "actions")[:MOST_ACTIONS]:
        try:
            move = actions.read_action(action, game.most_seats, _reader(game))
        except Refusal:
            # The playback will stop here and blame it, so the count need only fit the fields.
            break
        if move and move.verb != "hole":
            return players, each, True
        if move and move.seat is not None:
            players, each = max(players, move.seat + 1), len(move.pieces)
    return max(players, game.least_seats), each, False
