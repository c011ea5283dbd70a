"""`bunco sheets`: write the printables for a night, or for a game at home, to one PDF."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from bunco import HomeGame, Night, home, night
from bunco._util.checks import whole
from bunco._util.saving import check_free, save
from bunco.cli import flags
from bunco.host.printables.kit import HOME_SHEETS, NIGHT_SHEETS, PAPERS, make_pdf
from bunco.host.printables.words import occasion
from bunco.spreadsheet.names import names_in, read_names


def add_arguments(parser: ArgumentParser) -> None:
    """Add the flags for the sheets, and those for the rules that they print."""
    flags.add_output(parser, "FILE", "bunco-sheets.pdf", "the PDF to write (default %(default)s)")
    parser.add_argument("--force", action="store_true", help="replace the PDF if it exists")
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="letter", help="default %(default)s"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        choices=list(dict.fromkeys(NIGHT_SHEETS + HOME_SHEETS)),
        metavar="SHEET",
        help=f"any of {', '.join(NIGHT_SHEETS)}; with --home, {' or '.join(HOME_SHEETS)}",
    )
    group = parser.add_argument_group("names, which also count the players unless --players does")
    group.add_argument(
        "--names",
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME",
        help='with spaces or commas between, as in: Ana Zoë "Mary Jo"',
    )
    group.add_argument(
        "--names-file", type=Path, metavar="FILE", help="a list of names, or a roster"
    )
    group.add_argument(
        "--encoding", help="of that file if it is not Unicode, such as cp1251 (cp1252)"
    )
    group = parser.add_argument_group("a game at home")
    group.add_argument(
        "--home", action="store_true", help="a tally sheet for 2 to 8 players, without tables"
    )
    group.add_argument(
        "--starter", choices=home.STARTERS, help="who starts the later rounds (default rotate)"
    )
    flags.add_rules(parser)
    flags.add_night(parser)


def run(args: Namespace) -> None:
    """Make the PDF and say where it is."""
    names = names_in("\n".join(args.names).replace(",", "\n"))
    if args.names_file:
        names += read_names(args.names_file, encoding=args.encoding)
        if args.output.exists() and args.output.samefile(args.names_file):
            raise ValueError(f"{args.output} holds the names; give the PDF another name")
    game = _home_game(args, len(names)) if args.home else _night(args, len(names))
    check_free(args.output, args.force)
    save(args.output, make_pdf(game, paper=args.paper, names=names, only=args.only), args.force)
    print(f"Wrote {args.output} for {occasion(game)}, on {PAPERS[args.paper]} paper.")


def _night(args: Namespace, named: int) -> Night:
    if args.starter or args.teams not in (None, 2) or "tally" in (args.only or ()):
        raise ValueError("--starter, --teams and the tally are for a game at home; add --home")
    game = flags.night_from(args)
    if named and args.players is None:
        return replace(game, players=max(named, night.LIMITS["players"][0]))
    return game


def _home_game(args: Namespace, named: int) -> HomeGame:
    for name in ("sets", *night.CHOICES, "official"):
        value = getattr(args, name)
        if value is not None and value is not False:
            raise ValueError(f"--{name.replace('_', '-')} is for a night at tables, not --home")
    given = {args.players, args.teams} - {None}
    if len(given) > 1:
        raise ValueError("--players and --teams mean the same with --home; give only one")
    players = whole("players, with --home,", given.pop() if given else max(named, 2), 2, 8)
    rules = replace(flags.rules_from(args), teams=players)
    return HomeGame(rules, starter=args.starter or HomeGame().starter)
