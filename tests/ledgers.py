"""Made-up ledgers in Poker Now's form."""

import io
import zipfile
from datetime import UTC, datetime, timedelta

HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
FIRST_NIGHT = datetime(2023, 10, 20, 19, 3, 27, 120000, UTC)


def ledger(*sittings, week=0):
    """Each is a nickname, an id and a net. The first is still seated."""
    rows = [HEADER]
    for place, (nickname, player_id, net) in enumerate(sittings):
        began = FIRST_NIGHT + timedelta(weeks=week, minutes=7 * place)
        start, end = (_iso(began + timedelta(hours=hours)) for hours in (0, 2))
        bought, name = max(2000, -net), nickname.replace('"', '""')
        out = f",{bought},,{bought + net}" if not place else f"{end},{bought},{bought + net},0"
        rows.append(f'"{name}",{player_id},{start},{out},{net}')
    return "\n".join(rows) + "\n"


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def _iso(moment):
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
