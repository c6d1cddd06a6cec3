"""Checked at every audit, and at the end."""


async def check(night, sqlite):
    pass
