"""Drawing on paper: the only module that knows the PDF library and the font."""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from typing import Literal

from bunco.host.printables.rect import Rect
from bunco.pictures.palette import PIPS

try:
    with warnings.catch_warnings():
        # The browser has no Pillow, and the sheets hold no images.
        warnings.filterwarnings("ignore", "Pillow could not be imported")
        from fpdf import FPDF
    from font_source_sans_pro import font_files_ttf
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'the printable sheets need the "sheets" extra: in a copy of the project, '
        'run pip install ".[sheets]"',
        name=error.name,
    ) from error

# Greys only, and no filled areas, so that any printer will do.
INK, SOFT, FAINT = 20, 95, 170
MARGIN = 36
GUTTER = 28
LEADING = 1.25
_SMALLEST_LINE = 9


class Pen:
    """A PDF being drawn."""

    def __init__(self, paper: str, title: str) -> None:
        self._pdf = pdf = FPDF(unit="pt", format=paper)
        pdf.add_font("sans", "", font_files_ttf["SourceSansPro"])
        pdf.add_font("sans", "B", font_files_ttf["SourceSansProSemibold"])
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
        pdf.set_title(title)
        pdf.set_lang("en-GB")
        pdf.set_creation_date(datetime(1970, 1, 1, tzinfo=UTC))  # the same sheets, the same bytes
        self._widths: dict[tuple[str, bool], float] = {}
        self.area = Rect(0, 0, pdf.w, pdf.h).inset(MARGIN, MARGIN)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def lacks(self, text: str) -> list[str]:
        """The characters of `text` that the font cannot draw."""
        known = self._pdf.fonts["sansB"].cmap  # type: ignore[union-attr]
        return [letter for letter in dict.fromkeys(text) if ord(letter) not in known]

    def slots(self, bookmark: str, across: int = 1, down: int = 1) -> Iterator[Rect]:
        """Places to draw in, without end, on new pages marked with lines to cut along."""
        tiles = self.area.tiles(across, down, GUTTER)
        for page in count():
            self._pdf.add_page()
            if page == 0:
                self._pdf.start_section(bookmark)
            for tile in tiles[1:across]:
                x = tile.x - GUTTER / 2
                self.dashes(x, self.area.y, x, self.area.bottom)
            for tile in tiles[across::across]:
                y = tile.y - GUTTER / 2
                self.dashes(self.area.x, y, self.area.right, y)
            yield from tiles

    def line(self, x1: float, y1: float, x2: float, y2: float, grey: int = FAINT) -> None:
        self._stroke(0.5, grey)
        self._pdf.line(x1, y1, x2, y2)

    def underline(self, box: Rect, grey: int = FAINT) -> None:
        self.line(box.x, box.bottom, box.right, box.bottom, grey)

    def dashes(self, x1: float, y1: float, x2: float, y2: float, dash: float = 4) -> None:
        self._pdf.set_dash_pattern(dash=dash, gap=4)
        self.line(x1, y1, x2, y2)
        self._pdf.set_dash_pattern()

    def frame(self, box: Rect, radius: float = 4) -> None:
        self._stroke(0.8, INK)
        self._pdf.rect(*box, round_corners=True, corner_radius=radius)

    def grid(self, box: Rect, columns: Sequence[float], rows: Sequence[float]) -> list[list[Rect]]:
        """Rule a table with these shares of width and height, and give its cells by row."""
        cells = [row.columns(columns) for row in box.rows(rows)]
        for first, *_ in cells[1:]:
            self.line(box.x, first.y, box.right, first.y)
        for cell in cells[0][1:]:
            self.line(cell.x, box.y, cell.x, box.bottom)
        self.frame(box)
        return cells

    def die(self, box: Rect, face: int, size: float) -> None:
        """A die in the middle of `box`, with pips up to six and a numeral beyond."""
        die = box.inset((box.width - size) / 2, (box.height - size) / 2)
        self.frame(die, size / 5)
        if face not in PIPS:
            self.text(die, str(face), size * 0.62, bold=True, align="centre")
            return
        self._pdf.set_fill_color(INK)
        for across, down in PIPS[face]:
            x, y = die.x + size * (across + 2) / 4, die.y + size * (down + 2) / 4
            self._pdf.circle(x, y, size * 0.085, style="F")

    def text(
        self,
        box: Rect,
        text: str,
        size: float,
        *,
        bold: bool = False,
        grey: int = INK,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Write `text` halfway down `box`: smaller if it must be, and then on several lines."""
        lines = [text]
        fitted = self._fit(lines, box, size, bold)
        for pieces in range(2, 5):
            if fitted >= min(size, _SMALLEST_LINE):
                break
            broken = _even_lines(text, pieces)
            if (larger := self._fit(broken, box, size, bold)) > fitted:
                lines, fitted = broken, larger
        self._pdf.set_font("sans", "B" if bold else "", fitted)
        self._pdf.set_text_color(grey)
        middle = box.y + box.height / 2 - (len(lines) - 1) * fitted * LEADING / 2
        for number, line in enumerate(lines):
            slack = box.width - fitted * self._width(line, bold)
            x = box.x + {"left": 0, "centre": slack / 2, "right": slack}[align]
            self._pdf.text(x, middle + fitted * (number * LEADING + 0.33), line)

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        """The lines that `text` takes as a paragraph."""
        lines: list[str] = []
        for word in text.split():
            if lines and size * self._width(f"{lines[-1]} {word}", False) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def paragraph(self, box: Rect, text: str, size: float) -> Rect:
        """Write `text` from the top of `box`, and give the space left under it."""
        for line in self.wrap(text, box.width, size):
            row, box = box.cut(size * LEADING)
            self.text(row, line, size)
        return box

    def heading(self, box: Rect, title: str, aside: str, size: float = 18) -> Rect:
        """A title with a quiet note across from it; gives the space left under them."""
        row, rest = box.cut(size * 1.6)
        left, right = row.columns([1, 1])
        self.text(left, title, size, bold=True)
        self.text(right, aside, 9, grey=SOFT, align="right")
        return rest

    @contextmanager
    def upside_down(self, box: Rect) -> Iterator[None]:
        with self._pdf.rotation(180, box.x + box.width / 2, box.y + box.height / 2):
            yield

    def _fit(self, lines: list[str], box: Rect, size: float, bold: bool) -> float:
        """The largest size, up to `size`, at which `lines` fit in `box`."""
        widest = max(0.1, *(self._width(line, bold) for line in lines))
        return min(size, box.width / widest, box.height / (len(lines) * LEADING) + 1e-6)

    def _width(self, text: str, bold: bool) -> float:
        """The width of `text` at one point. Remembered, since cards repeat the same few words."""
        if (text, bold) not in self._widths:
            self._pdf.set_font("sans", "B" if bold else "", 1)
            self._widths[text, bold] = self._pdf.get_string_width(text)
        return self._widths[text, bold]

    def _stroke(self, width: float, grey: int) -> None:
        self._pdf.set_line_width(width)
        self._pdf.set_draw_color(grey)


def _even_lines(text: str, pieces: int) -> list[str]:
    """`text` on at most `pieces` lines, each as short as it can be."""
    tries = (textwrap.wrap(text, width) for width in count(-(-len(text) // pieces)))
    return next(lines for lines in tries if len(lines) <= pieces)
