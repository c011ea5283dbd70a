"""Bayes' rule as areas: is the die that you drew the trick one?"""

from fractions import Fraction

from bunco.course.explorers.kit import Explorer, Slider, answer
from bunco.course.topics.bayes import BayesTable
from bunco.pictures import palette
from bunco.pictures.charts import bar_list
from bunco.pictures.svg import WIDTH, Drawing
from bunco.pictures.words import percent, plural

_COLORS = {"Ordinary": palette.SKY, "Trick": palette.ORANGE}
_HEIGHT = 150


def _areas(table: BayesTable[str]) -> Drawing:
    """A block for each hypothesis: its prior wide, and its likelihood tall."""
    drawing = Drawing(
        f"Two blocks. The trick die's has {percent(table.posterior['Trick'])} of their area.",
        _HEIGHT,
    )
    left, tallest = 0.0, max(table.likelihood.values())
    for name, color in _COLORS.items():
        width = WIDTH * float(table.prior[name])
        height = _HEIGHT * float(table.likelihood[name] / tallest)
        drawing.rect(left, 0, width, _HEIGHT, color, 0.15)
        drawing.rect(left, _HEIGHT - height, width, height, color)
        drawing.legend(name, color)
        left += width
    return drawing


def view(sixes: int, others: int, ordinary: int, faces: int) -> str:
    six = {"Ordinary": Fraction(1, 6), "Trick": Fraction(faces, 6)}
    table = BayesTable(
        {"Ordinary": ordinary, "Trick": 1},
        {name: chance**sixes * (1 - chance) ** others for name, chance in six.items()},
    )
    before, after = float(table.prior["Trick"]), float(table.posterior["Trick"])
    return answer(
        f"After {plural(sixes, 'six', 'sixes')} and {plural(others, 'other roll')}, the "
        f"probability that you hold the trick die is **{percent(after)}**.",
        _areas(table),
        bar_list(
            f"The trick die's probability goes from {percent(before)} to {percent(after)}.",
            [
                ("Prior: its share of the width", before, percent(before), palette.ORANGE),
                ("Posterior: its share of the solid area", after, percent(after), palette.ORANGE),
            ],
            most=1,
        ),
        notes=["The heights are the likelihoods, stretched until the larger one fills the box."],
        numbers=table.table(),
    )


explorer = Explorer(
    "Is it the trick die?",
    view,
    Slider("sixes", "Sixes rolled", 1, 0, 10),
    Slider("others", "Other rolls", 0, 0, 20),
    Slider("ordinary", "Ordinary dice in the bag", 4, 1, 100),
    Slider("faces", "Sixes on the trick die", 3, 1, 6),
)
