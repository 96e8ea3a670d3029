#include <config.h>

#include "mine-judge/solution/users.h"

#include <stdlib.h>

#include "mine-judge/files.h"
#include "mine-judge/memory.h"
#include "mine-judge/process/words.h"
#include "mine-judge/solution/nearest.h"

/* The name by which others refer to FILE, as a new string: "board" for
   board.c, and "game" for game/__init__.py.  */
static char *
name_of (const struct file *file)
{
  struct slice name = file_stem (file->path);
  if (slice_equals (name, "__init__") && name.start > file->path)
    for (name.end = --name.start;
         name.start > file->path && name.start[-1] != '/';)
      name.start--;
  return string_of (name);
}

/* Whether USER has NAME in a place where its language names files:

       #include "board.h"        from game import (
       new Board (n)                 board, cells)  */
static bool
imports (const struct file *user, const char *name)
{
  const char *keyword = user->language->import;
  struct slice text = list_text (user);
  if (!keyword)
    return code_mentions (text, name);
  while (slice_size (text) > 0)
    {
      struct slice line = slice_take_line (&text);
      if (!slice_find (line, keyword))
        continue;
      if (line.end[-1] == '(' && slice_find (text, ")"))
        line.end = text.start = slice_find (text, ")");
      if (code_mentions (line, name))
        return true;
    }
  return false;
}

/* Whether USER has a file of the same name nearer than FILE, as each exercise
   may have its own board.c.  */
static bool
has_nearer (const struct folder *folder, const struct file *user,
            const struct file *file)
{
  for (size_t i = 0; i < folder->files.count; i++)
    {
      const struct file *other = files_at (&folder->files, i);
      if (strcmp (file_base_name (other->path), file_base_name (file->path))
              == 0
          && nearest_distance (user, other) < nearest_distance (user, file))
        return true;
    }
  return false;
}

/* The functions that FILE defines, as sorted words.  */
static struct vector
functions_of (const struct file *file)
{
  struct vector names = { 0 };
  for (struct slice text = list_text (file); slice_size (text) > 0;)
    {
      const struct slice word = code_take_word (&text);
      if (code_has_body (text))
        words_take (&names, string_of (word));
    }
  words_sort (&names);
  return names;
}

/* Whether USER declares or calls one of FUNCTIONS, and does not define it.  C
   needs no header for that:

       int solve (void);
       int main (void) { return solve (); }  */
static bool
calls (const struct file *user, const struct vector *functions)
{
  static const char *const keywords[]
      = { "catch", "for", "if", "sizeof", "switch", "while" };
  const struct slice text = list_text (user);
  for (size_t i = 0; i < functions->count; i++)
    {
      const char *name = words_at (functions, i);
      bool is_keyword = false;
      for (size_t j = 0; j < COUNT_OF (keywords); j++)
        is_keyword |= strcmp (name, keywords[j]) == 0;
      for (struct slice rest = text;
           !is_keyword && code_take_through (&rest, name);)
        {
          const char *start = rest.start - strlen (name);
          const bool is_member
              = start > text.start && strchr (".:>", start[-1]);
          if (!is_member && slice_take_visible (&rest) == '(')
            {
              if (!code_defines (text, name))
                return true;
              break;
            }
        }
    }
  return false;
}

struct vector
users_find (const struct folder *folder, struct file *file,
            bool takes_set_aside, size_t most)
{
  struct vector users = { 0 };
  struct vector others = nearest_first (folder, file);
  size_t kept = 0;
  for (size_t i = 0; i < others.count; i++)
    if (takes_set_aside || !files_at (&others, i)->is_set_aside)
      ((struct file **)others.items)[kept++] = files_at (&others, i);
  others.count = kept;

  files_add (&users, file);
  for (size_t done = 0; done < users.count && users.count <= most; done++)
    {
      const struct file *used = files_at (&users, done);
      /* Nothing is linked with a second "main".  */
      if (used->language->link && used->seems_main)
        continue;
      char *name = name_of (used);
      for (size_t i = 0; i < others.count && users.count <= most; i++)
        {
          struct file *user = files_at (&others, i);
          if (imports (user, name) && !has_nearer (folder, user, used))
            files_add (&users, user);
        }
      free (name);
    }

  if (file->language->link && !file->is_header && !file->seems_main)
    {
      struct vector functions = functions_of (file);
      for (size_t i = 0; i < others.count && users.count <= most; i++)
        {
          struct file *user = files_at (&others, i);
          if (user->seems_main && calls (user, &functions)
              && !has_nearer (folder, user, file))
            files_add (&users, user);
        }
      words_free (&functions);
    }
  free (others.items);
  return users;
}
