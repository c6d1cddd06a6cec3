import shutil

import pytest

PHONE = {"width": 390, "height": 740}
PATIENCE = 60
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]


def launch_options():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("There is no Chromium on PATH (Debian: apt install chromium)")
    return {"executable_path": chromium, "args": _QUIET}
