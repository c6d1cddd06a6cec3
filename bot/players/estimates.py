"""A chance that came from sampling, in words."""


def about(chance: float) -> str:
    """An estimate is never a certainty."""
    if 0.01 <= chance <= 0.99:
        return f"about {chance:.0%}"
    return "over 99%" if chance > 0.5 else "under 1%"
