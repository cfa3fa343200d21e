"""The window's speed and memory, in a real window at 1920x1080, painted in software.

xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/window.py [frames launch idle switch resize memory]

Frames are timed by the clock on the wall, so run it on a machine that is doing nothing else.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPOLY_HOME", tempfile.mkdtemp(prefix="opoly-benchmark-"))

SIZE = 1920, 1080
LAUNCH = """
import os, sys
from opoly_desktop.ui.window import Window
Window.flip = lambda *_: os._exit(0)
from opoly_desktop.cli import main
main([])
"""


def open_app(speed="brisk"):
    from opoly_desktop.painting.gallery import Gallery
    from opoly_desktop.storage.preferences import Settings
    from opoly_desktop.themes import load_theme
    from opoly_desktop.ui.app import App
    from opoly_desktop.ui.routes import Routes
    from opoly_desktop.ui.window import Window

    sys.setswitchinterval(0.001)
    app = App(Window(SIZE, False), load_theme("classic"), Settings(speed=speed), Gallery(in_background=True), Routes)
    app.routes.title()
    return app


def start(app, players, theme="classic", game="board", seed=1, **rules):
    from opoly_desktop.cli.play import read_players
    from opoly_desktop.themes import load_theme

    theme = load_theme(theme)
    app.routes.start(theme, theme.rules(game, choices=rules), *read_players(players, theme), seed)


def frame(app, seconds=1 / 60):
    """Returns how long it took, in milliseconds."""
    import pygame

    began = time.perf_counter()
    app.step(pygame.event.get(), seconds)
    return (time.perf_counter() - began) * 1000


def until_painted(app):
    """Runs in real time until no picture is awaited. Returns the seconds that took, and the slowest frame."""
    began, slowest = time.perf_counter(), frame(app)
    while app.gallery.progress is not None:
        time.sleep(1 / 60)
        slowest = max(slowest, frame(app))
    return time.perf_counter() - began, max(slowest, frame(app))


GAMES = {
    "classic": ("classic", 50, {"deal": "free", "deal_count": 5}),
    "the bar crawl": ("bars", 30, {"seed": 3}),
    "Deal": ("classic", 24, {"game": "deal"}),
}


def frames(app):
    """Every frame of a game of four computers, by the animation that it belongs to."""
    for title, game in GAMES.items():
        print(f"  {title}")
        times = {}
        for taken, act in played(app, *game):
            times.setdefault(act, []).append(taken)
        times["all"] = [taken for each in times.values() for taken in each]
        for name, each in times.items():
            p99 = quantiles(each, n=100, method="inclusive")[-1]
            print(f"    {name:<16}{len(each):>5} frames   median {median(each):4.1f} ms  99th percentile {p99:4.1f} ms")


def played(app, theme, turns, rules):
    start(app, "cpu,cpu,cpu,cpu", theme=theme, **rules)
    until_painted(app)
    while app.scenes[0].session.game.table.turns < turns and len(app.scenes) == 1:
        taken, act = frame(app), app.scenes[0].director.act
        yield taken, type(act).__name__ if act else "between"
        if app.gallery.progress is not None:
            until_painted(app)
        time.sleep(max(0, 1 / 60 - taken / 1000))


def launch(app):
    until_painted(app)
    times = []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", LAUNCH], check=True)
        times.append(time.perf_counter() - began)
    print(f"  to the title screen: median {median(times):.2f} s of 5")


def idle(app):
    import pygame

    start(app, "Ann,Bob")
    app.scenes[0].director.skip()
    until_painted(app)
    frame(app)
    pygame.time.set_timer(pygame.QUIT, 20_000, loops=1)
    began, used = time.perf_counter(), time.process_time()
    app.run()
    app.running = True
    print(f"  waiting for a person: {(time.process_time() - used) / (time.perf_counter() - began):.2%} of a core")


def switch(app):
    from opoly_desktop.themes import load_theme
    from opoly_desktop.themes.dress import dress

    start(app, "Ann,Bob")
    scene = app.scenes[0]
    scene.director.skip()
    until_painted(app)
    for name, when in ("horses", "the first time"), ("classic", "back"), ("horses", "again"):
        began = time.perf_counter()
        scene.restyle(dress(scene.theme, load_theme(name)))
        _, slowest = until_painted(app)
        print(f"  to {name}, {when}: {time.perf_counter() - began:.2f} s, slowest frame {slowest:.0f} ms")


def resize(app):
    start(app, "Ann,Bob")
    until_painted(app)
    dragging = []
    for step in range(60):
        app.window.resize((SIZE[0] - 12 * step, SIZE[1] - 6 * step))
        dragging.append(frame(app))
    settling = max(frame(app) for _ in range(30))
    print(f"  slowest frame while dragging {max(dragging):.0f} ms, and on letting go {settling:.0f} ms")
    app.window.resize(SIZE)


def memory(app):
    """A salary of 2,000 keeps everyone in the game. Every turn is animated, at five frames a second."""
    start(app, "cpu,cpu,cpu,cpu", salary=2000)
    until_painted(app)
    table = app.scenes[0].session.game.table
    for turns in 250, 500, 1000, 1500, 2000:
        while table.turns < turns and table.winners is None:
            frame(app, 0.2)
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        print(f"  turn {table.turns}: {pages * resource.getpagesize() / 1e6:.0f} MB resident")


if __name__ == "__main__":
    window = open_app()
    for measure in sys.argv[1:] or ["switch", "launch", "idle", "frames", "resize", "memory"]:
        print(measure)
        globals()[measure](window)
    window.close_scenes()
    window.gallery.close()
