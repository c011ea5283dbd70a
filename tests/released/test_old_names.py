"""An import path of an earlier release gives the very objects of today's path."""

import importlib
import pickle
import subprocess
import sys

import pytest

from bunco._util.old_names import MOVED, new_name
from tests.released.recorded import recorded

MODULES = sorted({*MOVED, *(old["name"].partition(":")[0] for old in recorded("names.json"))})


@pytest.mark.parametrize("name", [name for name in MODULES if new_name(name) != name])
def test_an_old_path_gives_the_same_module(name):
    module = importlib.import_module(name)
    assert module is importlib.import_module(new_name(name))
    assert module.__spec__.name == module.__name__ == new_name(name)


@pytest.mark.parametrize(
    "program",
    [
        "import bunco.topics.tries; bunco.topics.tries.Wait",
        "from bunco import explorers, sheets; explorers.find, sheets.make_pdf",
        "from bunco.worksheets import command, deal; command.run, deal.Worksheets",
        "from bunco.scorebook import *; Scorebook",
        "import bunco, sys; assert 'bunco.course' not in sys.modules",
    ],
)
def test_each_way_to_import_works_first_in_a_program(program):
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_pickle_that_names_an_old_path_opens():
    from bunco.host.scorebook import Card

    assert pickle.loads(b"cbunco.scorebook.log\nCard\n.") is Card


def test_a_misspelled_module_is_missing_under_the_name_that_was_typed():
    with pytest.raises(ModuleNotFoundError, match=r"'bunco\.topics\.trys'"):
        importlib.import_module("bunco.topics.trys")
