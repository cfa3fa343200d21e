"""The end screen's two charts."""

from collections.abc import Callable
from math import floor, log10

from opoly_desktop.painting.box import Box, Point
from opoly_desktop.painting.colour import GOLD, ink_on, mix
from opoly_desktop.painting.pieces import paint_badge
from opoly_desktop.storage.match import Story
from opoly_desktop.ui.play.log import Person
from opoly_desktop.ui.widgets import SMALL, Ui

_MARK = 24


def _levels(least: int, most: int) -> range:
    """A few round numbers, from under the least to the most, and the next if the most is nearer to that."""
    power = 10 ** floor(log10(max(1, (most - least) / 6)))
    step = next(step * power for step in (1, 2, 5, 10) if step * power * 6 >= most - least)
    return range(least // step * step, most + step // 2 + 1, step)


def _corners(points: list[Point]) -> list[Point]:
    """Without those in the middle of a level stretch, whose joints would show."""
    trios = zip(points, points[1:], points[2:], strict=False)
    return [points[0], *(point for before, point, after in trios if not before[1] == point[1] == after[1]), points[-1]]


def draw_worth_chart(
    ui: Ui,
    box: Box,
    story: Story,
    people: list[Person],
    figure: Callable[[int], str],
    turning_point: int | None,
    order: list[int],
) -> None:
    """Of a story that spans more than one turn. `order` is the finishers', which settles a tie."""
    canvas = ui.canvas
    every = [worth for _, worths in story.worths for worth in worths]
    levels, first, last = _levels(min(every), max(every)), story.worths[0][0], story.worths[-1][0]
    axis, plot = box.cut("left", canvas.measure(figure(levels[-1]), 90, 20, SMALL).width + 2, 6)
    foot, plot = plot.cut("top", 24)[1].cut("bottom", 20, 4)
    names, plot = plot.cut("right", 120, 12)
    margin = max(1, max(every) - min(every)) * 0.04
    low, high = levels[0] - margin, max(*every, levels[-1]) + margin

    def place(turn: int, worth: int) -> Point:
        return plot.at((turn - first) / (last - first), 1 - (worth - low) / (high - low))

    for level in levels:
        y = place(first, level)[1]
        canvas.rect(Box(plot.x, y, plot.w, 1), ui.tint(0.16))
        ui.aside(figure(level), Box(axis.x, y - 10, axis.w, 20), "right")
    ui.aside(f"Turn {first}" if first else "Start", foot._replace(w=plot.w / 2))
    ui.aside(f"Turn {last}", foot._replace(w=plot.w), "right")
    if turning_point is not None:
        _draw_flag(ui, "Turning point", place(turning_point, 0)[0], plot)
    final = story.worths[-1][1]
    ranked = sorted((seat for seat in reversed(order) if seat < len(final)), key=final.__getitem__)
    for seat in ranked:
        points = [place(turn, worths[seat]) for turn, worths in story.worths if seat < len(worths)]
        ink = mix(people[seat].colour, ui.colours.ink, 0.12)  # Yellow alone is lost on paper.
        canvas.line(_corners(points), ink, 4.6 if final[seat] == max(final) else 2.6)
    if turning_point is not None:
        dot = Box.around(place(turning_point, max(dict(story.worths)[turning_point])), 13)
        canvas.ellipse(dot, ui.colours.ink)
        canvas.ellipse(dot.inset(2.5), GOLD)
    _draw_ends(ui, names, [(people[seat], place(last, final[seat])) for seat in ranked[-8:]])


def _draw_flag(ui: Ui, text: str, x: float, plot: Box) -> None:
    for y in range(round(plot.y), round(plot.bottom) - 4, 9):
        ui.canvas.rect(Box(x - 0.75, y, 1.5, 5), ui.soft_ink)
    width = ui.canvas.measure(text, 200, 20, 13, "bold").width + 18
    flag = Box.around((x, plot.y - 11), width, 22).kept_in(plot.inset(-10, -30))
    ui.canvas.rect(flag, GOLD, flag.h / 2)
    ui.canvas.text(text, flag, 13, ink_on(GOLD), "bold", lines=1)


def _draw_ends(ui: Ui, box: Box, ends: list[tuple[Person, Point]]) -> None:
    """Each line ends at its player's token and name, so that it is not told by colour alone. The lowest is first."""
    canvas, y, pitch = ui.canvas, box.bottom + _MARK, _MARK + 1
    label = box.cut("left", _MARK, 4)[1]._replace(h=_MARK)
    names = [person.name for person, _ in ends]
    if any(canvas.measure(name, 1e4, label.h, SMALL, "bold", 1).width > label.w for name in names):
        tokens = {token.name for token in canvas.theme.tokens}  # Half of such a name means something else.
        names = [name if name in tokens else name.split()[0] for name in names]
    names = [name * (not canvas.measure(name, label.w, label.h, SMALL, "bold", 1).cut) for name in names]
    size = canvas.even_size([(name, label) for name in names], SMALL, "bold", 1)
    for number, ((person, end), name) in enumerate(zip(ends, names, strict=True)):
        y = max(box.y + pitch * (len(ends) - 1 - number), min(y - pitch, end[1]))
        canvas.line([end, (box.x + 2, y)], ui.tint(0.25))  # In its own colour it would look like a last surge.
        paint_badge(canvas, person.token, person.colour, Box(box.x, y - _MARK / 2, _MARK, _MARK))
        canvas.text(name, label._replace(y=y - _MARK / 2), size, ui.colours.ink, "bold", "left", lines=1)


def draw_dice_chart(ui: Ui, box: Box, story: Story) -> None:
    """A bar for each total thrown, under the line that fair dice would give."""
    canvas, thrown = ui.canvas, sum(story.rolls.values())
    expected = {total: thrown * (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    top, fair = max(*story.rolls.values(), expected[7]), []
    key, box = box.cut("bottom", 20, 2)
    for total, column in zip(expected, box.columns(11, 2), strict=True):
        label, column = column.cut("bottom", 16, 1)
        canvas.text(str(total), label.inset(-1, 0), 13, ui.soft_ink, lines=1)
        if count := story.rolls.get(total):
            canvas.rect(column.cut("bottom", column.h * count / top)[0], ui.colours.accent, 2, "bottom")
        fair.append(column.at(0.5, 1 - expected[total] / top))
    canvas.line(fair[::5], ui.colours.paper, 5)
    canvas.line(fair[::5], ui.colours.ink, 2)
    sample, words = key.cut("left", 18, 6)
    canvas.rect(sample.middle(sample.w, 2), ui.colours.ink)
    ui.aside("What fair dice would give", words)
