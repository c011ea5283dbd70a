"""Makes the PDFs to which book/printables.ipynb links."""

from dataclasses import replace
from pathlib import Path

from sphinx.application import Sphinx

from bunco import HomeGame, Night, Rules
from bunco.host.printables import make_pdf
from bunco.host.scorebook import Prizes

_HOME = Rules(bunco_wins=True, roll_out=True)
KITS: dict[str, Night | HomeGame] = {
    "12-players-1-set": Night(),
    **{f"{players}-players-4-sets": Night.official(players) for players in (8, 12, 16)},
    **{f"home-{n}-players": HomeGame(replace(_HOME, teams=n)) for n in (4, 8)},
}


def write_kits(app: Sphinx, page: str, *_: object) -> None:
    """When the page is written, put each kit beside it, on both sizes of paper."""
    if page != "book/printables":
        return
    folder = Path(app.outdir, "book", "printables")
    folder.mkdir(parents=True, exist_ok=True)
    for name, game in KITS.items():
        for paper in "letter", "a4":
            (folder / f"bunco-{name}-{paper}.pdf").write_bytes(
                make_pdf(game, paper=paper, prizes=Prizes())
            )


def setup(app: Sphinx) -> None:
    """Hook into the build."""
    app.connect("html-page-context", write_kits)
