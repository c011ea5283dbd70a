"""Reads the source of a cell as a notebook would."""

import ast
import linecache
import re
import symtable
from functools import lru_cache
from types import CodeType

from .showing import MARK, NO_SUCH_MODULE

# The function that compiled code calls to show a value.
SHOW = "__show__"
_MAGIC = re.compile(r"(\s*)(%%?\w+|!)\s*(.*)")


def as_python(source: str) -> tuple[str, list[str]]:
    """The source without Jupyter's `%magic` and `!shell` lines, and a note on each."""
    lines, notes = source.split("\n"), []
    # Only a line that Python refuses is taken out, so a % in a formula or a string stays.
    while number := _refused_line("\n".join(lines)):
        magic = _MAGIC.match(lines[number - 1]) if number <= len(lines) else None
        if not magic:
            break
        indent, name, rest = magic.groups()
        timed = name.lstrip("%") in ("time", "timeit")
        lines[number - 1] = indent + (rest if timed and name.count("%") == 1 else "pass")
        if timed:
            notes.append(f"Line {number}: {name} works only in Jupyter. The code ran untimed.")
        elif re.search(r"\b(pip|conda)\b", magic[0]):
            notes.append(f"Line {number} was skipped: nothing can be installed. {NO_SUCH_MODULE}")
        else:
            notes.append(f"Line {number} was skipped: {magic[0].strip()} works only in Jupyter.")
    return "\n".join(lines), notes


def _refused_line(source: str) -> int | None:
    try:
        ast.parse(source)
    except SyntaxError as error:
        return error.lineno
    return None


def compiled(source: str, title: str, cell_id: str = "", show_all: bool = False) -> CodeType:
    """Code that shows the value of its last line, unless that ends in a semicolon."""
    file = f"{title}{MARK}{cell_id}"
    # Tracebacks, `inspect` and `doctest` look for the source here.
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    tree = ast.parse(source, file)
    last = [] if source.rstrip().endswith(";") else tree.body[-1:]
    for line in tree.body if show_all else last:
        if isinstance(line, ast.Expr):
            line.value = ast.copy_location(
                ast.Call(ast.Name(SHOW, ast.Load()), [line.value], []), line
            )
    return compile(ast.fix_missing_locations(tree), file, "exec")


@lru_cache(maxsize=256)
def names(source: str) -> tuple[frozenset[str], frozenset[str]]:
    """The global names that some code defines, and those that it uses without defining."""
    try:
        top = symtable.symtable(as_python(source)[0], "cell", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return frozenset(), frozenset()
    defined = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    used, scopes = set(), [top]
    for scope in scopes:
        used |= {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
        scopes += scope.get_children()
    return frozenset(defined), frozenset(used - defined)


@lru_cache(maxsize=256)
def imports(source: str) -> dict[str, str]:
    """For each name that some code imports, a line that imports only that."""
    lines = {}
    for node in ast.parse(as_python(source)[0]).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in list(node.names):
                node.names = [alias]
                lines[alias.asname or alias.name.partition(".")[0]] = ast.unparse(node)
    return lines


@lru_cache(maxsize=256)
def assigned_into(source: str) -> frozenset[str]:
    """The names whose attributes some code sets: `np`, in `np.random.rand = loaded`."""
    try:
        nodes = ast.walk(ast.parse(as_python(source)[0]))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return frozenset()
    parts = (n for n in nodes if isinstance(n, ast.Attribute) and not isinstance(n.ctx, ast.Load))
    return frozenset(ast.unparse(part).partition(".")[0] for part in parts)
