#include <config.h>

#include "mine-judge/solution/build/python.h"

#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/solution/compile.h"

/* The script of a build is these four parts.  For a folder's only Python file,
   the second and the third are left out.  The first argument is the main
   source.  */
static const char prelude[]
    = "import sys\n"
      "built_in = {*sys.modules, *sys.builtin_module_names}\n"
      "sys.tracebacklimit = 0\n"
      "main, checked = sys.argv[1], []\n";

/* Print the path of each file that the program imports, with a NUL after it.
   None of them is run.  The further arguments are the folder's prefix, the
   launcher to write, and the reach.  */
static const char follow_imports[]
    = "import ast, os\n"
      "from importlib.machinery import PathFinder\n"
      "prefix, launcher = sys.argv[2:4]\n"
      "is_usual = sys.argv[4] == 'usual'\n"
      "top, start = os.path.realpath(prefix), os.path.realpath(main)\n"
      "def upward(path):\n"
      " parent = os.path.dirname(path)\n"
      " return [] if path == top else [parent, *upward(parent)]\n"
      "own, *above = upward(start)\n"
      "others = sys.path + (above if is_usual else [])\n"
      "files, root = [start], None\n"
      "def use(file):\n"
      " if file.startswith(top + '/') and file.endswith('.py'):\n"
      "  if file not in files and os.path.isfile(file): files.append(file)\n"
      "def follow(names, path):\n"
      " spec = names and PathFinder.find_spec(names[0], path)\n"
      " if spec:\n"
      "  use(spec.origin or '')\n"
      "  follow(names[1:], list(spec.submodule_search_locations or []))\n"
      /* If the program's own folder would hide a module, it is searched last,
         unless an import asks for another of its files.  So a main source
         queue.py can import the library's queue.  */
      "def hides_module(entry):\n"
      " name = os.path.splitext(entry)[0]\n"
      " init = os.path.join(own, entry, '__init__.py')\n"
      " return (name.isidentifier() and not name.startswith('__')\n"
      "  and (entry.endswith('.py') or os.path.isfile(init))\n"
      "  and PathFinder.find_spec(name, others))\n"
      "search = [own] + others\n"
      "if any(map(hides_module, os.listdir(own))): search = others + [own]\n"
      "def import_absolute(module, members):\n"
      " global search\n"
      " if module[0] in built_in: return\n"
      " spec = PathFinder.find_spec(module[0], [own])\n"
      " if spec and spec.origin not in (None, start):\n"
      "  if len(module) == 1 or spec.submodule_search_locations:\n"
      "   search = [own] + others\n"
      " follow(module + members, search)\n"
      /* ROOT becomes the outermost package: the highest folder that a relative
         import reaches, or one above that with an __init__.py.  For
         app/mine/a.py, "from .b import" gives mine, and "from ..b import"
         gives app.  */
      "def import_relative(file, level, names):\n"
      " global root\n"
      " for base in upward(file)[level - 1:level]:\n"
      "  follow(names, [base])\n"
      "  if is_usual and (root or file == start) and base in upward(start):\n"
      "   for folder in upward(start):\n"
      "    init = folder + '/__init__.py'\n"
      "    if len(folder) < len(base) and not os.path.isfile(init): break\n"
      "    use(init)\n"
      "    root = min(root or folder, folder, key=len)\n"
      /* A file with a syntax error is parsed line by line, so that its modules
         still count as its own.  */
      "def nodes_of(data):\n"
      " try: return list(ast.walk(ast.parse(data)))\n"
      " except Exception:\n"
      "  lines = data.splitlines() if b'\\n' in data else []\n"
      "  return [node for line in lines for node in nodes_of(line.strip())]\n"
      "for file in files:\n"
      " path = file[len(top) + 1:]\n"
      " os.write(1, os.fsencode(path) + b'\\0')\n"
      " if is_usual: checked.append(prefix + path)\n"
      " for node in nodes_of(open(file, 'rb').read()):\n"
      "  if isinstance(node, ast.Import):\n"
      "   for each in node.names: import_absolute(each.name.split('.'), [])\n"
      "  elif isinstance(node, ast.ImportFrom):\n"
      "   module = node.module.split('.') if node.module else []\n"
      "   for each in node.names:\n"
      "    if not node.level: import_absolute(module, [each.name])\n"
      "    else: import_relative(file, node.level, module + [each.name])\n";

/* Write the launcher, which runs the main source as __main__.  It loads ROOT
   by its file, as the folder above may hold classmates.  It keeps its own line
   out of a traceback.  */
static const char write_launcher[]
    = "with open(launcher, 'w') as out:\n"
      " out.write('start, own, root, search = ')\n"
      " out.write(ascii((start, own, root, search)) + \"\"\"\n"
      "import os, sys\n"
      "if root: from importlib import import_module, util\n"
      "sys.argv[0], sys.path[:] = start, search\n"
      "main = sys.modules['__main__'] = type(sys)('__main__')\n"
      "main.__file__, main.__builtins__ = start, __builtins__\n"
      "try:\n"
      " if root:\n"
      "  name = os.path.basename(root).replace('.', '_')\n"
      "  spec = util.spec_from_file_location(name, root + '/__init__.py')\n"
      "  sys.modules[name] = util.module_from_spec(spec)\n"
      "  if os.path.isfile(spec.origin):\n"
      "   spec.loader.exec_module(sys.modules[name])\n"
      "  package = name + own[len(root):].replace('/', '.')\n"
      "  main.__package__ = package\n"
      "  main.__spec__ = util.spec_from_loader(package + '.main', None)\n"
      "  import_module(package)\n"
      " exec(compile(open(start, 'rb').read(), start, 'exec'), vars(main))\n"
      "except Exception as error:\n"
      " error.__traceback__ = error.__traceback__.tb_next\n"
      " sys.excepthook(type(error), error, error.__traceback__)\n"
      " sys.exit(1)\n"
      "\"\"\")\n";

/* Unlike its function compile, Python's reader of scripts wants UTF-8 in
   comments too, unless the file names its encoding.  */
static const char check_syntax[]
    = "import re\n"
      "data = open(main, 'rb').read()\n"
      "compile(data, main, 'exec')\n"
      "if not re.match(rb'\\xef\\xbb\\xbf|(.*\\n)?.*#.*coding[:=]', data):\n"
      " for number, line in enumerate(data.splitlines(), 1):\n"
      "  try: line.decode()\n"
      "  except ValueError as error: sys.exit(f'{main}:{number}: {error}')\n"
      "for name in checked[1:]:\n"
      " compile(open(name, 'rb').read(), name, 'exec')\n";

/* Use the parts whose PATHS are listed, each with a NUL after it.  */
static void
use_listed (struct sources *sources, struct slice paths)
{
  for (const char *end;
       (end = memchr (paths.start, '\0', slice_size (paths))) != NULL;
       paths.start = end + 1)
    for (size_t i = 1; i < sources->count; i++)
      if (strcmp (sources->parts[i].source->path, paths.start) == 0)
        sources->parts[i].is_used = true;
}

int
python_build (struct sources *sources, struct recipe *recipe,
              struct child *child)
{
  const struct language *language = sources->language;
  const bool is_alone = sources->count == 1;
  char *script
      = string_printf ("%s%s%s%s", prelude, is_alone ? "" : follow_imports,
                       is_alone ? "" : write_launcher, check_syntax);
  const char *arguments
      = sources->reach == REACH_USUAL ? "%f %p usual" : "%f %p needed";
  sources_fill_recipe (sources, recipe);
  if (is_alone)
    recipe_set_program (
        recipe, string_printf ("%s", words_at (&recipe->absolutes, 0)));
  recipe->script = script;
  recipe->prefix = sources->folder->prefix;
  int error = compile_run (recipe, language, language->builds[0],
                           is_alone ? "" : arguments, child);
  recipe->script = NULL;
  free (script);
  use_listed (sources, slice_of (&child->output));
  sources_fill_recipe (sources, recipe);
  sources->worth_retrying[REACH_NEEDED] = sources_count_used (sources) > 1;
  return error;
}
