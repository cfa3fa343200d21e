"""Where an arrow key takes the focus."""

from opoly_desktop.ui.controls import Control

Way = tuple[int, int]


def nearest(controls: list[Control], start: Control, way: Way) -> Control:
    """The nearest control that way, preferring those in line. With none, the focus stays."""
    ahead = []
    for control in controls:
        dx, dy = (b - a for a, b in zip(start.box.centre, control.box.centre, strict=True))
        along = dx * way[0] + dy * way[1]
        across = abs(dy if way[0] else dx)
        aside = across - (start.box.h + control.box.h if way[0] else start.box.w + control.box.w) / 2
        if control.focusable and along > 4:
            ahead.append((along + (20 if way[0] else 6) * max(0, aside + 2) + 0.1 * across, control))
    return min(ahead, key=lambda pair: pair[0])[1] if ahead else start


def list_to_scroll(controls: list[Control], start: Control, goal: Control, way: Way) -> Control | None:
    """The list whose hidden rows the focus would skip, by leaving it or by slipping onto its scroll bar."""
    rows = next((c for c in reversed(controls) if way[1] in c.beyond and c.box.contains(start.box.centre)), None)
    is_in_line = goal is not start and goal.box.x < start.box.right and start.box.x < goal.box.right
    return None if rows and is_in_line and rows.box.contains(goal.box.centre) else rows
