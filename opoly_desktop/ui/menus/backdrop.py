"""A theme's illustration behind a whole screen."""

from opoly_desktop.painting.screen import Layer, Screen

_layer = Layer()


def draw_backdrop(canvas: Screen, dim: bool = False) -> None:
    def paint(own: Screen) -> None:
        own.rect(own.box, own.colours.panel)
        own.picture(own.theme.art.get("centre"), own.box, cover=True)
        if dim:
            own.dim()

    _layer.draw(canvas, dim, paint)
