"""The `opoly` command. Each sub-command is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from opoly_desktop.errors import InputError

COMMANDS = {
    "play": "go straight into a game",
    "check": "list every mistake in a theme",
    "new": "make a new theme folder",
    "export": "pack a theme into one zip, to send to a friend",
    "picture": "save a picture of the game screen",
    "print": "make a PDF of the whole game, to print and cut out",
    "scenario": "play written positions",
    "simulate": "let computer players play many games",
    "shortcut": "put Opoly in the system's menu",
    "replay": "make the move of an error report again",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 when done, 1 if the input is wrong and 2 for wrong usage."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name in any script, on any console.
    try:
        status = _run(arguments)
        if sys.stdout:  # The standalone app has no console.
            sys.stdout.flush()
        return status
    except InputError as error:
        sys.stderr.write(f"{error}\n")  # Here `print` is the sub-command, once that has been imported.
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has had enough. Python would flush to it again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run(arguments: list[str]) -> int:
    if not arguments or (len(arguments) == 1 and _is_file(arguments[0])):
        import_module("opoly_desktop.cli.play").open_title(*arguments)
        return 0
    parser = argparse.ArgumentParser(
        prog="opoly", description="With no command, opens the title screen. Given a save or a theme zip, opens that."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:  # Only the command in use is imported, so most never load the window's code.
            module = import_module(f"opoly_desktop.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    if not args.command:  # Were it `required`, argparse would say so in place of naming a wrong flag.
        parser.error("a command is needed")
    return args.run(args) or 0


def _is_file(argument: str) -> bool:
    return argument not in COMMANDS and not argument.startswith("-") and any(mark in argument for mark in "./\\")
