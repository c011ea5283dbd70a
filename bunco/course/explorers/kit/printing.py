"""What the two explorers that make printables share: their controls and their answer."""

from collections.abc import Iterator

from bunco import HomeGame, Night
from bunco.course.explorers.kit import Choice, Download, Text, Toggle, answer
from bunco.host.printables.kit import PAPERS, make_pdf, printable
from bunco.host.printables.words import clauses, occasion, scoring
from bunco.host.scorebook import Prizes
from bunco.pictures import Table
from bunco.pictures.words import plural
from bunco.spreadsheet.names import names_in

PAPER = Choice("paper", "Paper", "letter", PAPERS)
NAMES = Text("names", "Names, one on each line (optional)", "", "Ana\nZoë", rows=4, longest=10_000)
MAKE = Toggle("make", "Make the PDF")


def offer(
    game: Night | HomeGame,
    what: str,
    only: list[str] | None,
    paper: str,
    names: str,
    make: bool,
    prizes: Prizes | None = None,
) -> Iterator[str]:
    """Describe the sheets; then, if asked, make them. The PDF library is a large download."""
    listed = names_in(names)

    def saying(lead: str, *links: Download) -> str:
        return answer(
            f"{lead} **{what}** for {occasion(game)}, on {PAPERS[paper]} paper.",
            *links,
            notes=[
                f"{plural(len(listed), 'name')}: {'; '.join(listed)}." if listed else "",
                "" if make else f"When that is right, check “{MAKE.label}”.",
            ],
            numbers=Table(["Rule", "As it will be printed"], clauses(game, prizes) + scoring(game)),
        )

    try:
        printable(listed, game)  # Now, so that nobody waits for a PDF that must be refused.
        yield saying("Making" if make else "You have chosen")
        if make:
            pdf = make_pdf(game, paper=paper, names=listed, only=only, prizes=prizes)
            link = Download("Download the PDF", "bunco-sheets.pdf", "application/pdf", pdf)
            yield saying("Ready to print:", link)
    except ModuleNotFoundError as error:
        raise ValueError(error) from error
