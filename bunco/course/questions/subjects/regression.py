"""Chapter 11: stationary distributions and regression to the mean."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, power
from bunco.course.questions.versions import topic


@topic("Time at the head table", skill="stationary", down=range(20, 65, 5), up=range(10, 65, 5))
def time_at_the_top(down: int, up: int) -> Question:
    return Question(
        "A club ranks its tables. After a round at the head table you leave it with chance "
        f"{down}%. After a round anywhere else you move to the head table with chance {up}%. In "
        "the long run, what share of your rounds are at the head table?",
        Fraction(up, up + down),
        [
            rf"Let $\pi$ be the long-run proportion at the head table. Moves down and moves up "
            rf"must balance: ${down / 100}\pi = {up / 100}(1 - \pi)$.",
            rf"Solve: $\pi = {frac(up / 100, plus(up / 100, down / 100))} "
            rf"{equals(Fraction(up, up + down))}$.",
        ],
        [
            (Fraction(down, up + down), "That is the share away from the head table."),
            (Fraction(up, down), "That compares the two shares, and is not one of them."),
        ],
    )


@topic("The best of many", skill="maximum", players=range(5, 31), rounds=range(4, 9))
def best_of_many(players: int, rounds: int) -> Question:
    sweep = Fraction(1, 2**rounds)
    return Question(
        f"Each of {players} players, all at different clubs, plays {rounds} rounds and wins each "
        "with chance 1/2. What is the chance that at least one of them wins every round?",
        1 - (1 - sweep) ** players,
        [
            f"One player wins every round with probability "
            f"${power(frac(1, 2), rounds)} = {frac(sweep)}$.",
            f"The players are independent, so subtract the probability that none does: "
            f"$1 - {power(frac(1 - sweep), players)} {equals(1 - (1 - sweep) ** players)}$.",
        ],
        [
            (sweep, "That is for one particular player."),
            (players * sweep, "That adds the players’ chances, which overlap."),
        ],
    )


@topic(
    "Next season’s champion",
    skill="regression-to-the-mean",
    teams=(2, 3, 4),
    rounds=(24, 30, 36, 42, 48),
    won=range(14, 34),
)
def champion_falls(teams: int, rounds: int, won: int) -> Question | None:
    if not 3 <= won - rounds / teams <= 10:
        return None
    usual = Fraction(rounds, teams)
    return Question(
        f"In a home game for {teams} players, each has the same chance of winning any round. "
        f"Last season’s champion won {won} of {rounds} rounds. Next season is as long. What share "
        "of the rounds in the two seasons together do you expect the champion to have won?",
        (won + usual) / (2 * rounds),
        [
            f"Luck does not carry over. Next season the champion expects "
            f"${frac(rounds, teams)} = {num(usual)}$ wins, like anybody else.",
            f"Add last season’s, and divide by all the rounds: "
            f"${frac(plus(won, usual), 2 * rounds)} {equals((won + usual) / (2 * rounds))}$.",
        ],
        [
            (Fraction(won, rounds), "That expects the champion’s luck to last."),
            (Fraction(1, teams), "That is next season alone."),
        ],
    )
