"""A hall of players who each throw until their first Bunco, and then sit down."""

import math
from random import Random

from bunco.course.explorers.kit import Counter, Explorer, Slider, answer
from bunco.course.topics.tries import Wait
from bunco.pictures import Table, palette
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import plural
from bunco.throw import Throw

_ROWS, _SEATS = 16, 25
_PLAYERS = _ROWS * _SEATS


def view(throws: int, seed: int) -> str:
    # The first hall should be an ordinary one, and Random(1) empties it freakishly early.
    wait, rng = Wait(Throw().plain.chance("bunco")), Random(seed + 5)
    waits = [wait.play(rng) for _ in range(_PLAYERS)]

    def standing(after: int) -> int:
        return sum(needed > after for needed in waits)

    pitch, left = WIDTH / _SEATS, standing(throws)
    drawing = Drawing(f"A dot for each of {_PLAYERS} players: {left} standing.", _ROWS * pitch)
    drawing.legend(f"Standing ({left})", palette.BLUE)
    drawing.legend(f"Sat down ({_PLAYERS - left})", palette.GREY)
    for player, needed in enumerate(waits):
        row, seat = divmod(player, _SEATS)
        radius, color = (7, palette.BLUE) if needed > throws else (2.5, palette.GREY)
        drawing.circle((seat + 0.5) * pitch, (row + 0.5) * pitch, radius, color)

    share = wait.sf(throws)
    spread = math.sqrt(_PLAYERS * share * (1 - share))
    return answer(
        f"After {plural(throws, 'throw')} each, **{left} of the {_PLAYERS}** in this simulated "
        f"hall {'is' if left == 1 else 'are'} still standing.",
        drawing,
        notes=[
            f"Halls differ. The average number standing is {_PLAYERS * share:.0f}, and a "
            f"typical hall is about {spread:.0f} away from that.",
            f"The last player here needs {max(waits):,} throws." if left < _SEATS else "",
        ],
        numbers=Table(
            ["Throws", "Standing in this hall", "In an average hall"],
            [
                (f"{n:,}", standing(n), f"{_PLAYERS * wait.sf(n):.1f}")
                for n in sorted({throws, *range(0, 1201, 150)})
            ],
        ),
    )


explorer = Explorer(
    "Sit down when you throw a Bunco",
    view,
    Slider("throws", "Throws so far", 24, 0, 1200, 12, plays=True),
    Counter("seed", "Another hall"),
)
