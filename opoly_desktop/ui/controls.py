"""The parts of a scene that answer the mouse and the keys."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from opoly_desktop.painting.box import Box, Point

Action = Callable[[], object]


@dataclass(slots=True)
class Control:
    id: Hashable
    """The same from one painting to the next, so that the pointer and the focus stay with it."""
    box: Box
    act: Action | None = None
    label: str = ""
    key: str = ""
    """A shortcut, by pygame's name for the key."""
    why_not: str = ""
    """Disables it, and is shown on pointing or pressing."""
    tip: str = ""
    main: bool = False
    """Space and Enter press it, unless the keyboard's focus is on something else."""
    wary: bool = False
    """It can appear while someone is hurrying a move along, so at first it ignores a press, or a run of taps."""
    tabbed: bool = True
    """Whether Tab stops here. The arrow keys reach every focusable control."""
    focusable: bool = True
    chosen: bool = False
    """The arrow keys start from here, and not from the main button."""
    first: bool = False
    """With no focus yet, any arrow comes to the first such control."""
    scroll: Callable[[int], object] | None = None
    """Called with the wheel's steps, downwards."""
    beyond: tuple[int, ...] = ()
    """The ways, -1 for up and 1 for down, in which a list has more to scroll to."""
    drop: Callable[[Point], object] | None = None
    """Lets it be dragged, and is called with where it was let go."""
    grab: Callable[[Point], Callable[[Point], object]] | None = None
    """Makes it a slider. It is called with the press, and returns what follows the pointer until it is let go."""
    edit: Callable[[str], object] | None = None
    """Makes it a text field, and is called with each new text. `act` is then what Enter does."""
    text: str = ""
    longest: int = 40
    tip_below: bool = False
    """Its tip would hide something above it that is being watched."""
    numeric: bool = False
    """It takes only digits, and leaves letters and Space to the buttons."""
