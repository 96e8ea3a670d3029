/* Building a program of C and C++.  Each source is compiled by itself, in its
   own language.  The main source is linked alone at first.  For each symbol
   that the linker then misses, the nearest helper that defines it is added,
   until the link succeeds or no helper is left.  So a source that nothing
   needs is never linked.  */

#include <config.h>

#include "mine-judge/solution/languages/command.h"
#include "mine-judge/solution/languages/symbols.h"
#include "mine-judge/util/memory.h"

/* The assertions catch an index beyond the size of a C++ container.
   The two exceptions are for arrays of no elements, as when M is 0.  */
static const char sanitizer_options[]
    = "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all"
      " -fno-sanitize=vla-bound,nonnull-attribute -D_GLIBCXX_ASSERTIONS";

/* Optimizing hides some undefined behaviour, but C's plain "inline" links only
   with it.  Older compilers have no pattern.  The first is for Clang, which
   otherwise gives its checks no line: a time-out often stops in one.  */
static const char *const sanitizer_variants[] = {
  "-O0 -ftrivial-auto-var-init=pattern -mllvm -use-unknown-locations=Disable",
  "-O0 -ftrivial-auto-var-init=pattern", "-O2 -ftrivial-auto-var-init=pattern",
  "-O0", "-O2"
};

static struct object *
object_at (const struct program *program, size_t index)
{
  return ((struct object *const *)program->objects.items)[index];
}

/* Add OBJECT to PROGRAM, unless it is there.  */
static void
add_object (struct program *program, const struct object *object)
{
  for (size_t i = 0; i < program->objects.count; i++)
    if (object_at (program, i) == object)
      return;
  must_allocate (
      vector_append (&program->objects, &object, 1, sizeof (void *)));
  program->language = language_join (program->language, object->language);
  files_add_all (&program->files, &object->files);
  headers_add_suppliers (&object->headers, &object->files,
                         &program->suppliers);
  const struct slice said = slice_of (&object->messages);
  if (object->compiler && slice_find (said, "[-W"))
    bytes_add (&program->warnings, said);
}

/* Link the objects of PROGRAM as BUILD, each compiled with OPTIONS.  If one has
   not compiled, recall its errors instead.  */
static void
link_objects (struct program *program, enum build build, const char *options)
{
  const struct short_string product
      = short_printf ("%s/program%d", program->workspace, build);
  /* The linker's messages are read, so they must be in English.  */
  struct command_values values = { .product = product.text,
                                   .options = options,
                                   .variables = "LC_ALL=C" };
  bool has_all = true;
  for (size_t i = 0; i < program->objects.count && has_all; i++)
    {
      const struct object *plain = object_at (program, i);
      const struct object *object
          = object_compile (program, plain->source, plain->language, options);
      has_all = object->compiler != NULL;
      if (!has_all)
        object_recall_errors (object, &program->child);
      words_add (&values.inputs, object->name);
    }
  if (has_all)
    command_run (program, program->language->link, &values, &program->child);
  for (size_t i = 0; i < values.inputs.count; i++)
    errors_replace (&program->child.errors, words_at (&values.inputs, i),
                    object_at (program, i)->source->name);

  if (child_succeeded (&program->child))
    command_set_run (program, build, product.text);
  if (build == BUILD_PLAIN)
    program->does_not_link = has_all && !program_has (program, build);
  words_free (&values.inputs);
}

static bool
is_defined (const struct program *program, const char *symbol)
{
  for (size_t i = 0; i < program->objects.count; i++)
    if (words_have (&object_at (program, i)->defined, symbol))
      return true;
  return false;
}

/* A link has failed.  Add a helper for each symbol that it missed, compiled in
   LANGUAGE or, if that is null, in its own.  Return whether one has the symbol
   only in the other of C and C++.

   Many sources may define a global such as "int moves;", so that makes none
   of them a supplier.  A helper is added for it only if no other symbol brings
   one.  */
static bool
add_helpers (struct program *program, const struct language *language)
{
  const size_t linked = program->objects.count;
  const struct object *global_helper = NULL;
  bool is_mixed = false;
  for (size_t i = 0; i < linked; i++)
    {
      const struct object *user = object_at (program, i);
      for (size_t j = 0; j < user->undefined.count; j++)
        {
          const char *symbol = words_at (&user->undefined, j);
          if (is_defined (program, symbol)
              || !symbol_is_missed (symbol, slice_of (&program->child.errors)))
            continue;
          const struct object *helper
              = symbol_find_helper (program, symbol, user->source, language);
          if (helper && words_have (&helper->weak, symbol))
            global_helper = helper;
          else if (helper)
            {
              add_object (program, helper);
              is_mixed |= helper->compiler && !is_defined (program, symbol);
            }
        }
    }
  if (global_helper && program->objects.count == linked)
    add_object (program, global_helper);
  return is_mixed;
}

/* Build PROGRAM afresh.  LANGUAGE and the result are as for add_helpers.  */
static bool
build_in (struct program *program, const struct language *language)
{
  program->objects.count = program->suppliers.count = program->warnings.count
      = 0;
  program->files.count = 1;
  struct object *object
      = object_compile (program, program->main,
                        language ? language : program->main->language, "");
  add_object (program, object);

  bool is_mixed = false;
  for (size_t linked = 0; linked < program->objects.count;)
    {
      linked = program->objects.count;
      link_objects (program, BUILD_PLAIN, "");
      if (!program->does_not_link
          || program->solution->folder.files.count == 1)
        break;
      object_read_symbols (program, object);
      program->lacks_main = !words_have (&object->defined, "main");
      if (!program->lacks_main)
        is_mixed |= add_helpers (program, language);
    }
  return is_mixed;
}

/* C++ that calls C without 'extern "C"' links if all is compiled as C++, as
   "g++ main.cpp board.c" does.  */
void
c_build (struct program *program)
{
  const bool is_mixed = build_in (program, NULL);
  if (is_mixed && !program_has (program, BUILD_PLAIN))
    build_in (program, language_cxx ());
}

/* The sanitizers do not guard a global that sources share by -fcommon.  So
   each variant is tried without that option, and then with it if it can
   matter.  */
void
c_sanitize (struct program *program)
{
  static const char *const sharing[] = { "-fno-common", "" };
  const size_t ways = program->objects.count > 1 ? COUNT_OF (sharing) : 1;
  for (size_t i = 0; i < COUNT_OF (sanitizer_variants) * ways; i++)
    {
      const struct short_string options
          = short_printf ("%s %s %s", sanitizer_options,
                          sanitizer_variants[i / ways], sharing[i % ways]);
      link_objects (program, BUILD_SANITIZED, options.text);
      if (!child_reported_failure (&program->child))
        break;
    }
}
