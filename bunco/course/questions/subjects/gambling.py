"""Chapter 16: ties, and how a run of bets ends."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import choose, equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars


@topic("A walk that ends tied", skill="random-walk", half=range(3, 13), pairs=range(20, 260, 10))
def never_tied(half: int, pairs: int) -> Question:
    n = 2 * half
    never = Fraction(math.comb(n, half), 2**n)
    return Question(
        f"In each of {pairs} matches, two evenly matched players play {n} independent games, none "
        f"of them drawn. Find the expected number of matches in which the score is never tied "
        f"after the start.",
        pairs * never,
        [
            f"In a fair walk, never returning to 0 is as likely as ending at 0: "
            f"${times(choose(n, half), frac(1, power(2, n)))} {equals(never, 5)}$.",
            f"Multiply by the number of matches: ${times(pairs, never)} {equals(pairs * never)}$.",
        ],
        [
            (pairs * (1 - never), "That counts the matches that are tied at some time."),
            (pairs * never / 2, "Either player can be the one who stays ahead."),
        ],
    )


@topic(
    "Ruin in an unfair game",
    skill="ruin",
    percent=(*range(42, 50), *range(51, 56)),
    start=range(3, 11),
    more=range(2, 9),
)
def unfair_ruin(percent: int, start: int, more: int) -> Question:
    p, goal = Fraction(percent, 100), start + more
    r = (1 - p) / p
    answer = (1 - r**start) / (1 - r**goal)
    return Question(
        f"A gambler has {dollars(start)}. She bets {dollars(1)} at a time at even money, and wins "
        f"each bet with probability {num(p)}, independently. She stops when she has "
        f"{dollars(goal)} or nothing. Find the probability that she reaches {dollars(goal)}.",
        answer,
        [
            f"She starts with $k = {start}$ and stops at $C = {goal}$. Divide the probability of "
            f"losing a bet by that of winning it: $r = {frac(1 - p, p)} = {frac(r)}$.",
            rf"So the probability is "
            rf"$\frac{{1 - r^k}}{{1 - r^C}} = "
            rf"{frac(f'1 - {power(frac(r), start)}', f'1 - {power(frac(r), goal)}')} "
            rf"{equals(answer)}$.",
        ],
        [
            (Fraction(start, goal), "That is for a fair game."),
            (1 - answer, "That is the probability of ruin."),
        ],
    )


@topic(
    "How long a fair game lasts",
    skill="ruin",
    stake=(2, 5, 10),
    mine=range(3, 16),
    theirs=range(4, 21),
)
def length_of_a_fair_game(stake: int, mine: int, theirs: int) -> Question:
    return Question(
        f"Two friends have {dollars(stake * mine)} and {dollars(stake * theirs)}. They bet "
        f"{dollars(stake)} at a time on tosses of a fair coin, until one has nothing. Find the "
        f"expected number of tosses.",
        mine * theirs,
        [
            f"Count the money in bets. One friend has $k = {frac(stake * mine, stake)} = {mine}$, "
            f"out of $C = {mine + theirs}$ in all.",
            f"The mean number of bets is $k(C - k) = {times(mine, theirs)} = {mine * theirs}$.",
        ],
        [
            (stake**2 * mine * theirs, "That counts the money in dollars, not in bets."),
            (mine * (mine + theirs), "That is $kC$, not $k(C - k)$."),
        ],
    )
