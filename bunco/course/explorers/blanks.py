"""What one throw scores, and how far two shortcuts are from the probability of a blank."""

from fractions import Fraction

from bunco.course.explorers.kit import Explorer, Toggle, answer
from bunco.course.explorers.kit.rule_controls import DICE, SIDES
from bunco.course.topics.tries import successes
from bunco.pictures import Table, palette
from bunco.pictures.charts import Chart, bar_list
from bunco.pictures.svg import Drawing
from bunco.pictures.words import percent
from bunco.rules import Rules
from bunco.throw import Throw


def _scores(rules: Rules, chances: list[tuple[int, Fraction]]) -> Chart:
    colors = {0: palette.BLANK, 1: palette.ONE, rules.bunco: palette.BUNCO}
    colors.setdefault(rules.mini, palette.MINI)
    listing = ", ".join(
        f"{points} with probability {percent(chance)}" for points, chance in chances
    )
    chart = Chart(
        f"A bar for each score: {listing}.",
        x=(-0.6, len(chances) - 0.4),
        y=(0, 1),
        xlabel="Points from one throw",
        ylabel="Probability",
        xticks={place: str(points) for place, (points, _) in enumerate(chances)},
        height=240,
    )
    for place, (points, chance) in enumerate(chances):
        chart.bars([place], [float(chance)], colors.get(points, palette.TWO))
        x, y = chart.at(place, float(chance))
        chart.text(x, y - 10, percent(chance).replace("under ", "<"), size=13)
    return chart


def _shortcuts(rules: Rules, blank: Fraction) -> Drawing:
    one = Fraction(1, rules.sides)
    added, no_target = 1 - rules.dice * one, successes(rules.dice, one).pmf(0)
    rows = [
        (f"Adding: 1 − {rules.dice}/{rules.sides}", added, palette.PURPLE),
        ("No target showing", no_target, palette.PURPLE),
        ("Really blank", blank, palette.BLANK),
    ]
    bars = [
        (name, max(0.0, float(chance)), percent(chance).replace("-", "−"), color)
        for name, chance, color in rows
    ]
    alt = "; ".join(f"{name} gives {words}" for name, _, words, _ in bars)
    return bar_list(f"Three answers for the probability of a blank. {alt}.", bars, most=1)


def view(dice: int, sides: int, minis: bool) -> str:
    rules = Rules(dice=dice, sides=sides, mini=Rules().mini if minis else 0)
    throw = Throw(rules)
    points, total = throw.points.plain, throw.plain.total
    blank = points.pmf(0)
    return answer(
        f"Of {total:,} equally likely throws, exactly {int(blank * total):,} score nothing. "
        f"That is **{percent(blank)}**.",
        _scores(rules, points.items()),
        _shortcuts(rules, blank),
        notes=[
            "The two purple bars are our first two attempts at the probability of a blank.",
            "Adding has given a probability below zero, which is impossible."
            if dice > sides
            else "",
            "With two sides, a throw without the target is all alike, and so is a mini."
            if sides == 2
            else "",
        ],
        numbers=Table(
            ["Points", "Throws", "Probability"],
            [(k, f"{int(p * total):,}", percent(p, 2)) for k, p in points.items()],
        ),
    )


explorer = Explorer(
    "What one throw scores", view, DICE, SIDES, Toggle("minis", "Minis score", True)
)
