"""Unexpected errors, as the log may have them."""

import traceback


def safe_traceback(error: BaseException) -> str:
    """Its type and its place. Its own text may name a hidden card."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
