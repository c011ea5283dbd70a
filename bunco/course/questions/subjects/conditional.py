"""Chapter 7: conditional probability and Bayes' rule."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import ANY_SIDES, dice_of
from bunco.rules import Rules
from bunco.throw import Throw


@topic("A conditional chance", skill="conditional", dice=(2, 3, 4), sides=ANY_SIDES)
def mini_given_a_score(dice: int, sides: int) -> Question:
    throw = Throw(Rules(dice=dice, sides=sides)).plain
    targets = sides**dice - (sides - 1) ** dice
    scoring = targets + sides - 1
    return Question(
        f"A club plays with {dice_of(dice, sides)}. From across the room you see that a throw "
        "has scored. Given that, what is the chance that it was a mini?",
        throw.chance("mini") / (1 - throw.chance("blank")),
        [
            f"Count the throws with at least one target: "
            f"${power(sides, dice)} - {power(sides - 1, dice)} = {num(targets)}$.",
            f"The {sides - 1} minis score too, so ${plus(targets, sides - 1)} = {num(scoring)}$ "
            f"equally likely throws score.",
            rf"Count only among those: "
            rf"$P(\text{{mini}} \mid \text{{scored}}) = {frac(sides - 1, scoring)} "
            rf"{equals(Fraction(sides - 1, scoring))}$.",
        ],
        [
            (throw.chance("mini"), "That ignores the given event, that the throw scored."),
            (Fraction(sides - 1, targets), "That leaves the minis out of the throws that score."),
        ],
    )


@topic(
    "Total probability",
    skill="total-probability",
    small=(4, 6),
    large=(8, 10, 12, 20),
    few=range(1, 5),
    many=range(2, 7),
)
def mixed_bag(small: int, large: int, few: int, many: int) -> Question:
    total = few + many
    cases = times(frac(few, total), frac(1, small)), times(frac(many, total), frac(1, large))
    answer = (Fraction(few, small) + Fraction(many, large)) / total
    return Question(
        f"A bag holds {dice_of(few, small)} and {dice_of(many, large)}. You take one at random "
        "and roll it. What is the chance that it shows a 1?",
        answer,
        [
            f"The die has {small} sides with probability ${frac(few, total)}$, and {large} sides "
            f"with probability ${frac(many, total)}$.",
            f"By the law of total probability, weight each kind’s probability of a 1 by that: "
            f"${plus(*cases)} {equals(answer)}$.",
        ],
        [
            (
                (Fraction(1, small) + Fraction(1, large)) / 2,
                "That takes the two kinds of die to be equally likely.",
            ),
            (
                Fraction(total, few * small + many * large),
                "That pools the faces, which are not equally likely.",
            ),
        ],
    )


@topic("Bayes’ rule", skill="bayes", fair=range(3, 20), loaded=(2, 3, 4), sixes=(2, 3))
def loaded_given_sixes(fair: int, loaded: int, sixes: int) -> Question:
    if_loaded, if_fair = Fraction(1, loaded) ** sixes, Fraction(1, 6) ** sixes
    by_loaded, by_fair = if_loaded / (fair + 1), fair * if_fair / (fair + 1)
    answer = by_loaded / (by_loaded + by_fair)
    return Question(
        f"A box holds {fair} fair six-sided dice and one loaded die, which shows a six with chance "
        f"1/{loaded}. You take one at random, roll it {sixes} times and get a six each time. What "
        "is the chance that it is the loaded die?",
        answer,
        [
            f"Taking the loaded die and then rolling these sixes has probability "
            f"${times(frac(1, fair + 1), power(frac(1, loaded), sixes))} = {frac(by_loaded)}$.",
            f"Taking a fair die and then rolling them has probability "
            f"${times(frac(fair, fair + 1), power(frac(1, 6), sixes))} = {frac(by_fair)}$.",
            f"By Bayes’ rule, divide the first by their total: "
            f"${frac(by_loaded, plus(by_loaded, by_fair))} {equals(answer)}$.",
        ],
        [
            (if_loaded / (if_loaded + if_fair), "That ignores how many of the dice are fair."),
            (if_loaded, "That is the chance of the sixes, given the loaded die."),
        ],
    )
