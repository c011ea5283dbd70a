"""`bunco grade`, or `bunco mark`: turn a class's answers or saved work into a gradebook."""

import argparse
from pathlib import Path
from shlex import quote

from bunco._util.saving import check_free, save
from bunco.cli.flags import add_output
from bunco.course.homework import File, Gradebook, mark_files
from bunco.course.homework.columns import ColumnsError
from bunco.course.homework.marks import ROUNDING
from bunco.spreadsheet import read_bytes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Give the sub-command its flags."""
    parser.add_argument(
        "answers",
        nargs="+",
        type=Path,
        metavar="ANSWERS",
        help="a spreadsheet with a name, a version and a column for each question; "
        "or students' saved-work files, or a folder or zip of them",
    )
    parser.add_argument(
        "--key",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="the worksheets' answer-key.csv; give it again for another set",
    )
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook has the answers")
    parser.add_argument(
        "--chapters", default="", help="for saved work, such as 3 or 1-5,8 (all that were answered)"
    )
    parser.add_argument("--encoding", help="of text that is not Unicode, such as cp1251 (cp1252)")
    add_output(parser, "FILE", "marks.csv", "the gradebook to write, as CSV (marks.csv)")
    parser.add_argument("--force", action="store_true", help="replace the gradebook if it exists")
    group = parser.add_argument_group("answers to the report's queries")
    group.add_argument(
        "--column",
        type=_pair,
        action="append",
        default=[],
        metavar="WHAT=COLUMN",
        help="which heading or position holds Q1, Q2 and so on, or the name, first, last, id, "
        'email, version or time, as in Q3="Frage 4", name=2 or Q4=none',
    )
    group.add_argument(
        "--line",
        type=_pair,
        action="append",
        default=[],
        metavar="LINE=VERSION",
        help="grade a line whose total was held back as this version, as in 3=F7E4-2",
    )
    group.add_argument(
        "--rounding",
        choices=ROUNDING,
        default="ask",
        help="what to do with every answer that is right but rounded too far (ask)",
    )


def run(args: argparse.Namespace) -> None:
    """Write the gradebook, and print what the teacher should look at."""
    answers = [file for path in args.answers for file in _files_at(path)]
    if args.output.exists() and any(map(args.output.samefile, answers + args.key)):
        raise ValueError(f"{args.output} is one of the files being read; choose another --output")
    if args.output.suffix.lower() in (".xlsx", ".xls"):
        raise ValueError("the gradebook is CSV, which any spreadsheet opens; end --output in .csv")
    check_free(args.output, args.force)
    try:
        book = mark_files(
            _read(answers),
            _read(args.key),
            sheet=args.sheet,
            chapters=args.chapters,
            encoding=args.encoding,
            columns=dict(args.column),
            versions={f"line {at}" if at.isdigit() else at: version for at, version in args.line},
            rounding=args.rounding,
        )
    except ColumnsError as error:
        raise ValueError(f"{error} To choose, add --column Q1=HEADING and so on.") from None
    save(args.output, book.csv().encode("utf-8-sig"), args.force)
    print(f"{book.text()}\n\nThe gradebook: {args.output}")
    if flags := _settling(book):
        print(f"To settle queries, run this again with --force and {', and '.join(flags)}.")


def _pair(text: str) -> tuple[str, str]:
    what, equals, which = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} needs an = sign")
    return what.strip(), which.strip()


def _settling(book: Gradebook) -> list[str]:
    """The flags that would answer this report's queries."""
    flags = [
        " ".join(
            f"--column {quote(f'{layout.source} Q{number}={column + 1}'.strip())}"
            for number, column in layout.better.items()
        )
        for layout in book.layouts
        if layout.better
    ]
    if not flags and any(each.doubts for each in book.submissions):
        where = next(each.where for each in book.submissions if each.doubts)
        flags.append(f"--line {quote(where.removeprefix('line '))}=VERSION for each held total")
    if any(mark.is_rounded and mark.query for s in book.submissions for mark in s.marks.values()):
        flags.append("--rounding accept or --rounding reject")
    return flags


def _files_at(path: Path) -> list[Path]:
    """A file, or the saved work in a folder, where a course system may give each student one."""
    if not path.is_dir():
        return [path]
    if files := sorted(file for file in path.rglob("*.json") if not file.name.startswith(".")):
        return files
    raise ValueError(f"the folder {path} holds no saved work, whose files end in .json")


def _read(paths: list[Path]) -> list[File]:
    files = []
    for path in paths:
        try:
            files.append(File(str(path), read_bytes(path)))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    return files
