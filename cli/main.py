"""Finds the command, and runs it."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from cli.exit_code import run_command
from resources import VERSION

# Each has a module of its name with `add_arguments(parser)` and `run(args)`, imported only when it runs.
COMMANDS = {
    "demo": "write the 36-club sample league",
    "new": "start a league, or take over a running one",
    "orders": "read orders and print them as understood",
    "evaluate": "play and close the open round",
    "report": "write the report of a closed round",
    "site": "write or update the league's website, and publish it",
    "mail": "set up the mail account, fetch orders, and send reports and reminders",
    "export": "print squads, results or the table as CSV",
    "undo": "take back the last action",
    "restore": "put a league back to a backup",
    "check": "check the league file and replay its matches",
    "odds": "print the odds of a match as JSON",
    "bkick": "play a B-KICK match into a replay file",
    "bkick-tournament": "play a B-KICK tournament and print its table as CSV",
    "desktop": "on Linux, put the program into the menu and let it open its files",
}


def is_command(arguments: Sequence[str]) -> bool:
    """Whether the arguments are a command, and not a file to open. An unknown word is a mistyped command."""
    if len(arguments) != 1:
        return bool(arguments)
    word = arguments[0]
    return word in COMMANDS or word.startswith("-") or (word.isalpha() and not Path(word).exists())


def window_file(arguments: Sequence[str]) -> Path | None:
    return Path(arguments[0]) if arguments else None


def _module(command: str) -> ModuleType:
    return import_module(f"cli.{command.replace('-', '_')}")


def _parser(command: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hyper-united",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="The game master's desk for Hyper-United. Without a command it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Hyper-United GM {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="hyper-united", required=True)
    for name, summary in COMMANDS.items():
        options = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == command:
            _module(name).add_arguments(options)
    return parser


def main(arguments: Sequence[str]) -> int:
    def command() -> int:
        args = _parser(arguments[0] if arguments else None).parse_args(arguments)
        code: int = _module(args.command).run(args)
        return code

    return run_command(command)
