"""The end screen's two charts."""

from collections.abc import Callable
from math import floor, log10

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.storage.match import Story
from opoly_desktop.ui.widgets import Ui
from opoly_desktop.words import Wording


def _grid_step(most: int) -> int:
    """A round number, of which up to four reach `most`."""
    power = 10 ** floor(log10(max(1, most / 4)))
    return int(next(step * power for step in (1, 2, 5, 10) if step * power * 4 >= most))


def _corners(points: list[Point]) -> list[Point]:
    """Without those in the middle of a level stretch, whose joints would show."""
    trios = zip(points, points[1:], points[2:], strict=False)
    return [points[0], *(point for before, point, after in trios if not before[1] == point[1] == after[1]), points[-1]]


def draw_worth_chart(
    ui: Ui, box: Box, story: Story, colours: list[str], wording: Wording, figure: Callable[[int], str]
) -> None:
    canvas = ui.canvas
    if len(story.worths) < 2:
        ui.aside("Too short a game to chart.", box, "centre")
        return
    most = max(1, *(worth for _, worths in story.worths for worth in worths))
    step, first, last = _grid_step(most), story.worths[0][0], story.worths[-1][0]
    top = -(-most // step) * step
    axis, plot = box.cut("left", 62, 6)
    foot, plot = plot.cut("top", 8)[1].cut("bottom", 18, 2)
    names, plot = plot.cut("right", 96, 8)
    for level in range(0, top + 1, step):
        y = plot.bottom - plot.h * level / top
        canvas.rect(Box(plot.x, y, plot.w, 1), ui.tint(0.16))
        ui.aside(figure(level), Box(axis.x, y - 9, axis.w, 18), "right")
    ui.aside(f"Turn {first}", foot._replace(w=plot.w / 2))
    ui.aside(f"Turn {last}", foot._replace(w=plot.w), "right")
    final = story.worths[-1][1]
    ranked = sorted(range(len(final)), key=lambda seat: final[seat])
    named, label_y = ranked[-8:], plot.bottom + 18
    for seat in ranked:
        points = [
            plot.at((turn - first) / max(1, last - first), 1 - worths[seat] / top)
            for turn, worths in story.worths
            if seat < len(worths)
        ]
        canvas.line(_corners(points), colours[seat], 3.6 if seat == ranked[-1] else 2)
        if seat in named:  # A line is named at its end, so that it is not told by colour alone.
            highest = plot.y + 18 * (len(named) - 1 - named.index(seat))
            label_y = max(highest, min(label_y - 18, points[-1][1]))
            dot, label = Box(names.x, label_y - 9, names.w, 18).cut("left", 8, 4)
            canvas.ellipse(dot.middle(8), colours[seat])
            name = wording.account(seat).split()[0]
            if not canvas.measure(name, label.w, label.h, 14, "bold", 1).cut:
                canvas.text(name, label, 14, ui.colours.ink, "bold", "left", lines=1)


def draw_dice_chart(ui: Ui, box: Box, story: Story) -> None:
    """A bar for each total thrown, and a tick at what fair dice would give."""
    thrown = sum(story.rolls.values())
    expected = {total: thrown * (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    top = max(*story.rolls.values(), expected[7])
    for total, column in zip(expected, box.columns(11, 2), strict=True):
        label, column = column.cut("bottom", 16, 1)
        ui.aside(str(total), label.inset(-1, 0), "centre")
        if count := story.rolls.get(total):
            ui.canvas.rect(column.cut("bottom", column.h * count / top)[0], ui.colours.accent, 2, "bottom")
        ui.canvas.rect(Box(column.x, column.bottom - column.h * expected[total] / top, column.w, 2), ui.colours.ink)
