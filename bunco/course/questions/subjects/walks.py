"""Chapter 16: random walks."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.versions import topic


@topic(
    "Where a walk ends",
    skill="random-walk",
    rounds=range(4, 13),
    lead=range(1, 5),
    percent=(40, 45, 50, 55, 60),
)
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
        [
            f"That takes {wins} wins, in any order",
            f"{math.comb(rounds, wins)} × {percent / 100}^{wins} × {1 - percent / 100:g}^{losses}",
        ],
        [(one_path, "That is just one order of the wins and losses.")],
    )


@topic(
    "The spread of a lead", skill="random-walk", rounds=range(12, 150, 6), percent=(50, 55, 60, 70)
)
def spread_of_a_lead(rounds: int, percent: int) -> Question:
    win = percent / 100
    of_wins = math.sqrt(rounds * percent * (100 - percent)) / 100
    return Question(
        f"You play {rounds} rounds against a rival, and win each with chance {percent}%, "
        "independently. Your lead is your wins minus your losses. What is its standard deviation "
        "at the end?",
        2 * of_wins,
        [
            "Each round moves the lead up or down by 1, and variances add",
            f"√({rounds} × 4 × {win} × {1 - win:g})",
        ],
        [(of_wins, "That is for the number of wins."), (4 * of_wins**2, "That is the variance.")],
    )


@topic("Gambler’s ruin", skill="ruin", mine=range(2, 16), theirs=range(2, 21))
def ruin(mine: int, theirs: int) -> Question | None:
    if mine == theirs:
        return None
    return Question(
        f"You have {mine} chips and your rival has {theirs}. Each round is an even chance, and its "
        "loser hands the winner a chip. You play until one of you has none. What is the chance "
        "that it is you?",
        Fraction(theirs, mine + theirs),
        [
            "The game is fair, so your expected number of chips never changes",
            f"1 − {mine}/({mine} + {theirs})",
        ],
        [
            (Fraction(mine, mine + theirs), "That is the chance that you win them all."),
            (Fraction(1, 2), "That ignores who starts with more."),
        ],
    )
