"""Chapter 2: counting, and the first rules of probability."""

import math
from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, power, times
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import SIDES, dice_of
from bunco.pictures.words import plural


@topic(
    "Every die high", skill="multiplication-rule", dice=(2, 3, 4), sides=SIDES, least=range(2, 11)
)
def all_high(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    good = sides - least + 1
    return Question(
        f"A club plays with {dice_of(dice, sides)}, and pays a bonus when every die shows {least} "
        "or more. What is the chance of a bonus on one throw?",
        Fraction(good, sides) ** dice,
        [
            f"The faces from {least} to {sides} count. There are ${sides} - {least} + 1 = {good}$ "
            f"of them.",
            f"So each die is high enough with probability ${frac(good, sides)}$.",
            f"The dice are independent, so multiply: ${power(frac(good, sides), dice)} "
            f"{equals(Fraction(good, sides) ** dice)}$.",
        ],
        [
            (Fraction(good - 1, sides) ** dice, "That leaves out the lowest face that counts."),
            (Fraction(good, sides), "That is the chance for one die."),
        ],
    )


@topic(
    "Counting minis", skill="equally-likely", dice=(2, 3, 4), sides=(*SIDES, 20), least=range(2, 19)
)
def high_minis(dice: int, sides: int, least: int) -> Question | None:
    if least >= sides:
        return None
    minis = sides - least
    return Question(
        f"You throw {dice_of(dice, sides)}, and the target is {sides}. By a house rule a mini "
        f"counts only if its face is {least} or more. What is the chance of a mini that counts?",
        Fraction(minis, sides**dice),
        [
            f"By the counting principle, there are ${power(sides, dice)} = {num(sides**dice)}$ "
            f"equally likely throws.",
            f"Each face of {least} or more gives one throw with all dice alike, but all {sides}s "
            f"is the Bunco. The number of minis that count is ${minis + 1} - 1 = {minis}$.",
            f"Divide: ${frac(minis, sides**dice)} {equals(Fraction(minis, sides**dice))}$.",
        ],
        [
            (Fraction(minis + 1, sides**dice), "That counts the Bunco as a mini."),
        ],
    )


@topic(
    "The total of two unlike dice",
    skill="equally-likely",
    red=SIDES,
    blue=(*SIDES, 20),
    total=range(4, 20),
)
def two_dice_total(red: int, blue: int, total: int) -> Question | None:
    low, high = max(1, total - blue), min(red, total - 1)
    if low >= high:
        return None
    ways = high - low + 1
    return Question(
        f"You throw a red {red}-sided die and a blue {blue}-sided die. What is the chance that "
        f"they add up to {total}?",
        Fraction(ways, red * blue),
        [
            f"There are ${times(red, blue)} = {red * blue}$ equally likely outcomes.",
            f"For a total of {total}, the red die can show any face from {low} to {high}, and each "
            f"needs one particular blue face. That makes {ways} outcomes.",
            f"Divide: ${frac(ways, red * blue)} {equals(Fraction(ways, red * blue))}$.",
        ],
        [
            (Fraction(1, red + blue - 1), "That takes every total to be equally likely."),
            (Fraction(ways, red + blue), "That adds the numbers of sides, where they multiply."),
        ],
    )


_NUMBERED = ("raffle ticket", "locker", "parking space")


@topic(
    "A number chosen at random",
    skill="equally-likely",
    story=range(len(_NUMBERED)),
    first=(101, 201, 301),
    size=range(40, 130, 5),
    step=(3, 4, 6, 7, 8, 9),
)
def numbered_at_random(story: int, first: int, size: int, step: int) -> Question:
    last = first + size - 1
    low, high = math.ceil(first / step), last // step
    ways = high - low + 1
    return Question(
        f"One {_NUMBERED[story]} is chosen at random from those numbered {first} through {last}. "
        f"Find the probability that its number is a multiple of {step}.",
        Fraction(ways, size),
        [
            f"Both ends are included, so there are ${last} - {first} + 1 = {size}$ equally likely "
            f"outcomes.",
            f"The multiples run from ${times(step, low)} = {step * low}$ to "
            f"${times(step, high)} = {step * high}$. There are ${high} - {low} + 1 = {ways}$ of "
            f"them.",
            f"Divide: $P(A) = {frac(ways, size)} {equals(Fraction(ways, size))}$.",
        ],
        [
            (Fraction(ways, size - 1), "Count the outcomes again. Both ends are included."),
            (Fraction(ways - 1, size), "Count the multiples again. Include the first and last."),
        ],
    )


_OPTIONS = (
    ("lunch special", "sandwiches", "sides", "drinks", "desserts"),
    ("new car", "paint colors", "interiors", "wheel styles", "roof racks"),
    ("custom laptop", "processors", "memory sizes", "screens", "service plans"),
)


@topic(
    "Choices in stages",
    skill="counting-principle",
    story=range(len(_OPTIONS)),
    first=range(4, 10),
    second=range(2, 7),
    third=range(2, 6),
    extra=range(2, 5),
)
def choices_in_stages(story: int, first: int, second: int, third: int, extra: int) -> Question:
    thing, a, b, c, optional = _OPTIONS[story]
    needed = first * second * third
    return Question(
        f"To order a {thing}, a customer must choose one of {first} {a}, one of {second} {b} and "
        f"one of {third} {c}. The customer may also add one of {extra} {optional}, or go without. "
        f"How many different orders are possible?",
        needed * (extra + 1),
        [
            "An order is made in four stages, so the counting principle applies.",
            f"Going without is also a choice, so the last stage has ${extra} + 1 = {extra + 1}$ "
            f"choices.",
            f"Multiply: ${times(first, second, third, extra + 1)} = {num(needed * (extra + 1))}$ "
            f"orders.",
        ],
        [
            (needed * extra, "That leaves out the orders that go without the last item."),
            (first + second + third + extra + 1, "That adds the choices. Stages multiply."),
        ],
        unit="orders",
    )


_CODES = ("A parking permit’s code", "A product code", "A gift card’s code", "A booking code")


@topic(
    "Codes with a restriction",
    skill="counting-principle",
    story=range(len(_CODES)),
    letters=(1, 2, 3),
    digits=(2, 3, 4),
    last=list("EFGHJKLM"),
)
def restricted_codes(story: int, letters: int, digits: int, last: str) -> Question:
    alphabet = ord(last) - ord("A") + 1
    front, back = alphabet**letters, math.perm(10, digits)
    repeats = "Letters may repeat, but no" if letters > 1 else "No"
    return Question(
        f"{_CODES[story]} is {plural(letters, 'letter')} from A through {last}, followed by "
        f"{digits} digits from 0 through 9. {repeats} digit may be used twice. How many different "
        f"codes are possible?",
        front * back,
        [
            f"A through {last} is {alphabet} letters, so there are "
            f"${power(alphabet, letters)} = {num(front)}$ ways to start the code.",
            f"Each digit has one choice fewer than the digit before it, which gives "
            f"${times(*range(10, 10 - digits, -1))} = {num(back)}$ ways to finish.",
            f"By the counting principle, there are ${times(front, back)} = {num(front * back)}$ "
            f"codes.",
        ],
        [
            (front * 10**digits, "That lets a digit be used twice."),
            (front + back, "That adds the two parts. Any start can go with any finish."),
        ],
        unit="codes",
    )


_PICKS = (
    "Each of {people} students picks one of {options} essay topics at random, independently. Find "
    "the probability that at least two pick the same topic.",
    "Each of {people} children gets one of {options} equally likely prizes from a machine, "
    "independently. Find the probability that at least two get the same prize.",
    "Each of {people} jobs is sent to one of {options} servers at random, independently. Find the "
    "probability that at least two go to the same server.",
)


@topic(
    "A repeated choice",
    skill="counting-principle",
    story=range(len(_PICKS)),
    people=(3, 4, 5),
    options=range(7, 31),
)
def repeated_choice(story: int, people: int, options: int) -> Question:
    every, different = options**people, math.perm(options, people)
    none = Fraction(different, every)
    return Question(
        _PICKS[story].format(people=people, options=options),
        1 - none,
        [
            f"By the counting principle, there are ${power(options, people)} = {num(every)}$ "
            f"equally likely outcomes.",
            f"The complement is that all {people} are different. That happens in "
            f"${times(*range(options, options - people, -1))} = {num(different)}$ outcomes.",
            f"By the complement rule, the probability is $1 - {frac(different, every)} "
            f"{equals(1 - none)}$.",
        ],
        [
            (none, "That is the probability that all are different."),
            (Fraction(math.comb(people, 2), options), "That adds up the pairs, which overlap."),
        ],
    )
