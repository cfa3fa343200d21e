"""The board on six sheets that are glued together, and on one large page."""

from functools import partial

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.printing.paper import MM, Drawing, Paper
from opoly_desktop.printing.sheets import BLEED, PENCIL, Part, area, cut_marks

ACROSS, DOWN = 3, 2
_TAB = 6.5 * MM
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
    return Part("Poster", advice, [paint], (side, side), captioned=False)


def _label(row: int, column: int) -> str:
    return f"{'AB'[row]}{column + 1}"


def _paint_tile(board: Drawing, row: int, column: int, paper: Paper) -> None:
    sheet = area(paper)
    tile = Box(sheet.x + 3 * MM, sheet.y, board.w / ACROSS, board.h / DOWN)
    right, below = column < ACROSS - 1, row < DOWN - 1
    piece = Box(tile.x, tile.y, tile.w + _TAB * right, tile.h + _TAB * below)
    if right or below:
        paper.rect(piece, "#e6e6e6")
    with paper.clipped(tile.inset(-BLEED)):
        paper.place(board, Box(tile.x - column * tile.w, tile.y - row * tile.h, board.w, board.h))
    bare = (_TAB - BLEED) / 2  # The picture runs on to a tab, so that a cut that wanders shows no gap.
    if right:
        _paint_tab(paper, (piece.right - bare, tile.centre[1]), -90, _label(row, column + 1))
    if below:
        _paint_tab(paper, (tile.centre[0], piece.bottom - bare), 0, _label(row + 1, column))
    cut_marks(paper, [piece], BLEED + 0.5 * MM)
    _paint_map(paper, row, column, Box(sheet.right - 7 * MM, sheet.y + 8 * MM, 12 * MM, 12 * MM))


def _paint_tab(paper: Paper, centre: Point, turn: float, neighbour: str) -> None:
    with paper.turned(centre, turn):
        paper.text(
            f"Glue {neighbour} over this tab, so that the picture meets",
            Box.around(centre, 150 * MM, 4 * MM),
            8,
            PENCIL,
        )


def _paint_map(paper: Paper, row: int, column: int, box: Box) -> None:
    for down, strip in enumerate(box.rows(DOWN, 0.8)):
        for across, cell in enumerate(strip.columns(ACROSS, 0.8)):
            here = (down, across) == (row, column)
            paper.rect(cell, PENCIL if here else faded(PENCIL, 0.15))
            paper.text(_label(down, across), cell, 7, WHITE if here else PENCIL, "bold", lines=1)
    paper.text(_label(row, column), box.moved(0, box.h), 20, PENCIL, "bold", lines=1)
