"""Chapters 13, 17 and 18: decisions about money."""

from fractions import Fraction

from bunco.course.questions.question import Question
from bunco.course.questions.tex import equals, frac, num, plus, times, weighted, weighted_sum
from bunco.course.questions.versions import topic
from bunco.course.questions.writing import dollars, grid, percents


@topic(
    "The price of a warranty",
    skill="decisions",
    price=range(40, 125, 5),
    minor=range(8, 16),
    major=range(2, 7),
    repair=(80, 100, 120),
    new=(400, 500, 600),
)
def warranty(price: int, minor: int, major: int, repair: int, new: int) -> Question | None:
    p, q = percents(minor, major)
    paid = repair * p + new * q
    if price < paid + 5:
        return None
    return Question(
        f"A store sells a warranty for {dollars(price)}. With probability {num(p)} it must pay "
        f"{dollars(repair)} for a repair, with probability {num(q)} it must pay {dollars(new)} for "
        f"a replacement, and otherwise it pays nothing. Find the store’s expected profit on a "
        f"warranty, in dollars.",
        price - paid,
        [
            f"The expected payment, which is the fair price, is "
            f"${weighted((repair, new), (p, q))} = {num(paid)}$.",
            f"Subtract it from the price: ${price} - {num(paid)} {equals(price - paid)}$.",
        ],
        [
            (paid, "That is the expected payment."),
            (price * (1 - p - q) - paid, "The store keeps the price even when it pays a claim."),
        ],
        unit="dollars",
    )


@topic(
    "A break-even probability",
    skill="break-even",
    gain=range(1500, 9100, 500),
    loss=range(400, 2100, 100),
)
def break_even_bid(gain: int, loss: int) -> Question:
    answer = Fraction(loss, gain + loss)
    return Question(
        f"A contractor who bids for a job ends up {dollars(gain)} better off if she wins it, and "
        f"{dollars(loss)} worse off if she does not. At what probability of winning is her "
        f"expected gain from bidding zero?",
        answer,
        [
            f"Her expected gain is ${num(gain)}p - {num(loss)}(1 - p)$.",
            f"That is zero when $p = {frac(loss, plus(gain, loss))} {equals(answer)}$.",
        ],
        [
            (Fraction(loss, gain), "Those are the odds, not the probability."),
            (1 - answer, "That is the probability of losing at which she breaks even."),
        ],
    )


@topic(
    "When to accept an offer",
    skill="backward-induction",
    low=range(200, 410, 20),
    step=range(40, 130, 10),
    lows=(30, 40, 50),
    highs=(10, 20),
)
def two_offers(low: int, step: int, lows: int, highs: int) -> Question:
    offers, chances = (low, low + step, low + 2 * step), percents(lows, 100 - lows - highs, highs)
    last = weighted_sum(offers, chances)
    best = [max(last, Fraction(offer)) for offer in offers]
    answer = weighted_sum(best, chances)
    table = grid(("Offer", *map(dollars, offers)), [("Probability", *map(num, chances))])
    return Question(
        f"You are selling a bicycle, and will get two independent offers, one at a time, with this "
        f"distribution.{table}If you refuse the first, you must accept the second. Find your "
        f"expected price with the best strategy, in dollars.",
        answer,
        [
            f"Work backward. The second offer is worth "
            f"$V_1 = {weighted(offers, chances)} = {num(last)}$.",
            f"So refuse a first offer below that, and accept any other: "
            f"$V_2 = {weighted(best, chances)} {equals(answer)}$.",
        ],
        [(last, "That is the value of one offer, with no choice.")],
        unit="dollars",
    )


@topic(
    "A decision tree",
    skill="decision-trees",
    cost=range(20, 65, 5),
    works=range(50, 85, 5),
    hit=range(30, 75, 5),
    large=range(300, 650, 50),
    patent=(120, 160, 200),
)
def launch_or_sell(cost: int, works: int, hit: int, large: int, patent: int) -> Question | None:
    p, q = percents(works, hit)
    launch = large * q - 50 * (1 - q)
    best = max(launch, Fraction(patent))
    if p * best < cost + 10 or launch == patent:
        return None
    return Question(
        f"All amounts here are in thousands of dollars. A firm pays {cost} for a prototype, which "
        f"works with probability {num(p)} and is otherwise worthless. If it works, the firm can "
        f"sell the design for {patent}, or launch it. A launch gains {large} with probability "
        f"{num(q)}, and otherwise loses 50. Find the firm’s expected net gain if it makes the "
        f"better choice.",
        p * best - cost,
        [
            f"Start at the far end of the tree. A launch is worth "
            f"${weighted((large, -50), (q, 1 - q))} = {num(launch)}$.",
            f"The decision node takes the larger of that and {patent}, so it is worth {num(best)}.",
            f"Multiply by the probability of getting there, and subtract the cost: "
            f"${times(p, best)} - {cost} {equals(p * best - cost)}$.",
        ],
        [
            (p * min(launch, Fraction(patent)) - cost, "That makes the worse choice."),
            (p * best, "That forgets the cost of the prototype."),
        ],
    )
