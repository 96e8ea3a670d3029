#include <config.h>

#include "mine-judge/solution/languages/object.h"

#include <stdlib.h>

#include "mine-judge/solution/languages/command.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"

/* The latest run of a compiler or of nm.  */
static struct child tool;

/* Run COMMAND with OPTIONS for OBJECT.  */
static void
run_tool (struct program *program, const struct object *object,
          const char *command, const char *options)
{
  const struct object *plain = object->plain ? object->plain : object;
  struct command_values values = { .includes = plain->headers.options,
                                   .product = object->name,
                                   .options = options };
  command_add_file (&values.inputs, object->source->name);
  command_run (program, command, &values, &tool);
  words_free (&values.inputs);
}

/* Make the files of OBJECT those of FOLDER that the compiler has read.  Its
   option -MP gives a line such as "my\ board$$.h:" for each header.  */
static void
read_dependencies (struct object *object, const struct folder *folder)
{
  static struct vector bytes;
  file_read (short_printf ("%s.d", object->name).text, &bytes);
  object->files.count = 1;
  for (struct slice rules = slice_of (&bytes); slice_size (rules) > 0;)
    {
      struct slice line = slice_take_line (&rules);
      if (slice_size (line) == 0 || *--line.end != ':')
        continue;
      struct short_string name = short_of (line);
      char *to = name.text;
      for (const char *from = to; (*to++ = *from) != '\0'; from++)
        if ((from[0] == '\\' && (from[1] == ' ' || from[1] == '#'))
            || (from[0] == '$' && from[1] == '$'))
          to[-1] = *++from;
      struct file *file = list_find (folder, name.text);
      if (file)
        files_add (&object->files, file);
    }
}

/* Try to make OBJECT with COMPILER.  */
static void
try_compiler (struct program *program, struct object *object,
              const char *compiler)
{
  const struct folder *folder = &program->solution->folder;
  const bool lists_files = folder->files.count > 1 && !object->plain;
  const struct short_string options = short_printf (
      "-c %s %s", object->options, lists_files ? "-MD -MP -MF %p.d" : "");
  run_tool (program, object, compiler, options.text);
  object->end = tool.end;
  object->messages.count = 0;
  bytes_add (&object->messages, slice_of (&tool.errors));
  headers_restore_names (&object->headers, folder, &object->messages);
  if (child_succeeded (&tool))
    object->compiler = compiler;
  if (object->compiler && lists_files)
    read_dependencies (object, folder);
}

/* The solution's object of SOURCE in LANGUAGE with OPTIONS, or null.  */
static struct object *
find_object (const struct solution *solution, const struct file *source,
             const struct language *language, const char *options)
{
  struct object *object = solution->objects;
  while (object
         && (object->source != source || object->language != language
             || strcmp (object->options, options) != 0))
    object = object->next;
  return object;
}

struct object *
object_compile (struct program *program, struct file *source,
                const struct language *language, const char *options)
{
  struct solution *solution = program->solution;
  struct object *object = find_object (solution, source, language, options);
  if (object)
    return object;
  object = memory_allocate (sizeof *object);
  *object
      = (struct object){ .source = source,
                         .language = language,
                         .options = string_printf ("%s", options),
                         .plain = find_object (solution, source, language, ""),
                         .name
                         = string_printf ("%s/%zu.o", solution->workspace,
                                          solution->names_taken++),
                         .next = solution->objects };
  solution->objects = object;
  files_add (&object->files, source);
  if (object->plain)
    {
      try_compiler (program, object, object->plain->compiler);
      return object;
    }

  /* Try the language's compilers until one succeeds or exceeds a limit.  */
  const char *const *compiler = language->compilers;
  headers_supply (&object->headers, solution, &object->files);
  do
    try_compiler (program, object, *compiler);
  while (child_reported_failure (&tool) && *++compiler);
  return object;
}

/* Add the symbol of LINE, which nm writes like these:

       0000000000000040 T Board::open(int, int)
                        U puts  */
static void
add_symbol (struct object *object, struct slice line)
{
  if (slice_size (line) > 0 && *line.start != ' ')
    code_take_word (&line);
  const int type = slice_take_visible (&line);
  if (slice_size (line) == 0 || type == 'v' || type == 'w')
    return;
  line.start++;
#ifdef __APPLE__
  /* There, each name of C has an underscore in front.  */
  line.start += slice_starts_with (line, "_");
#endif
  words_take (type == 'U' ? &object->undefined : &object->defined,
              string_of (line));
  if (strchr ("CVWu", type))
    words_take (&object->weak, string_of (line));
}

void
object_read_symbols (struct program *program, struct object *object)
{
  if (object->has_symbols || !object->compiler)
    return;
  run_tool (program, object, "nm -C -g %p", "");
  for (struct slice text = slice_of (&tool.output); slice_size (text) > 0;)
    add_symbol (object, slice_take_line (&text));
  words_sort (&object->undefined);
  words_sort (&object->defined);
  words_sort (&object->weak);
  object->has_symbols = true;
}

void
object_recall_errors (const struct object *object, struct child *child)
{
  child_clear (child);
  child->end = object->end;
  child->code = EXIT_FAILURE;
  bytes_add (&child->errors, slice_of (&object->messages));
}

void
object_free_all (struct object *object)
{
  for (struct object *next; object; object = next)
    {
      next = object->next;
      free (object->options);
      free (object->name);
      free (object->messages.items);
      free (object->files.items);
      headers_free (&object->headers);
      words_free (&object->undefined);
      words_free (&object->defined);
      words_free (&object->weak);
      free (object);
    }
}
