"""Questions on chapters 14 to 18."""

import math
from fractions import Fraction

from bunco.course.questions.question import ANY_SIDES, SIDES, Question, dice_of, topic, up_to


@topic(14, "A covariance", sides=(*SIDES, 20), most=range(2, 12), least=range(2, 12))
def low_and_high(sides: int, most: int, least: int) -> Question | None:
    if not least <= most < sides:
        return None
    both, high = most - least + 1, sides - least + 1
    return Question(
        f"You roll {dice_of(1, sides)}. X is 1 if it shows {up_to(most)}, and otherwise 0. Y is 1 "
        f"if it shows {least} or more, and otherwise 0. What is the covariance of X and Y?",
        Fraction(both, sides) - Fraction(most * high, sides**2),
        "The mean of the product, less the product of the means",
        f"{both}/{sides} − {most}/{sides} × {high}/{sides}",
        [
            (Fraction(both, sides), "That does not take off the product of the means."),
            (0, "That takes X and Y to be independent."),
        ],
    )


@topic(14, "The spread of a total", first=range(2, 10), second=range(3, 13), tenths=range(-6, 8))
def spread_of_a_total(first: int, second: int, tenths: int) -> Question | None:
    if not tenths:
        return None
    apart, together = first**2 + second**2, first * second * tenths / 10
    sign, size = "+" if tenths > 0 else "−", abs(tenths) / 10
    return Question(
        f"Two players’ scores have standard deviations of {first} and {second} points, and a "
        f"correlation of {sign.strip('+')}{size}. What is the standard deviation of their total?",
        math.sqrt(apart + 2 * together),
        "Add the variances and twice the covariance",
        f"√({first}^2 + {second}^2 {sign} 2 × {size} × {first} × {second})",
        [
            (math.sqrt(apart), "That leaves out the covariance."),
            (math.sqrt(apart + together), "That counts the covariance once, not twice."),
        ],
    )


@topic(14, "A correlation", shared=range(1, 7), mine=range(1, 7), yours=range(1, 7))
def shared_dice(shared: int, mine: int, yours: int) -> Question:
    return Question(
        f"You throw a handful of six-sided dice: {shared} white, {mine} red and {yours} blue. X is "
        "the total of the white and the red, and Y is the total of the white and the blue. What "
        "is the correlation of X and Y?",
        shared / math.sqrt((shared + mine) * (shared + yours)),
        "Only the white dice add to the covariance, and one die’s variance cancels",
        f"{shared}/√({shared + mine} × {shared + yours})",
        [
            (Fraction(35 * shared, 12), "That is the covariance."),
            (Fraction(shared, (shared + mine) * (shared + yours)), "That leaves out the root."),
        ],
    )


@topic(15, "A ratio of likelihoods", percent=range(20, 55, 5), sixes=(2, 3, 4), others=range(1, 6))
def weight_of_evidence(percent: int, sixes: int, others: int) -> Question:
    six = Fraction(percent, 100)
    return Question(
        f"A loaded die shows a six {percent}% of the time. A six-sided die is rolled "
        f"{sixes + others} times, and shows {sixes} sixes. What is the likelihood of that for the "
        "loaded die, divided by its likelihood for a fair one?",
        (6 * six) ** sixes * ((1 - six) / Fraction(5, 6)) ** others,
        "Each roll multiplies the ratio",
        f"({percent / 100}/(1/6))^{sixes} × ({1 - percent / 100:g}/(5/6))^{others}",
        [((6 * six) ** sixes, "That ignores the rolls that were not sixes.")],
    )


@topic(15, "A posterior for three kinds", fair=range(5, 21), light=(2, 3, 4), heavy=(1, 2))
def three_kinds(fair: int, light: int, heavy: int) -> Question:
    likelihoods = [Fraction(1, n) ** 2 * Fraction(n - 1, n) for n in (6, 3, 2)]
    weights = [dice * each for dice, each in zip((fair, light, heavy), likelihoods, strict=True)]
    return Question(
        f"A box holds {fair} fair six-sided dice, {light} that show a six with chance 1/3, and "
        f"{heavy} with chance 1/2. You take one at random and roll six, six, and then not a six. "
        "What is the posterior chance that it is fair?",
        weights[0] / sum(weights),
        "Prior times likelihood, over the total of that column",
        f"({fair} × 5/216)/({fair} × 5/216 + {light} × 2/27 + {heavy} × 1/8)",
        [
            (likelihoods[0] / sum(likelihoods), "That ignores the prior."),
            (weights[0] / (fair + light + heavy), "That does not divide by the column’s total."),
        ],
    )


@topic(15, "Predicting the next roll", fair=range(2, 20), loaded=(2, 3), sixes=(1, 2, 3))
def next_roll(fair: int, loaded: int, sixes: int) -> Question:
    def weight(rolls: int) -> Fraction:
        return Fraction(fair, 6**rolls) + Fraction(1, loaded**rolls)

    return Question(
        f"A box holds {fair} fair six-sided dice and one that shows a six with chance 1/{loaded}. "
        f"You take one at random, roll it {('once', 'twice', 'three times')[sixes - 1]} and get "
        "nothing but sixes. What is the chance that its next roll is a six?",
        weight(sixes + 1) / weight(sixes),
        "Weigh each die’s chance of a six by its posterior",
        f"({fair}/6^{sixes + 1} + 1/{loaded}^{sixes + 1})/({fair}/6^{sixes} + 1/{loaded}^{sixes})",
        [
            (weight(1) / weight(0), "That weighs by the prior, and learns nothing from the rolls."),
            (Fraction(1, loaded**sixes) / weight(sixes), "That is the chance that it is loaded."),
        ],
    )


@topic(16, "Where a walk ends", rounds=range(4, 13), lead=range(1, 5), percent=(40, 45, 50, 55, 60))
def lead_after(rounds: int, lead: int, percent: int) -> Question | None:
    wins, odd = divmod(rounds + lead, 2)
    if odd or wins == rounds:
        return None
    win, losses = Fraction(percent, 100), rounds - wins
    one_path = win**wins * (1 - win) ** losses
    return Question(
        f"You play {rounds} rounds against a rival, and win each with chance {percent}%, "
        f"independently. What is the chance that you finish with a lead of exactly {lead}?",
        math.comb(rounds, wins) * one_path,
        f"That takes {wins} wins, in any order",
        f"{math.comb(rounds, wins)} × {percent / 100}^{wins} × {1 - percent / 100:g}^{losses}",
        [(one_path, "That is just one order of the wins and losses.")],
    )


@topic(16, "The spread of a lead", rounds=range(12, 150, 6), percent=(50, 55, 60, 70))
def spread_of_a_lead(rounds: int, percent: int) -> Question:
    win = percent / 100
    of_wins = math.sqrt(rounds * percent * (100 - percent)) / 100
    return Question(
        f"You play {rounds} rounds against a rival, and win each with chance {percent}%, "
        "independently. Your lead is your wins minus your losses. What is its standard deviation "
        "at the end?",
        2 * of_wins,
        "Each round moves the lead up or down by 1, and variances add",
        f"√({rounds} × 4 × {win} × {1 - win:g})",
        [(of_wins, "That is for the number of wins."), (4 * of_wins**2, "That is the variance.")],
    )


@topic(16, "Gambler’s ruin", mine=range(2, 16), theirs=range(2, 21))
def ruin(mine: int, theirs: int) -> Question | None:
    if mine == theirs:
        return None
    return Question(
        f"You have {mine} chips and your rival has {theirs}. Each round is an even chance, and its "
        "loser hands the winner a chip. You play until one of you has none. What is the chance "
        "that it is you?",
        Fraction(theirs, mine + theirs),
        "The game is fair, so your expected number of chips never changes",
        f"1 − {mine}/({mine} + {theirs})",
        [
            (Fraction(mine, mine + theirs), "That is the chance that you win them all."),
            (Fraction(1, 2), "That ignores who starts with more."),
        ],
    )


@topic(17, "Rolling on at Pig", sides=SIDES, held=range(4, 31, 2), rolls=(2, 3))
def rolling_on(sides: int, held: int, rolls: int) -> Question:
    survive, gain = Fraction(sides - 1, sides) ** rolls, rolls * Fraction(sides + 2, 2)
    return Question(
        f"In Pig with {dice_of(1, sides)}, a 1 ends the turn and loses its points. You have {held} "
        f"in hand, and will roll {rolls} more times if you can, and then hold. What do you expect "
        "to bank?",
        survive * (held + gain),
        "The chance of no 1, times the mean total when there is none",
        f"({sides - 1}/{sides})^{rolls} × ({held} + {rolls} × (2 + {sides})/2)",
        [
            (held + survive * gain, "That forgets that a 1 also loses the points in hand."),
            (held + gain, "That ignores the chance of a 1."),
        ],
    )


@topic(17, "Working backward", sides=ANY_SIDES, rolls=(2, 3, 4))
def best_stop(sides: int, rolls: int) -> Question:
    faces = range(1, sides + 1)
    worth = [Fraction(0)]
    for _ in range(rolls):
        worth.append(sum(max(Fraction(face), worth[-1]) for face in faces) / Fraction(sides))
    low = math.floor(worth[-2])
    return Question(
        f"You may roll {dice_of(1, sides)} up to {rolls} times. You stop when you like, and score "
        "the last face rolled. What is your expected score with the best play?",
        worth[-1],
        f"Work back from the last roll: going on after the first is worth {worth[-2]}",
        f"({low} × {worth[-2]} + ({low + 1} + {sides}) × {sides - low}/2)/{sides}",
        [
            (worth[1], "That is one roll, with no choice."),
            (
                sum(1 - Fraction(face - 1, sides) ** rolls for face in faces),
                "That is the highest roll, but you cannot go back to one.",
            ),
        ],
    )


@topic(17, "The last roll of a game", sides=(*SIDES, 20), percent=range(10, 95, 5))
def last_roll(sides: int, percent: int) -> Question:
    bust, fail = Fraction(1, sides), 1 - Fraction(percent, 100)
    return Question(
        f"In Pig with {dice_of(1, sides)}, your turn is starting, and any roll but a 1 wins you "
        f"the game. Each time you roll a 1, your rival has a turn, and either wins, with chance "
        f"{percent}%, or banks nothing. What is the chance that you lose the game?",
        1 - (1 - bust) / (1 - bust * fail),
        "You lose on the next turn, or the same position comes round again",
        f"(1/{sides} × {percent / 100})/(1 − 1/{sides} × {1 - percent / 100:g})",
        [
            (bust * (1 - fail), "That is only your rival’s first turn."),
            ((1 - bust) / (1 - bust * fail), "That is the chance that you win."),
        ],
    )


@topic(18, "Counting farkles", dice=(3, 4), sides=range(5, 21), most=(2, 3))
def farkles(dice: int, sides: int, most: int) -> Question:
    idle = sides - most
    alike = f"{idle}" if dice == 3 else f"{idle} − 4 × {idle} × {idle - 1}"
    return Question(
        f"In a kind of Farkle, any die showing {up_to(most)} scores, and so do any three alike. "
        f"What is the chance that a throw of {dice_of(dice, sides)} scores nothing?",
        Fraction(idle**dice - idle - (dice == 4) * 4 * idle * (idle - 1), sides**dice),
        "Throws with no scoring face, less those that hold three alike",
        f"({idle}^{dice} − {alike})/{sides}^{dice}",
        [
            (Fraction(idle, sides) ** dice, "That counts three alike as scoring nothing."),
            (Fraction(idle**dice - idle, sides**dice), "That takes off only four alike."),
        ],
    )


# Without this rule, few of the positions below could come about.
_ANY_POINTS = "(In this game a turn can start with points in hand, so any total is possible.)"


def _last_throw(dice: int, one: int, five: int) -> str:
    """A choice at Farkle with too few dice for three alike."""
    return (
        f"In a kind of Farkle, each 1 scores {one} and each 5 scores {five}. A throw with neither "
        f"loses the turn’s points. You have {dice_of(dice, 6)} left, and will bank after one more "
        "throw at most."
    )


@topic(18, "One more throw", dice=(1, 2), one=(100, 150, 200), held=range(100, 1550, 50))
def one_more_throw(dice: int, one: int, held: int) -> Question:
    scores, gain = 1 - Fraction(4, 6) ** dice, Fraction(dice * (one + 50), 6)
    return Question(
        f"{_last_throw(dice, one, 50)} With {held:,} points in hand, what do you expect to bank "
        "if you throw?",
        scores * held + gain,
        "Keep the points in hand if the throw scores, and add each die’s mean",
        f"(1 − (4/6)^{dice}) × {held} + {dice} × ({one} + 50)/6",
        [
            (held + gain, "That forgets that the points in hand can be lost."),
            (scores * (held + gain), "That applies the chance of scoring to the gain twice."),
        ],
        note=_ANY_POINTS,
    )


@topic(18, "When to bank", dice=(1, 2), one=range(100, 310, 10), five=(25, 50, 75))
def when_to_bank(dice: int, one: int, five: int) -> Question:
    farkle, gain = Fraction(4, 6) ** dice, Fraction(dice * (one + five), 6)
    return Question(
        f"{_last_throw(dice, one, five)} With how many points in hand would throwing and banking "
        "now be equally good on average?",
        gain / farkle,
        "The mean gain, over the chance of losing what you hold",
        f"({dice} × ({one} + {five})/6)/(4/6)^{dice}",
        [
            (gain, "That is what a throw gains on average. Set it against the loss."),
            (gain / (1 - farkle), "That divides by the chance of scoring."),
        ],
        note=_ANY_POINTS,
    )
