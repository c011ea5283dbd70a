"""The PDFs that the site offers, ready-made and from its explorers."""

import base64
import re
import runpy
from types import SimpleNamespace

import pytest

from bunco import HomeGame, Night, Rules
from bunco.course import explorers
from bunco.host.printables import make_pdf
from bunco.host.scorebook import Prizes
from tests.book.pages import ROOT, markdown
from tests.host.printables.reading import pages, text


def test_the_build_makes_what_the_page_links_to(tmp_path):
    write_kits = runpy.run_path(str(ROOT / "book/_ext/steps/printables.py"))["write_kits"]
    write_kits(SimpleNamespace(outdir=tmp_path), "book/printables")
    page = markdown(ROOT / "book/printables.ipynb")
    links = re.findall(r'href="(printables/.+?)" aria-label="(\w+) PDF: .*?(\d+ players)', page)
    assert {tmp_path / "book" / link for link, *_ in links} == set(tmp_path.rglob("*.pdf"))
    for link, paper, players in links:
        pdf = (tmp_path / "book" / link).read_bytes()
        assert pages(pdf)[0].mediabox.width == {"Letter": 612, "A4": 595.28}[paper]
        assert players in pages(pdf)[-1].extract_text()


@pytest.mark.parametrize(
    ("name", "settings", "game"),
    [
        ("printables", {"players": 7}, Night.official(7)),
        (
            "home_tally",
            {"teams": 3, "roll_out": False},
            HomeGame(Rules(teams=3, bunco_wins=True)),
        ),
    ],
)
def test_an_explorer_makes_the_pdf_only_when_asked(name, settings, game):
    explorer, settings = explorers.find(name), settings | {"paper": "a4", "names": "<i>\n\nZoë"}
    assert "data:" not in explorer.answer(settings)
    answer = explorer.answer(settings | {"make": True})
    pdf = base64.b64decode(re.search(r'base64,([^"]+)', answer)[1])
    assert pdf == make_pdf(game, paper="a4", names=["<i>", "Zoë"], prizes=Prizes())
    assert "<i>" in text(pdf) and "<i>" not in answer


@pytest.mark.parametrize(
    ("names", "problem"),
    [("李", "The font cannot draw"), ("A, B, C, D, E", "There are 5 names but only 4 players")],
)
def test_an_explorer_refuses_names_before_the_last_click(names, problem):
    answer = explorers.find("printables").answer({"players": 4, "names": names})
    assert answer.startswith(f'<p class="problem" role="alert">{problem}')
