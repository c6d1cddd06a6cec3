"""Timing, and one line of results."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def report(what: str, figures: str, target: str, met: bool) -> None:
    print(f"  {what}: {figures}. Target {target}: {'met' if met else 'MISSED'}", flush=True)
