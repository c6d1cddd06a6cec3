"""Write a consistent copy of the database, also beside a running bot."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")


def run(arguments: argparse.Namespace) -> int:
    import asyncio

    from bot.settings import load_settings
    from bot.store.backups import back_up

    database, target = load_settings().database, arguments.file.expanduser()
    asyncio.run(back_up(database, target))
    print(f"Copied {database} to {target}.")
    return 0
