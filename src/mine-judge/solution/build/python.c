#include <config.h>

#include "mine-judge/solution/build/python.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/build/command.h"
#include "mine-judge/solution/nearest.h"

/* The script of a build is these four parts.  For a folder's only Python file,
   the second and the third are left out.  The first argument is the main
   source.  */
static const char prelude[]
    = "import sys\n"
      "built_in = {*sys.modules, *sys.builtin_module_names}\n"
      "sys.tracebacklimit = 0\n"
      "main, checked = sys.argv[1], []\n";

/* For each file of the program, print its name; and for each import that is
   not found, the importing file and a name such as "game/board/open".  Each
   gives two fields with a NUL after them.  The further arguments are the
   operand, the launcher to write, and pairs of a module and the folder that
   has it.  */
static const char follow_imports[]
    = "import ast, os\n"
      "from importlib.machinery import PathFinder\n"
      "operand, launcher = sys.argv[2:4]\n"
      "homes = dict(zip(sys.argv[4::2], sys.argv[5::2]))\n"
      "top, start = os.path.realpath(operand), os.path.realpath(main)\n"
      "def upward(path):\n"
      " parent = os.path.dirname(path)\n"
      " return [] if path == top else [parent, *upward(parent)]\n"
      "own = os.path.dirname(start)\n"
      "files, search, package = [start], [own] + sys.path, None\n"
      "def say(file, missing=''):\n"
      " os.write(1, os.fsencode(f'{file}\\0{missing}\\0'))\n"
      /* An import in a function or a "try" may never be reached, so a syntax
         error in its module is left for a run to find.  */
      "def use(file):\n"
      " if file.startswith(top + '/') and os.path.isfile(file):\n"
      "  if file not in files and file.endswith('.py'): files.append(file)\n"
      "  if is_sure and file in files: checked.append(file)\n"
      "def follow(names, path):\n"
      " spec = names and PathFinder.find_spec(names[0], path)\n"
      " if spec:\n"
      "  use(spec.origin or '')\n"
      "  follow(names[1:], list(spec.submodule_search_locations or []))\n"
      " return spec\n"
      /* PACKAGE becomes the outermost one that an import reaches.  For
         app/mine/a.py, "from .b import" and "import mine.b" give mine, and
         "from ..b import" gives app.  After a relative import, a folder above
         that counts too if it has an __init__.py.  */
      "def enter(base, is_relative):\n"
      " global package\n"
      " for folder in upward(start):\n"
      "  init = folder + '/__init__.py'\n"
      "  if len(folder) < len(base):\n"
      "   if not (is_relative and os.path.isfile(init)): break\n"
      "  use(init)\n"
      "  package = min(package or folder, folder, key=len)\n"
      "def import_relative(file, level, names):\n"
      " for base in upward(file)[level - 1:level]:\n"
      "  follow(names, [base])\n"
      "  if (package or file == start) and base in upward(start):\n"
      "   enter(base, True)\n"
      /* In mine/main.py, "from mine import x" means a mine.py beside it, if
         there is one, and otherwise the folder.  "import mine.x" always means
         a folder.  A main source queue.py imports the library's queue.  */
      "def import_absolute(file, module, members):\n"
      " global search\n"
      " first, names = module[0], module + members\n"
      " if first in built_in: return\n"
      " beside = PathFinder.find_spec(first, [own])\n"
      " if beside and not beside.submodule_search_locations:\n"
      "  if file == start == beside.origin: search = sys.path + [own]\n"
      "  if beside.origin == start or len(module) > 1: beside = None\n"
      " for base in [] if beside else upward(start):\n"
      "  if os.path.basename(base) == first and follow(names[1:], [base]):\n"
      "   homes[first] = base\n"
      "   return enter(base, False)\n"
      " if follow(names, search): return\n"
      " if first not in homes: return say(file, '/'.join(names))\n"
      " follow(names, [os.path.dirname(homes[first])])\n"
      "for file in files:\n"
      " say(file)\n"
      " try: tree = ast.parse(open(file, 'rb').read())\n"
      " except Exception: continue\n"
      " for node in ast.walk(tree):\n"
      "  is_sure = getattr(node, 'col_offset', 1) == 0\n"
      "  is_sure &= file == start or file in checked\n"
      "  if isinstance(node, ast.Import):\n"
      "   for each in node.names: import_absolute(file, each.name.split('.'), "
      "[])\n"
      "  elif isinstance(node, ast.ImportFrom):\n"
      "   module = node.module.split('.') if node.module else []\n"
      "   for each in node.names:\n"
      "    if not node.level: import_absolute(file, module, [each.name])\n"
      "    else: import_relative(file, node.level, module + [each.name])\n"
      "checked = [operand + file[len(top) + 1:] for file in checked]\n";

/* Write the launcher, which runs the main source as __main__.  It loads the
   package by its file, as the folder above may hold classmates.  It keeps its
   own line out of a traceback.  */
static const char write_launcher[]
    = "with open(launcher, 'w') as out:\n"
      " out.write('start, own, package, search, homes = ')\n"
      " out.write(ascii((start, own, package, search, homes)) + \"\"\"\n"
      "import os, sys\n"
      "from importlib import import_module, machinery\n"
      "if package: from importlib import util\n"
      "class Nearest:\n"
      " def find_spec(name, path=None, target=None):\n"
      "  if name in homes:\n"
      "   folder = os.path.dirname(homes[name])\n"
      "   return machinery.PathFinder.find_spec(name, [folder])\n"
      "sys.meta_path.append(Nearest)\n"
      "sys.argv[0], sys.path[:] = start, search\n"
      "main = sys.modules['__main__'] = type(sys)('__main__')\n"
      "main.__file__, main.__builtins__ = start, __builtins__\n"
      "try:\n"
      " if package:\n"
      "  name = os.path.basename(package).replace('.', '_')\n"
      "  spec = util.spec_from_file_location(name, package + '/__init__.py')\n"
      "  sys.modules[name] = util.module_from_spec(spec)\n"
      "  if os.path.isfile(spec.origin):\n"
      "   spec.loader.exec_module(sys.modules[name])\n"
      "  main.__package__ = name + own[len(package):].replace('/', '.')\n"
      "  main.__spec__ = util.spec_from_loader(main.__package__ + '.main', "
      "None)\n"
      "  import_module(main.__package__)\n"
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
      "for name in dict.fromkeys(checked):\n"
      " compile(open(name, 'rb').read(), name, 'exec')\n";

/* The arguments before the pairs.  */
enum
{
  FIXED_ARGUMENTS = 3
};

/* If FILE has the module IMPORTED, or one that it is in, the size of the part
   of its path that ends with the first name; else 0.  "src/game/board.py" and
   "src/game/__init__.py" have "game/board/open", and give "src/game".  */
static size_t
home_size (const struct file *file, const char *imported)
{
  const struct slice stem = file_stem (file->path);
  const bool is_package = slice_equals (stem, "__init__");
  const char *end = is_package ? stem.start - 1 : stem.end;
  for (const char *at = file->path; at < end; at += strcspn (at, "/") + 1)
    {
      const size_t size = (size_t)(end - at);
      if (strncmp (at, imported, size) == 0
          && (imported[size] == '/' || imported[size] == '\0'))
        return (size_t)(at - file->path) + strcspn (imported, "/");
    }
  return 0;
}

/* A package's __init__.py and its module are no rivals.  */
static int
fit_module (struct file *file, void *imported)
{
  if (home_size (file, imported) == 0)
    return 0;
  return slice_equals (file_stem (file->path), "__init__") ? 1 : 2;
}

/* USER has not found IMPORTED.  Add its first name and the nearest home of
   that to ARGUMENTS, unless they have the name.  */
static void
add_home (struct program *program, struct vector *arguments,
          const struct file *user, char *imported)
{
  const struct slice name = { imported, imported + strcspn (imported, "/") };
  for (size_t i = FIXED_ARGUMENTS; i < arguments->count; i += 2)
    if (slice_equals (name, words_at (arguments, i)))
      return;
  const struct folder *folder = &program->solution->folder;
  const struct file *file = nearest_find (
      folder, (struct need){ user, fit_module, imported }, &program->rivals);
  if (!file)
    return;
  words_take (arguments, string_of (name));
  words_take (arguments,
              string_printf ("%s%.*s", folder->root,
                             (int)home_size (file, imported), file->path));
}

/* Take in what follow_imports has printed.  Return whether that gives further
   ARGUMENTS.  */
static bool
read_imports (struct program *program, struct vector *arguments)
{
  const size_t before = arguments->count;
  struct vector *output = &program->child.output;
  const size_t size = output->count;
  must_allocate (VECTOR_APPEND (output, "\0", 2));
  for (char *name = output->items; name < (char *)output->items + size;)
    {
      char *missing = name + strlen (name) + 1;
      struct file *file = list_find (&program->solution->folder, name);
      if (file)
        files_add (&program->files, file);
      if (file && *missing)
        add_home (program, arguments, file, missing);
      name = missing + strlen (missing) + 1;
    }
  return arguments->count > before;
}

int
python_build (struct program *program)
{
  const struct file *main_source = program->main;
  struct vector others
      = nearest_first (&program->solution->folder, main_source);
  const bool is_alone = others.count == 0;
  free (others.items);
  char *script
      = string_printf ("%s%s%s%s", prelude, is_alone ? "" : follow_imports,
                       is_alone ? "" : write_launcher, check_syntax);
  char *product = is_alone ? realpath (main_source->name, NULL)
                           : string_printf ("%s/launcher", program->workspace);
  if (!product)
    product = file_absolute_name (main_source->name);

  struct command_values values = { .script = script };
  command_add_file (&values.inputs, main_source->name);
  words_take (&values.inputs, string_of ((struct slice){ main_source->name,
                                                         main_source->path }));
  words_add (&values.inputs, product);
  int error;
  do
    error = command_run (program, program->language->compilers[0], &values,
                         &program->child);
  while (!error && read_imports (program, &values.inputs));
  if (!error && child_succeeded (&program->child))
    command_set_run (program, BUILD_PLAIN, product);
  words_free (&values.inputs);
  free (product);
  free (script);
  return error;
}
