"""The whole game as a PDF, to print and cut out."""

from opoly_desktop.printing.book import Printed, make_pdf
from opoly_desktop.printing.sheets import PAPERS

__all__ = ["PAPERS", "Printed", "make_pdf"]
