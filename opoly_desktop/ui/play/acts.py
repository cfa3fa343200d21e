"""The animation of one event."""

from opoly_desktop.painting.screen import Screen


class Act:
    """The screen shows the table as it was until the act ends. On its own it is a pause with a sound."""

    early = False
    """The screen shows the event's result from the start instead."""
    suspense = False
    """Its line in the log waits until it ends, so as not to give the result away."""
    enters = False
    """It begins with nothing in view, so its first frame, which the table's own change has made busy, is skipped."""
    poster: float | None = None
    """The time of the one frame that reduced motion shows, if any is needed."""
    holds = False
    """It stops at its poster until a person has read it, whatever the speed."""
    run = ""
    """Acts of the same run quicken as they follow one another: a dozen houses must not take a dozen times as long."""

    def __init__(self, seconds: float = 0, sound: str = "") -> None:
        self.seconds = seconds
        """At the brisk speed."""
        self.cues: list[tuple[float, str]] = [(0, sound)] if sound else []
        """Sounds, in the order of their times."""

    def draw(self, canvas: Screen, t: float) -> None:
        """The frame at a time from 0 to 1."""
