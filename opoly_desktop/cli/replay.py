"""`opoly replay`: makes the move of an error report again."""

import argparse
import traceback
from pathlib import Path

from opoly_desktop.storage.reports import read_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report", type=Path, metavar="REPORT", help="the file that Opoly wrote after an error")


def run(args: argparse.Namespace) -> int:
    """Returns 1 if the error happens again."""
    report, match = read_report(args.report)
    print(f"Reported by {report.versions}:", *report.error, "", sep="\n")
    if match is None:
        print("The report holds no game, so there is nothing to replay.")
        return 0
    if report.move:
        print(f"Replaying {report.move} after {len(match.game.record)} moves:", flush=True)
        try:
            match.game.apply(report.move)
        except Exception:
            traceback.print_exc()
            return 1
    print(f'The rules raise no error here. To see the position in the window: opoly play --load "{args.report}"')
    return 0
