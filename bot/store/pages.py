"""The bytes of the database file's pages, as https://www.sqlite.org/fileformat.html lays them out.

A b-tree page is a header, an array of pointers, a gap and the cells. SQLite never reads the gap.
When it moves cells to another page it can leave copies of them there, even with `secure_delete`.
"""

import struct
import threading
import weakref
from collections.abc import Iterable
from pathlib import Path

_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
"""By a b-tree page's first byte."""
_MOST_PAGES = 2**25
"""Any other page begins with a page's number, whose first byte is 0 or 1 while it is below this."""
_LOCKED_AT = 2**30
"""The page here holds no data, and Windows refuses to read it."""
_LOG_HEADER, _FRAME_HEADER = 32, 24
_FRAMES_A_READ = 256


class Pages:
    """Close it only after every connection, as `DatabaseFile` explains."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("r+b", buffering=0)
        weakref.finalize(self, self._file.close)
        self._log = Path(f"{path.resolve()}-wal")
        # A cancelled read goes on in its thread, and must not move the position under a write.
        self._position = threading.Lock()

    def close(self) -> None:
        with self._position:
            self._file.close()

    def size(self) -> int:
        """Of a page. Refuses a file whose b-tree pages could be mistaken for others."""
        header = self._read(0, 100)
        size, reserved = struct.unpack_from(">H2xB", header, 16)
        count, auto_vacuum = struct.unpack_from(">I20xI", header, 28)
        if reserved or auto_vacuum or count >= _MOST_PAGES:
            raise OSError("it uses auto_vacuum or reserved bytes, or has too many pages")
        return 65536 if size == 1 else int(size)

    def with_remains(self, numbers: range, size: int) -> list[int]:
        """Those that have anything in their gaps. The first page holds only the schema."""
        locked = _LOCKED_AT // size + 1
        found = []
        for first, end in (
            (max(numbers.start, 2), min(numbers.stop, locked)),
            (max(numbers.start, locked + 1), numbers.stop),
        ):
            data = self._read((first - 1) * size, max(0, end - first) * size)
            starts = range(0, len(data) - size + 1, size)
            found += [first + at // size for at in starts if _remains(data[at : at + size])]
        return found

    def clear(self, numbers: Iterable[int], size: int) -> None:
        """Zero their gaps. Nothing else may be able to write to the file meanwhile."""
        for at in ((number - 1) * size for number in numbers):
            page = self._read(at, size)
            if at and len(page) == size and (gap := _remains(page)):
                with self._position:
                    self._file.seek(at + gap.start)
                    if self._file.write(bytes(len(gap))) != len(gap):
                        raise OSError("a write was cut short")

    def fileno(self) -> int:
        with self._position:
            self._require_open()
            return self._file.fileno()

    def log_bytes(self) -> int:
        return self._log.stat().st_size

    def in_log(self, size: int) -> set[int]:
        """Every page of which the write-ahead log has a version with anything in its gap."""
        found, frame = set(), _FRAME_HEADER + size
        with self._log.open("rb") as log:
            log.seek(_LOG_HEADER)
            while data := log.read(frame * _FRAMES_A_READ):
                for at in range(0, len(data) - frame + 1, frame):
                    if _remains(data[at + _FRAME_HEADER : at + frame]):
                        found.add(int.from_bytes(data[at : at + 4]))
        return found

    def _read(self, at: int, count: int) -> bytes:
        with self._position:
            self._require_open()
            self._file.seek(at)
            return self._file.read(count)

    def _require_open(self) -> None:
        if self._file.closed:
            raise OSError("it has been closed")


def _remains(page: bytes) -> range | None:
    """The gap of a b-tree page, unless it is all zeros."""
    if (header := _HEADER_SIZES.get(page[0])) is None:
        return None
    cells, content = struct.unpack_from(">HH", page, 3)
    start, end = header + 2 * cells, content or 65536
    if not start < end <= len(page) or page[start:end] == bytes(end - start):
        return None
    # A damaged header must not cost the cells, which a recovery could still read.
    if min(struct.unpack_from(f">{cells}H", page, header), default=end) < end:
        return None
    return range(start, end)
