#include <config.h>

#include "mine-judge/solution/languages/symbols.h"

#include <stdlib.h>

#include "mine-judge/solution/nearest.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/words.h"

/* A search for the helper of one symbol.  */
struct search
{
  struct program *program;
  const char *symbol;
  /* For "game::Board::open(int)", these are "open" and "Board".  For "solve",
     both are that.  */
  struct short_string name, scope;
  /* As for symbol_find_helper.  */
  const struct language *language;
  /* A source is compiled even if it only mentions the name.  */
  bool is_thorough;
};

/* SYMBOL without its parameters, and without a tag such as "[abi:cxx11]".  */
static struct slice
without_parameters (const char *symbol)
{
  return (struct slice){ symbol, symbol + strcspn (symbol, "([") };
}

/* Linkers write a symbol like these, and may spell its parameters in another
   way than nm.  But "exit" is not missed in "ld returned 1 exit status".

       undefined reference to `Board::open(int)'
       undefined symbol: solve
       "_solve", referenced from:  */
bool
symbol_is_missed (const char *symbol, struct slice errors)
{
  const struct short_string name = short_of (without_parameters (symbol));
  const char *ends = symbol[strlen (name.text)] ? "([" : "'\",\n";
  const char *start = errors.start;
  for (const char *found;
       *name.text && (found = slice_find (errors, name.text));)
    {
      errors.start = found + strlen (name.text);
      if (found > start && strchr ("`'\" _", found[-1])
          && errors.start < errors.end && strchr (ends, *errors.start))
        return true;
    }
  return false;
}

static void
set_name_and_scope (struct search *search)
{
  struct slice rest = without_parameters (search->symbol);
  struct slice name = code_take_word (&rest);
  struct slice scope = name;
  for (struct slice word; slice_size (word = code_take_word (&rest)) > 0;)
    {
      scope = *name.end == ':' ? name : word;
      name = word;
    }
  search->name = short_of (name);
  search->scope = short_of (scope);
}

/* Whether OBJECT has the symbol but for 'extern "C"': "solve" for "solve()",
   or the other way round.  */
static bool
has_other_linkage (const struct object *object, const struct search *search)
{
  const bool wants_c = strcmp (search->symbol, search->name.text) == 0;
  for (size_t i = 0; i < object->defined.count; i++)
    {
      const char *symbol = words_at (&object->defined, i);
      if (slice_equals (without_parameters (symbol), search->name.text)
          && wants_c != (strcmp (symbol, search->name.text) == 0))
        return true;
    }
  return false;
}

static struct object *
compile (const struct search *search, struct file *source)
{
  struct object *object = object_compile (
      search->program, source,
      search->language ? search->language : source->language, "");
  object_read_symbols (search->program, object);
  return object;
}

/* A helper that does not compile fits as well as one that does: no copy may
   take its place unnoticed.  */
static int
fit_symbol (struct file *file, void *wanted)
{
  const struct search *search = wanted;
  if (file->is_header)
    return 0;
  const struct slice text = list_text (file);
  const bool is_likely = !search->is_thorough || file->seems_main
                             ? code_defines (text, search->name.text)
                             : code_mentions (text, search->name.text);
  if (!is_likely || !code_mentions (text, search->scope.text))
    return 0;

  const struct object *object = compile (search, file);
  if (words_have (&object->defined, "main"))
    return 0;
  if (!object->compiler)
    return !file->seems_main && !search->is_thorough ? 2 : 0;
  if (words_have (&object->defined, search->symbol))
    return 2;
  return has_other_linkage (object, search) ? 1 : 0;
}

/* The second search is for definitions that the text does not show as such,
   like that of an operator or one that a macro makes.  */
struct object *
symbol_find_helper (struct program *program, const char *symbol,
                    const struct file *user, const struct language *language)
{
  struct search search
      = { .program = program, .symbol = symbol, .language = language };
  set_name_and_scope (&search);
  const struct need need = { user, fit_symbol, &search };
  struct vector suppliers = { 0 };
  struct file *file
      = nearest_find (&program->solution->folder, need, &suppliers);
  search.is_thorough = true;
  if (!file)
    file = nearest_find (&program->solution->folder, need, &suppliers);

  struct object *helper = file ? compile (&search, file) : NULL;
  /* A header's "int moves;" is in every source that includes it.  */
  if (helper && !words_have (&helper->weak, symbol))
    files_add_all (&program->suppliers, &suppliers);
  free (suppliers.items);
  return helper;
}
