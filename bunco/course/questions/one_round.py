"""Questions on chapters 6 to 9."""

import math
from fractions import Fraction

from bunco.course.questions.question import ANY_SIDES, SIDES, Question, dice_of, topic, up_to
from bunco.rules import Rules
from bunco.throw import Throw


def _small_game(sides: int, twos: int, ones: int) -> str:
    """The rules of a game small enough to draw as a chain."""
    return (
        f"Each turn is one roll of a die with {sides} faces: 2 points on {twos} of them, 1 point "
        f"on {ones}, and nothing on the rest. You start on 0."
    )


@topic(6, "Two steps of a chain", sides=(6, 8, 10, 12, 20), twos=range(1, 5), ones=range(1, 7))
def two_steps(sides: int, twos: int, ones: int) -> Question | None:
    if (blanks := sides - twos - ones) < 1:
        return None
    return Question(
        f"{_small_game(sides, twos, ones)} What is the chance of being on exactly 2 points after "
        "two turns?",
        Fraction(2 * twos * blanks + ones**2, sides**2),
        "Add the paths through 0, 1 and 2 points",
        f"({blanks} × {twos} + {ones} × {ones} + {twos} × {blanks})/{sides}^2",
        [
            (
                Fraction(twos * blanks + ones**2, sides**2),
                "That counts 2 then 0, but not 0 then 2.",
            ),
            (Fraction(ones**2, sides**2), "That is only the path through 1 point."),
        ],
    )


@topic(6, "Turns to reach a goal", sides=(6, 8, 10, 12), twos=range(1, 5), ones=range(1, 7))
def turns_to_goal(sides: int, twos: int, ones: int) -> Question | None:
    if (scoring := twos + ones) >= sides:
        return None
    return Question(
        f"{_small_game(sides, twos, ones)} What is the expected number of turns to reach a goal "
        "of 2 points or more?",
        Fraction(sides, scoring) * (1 + Fraction(ones, scoring)),
        "Wait to score, and wait again if it was only 1 point",
        f"{sides}/{scoring} + {ones}/{scoring} × {sides}/{scoring}",
        [
            (
                Fraction(2 * sides, 2 * twos + ones),
                "That divides the goal by a turn’s mean, and ignores overshooting.",
            ),
            (Fraction(sides, scoring), "That is only the wait for the first score."),
        ],
    )


@topic(6, "Still short of the goal", sides=SIDES, faces=(1, 2, 3), turns=range(3, 9))
def still_going(sides: int, faces: int, turns: int) -> Question:
    hit, miss = Fraction(faces, sides), f"({sides - faces}/{sides})"
    return Question(
        f"Each turn you score 1 point with chance {faces}/{sides}, and otherwise nothing. The goal "
        f"is 2 points. What is the chance that you are still short of it after {turns} turns?",
        (1 - hit) ** turns + turns * hit * (1 - hit) ** (turns - 1),
        "You must be on 0 or on 1",
        f"{miss}^{turns} + {turns} × {faces}/{sides} × {miss}^{turns - 1}",
        [
            ((1 - hit) ** turns, "That is only the chance of being on 0."),
            ((1 - hit) ** (turns - 1), "That lets the one point come on only one of the turns."),
        ],
    )


@topic(7, "A conditional chance", dice=(2, 3, 4), sides=ANY_SIDES)
def mini_given_a_score(dice: int, sides: int) -> Question:
    throw = Throw(Rules(dice=dice, sides=sides)).plain
    return Question(
        f"A club plays with {dice_of(dice, sides)}. From across the room you see that a throw "
        "has scored. Given that, what is the chance that it was a mini?",
        throw.chance("mini") / (1 - throw.chance("blank")),
        "Minis, out of the throws with a target and the minis",
        f"{sides - 1}/({sides}^{dice} − {sides - 1}^{dice} + {sides - 1})",
        [
            (throw.chance("mini"), "That ignores the news that the throw scored."),
            (
                Fraction(sides - 1, sides**dice - (sides - 1) ** dice),
                "That leaves the minis out of the throws that score.",
            ),
        ],
    )


@topic(
    7, "Total probability", small=(4, 6), large=(8, 10, 12, 20), few=range(1, 5), many=range(2, 7)
)
def mixed_bag(small: int, large: int, few: int, many: int) -> Question:
    total = few + many
    return Question(
        f"A bag holds {dice_of(few, small)} and {dice_of(many, large)}. You take one at random "
        "and roll it. What is the chance that it shows a 1?",
        (Fraction(few, small) + Fraction(many, large)) / total,
        "Weigh each kind of die by its chance of being taken",
        f"{few}/{total} × 1/{small} + {many}/{total} × 1/{large}",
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


@topic(7, "Bayes’ rule", fair=range(3, 20), loaded=(2, 3, 4), sixes=(2, 3))
def loaded_given_sixes(fair: int, loaded: int, sixes: int) -> Question:
    if_loaded, if_fair = Fraction(1, loaded) ** sixes, Fraction(1, 6) ** sixes
    return Question(
        f"A box holds {fair} fair six-sided dice and one loaded die, which shows a six with chance "
        f"1/{loaded}. You take one at random, roll it {sixes} times and get a six each time. What "
        "is the chance that it is the loaded die?",
        if_loaded / (if_loaded + fair * if_fair),
        "Bayes’ rule",
        f"(1/{loaded})^{sixes}/((1/{loaded})^{sixes} + {fair} × (1/6)^{sixes})",
        [
            (if_loaded / (if_loaded + if_fair), "That ignores how many of the dice are fair."),
            (if_loaded, "That is the chance of the sixes, given the loaded die."),
        ],
    )


@topic(8, "Sudden death", sides=ANY_SIDES, most=range(1, 10))
def sudden_death(sides: int, most: int) -> Question | None:
    if 2 * most > sides:
        return None
    return Question(
        f"Two players take turns to roll {dice_of(1, sides)}. The first to roll "
        f"{up_to(most)} wins. What is the chance that the starter wins?",
        1 / (2 - Fraction(most, sides)),
        "The starter wins at once, or both miss and the game starts afresh",
        f"({most}/{sides})/(1 − ({sides - most}/{sides})^2)",
        [
            (Fraction(most, sides), "That is only the first roll."),
            (Fraction(1, 2), "That gives the starter no advantage."),
        ],
    )


@topic(8, "A handicap", sides=(6, 8, 10, 12), first=range(1, 5), second=range(2, 7))
def handicap(sides: int, first: int, second: int) -> Question | None:
    if not first < second < sides:
        return None
    return Question(
        f"Two players take turns to roll {dice_of(1, sides)}, until one wins. The starter wins by "
        f"rolling {up_to(first)}, and the other player by rolling {up_to(second)}. What is "
        "the chance that the starter wins?",
        Fraction(first * sides, sides**2 - (sides - first) * (sides - second)),
        "The starter wins at once, or both miss and the game starts afresh",
        f"({first}/{sides})/(1 − {sides - first}/{sides} × {sides - second}/{sides})",
        [
            (Fraction(first, first + second), "That ignores who rolls first."),
            (Fraction(first, sides), "That is only the first roll."),
        ],
    )


@topic(8, "Winning by two", percent=range(25, 76))
def two_clear(percent: int) -> Question | None:
    if percent == 50:
        return None
    win, lose = percent / 100, (100 - percent) / 100
    return Question(
        f"By a house rule, two teams play on until one is two rounds ahead. Your team wins each "
        f"round with chance {percent}%, and you start level. What is the chance that you win?",
        Fraction(percent**2, percent**2 + (100 - percent) ** 2),
        "Each pair of rounds decides it or leaves you level",
        f"{win}^2/({win}^2 + {lose}^2)",
        [
            (Fraction(percent, 100) ** 2, "That is only winning the first two rounds."),
            (Fraction(percent, 100), "That is the chance of winning one round."),
        ],
    )


@topic(
    9, "A standard error", goal=(10, 15, 30), rounds=range(200, 5100, 100), percent=range(51, 56)
)
def standard_error(goal: int, rounds: int, percent: int) -> Question:
    share = percent / 100
    return Question(
        f"In {rounds:,} simulated rounds to a goal of {goal}, the starters won {percent}%. What "
        "is the standard error of that share?",
        math.sqrt(share * (1 - share) / rounds),
        "The standard error of a share",
        f"√({share} × {1 - share:g}/{rounds})",
        [
            (2 * math.sqrt(share * (1 - share) / rounds), "That is two standard errors."),
            (share * (1 - share) / rounds, "That leaves out the square root."),
        ],
    )


@topic(9, "How many rounds to simulate", percent=range(10, 65, 5), tenths=(1, 2, 4, 5, 10, 20, 25))
def rounds_needed(percent: int, tenths: int) -> Question:
    share = percent / 100
    return Question(
        f"Under some house rules, about {percent}% of rounds hold a Bunco. How many rounds must "
        f"you simulate for a margin (two standard errors) of {tenths / 10:g} percentage "
        f"point{'' if tenths == 10 else 's'}?",
        math.ceil(Fraction(400 * percent * (100 - percent), tenths**2)),
        "Solve for the number of rounds, rounding up",
        f"⌈4 × {share} × {1 - share:g}/{tenths / 1000}^2⌉",
        [
            (
                math.ceil(Fraction(100 * percent * (100 - percent), tenths**2)),
                "That makes the margin one standard error.",
            ),
            (
                math.ceil(Fraction(200 * percent * (100 - percent), tenths**2)),
                "That forgets to square the 2.",
            ),
        ],
    )


@topic(9, "How far from fair", sides=SIDES, each=(50, 100, 200), extra=range(5, 31))
def errors_away(sides: int, each: int, extra: int) -> Question:
    rolls = sides * each
    return Question(
        f"A program rolls {dice_of(1, sides)} {rolls:,} times and gets the target {each + extra} "
        "times. By how many standard errors is that above what a fair die should give? Work out "
        "the standard error for a fair die.",
        extra / math.sqrt(each * (1 - 1 / sides)),
        "The excess over the standard deviation of the count",
        f"({each + extra} − {each})/√({rolls} × 1/{sides} × {sides - 1}/{sides})",
        [
            (extra / (each * (1 - 1 / sides)), "That divides by the variance."),
            (extra / math.sqrt(each), "That leaves the chance of a miss out of the variance."),
        ],
    )
