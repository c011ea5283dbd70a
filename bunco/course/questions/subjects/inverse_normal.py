"""Chapter 20: from a normal area back to a value."""

from bunco.course.questions.normal_curve import POPULATIONS, Population, cutoffs, from_area
from bunco.course.questions.question import Question
from bunco.course.questions.tex import frac, num
from bunco.course.questions.versions import topic


@topic(
    "A normal cutoff", skill="inverse-normal", group=POPULATIONS, percent=range(2, 36), top=(0, 1)
)
def normal_cutoff(group: Population, percent: int, top: bool) -> Question:
    left = (100 - percent if top else percent) / 100
    answer, also, steps = from_area(
        left,
        lambda z: group.mean + z * group.sd,
        lambda z: rf"x = \mu + z\sigma \approx {group.mean} + ({z})({group.sd})",
    )
    start = f"1 - {num(percent / 100)} = {num(left)}" if top else num(left)
    return Question(
        f"{group.normal} Find the {group.quantity} that {percent}% of the {group.many} "
        f"{'exceed' if top else 'fall below'}.",
        answer,
        [f"Start from the area to the left of the cutoff, which is ${start}$.", *steps],
        [
            (2 * group.mean - answer, "That cutoff is on the wrong side of the mean."),
            (cutoffs(left)[0], "That is a z-score. Turn it back into the question's units."),
        ],
        also=also,
        unit=group.unit,
    )


@topic(
    "A standard deviation from an area",
    skill="inverse-normal",
    group=POPULATIONS,
    percent=range(2, 26),
)
def sd_from_area(group: Population, percent: int) -> Question:
    left = (100 - percent) / 100
    x = group.at(round(10 * cutoffs(left)[0]))
    gap = x - group.mean
    answer, also, steps = from_area(
        left, lambda z: gap / z, lambda z: rf"\sigma \approx {frac(f'{x} - {group.mean}', z)}"
    )
    return Question(
        f"{group.subject} is normally distributed, with mean {group.mean} {group.unit}. If "
        f"{percent}% of the {group.many} have a {group.quantity} of more than {x} {group.unit}, "
        "what is the standard deviation?",
        answer,
        [
            rf"Solving $x = \mu + z\sigma$ gives $\sigma = (x - \mu)/z$, so we need the z-score of "
            f"{x}. The area to its left is $1 - {num(percent / 100)} = {num(left)}$.",
            *steps,
        ],
        [
            (gap / left, "That divides by an area. Turn the area into a z-score first."),
            (gap * cutoffs(left)[0], "That multiplies by the z-score. Solve the equation again."),
        ],
        also=also,
        unit=group.unit,
    )


@topic(
    "A mean from an area",
    skill="inverse-normal",
    goods=("rice", "coffee", "trail mix"),
    label=range(200, 501, 50),
    sd=range(4, 13),
    percent=(1, 2, 3, 4, 5, 8, 10),
)
def mean_from_area(goods: str, label: int, sd: int, percent: int) -> Question:
    answer, also, steps = from_area(
        percent / 100, lambda z: label - z * sd, lambda z: rf"\mu \approx {label} - ({z})({sd})"
    )
    return Question(
        f"A machine fills bags of {goods} labeled {label} grams. The amount in a bag is normally "
        f"distributed, with standard deviation {sd} grams. To what should the mean be set, so that "
        f"only {percent}% of the bags hold less than the label says?",
        answer,
        [
            rf"Solving $x = \mu + z\sigma$ gives $\mu = x - z\sigma$, so we need the z-score of "
            f"{label}. It has {percent}% of the bags to its left.",
            *steps,
        ],
        [
            (2 * label - answer, "With that mean, most of the bags would be underweight."),
            (answer - label, "That is how far the mean must be from the label."),
        ],
        also=also,
        unit="grams",
    )
