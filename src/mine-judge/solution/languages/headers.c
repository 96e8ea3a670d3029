#include <config.h>

#include "mine-judge/solution/languages/headers.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "mine-judge/solution/nearest.h"
#include "mine-judge/util/files.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/words.h"

struct stub
{
  /* The name as it is included; and the stub, as the compiler calls it.  */
  char *included, *name;
  bool is_quoted;
  /* The student's file, and the files that would have done as well.  */
  struct file *file;
  struct vector suppliers;
};

/* One line such as '#include "..\inc\board.h"'.  */
struct include
{
  const struct file *user;
  /* The name as it is written, and the same with forward slashes.  */
  struct short_string written, name;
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
static void
write_stub (const char *name, const struct folder *folder,
            const struct file *target)
{
  /* A header's name has no escapes, but there are two ways to enclose it.  */
  const bool has_quote
      = strchr (folder->root, '"') || strchr (target->path, '"');
  const struct short_string line
      = short_printf (has_quote ? "#include <%s%s>\n" : "#include \"%s%s\"\n",
                      folder->root, target->path);
  if (file_make_folder (short_of (file_folder (name)).text))
    file_write (name, slice_of_string (line.text));
}

/* The file that a stub supplies for INCLUDE, which is made if need be; or null.

   Each stub has a folder of its own.  For "../../inc/a.h", the stub is inc/a.h
   there, and the compiler searches a folder two levels below.  What follows
   the leading dots is the end of a real path, so it has no "..": no name leads
   out of the workspace.  */
static struct file *
find_stub (struct headers *headers, struct solution *solution,
           struct include *include)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    if (strcmp (stub_at (headers, i)->included, include->written.text) == 0
        && stub_at (headers, i)->is_quoted == include->is_quoted)
      return stub_at (headers, i)->file;
  char *rest = include->name.text;
  while (strncmp (rest, "../", 3) == 0 || strncmp (rest, "./", 2) == 0)
    rest = strchr (rest, '/') + 1;
  struct stub stub = { .is_quoted = include->is_quoted };
  stub.file = nearest_find (&solution->folder,
                            (struct need){ include->user, fit_name, rest },
                            &stub.suppliers);
  if (!stub.file)
    return NULL;

  char *search = string_printf (
      "%s/%zu/%.*s", solution->workspace, solution->names_taken++,
      (int)(rest - include->name.text), include->name.text);
  /* Turn each "../" at its end into "__/".  */
  for (char *dot = search + strlen (solution->workspace);
       (dot = strchr (dot, '.')) != NULL;)
    *dot = '_';
  words_add (&headers->options, include->is_quoted ? "-iquote" : "-idirafter");
  words_take (&headers->options, search);
  stub.included = string_printf ("%s", include->written.text);
  stub.name = string_printf ("%s%s", search, include->written.text);
  must_allocate (VECTOR_APPEND (&headers->stubs, &stub, 1));
  if (file_make_folder (search))
    write_stub (stub.name, &solution->folder, stub.file);
  return stub.file;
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

  include->written = short_of (line);
  /* Programs for Windows have both "inc\a.h" and "inc\\a.h".  */
  char *to = include->name.text;
  for (const char *from = include->written.text; *from; from++)
    if (*from != '\\' || from[1] != '\\')
      *to++ = (char)(*from == '\\' ? '/' : *from);
  *to = '\0';
  return true;
}

/* The student's file for INCLUDE, or null.  */
static struct file *
find_included (struct headers *headers, struct solution *solution,
               struct include *include)
{
  const struct short_string beside = short_printf (
      "%s%s", short_of (file_folder (include->user->name)).text,
      include->written.text);
  return include->is_quoted && access (beside.text, F_OK) == 0
             ? list_find (&solution->folder, beside.text)
             : find_stub (headers, solution, include);
}

void
headers_supply (struct headers *headers, struct solution *solution,
                struct vector *files)
{
  static struct code code;
  for (size_t i = 0; i < files->count; i++)
    {
      struct include include = { .user = files_at (files, i) };
      code_read (&code, include.user->name, include.user->language);
      for (struct slice text = code.text; slice_size (text) > 0;)
        if (read_include (slice_take_line (&text), &include))
          {
            struct file *file = find_included (headers, solution, &include);
            if (file)
              files_add (files, file);
          }
    }
}

void
headers_add_suppliers (const struct headers *headers,
                       const struct vector *files, struct vector *suppliers)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    if (files_have (files, stub_at (headers, i)->file))
      files_add_all (suppliers, &stub_at (headers, i)->suppliers);
}

void
headers_restore_names (const struct headers *headers,
                       const struct folder *folder, struct vector *messages)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    {
      /* The two ways in which a stub starts the list of including files.  */
      const struct stub *stub = stub_at (headers, i);
      errors_replace (
          messages,
          short_printf ("%s:1,\n                 from ", stub->name).text, "");
      errors_replace (
          messages,
          short_printf ("In file included from %s:1:\n", stub->name).text, "");
      errors_replace (messages, stub->name, stub->file->name);
    }
  if (headers->stubs.count > 0)
    errors_replace (messages, folder->root,
                    list_operand (stub_at (headers, 0)->file).text);
}

void
headers_free (struct headers *headers)
{
  for (size_t i = 0; i < headers->stubs.count; i++)
    {
      free (stub_at (headers, i)->included);
      free (stub_at (headers, i)->name);
      free (stub_at (headers, i)->suppliers.items);
    }
  free (headers->stubs.items);
  words_free (&headers->options);
}
