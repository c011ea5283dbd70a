from bunco import Round, Throw
from tests.book.pages import CHAPTERS, ROOT
from tests.book.shared import standard_night

night = standard_night()


def lines(patterns):
    files = [file for each in patterns.split() for file in ROOT.glob(f"bunco/{each}.py")]
    return round(sum(len(file.read_bytes().splitlines()) for file in files), -2)


FIGURES = [
    1 / Throw().chance("bunco"),
    Throw().chance("blank"),
    Round().turns.median(),
    Round().wins()[0],
    night.tied_given_bunco,
    night.tied["buncos"],
    len(CHAPTERS),
    lines("rules scoring throw turn round night home"),
    lines("chain estimate distribution/* solve/* simulate/*"),
]
GIVEN = "3.11 4.0"
