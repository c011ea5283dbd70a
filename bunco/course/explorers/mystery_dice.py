"""Three dice that may be loaded: throw them, give a verdict, and learn the truth."""

import random

from bunco.course.explorers.kit import Choice, Counter, Explorer, Toggle, answer
from bunco.course.explorers.kit.tally import BAND, how_often, tally_chart, tally_table, tested
from bunco.course.topics.fairness import LEVEL, favouring, power
from bunco.pictures.svg import WIDTH, Drawing


def _last_throw(faces: list[int]) -> Drawing:
    drawing = Drawing(f"The latest throw shows {', '.join(map(str, faces))}.", 48)
    drawing.text(WIDTH / 2 - 14, 24, "Latest throw", "end")
    for place, face in enumerate(faces):
        drawing.die(WIDTH / 2 + 18 + 44 * place, 24, face, 36)
    return drawing


def view(load: int, throws: int, test: bool, verdict: str, case: int) -> str:
    rng = random.Random(case)
    loaded, favorite = rng.random() < 0.5, 1 + int(6 * rng.random())
    crooked = favouring(favorite, 1 / load)
    rolls = rng.choices(range(1, 7), crooked if loaded else None, k=3 * throws)
    counts = [rolls.count(face) for face in range(1, 7)]
    p, result = tested(counts)
    opinion = f"{result}, so at the 5% level it {'rejects' if p < LEVEL else 'passes'} these dice"
    evidence = f"Case {case}: {throws:,} simulated throws, or {len(rolls):,} rolls."

    if verdict == "open":
        lead = f"{evidence} **Fair or loaded?**"
        notes = [
            f"The test's {opinion}." if test else "",
            "Half of all cases are fair. In the rest, all three dice favor the same face, "
            f"which comes up 1 roll in {load}.",
        ]
    else:
        right = loaded == (verdict == "loaded")
        truth = f"loaded: they show a {favorite} on 1 roll in {load}" if loaded else "fair"
        lead = f"{evidence} **{'Right' if right else 'Wrong'}. These dice are {truth}.**"
        outcome = {
            (True, True): "It caught them.",
            (True, False): "That is a Type II error.",
            (False, True): "That is a Type I error.",
            (False, False): "It was right to.",
        }[loaded, p < LEVEL]
        notes = [
            f"The test's {opinion}. {outcome} With this many throws it catches a load of 1 in "
            f"{load} {how_often(power(crooked, len(rolls)))}.",
            "After a verdict the test's opinion is always shown. Press “Next case” for new dice.",
        ]
    return answer(
        lead,
        _last_throw(rolls[-3:]),
        tally_chart(counts, favorite if loaded and verdict != "open" else None),
        notes=[*notes, BAND],
        numbers=tally_table(counts),
    )


explorer = Explorer(
    "Mystery dice",
    view,
    Choice(
        "load",
        "If loaded, one face comes up",
        4,
        {3: "1 roll in 3 (blatant)", 4: "1 roll in 4", 5: "1 roll in 5 (sly)"},
    ),
    Counter("throws", "Throw once", 10, leaps={"Throw 10 more": 10, "Throw 100 more": 100}),
    Toggle("test", "Show the test's opinion"),
    Choice(
        "verdict",
        "Your verdict",
        "open",
        {"open": "Not sure yet", "fair": "They are fair", "loaded": "They are loaded"},
    ),
    Counter("case", "Next case", resets=("throws", "verdict")),
)
