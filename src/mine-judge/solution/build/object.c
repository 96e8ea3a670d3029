#include <config.h>

#include "mine-judge/solution/build/object.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/solution/compile.h"

/* The latest run of a compiler or of nm.  */
static struct child tool;

/* Run COMMAND with OPTIONS for OBJECT, and give it the source as NAME.  */
static int
run_tool (const struct folder *folder, const struct object *object,
          const char *name, const char *command, const char *options,
          struct child *child)
{
  const struct object *plain = object->plain ? object->plain : object;
  struct recipe recipe = { .workspace = folder->workspace,
                           .includes = &plain->headers.folders,
                           .program = string_printf ("%s", object->file) };
  recipe_add_source (&recipe, name);
  int error = compile_run (&recipe, object->language, command, options, &tool);
  recipe_free (&recipe);
  if (error)
    child->failed_program = tool.failed_program;
  return error;
}

/* The files in RULES, from a compiler's option -MP.  That gives a line such as
   "my\ board.h:" for each file that the source includes.  */
static struct vector
files_in_rules (struct slice rules)
{
  struct vector files = { 0 };
  while (slice_size (rules) > 0)
    {
      struct slice line = slice_take_line (&rules);
      if (slice_size (line) == 0 || *--line.end != ':')
        continue;
      words_add_slice (&files, line);
      char *to = words_at (&files, files.count - 1);
      for (const char *from = to; (*to = *from) != '\0'; from++)
        to += *from != '\\';
    }
  return files;
}

/* Record the sources among the files in RULES as included by OBJECT.  */
static void
note_included (struct object *object, struct slice rules)
{
  struct vector files = files_in_rules (rules);
  for (size_t i = 0; i < files.count; i++)
    if (language_of (words_at (&files, i)))
      {
        char *real = realpath (words_at (&files, i), NULL);
        if (real)
          words_take (&object->included, real);
      }
  words_sort (&object->included);
  words_free (&files);
}

/* Try to make OBJECT with COMMAND.  */
static int
try_command (const struct folder *folder, struct object *object,
             const char *command, struct child *child)
{
  char *options
      = string_printf ("-c %s %s", object->options,
                       folder->sources.count > 1 ? "-MMD -MP -MF %p.d" : "");
  int error = run_tool (folder, object, object->source->name, command, options,
                        child);
  free (options);
  if (error)
    return error;
  object->end = tool.end;
  object->messages.count = 0;
  must_allocate (vector_append (&object->messages, tool.errors.items,
                                tool.errors.count, 1));
  headers_restore_names (&object->headers, folder, &object->messages);
  if (child_succeeded (&tool))
    {
      static struct vector rules;
      char *name = string_printf ("%s.d", object->file);
      file_read (name, &rules);
      free (name);
      note_included (object, slice_of (&rules));
      object->command = command;
    }
  return 0;
}

/* Ask the compiler's COMMAND which headers OBJECT lacks, and supply them.
   Return whether any is new.  Since the source has its absolute name, so have
   the headers that are found beside it; a missing one is listed as it is
   written.  */
static bool
supply_headers (struct folder *folder, struct object *object,
                const char *command, struct child *child)
{
  char *absolute = file_absolute_name (object->source->name);
  struct vector names = { 0 };
  if (run_tool (folder, object, absolute, command, "-M -MG -MP -MF -", child)
      == 0)
    names = files_in_rules (slice_of (&tool.output));
  bool has_new = false;
  for (size_t i = 0; i < names.count; i++)
    if (*words_at (&names, i) != '/')
      has_new |= headers_supply (&object->headers, folder, object->source,
                                 words_at (&names, i));
  words_free (&names);
  free (absolute);
  return has_new;
}

static bool
is_refused (const struct object *object)
{
  return !object->command && object->end == CHILD_EXITED;
}

/* Make OBJECT with the command of its plain one, if it has that.  Otherwise
   try the builds of its language, until one succeeds or exceeds a limit.  If
   the first fails, it is repeated for as long as missing headers turn up.  */
static int
make_object (struct folder *folder, struct object *object, struct child *child)
{
  if (object->plain)
    return try_command (folder, object, object->plain->command, child);

  const char *const *build = object->language->builds;
  headers_start (&object->headers, folder, object->source);
  int error;
  do
    error = try_command (folder, object, *build, child);
  while (!error && is_refused (object) && !folder->is_lone_file
         && supply_headers (folder, object, *build, child));
  while (!error && is_refused (object) && *++build)
    error = try_command (folder, object, *build, child);
  return error;
}

/* Set *RESULT to the object in FOLDER that is like WANTED, or else make it.
   This takes over the options of WANTED.  */
static int
find_or_make (struct folder *folder, struct object wanted,
              struct object **result, struct child *child)
{
  for (struct object *old = folder->objects; old; old = old->next)
    if (old->source == wanted.source && old->language == wanted.language
        && strcmp (old->options, wanted.options) == 0)
      {
        free (wanted.options);
        *result = old;
        return 0;
      }

  struct object *object = malloc (sizeof *object);
  must_allocate (object != NULL);
  *object = wanted;
  object->file
      = string_printf ("%s/%zu.o", folder->workspace, folder->files_made++);
  int error = make_object (folder, object, child);
  if (error)
    object_free (object);
  else
    {
      object->next = folder->objects;
      *result = folder->objects = object;
    }
  return error;
}

int
object_compile (struct folder *folder, struct source_file *source,
                const struct language *language, bool renames_main,
                struct object **object, struct child *child)
{
  /* Each "main" gets another name, as several may be linked.  Only "main" may
     lack a "return", so that warning would now be false.  */
  char *options = renames_main
                      ? string_printf ("-Dmain=main_%td -Wno-return-type",
                                       source - folder_source (folder, 0))
                      : string_printf ("%s", "");
  int error = find_or_make (folder,
                            (struct object){ .source = source,
                                             .language = language,
                                             .options = options },
                            object, child);
  if (!error && language == source->language)
    source->does_not_compile = !(*object)->command;
  return error;
}

int
object_compile_again (struct folder *folder, const struct object *plain,
                      const char *options, struct object **object,
                      struct child *child)
{
  struct object wanted
      = { .source = plain->source,
          .language = plain->language,
          .plain = plain,
          .options = string_printf ("%s %s", plain->options, options) };
  return find_or_make (folder, wanted, object, child);
}

int
object_read_symbols (const struct folder *folder, struct object *object,
                     struct child *child)
{
  if (object->has_symbols)
    return 0;
  int error = run_tool (folder, object, object->source->name, "nm -P -g %p",
                        "", child);
  if (!error)
    outline_object (&object->symbols, slice_of (&tool.output));
  object->has_symbols = !error;
  return error;
}

/* On macOS, each symbol has an underscore in front.  */
bool
object_has_main (const struct object *object)
{
  return words_have (&object->symbols.defines, "main")
         || words_have (&object->symbols.defines, "_main");
}

bool
object_finds_main (struct folder *folder, struct source_file *source)
{
  static struct child unused;
  struct object *object;
  return object_compile (folder, source, source->language, false, &object,
                         &unused)
             == 0
         && object->command
         && object_read_symbols (folder, object, &unused) == 0
         && object_has_main (object);
}

void
object_recall_errors (const struct object *object, struct child *child)
{
  child_clear (child);
  child->end = object->end;
  child->code = EXIT_FAILURE;
  must_allocate (vector_append (&child->errors, object->messages.items,
                                object->messages.count, 1));
}

void
object_free (struct object *object)
{
  free (object->options);
  free (object->file);
  free (object->messages.items);
  headers_free (&object->headers);
  words_free (&object->included);
  outline_free (&object->symbols);
  free (object);
}
