"""What students type, and what they are told."""

import re
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.course.exercises import Check, mark
from bunco.course.exercises.rule import rounded

BLANK = Check("3.1", F(5, 9), wrong={F(125, 216): "Five of those are minis.", F(1, 2): "Overlap."})
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def verdict(check, text):
    check = check if isinstance(check, Check) else Check("x", check)
    return re.fullmatch(r'<p class="verdict (\w+)">([^<]+)</p>', mark(check.key, text)).groups()


def each(spellings):
    return pytest.mark.parametrize("text", spellings.split("|"))


@each(
    "5/9|120/216| 5 / 9 |0.556|.556|0,556|,556|55.6 %|55,6%|56%|0.56|55.56 per cent|56percent"
    "|5 in 9|5 out of 9|five in nine|5 chances in 9|5 over 9|5÷9|5⁄9|⁵⁄₉|5/9ths|５／９|٥/٩"
    "|About 0.556.|≈0.556|~56%|p = 5/9|1 - 96/216 = 120/216|0.555...|55.5…%|0.5555555555555556"
    "|5.56e-1|5.56 × 10^-1|5.56x10⁻¹|56 out of 100|1 in 1.8|55 5/9 %|55.6% of throws|+0.556"
    "|0·556|55.6\u202f%|0.55558|0.556 (3dp)|0.556 to 3 d.p.|0.56 2sf|five ninths|(5/9)|0.556,"
    "|The answer is 5/9|a 5 in 9 chance|55.6 pc|55.6 percentage points"
)
def test_spellings_of_five_ninths(text):
    assert verdict(BLANK, text)[0] == "right"


@each("125/216|250/432|0.579|0.58|57.9%|58 %|0,5787|0.578|125 in 216")
def test_a_known_wrong_answer_is_explained(text):
    assert verdict(BLANK, text) == ("wrong", "Not quite. Five of those are minis.")


@each("4/9|0.55|0.557|0.60|121/216|-5/9|9/5|0|556|0.556%|5/10 0|0.4")
def test_other_answers_are_not_right(text):
    kind, message = verdict(BLANK, text)
    assert kind != "right"
    assert "minis" not in message


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        *[(BLANK, t) for t in ("5/9 against", "0.556 per mille", "!=5/9", "<= 5/9", "four ninths")],
        *[(29, t) for t in ("28.7", "30", "29.1", "29 or 30", "2 9", "29 thousand", "not 29")],
        *[(3, t) for t in ("3 quarters", "3 fifths", "3 squared", "3!", "3 pi", "3 or more")],
        (1, "1 lost"),
        (1, "±1"),
        (4, "4 grand"),
        (1296, "1300"),
        (1296, "12,96"),
        (62, "6²"),
        (F(11, 2), "1½"),
        (556, "0,556"),
        (F(671, 1296), "672/1296"),
        (F(15, 216), "1/14"),
        (149.9, "151"),
    ],
)
def test_near_misses_and_words_that_change_the_meaning_are_not_right(answer, text):
    assert verdict(answer, text)[0] != "right"


@pytest.mark.parametrize(
    ("check", "text"),
    [
        (BLANK, "0.6"),
        (F(5, 9), "0.6"),
        (F(1, 216), "0.005"),
        (F(5, 9), "1 in 2"),
        (0.9984, "100%"),
        (1.008, "1.00"),
        (F(1, 1296), "1 in 1300"),
        (149.37, "150"),
        (Check("x", 9604, figures=3), "9600"),
        (F(5, 9), "0.557"),
        (Check("x", F(216, 5), places=1), "43"),
        (Check("x", F(147, 10), places=1), "15"),
        (Check("x", F(5, 9), figures=3), "56%"),
        (Check("x", 0.604, wrong={0.598: "No."}), "60%"),
    ],
)
def test_a_rough_answer_is_asked_for_more_digits(check, text):
    kind, message = verdict(check, text)
    assert kind == "unsure"
    assert "more digits" in message


POUNDS = Check("x", F(2, 5), unit="pounds")
MINUTES = Check("x", 75, unit="minutes")
LUNCHES = Check("x", 60, unit="lunches")
SAVING = Check("x", 4, direction="less")


@pytest.mark.parametrize(
    ("check", "spellings"),
    [
        (POUNDS, "40p|40 pence|£0.40|£0.40p|0,4|GBP 0.40|0.4 pounds a ticket"),
        (POUNDS, "£0.40 per ticket|£0.40/ticket|40p each|forty pence|£.40"),
        (Check("x", 4, unit="pounds"), "£4 more|4 more pounds|£4 a year|an extra £4|It adds £4"),
        (Check("x", F(1, 4), unit="dollars"), "25¢|25 cents|$0.25"),
        (MINUTES, "75|75 mins.|75 (minutes)|1.25 hours|1¼ h|5/4 hours|4500 s"),
        (MINUTES, "1 hour 15 minutes|1h 15m|seventy-five minutes"),
        (Check("x", 9.17, within=0.11), "9.2 more turns|about 9.2 turns longer"),
        (F(1, 512), "1.95 e-3|1.95E-03|1 in 512|one in five hundred and twelve|a 1-in-512 chance"),
        (
            F(1, 36),
            "one thirty-sixth|1 throw in 36|P(alike): 1/36",
        ),
        (LUNCHES, "sixty|Sixty lunches.|There are 60 lunches|3 × 5 × 4 = 60|I get 60|=60"),
        (2700, "two thousand seven hundred|2,700 throws in all|after 2700 throws"),
        (F(3, 8), "The chance is 3/8|3/8 (37.5%)|3/8 or 0.375|3/8 = 37.5%|3/8 (about 0.4)"),
        (F(3, 8), r"three eighths|\frac{3}{8}|'3/8|3/8 is the answer|a 3/8 chance"),
        (F(3, 8), '3/8, 37.5%|3/8 i.e. 0.375|0.375 or 37.5% or 3/8|"3/8"|Chance - 3/8|ca. 0.38'),
        (F(35, 12), r"2\frac{11}{12}|2 \tfrac{11}{12}|$2\frac{11}{12}$|Var(X) = 35/12|σ² = 2.92"),
        (F(1, 8), r"an eighth|one eighth|13%|0.13|12.5\%|E[X] = 1/8|C(3,3)/2^3 = 1/8"),
        (F(23, 80), "0.28800000000000003|0.28799999999999998|28.800000000000004%"),
        (Check("x", F(5, 2), unit="dollars"), "$2.50|2.50$|2.5 dollars|250 cents|$2.50 per game"),
        (F(5, 2), "two and a half|two point five|2½"),
        (F(5, 216), "1 in 43"),
        (F(2, 3), "0.666|66.6%|0.67|0.6666|two thirds|two-thirds"),
        (1, "+1|1 point increase|up by 1|a gain of one point|It goes up by 1 point"),
        (-1, "-1|1 point decrease|a loss of 1|-1 (a loss)|1 fewer|you lose 1"),
        (SAVING, "4|4 less|4 points lower|it falls by 4"),
        (Check("x", F(216, 5), places=1), "43.2|43.20|216/5|43 1/5|216/5 = 43"),
        (Check("x", 5.5146, figures=3), "5.51|5.515|5.5146"),
        (1296, "1296|1,296|1 296|1.296|1'296|1296.0|1296 ways"),
        (F(151, 120), "1,258|1.258|1.26 points|1 31/120|1.3"),
        (F(9, 5), "1⅘|1 4/5|1 and 4/5 throws|1,8|1⁴⁄₅"),
        (F(-17, 216), "−17/216|–0.079|-£0.079|$-0.079|minus 7.9%"),
        (0.017666, "1 in 57|1 in 56.6|1.8%"),
        (F(1, 1296), "1/1,296|1 in 1296|7.7e-4|0.077%"),
        (F(1, 10**6), "one in a million|1 in 1,000,000|1E-6"),
        (400_000, "400,000|400 000|400k|0.4 million|4e5"),
        (1234.5, "1,234.5|1.234,5"),
        (F(1, 2), "a half|½|.5|50%|1 in 2"),
        (0.016, "±1.6%|+/- 1.6 percentage points|give or take 0.016"),
        (29, "about 29 turns"),
        (Check("x", 18, unit="months"), "18 months"),
        (0, "zero"),
        (1 / 3, "1/3"),
        (149.37, "149"),
    ],
)
def test_ordinary_spellings_pass(check, spellings):
    assert not [text for text in spellings.split("|") if verdict(check, text)[0] != "right"]


@pytest.mark.parametrize(
    ("check", "kind", "spellings"),
    [
        (F(5040, 10000), "wrong", "5039/10000|50/100|1/2|5039 in 10000|0.509"),
        (F(1, 512), "wrong", "1/510|1/511|1/513|1/500|1 in 500"),
        (F(1, 512), "unsure", "1 in 510|1 in 511"),
        (F(1, 96), "wrong", "1/100|1/95|1 in 100|1 in 95"),
        (F(5, 216), "wrong", "1/43"),
        (1, "wrong", "decreasing by 1|losing 1|1 smaller|it drops 1|it lowers it by 1"),
        (1, "wrong", "1 point decrease|a loss of 1|down 1|it falls by 1|The decrease is 1|-1"),
        (SAVING, "wrong", "4 more|up 4"),
        (Check("x", 5.5146, figures=3), "wrong", "5.52|5.50"),
        (Check("x", F(216, 5), places=1), "wrong", "43.1|43.3"),
        (F(3, 8), "unsure", "3/8 or 1/2|1/2 (3/8)|1/2 = 3/8|It is not 3/8|at least 3/8|over 3/8"),
        (F(3, 8), "unsure", "less than 3/8|twice 3/8|root 3/8|it isn't 3/8|8-Mar|3/8/2026|8 Mar"),
        (
            BLANK,
            "unsure",
            "the complement of 5/9|anything but 5/9|triple 5/9|1 - p = 5/9|above 5/9",
        ),
        (BLANK, "unsure", "the complement is 5/9|not = 5/9|5/9 is wrong|5/9 of 2/3|5/9 each way"),
        (LUNCHES, "unsure", "60 turns|60 dozen lunches|$60|60%|60 lunches or more"),
        (POUNDS, "unsure", "$0.40|€0.40|40 cents|0.4p|0.4 pence|40%|0.4 euros"),
        (POUNDS, "wrong", "£40|4p"),
        (MINUTES, "unsure", "75 hours|75 seconds|75 weeks"),
        (0.504, "unsure", "50%|0.5|0.50|50 in 100"),
        (F(3, 8), "unsure", "37%|0.37"),
        (F(1, 8), "unsure", "12%|0.12"),
        (F(211, 12), "wrong", r"2\frac{11}{12}"),
        (60, "unsure", "60 or so more|sixty sixty|half of 60 and 2"),
    ],
)
def test_what_is_not_right(check, kind, spellings):
    assert not [text for text in spellings.split("|") if verdict(check, text)[0] != kind]


def test_only_a_broken_number_is_told_that_the_answer_is_whole():
    assert "whole" in verdict(114, "113.97")[1] and "whole" not in verdict(114, "115")[1]


def test_an_exact_wrong_answer_is_explained_though_it_is_also_a_rounding():
    assert verdict(Check("x", 0.5177, wrong={0.5: "Not even."}), "0.5")[1].endswith("Not even.")


def test_a_rounded_wrong_answer_is_explained_beside_a_whole_one():
    assert "Divided" in verdict(Check("x", 29, wrong={21 / 1.258: "Divided."}), "16.7")[1]


def test_a_margin_admits_other_sound_methods():
    check = Check("x", 9604, within=400)
    assert [verdict(check, t)[0] for t in ("10,000", "9204", "9203")] == ["right", "right", "wrong"]


@pytest.mark.parametrize(
    ("answer", "text", "advice"),
    [
        (F(5, 9), "55.6", "55.6%"),
        (F(1, 20), "5", "5%"),
        (F(1, 216), "0.46", "0.46%"),
        (F(1, 216), "216", "1 in 216"),
        (1.77, "1.77%", "without the %"),
        (F(5, 9), "5:4", "odds"),
        (Check("x", F(5, 9), finish=True), "1-(4/9)", "finish the work"),
        (F(5, 9), "1-(4/9", "parentheses"),
        (F(5, 9), "5/0", "zero"),
        (F(5, 9), "  ", "Type your answer"),
        (F(5, 9), "9" * 10**6, "more than I can read"),
        (F(5, 9), "1e999999999", "could not read"),
        (F(5, 9), "nan", "could not read"),
        (F(5, 9), "<b>5/9</b>", "could not read"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_slip_gets_advice(answer, text, advice):
    kind, message = verdict(answer, text)
    assert kind == "unsure"
    assert advice in message


def test_code_is_not_run(tmp_path):
    assert verdict(BLANK, f"open('{tmp_path}/made', 'w')")[0] == "unsure"
    assert not list(tmp_path.iterdir())


@seeded
@given(st.fractions(F(1, 1000), F(98, 100), max_denominator=5000), st.integers(2, 12))
def test_any_chance_rounded_is_right_and_a_tenth_more_is_not(chance, digits):
    typed = rounded(chance, digits)
    could_be_a_guess = len(typed.normalize().as_tuple().digits) == 1 and digits == 2
    assert verdict(chance, f"{typed:e}")[0] == "right" or could_be_a_guess
    assert verdict(chance, f"{float(chance) * 1.1:.{digits}e}")[0] != "right"


@seeded
@given(st.from_regex(r"[a-z]{2}zz[a-z]{0,4}", fullmatch=True), st.integers(0, 5))
def test_one_unknown_word_anywhere_leaves_an_answer_unread(word, place):
    words = ["the", "answer", "is", "29", "turns"]
    assert verdict(29, " ".join(words))[0] == "right"
    assert verdict(29, " ".join([*words[:place], word, *words[place:]]))[0] == "unsure"


PIECES = [*"0157.,/%- e^'½²=", "000", " in ", "k", " million", "x10^", "turns"]
PIECES += ["(", ")", " or ", " is ", "half", "twenty", " hundred", " point ", "less", "£", "§"]


@seeded
@given(st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join))
def test_any_text_gets_a_verdict(text):
    for check in (BLANK, 0, -2.5):
        assert verdict(check, text)[0] in {"right", "wrong", "unsure"}
