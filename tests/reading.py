"""A message as a member reads it, and the facts that it gives.

The bot's wording and layout are known here, so that a test about something else need not know them.
"""

import re

_NAME = r"\*\*((?:\\.|[^*\\\n])+)\*\*(?: \(computer\))?"
_CHIPS = r"(\d[\d,]*)"
_UNBROKEN = "\N{NON-BREAKING HYPHEN}"
_SUITS = str.maketrans("♣♦♥♠", "cdhs")

_REFUSALS = {
    "not an admin": "Only an admin",
    "not the host": "Only the host",
    "not seated": "not seated",
    "out of turn": "isn't your turn|waiting for",
    "stale turn": "earlier turn",
    "stale price": "price has changed",
    "stale terms": "just changed",
    "stale question": "has expired",
    "hand not over": "only once their hand is over|still being played",
    "away": "You're away",
    "suspended": "You're suspended",
    "not suspended": "isn't suspended",
    "kicked": "stay out until",
    "left the server": "no longer in that table's server",
    "channel taken": "already has a table",
    "no straddle": "can't straddle",
    "practice only": "only at practice tables",
    "flags off": "flags are off",
    "no bankroll": "no bankroll here yet",
    "topped up today": "had today's",
    "not saved": "Nothing was changed",
    "already seated": "already seated",
    "no table": "no table in this channel",
    "no such stakes": "no stakes called",
    "not dealt in": "weren't dealt|Only someone who is dealt in",
    "frozen": "frozen",
    "flood": "too many",
}


def _says(pattern):
    return property(lambda self: self._find(pattern) is not None)


def _gives(pattern, convert=str):
    return property(lambda self: (found := self._find(pattern)) and convert(found[1]))


def _number(text):
    return 0 if text == "even" else int(text.replace(",", "").replace("−", "-"))


def pieces_in(text):
    """Cards and tiles, however they are written, as `As` and `6-1`."""
    text = text.replace(_UNBROKEN, "-")
    drawn = re.findall(r"(?<!\d)(?:10|[2-9JQKA])[♣♦♥♠]", text)
    pieces = {card.replace("10", "T").translate(_SUITS) for card in drawn}
    for run in re.findall(r"(?<![^\W_])(?:[2-9TJQKA][cdhs]|\?\?)+(?![^\W_])", text):
        pieces.update(re.findall(r"\w\w", run))
    for run in re.findall(
        r"(?<![\w-])(?:[0-9][-|][0-9])+(?![\w-]| bounty| Single| Triple| Lowball)", text
    ):
        pieces.update(f"{max(ends)}-{min(ends)}" for ends in re.findall(r"(\d).(\d)", run))
    return pieces


class Reading(str):
    """The words of a message and its embeds, with its buttons, pictures and files beside them.

    `x in reading` is true if the words have it, and false only if no part has it. If only a label,
    an alt text or a file has it, neither answer would be safe, so the test fails.
    """

    def __new__(cls, words, controls=(), pictures=(), files=()):
        """Controls are (label, id, enabled), pictures (name, alt, bytes) and files (name, text)."""
        breakable = re.findall(r"(?<![\w-])[0-9]-[0-9](?![\w-])", words)
        words = words.replace(_UNBROKEN, "-")
        self = super().__new__(cls, words)
        self.breakable_tiles = breakable
        self.controls, self.pictures, self.files = controls, pictures, files
        self.alt = "\n".join(alt for _, alt, _ in pictures)
        labels = (label for label, _, _ in controls)
        names = (name for name, *_ in (*pictures, *files))
        self.everything = "\n".join([words, *labels, self.alt, *names, *dict(files).values()])
        return self

    def __contains__(self, text):
        return self._find(re.escape(text)) is not None

    def __eq__(self, other):
        if isinstance(other, Reading):
            return self.everything == other.everything
        return super().__eq__(other)

    def __ne__(self, other):
        return not self == other

    __hash__ = str.__hash__

    def _find(self, pattern):
        found = re.search(pattern, self, re.MULTILINE)
        if not found and (stray := re.search(pattern, self.everything, re.MULTILINE)):
            raise AssertionError(f"{stray[0]!r} is in a label, an alt text or a file: {self!r}")
        return found

    def offers(self, label):
        return any(label == one and enabled for one, _, enabled in self.controls)

    @property
    def pieces(self):
        """Every card and tile that any part names."""
        return pieces_in(self.everything)

    @property
    def mentions(self):
        """Those that Discord would bring to life, which it does only in the words."""
        return re.findall(r"@everyone|@here|<@\d+>", self)

    # A table, a panel or a DM.

    hand = _gives(r"\A\*\*Hand (\d+)\*\*", int)
    game = _gives(r"\A\*\*Hand \d+\*\* · ([^·\n]*[^·\s])")
    street = _gives(r"^(Pre-flop|Flop|Turn|River)\b", str.lower)
    board = _gives(r"^(?:Flop|Turn|River|Board): `(.+?)`")
    pot = _gives(rf"Pot \*\*{_CHIPS}\*\*", _number)
    own = _gives(r"^Your (?:cards|tiles): `(.+?)`")
    to_act = _gives(rf"^{_NAME} to (?:act|play)\b")
    picker = _gives(rf"{_NAME} picks the (?:first|next) game")
    deadline = _gives(r"Time runs out <t:(\d+):R>", int)
    seal = _gives("`([0-9a-f]{64})`")
    short_seal = _gives("(?:Deck|Shuffle) seal `([0-9a-f]{8})`")
    recent = _gives(r"^> (?:-# )?(.*)")
    """In a panel, what has been done since its player's last turn."""
    level = _gives(r"Level (\d+) ", int)
    seats_taken = _gives(r"(\d+) of \d+ seats", int)
    hands_left = _gives(r"\*\*(\d+) more hands?\*\*", int)
    legal = _gives(r"(?:to act:|You can|Your turn\*\*:) (.+?)\.(?: |$)")
    paused = _says("Paused")
    closed = _says("(The|Every) table is closed")
    void = _says("is void")
    last_hand = _says("Last hand")
    match_over = _says("The match is over")
    short_of_players = _says("Waiting for players")
    everyone_away = _says("Everyone is away")

    @property
    def moves(self):
        """On the table, by street."""
        return dict(re.findall(r"^-# (Pre-flop|Flop|Turn|River|Moves): (.*)", self, re.MULTILINE))

    @property
    def to_discard(self):
        found = self._find("^(.*) still to discard")
        return re.findall(_NAME, found[1]) if found else []

    @property
    def timed_out(self):
        return set(re.findall(r"(\w+) ran out of time", self.everything))

    @property
    def stacks(self):
        return {name: _number(chips) for name, chips, _ in self._seats()}

    @property
    def tiles_held(self):
        return {name: int(n) for name, n in re.findall(rf"{_NAME} (\d+) tiles?\b", self)}

    folded = property(lambda self: self._marked("folded"))
    mucked = property(lambda self: self._marked("mucked"))
    sitting_out = property(lambda self: self._marked("sitting out"))
    broke = property(lambda self: self._marked("no chips"))
    awaiting_blind = property(lambda self: self._marked("waiting for the big blind"))

    @property
    def button(self):
        (name,) = self._marked("button") | self._marked("dealer")
        return name

    def _seats(self):
        return re.findall(rf"^(?:► )?{_NAME} {_CHIPS}((?: · .*)?)$", self, re.MULTILINE)

    def _marked(self, mark):
        return {name for name, _, marks in self._seats() if mark in marks.split(" · ")}

    @property
    def winners(self):
        """Each pot that went to one player, in order, as (name, chips)."""
        won = re.findall(rf"{_NAME} wins [\w ]*pot[ \d]* of \*\*{_CHIPS}\*\*", self)
        return [(name, _number(chips)) for name, chips in won]

    @property
    def winning_pieces(self):
        """By each winner's name, for the first pot that they won at a showdown."""
        return dict(re.findall(rf"{_NAME} wins .*? with `(.+?)`", self)[::-1])

    @property
    def sides(self):
        """Each pair of partners in a match."""
        return set(re.findall(rf"{_NAME} & {_NAME}", self))

    @property
    def house_rules(self):
        """Those that differ from the default, by their titles."""
        found = self._find("^-# House rules · (.*)")
        return dict(rule.split(": ") for rule in found[1].split(" · ")) if found else {}

    @property
    def before_the_league(self):
        """A tournament's last message, without the league table that ends it."""
        return re.split(r"\*\*Season \d+'s league", self)[0]

    # A night's books.

    @property
    def results(self):
        """By name: the net, the chips bought, and the chips taken out or still held."""
        line = rf"^{_NAME} (even|[+−][\d,]+) · in {_CHIPS}, (?:out|has) {_CHIPS}$"
        found = re.findall(line, self, re.MULTILINE)
        return {name: tuple(map(_number, figures)) for name, *figures in found}

    bought_in = _gives(f"{_CHIPS} bought in", _number)
    cashed_out = _gives(f"{_CHIPS} cashed out", _number)
    net = _gives(rf"· net {_CHIPS}", _number)

    # An answer.

    opened = _says("is open")
    seated = _says("You're seated")
    seated_with = _gives(f"seated with {_CHIPS}", _number)
    registered = _says("You're in")
    verified = _says("checks out")
    done = _says("Done")
    bankroll = _gives(rf"\*\*{_CHIPS}\*\*(?: in the bankroll|, counting any chips)", _number)
    at_tables = _gives(rf"\*\*{_CHIPS}\*\* at tables", _number)
    promises_dm = _says("come by DM")
    waits_for_hand = _says("when this hand ends")
    no_tables = _says("No table is open")
    daily_chips = _gives(f"Here is {_CHIPS}", _number)
    excess = _gives(f"{_CHIPS} past the limit", _number)
    place_in_line = _gives(r"number (\d+)", int)
    step = _gives(r"step (\d+) of", int)

    @property
    def move(self):
        """The move that was accepted, such as `call 5`, or None if it was refused."""
        accepted = re.fullmatch(
            r"You ((?:fold|check|call|bet|raise|bring|stand|throw|lay|go)\b[^.]*)\.", self
        )
        return accepted and accepted[1]

    @property
    def refusal(self):
        """The cause, if it is one that many tests meet."""
        return next((cause for cause, words in _REFUSALS.items() if re.search(words, self)), None)
