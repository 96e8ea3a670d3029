/* Preparing a Python program: finding the modules that it imports from its
   folder, and checking their syntax.  Python itself does both, and runs none
   of them.

   A program imports from its own folder, then from the library, and then from
   the nearest file of the missing name.  If it imports its own package, it
   runs as a module of that, and otherwise as a script.  A folder's only file
   imports from the library alone, since its neighbours may be classmates.  */

#include <config.h>

#include <stdlib.h>

#include "mine-judge/solution/languages/command.h"
#include "mine-judge/solution/nearest.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "support/unicode.h"

/* make writes the bytes of each script as numbers.  */
static const char prepare_script[] = {
#include "python-prepare.inc"
};
static const char launch_script[] = {
#include "python-launch.inc"
};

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

/* A package's __init__.py and its module are not equally good suppliers.  */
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
  const struct file *file
      = nearest_find (folder, (struct need){ user, fit_module, imported },
                      &program->suppliers);
  if (!file)
    return;
  words_take (arguments, string_of (name));
  words_take (arguments,
              string_printf ("%s%.*s", folder->root,
                             (int)home_size (file, imported), file->path));
}

/* Take in what python-prepare.py has printed.  Return whether that gives further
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

/* In the stack of a time-out, Python writes NAME in ASCII, as "L\xf6sung.py".
   Show SHOWN in place of that.  */
static void
rename_escaped (struct program *program, const char *name, const char *shown)
{
  struct string_stream text;
  FILE *out = string_open (&text);
  for (const char *rest = name; *rest;)
    {
      int32_t character;
      rest += utf8_decode_final (rest, strlen (rest), &character);
      unsigned value = (unsigned)character;
      /* Python keeps a byte that is not UTF-8 as a surrogate.  */
      if (character >= UNICODE_BAD_BYTE)
        value = 0xdc00 | (value & 0xff);
      if (value <= '~')
        fputc (character, out);
      else if (value <= 0xff)
        fprintf (out, "\\x%02x", value);
      else
        fprintf (out, value <= 0xffff ? "\\u%04x" : "\\U%08x", value);
    }
  char *escaped = string_close (&text);
  if (strcmp (escaped, name) != 0)
    program_rename (program, escaped, shown);
  free (escaped);
}

void
python_build (struct program *program)
{
  const struct file *main_source = program->main;
  struct command_values values = { .script = prepare_script };
  command_add_file (&values.inputs, main_source->name);
  words_take (&values.inputs,
              string_printf ("%s/settings", program->workspace));
  if (program->solution->folder.files.count > 1)
    words_add (&values.inputs, list_operand (main_source).text);

  do
    command_run (program, program->language->compilers[0], &values,
                 &program->child);
  while (read_imports (program, &values.inputs));
  rename_escaped (program, program->solution->folder.root, "");
  for (size_t i = 0; i < program->files.count; i++)
    {
      const char *name = file_base_name (files_at (&program->files, i)->path);
      rename_escaped (program, name, name);
    }

  const struct short_string launcher
      = short_printf ("%s/launcher", program->workspace);
  if (!file_write (launcher.text, slice_of_string (launch_script)))
    program->state = PROGRAM_TROUBLE;
  else if (child_succeeded (&program->child))
    command_set_run (program, BUILD_PLAIN, launcher.text);
  words_free (&values.inputs);
}
