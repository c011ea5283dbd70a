"""Read a PDF back, as a viewer would."""

import io
from functools import cache
from typing import NamedTuple

from font_source_sans_pro import font_files_ttf
from fontTools.ttLib import TTFont
from pypdf import PdfReader


class Run(NamedTuple):
    """A line of text, and where its baseline starts, from the page's bottom left."""

    text: str
    x: float
    y: float
    size: float
    width: float


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def first_pages(pdf):
    """The page on which each kind of sheet starts."""
    reader = PdfReader(io.BytesIO(pdf))
    return [reader.pages[reader.get_destination_page_number(mark)] for mark in reader.outline]


def texts(pdf):
    """Each page's words."""
    return [" ".join(page.extract_text().split()) for page in pages(pdf)]


def text(pdf):
    return " ".join(texts(pdf))


@cache
def _advances(face):
    font = TTFont(font_files_ttf[face])
    em = font["head"].unitsPerEm
    return {chr(code): font["hmtx"][name][0] / em for code, name in font.getBestCmap().items()}


def runs(page):
    """The page's lines of text, measured from the font's own file."""
    found = []

    def visit(words, _, place, font, size):
        if words := words.strip():
            face = "SourceSansPro" + "Semibold" * ("Semibold" in font["/BaseFont"])
            width = size * sum(_advances(face)[letter] for letter in words)
            found.append(Run(words, place[4], place[5], size, width))

    page.extract_text(visitor_text=visit)
    return found
