"""Synthesise the game's sounds into assets/sounds: `python packaging/make_sounds.py`.

Nearly everything is a struck object: a few sine partials, each dying away at its own rate.
The tunes are all in C, so that sounds which overlap agree.
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22_050
PEAK_DBFS = -12
HIGHEST_PARTIAL = 5_000  # Hz; above this a small speaker turns shrill
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Sound = list[float]
Material = tuple[tuple[float, float, float], ...]

# Each partial: its frequency, its loudness and how long it rings, all relative to the first.
WOOD: Material = ((1, 1, 1), (1.59, 0.5, 0.7), (2.57, 0.35, 0.5), (4.1, 0.15, 0.3))
MARIMBA: Material = ((1, 1, 1), (2, 0.12, 0.6), (4, 0.25, 0.3), (9.2, 0.05, 0.1))
BELL: Material = ((1, 1, 1), (2, 0.35, 0.6), (3.01, 0.12, 0.4), (4.2, 0.06, 0.25))
GLASS: Material = ((1, 1, 1), (1.006, 0.4, 0.9), (2.32, 0.3, 0.5), (3.9, 0.1, 0.25))
IRON: Material = ((1, 1, 1), (1.51, 0.7, 0.9), (2.76, 0.55, 0.7), (4.07, 0.3, 0.5), (5.4, 0.2, 0.35))

# These come on every move, so they sit this many decibels under the rest.
QUIETER = {"click": 5, "hop": 4, "card": 3, "turn": 3}


def pitch(note: str) -> float:
    """The frequency of a note such as `C5` or `Eb4`."""
    semitone = "C D EF G A B".index(note[0]) - note.count("b") + 12 * int(note[-1])
    return 440 * math.pow(2, (semitone - 57) / 12)


def strike(material: Material, frequency: float, seconds: float) -> Sound:
    """One blow, 60 dB down after `seconds`."""
    sound = [0.0] * int(seconds * RATE)
    for ratio, loudness, ring in material:
        if frequency * ratio < HIGHEST_PARTIAL:
            step = math.tau * frequency * ratio / RATE
            decay = math.log(1000) / (len(sound) * ring)
            for i in range(len(sound)):
                sound[i] += loudness * math.sin(step * i) * math.exp(-decay * i)
    return fade(sound, rise=0.0015)


def swish(seconds: float, start: float, end: float) -> Sound:
    """A swell of noise whose pitch glides from `start` to `end` Hz: paper, or something sliding."""
    noise = random.Random(f"{seconds} {start} {end}")
    length = int(seconds * RATE)
    low = band = smooth = 0.0
    sound = []
    for i in range(length):
        tuning = 2 * math.sin(math.pi * (start + (end - start) * i / length) / RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.8 * band)
        smooth += tuning * (band - smooth)
        sound.append(smooth * math.sin(math.pi * i / length) ** 2)
    return sound


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Sounds laid over each other, each given as (start in seconds, loudness, sound)."""
    total = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, loudness, sound in parts:
        for i, sample in enumerate(sound, int(start * RATE)):
            total[i] += loudness * sample
    return total


def fade(sound: Sound, rise: float = 0.001, fall: float = 0.015) -> Sound:
    """Start and end on silence, so that nothing clicks."""
    last = len(sound) - 1
    return [sample * min(1, i / (rise * RATE), (last - i) / (fall * RATE)) for i, sample in enumerate(sound)]


def tune(material: Material, notes: str, gap: float, ring: float) -> Sound:
    """Notes one after another, `gap` seconds apart; a dash is a rest."""
    played = [(i, note) for i, note in enumerate(notes.split()) if note != "-"]
    return mix(*((i * gap, 1, strike(material, pitch(note), ring)) for i, note in played))


def knock(frequency: float, seconds: float = 0.1) -> Sound:
    """Wood on wood, with the table sounding underneath."""
    return mix(
        (0, 1, strike(WOOD, frequency, seconds)),
        (0, 0.45, strike(WOOD, frequency * 0.41, seconds * 1.4)),
        (0, 0.5, swish(0.012, 1800, 900)),
    )


def room(sound: Sound) -> Sound:
    """A few faint echoes, for warmth."""
    return mix((0, 1, sound), (0.031, 0.14, sound), (0.067, 0.09, sound), (0.109, 0.05, sound))


def coins(notes: str) -> Sound:
    return tune(GLASS, notes, 0.055, 0.3)


def dice() -> Sound:
    """Two dice, each bouncing sooner and softer until it settles."""
    chance = random.Random(6)
    bounces = []
    for time, gap in ((0.0, 0.15), (0.045, 0.17)):
        for bounce in range(8):
            bounces.append((time, 0.78**bounce, knock(chance.uniform(750, 1150), 0.05)))
            time += gap * 0.74**bounce * chance.uniform(0.9, 1.1)
    return mix(*bounces)


def spin() -> Sound:
    """A bottle on a table: a scrape and a glassy tick each half turn, slowing to a stop at two seconds."""
    turns = 16
    times = [1.75 * (1 - math.sqrt(1 - turn / turns)) for turn in range(turns + 1)]
    parts = [(times[-1], 0.6, strike(GLASS, pitch("G5"), 0.25))]
    for turn in range(turns):
        speed = 1 - turn / turns
        scrape = swish((times[turn + 1] - times[turn]) * 1.1, 350 + 600 * speed, 300 + 450 * speed)
        tick = strike(GLASS, (700 + 260 * speed) * (1.06 if turn % 2 else 1), 0.12)
        parts += [(times[turn], 0.9, scrape), (times[turn], 0.3 + 0.3 * speed, tick)]
    return mix(*parts)


def jail() -> Sound:
    """The bars slide, and shut."""
    return room(mix((0, 1, swish(0.2, 300, 700)), (0.16, 1, strike(IRON, pitch("C3"), 1)), (0.16, 1, knock(220, 0.2))))


def win() -> Sound:
    melody = tune(BELL, "G4 C5 E5 G5 - E5 G5 - C6", 0.12, 1.3)
    bass = tune(MARIMBA, "- C4 - - - G3 - - C4", 0.12, 0.9)
    chord = tune(BELL, "C5 E5 G5 E6", 0.03, 1.6)
    return room(mix((0, 1, melody), (0, 0.7, bass), (0.96, 0.4, chord)))


SOUNDS: dict[str, Callable[[], Sound]] = {
    "click": lambda: strike(WOOD, 880, 0.05),
    "dice": dice,
    "hop": lambda: knock(520, 0.08),
    "card": lambda: mix((0, 1, swish(0.2, 700, 2000)), (0.17, 0.25, knock(600, 0.05))),
    "deal": lambda: mix((0, 1, swish(0.1, 1900, 900)), (0.08, 0.4, knock(420, 0.05))),
    "pay": lambda: room(mix((0, 0.7, coins("E6 C6 G5")), (0.16, 0.6, knock(330)))),
    "collect": lambda: room(coins("G5 C6 E6 G6")),
    "buy": lambda: room(mix((0, 1, knock(330)), (0.08, 0.7, tune(BELL, "G5 C6", 0.08, 0.65)))),
    "build": lambda: room(mix((0, 0.8, knock(392)), (0.11, 0.9, knock(440)), (0.23, 1, tune(MARIMBA, "C5", 0, 0.4)))),
    "sell": lambda: room(mix((0, 1, tune(WOOD, "C5 G4", 0.09, 0.14)), (0.2, 0.5, coins("C6 E6")))),
    "mortgage": lambda: mix((0, 0.8, swish(0.13, 1400, 600)), (0.11, 1, tune(MARIMBA, "E4 A3", 0.12, 0.45))),
    "jail": jail,
    "free": lambda: room(mix((0, 0.7, strike(IRON, 520, 0.1)), (0.1, 0.8, tune(BELL, "C5 G5 D6 E6", 0.07, 0.6)))),
    "gavel": lambda: room(mix((0, 0.75, knock(410, 0.13)), (0.19, 1, knock(390, 0.2)))),
    "bid": lambda: tune(MARIMBA, "E5 A5", 0.05, 0.2),
    "trade": lambda: room(mix((0, 1, tune(MARIMBA, "C5 G5 E5", 0.1, 0.35)), (0.3, 0.6, tune(BELL, "G5 C6", 0, 0.6)))),
    "set": lambda: room(tune(BELL, "C5 E5 G5 C6 E6", 0.08, 1)),
    "bankrupt": lambda: room(mix((0, 1, tune(MARIMBA, "G4 Eb4 D4 C4", 0.22, 0.9)), (0.66, 0.6, strike(BELL, 131, 1)))),
    "win": win,
    "turn": lambda: room(tune(BELL, "G5", 0, 0.5)),
    "refuse": lambda: tune(MARIMBA, "D4 D4", 0.1, 0.16),
    "no": lambda: room(mix((0, 0.7, knock(300)), (0, 1, tune(MARIMBA, "Bb4 E4", 0.14, 0.4)))),
    "spin": spin,
    "shot": lambda: room(mix((0, 0.7, tune(GLASS, "G6 A6", 0.03, 0.45)), (0.32, 1, knock(310, 0.14)))),
}


def write(path: Path, sound: Sound, dbfs: float) -> None:
    sound = fade(sound)
    gain = 32_767 * math.pow(10, dbfs / 20) / max(map(abs, sound))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(sound)}h", *(round(sample * gain) for sample in sound)))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, make in SOUNDS.items():
        write(FOLDER / f"{name}.wav", make(), PEAK_DBFS - QUIETER.get(name, 0))


if __name__ == "__main__":
    main()
