"""Where each space of a board lies, and each part of a space. The start is at the bottom right."""

from typing import NamedTuple

from opoly_desktop.games.track.board import Board, Space
from opoly_desktop.painting.box import Box

FRAME = 4.0
GROUT = 2.0
BAND = 17.0
TAG = 17.0
_TAB_ROW = 20.0
_NAME = 29.0
_TAB = 84.0
"""The most width of a tag."""
_PAD = 3.0
_TUBE = 2.0
"""The width of the neon round a bar."""
_PICTURE = 52.0
"""The most height of a picture on a small space, so that tokens are larger."""
_UNBANDED = 12.0
"""How much of a band's width a space without one gives to its picture. The rest is for its name."""
_LANE = 20.0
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
    """The picture, on the inner side: so tokens have a lane round the board with no words in it."""
    tag: Box | None
    """The price, or else the owner and the rent, at the outer edge."""
    ground: Box
    """Where tokens stand: over the picture, inside the space and clear of its words and its band."""

    @property
    def outward(self) -> str:
        return _OPPOSITE[self.inward]

    @property
    def on_side(self) -> bool:
        return self.inward in ("left", "right")


class BoardLayout:
    def __init__(self, board: Board, box: Box) -> None:
        self.box, self.corners = box, board.corners
        ring = box.inset(FRAME)
        roomy = max(0.0, min(1.0, (40 - board.size) / 16))  # With fewer spaces, each can be deeper.
        deep, wide = ring.h * (0.164 + 0.004 * roomy), ring.w * 0.157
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
            _corner(cell, at in board.corners[2:], space) if at in board.corners else _cell(cell, inward, space)
            for at, (space, (inward, cell)) in enumerate(zip(board.spaces, places, strict=True))
        ]
        self.piece_scale = max(0.8, min(1.0, *(min(cell.box.w / 60, cell.box.h / 46) for cell in self.cells)))
        """Buildings are smaller on a board of many spaces."""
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
                    stage.right - 19 - h * 0.75 if place % 2 else stage.x + 19 + h * 0.75,
                    stage.y + stage.h * (0.4 if rows < 3 else 0.48) + (place // 2 - (rows - 1) / 2) * (h + 14),
                ),
                h * 1.5,
                h,
            )
            for place in range(count)
        ]


def _is_tagged(space: Space) -> bool:
    return bool(space.group or space.amount) or space.kind in ("start", "stuck")


def _banded(box: Box, inward: str, space: Space) -> tuple[Box | None, Box]:
    return box.cut(inward, BAND) if space.kind == "lot" else (None, box)


def _lockup(art: Box) -> Box:
    h = min(art.h, art.w) * 0.86
    return Box.around(art.at(0.5, 0.52), h / 1.1, h)


def _corner(box: Box, on_top: bool, space: Space) -> Cell:
    inward = "bottom" if on_top else "top"
    band, body = _banded(box, inward, space)
    tag, body = _edge_tag(body, _OPPOSITE[inward]) if space.group else (None, body)
    name, art = body.inset(_PAD).cut("top", 22)
    if _is_tagged(space) and not tag:
        tag, art = art.cut("top", TAG - 1, 1)
    ground = art._replace(h=art.h + 1)
    if space.kind in JAILS:  # Visitors stand beside the picture, under a label.
        art, beside = art.cut("right", min(art.h, art.w * 0.55), 1)
        tag, ground = beside.cut("top", TAG)
    return Cell(box, inward, band, name.inset(2, 0), art, tag, ground)


def _edge_tag(words: Box, outward: str) -> tuple[Box, Box]:
    """A tag at the outer edge, and what is left."""
    if outward in ("top", "bottom"):
        room, rest = words.cut(outward, _TAB_ROW + 3)
        return room.middle(min(room.w - 7, _TAB), _TAB_ROW - 3), rest
    if words.h < _TAB_ROW + 16:
        return words.cut(outward, words.w * 0.48)
    margin = max(2.5, min(7, (words.h - 38) / 4.5))
    room, rest = words.grown("bottom", -margin).cut("bottom", TAG - 1)
    return room.middle(min(room.w - 7, _TAB), room.h), rest.inset(0, 0.75)


def _cell(box: Box, inward: str, space: Space) -> Cell:
    band, body = _banded(box.inset(_TUBE * (space.kind == "bar")), inward, space)
    outward, on_side = _OPPOSITE[inward], inward in ("left", "right")
    beside = box.h < 112 if on_side else box.w > box.h * 1.6
    if beside:  # The picture is beside the words.
        side = min(body.h + 10, 4 + box.w * 0.36) if box.h >= 36 else _LANE
        ground, words = body.cut(inward if on_side else "left", side + _UNBANDED * (on_side and not band))
        tag, name = _edge_tag(words, outward) if _is_tagged(space) else (None, words)
    else:
        edge, rest = _edge_tag(body, outward)  # Names keep in line, with a tag or without.
        tag = edge if _is_tagged(space) else None
        name, ground = rest.cut("top" if on_side else outward, _NAME)
    art = ground.inset(2)
    if min(box.w, box.h) < 80:
        art = art.middle(min(art.w, _PICTURE + 8), min(art.h, _PICTURE, box.h - 8))
    return Cell(box, inward, band, name.inset(3.5 + 1.5 * (space.kind != "lot"), 0), art, tag, ground)
