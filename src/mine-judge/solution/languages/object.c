#include <config.h>

#include "mine-judge/solution/languages/object.h"

#include <stdlib.h>

#include "mine-judge/solution/languages/command.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"

/* The latest run of a compiler or of nm.  */
static struct child tool;

/* Run COMMAND with OPTIONS for OBJECT.  */
static int
run_tool (struct program *program, const struct object *object,
          const char *command, const char *options)
{
  const struct object *plain = object->plain ? object->plain : object;
  struct command_values values = { .includes = plain->headers.options,
                                   .product = object->name,
                                   .options = options };
  command_add_file (&values.inputs, object->source->name);
  const int error = command_run (program, command, &values, &tool);
  words_free (&values.inputs);
  return error;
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
static int
try_compiler (struct program *program, struct object *object,
              const char *compiler)
{
  const struct folder *folder = &program->solution->folder;
  const bool lists_files = folder->files.count > 1 && !object->plain;
  const struct short_string options = short_printf (
      "-c %s %s", object->options, lists_files ? "-MD -MP -MF %p.d" : "");
  const int error = run_tool (program, object, compiler, options.text);
  if (error)
    return error;
  object->end = tool.end;
  object->messages.count = 0;
  must_allocate (slice_append (&object->messages, slice_of (&tool.errors)));
  headers_restore_names (&object->headers, folder, &object->messages);
  if (child_succeeded (&tool))
    object->compiler = compiler;
  if (object->compiler && lists_files)
    read_dependencies (object, folder);
  return 0;
}

/* Make OBJECT with the compiler of its plain one, if it has that.  Otherwise
   try those of its language, until one succeeds or exceeds a limit.  */
static int
make_object (struct program *program, struct object *object)
{
  if (object->plain)
    return try_compiler (program, object, object->plain->compiler);

  const char *const *compiler = object->language->compilers;
  headers_supply (&object->headers, program->solution, &object->files);
  int error;
  do
    error = try_compiler (program, object, *compiler);
  while (!error && !object->compiler && object->end == CHILD_EXITED
         && *++compiler);
  return error;
}

/* Set *RESULT to the solution's object that is like WANTED and has OPTIONS, or
   else make it.  */
static int
find_or_make (struct program *program, struct object wanted,
              const char *options, struct object **result)
{
  struct solution *solution = program->solution;
  for (*result = solution->objects; *result; *result = (*result)->next)
    if ((*result)->source == wanted.source
        && (*result)->language == wanted.language
        && strcmp ((*result)->options, options) == 0)
      return 0;

  struct object *object = *result = memory_allocate (sizeof *object);
  *object = wanted;
  object->options = string_printf ("%s", options);
  object->name = string_printf ("%s/%zu.o", solution->workspace,
                                solution->names_taken++);
  files_add (&object->files, object->source);
  object->next = solution->objects;
  solution->objects = object;
  return make_object (program, object);
}

int
object_compile (struct program *program, struct file *source,
                const struct language *language, struct object **object)
{
  return find_or_make (
      program, (struct object){ .source = source, .language = language }, "",
      object);
}

int
object_compile_again (struct program *program, const struct object *plain,
                      const char *options, struct object **object)
{
  return find_or_make (program,
                       (struct object){ .source = plain->source,
                                        .language = plain->language,
                                        .plain = plain },
                       options, object);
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

int
object_read_symbols (struct program *program, struct object *object)
{
  if (object->has_symbols || !object->compiler)
    return 0;
  const int error = run_tool (program, object, "nm -C -g %p", "");
  if (error)
    return error;
  for (struct slice text = slice_of (&tool.output); slice_size (text) > 0;)
    add_symbol (object, slice_take_line (&text));
  words_sort (&object->undefined);
  words_sort (&object->defined);
  words_sort (&object->weak);
  object->has_symbols = true;
  return 0;
}

bool
object_has_main (const struct object *object)
{
  return words_have (&object->defined, "main");
}

void
object_recall_errors (const struct object *object, struct child *child)
{
  child_clear (child);
  child->end = object->end;
  child->code = EXIT_FAILURE;
  must_allocate (slice_append (&child->errors, slice_of (&object->messages)));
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
