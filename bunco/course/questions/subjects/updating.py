"""Chapter 15: Bayesian updating."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic


@topic(
    "A ratio of likelihoods",
    skill="likelihood-ratio",
    percent=range(20, 55, 5),
    sixes=(2, 3, 4),
    others=range(1, 6),
)
def weight_of_evidence(percent: int, sixes: int, others: int) -> Question:
    six = Fraction(percent, 100)
    up, down = 6 * six, (1 - six) / Fraction(5, 6)
    return Question(
        f"A loaded die shows a six {percent}% of the time. A six-sided die is rolled "
        f"{sixes + others} times, and shows {sixes} sixes. What is the likelihood of that for the "
        "loaded die, divided by its likelihood for a fair one?",
        up**sixes * down**others,
        [
            f"Each six multiplies the likelihood ratio by ${frac(six, '1/6')} = {num(up)}$, and "
            f"each other roll by ${frac(1 - six, '5/6')} = {num(down)}$.",
            f"The rolls are independent, so the ratio is "
            f"${times(power(up, sixes), power(down, others))} {equals(up**sixes * down**others)}$.",
        ],
        [(up**sixes, "That ignores the rolls that were not sixes.")],
    )


@topic(
    "A posterior for three kinds",
    skill="posterior",
    fair=range(5, 21),
    light=(2, 3, 4),
    heavy=(1, 2),
)
def three_kinds(fair: int, light: int, heavy: int) -> Question:
    likelihoods = [Fraction(1, n) ** 2 * Fraction(n - 1, n) for n in (6, 3, 2)]
    weights = [dice * each for dice, each in zip((fair, light, heavy), likelihoods, strict=True)]
    return Question(
        f"A box holds {fair} fair six-sided dice, {light} that show a six with chance 1/3, and "
        f"{heavy} with chance 1/2. You take one at random and roll six, six, and then not a six. "
        "What is the posterior chance that it is fair?",
        weights[0] / sum(weights),
        [
            f"The likelihood of these rolls is $p^2(1 - p)$. For the three kinds, that is "
            f"{', '.join(f'${frac(each)}$' for each in likelihoods)}.",
            f"The priors are in proportion to the numbers of dice. Multiplying by {fair}, {light} "
            f"and {heavy} gives {', '.join(f'${num(each)}$' for each in weights)}.",
            f"Divide the fair dice’s product by the total: "
            f"${frac(weights[0], plus(*weights))} {equals(weights[0] / sum(weights))}$.",
        ],
        [
            (likelihoods[0] / sum(likelihoods), "That ignores the prior."),
            (weights[0] / (fair + light + heavy), "That does not divide by the column’s total."),
        ],
    )


@topic(
    "Predicting the next roll",
    skill="prediction",
    fair=range(2, 20),
    loaded=(2, 3),
    sixes=(1, 2, 3),
)
def next_roll(fair: int, loaded: int, sixes: int) -> Question:
    def weight(rolls: int) -> Fraction:
        return Fraction(fair, 6**rolls) + Fraction(1, loaded**rolls)

    ratio = (6 // loaded) ** sixes
    return Question(
        f"A box holds {fair} fair six-sided dice and one that shows a six with chance 1/{loaded}. "
        f"You take one at random, roll it {('once', 'twice', 'three times')[sixes - 1]} and get "
        "nothing but sixes. What is the chance that its next roll is a six?",
        weight(sixes + 1) / weight(sixes),
        [
            f"The prior odds that the die is loaded are 1 to {fair}. Each six is "
            f"{6 // loaded} times as likely with the loaded die, so multiply the odds by "
            f"${power(frac(6, loaded), sixes)} = {ratio}$.",
            f"So it is loaded with posterior probability ${frac(ratio, ratio + fair)}$, and fair "
            f"with probability ${frac(fair, ratio + fair)}$.",
            f"Weight each kind’s probability of a six by that: "
            f"${times(frac(ratio, ratio + fair), frac(1, loaded))} + "
            f"{times(frac(fair, ratio + fair), frac(1, 6))} "
            f"{equals(weight(sixes + 1) / weight(sixes))}$.",
        ],
        [
            (weight(1) / weight(0), "That weighs by the prior, and learns nothing from the rolls."),
            (Fraction(1, loaded**sixes) / weight(sixes), "That is the chance that it is loaded."),
        ],
    )
