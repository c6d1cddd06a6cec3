"""A table's events in words. The text is plain: it may hold both members' names and cards."""

from collections.abc import Iterable

from bot.games.catalog import GAMES
from bot.games.house_rules import rule_named, spelled
from bot.games.mixes import DEALERS_CHOICE, MIXES
from bot.games.pieces import written
from bot.games.tiles import in_order
from bot.players.levels import CHARACTERS
from bot.table import events as e
from bot.table.player import Player
from bot.text.durations import duration
from bot.text.phrases import listed
from bot.views.table import TableView
from cogs.core.text import FORMER_MEMBER

NOTICES: dict[e.NoticeKind, str] = {
    "idle": "The table closes because nobody is playing.",
    "channel gone": "The table closes because its channel is gone.",
    "bot removed": "The table closes because the bot has left the server.",
    "fault": "The table closes after an internal fault.",
    "new host": "{name} is now the host.",
    "timed out": "{name} ran out of time.",
    "sat out": "{name} ran out of time twice, and sits out.",
    "more time": "{name} takes {time} more.",
    "time bank": "{name}'s time bank starts, and gives them {time} more.",
    "straddles off": "{name}'s straddle is off, because this hand is played without straddles.",
    "straddle misplaced": "{name}'s straddle is off, because their seat no longer allows one.",
    "straddle unaffordable": "{name}'s straddle is off, because they have too few chips for it.",
    "straddle unsupported": "{name}'s straddle is off, because an earlier seat didn't straddle.",
    "seat lapsed": "{name} didn't take the seat, and is off the waiting list.",
    "computer seated": "{name} sits down: {about}.",
    "misdeal": "Five or more doubles in one hand mean a new deal.",
    "paused": "{name} pauses the game.",
    "resumed": "{name} resumes the game.",
    "pause over": "The pause is over, and the hand goes on.",
    "closed": "{name} closes the table.",
    "last hand": "{name} calls the last hand.",
    "last match": "{name} calls the last match.",
    "last hands": "{name} calls {number} more hand{s}.",
    "plays on": "{name} takes back the last hands.",
    "that was the last": "That was the last hand.",
    "host suspended": "Its host is suspended.",
    "split": "Everyone has been drawn into {number} tables.",
    "no split": "The split is off, because it is no longer needed.",
    "table opened": "Table {number} is open.",
    "moves to": "{marked} moves to table {number}.",
    "arrives": "{marked} comes from another table.",
    "move off": "{name} stays, because the other table no longer has a seat.",
    "merging": "This table joins table {number}.",
    "table empty": "Everyone has left or moved.",
    "night closed": "{name} closes every table.",
    "table broken": "The other tables now have room for everyone.",
    "to the final table": "Everyone who is left moves to the final table.",
    "final table": "The final table has been drawn.",
    "rebuys": "{marked} rebuys.",
    "adds on": "{marked} takes the add-on.",
    "cancel lapsed": "Not everyone agreed to cancel, so play goes on.",
    "absent paid": "Those who were away get their share, and the rest goes back to the others.",
    "disputes": "{name} disputes hand {number}.",
    "dispute refused": "{name} would rather play on, so the hand stands.",
    "dispute lapsed": "Not everyone agreed in time, so the hand stands.",
    "dispute agreed": "All agree to undo the hand.",
    "undone": "Hand {number} is undone by agreement.",
    "corrected": "An admin has corrected hand {number}.",
    "split off": "{name} calls off the split.",
    "bomb called": "{name} calls a bomb pot.",
    "bomb waits": "The bomb pot waits for a game with a flop.",
    "bomb cut": "The pack is too small to deal everyone the bomb pot's usual game and boards.",
    "one board": "The pack is too small for two boards with so many players, so there is one.",
    "stopped": "{name} stops the hand.",
    "not restored": "The hand in play could not be restored.",
    "no key": "The hand in play was saved under a key that the bot no longer has.",
    "from a backup": "The club was restored from a backup, so the hand's cards may have been seen.",
    "match changed": "The match has changed, so nobody is ready.",
    "match abandoned": "All agree to abandon the match.",
    "wagers abandoned": "All agree to abandon the match. The wagers go back.",
    "all goats": "Every side is the goat, so the wagers go back.",
    "winners stay": "{name} has the winners stay on.",
    "all stay": "{name} lets everyone keep their seat after a match.",
    "plays out": "Nobody is playing, so the match plays itself out.",
    "over limit": "{name} can't play for that much today, so their wager goes back.",
    "registered": "{marked} registers.",
    "re-entered": "{marked} re-enters.",
    "unregistered": "{marked} unregisters.",
    "entry over limit": "{name} can't play for that much today, so their buy-in goes back.",
    "postponed": "I was away at the starting time. The host can start when you're ready.",
    "deal offered": "{name} offers a deal.",
    "deal declined": "{name} would rather play on.",
    "deal lapsed": "Not everyone accepted, so play goes on.",
    "deal off": "That changes the prizes, so the deal is off.",
    "dealt": "All agree to the deal.",
    "by the stacks": "The prizes go by the stacks (ICM).",
    "won": "The tournament is over.",
    "asks to cancel": "{name} asks to cancel.",
    "cancelled": "{name} cancels it.",
    "all cancel": "All agree to cancel it.",
    "too few": "Too few had registered.",
    "too few left": "Too few are left in it.",
    "tournament off": "The tournament is off.",
    "buy-ins back": "Every buy-in goes back.",
}
_LEAVING = {
    "chose": "leaves",
    "kicked": "is taken off",
    "away": "is away too long, and leaves",
    "gave way": "gives up the seat",
    "lost": "goes to the back of the line",
}
_RANKS = {"T": "a 10", "J": "a jack", "Q": "a queen", "K": "a king", "A": "an ace", "8": "an 8"}


def log_lines(view: TableView, events: Iterable[e.Event]) -> list[str]:
    """A void hand, or what ends a tournament, goes on one line with its cause."""
    told: list[str] = []
    for event in events:
        follows = isinstance(event, e.HandVoided) or getattr(event, "kind", "") == "by the stacks"
        follows |= told[-1:] == [NOTICES["tournament off"]]
        cause = f"{told.pop()} " if follows and told else ""
        told.append(cause + in_words(view, event))
    return told


def in_words(view: TableView, event: e.Event) -> str:
    known = {player.id: player for player in view.named}
    player, *others = (known.get(user) or Player(user, *FORMER_MEMBER) for user in event.users)
    name = player.name
    match event:
        case e.Notice("split", _, tables) if view.lobby:
            home = "" if view.practice else " Any stacks have gone back to bankrolls."
            chips = " Stacks have gone along." if GAMES[view.game].betting else home
            return NOTICES["split"].format(number=tables) + chips
        case e.Notice(kind, _, number):
            values = {"marked": player.marked, "time": duration(number), "s": "s" * (number > 1)}
            return NOTICES[kind].format(name=name, number=number, about=about(player), **values)
        case e.Seated(_, chips):
            return f"{name} sits down with {chips:,}." if chips else f"{name} sits down."
        case e.ToppedUp(_, chips, extra, rebuy):
            back = f"{extra:,} of {name}'s top-up would pass the limit, and goes back."
            added = f"{name} {'rebuys for' if rebuy else 'adds'} {chips:,}."
            return " ".join([back] * bool(extra) + [added] * bool(chips))
        case e.TookOff(_, chips):
            return f"{name} takes {chips:,} off the table."
        case e.Left():
            return f"{player.marked} {_LEAVING[event.how]}{_taking(event)}."
        case e.ButtonDrawn(_, "", pips):
            return f"{name} draws the heaviest tile ({pips} pips), and is the first dealer."
        case e.ButtonDrawn(_, rank):
            return f"{name} wins the draw for the button with {_RANKS.get(rank, f'a {rank}')}."
        case e.HandVoided(hand):
            return f"Hand {hand} is void, and any bets in it go back."
        case e.Revealed(_, hand, pieces, rabbit) if rabbit:
            return f"{name} hunts the rabbit in hand {hand}: {written(pieces)}."
        case e.Revealed(_, hand, pieces):
            return f"{name} shows {written(in_order(pieces))} from hand {hand}."
        case e.StakesSet(stakes):
            return f"From the next hand the stakes are {stakes.blinds}, buy-in {stakes.buyins}."
        case e.SettingChanged():
            return f"From the next {'match' if event.after_match else 'hand'}{_setting(event)}"
        case e.OrbitBegan(game, user) if user:
            return f"{name} picks {GAMES[game].name} for this orbit."
        case e.OrbitBegan(game, limit=limit) if limit:
            return f"This orbit is {GAMES[game].title({'limit': limit})}."
        case e.OrbitBegan(game):
            return f"This orbit is {GAMES[game].name}."
        case e.Partnered(user):
            how = f"{name} chooses partners" if user else "The draw for partners"
            first, second, third, fourth = (one.marked for one in others)
            return f"{how}: {first} and {third} against {second} and {fourth}."
        case e.Substituted():
            return f"{name} plays for {others[0].marked} from the next deal."
        case e.KnockedOut():
            bounty = view.tournament.terms.bounty if view.tournament else 0
            price = f", for a bounty of {bounty:,}" * bool(bounty)
            return f"{name} is knocked out by {listed(one.name for one in others)}{price}."
        case e.MatchEnded(shares):
            takings = (
                f"{one.name}'s {share.took:,} is forfeit"
                if one.id in view.forfeited
                else f"{one.name} takes {share.took:,}"
                for one, share in zip((player, *others), shares, strict=True)
                if share.took
            )
            return f"Of the wagers, {listed(takings)}."
    raise ValueError(f"{type(event).__name__} is for the books, and has no words.")


def about(player: Player) -> str:
    """A computer's level and manner."""
    if not player.computer:
        return ""
    article = "an" if player.level == "easy" else "a"
    return f"{article} {player.level} computer who {CHARACTERS[player.id].manner}"


def _taking(left: e.Left) -> str:
    if left.forfeit:
        return f", and their {left.chips:,} is forfeit"
    if left.net is None:
        return ""
    result = f"{'up' if left.net > 0 else 'down'} {abs(left.net):,}" if left.net else "even"
    return f" with {left.chips:,} ({result})"


def _setting(changed: e.SettingChanged) -> str:
    game, value = GAMES[changed.game], changed.value
    if changed.name == "clock":
        return f", a turn is {duration(int(value))}."
    if changed.name == "game" and value == DEALERS_CHOICE:
        return " it is dealer's choice."
    if changed.name == "game" and value in MIXES:
        return f" the game is {MIXES[value].name}."
    if changed.name == "game":
        return f" the game is {game.title(changed.rules)}."
    rule = rule_named(game.house_rules, changed.name)
    return f", {str(rule.title).lower()}: {spelled(value)}. {rule.meaning(value)}"
