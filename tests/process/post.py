"""What each hand owes its channel and its players, against what has reached them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from simcord.backend.models import Message

from tests.process import screen
from tests.process.stored import Stored, StoredHand
from tests.standin import StandIn


class Post:
    def __init__(self, standin: StandIn) -> None:
        self.newest = 0
        """The highest hand number that has been shown."""
        self._backend = standin.backend
        self._sent: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
        """Message ids, by hand and channel."""
        self._seals: defaultdict[int, set[str]] = defaultdict(set)
        self._pieces: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        """All that any version of a message has called the reader's own, by hand and channel."""
        standin.backend.subscribers.append(self._see)

    def owing(self, stored: StoredHand) -> list[str]:
        number, boards = stored.hand.number, self._messages(stored, stored.channel)
        owed = [f"hand {number}'s DM to {u}" for u in stored.people if not self._dms(stored, u)]
        if not boards:
            owed.append(f"hand {number}'s table")
        elif stored.hand.finished and not any(_tells_result(board, stored) for board in boards):
            owed.append(f"hand {number}'s result")
        return owed

    def copies(self, stored: StoredHand) -> Counter[str]:
        dms = [len(self._dms(stored, user)) for user in stored.people]
        boards = len(self._messages(stored, stored.channel))
        return Counter(
            {
                "DMs delivered": len(dms),
                "duplicate DMs": sum(dms) - len(dms),
                "duplicate table messages": boards - 1,
            }
        )

    def check(self, stored: Stored, checked: set[int]) -> None:
        """Nobody was ever shown a hand, a seal or a piece other than those in the journal."""
        for number in self._seals.keys() - checked:
            assert number in stored.hands, f"Hand {number} was shown, and is gone or void."
            hand = stored.hands[number]
            seals = self._seals[number] - {None}
            same = seals and all(hand.hand.deal.seal.startswith(seal) for seal in seals)
            assert same, f"Hand {number}'s seal changed."
            assert not self._pieces[number, hand.channel], f"Hand {number}'s cards were public."
            for user in hand.people:
                shown = self._pieces[number, self._backend.dm_channels.get(user)]
                assert shown <= hand.received(user), f"Hand {number}'s cards changed for {user}."

    def _see(self, event: str, data: Mapping[str, Any]) -> None:
        if event not in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            return
        channel, message = int(data["channel_id"]), int(data["id"])
        if number := screen.hand_number(self._backend.get_message(channel, message)):
            self.newest = max(self.newest, number)
            self._sent[number, channel].add(message)
            self._seals[number].add(screen.seal(data["content"]))
            self._pieces[number, channel].update(screen.own_pieces(data["content"]))

    def _dms(self, stored: StoredHand, user: int) -> list[Message]:
        channel = self._backend.dm_channels.get(user)
        return self._messages(stored, channel) if channel else []

    def _messages(self, stored: StoredHand, channel: int) -> list[Message]:
        there = self._backend.messages[channel]
        return [there[id_] for id_ in self._sent[stored.hand.number, channel] if id_ in there]


def _tells_result(board: Message, stored: StoredHand) -> bool:
    return screen.has_result(board) and all(f"**{pot:,}**" in board.content for pot in stored.pots)
