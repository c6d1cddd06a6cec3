"""Buttons."""

from cogs.clicks.click import Handlers

HANDLERS: Handlers = {}
