"""Questions on chapters 10 to 13."""

import math
from fractions import Fraction

from bunco.course.questions.question import ANY_SIDES, SIDES, Question, dice_of, topic, up_to
from bunco.rules import Rules
from bunco.throw import Throw


@topic(10, "Matching rolls", sides=range(6, 21), players=range(3, 7))
def roll_off(sides: int, players: int) -> Question:
    return Question(
        f"To settle a prize, {players} players each roll {dice_of(1, sides)}. What is the chance "
        "that at least two of them roll the same number?",
        1 - Fraction(math.perm(sides, players), sides**players),
        "The complement of all differing",
        f"1 − {' × '.join(str(sides - n) for n in range(players))}/{sides}^{players}",
        [
            (
                Fraction(math.perm(sides, players), sides**players),
                "That is the chance that they all differ.",
            ),
            (
                Fraction(math.comb(players, 2), sides),
                "That adds the pairs’ chances, which overlap.",
            ),
        ],
    )


@topic(
    10,
    "The Poisson approximation",
    sides=(6, 8, 10),
    throws=range(400, 1300, 100),
    buncos=(1, 2, 3),
)
def poisson_buncos(sides: int, throws: int, buncos: int) -> Question:
    mean, written = throws / sides**3, f"({throws}/{sides**3})"
    return Question(
        f"In one night a room throws {dice_of(3, sides)} {throws:,} times. By the Poisson "
        f"approximation, what is the chance that the number of Buncos is exactly {buncos}?",
        math.exp(-mean) * mean**buncos / math.factorial(buncos),
        "The mean is the throws times the chance of a Bunco",
        f"{written}^{buncos}/({math.factorial(buncos)} × e^{written})",
        [
            (math.exp(-mean) * mean**buncos, "That leaves out the factorial."),
            (math.exp(-mean), "That is the chance of none."),
        ],
    )


@topic(10, "Two players level", none=range(40, 90, 5), two=range(1, 11))
def level_prize(none: int, two: int) -> Question | None:
    if (one := 100 - none - two) <= two:
        return None
    return Question(
        f"In a model of a night, each player independently rolls no Bunco with chance {none}%, one "
        f"with chance {one}% and two with chance {two}%. What is the chance that two given "
        "players finish with the same number of Buncos, and that it is not 0?",
        Fraction(one**2 + two**2, 100**2),
        "Both roll one, or both roll two",
        f"{one / 100}^2 + {two / 100}^2",
        [
            (Fraction(none**2 + one**2 + two**2, 100**2), "That includes being level on 0."),
            (Fraction(one + two, 100) ** 2, "That lets one roll one and the other two."),
        ],
    )


@topic(11, "Time at the head table", down=range(20, 65, 5), up=range(10, 65, 5))
def time_at_the_top(down: int, up: int) -> Question:
    return Question(
        "A club ranks its tables. After a round at the head table you leave it with chance "
        f"{down}%. After a round anywhere else you move to the head table with chance {up}%. In "
        "the long run, what share of your rounds are at the head table?",
        Fraction(up, up + down),
        "In the long run the flows up and down balance",
        f"{up}/({up} + {down})",
        [
            (Fraction(down, up + down), "That is the share away from the head table."),
            (Fraction(up, down), "That compares the two shares, and is not one of them."),
        ],
    )


@topic(11, "The best of many", players=range(5, 31), rounds=range(4, 9))
def best_of_many(players: int, rounds: int) -> Question:
    return Question(
        f"Each of {players} players, all at different clubs, plays {rounds} rounds and wins each "
        "with chance 1/2. What is the chance that at least one of them wins every round?",
        1 - (1 - Fraction(1, 2**rounds)) ** players,
        "The complement of nobody doing so",
        f"1 − (1 − 1/2^{rounds})^{players}",
        [
            (Fraction(1, 2**rounds), "That is for one particular player."),
            (Fraction(players, 2**rounds), "That adds the players’ chances, which overlap."),
        ],
    )


@topic(
    11, "Next season’s champion", teams=(2, 3, 4), rounds=(24, 30, 36, 42, 48), won=range(14, 34)
)
def champion_falls(teams: int, rounds: int, won: int) -> Question | None:
    if not 3 <= won - rounds / teams <= 10:
        return None
    return Question(
        f"In a home game for {teams} players, each has the same chance of winning any round. "
        f"Last season’s champion won {won} of {rounds} rounds. Next season is as long. What share "
        "of the rounds in the two seasons together do you expect the champion to have won?",
        (won + Fraction(rounds, teams)) / (2 * rounds),
        "Next season the champion is an average player",
        f"({won} + {rounds}/{teams})/{2 * rounds}",
        [
            (Fraction(won, rounds), "That expects the champion’s luck to last."),
            (Fraction(1, teams), "That is next season alone."),
        ],
    )


@topic(12, "Chi-squared", each=(20, 25, 50), a=range(-7, 8), b=range(-5, 6), c=(-4, -1, 2, 3))
def chi_squared(each: int, a: int, b: int, c: int) -> Question:
    gaps = (a, b, c, -a - b - c)
    return Question(
        f"In {4 * each} rolls of a 4-sided die, the faces came up {each + a}, {each + b}, "
        f"{each + c} and {each + gaps[3]} times. What is the chi-squared statistic for testing "
        "whether it is fair?",
        Fraction(sum(gap**2 for gap in gaps), each),
        f"Each count should be {each}",
        f"({' + '.join(f'{abs(gap)}^2' for gap in gaps)})/{each}",
        [
            (sum(gap**2 for gap in gaps), "That does not divide by the expected count."),
            (
                sum(Fraction(gap**2, each + gap) for gap in gaps),
                "That divides by the observed counts.",
            ),
        ],
    )


@topic(12, "A p-value", sides=(*SIDES, 20), rolls=range(4, 16))
def p_value(sides: int, rolls: int) -> Question:
    miss, written = 1 - Fraction(1, sides), f"({sides - 1}/{sides})"
    return Question(
        f"You suspect that {dice_of(1, sides)} favours the target. You roll it {rolls} times and "
        "see the target twice. What is the p-value, the chance that a fair die does that or "
        "better?",
        1 - miss**rolls - rolls * (1 - miss) * miss ** (rolls - 1),
        "The complement of no target or one",
        f"1 − {written}^{rolls} − {rolls} × 1/{sides} × {written}^{rolls - 1}",
        [
            (
                math.comb(rolls, 2) * (1 - miss) ** 2 * miss ** (rolls - 2),
                "That is exactly twice, and leaves out anything better.",
            ),
            (1 - miss**rolls, "That is at least once."),
        ],
    )


@topic(12, "The power of a test", rolls=(3, 4, 5, 6), percent=range(25, 85, 5))
def power(rolls: int, percent: int) -> Question:
    six, written = Fraction(percent, 100), percent / 100
    return Question(
        f"A test rolls a die {rolls} times, and calls it loaded if at least {rolls - 1} rolls are "
        f"sixes. What is the test’s power against a die that shows a six {percent}% of the time?",
        six**rolls + rolls * six ** (rolls - 1) * (1 - six),
        "All sixes, or all but one",
        f"{written}^{rolls} + {rolls} × {written}^{rolls - 1} × {1 - written:g}",
        [
            (rolls * six ** (rolls - 1) * (1 - six), "That leaves out the case of all sixes."),
            (six ** (rolls - 1), "That lets the miss come on only one of the rolls."),
        ],
    )


@topic(13, "Dearer minis", sides=SIDES, mini=range(5, 16))
def dearer_minis(sides: int, mini: int) -> Question:
    def worth(points: int) -> Fraction:
        return Throw(Rules(sides=sides, mini=points)).points.plain.mean()

    return Question(
        f"A club plays with {dice_of(3, sides)}. It raises the mini "
        f"from 3 points to {mini}. By how much does the expected score of a throw rise?",
        worth(mini) - worth(3),
        "Only the minis change",
        f"({mini} − 3) × {sides - 1}/{sides}^3",
        [
            (worth(mini), "That is the new expected score, not the rise."),
            (Fraction(mini - 3, sides**3), "That counts only one of the minis."),
        ],
    )


@topic(13, "The price of wipeouts", sides=(4, 6, 8), mini=range(2, 9), held=range(5, 21))
def price_of_wipeouts(sides: int, mini: int, held: int) -> Question:
    return Question(
        f"A club plays with {dice_of(3, sides)}, and the target is {sides}. Three ones used to "
        f"score {mini} as a mini, but now they wipe out the team’s score. Your team is on {held}. "
        "By how much does the new rule lower your expected score after the next throw?",
        (held + mini) * Throw(Rules(sides=sides, wipeout=True)).plain.chance("wipeout"),
        "One throw loses both the mini and the points in hand",
        f"({held} + {mini})/{sides}^3",
        [
            (Fraction(held, sides**3), "That forgets the mini that is lost too."),
        ],
        direction="less",
    )


@topic(13, "When to stop in Pig", sides=ANY_SIDES, bust=(1, 2, 3))
def pig(sides: int, bust: int) -> Question:
    return Question(
        f"In a game of Pig with {dice_of(1, sides)}, rolling {up_to(bust)} loses the "
        "turn’s points, and any other roll adds its face to them. With how many points in hand "
        "would one more roll gain, on average, exactly as much as it loses?",
        Fraction(sum(range(bust + 1, sides + 1)), bust),
        "Add up the faces that score, and divide by the number that lose",
        f"({bust + 1} + {sides}) × {sides - bust}/(2 × {bust})",
        [
            (
                Fraction(sum(range(bust + 1, sides + 1)), sides),
                "That is what a roll gains on average. Set it against the loss.",
            ),
        ],
    )
