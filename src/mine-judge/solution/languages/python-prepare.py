"""Find the modules of a student's program and check their syntax.  Run none.

Arguments: MAIN SETTINGS [FOLDER [MODULE HOME]...]

Imports are followed only within FOLDER.  A HOME is the file or the folder of a
MODULE that an earlier run has missed.  The output is pairs of fields, each
ended by NUL: a file of the program, and nothing or an import that it misses,
such as "game/board/open".  The file SETTINGS is for python-launch.py.

Both scripts must run on Python 3.6, hence the quotes around types.
"""

import ast
import marshal
import os
import re
import sys
from importlib.machinery import PathFinder


class Program:
    """The main source START in the folder TOP, and the files that it imports."""

    def __init__(self, start: str, top: str, homes: "dict[str, str]") -> None:
        self.start, self.top, self.homes = start, top, homes
        self.own = os.path.dirname(start)
        self.search = [self.own, *sys.path]
        # The outermost of its own packages that it imports, if any.
        self.package = ""
        # An import in a function or a "try" may never be reached.  So only the
        # files that are surely imported have their syntax checked.
        self.files, self.sure_files = [start], [start]
        self.is_sure = True

    def folders_above(self, path: str) -> "list[str]":
        parent = os.path.dirname(path)
        return [] if path == self.top else [parent, *self.folders_above(parent)]

    def use(self, file: str, is_sure: bool) -> None:
        is_source = file.endswith(".py") and os.path.isfile(file)
        if is_source and file.startswith(self.top + "/"):
            if file not in self.files:
                self.files.append(file)
            if is_sure and file not in self.sure_files:
                self.sure_files.append(file)

    def follow(self, names: "list[str]", path: "list[str]") -> bool:
        """Use the module NAMES in PATH.  Return whether its first name is there."""
        if names == ["*"]:
            for folder in [each for each in path if each.startswith(self.top)]:
                for entry in sorted(os.listdir(folder)):
                    self.use(f"{folder}/{entry}", False)
        spec = PathFinder.find_spec(names[0], path) if names else None
        if spec:
            self.use(spec.origin or "", self.is_sure)
            self.follow(names[1:], list(spec.submodule_search_locations or []))
        return spec is not None

    def enter(self, base: str, is_relative: bool) -> None:
        """The program imports BASE, a folder that it is in.

        In app/mine/a.py, "from .b import" and "import mine.b" do so for mine,
        and "from ..b import" for app.  After a relative import, a folder above
        that is a package too if it has an __init__.py.
        """
        for folder in self.folders_above(self.start):
            init = folder + "/__init__.py"
            if len(folder) < len(base) and not (is_relative and os.path.isfile(init)):
                break
            self.use(init, self.is_sure)
            self.package = min(self.package or folder, folder, key=len)

    def import_relative(self, file: str, level: int, names: "list[str]") -> None:
        for base in self.folders_above(file)[level - 1 : level]:
            self.follow(names, [base])
            is_own = base in self.folders_above(self.start)
            if is_own and (self.package or file == self.start):
                self.enter(base, True)

    def import_absolute(self, file: str, module: "list[str]", *member: str) -> None:
        """Follow "import MODULE" or "from MODULE import MEMBER" in FILE.

        In mine/main.py, "from mine import x" means a mine.py beside it, if
        there is one, and otherwise the folder.  "import mine.x" always means a
        folder.  A main source queue.py imports the library's queue.
        """
        first, names = module[0], [*module, *member]
        if first in sys.modules or first in sys.builtin_module_names:
            return
        beside = PathFinder.find_spec(first, [self.own])
        if beside and not beside.submodule_search_locations:
            if file == self.start == beside.origin:
                self.search = [*sys.path, self.own]
            if beside.origin == self.start or len(module) > 1:
                beside = None
        for base in [] if beside else self.folders_above(self.start):
            if os.path.basename(base) == first and self.follow(names[1:], [base]):
                self.homes[first] = base
                self.enter(base, False)
                return
        if self.follow(names, self.search):
            return
        if first in self.homes:
            self.follow(names, [os.path.dirname(self.homes[first])])
        else:
            say(file, "/".join(names))

    def read_imports(self, file: str) -> None:
        try:
            tree = ast.parse(read(file))
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
            return
        for node in ast.walk(tree):
            is_unindented = getattr(node, "col_offset", 1) == 0
            self.is_sure = is_unindented and file in self.sure_files
            if isinstance(node, ast.Import):
                for each in node.names:
                    self.import_absolute(file, each.name.split("."))
            elif isinstance(node, ast.ImportFrom):
                module = node.module.split(".") if node.module else []
                for each in node.names:
                    if node.level:
                        self.import_relative(file, node.level, [*module, each.name])
                    else:
                        self.import_absolute(file, module, each.name)
            elif isinstance(node, ast.Call) and is_import_module(node.func):
                fields = vars(node.args[0]) if node.args else {}
                name = fields.get("value", fields.get("s"))
                if isinstance(name, str) and not name.startswith("."):
                    self.import_absolute(file, name.split("."))


def is_import_module(function: ast.expr) -> bool:
    return getattr(function, "attr", getattr(function, "id", "")) == "import_module"


def say(file: str, missing: str = "") -> None:
    os.write(1, os.fsencode(f"{file}\0{missing}\0"))


def read(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read()


def check_main(name: str) -> None:
    """Unlike compile, Python wants a script's comments in its encoding too."""
    data = read(name)
    compile(data, name, "exec")
    if not re.match(rb"\xef\xbb\xbf|(.*\n)?.*#.*coding[:=]", data):
        for number, line in enumerate(data.splitlines(), 1):
            try:
                line.decode()
            except ValueError as error:
                sys.exit(f"{name}:{number}: {error}")


def prepare(main: str, settings: str, folder: str = "", *pairs: str) -> None:
    homes = dict(zip(pairs[::2], pairs[1::2]))
    program = Program(os.path.realpath(main), os.path.realpath(folder), homes)
    for file in program.files if folder else []:
        say(file)
        program.read_imports(file)
    search = program.search if folder else sys.path
    with open(settings, "wb") as out:
        marshal.dump((program.start, program.package, search, homes), out)

    check_main(main)
    for file in program.sure_files[1:]:
        compile(read(file), folder + os.path.relpath(file, program.top), "exec")


sys.tracebacklimit = 0
prepare(*sys.argv[1:])
