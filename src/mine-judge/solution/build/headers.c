#include <config.h>

#include "mine-judge/solution/build/headers.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/process/words.h"
#include "mine-judge/solution/nearest.h"

struct stub
{
  /* The name as it is included; and the stub, as the compiler calls it.  */
  char *included, *name;
  /* The student's file, and the files that would have done as well.  */
  struct file *file;
  struct vector rivals;
};

/* One line such as '#include "..\inc\board.h"'.  */
struct include
{
  const struct file *user;
  /* The name as it is written, and the same with forward slashes.  */
  char *written, *name;
  bool is_quoted;
};

static struct stub *
stub_at (const struct headers *headers, size_t index)
{
  return (struct stub *)headers->stubs.items + index;
}

/* Whether the path of FILE ends with NAME: best in the same letter case.  */
static int
fit_name (struct file *file, void *name)
{
  if (strlen (file->path) < strlen (name))
    return 0;
  const char *end = file->path + strlen (file->path) - strlen (name);
  if ((end > file->path && end[-1] != '/') || strcasecmp (end, name) != 0)
    return 0;
  return strcmp (end, name) == 0 ? 2 : 1;
}

/* Write the file NAME, which includes TARGET of FOLDER.  */
static bool
write_stub (const char *name, const struct folder *folder,
            const struct file *target)
{
  char *parent = string_of (file_folder (name));
  /* A header's name has no escapes, but there are two ways to enclose it.  */
  const bool has_quote
      = strchr (folder->root, '"') || strchr (target->path, '"');
  char *line
      = string_printf (has_quote ? "#include <%s%s>\n" : "#include \"%s%s\"\n",
                       folder->root, target->path);
  const bool is_written = file_make_folder (parent)
                          && file_write (name, slice_of_string (line)) == 0;
  free (parent);
  free (line);
  return is_written;
}

/* Make a stub for INCLUDE, which the compiler finds by OPTION.  Return whether
   it is new.

   Each stub has a folder of its own.  For "../../inc/a.h", the stub is inc/a.h
   there, and the compiler searches a folder two levels below.  What follows
   the leading dots is the end of a real path, so it has no "..": no name leads
   out of the workspace.  */
static bool
add_stub (struct headers *headers, struct solution *solution,
          const struct include *include, const char *option)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    if (strcmp (stub_at (headers, i)->included, include->written) == 0)
      return false;
  char *rest = include->name;
  while (strncmp (rest, "../", 3) == 0 || strncmp (rest, "./", 2) == 0)
    rest = strchr (rest, '/') + 1;
  struct stub stub = { 0 };
  stub.file = nearest_find (&solution->folder,
                            (struct need){ include->user, fit_name, rest },
                            &stub.rivals);
  if (!stub.file)
    return false;

  char *search = string_printf ("%s/%zu/%.*s", solution->workspace,
                                solution->names_taken++,
                                (int)(rest - include->name), include->name);
  /* Turn each "../" at its end into "__/".  */
  for (char *dot = search + strlen (solution->workspace);
       (dot = strchr (dot, '.')) != NULL;)
    *dot = '_';
  words_add (&headers->options, option);
  words_take (&headers->options, search);
  stub.included = string_printf ("%s", include->written);
  stub.name = string_printf ("%s%s", search, include->written);
  must_allocate (VECTOR_APPEND (&headers->stubs, &stub, 1));
  return file_make_folder (search)
         && write_stub (stub.name, &solution->folder, stub.file);
}

/* If LINE is an #include, fill in the rest of *INCLUDE and return true.  */
static bool
read_include (struct slice line, struct include *include)
{
  if (slice_take_visible (&line) != '#'
      || !slice_equals (code_take_word (&line), "include"))
    return false;
  const int opening = slice_take_visible (&line);
  include->is_quoted = opening == '"';
  line.end = slice_find (line, include->is_quoted ? "\"" : ">");
  if (!line.end || (opening != '"' && opening != '<'))
    return false;

  include->written = string_of (line);
  include->name = string_of (line);
  /* Programs for Windows have both "inc\a.h" and "inc\\a.h".  */
  char *to = include->name;
  for (const char *from = include->written; *from; from++)
    if (*from != '\\' || from[1] != '\\')
      *to++ = (char)(*from == '\\' ? '/' : *from);
  *to = '\0';
  return true;
}

/* Whether the compiler has not found INCLUDE.  It lists such a name as it is
   written, but without a leading "./", and Clang with forward slashes.  */
static bool
is_missing (const struct include *include, const struct vector *listed)
{
  return words_have (listed, include->written)
         || words_have (listed, include->name)
         || (strncmp (include->name, "./", 2) == 0
             && words_have (listed, include->name + 2));
}

/* Whether INCLUDE is in quotes, and yet is not beside its user.  */
static bool
is_quoted_from_elsewhere (const struct include *include)
{
  const struct slice folder = file_folder (include->user->name);
  char *beside = string_printf ("%.*s%s", (int)slice_size (folder),
                                folder.start, include->written);
  const bool result = include->is_quoted && access (beside, F_OK) != 0;
  free (beside);
  return result;
}

/* Make stubs for the includes of FILES: for those that LISTED shows as
   missing, or if that is null, for those that may have come from the
   system.  */
static bool
supply (struct headers *headers, struct solution *solution,
        const struct vector *files, const struct vector *listed)
{
  static struct code code;
  bool has_new = false;
  for (size_t i = 0; i < files->count; i++)
    {
      struct include include = { .user = files_at (files, i) };
      code_read (&code, include.user->name, include.user->language);
      for (struct slice text = code.text; slice_size (text) > 0;)
        if (read_include (slice_take_line (&text), &include))
          {
            if (listed ? is_missing (&include, listed)
                       : is_quoted_from_elsewhere (&include))
              has_new |= add_stub (headers, solution, &include,
                                   listed ? "-I" : "-iquote");
            free (include.written);
            free (include.name);
          }
    }
  return has_new;
}

bool
headers_supply (struct headers *headers, struct solution *solution,
                const struct vector *files, const struct vector *listed)
{
  return supply (headers, solution, files, listed)
         || supply (headers, solution, files, NULL);
}

void
headers_add_rivals (const struct headers *headers, const struct vector *files,
                    struct vector *rivals)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    if (files_have (files, stub_at (headers, i)->file))
      files_add_all (rivals, &stub_at (headers, i)->rivals);
}

void
headers_restore_names (const struct headers *headers,
                       const struct folder *folder, struct vector *messages)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    {
      /* The two ways in which a stub starts the list of including files.  */
      const struct stub *stub = stub_at (headers, i);
      char *continued
          = string_printf ("%s:1,\n                 from ", stub->name);
      char *whole
          = string_printf ("In file included from %s:1:\n", stub->name);
      errors_replace (messages, continued, "");
      errors_replace (messages, whole, "");
      errors_replace (messages, stub->name, stub->file->name);
      free (continued);
      free (whole);
    }
  if (headers->stubs.count > 0)
    {
      const struct file *file = stub_at (headers, 0)->file;
      char *operand = string_of ((struct slice){ file->name, file->path });
      errors_replace (messages, folder->root, operand);
      free (operand);
    }
}

void
headers_free (struct headers *headers)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    {
      free (stub_at (headers, i)->included);
      free (stub_at (headers, i)->name);
      free (stub_at (headers, i)->rivals.items);
    }
  free (headers->stubs.items);
  words_free (&headers->options);
}
