"""Where each space of a board lies, and each part of a space. The start is at the bottom right."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board, Space
from opoly_desktop.painting.box import Box

FRAME = 7.0
GROUT = 2.0
BAND = 15.0
TAG = 17.0
_PILL = 84.0
_PAD = 3.0
_LANE = 16.0
"""What is kept for tokens on a space too small for a picture."""
JAILS = "jail", "prison"
_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


class Cell(NamedTuple):
    box: Box
    inward: str
    """The side that faces the middle of the board."""
    band: Box | None
    """The group's colour, where buildings stand."""
    name: Box
    art: Box
    """The picture, on the outer side: so tokens have a lane round the board with no words in it."""
    tag: Box | None
    """The price, or the owner and the rent."""
    ground: Box
    """Where tokens stand: over the picture, inside the space and clear of its words."""

    @property
    def outward(self) -> str:
        return _OPPOSITE[self.inward]


class BoardLayout:
    def __init__(self, board: Board, box: Box, text_scale: float = 1) -> None:
        self.box, self.corners = box, board.corners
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
            _corner(cell, at in board.corners[2:], space)
            if at in board.corners
            else _cell(cell, inward, space, text_scale)
            for at, (space, (inward, cell)) in enumerate(zip(board.spaces, places, strict=True))
        ]
        self.piece_scale = max(0.6, min(1.0, *(min(cell.box.w / 60, cell.box.h / 46) for cell in self.cells)))
        """Hotels are smaller on a board of many spaces."""
        self.lockups = {at: _lockup(self.cells[at].art) for at, space in enumerate(board.spaces) if space.kind in JAILS}
        """Where tokens are held behind bars."""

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


def _is_tagged(space: Space) -> bool:
    return bool(space.group or space.amount) or space.kind == "start"


def _banded(box: Box, inward: str, space: Space) -> tuple[Box | None, Box]:
    return box.cut(inward, BAND) if space.kind == "lot" else (None, box)


def _lockup(art: Box) -> Box:
    h = min(art.h, art.w) * 0.86
    return Box.around(art.at(0.5, 0.52), h / 1.1, h)


def _corner(box: Box, on_top: bool, space: Space) -> Cell:
    inward = "bottom" if on_top else "top"
    band, body = _banded(box, inward, space)
    name, art = body.inset(_PAD).cut("top", 22)
    tag, art = art.cut("top", TAG - 1, 1) if _is_tagged(space) else (None, art)
    if tag and space.group:
        tag = tag.middle(min(tag.w, _PILL), tag.h)
    ground = art._replace(h=art.h + 1)
    if space.kind in JAILS:  # Visitors stand beside the picture, under a label.
        art, beside = art.cut("right", min(art.h, art.w * 0.55), 1)
        tag, ground = beside.cut("top", TAG)
    return Cell(box, inward, band, name.inset(2, 0), art, tag, ground)


def _cell(box: Box, inward: str, space: Space, text_scale: float) -> Cell:
    band, body = _banded(box, inward, space)
    outward, on_side, tagged = _OPPOSITE[inward], inward in ("left", "right"), _is_tagged(space)
    beside = box.h < 112 if on_side else box.w > box.h * 1.6
    if beside:  # The picture is beside the words, and gives way to larger text.
        side = min(body.h - 4, box.w * (0.3 if band else 0.35) / text_scale) if box.h >= 36 else _LANE
        art, words = body.inset(2).cut(outward if on_side else "left", side, _PAD)
        words = words.middle(words.w - 1, min(words.h, 52)).moved(0, -0.5)
    else:
        art, words = body.inset(2).cut("bottom" if on_side else outward, body.h - 4 - 30 - (TAG + 1) * tagged, 1)
        words = words.inset(2, 0)
    if not tagged:
        tag, name = None, words
    elif words.h >= TAG + 14:
        tag, name = words.cut("bottom", TAG)
        tag = tag.middle(min(tag.w - 3 * on_side, _PILL), TAG)
    else:
        tag, name = words.cut(outward if on_side else "right", words.w * 0.4, 1)
        tag = tag.middle(tag.w, min(tag.h, TAG))
    ground = art.inset(-1)
    return Cell(box, inward, band, name.inset(1, 0), art, tag, ground)
