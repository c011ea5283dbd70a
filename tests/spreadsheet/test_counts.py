"""`read_counts`: tallies, and throws in layouts that have no single throw to a row."""

from pathlib import Path

import pytest

from bunco.spreadsheet.throws import read_counts, read_throws

COUNTS = (9, 9, 8, 9, 10, 9)
THROWS = "436 563 241 343 646 525 165 243 232 152 156 364 111 652 144 164 253 552".split()  # noqa: SIM905
ROLLS = "".join(THROWS)
pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        return tmp_path / "class.csv"

    return save


def tally(header, row, faces=range(1, 7)):
    rows = (row.format(face=face, count=count) for face, count in zip(faces, COUNTS, strict=True))
    return "\n".join([header, *rows]) + "\n"


def throws(header, row):
    cells = lambda n, throw: {"n": n + 1, "pair": n // 3 + 1, "sixes": throw.count("6")}  # noqa: E731
    rows = (row.format(*t, top=max(t), **cells(n, t)) for n, t in enumerate(THROWS))
    return "\n".join([header, *rows]) + "\n"


TALLIES = {
    "plain": tally("Face,Observed", "{face},{count}"),
    "from a chat": "```csv\n" + tally("Face,Observed", "{face},{count}") + "by Ada\n```",
    "no header": tally("", "{face} {count}"),
    "colons": tally("", "{face}: {count}"),
    "words": tally("", "{face},{count}", ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]),
    "marks and sums": tally("Score,Tally,Frequency,Expected", "{face},||||,{count},9")
    + "Total,,54",
    "an unlabelled total": tally("Face,Count", "{face},{count}") + ",54",
    "count first": tally("Count,Face", "{count},{face}"),
    "most common first": "face,count\n5,10\n1,9\n2,9\n4,9\n6,9\n3,8",
    "three dice": "Number,Red,White,Blue\n1,6,1,2\n2,4,1,4\n3,2,2,4\n4,1,5,3\n5,3,5,2\n6,2,4,3",
    "across": "Face,1,2,3,4,5,6\nFrequency,9,9,8,9,10,9",
    "across, by student": "Name,1s,2s,3s,4s,5s,6s,Total\nAda,4,4,4,4,4,4,24\nBen,5,5,4,5,6,5,30",
    "long": "Name,Face,Count\n"
    + "".join(f"Ada,{f},{f}\nBen,{f},{c - f}\n" for f, c in enumerate(COUNTS, 1)),
    "a line": "9, 9, 8, 9, 10, 9",
    "a column": tally("Times", "{count}"),
}
LISTS = {
    **{
        word: throws(f"Pair,{word} 1,{word} 2,{word} 3", "{pair},{},{},{}")
        for word in ("Trial", "Player", "Round")
    },
    "a count of sixes": throws("Die 1,Die 2,Die 3,Count of sixes", "{},{},{},{sixes}"),
    "the highest": throws("Name,Trial 1,Trial 2,Trial 3,Highest", "Ada,{},{},{},{top}"),
    "a form": "Timestamp,Which lesson are you in?,What did you roll this time?\n"
    + "".join(f"2026/03/04 9:00:00,2,{face}\n" for face in ROLLS),
}
SHAPELESS = {
    "a row a student": "Name,"
    + ",".join(f"Roll {n}" for n in range(1, 10))
    + "".join(f"\nS{n},{','.join(ROLLS[n : n + 9])}" for n in range(0, 54, 9)),
    "uneven rows": f"Ada: {' '.join(ROLLS[:9])}\nBen: {' '.join(ROLLS[9:30])}\n"
    f"Cy: {' '.join(ROLLS[30:])}",
    "a run a student": "".join(f"S{n},{ROLLS[n : n + 9]}\n" for n in range(0, 54, 9)),
    "one line": ", ".join(ROLLS),
    "throws on one line": " ".join(THROWS),
}


@pytest.mark.parametrize("layout", TALLIES)
def test_a_tally_is_counted_and_never_taken_for_throws(saved, layout):
    path = saved(TALLIES[layout])
    assert read_counts(path) == COUNTS
    with pytest.raises(ValueError, match=r"class\.csv: This is a tally.*read_counts"):
        read_throws(path)


@pytest.mark.parametrize("layout", LISTS)
def test_values_outweigh_headings(saved, layout):
    path = saved(LISTS[layout])
    assert read_counts(path) == COUNTS
    assert read_throws(path) == [tuple(map(int, throw)) for throw in THROWS]


@pytest.mark.parametrize("layout", SHAPELESS)
def test_rolls_need_not_come_in_throws(saved, layout):
    path = saved(SHAPELESS[layout])
    assert read_counts(path) == COUNTS
    with pytest.raises(ValueError, match="read_counts"):
        read_throws(path)


def test_columns_picks_dice_from_throws_and_from_a_tally(saved):
    red = (6, 4, 2, 1, 3, 2)
    assert read_counts(saved(TALLIES["three dice"]), columns="Red") == red
    assert read_counts(saved(LISTS["Trial"]), columns=[2]) == tuple(
        [throw[0] for throw in THROWS].count(str(face)) for face in range(1, 7)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "Zeile;a;b;c\n" + "".join(f"{n};{';'.join(THROWS[n])}\n" for n in range(1, 7)),
            "a tally or a few throws",
        ),
        ("Face,Count\n1,9\n2,9\n3,8\n4,9", "no count for 5, 6"),
        (TALLIES["plain"] + "7,4\n8,9", "goes up to 8"),
        (TALLIES["plain"].replace("3,", "n/a,"), "Line 4 has 'n/a' where a face"),
        (TALLIES["plain"].replace("10", "ten"), "Line 6 has 'ten'"),
        (tally("Face,Observed,Guess", "{face},{count},1{face}"), r"columns=\[2\]"),
        ("Red,White,Blue\n" + "\n".join(map(",".join, sorted(THROWS))), "'Red'. is too orderly"),
        (throws("Red,White,Blue", "6,{1},{2}"), "'Red'. never changes"),
        (throws("Team,Ada,Ben", "{},{},{}"), "'Team'. is headed like a label"),
        (throws("Throw,Total", "{n},{}0"), "No column could be a die"),
    ],
    ids=lambda value: value[:24],
)
def test_doubt_is_put_to_the_reader(saved, text, message):
    with pytest.raises(ValueError, match=message):
        read_counts(saved(text))


def test_advice_names_only_columns_that_could_be_dice(saved):
    with pytest.raises(ValueError, match="Which are the dice") as refusal:
        read_counts(saved(throws("Row,a,b,Bank,Frequency", "{n},{0},{1},{2},1{0}")))
    advice = str(refusal.value).partition("These could be")[2]
    assert "'a'" in advice and "Row" not in advice and "Frequency" not in advice


def test_six_numbers_of_three_digits_may_be_counts_or_throws(saved):
    assert read_counts(saved("165 162 166 163 164 161")) == (165, 162, 166, 163, 164, 161)
    assert sum(read_counts(saved("\n".join(THROWS[:6])))) == 18


def test_a_short_row_is_counted_and_mentioned(saved):
    with pytest.warns(UserWarning, match="Fewer rolls.*line 20"):
        assert read_counts(saved(LISTS["Trial"] + "6,3,,")) == (9, 9, 9, 9, 10, 9)


def test_a_column_of_faces_is_never_left_out_in_silence(saved):
    with pytest.warns(UserWarning, match="'Bank'. is too orderly for a die, so is left out"):
        assert read_counts(saved(throws("Bank,a,b,c", "{pair},{},{},{}"))) == COUNTS
    with pytest.raises(ValueError, match="Which are the dice"):
        read_counts(saved(throws("Green,Red,White,Blue", "{pair},{},{},{}")))


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("tally-thousand.csv", (1000, 998, 990, 997, 979, 999)),
        ("tally-thousands.csv", (3407, 3631, 3176, 2916, 3448, 3422)),
        ("tally-unordered.csv", (11, 11, 11, 11, 10, 18)),
    ],
)
def test_a_tally_may_have_thousands_or_its_faces_in_any_order(file, counts):
    assert read_counts(Path(__file__).with_name("files") / file) == counts


@pytest.mark.parametrize("mark", [",", ".", "'", " ", "\u202f"])
def test_thousands_may_be_marked_in_any_usual_way(saved, mark):
    counts = (1000, 998, 1_203_417, 1010, 979, 2000)
    cells = [f"{count:,}".replace(",", mark) for count in counts]
    down = "".join(f"{face}\t{cell}\n" for face, cell in enumerate(cells, 1))
    assert read_counts(saved(f"Face\tCount\n{down}")) == counts
    across = "\t".join(cells)
    assert read_counts(saved(f"Face\t1\t2\t3\t4\t5\t6\nCount\t{across}")) == counts


def test_three_decimals_are_not_thousands(saved):
    assert read_counts(saved(tally("Face,Count", "{face},{count}.000"))) == COUNTS
    shares = "".join(f"{f},{c},{c / 0.54:.3f}\n" for f, c in enumerate(COUNTS, 1))
    assert read_counts(saved(shares)) == COUNTS
    with pytest.raises(ValueError, match="three decimals, or be in thousands"):
        read_counts(saved(tally("Face;Count", "{face};1,000")))
