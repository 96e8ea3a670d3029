#include <config.h>

#include "mine-judge/solution/python.h"

#include <stdlib.h>

#include "mine-judge/memory.h"
#include "mine-judge/solution/compile.h"

/* Check the main source, which is the first argument.  Unlike its function
   compile, Python's reader of scripts wants UTF-8 in comments too, unless the
   file names its encoding.  */
static const char check_main[]
    = "import sys\n"
      "built_in = {*sys.modules, *sys.builtin_module_names}\n"
      "import re\n"
      "sys.tracebacklimit = 0\n"
      "name = sys.argv[1]\n"
      "data = open(name, 'rb').read()\n"
      "compile(data, name, 'exec')\n"
      "if not re.match(rb'\\xef\\xbb\\xbf|(.*\\n)?.*#.*coding[:=]', data):\n"
      " for number, line in enumerate(data.splitlines(), 1):\n"
      "  try: line.decode()\n"
      "  except ValueError as error: sys.exit(f'{name}:{number}: {error}')\n";

/* This goes on from there.  It checks each file that the program imports, and
   prints its path with a NUL after it.  It runs none of them.  Its further
   arguments are the folder's prefix, the launcher to write, and whether the
   reach is the usual one.  */
static const char follow_imports[]
    = "import ast, os\n"
      "from importlib.machinery import PathFinder\n"
      "prefix, launcher, usual = sys.argv[2], sys.argv[3], sys.argv[4] == "
      "'1'\n"
      "top, start = os.path.realpath(prefix), os.path.realpath(name)\n"
      "def upward(path):\n"
      " parent = os.path.dirname(path)\n"
      " return [] if path == top else [parent, *upward(parent)]\n"
      "own, *above = upward(start)\n"
      "further = sys.path + (above if usual else [])\n"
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
      "stems = [os.path.splitext(each)[0] for each in os.listdir(own)]\n"
      "hides = any(PathFinder.find_spec(each, further) for each in stems)\n"
      "search = further + [own] if hides else [own] + further\n"
      "def absolute(module, members):\n"
      " global search\n"
      " if module[0] in built_in: return\n"
      " spec = PathFinder.find_spec(module[0], [own])\n"
      " if spec and spec.origin not in (None, start):\n"
      "  if len(module) == 1 or spec.submodule_search_locations:\n"
      "   search = [own] + further\n"
      " follow(module + members, search)\n"
      /* ROOT becomes the outermost package: the highest folder that a relative
         import reaches, or one above that with an __init__.py.  */
      "def relative(file, level, names):\n"
      " global root\n"
      " for base in upward(file)[level - 1:level]:\n"
      "  follow(names, [base])\n"
      "  if usual and (root or file == start) and base in upward(start):\n"
      "   for folder in upward(start):\n"
      "    init = folder + '/__init__.py'\n"
      "    if len(folder) < len(base) and not os.path.isfile(init): break\n"
      "    use(init)\n"
      "    root = min(root or folder, folder, key=len)\n"
      "for file in files:\n"
      " path = file[len(top) + 1:]\n"
      " os.write(1, os.fsencode(path) + b'\\0')\n"
      " try:\n"
      "  data = open(file, 'rb').read()\n"
      "  compile(data, prefix + path, 'exec')\n"
      "  nodes = ast.walk(ast.parse(data))\n"
      " except Exception:\n"
      "  if usual: raise\n"
      "  continue\n"
      " for node in nodes:\n"
      "  if isinstance(node, ast.Import):\n"
      "   for each in node.names: absolute(each.name.split('.'), [])\n"
      "  elif isinstance(node, ast.ImportFrom):\n"
      "   module = node.module.split('.') if node.module else []\n"
      "   for each in node.names:\n"
      "    if node.level: relative(file, node.level, module + [each.name])\n"
      "    else: absolute(module, [each.name])\n";

/* And this writes the launcher, which runs the main source as __main__.  It
   loads ROOT by its file, as the folder above may hold classmates.  It keeps
   its own line out of a traceback.  */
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
      "  main.__package__ = name + own[len(root):].replace('/', '.')\n"
      "  main.__spec__ = util.spec_from_loader(main.__package__ + '.main', "
      "None)\n"
      "  import_module(main.__package__)\n"
      " exec(compile(open(start, 'rb').read(), start, 'exec'), vars(main))\n"
      "except Exception as error:\n"
      " error.__traceback__ = error.__traceback__.tb_next\n"
      " sys.excepthook(type(error), error, error.__traceback__)\n"
      " sys.exit(1)\n"
      "\"\"\")\n";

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
  sources_fill_recipe (sources, recipe);
  if (sources->count == 1)
    {
      recipe->script = check_main;
      recipe_set_program (
          recipe, string_printf ("%s", words_at (&recipe->absolutes, 0)));
      return compile_run (recipe, language, language->builds[0], "", child);
    }

  char *script
      = string_printf ("%s%s%s", check_main, follow_imports, write_launcher);
  recipe->script = script;
  recipe->prefix = sources->folder->prefix;
  int error = compile_run (
      recipe, language, language->builds[0],
      sources->reach == REACH_USUAL ? "%f %p 1" : "%f %p 0", child);
  recipe->script = NULL;
  free (script);
  use_listed (sources, slice_of (&child->output));
  sources_fill_recipe (sources, recipe);
  sources->worth_retrying[REACH_NEEDED] = sources_count_used (sources) > 1;
  return error;
}
