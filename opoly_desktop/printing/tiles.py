"""The board on six sheets that are glued together, and on one large page."""

from functools import partial

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.printing.paper import MM, Drawing, Paper
from opoly_desktop.printing.sheets import PENCIL, Part, area, cut_marks

ACROSS, DOWN = 3, 2
_TAB = 6.5 * MM
_OVERLAP = 1.5 * MM
"""The picture runs this far on to a tab, so that a cut that wanders shows no white."""
_POSTER_MARGIN = 12 * MM


def tiled(board: Drawing) -> Part:
    advice = (
        f"{board.w / MM / 10:g} cm square. Cut each tile out at its marks, keeping the grey tabs. Starting with A1, "
        "glue each tile over its neighbours' tabs, as its little map shows. Mount it on card to make it last."
    )
    pages = [partial(_paint_tile, board, row, column) for row in range(DOWN) for column in range(ACROSS)]
    return Part("The board", advice, pages)


def poster(board: Drawing) -> Part:
    def paint(paper: Paper) -> None:
        box = paper.box.middle(board.w)
        paper.place(board, box)
        cut_marks(paper, [box])

    side = board.w + 2 * _POSTER_MARGIN
    advice = f"The same board on one page, {side / MM / 10:.0f} cm square, for a print shop. At home, leave it out."
    return Part("The board as a poster", advice, [paint], (side, side))


def _label(row: int, column: int) -> str:
    return f"{'AB'[row]}{column + 1}"


def _paint_tile(board: Drawing, row: int, column: int, paper: Paper) -> None:
    sheet = area(paper)
    tile = Box(sheet.x + 3 * MM, sheet.y, board.w / ACROSS, board.h / DOWN)
    right, below = column < ACROSS - 1, row < DOWN - 1
    piece = Box(tile.x, tile.y, tile.w + _TAB * right, tile.h + _TAB * below)
    if right or below:
        paper.rect(piece, "#e6e6e6")
    with paper.clipped(Box(tile.x, tile.y, tile.w + _OVERLAP * right, tile.h + _OVERLAP * below)):
        paper.place(board, Box(tile.x - column * tile.w, tile.y - row * tile.h, board.w, board.h))
    if right:
        _paint_tab(
            paper,
            Box.around((piece.right - (_TAB - _OVERLAP) / 2, tile.centre[1]), tile.h, 4 * MM),
            -90,
            _label(row, column + 1),
        )
    if below:
        _paint_tab(
            paper,
            Box.around((tile.centre[0], piece.bottom - (_TAB - _OVERLAP) / 2), tile.w, 4 * MM),
            0,
            _label(row + 1, column),
        )
    cut_marks(paper, [piece])
    _paint_map(paper, row, column, Box(sheet.right - 7 * MM, sheet.y + 8 * MM, 12 * MM, 12 * MM))


def _paint_tab(paper: Paper, box: Box, turn: float, neighbour: str) -> None:
    with paper.turned(box.centre, turn):
        paper.text(f"Glue {neighbour} over this tab, so that the picture meets", box, 8, PENCIL, lines=1)


def _paint_map(paper: Paper, row: int, column: int, box: Box) -> None:
    for down, strip in enumerate(box.rows(DOWN, 0.8)):
        for across, cell in enumerate(strip.columns(ACROSS, 0.8)):
            here = (down, across) == (row, column)
            paper.rect(cell, PENCIL if here else faded(PENCIL, 0.15))
            paper.text(_label(down, across), cell, 7, WHITE if here else PENCIL, "bold", lines=1)
    paper.text(_label(row, column), box.moved(0, box.h), 20, PENCIL, "bold", lines=1)
