"""What a student can practice, in the book's order. Saved progress uses these names."""

from typing import NamedTuple


class Skill(NamedTuple):
    """`section` is the anchor of the part of the chapter that teaches it."""

    chapter: int
    title: str
    section: str


SKILLS = {
    "scoring": Skill(1, "Scoring a turn of Bunco", "how-to-play"),
    "long-run": Skill(
        1, "Long-run proportions", "keep-a-tally-probability-as-a-long-run-proportion"
    ),
    "no-memory": Skill(1, "Independent trials", "asking-the-dice-independence"),
    "equally-likely": Skill(
        2, "Equally likely outcomes", "one-die-outcomes-events-and-the-sample-space"
    ),
    "counting-principle": Skill(
        2, "The counting principle", "the-third-die-the-counting-principle"
    ),
    "complement": Skill(
        2, "Complements and disjoint events", "the-addition-complement-and-multiplication-rules"
    ),
    "multiplication-rule": Skill(
        2, "Multiplying independent events", "the-addition-complement-and-multiplication-rules"
    ),
    "addition-rule": Skill(3, "The addition rule", "first-attempt-the-addition-rule"),
    "venn": Skill(3, "Venn diagrams and De Morgan's laws", "venn-diagrams"),
    "at-least-one": Skill(3, "At least one", "second-attempt-at-least-one-and-the-complement"),
    "combinations": Skill(3, "Combinations", "exactly-how-many-sixes-combinations"),
    "binomial": Skill(3, "Binomial probabilities", "the-binomial-distribution"),
    "binomial-tails": Skill(3, "Binomial: at least and at most", "the-binomial-distribution"),
    "geometric": Skill(
        4, "Geometric probabilities and the mean wait", "a-shorter-wait-the-geometric-distribution"
    ),
    "geometric-cdf": Skill(
        4,
        "Waiting: the cdf and memorylessness",
        "who-is-still-standing-the-cumulative-distribution-function",
    ),
    "expected-value": Skill(5, "Expected value", "expected-value"),
    "linearity": Skill(5, "Linearity and indicators", "linearity-of-expectation"),
    "variance": Skill(5, "Variance and standard deviation", "variance-and-standard-deviation"),
    "combining": Skill(
        5, "Shifting, scaling and adding random variables", "adding-and-multiplying-by-a-constant"
    ),
    "named-moments": Skill(
        5,
        "Binomial, geometric and uniform means and SDs",
        "binomial-geometric-and-uniform-mean-and-sd",
    ),
    "total-expectation": Skill(5, "The law of total expectation", "the-law-of-total-expectation"),
    "chain-steps": Skill(6, "Steps of a Markov chain", "the-transition-matrix"),
    "absorption": Skill(6, "Absorbing chains", "mean-time-to-absorption"),
    "conditional": Skill(7, "Conditional probability", "conditional-probability"),
    "two-way-tables": Skill(7, "Two-way tables", "two-way-tables"),
    "independence": Skill(
        7, "Independent or mutually exclusive", "independent-or-mutually-exclusive"
    ),
    "general-multiplication": Skill(
        7, "The general multiplication rule", "the-general-multiplication-rule"
    ),
    "total-probability": Skill(7, "The law of total probability", "the-law-of-total-probability"),
    "bayes": Skill(7, "Bayes' rule", "bayes-rule"),
    "first-step": Skill(8, "First-step analysis", "the-last-point-first-step-analysis"),
    "geometric-series": Skill(8, "Geometric series", "the-geometric-series"),
    "permutations": Skill(
        19, "Permutations and arrangements", "counting-seatings-permutations-and-combinations"
    ),
    "without-replacement": Skill(19, "Drawing without replacement", "drawing-second"),
    "hypergeometric": Skill(
        19, "The hypergeometric distribution", "three-friends-the-hypergeometric-distribution"
    ),
    "multinomial": Skill(19, "The multinomial distribution", "the-multinomial-distribution"),
    "inclusion-exclusion": Skill(
        19, "Inclusion–exclusion and matches", "the-same-seat-again-inclusionexclusion"
    ),
    "sample-statistics": Skill(
        20, "A sample's mean, SD and quartiles", "sample-mean-and-standard-deviation"
    ),
    "uniform": Skill(
        20, "Densities and the uniform distribution", "continuous-random-variables-and-density"
    ),
    "normal": Skill(20, "z-scores and normal probabilities", "z-scores-and-the-normal-table"),
    "inverse-normal": Skill(
        20, "From a normal area back to a value", "from-an-area-to-a-value-the-inverse-normal"
    ),
    "sample-mean": Skill(
        20, "The distribution of a sample mean or total", "the-sampling-distribution-of-the-mean"
    ),
    "sample-proportion": Skill(
        20, "Proportions and the normal approximation", "the-normal-approximation-to-the-binomial"
    ),
    "differences": Skill(
        20, "Differences of means and of proportions", "differences-of-means-and-of-proportions"
    ),
    "inequalities": Skill(
        20, "Markov's and Chebyshev's inequalities", "markovs-and-chebyshevs-inequalities"
    ),
    "standard-error": Skill(9, "Standard errors", "standard-error-and-the-square-root-law"),
    "confidence-interval": Skill(
        9, "Confidence intervals", "margin-of-error-and-confidence-interval"
    ),
    "sample-size": Skill(9, "Choosing a sample size", "choosing-the-sample-size"),
    "poisson": Skill(10, "Poisson probabilities", "the-poisson-distribution"),
    "poisson-approximation": Skill(
        10, "The Poisson approximation", "the-poisson-approximation-to-the-binomial"
    ),
    "exponential": Skill(10, "Exponential waits", "the-exponential-distribution"),
    "ties": Skill(10, "Ties between independent counts", "first-model-deal-the-buncos-like-cards"),
    "stationary": Skill(
        11, "Stationary distributions", "she-made-the-head-table-her-own-stationary-distributions"
    ),
    "maximum": Skill(11, "The best of many", "won-44-of-her-72-rounds-the-maximum-of-many"),
    "regression-to-the-mean": Skill(
        11, "Regression to the mean", "great-things-next-year-regression-to-the-mean"
    ),
    "p-value": Skill(12, "p-values", "hypotheses-and-the-p-value"),
    "chi-square": Skill(12, "The chi-square test", "the-chi-square-statistic"),
    "power": Skill(12, "Errors and power", "type-i-and-type-ii-errors-and-power"),
    "decisions": Skill(13, "Deciding by expected value", "expected-value-in-decisions"),
    "break-even": Skill(13, "Break-even points", "expected-value-in-decisions"),
    "joint": Skill(
        14,
        "Joint, marginal and conditional distributions",
        "joint-marginal-and-conditional-distributions",
    ),
    "covariance": Skill(14, "Covariance", "covariance"),
    "variance-of-a-sum": Skill(
        14, "The variance of a sum or difference", "the-variance-of-a-sum-or-a-difference"
    ),
    "correlation": Skill(14, "Correlation", "correlation"),
    "likelihood-ratio": Skill(
        15, "Odds and likelihood ratios", "bayesian-updating-one-roll-at-a-time"
    ),
    "posterior": Skill(15, "Posterior distributions", "seven-suspects-a-posterior-distribution"),
    "prediction": Skill(15, "Predicting the next trial", "why-two-thirds-the-rule-of-succession"),
    "random-walk": Skill(16, "Random walks", "random-walks"),
    "ruin": Skill(16, "Gambler's ruin", "the-gamblers-ruin"),
    "generating-functions": Skill(
        21, "Generating functions", "the-probability-generating-function"
    ),
    "negative-binomial": Skill(
        21, "The negative binomial distribution", "the-negative-binomial-distribution"
    ),
    "random-sums": Skill(
        21, "Total variance and random sums", "total-expectation-and-total-variance"
    ),
    "collecting": Skill(
        21, "Collecting several kinds", "waiting-for-two-kinds-the-coupon-collector"
    ),
    "backward-induction": Skill(17, "Backward induction", "backward-induction"),
    "decision-trees": Skill(18, "Decision trees", "when-to-bank"),
}
