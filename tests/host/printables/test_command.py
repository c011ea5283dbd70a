import errno
import sys
from pathlib import Path

import pytest

from bunco import HomeGame, Night, Rules
from bunco.cli import main
from bunco.host.printables import make_pdf

PDF = Path("bunco-sheets.pdf")
NAMES = ["Ana", "Zoë", "Mary Jo", "Bo", "Cy"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def refusal(capsys, *words):
    """The one line with which the command fails, having changed nothing."""
    before = files()
    assert main(["sheets", *words]) != 0
    assert files() == before
    [line] = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize(
    ("words", "game", "options"),
    [
        ("", Night(), {}),
        ("--paper A4 --goal 30 --sets 2", Night(Rules(goal=30), sets=2), {"paper": "a4"}),
        ("--official --players 9 --only rules", Night.official(9), {"only": ["rules"]}),
        ("--names A,B C --names D, E", Night(players=5), {"names": list("ABCDE")}),
        ("--names A --players 8", Night(players=8), {"names": ["A"]}),
        ("--home --names A B C", HomeGame(Rules(teams=3)), {"names": list("ABC")}),
        ("--home --players 3 --starter fixed", HomeGame(Rules(teams=3), starter="fixed"), {}),
        ("--home --teams 8 --roll-out", HomeGame(Rules(teams=8, roll_out=True)), {}),
    ],
)
def test_flags_reach_the_pdf(words, game, options, capsys):
    assert main(["sheets", *words.split()]) == 0
    assert files() == {PDF.name: make_pdf(game, **options)}
    assert capsys.readouterr().out.startswith(f"Wrote {PDF} for ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_names_from_a_file(encoding):
    Path("names.txt").write_bytes(" \r\n\r\n".join(NAMES).encode(encoding))
    assert main(["sheets", "--names-file", "names.txt"]) == 0
    assert PDF.read_bytes() == make_pdf(Night(players=5), names=NAMES)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"%PDF-1.3", "plain text"), (b"\n", "no names"), (b"A\n" * 200_000, "too large")],
    ids=["pdf", "empty", "huge"],
)
def test_a_bad_file_of_names(content, message, capsys):
    Path("names.txt").write_bytes(content)
    assert message in refusal(capsys, "--names-file", "names.txt")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--players 3", "players must be a whole number from 4 to 400"),
        ("--names 李", "cannot draw"),
        ("--names-file lost.txt", "cannot read lost.txt"),
        ("--only tally", "add --home"),
        ("--teams 3", "add --home"),
        ("--home --sets 0", "--sets is for a night"),
        ("--home --players 9", "from 2 to 8"),
        ("--home --players 3 --teams 4", "give only one"),
        ("-o . --force", "not a file"),
        ("-o lost/sheets.pdf", "no folder called lost"),
    ],
)
def test_mistakes_get_one_line_and_no_file(words, message, capsys):
    assert message in refusal(capsys, *words.split())


def test_a_file_is_replaced_only_when_asked(capsys):
    PDF.write_text("Ana")
    assert "--force" in refusal(capsys)
    assert "cannot draw" in refusal(capsys, "--force", "--names", "李")
    assert "holds the names" in refusal(capsys, "--force", "--names-file", PDF.name)
    assert main(["sheets", "--force"]) == 0
    assert files() == {PDF.name: make_pdf(Night())}


@pytest.mark.parametrize("existing", [False, True])
def test_a_full_disk_leaves_no_part_of_a_file(existing, monkeypatch, capsys):
    def half_written(path, data):
        path.write_text("%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    if existing:
        PDF.write_text("last month's")
    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert f"cannot write {PDF}: No space" in refusal(capsys, "--force")


@pytest.mark.parametrize("missing", ["fpdf", "font_source_sans_pro"])
def test_the_missing_extra_is_named(missing, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, "bunco.host.printables.pen", raising=False)
    assert '".[sheets]"' in refusal(capsys)


def test_a_slow_kit_shows_its_progress_on_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("bunco._util.progress._delay", lambda show: 0)
    assert main(["sheets", "--players", "8", "-o", str(tmp_path / "kit.pdf")]) == 0
    bars = capsys.readouterr().err
    assert "0 of 8 cards" in bars and "0 of 2 table sheets" in bars
