"""Hands X only the parts of a window that have changed. Copying all of it costs more than painting most frames.

SDL can do this, but pygame offers it only for the old kind of window, which is blurred on a dense display.
"""

import ctypes
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect


@cache
def _sdl() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded, reached through a module that is linked to it."""
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        sdl = ctypes.CDLL(pygame.display.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
    except (OSError, AttributeError):
        return None
    return sdl


def show_parts(window: pygame.Window, parts: Sequence[Rect]) -> bool:
    """Returns whether it could."""
    if pygame.display.get_driver() != "x11" or not (sdl := _sdl()):
        return False
    rects = (ctypes.c_int * (4 * len(parts)))(*(length for part in parts for length in part))
    return not sdl.SDL_UpdateWindowSurfaceRects(sdl.SDL_GetWindowFromID(window.id), rects, len(parts))
