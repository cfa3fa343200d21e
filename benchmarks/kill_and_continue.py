"""Kills games at random moments, and checks that each continues: `python benchmarks/kill_and_continue.py`.

A child process continues the newest game, or starts one, and plays it through a real session as fast as it can. It
prints each decision once the screen could have shown it. After each kill the save must be, in every detail, the game
at the last decision printed, the one before it, or the one that was being made.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from hashlib import sha256

from opoly_desktop.engine import Entrant, Game
from opoly_desktop.engine.codec import encode
from opoly_desktop.session import Session, new_match
from opoly_desktop.storage import saves
from opoly_desktop.storage.match import Match, Sitter
from opoly_desktop.themes import load_theme

GAMES = (("classic", "board"), ("bars", "board"), ("horses", "deal"), ("hometown", "board"), ("horses", "board"))
KILLS_A_GAME = 20


def fresh_match(number: int) -> Match:
    name, game = GAMES[number % len(GAMES)]
    theme = load_theme(name)
    entrants = [Entrant(token.name, token.name) for token in theme.tokens[:4]]
    return new_match(theme, theme.rules(game), entrants, [Sitter("normal")] * 4, number)


def fingerprint(game: Game) -> str:
    return sha256(json.dumps(encode([game.table, game.secrets, game.steps, game.chance])).encode()).hexdigest()


def step(session: Session) -> None:
    while not (idea := session.computer_idea(wait=True)):
        pass
    assert idea.move
    assert not session.play(idea.move)
    session.beats.clear()


def play_until_killed(number: int) -> None:
    info = saves.game_to_continue()
    session = Session(saves.load(info.path)[0] if info else fresh_match(number), saves.Autosave(info and info.path))
    assert session.autosave
    assert not info or session.autosave.path == info.path, "the killed game's lock was not freed"
    session.autosave.flush()
    while True:
        print(session.game.count, fingerprint(session.game), flush=True)
        if session.is_over:
            time.sleep(60)
        step(session)


def kill_once(number: int, after: float) -> tuple[int, Match, bool]:
    """How many decisions were lost, what continues, and whether it came from the autosave before."""
    with subprocess.Popen(
        [sys.executable, __file__, "--child", str(number)], stdout=subprocess.PIPE, text=True
    ) as child:
        assert child.stdout
        first = child.stdout.readline()
        time.sleep(after)
        assert child.poll() is None, "the game stopped by itself"
        child.kill()
        lines = [line.split() for line in (first, *child.stdout) if line.endswith("\n")]
    shown = {int(count): mark for count, mark in lines}
    [info] = saves.list_saves()
    match, notice = saves.load(info.path)
    lost = max(shown) - match.game.count
    assert -1 <= lost <= 1, f"{lost} decisions were lost"
    assert lost == -1 or shown[match.game.count] == fingerprint(match.game), "the save is not the game that was played"
    return max(lost, 0), match, bool(notice)


def measure_costs() -> None:
    def median_ms(work) -> str:
        times = []
        for _ in range(21):
            began = time.perf_counter()
            work()
            times.append(time.perf_counter() - began)
        return f"{statistics.median(times) * 1000:.1f} ms"

    matches = (Session(fresh_match(number * len(GAMES))) for number in range(1000))
    session = next(matches)
    while session.game.count < 1000:
        step(session)
        session = next(matches) if session.is_over else session
    autosave = saves.Autosave()
    print("An autosave after 1,000 decisions:", median_ms(lambda: (autosave.write(session.match), autosave.flush())))
    autosave.close()
    print("Opening it:", median_ms(lambda: saves.load(autosave.path)), f"({autosave.path.stat().st_size // 1000} kB)")
    for number in range(100 - len(saves.list_saves())):
        saves.save_as(session.match, str(number), None)
    print("Listing 100 such saves:", median_ms(saves.list_saves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--child", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child is not None:
        play_until_killed(args.child)
    chance, losses, kinds, fell_back, games = random.Random(1), Counter(), Counter(), 0, 0
    with tempfile.TemporaryDirectory() as os.environ["OPOLY_HOME"]:
        for kill in range(args.kills):
            print(kill, end="\r", file=sys.stderr)
            lost, match, from_before = kill_once(games, chance.uniform(0, 0.3))
            losses[lost] += 1
            kinds[match.game.rules.game] += 1
            fell_back += from_before
            if match.game.decision is None or kill % KILLS_A_GAME == KILLS_A_GAME - 1:
                saves.delete(saves.list_saves()[0])
                games += 1
        print(f"Killed {args.kills} times {dict(kinds)}, and continued {losses.total()} times:")
        print(f"{losses[0]} from the last decision and {losses[1]} from the one before.")
        print(f"{fell_back} kills fell between the two renames of a write.")
        measure_costs()


if __name__ == "__main__":
    main()
