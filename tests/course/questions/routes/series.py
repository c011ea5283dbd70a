def second_player_wins(first, second):
    alive, won = 1, 0
    for _ in range(300):
        alive *= 1 - first / 100
        won += alive * second / 100
        alive *= 1 - second / 100
    return won


def fading_sales(first, percent, weeks):
    return sum(first * (percent / 100) ** week for week in range(weeks))
