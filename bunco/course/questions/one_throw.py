"""Questions on chapters 1 to 5."""

import math
import random
from fractions import Fraction

from bunco.course.questions.question import ANY_SIDES, SIDES, Question, dice_of, topic, up_to
from bunco.rules import Rules
from bunco.throw import Throw, score
from bunco.turn import Turn


@topic(1, "Scoring a turn", target=range(1, 7), bunco=range(10, 55), mini=range(3, 10))
def score_a_turn(target: int, bunco: int, mini: int) -> Question:
    draw = random.Random(f"{target} {bunco} {mini}").random
    a, b, c, *_ = sorted(set(range(1, 7)) - {target}, key=lambda _: draw())
    scoring = [(target,) * 3, (c, c, c), (target, b, target), (a, target, a), (b, c, target)]
    throws = [*sorted(scoring, key=lambda _: draw()), (b, a, b)]
    listed = ", ".join("–".join(map(str, faces)) for faces in throws)
    points = [score(faces, target, Rules(bunco=bunco, mini=mini)).points for faces in throws]
    return Question(
        f"In a club’s long game to 100 points, a Bunco scores {bunco} and a mini {mini}. The "
        f"target is {target}, and your first turn goes {listed}. What does the turn score?",
        sum(points),
        "Score each throw and add",
        " + ".join(map(str, points)),
        [
            (sum(points) - mini, "That leaves out the mini."),
            (sum(points) - bunco + 3, "That scores the Bunco as three single points."),
        ],
    )


@topic(1, "The chance after a run of misses", sides=ANY_SIDES, least=range(2, 20), run=range(4, 8))
def no_memory(sides: int, least: int, run: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"You roll {dice_of(1, sides)}, and score on {least} or more. You have just missed {run} "
        "times in a row. What is the chance that you score on the next roll?",
        Fraction(sides - least + 1, sides),
        "The die has no memory, so count the scoring faces",
        f"{sides - least + 1}/{sides}",
        [
            (Fraction(sides - least, sides), "That leaves out the lowest face that scores."),
            (
                Fraction(least - 1, sides) ** run * Fraction(sides - least + 1, sides),
                "That includes the misses, which have already happened.",
            ),
        ],
    )


@topic(1, "Early luck diluted", sides=SIDES, hits=range(12, 25), each=(20, 30, 50, 100))
def swamping(sides: int, hits: int, each: int) -> Question:
    more = each * sides
    return Question(
        f"In 40 rolls of {dice_of(1, sides)} the target came up {hits} times. You roll {more} "
        f"more times. What share of all {40 + more} rolls do you expect to show the target?",
        Fraction(hits + each, 40 + more),
        "Early luck is diluted, never repaid",
        f"({hits} + {more}/{sides})/{40 + more}",
        [
            (Fraction(1, sides), "That expects the die to pay back its early luck."),
            (Fraction(hits, 40), "That expects the early luck to last."),
        ],
    )


@topic(2, "Every die high", dice=(2, 3, 4), sides=SIDES, least=range(2, 11))
def all_high(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"A club plays with {dice_of(dice, sides)}, and pays a bonus when every die shows {least} "
        "or more. What is the chance of a bonus on one throw?",
        Fraction(sides - least + 1, sides) ** dice,
        "The dice are independent, so multiply",
        f"({sides - least + 1}/{sides})^{dice}",
        [
            (
                Fraction(sides - least, sides) ** dice,
                "That leaves out the lowest face that counts.",
            ),
            (Fraction(sides - least + 1, sides), "That is the chance for one die."),
        ],
    )


@topic(2, "Counting minis", dice=(2, 3, 4), sides=(*SIDES, 20), least=range(2, 19))
def high_minis(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    return Question(
        f"You throw {dice_of(dice, sides)}, and the target is {sides}. By a house rule a mini "
        f"counts only if its face is {least} or more. What is the chance of a mini that counts?",
        Fraction(sides - least, sides**dice),
        "One throw for each such face, leaving out the Bunco",
        f"{sides - least}/{sides}^{dice}",
        [
            (Fraction(sides - least + 1, sides**dice), "That counts the Bunco as a mini."),
        ],
    )


@topic(2, "The total of two unlike dice", red=SIDES, blue=(*SIDES, 20), total=range(4, 20))
def two_dice_total(red: int, blue: int, total: int) -> Question | None:
    low, high = max(1, total - blue), min(red, total - 1)
    if low >= high:
        return None
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die. What is the chance that "
        f"they add up to {total}?",
        Fraction(high - low + 1, red * blue),
        f"Red can be {low} to {high}, and each of those needs one blue face",
        f"{high - low + 1}/({red} × {blue})",
        [
            (Fraction(1, red + blue - 1), "That takes every total to be equally likely."),
            (
                Fraction(high - low + 1, red + blue),
                "That adds the numbers of sides, where they multiply.",
            ),
        ],
    )


@topic(3, "Blanks", dice=(2, 3, 4, 5), sides=ANY_SIDES)
def blank(dice: int, sides: int) -> Question:
    return Question(
        f"A club plays with {dice_of(dice, sides)}. What is the chance that a throw is blank?",
        Fraction((sides - 1) ** dice - (sides - 1), sides**dice),
        "Throws with no target, less the minis",
        f"({sides - 1}^{dice} − {sides - 1})/{sides}^{dice}",
        [
            (Fraction(sides - 1, sides) ** dice, "That counts the minis as blanks."),
            (1 - Fraction(dice, sides), "That adds the dice’s chances, which overlap."),
        ],
    )


@topic(3, "A binomial chance", dice=(4, 5, 6), sides=(*SIDES, 5, 20), targets=(1, 2, 3))
def exactly(dice: int, sides: int, targets: int) -> Question:
    return Question(
        f"You throw {dice_of(dice, sides)}. What is the chance that the target shows on exactly "
        f"{targets} of them?",
        Fraction(math.comb(dice, targets) * (sides - 1) ** (dice - targets), sides**dice),
        "Choose the dice that show it, then the faces of the rest",
        f"{math.comb(dice, targets)} × {sides - 1}^{dice - targets}/{sides}^{dice}",
        [
            (
                Fraction((sides - 1) ** (dice - targets), sides**dice),
                "That is just one choice of the dice that show it.",
            ),
            (
                Fraction(math.comb(dice, targets), sides**targets),
                "That forgets that the other dice must miss.",
            ),
        ],
    )


@topic(3, "Either die or both", red=SIDES, blue=(*SIDES, 20), most=range(1, 6))
def either_die(red: int, blue: int, most: int) -> Question | None:
    if most >= min(red, blue):
        return None
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die, and score if either or both "
        f"show {up_to(most)}. What is the chance that you score?",
        1 - Fraction(red - most, red) * Fraction(blue - most, blue),
        "Add the chances, and take off the overlap",
        f"{most}/{red} + {most}/{blue} − {most**2}/{red * blue}",
        [
            (Fraction(most, red) + Fraction(most, blue), "That counts the overlap twice."),
            (Fraction(most**2, red * blue), "That is the chance that both do."),
        ],
    )


@topic(4, "At least one Bunco", dice=(2, 3), sides=SIDES, throws=range(20, 210, 10))
def bunco_within(dice: int, sides: int, throws: int) -> Question:
    return Question(
        f"You throw {dice_of(dice, sides)} {throws} times. What is the chance of at least one "
        "Bunco?",
        1 - (1 - sides**-dice) ** throws,
        "The complement of no Bunco",
        f"1 − ({sides**dice - 1}/{sides**dice})^{throws}",
        [
            (Fraction(throws, sides**dice), "That adds the throws’ chances, which overlap."),
            ((1 - sides**-dice) ** throws, "That is the chance of no Bunco."),
        ],
    )


@topic(4, "How many throws it takes", dice=(2, 3), sides=SIDES, percent=(50, 60, 75, 80, 90, 95))
def throws_needed(dice: int, sides: int, percent: int) -> Question:
    return Question(
        f"With {dice_of(dice, sides)}, what is the smallest number of throws for which the "
        f"chance of at least one Bunco reaches {percent}%?",
        math.ceil(math.log(1 - percent / 100, 1 - sides**-dice)),
        f"Bring the chance of none down to {100 - percent}%, by trial or logarithms, rounding up",
        f"⌈log({1 - percent / 100:g})/log({sides**dice - 1}/{sides**dice})⌉",
        [
            (
                math.floor(math.log(1 - percent / 100, 1 - sides**-dice)),
                "That rounds down, and falls just short.",
            ),
            (
                math.ceil(Fraction(percent * sides**dice, 100)),
                "That adds the throws’ chances, which overlap.",
            ),
        ],
    )


@topic(4, "The length of a turn", sides=ANY_SIDES, throws=range(2, 6))
def turn_length(sides: int, throws: int) -> Question:
    turn = Turn(Rules(dice=2, sides=sides))
    total, blanks = sides**2, (sides - 1) * (sides - 2)
    return Question(
        f"With {dice_of(2, sides)}, {blanks} of the {total} throws are blank, and a blank ends "
        f"your turn. What is the chance that a turn lasts exactly {throws} throws, counting the "
        "blank?",
        turn.throws.plain.pmf(throws),
        "Every throw scores but the last",
        f"({total - blanks}/{total})^{throws - 1} × {blanks}/{total}",
        [
            (
                Fraction(total - blanks, total) ** (throws - 1),
                "That leaves out the blank that ends the turn.",
            ),
            (turn.throws.plain.pmf(throws + 1), "That has one scoring throw too many."),
        ],
    )


@topic(5, "What a throw is worth", sides=(4, 6, 8), bunco=range(10, 55, 5), mini=range(3, 11))
def throw_worth(sides: int, bunco: int, mini: int) -> Question:
    others = sides - 1
    return Question(
        f"A club plays with {dice_of(3, sides)}. A Bunco scores {bunco} and a mini {mini}. What "
        "is the expected score of one throw?",
        Throw(Rules(sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        "Ways times points, for a Bunco, minis, two targets and one",
        f"({bunco} + {others} × {mini} + {3 * others} × 2 + {3 * others**2})/{sides**3}",
        [
            (
                Fraction(bunco + mini + 6 * others + 3 * others**2, sides**3),
                "That counts only one of the minis.",
            ),
            (
                Fraction(bunco + others * mini + 2 * others + others**2, sides**3),
                "That forgets that any of the three dice can be the odd one out.",
            ),
        ],
    )


@topic(5, "What a turn is worth", sides=SIDES, bunco=range(6, 22), mini=range(2, 6))
def turn_worth(sides: int, bunco: int, mini: int) -> Question:
    others = sides - 1
    return Question(
        f"A club plays with {dice_of(2, sides)}. A Bunco scores {bunco} and a mini {mini}. With "
        "no goal to stop it, what is the expected score of a whole turn?",
        Turn(Rules(dice=2, sides=sides, bunco=bunco, mini=mini)).points.plain.mean(),
        "By first steps, a throw’s expected score over the chance of a blank",
        f"({bunco} + {others} × {mini} + {2 * others})/{others * (sides - 2)}",
        [
            (
                Fraction(bunco + others * mini + 2 * others, sides**2),
                "That is one throw, not the whole turn.",
            ),
        ],
    )


@topic(5, "A standard deviation", sides=SIDES, top=range(5, 21), bottom=(1, 2, 3))
def side_bet(sides: int, top: int, bottom: int) -> Question:
    mean, square = Fraction(top + bottom, sides), Fraction(top**2 + bottom**2, sides)
    return Question(
        f"In a side game you roll {dice_of(1, sides)}. The highest face scores {top}, the lowest "
        f"scores {bottom}, and the rest nothing. What is the standard deviation of the score?",
        math.sqrt(square - mean**2),
        "The variance is the mean square less the squared mean",
        f"√(({top}^2 + {bottom}^2)/{sides} − ({top + bottom}/{sides})^2)",
        [
            (square - mean**2, "That is the variance."),
            (math.sqrt(square), "That does not take off the squared mean."),
        ],
    )
