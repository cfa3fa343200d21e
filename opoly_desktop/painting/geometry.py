"""Where each space of a board lies, and each part of a space. The start is at the bottom right."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board
from opoly_desktop.painting.box import Box

FRAME = 7.0
GROUT = 2.0
BAND = 15.0
TAG = 17.0
_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


class Cell(NamedTuple):
    box: Box
    inward: str
    """The side that faces the middle of the board."""
    band: Box | None
    """The group's colour, where buildings stand."""
    name: Box
    art: Box
    """The picture, where tokens stand."""
    tag: Box | None
    """The price, or the owner and the rent."""

    @property
    def outward(self) -> str:
        return _OPPOSITE[self.inward]


class BoardLayout:
    def __init__(self, board: Board, box: Box) -> None:
        self.box = box
        ring = box.inset(FRAME)
        roomy = max(0.0, min(1.0, (40 - board.size) / 16))  # With fewer spaces, each can be deeper.
        deep, wide = ring.h * (0.158 + 0.004 * roomy), ring.w * (0.137 + 0.013 * roomy)
        self.stage = ring.inset(wide + GROUT, deep + GROUT)
        top, middle = ring.cut("top", deep, GROUT)
        bottom, middle = middle.cut("bottom", deep, GROUT)
        across = [row.inset(wide + GROUT, 0) for row in (bottom, top)]
        down = [middle.cut(side, wide)[0] for side in ("left", "right")]
        counts = [end - start - 1 for start, end in zip(board.corners, (*board.corners[1:], board.size), strict=True)]
        sides = (
            ("top", bottom.cut("right", wide)[0], across[0].columns(counts[0], GROUT)[::-1]),
            ("right", bottom.cut("left", wide)[0], down[0].rows(counts[1], GROUT)[::-1]),
            ("bottom", top.cut("left", wide)[0], across[1].columns(counts[2], GROUT)),
            ("left", top.cut("right", wide)[0], down[1].rows(counts[3], GROUT)),
        )
        places = [(inward, cell) for inward, corner, cells in sides for cell in (corner, *cells)]
        self.cells = [
            _cell(cell, inward, space.kind in ("lot", "bar"), bool(space.group or space.amount))
            for space, (inward, cell) in zip(board.spaces, places, strict=True)
        ]

    def deck_boxes(self, count: int) -> list[Box]:
        """The decks lie along the stage's two sides."""
        stage = self.stage
        rows = (count + 1) // 2
        h = min(stage.h * 0.15, stage.h * 0.6 / max(rows, 1) - 12)
        return [
            Box.around(
                (
                    stage.right - 14 - h * 0.75 if place % 2 else stage.x + 14 + h * 0.75,
                    stage.y + stage.h * (0.4 if rows < 3 else 0.48) + (place // 2 - (rows - 1) / 2) * (h + 14),
                ),
                h * 1.5,
                h,
            )
            for place in range(count)
        ]


def _cell(box: Box, inward: str, banded: bool, tagged: bool) -> Cell:
    band, body = box.cut(inward, BAND) if banded else (None, box)
    outward, tag = _OPPOSITE[inward], None
    if body.w > body.h * 1.55:
        # A wide cell: the picture beside the words, and away from the band.
        body = body.inset(2)
        art, name = body.cut(outward if inward in ("left", "right") else "left", min(body.h, body.w * 0.39), 1)
        if tagged and name.h >= TAG + 14:
            tag, name = name.middle(name.w, min(name.h, 64)).cut("bottom", TAG)
            tag = tag.middle(min(tag.w, 96), TAG)
        elif tagged:
            name, tag = body.cut(inward if inward in ("left", "right") else "left", body.w * 0.6, 1)
            art = tag
        return Cell(box, inward, band, name.inset(1, 0), art, tag)
    body = body.inset(2)
    near, far = ("bottom", "top") if inward == "bottom" else ("top", "bottom")
    if tagged:
        tag, body = body.cut(far, TAG, 1)
    name, art = body.cut(near, 29 if body.w < 110 else 22)
    if not banded:  # Clear of the edge.
        name, art = body.cut(near, 2)[1].cut(near, name.h)
    return Cell(box, inward, band, name.inset(1.5, 0), art, tag)
