"""The PDF holds the whole book, and its page numbers are true."""

import re
from unicodedata import normalize

from pypdfium2 import PdfDocument

from tools.pdf import whole_book
from tools.site import pages, parsed


def squeezed(text):
    """Only letters and digits, since lines break and letters join differently on paper."""
    return "".join(filter(str.isalnum, normalize("NFKC", text)))


def test_the_pdf_has_every_chapter_explorer_and_solution(browser, site):
    # pypdf would take nine times as long to read five hundred pages.
    pdf = PdfDocument(whole_book(browser, site))
    sheets = [sheet.get_textpage().get_text_range() for sheet in pdf]
    contents, whole = squeezed(sheets[1]), squeezed("".join(sheets))
    starts = {
        squeezed(entry.get_title()): entry.get_dest().get_index() + 1
        for entry in pdf.get_toc()
        if entry.level == 0
    }
    solutions = 0
    for chapter in (parsed(path) for path in pages() if path.startswith("notebooks/")):
        title = squeezed(chapter.h1.text)
        topic = squeezed(chapter.select_one("article .topic").text)
        assert f"{title}{topic}{starts[title]}" in contents
        for lead in chapter.select("form.explorer .lead"):
            assert squeezed(lead.text) in whole
        solutions += len(chapter.find_all("summary", string="Solution"))
    sheet = sheets[starts["Formulasheet"] - 1 : starts["Glossary"] - 1]
    assert len(sheet) <= 6 and ".9750" in sheet[-1]
    for name in parsed("book/formulas.html").select(".formula-sheet li strong"):
        assert squeezed(name.text) in squeezed("".join(sheet))
    back = "".join(sheets[starts["Hintsandsolutions"] - 1 :])
    assert back.count("Solution.") >= solutions > 0
    assert not re.search(r"\\frac|\\\(|undefined", "".join(sheets))
