"""Every way to play one throw of Farkle, with the mean points that each leads to."""

import re
from random import Random

from bunco.course.explorers.kit import Counter, Explorer, Slider, Text, Toggle, answer
from bunco.course.topics.farkle import positions
from bunco.games import Farkle
from bunco.games.farkle import Move
from bunco.pictures import Table, palette
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import plural

_MOST_BARS = 6
_MOST_IN_HAND = 3000


def _faces(typed: str, seed: int, dice: int) -> list[int]:
    if not typed.strip():
        return Random(seed).choices(range(1, 7), k=dice)
    faces = re.sub(r"[\s,]", "", typed)
    if not re.fullmatch(r"[1-6]{1,6}", faces):
        raise ValueError("type one to six faces, each from 1 to 6, such as 1 1 2 3 5 6")
    return [int(face) for face in faces]


def _told(move: Move) -> str:
    return f"keep the {', '.join(map(str, move.kept))} and {'bank' if move.banks else 'throw on'}"


def _picture(faces: list[int], means: dict[Move, float]) -> Drawing:
    best = next(iter(means), None)
    drawing = Drawing(
        f"A throw of {', '.join(map(str, faces))}. "
        + (f"The longest bar is for the choice to {_told(best)}." if best else "Nothing scores."),
        70 + 38 * len(means),
    )
    unmarked = list(best.kept if best else ())
    kept_color = palette.ORANGE if best and best.banks else palette.SKY
    for place, face in enumerate(faces):
        kept = face in unmarked
        if kept:
            unmarked.remove(face)
        across = WIDTH / 2 + 56 * (place - (len(faces) - 1) / 2)
        drawing.die(across, 28, face, 46, kept_color if kept else palette.WHITE)
    for row, (move, mean) in enumerate(means.items()):
        level = 84 + 38 * row
        for place, face in enumerate(move.kept):
            drawing.die(13 + 27 * place, level, face, 24)
        color = palette.ORANGE if move.banks else palette.BLUE
        length = 230 * mean / max(means.values())
        drawing.legend("Bank" if move.banks else "Throw on", color)
        drawing.rect(170, level - 10, length, 20, color)
        drawing.text(176 + length, level, f"{mean:,.0f}", "start", bold=move == best)
    return drawing


def _if_impossible(farkle: Farkle, in_hand: int, dice: int) -> list[str]:
    """A note for settings that no turn reaches, such as one die with nothing in hand."""
    piles = sorted(k for k, left in positions(farkle, _MOST_IN_HAND) if left == dice)
    if in_hand in piles:
        return []
    nearest = min(piles, key=lambda k: abs(k - in_hand))
    return [
        f"This position can't happen in a real turn. With {plural(dice, 'die', 'dice')} "
        f"to throw, the nearest that can has {nearest:,} in hand."
    ]


def view(seed: int, dice: int, in_hand: int, hot_dice: bool, bonuses: bool, typed: str) -> str:
    farkle = Farkle(
        hot_dice=hot_dice, straight=1500 if bonuses else 0, three_pairs=750 if bonuses else 0
    )
    faces = _faces(typed, seed, dice)
    means = farkle.mean_choices(faces, in_hand)
    # To bank, it is always best to keep all that scores, so one bar for banking is enough.
    bank = next((move for move in means if move.banks), None)
    worth_showing = [move for move in means if not move.banks][: _MOST_BARS - 1]
    shown = {move: mean for move, mean in means.items() if move in (*worth_showing, bank)}
    if means:
        best = next(iter(means))
        lead = f"**{_told(best).capitalize()}.** The turn then averages {means[best]:,.1f} points."
    else:
        lead = "**Farkle!** There is nothing to keep, so the turn banks 0."
    return answer(
        lead,
        _picture(faces, shown),
        notes=_if_impossible(farkle, in_hand, len(faces)),
        numbers=Table(
            ["Choice", "Points kept", "Expected score"],
            [(_told(m).capitalize(), f"{m.points:,}", f"{mean:,.1f}") for m, mean in means.items()],
        ),
    )


explorer = Explorer(
    "Which dice would you keep?",
    view,
    Counter("seed", "Another throw", resets=("typed",)),
    Slider("dice", "Dice thrown", 6, 1, 6),
    Slider("in_hand", "In hand before the throw", 0, 0, _MOST_IN_HAND, 50),
    Toggle("hot_dice", "Hot dice", True),
    Toggle("bonuses", "A straight is 1,500, and three pairs 750"),
    Text("typed", "Or type a throw of your own", "", example="1 1 2 3 5 6", rows=1),
)
