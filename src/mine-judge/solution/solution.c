#include <config.h>

#include "mine-judge/solution/solution.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "mine-judge/memory.h"
#include "mine-judge/process/words.h"
#include "mine-judge/process/workspace.h"
#include "mine-judge/solution/java.h"
#include "support/i18n.h"
#include "support/message.h"
#include "support/quote.h"

enum
{
  BUILD_MILLISECONDS = 60 * 1000,
  BUILD_OUTPUT_SIZE = 1024 * 1024,
  BUILD_KIB = 4 * 1024 * 1024
};

/* A command is words with spaces between them.  "$NAME:DEFAULT" is the words
   of that variable.  In other words, "%s" stands for the source, "%p" for the
   program or the main class, "%w" for the workspace, "%m" for the MiB and "%e"
   for the encoding.  */
#define NATIVE(compiler, flags)                                               \
 compiler " -O2 -DONLINE_JUDGE " flags " -o %p %s -lm"
#define CXX_BUILD NATIVE ("$CXX:c++", "$CXXFLAGS:")

/* Added to a native build.  The assertions make an index beyond the size of a
   C++ container a finding.  */
#define SANITIZERS                                                            \
 " -g -w -fsanitize=address,undefined -fno-sanitize-recover=all"              \
 " -D_GLIBCXX_ASSERTIONS"

/* These options shorten the start of a JVM, and keep it from writing to
   /tmp.  */
#define JVM(mode)                                                             \
 "java " mode                                                                 \
 " -Xmx%mm -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp %w %p"

static const struct language
{
  const char *suffix;
  enum
  {
    NATIVE_CODE,
    JAVA,
    SCRIPT
  } kind;
  const char *build, *run;
} languages[] = {
  { ".c", NATIVE_CODE, NATIVE ("$CC:cc", "$CFLAGS:"), "%p" },
  { ".cc", NATIVE_CODE, CXX_BUILD, "%p" },
  { ".cpp", NATIVE_CODE, CXX_BUILD, "%p" },
  { ".cxx", NATIVE_CODE, CXX_BUILD, "%p" },
  { ".java", JAVA,
    "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-Duser.language=en"
    " -encoding %e -cp %w -d %w %s",
    JVM ("-XX:TieredStopAtLevel=1") },
  /* With -I, a classmate's queue.py beside the source is no module.  */
  { ".py", SCRIPT, "python3 -I -B -X pycache_prefix=%w -m py_compile %s",
    "python3 -I -B %s" },
};

/* What a command's placeholders stand for.  */
struct values
{
  const char *source, *program;
  long mib;
  const char *encoding;
};

static const struct language *
language_of (const char *name)
{
  const char *suffix = strrchr (name, '.');
  for (size_t i = 0; suffix && i < COUNT_OF (languages); i++)
    if (strcmp (suffix, languages[i].suffix) == 0)
      return &languages[i];
  return NULL;
}

/* The first line of the file NAME, or as much as fits; else "".  */
struct first_line
{
  char text[256];
};

static struct first_line
first_line_of (const char *name)
{
  struct first_line line = { "" };
  FILE *file = fopen (name, "r");
  if (file && !fgets (line.text, sizeof line.text, file))
    line.text[0] = '\0';
  if (file)
    fclose (file);
  return line;
}

bool
solution_is_source (const char *name)
{
  return language_of (name) && access (name, R_OK) == 0
         && !(access (name, X_OK) == 0
              && strncmp (first_line_of (name).text, "#!", 2) == 0);
}

static void
add_expansion (struct vector *command, char *word, const struct values *values)
{
  char *mark = strchr (word, word[0] == '$' ? ':' : '%');
  if (mark)
    *mark++ = '\0';
  if (!mark)
    words_take (command, string_printf ("%s", word));
  else if (word[0] == '$')
    {
      const char *value = getenv (word + 1);
      value = value && value[strspn (value, " \t\n")] ? value : mark;
      words_split (command, value);
    }
  else if (*mark == 'm')
    words_take (command,
                string_printf ("%s%ld%s", word, values->mib, mark + 1));
  else
    words_take (command, string_printf ("%s%s", word,
                                        *mark == 's'   ? values->source
                                        : *mark == 'p' ? values->program
                                        : *mark == 'e' ? values->encoding
                                                       : workspace_folder ()));
}

static struct vector
expand (const char *pattern, const struct values *values)
{
  struct vector command = { 0 };
  struct vector words = { 0 };
  words_split (&words, pattern);
  for (size_t i = 0; i < words.count; i++)
    add_expansion (&command, words_at (&words, i), values);
  words_free (&words);
  return command;
}

static enum build_result
compile (const char *pattern, const struct values *values, bool in_workspace,
         struct child *child)
{
  /* A compiler that is killed would leave its temporary files behind.  */
  const char *usual = getenv ("TMPDIR");
  char *saved = string_printf ("%s", usual ? usual : "");
  setenv ("TMPDIR", workspace_folder (), 1);
  struct vector command = expand (pattern, values);
  char *const *words = command.items;
  int error = child_run (
      child, &(struct child_request){ .command = words,
                                      .in_workspace = in_workspace,
                                      .input = "/dev/null",
                                      .milliseconds = BUILD_MILLISECONDS,
                                      .kib = BUILD_KIB,
                                      .output_size = BUILD_OUTPUT_SIZE });
  if (usual)
    setenv ("TMPDIR", saved, 1);
  else
    unsetenv ("TMPDIR");
  free (saved);

  if (error && error != EINTR)
    message (_ ("cannot run '%s', which this language needs: %s"),
             quote (words[0]).text, strerror (error));
  words_free (&command);
  if (error)
    return BUILD_TROUBLE;
  return child->end == CHILD_EXITED && child->code == 0 ? BUILD_DONE
                                                        : BUILD_FAILED;
}

/* javac refuses comments that are not in its encoding, and a file that is not
   named for its public class.  If it has said so, compile again: as bytes, and
   through a link of that name to the source, which is at ABSOLUTE.  */
static enum build_result
compile_java_again (const struct language *language, struct values values,
                    const char *absolute, char **class_name,
                    struct child *child)
{
  enum build_result result = BUILD_FAILED;
  if (slice_find (child_errors (child), "unmappable character"))
    {
      values.encoding = "ISO-8859-1";
      result = compile (language->build, &values, false, child);
    }
  char *wanted = result == BUILD_FAILED
                     ? java_wanted_class (child_errors (child))
                     : NULL;
  if (!wanted)
    return result;

  free (*class_name);
  *class_name = wanted;
  char *link = string_printf ("%s/%s.java", workspace_folder (), wanted);
  values.source = strrchr (link, '/') + 1;
  if (symlink (absolute, link) == 0)
    result = compile (language->build, &values, true, child);
  free (link);
  return result;
}

/* The compiler may well have no sanitizers; the solution then goes without.
   Optimizing hides some findings, but C's plain "inline" links only with
   it.  */
static void
add_sanitized (struct solution *solution, const struct language *language,
               const char *source, struct child *child)
{
  char *program = string_printf ("%s/sanitized", workspace_folder ());
  struct values values = { .source = source, .program = program };
  for (int level = 0; level <= 2 && solution->checked.count == 0; level += 2)
    {
      char *pattern
          = string_printf ("%s -O%d%s", language->build, level, SANITIZERS);
      if (compile (pattern, &values, false, child) == BUILD_DONE)
        solution->checked = expand (language->run, &values);
      free (pattern);
    }
  free (program);
}

static enum build_result
build_source (struct solution *solution, const struct language *language,
              struct child *child)
{
  char *absolute = realpath (solution->source, NULL);
  if (!absolute)
    {
      message_file_error (solution->source, errno);
      return BUILD_TROUBLE;
    }
  /* The name must not pass for an option, or for a file of options.  */
  char *source
      = string_printf ("%s%s", strchr ("-@", solution->source[0]) ? "./" : "",
                       solution->source);
  const char *base = strrchr (absolute, '/') + 1;
  char *program = language->kind == JAVA
                      ? string_printf ("%.*s", (int)strcspn (base, "."), base)
                      : string_printf ("%s/solution", workspace_folder ());

  struct values values = { source, program, solution->mib, "UTF-8" };
  enum build_result result = compile (language->build, &values, false, child);
  if (result == BUILD_FAILED && language->kind == JAVA)
    result = compile_java_again (language, values, absolute, &program, child);
  if (result == BUILD_DONE && language->kind == JAVA)
    java_find_main (workspace_folder (), &program);
  if (result == BUILD_DONE && language->kind == NATIVE_CODE)
    add_sanitized (solution, language, source, child);

  values.source = absolute;
  values.program = program;
  solution->is_java = language->kind == JAVA;
  solution->is_native = language->kind == NATIVE_CODE;
  solution->command = expand (language->run, &values);
  if (solution->is_java)
    solution->checked = expand (JVM ("-Xint"), &values);
  free (program);
  free (source);
  free (absolute);
  return result;
}

enum build_result
solution_build (struct solution *solution, char *const *words, bool is_file,
                const struct run_rules *rules, struct child *child)
{
  const char *name = words[0];
  solution->mib = rules->mib;
  if (solution_is_source (name))
    {
      solution->source = name;
      solution->mib = rules->mib ? rules->mib : STATEMENT_MIB;
      return build_source (solution, language_of (name), child);
    }

  is_file |= language_of (name) && access (name, F_OK) == 0;
  words_take (&solution->command,
              string_printf (
                  "%s%s", is_file && !strchr (name, '/') ? "./" : "", name));
  while (*++words)
    words_take (&solution->command, string_printf ("%s", *words));
  return BUILD_DONE;
}

void
solution_free (struct solution *solution)
{
  words_free (&solution->command);
  words_free (&solution->checked);
  *solution = (struct solution){ 0 };
}

bool
solution_has_crlf_interpreter (const char *program)
{
  struct first_line line = first_line_of (program);
  return strncmp (line.text, "#!", 2) == 0 && strchr (line.text, '\r');
}

void
solution_explain_start (const char *program, int error)
{
  if (error == EINTR)
    return;
  bool exists = access (program, F_OK) == 0;
  struct first_line line = first_line_of (program);
  bool is_script = strncmp (line.text, "#!", 2) == 0;
  line.text[strcspn (line.text, "\n")] = '\0';

  message (_ ("cannot run '%s': %s"), quote (program).text, strerror (error));
  if (error == ENOEXEC || error == EACCES)
    message (_ ("give a source file in C, C++, Java or Python, an executable "
                "program, or\n"
                "an interpreter and its script, as in '-- ruby solution.rb'"));
  else if (error == ENOENT && exists && !strchr (program, '/'))
    message (
        _ ("to run a program in this folder, put './' in front of its name"));
  else if (error == ENOENT && solution_has_crlf_interpreter (program))
    message (
        _ ("its '#!' line ends in CRLF; save the file with Unix line ends"));
  else if (error == ENOENT && is_script)
    message (_ ("the interpreter in its first line is missing: %s"),
             quote (line.text).text);
}
