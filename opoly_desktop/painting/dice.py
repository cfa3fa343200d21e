"""A die as a small lit solid, so that it can tumble."""

from math import cos, pi, sin

import pygame
from pygame import Surface, Vector2, Vector3

from opoly_desktop.painting import sprites

PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_CIRCLE = [(cos(step * pi / 8), sin(step * pi / 8)) for step in range(16)]
_FACE = [
    (0.62 * (1 if x > 0 else -1) + 0.27 * x, 0.62 * (1 if y > 0 else -1) + 0.27 * y) for x, y in _CIRCLE if x and y
]
_LIGHT = Vector3(-0.3, -0.45, 1).normalize()
_IVORY, _SHADE = pygame.Color("#fffdf4"), pygame.Color("#8f8873")
_LEAN = -17
"""The table is seen from a little in front, so a die at rest shows one side too."""


@sprites.kept
def die(value: int, side: int, roll: int, twist: int) -> Surface:
    """With `roll` 0 it rests with `value` up, turned by `twist`. Both are in degrees, and `side` is in pixels."""

    def turned(vector: Vector3) -> Vector3:
        return vector.rotate(roll, Vector3(1, 0.55, 0)).rotate_z(twist).rotate_x(-_LEAN)

    x, y, z = (turned(Vector3(axis)) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    front = next(n for n in (2, 3) if n not in (value, 7 - value))
    flank = next(n for n in (1, 2, 3) if n not in (value, 7 - value, front, 7 - front))
    faces = [(value, z, x, y), (front, y, z, x), (flank, x, y, z)]
    faces += [(7 - number, -normal, a, b) for number, normal, a, b in faces]

    size = round(side * 1.8)
    large = sprites.clear(size * 2, size * 2, "#8f887300")

    def flat(point: Vector3) -> Vector2:
        return point.xy * side + (size, size)

    outlines = [[flat(normal + a * u + b * v) for u, v in _FACE] for _, normal, a, b in faces]
    pygame.draw.polygon(large, _SHADE.lerp(_IVORY, 0.62), _hull([point for line in outlines for point in line]))
    for (number, normal, a, b), outline in zip(faces, outlines, strict=True):
        if normal.z > 0.05:
            pygame.draw.polygon(large, _SHADE.lerp(_IVORY, max(0, min(1, 0.3 + 0.8 * normal.dot(_LIGHT)))), outline)
            colour, radius = ("#c2362f", 0.27) if number == 1 else ("#20242b", 0.175)
            for u, v in PIPS[number]:
                centre = normal + a * u * 0.48 + b * v * 0.48
                pygame.draw.polygon(large, colour, [flat(centre + (a * c + b * s) * radius) for c, s in _CIRCLE])
    return pygame.transform.smoothscale(large, (size, size))


def _hull(points: list[Vector2]) -> list[Vector2]:
    """Andrew's monotone chain."""
    points.sort(key=tuple)
    hull: list[Vector2] = []
    for half in points, points[::-1]:
        chain: list[Vector2] = []
        for point in half:
            while len(chain) > 1 and (chain[-1] - chain[-2]).cross(point - chain[-2]) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull
