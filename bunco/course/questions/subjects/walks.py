"""Chapter 16: random walks."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, plus, power, root, times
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
            f"With $X$ wins, the lead is $X - ({rounds} - X) = 2X - {rounds}$. So you need "
            f"$X = {frac(plus(rounds, lead), 2)} = {wins}$.",
            f"That is a binomial probability: "
            f"${times(choose(rounds, wins), power(win, wins), power(1 - win, losses))} "
            f"{equals(math.comb(rounds, wins) * one_path)}$.",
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
            f"The number of wins $X$ is binomial, with standard deviation "
            f"${root(times(rounds, win, 1 - win))} {equals(of_wins, 5)}$.",
            f"Wins minus losses is $X - ({rounds} - X) = 2X - {rounds}$, which has twice the "
            f"standard deviation: "
            f"${times(2, of_wins)} {equals(2 * of_wins)}$.",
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
            f"You hold $k = {mine}$ of the $C = {mine + theirs}$ chips. In a fair game, you win "
            f"them all with probability "
            f"$k/C = {frac(mine, mine + theirs)}$.",
            f"Otherwise you are ruined: "
            f"$1 - {frac(mine, mine + theirs)} {equals(Fraction(theirs, mine + theirs))}$.",
        ],
        [
            (Fraction(mine, mine + theirs), "That is the chance that you win them all."),
            (Fraction(1, 2), "That ignores who starts with more."),
        ],
    )
