/* The sources and headers of a solution, and sets of them.  */

#ifndef MINE_JUDGE_SOLUTION_FILE_SET_H
#define MINE_JUDGE_SOLUTION_FILE_SET_H

#include "mine-judge/solution/language.h"

/* A source or a header.  */
struct file
{
  /* With the operand in front; and the part of that within the folder.  */
  char *name;
  const char *path;
  /* A header's is C++.  */
  const struct language *language;
  bool is_header;
  /* Its path says that it is not the solution, as "old/a.c" does.  */
  bool is_set_aside;
  /* It is one of the starter's.  */
  bool is_unchanged;
  /* As in struct code.  Every solution must have the word.  */
  bool has_word, has_exact_word;
  /* To judge by its text, it defines "main"; or it is a script.  */
  bool seems_main;
};

/* "Files" are a vector of struct file *, with none twice.  */

static inline struct file *
files_at (const struct vector *files, size_t index)
{
  return ((struct file *const *)files->items)[index];
}

bool files_have (const struct vector *files, const struct file *file);

/* Add FILE, which is not there yet.  */
void files_append (struct vector *files, struct file *file);

/* Add FILE, unless it is there.  Return whether it is new.  */
bool files_add (struct vector *files, struct file *file);

/* Likewise for each of the files OTHERS.  */
void files_add_all (struct vector *files, const struct vector *others);

/* Whether ONE and OTHER differ in their bytes.  */
bool files_differ (const struct file *one, const struct file *other);

#endif
