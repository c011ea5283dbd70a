import re

from bunco.course import explorers


def test_a_played_round_adds_up_and_ends_at_the_goal():
    answer = explorers.find("play_round").answer({"target": 2, "goal": 9, "throws": 999, "seed": 4})
    rows = re.findall(r"<td>(\w+)</td><td>(\d), (\d), (\d)</td><td>(\d+)</td>", answer)
    scores = [0, 0]
    for seat, *faces, points in rows:
        assert max(scores) < 9
        alike = len(set(faces)) == 1
        assert int(points) == ((21 if faces[0] == "2" else 5) if alike else faces.count("2"))
        scores[seat in ("Left", "Right")] += int(points)
    assert max(scores) >= 9 and f"Us {scores[0]}, them {scores[1]}." in answer


def test_a_drought_dilutes_the_share_and_is_never_paid_back():
    tally = explorers.find("running_share")
    fresh, dry = (tally.answer({"throws": 10_000, "drought": n, "seed": 5}) for n in (0, 90))
    hits = int(re.search(r"score: ([\d,]+) in 10,000", fresh)[1].replace(",", ""))
    assert abs(hits - 10_000 * 4 / 9) < 200
    assert f"{hits:,} in 10,090" in dry and f"{hits / 10_090:.2%}" in dry


def test_all_throws_counts_four_five_sided_dice():
    settings = {"dice": 4, "sides": 5, "target": 2}
    every, rising = (
        explorers.find("all_throws").answer(settings | {"sort": s}) for s in (False, True)
    )
    assert f"1/{5**4}" in every and f"Blank ({4**4 - 4})" in every
    assert "Only 70 squares" in rising


def test_the_throws_stop_at_the_win():
    play = explorers.find("play_round")
    last = int(re.search(r"Throw (\d+), in turn", play.answer({"throws": 999}))[1])
    assert last in play.limits({})["throws"].values()


def test_the_target_follows_the_sides_down():
    every = explorers.find("all_throws")
    assert "1/64" in every.answer({"sides": 4, "target": 6})


def test_a_tally_is_played_out_on_still_axes():
    tally = explorers.find("running_share")
    half, whole = (tally.answer({"shown": shown}) for shown in (50, 100))
    assert " in 50 simulated" in half and " in 100 simulated" in whole
    assert re.findall(r"<text.*?</text>", half) == re.findall(r"<text.*?</text>", whole)


def test_the_trick_die_is_judged_by_its_odds():
    trick = explorers.find("trick_die")
    assert f"{27 / 47:.1%}" in trick.answer({"sixes": 2, "others": 1})
    assert "<strong>0%</strong>" in trick.answer({"sixes": 10, "others": 1, "faces": 6})
