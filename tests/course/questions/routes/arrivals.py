from scipy import stats


def count_in_an_interval(rate, minutes, k):
    return stats.poisson.pmf(k, rate * minutes / 60)


def poisson_at_least(rate, minutes, least):
    return stats.gamma.cdf(minutes, least, scale=60 / rate)


def urgent_requests(phone, email, percent, k):
    totals = range(90)
    requests = stats.poisson.pmf(totals, phone + email)
    return requests @ stats.binom.pmf(k, totals, percent / 100)


def rare_events(n, one_in):
    return stats.poisson.cdf(2, n / one_in)


def exponential_wait(rate, minutes):
    return stats.expon.cdf(minutes, scale=60 / rate)


def memoryless_lifetime(mean, age, more):
    return stats.expon.sf(age + more, scale=mean) / stats.expon.sf(age, scale=mean)
