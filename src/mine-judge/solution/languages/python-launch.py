"""Run a student's program as __main__, as python-prepare.py has found it."""

import marshal
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

with open(os.path.dirname(__file__) + "/settings", "rb") as settings:
    start, package, search, homes = marshal.load(settings)
if package:
    # This import is slow, and most programs can do without it.
    from importlib import util


class HomeFinder:
    """The last to be asked for a module: it looks in the other folders."""

    def find_spec(self, name: str, *_: object) -> "ModuleSpec | None":
        path = [os.path.dirname(homes[name])] if name in homes else []
        return PathFinder.find_spec(name, path)


def load_package() -> str:
    """Load it by its file, as the folder above may hold classmates."""
    name = os.path.basename(package).replace(".", "_")
    init = package + "/__init__.py"
    spec = util.spec_from_file_location(name, init)
    assert spec and spec.loader
    sys.modules[name] = util.module_from_spec(spec)
    if os.path.isfile(init):
        spec.loader.exec_module(sys.modules[name])
    return str(name + os.path.dirname(start)[len(package) :].replace("/", "."))


sys.meta_path.append(HomeFinder())
sys.argv[0], sys.path[:] = start, search
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=start, __builtins__=__builtins__)
try:
    if package:
        main.__package__ = load_package()
        main.__spec__ = ModuleSpec(main.__package__ + ".main", None)
        import_module(main.__package__)
    with open(start, "rb") as source:
        code = compile(source.read(), start, "exec")
    exec(code, vars(main))  # noqa: S102
except Exception as error:  # noqa: BLE001
    # The student's traceback has no line of ours.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
