from scipy.stats import norm

FIGURES = [norm.cdf(-1.25), norm.ppf(0.90), norm.cdf(round(norm.ppf(0.90), 2))]
GIVEN = "1.25 1.2 0.90 05 08"
