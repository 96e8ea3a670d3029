#include <config.h>

#include "mine-judge/solution/python.h"

#include "mine-judge/solution/compile.h"

/* Unlike its function compile, Python's reader of files wants UTF-8 in
   comments too, unless the file names its encoding.  */
static const char python_check[]
    = "import re, sys\n"
      "sys.tracebacklimit = 0\n"
      "for name in sys.argv[1:]:\n"
      " data = open(name, 'rb').read()\n"
      " compile(data, name, 'exec')\n"
      " if not re.match(rb'\\xef\\xbb\\xbf|(.*\\n)?.*#.*coding[:=]', data):\n"
      "  for number, line in enumerate(data.splitlines(), 1):\n"
      "   try: line.decode()\n"
      "   except ValueError as error: sys.exit(f'{name}:{number}: {error}')\n";

int
python_build (struct sources *sources, struct recipe *recipe,
              struct child *child)
{
  const struct language *language = sources->language;
  sources_use_needed (sources);
  sources_fill_recipe (sources, recipe);
  recipe->script = python_check;
  return compile_run (recipe, language, language->builds[0], "", child);
}
