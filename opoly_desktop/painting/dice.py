"""A die as a small lit solid, so that it can tumble."""

from math import cos, radians, sin

from pygame import Surface, Vector2, Vector3

from opoly_desktop.painting import sprites
from opoly_desktop.painting.colour import mix

PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_FACE = [
    (0.62 * (1 if x > 0 else -1) + 0.27 * x, 0.62 * (1 if y > 0 else -1) + 0.27 * y)
    for x, y in ((cos(radians(angle)), sin(radians(angle))) for angle in range(15, 360, 30))
]
_LIGHT = Vector3(-0.3, -0.45, 1).normalize()
_IVORY, _SHADE = "#fffdf4", "#8f8873"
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

    corners = [(normal + a * u + b * v).xy for _, normal, a, b in faces for u, v in _FACE]
    body = " ".join(f"{x:.3f},{y:.3f}" for x, y in _hull(corners))
    shapes = [f'<polygon points="{body}" fill="{mix(_SHADE, _IVORY, 0.66)}" stroke="#5d5748" stroke-width=".035"/>']
    for number, normal, a, b in faces:
        if normal.z > 0.05:
            ivory = mix(_SHADE, _IVORY, round(max(0, min(1, 0.3 + 0.8 * normal.dot(_LIGHT))), 2))
            colour, radius = ("#c2362f", 0.27) if number == 1 else ("#20242b", 0.175)
            plane = " ".join(f"{length:.3f}" for length in (*a.xy, *b.xy, *normal.xy))
            pips = (f'<circle cx="{u * 0.48}" cy="{v * 0.48}" r="{radius}" fill="{colour}"/>' for u, v in PIPS[number])
            face = f'<rect x="-.89" y="-.89" width="1.78" height="1.78" rx=".27" fill="{ivory}"/>'
            shapes.append(f'<g transform="matrix({plane})">{face}{"".join(pips)}</g>')
    return sprites.drawing("".join(shapes), 1.7, round(side * 1.7))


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
