"""Check what was asked for, and bind the sheets into one PDF."""

from collections.abc import Callable, Iterable

from bunco import HomeGame, Night
from bunco._util.checks import choice, shown
from bunco.host.scorebook import Prizes
from bunco.host.scorebook.book import LONGEST_NAME
from bunco.pictures.words import plural
from bunco.spreadsheet import visible

PAPERS = {"letter": "Letter", "a4": "A4"}
NIGHT_SHEETS = ("cards", "tables", "markers", "rules")
HOME_SHEETS = ("tally", "rules")


def make_pdf(
    game: Night | HomeGame,
    *,
    paper: str = "letter",
    names: Iterable[str] = (),
    only: Iterable[str] | None = None,
    prizes: Prizes | None = None,
) -> bytes:
    """The printables for a game, as a PDF. The same arguments give the same bytes.

    `paper` is "letter" or "a4". Players without `names` get a line to write on. `only` picks from
    "cards", "tables", "markers" and "rules" for a night, or "tally" and "rules" for a home game.
    A night's rules state the tie-breaks of its `prizes`, or else leave a line for one.

    >>> make_pdf(Night(players=8), paper="a4", names=["Zoë"], only=["cards"])[:5]
    b'%PDF-'
    """
    # Imported here, so that a browser fetches the PDF library only when it is wanted.
    from bunco.host.printables import cards, house_rules, tables, tally
    from bunco.host.printables.pen import Pen

    pen = Pen(choice("paper", paper, PAPERS), "Bunco sheets")
    sheets: dict[str, Callable[[], None]]
    if prizes is not None and not isinstance(prizes, Prizes):
        raise TypeError(f"prizes must be a bunco.host.scorebook.Prizes, not {shown(prizes)}")
    if isinstance(game, Night):
        players = printable(names, game)
        sheets = {
            "cards": lambda: cards.draw(pen, game, players),
            "tables": lambda: tables.draw_sheets(pen, game),
            "markers": lambda: tables.draw_markers(pen, game),
            "rules": lambda: house_rules.draw(pen, game, prizes),
        }
    elif isinstance(game, HomeGame):
        players = printable(names, game)
        sheets = {
            "tally": lambda: tally.draw(pen, game, players),
            "rules": lambda: house_rules.draw(pen, game),
        }
    else:
        raise TypeError(f"game must be a Night or a HomeGame, not {shown(game)}")
    wanted = list(sheets) if only is None else _strings("only", only)
    if not wanted:
        raise ValueError(f"only is empty; choose from {', '.join(sheets)}")
    for sheet in dict.fromkeys(choice("only", sheet, sheets) for sheet in wanted):
        sheets[sheet]()
    return pen.finish()


def _strings(field: str, values: Iterable[str]) -> list[str]:
    if isinstance(values, Iterable) and not isinstance(values, str):
        values = list(values)
        if all(isinstance(value, str) for value in values):
            return values
    raise TypeError(f"{field} must be a list of strings, not {shown(values)}")


def printable(names: Iterable[str], game: Night | HomeGame) -> list[str]:
    """A name for every player, empty where none was given, if the sheets can hold them all."""
    players = game.players if isinstance(game, Night) else game.rules.teams
    tidy = [" ".join(visible(name).split()) for name in _strings("names", names)]
    if len(tidy) > players:
        raise ValueError(f"there are {len(tidy)} names but only {plural(players, 'player')}")
    lacking = _lacking("".join(tidy))
    for name in tidy:
        if len(name) > LONGEST_NAME:
            raise ValueError(
                f"the name that starts {name[:20]!r} has {len(name)} characters; "
                f"a card holds at most {LONGEST_NAME}"
            )
        if missing := [letter for letter in lacking if letter in name]:
            raise ValueError(
                f"the font cannot draw {', '.join(map(repr, missing[:5]))} in the name {name!r}; "
                "it has Latin, Greek and Cyrillic letters, so respell the name, or leave it out "
                "and write it by hand"
            )
    return tidy + [""] * (players - len(tidy))


def _lacking(letters: str) -> list[str]:
    """Those that the font cannot draw. It has all of Latin-1, so most names need no PDF library."""
    if letters.isprintable() and max(letters, default="") <= "ÿ":
        return []
    from bunco.host.printables.pen import Pen

    return Pen("a4", "").lacks(letters)
