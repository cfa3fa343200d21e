"""How many turns four `normal` players take in the time of the yardstick, and how that scales.

python benchmarks/simulation_speed.py [--profile] [--scaling] [--slowest]
"""

import argparse
import cProfile
import json
import os
import pstats
import subprocess
import sys
from dataclasses import replace
from statistics import median
from time import process_time

from opoly_desktop.api import Computer, computer, load_theme, new_game, simulate
from opoly_desktop.games.track.board import Board

YARDSTICK = """
import random, time
started = time.process_time()
r, d = random.Random(1), {}
for i in range(2_000_000):
    k = r.randrange(40)
    d[k] = d.get(k, 0) + i
print(time.process_time() - started)
"""
PLAYERS = ["normal"] * 4
ROUNDS, GAMES = 11, 200


def yardstick():
    return float(subprocess.check_output([sys.executable, "-c", YARDSTICK]))


def per_yardstick(title, work):
    """In processor time. Each round is set against the yardsticks on either side, since a machine's pace drifts."""
    sticks, rates = [yardstick()], []
    for number in range(ROUNDS):
        started = process_time()
        pace = work(number) / (process_time() - started)
        sticks.append(yardstick())
        rates.append(pace * (sticks[-2] + sticks[-1]) / 2)
    spread = f"{min(rates):,.0f} to {max(rates):,.0f}; the yardstick took {median(sticks):.2f} s"
    print(f"{title}: {median(rates):,.0f} turns ({spread})")


def recorded(theme, seed):
    """A game about to start, and the moves that the players will make in it."""
    game = new_game(theme, "ABCD", seed=seed)
    game.watched = False
    start, moves = game.copy(), []
    seats = [(computer(level, game.rules, seed), game.view(seat)) for seat, level in enumerate(PLAYERS)]
    while game.decision and game.table.turns < 1000:
        player, view = seats[game.waiting()[0]]
        moves.append(player.choose(view))
        game.apply(moves[-1])
    return start, moves


def replay(records):
    for game, moves in records:
        for move in moves:
            game.apply(move)
    return sum(game.table.turns for game, _ in records)


def timed(games, jobs=1, copies=1):
    """The seconds and megabytes that the command takes, or the most that any of its copies does, side by side."""
    command = f"-m opoly_desktop simulate classic --seed 1 --json --games {games} --jobs {jobs}"
    processes = [subprocess.Popen([sys.executable, *command.split()], stdout=subprocess.PIPE) for _ in range(copies)]
    seconds = max(json.load(process.stdout)["seconds"] for process in processes)
    return seconds, max(os.wait4(process.pid, 0)[2].ru_maxrss for process in processes) / 1024


def scaling(rounds=5, games=3000):
    """Runs take turns, because a shared machine's pace drifts. Two separate commands show what its cores can give."""
    runs = {
        "a tenth of the games": (games // 10,),
        "one job": (games,),
        "two jobs": (games, 2),
        "two separate commands, with half each": (games // 2, 1, 2),
    }
    results = [{title: timed(*run) for title, run in runs.items()} for _ in range(rounds)]
    for title in runs:
        ratios = sorted(result["one job"][0] / result[title][0] for result in results)
        seconds, memory = (median(result[title][part] for result in results) for part in (0, 1))
        pace = f"{median(ratios):.2f} times as quick ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{title}: {seconds:.1f} s, {pace}, {memory:.1f} MB")


def slowest(theme, seats):
    """The longest that `hard` thought, its first look at the board included."""
    times = []

    class Timed(Computer):
        def choose(self, view):
            started = process_time()
            move = computer("hard", view.rules, self.seed).choose(view)
            times.append(process_time() - started)
            return move

    simulate(theme, [Timed] * seats, games=20)
    print(f"{theme.board.size} spaces, {seats} players: at most {max(times) * 1000:.0f} ms in {len(times):,} decisions")


def doubled(theme):
    """The board twice round, with twice the groups."""
    again = [replace(space, group=f"{space.group}-2") if space.kind == "lot" else space for space in theme.board.spaces]
    return replace(theme, board=Board((*theme.board.spaces, *again), theme.board.decks))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--profile", action="store_true")
    parser.add_argument("--scaling", action="store_true", help="more games and more processes (Linux)")
    parser.add_argument("--slowest", action="store_true", help="the longest decision of hard")
    args, theme = parser.parse_args(), load_theme("classic")
    if args.profile:
        profile = cProfile.Profile()
        profile.runcall(simulate, theme, PLAYERS, games=GAMES)
        pstats.Stats(profile).strip_dirs().sort_stats("cumtime").print_stats(40)
    elif args.scaling:
        scaling()
    elif args.slowest:
        slowest(theme, 4)
        slowest(doubled(theme), 8)
    else:
        per_yardstick("Players and rules", lambda seed: simulate(theme, PLAYERS, games=GAMES, seed=seed).turns)
        records = [recorded(theme, seed) for seed in range(ROUNDS * GAMES)]
        per_yardstick("The rules alone", lambda number: replay(records[number::ROUNDS]))


if __name__ == "__main__":
    main()
