"""`bunco mark`: mark a class's worksheet answers, or its saved work, and write a gradebook."""

import argparse
from pathlib import Path

from bunco._util.saving import check_free, save
from bunco.course.homework import File, mark_files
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
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("marks.csv"),
        metavar="FILE",
        help="the gradebook to write, as CSV (marks.csv)",
    )
    parser.add_argument("--force", action="store_true", help="replace the gradebook if it exists")


def run(args: argparse.Namespace) -> None:
    """Write the gradebook, and print what the teacher should look at."""
    answers = [file for path in args.answers for file in _files_at(path)]
    if args.output.exists() and any(map(args.output.samefile, answers + args.key)):
        raise ValueError(f"{args.output} is one of the files being read; choose another --output")
    if args.output.suffix.lower() in (".xlsx", ".xls"):
        raise ValueError("the gradebook is CSV, which any spreadsheet opens; end --output in .csv")
    check_free(args.output, args.force)
    book = mark_files(_read(answers), _read(args.key), sheet=args.sheet, chapters=args.chapters)
    save(args.output, book.csv().encode("utf-8-sig"), args.force)
    print(f"{book.text()}\n\nThe gradebook: {args.output}")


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
