#include <config.h>

#include "mine-judge/solution/language.h"

#include <signal.h>
#include <strings.h>

#include "support/attributes.h"

/* Those that point to a likely mistake.  If a build with them fails, one
   without follows: they would bury the error, or cause it under -Werror.  */
#define WARNINGS                                                              \
 "-Wall -Wempty-body -Wno-unused -Wno-unused-result -Wno-sign-compare"        \
 " -Wno-char-subscripts -Wno-unknown-pragmas -Wno-comment"

/* GCC 14 and Clang 16 have made errors of these, which were warnings.  With
   the PREFIX "-Wno-error=" they are warnings again, and with "-Wno-"
   silent.  */
#define OLD_HABITS(prefix)                                                    \
 " " prefix "implicit-int " prefix "implicit-function-declaration " prefix    \
 "int-conversion " prefix "incompatible-pointer-types "
/* The rules of older compilers in full, under which "bool" is no keyword.  */
#define OLD_C "-std=gnu11 -fpermissive -Wno-error=return-type"
/* As much of C23 as an older compiler has.  */
#define NEW_C "-std=gnu2x"
#define BOOL " -include stdbool.h"

/* The user's options come after ours, and so a standard named there wins.
   With -fcommon, the default up to GCC 9, a header may define a global without
   "extern".  */
#define C_COMPILER(options, sources)                                          \
 "$CC:cc -O2 -DONLINE_JUDGE -fcommon " options " $CFLAGS: %i -o %p " sources
#define CXX_COMPILER(options)                                                 \
 "$CXX:c++ -O2 -DONLINE_JUDGE " options " $CXXFLAGS: %i -o %p -x c++ %s"
#define C_LINK "$CC:cc $CFLAGS: -o %p %s -lm"
#define CXX_LINK "$CXX:c++ $CXXFLAGS: -o %p %s -lm"

/* OLD_C with BOOL is for a program that lacks both <stdbool.h> and another
   header.  Clang refuses that as C23.  */
#define LENIENT_COMPILERS(options, sources)                                   \
 C_COMPILER (options OLD_HABITS ("-Wno-error=") OLD_C, sources),              \
     C_COMPILER (options OLD_HABITS ("-Wno-error=") NEW_C BOOL, sources),     \
     C_COMPILER (options OLD_HABITS ("-Wno-error=") OLD_C BOOL, sources)
/* The errors of the last one are the ones that are shown.  */
#define C_COMPILERS(sources)                                                  \
 C_COMPILER (WARNINGS, sources), LENIENT_COMPILERS (WARNINGS, sources),       \
     LENIENT_COMPILERS ("", sources),                                         \
     C_COMPILER (OLD_HABITS ("-Wno-"), sources)
/* C++17 has std::result_of, C++14 leaves the name "size" free, and C++11 has
   gets.  */
#define CXX_COMPILERS                                                         \
 CXX_COMPILER (WARNINGS), CXX_COMPILER (WARNINGS " -std=gnu++2a"),            \
     CXX_COMPILER (WARNINGS " -std=gnu++17"),                                 \
     CXX_COMPILER (WARNINGS " -std=gnu++14"),                                 \
     CXX_COMPILER (WARNINGS " -std=gnu++11"), CXX_COMPILER ("-std=gnu++2a")

/* No judge minds a leak.  A failed assertion gets its line too.  New memory is
   filled with a pattern.  A library that stdbuf loads first does no harm.  */
static const char sanitizer_variables[]
    = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:"
      "max_malloc_fill_size=1048576:quarantine_size_mb=32:"
      "verify_asan_link_order=0:color=never "
      "LSAN_OPTIONS= UBSAN_OPTIONS=print_stacktrace=1:color=never";

/* How each language shows the line of a time-out.  */
static const struct stack_form sanitizer_stack = {
  .signal = SIGABRT, .starts = { "AddressSanitizer: ABRT" }, .separator = ":"
};
/* All threads are shown, and "main" may only be waiting for another.  */
static const struct stack_form java_stack
    = { .signal = SIGQUIT,
        .end = "JNI global ref",
        .starts = { "State: RUNNABLE", "Full thread dump" },
        .separator = ":",
        .library = "at java." };
/* No "except" can swallow this signal.  Only the library's files keep an
   absolute name.  */
static const struct stack_form python_stack
    = { .signal = SIGABRT,
        .variables = "PYTHONFAULTHANDLER=1",
        .starts = { "Current thread 0x" },
        .separator = "\", line ",
        .library = "File \"/" };

/* The array makes the trivial program need more room in TMPDIR than a solution
   does, and <iostream> makes it need the compiler's own library.  */
#define NATIVE(header)                                                        \
 .run = "%p", .variables = sanitizer_variables, .build = c_build,             \
 .sanitize = c_sanitize,                                                      \
 .missing = { "fatal error", "#include \"", "collect2", "linker command" },   \
 .stack = &sanitizer_stack,                                                   \
 .stack_overflow = "AddressSanitizer: stack-overflow",                        \
 .trivial = "#include <" header ">\n"                                         \
            "extern char room[];\n"                                           \
            "char room[1 << 20] = { 1 };\n"                                   \
            "int main (void) { return room[1]; }\n"

/* Of the first three, each can build sources of those before it.  */
enum
{
  C,
  C_OR_CXX,
  CXX,
  JAVA,
  PYTHON
};

static const struct language languages[] = {
  [C] = { ".c ", { C_COMPILERS ("%s") }, .link = C_LINK, NATIVE ("stdio.h") },
  /* The one suffix whose letter case counts.  */
  [C_OR_CXX] = { ".C ",
                 { C_COMPILERS ("-x c %s"), CXX_COMPILERS },
                 .link = CXX_LINK,
                 NATIVE ("iostream") },
  [CXX] = { ".cpp .cc .cxx .c++ ",
            { CXX_COMPILERS },
            .link = CXX_LINK,
            NATIVE ("iostream") },
  /* The -XX options shorten the start of a JVM, and keep it from writing to
     /tmp.  In the C locale, Java cannot name a class with an umlaut.  */
  [JAVA]
  = { ".java ",
      { "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1"
        " -J-Duser.language=en -encoding %e -cp none -sourcepath links"
        " -d . %s" },
      .run = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
             " -Xmx%mm -Xss%kk -DONLINE_JUDGE=true -cp %w %p",
      .variables = "LC_ALL=C.UTF-8",
      .trivial = "class Main { public static void main (String[] a) { } }\n",
      .stack_overflow = "StackOverflowError",
      .out_of_memory = "java.lang.OutOfMemoryError",
      .missing = { "cannot find symbol", "does not exist" },
      .stack = &java_stack,
      .refuses_bom = true,
      .sets_own_limits = true,
      .build = java_build },
  /* Without a seed, the order of a set of strings differs from run to run.  -I
     would ignore the seed, so a run is isolated by other means.  */
  [PYTHON]
  = { ".py ",
      { "python3 -I -c %c %s" },
      .run = "python3 -s -B %p",
      .variables = "LC_ALL=C.UTF-8 NO_COLOR=1 PYTHONHASHSEED=0",
      .dropped_prefix = "PYTHON",
      .trivial = "pass\n",
      .stack_overflow = "RecursionError",
      .missing = { "ModuleNotFoundError", "attempted relative import" },
      .stack = &python_stack,
      .has_hash_comments = true,
      .is_script = true,
      .build = python_build },
};

/* Whether NAME ends in one of SUFFIXES, each of which has a space after
   it.  */
static bool
has_suffix (const char *name, const char *suffixes)
{
  const char *suffix = strrchr (name, '.');
  for (; suffix && *suffixes; suffixes = strchr (suffixes, ' ') + 1)
    if (strcspn (suffixes, " ") == strlen (suffix)
        && strncasecmp (suffixes, suffix, strlen (suffix)) == 0)
      return true;
  return false;
}

const struct language *
language_of (const char *name)
{
  const char *suffix = strrchr (name, '.');
  if (suffix && strcmp (suffix, ".C") == 0)
    return &languages[C_OR_CXX];
  for (size_t i = 0; i < COUNT_OF (languages); i++)
    if (has_suffix (name, languages[i].suffixes))
      return &languages[i];
  return NULL;
}

bool
language_is_header (const char *name)
{
  return has_suffix (name, ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tpp ");
}

bool
language_is_archive_or_notebook (const char *name)
{
  return has_suffix (name,
                     ".7z .bz2 .gz .ipynb .rar .tar .tgz .xz .zip .zst ");
}

const struct language *
language_cxx (void)
{
  return &languages[CXX];
}

const struct language *
language_join (const struct language *one, const struct language *other)
{
  if (one->link && other->link)
    return one > other ? one : other;
  return one == other ? other : NULL;
}

bool
language_tells_of_missing_file (const struct language *language,
                                struct slice errors)
{
  for (const char *const *words = language->missing; *words; words++)
    if (slice_find (errors, *words))
      return true;
  return false;
}

bool
language_tells_of_overflow (struct slice errors)
{
  for (size_t i = 0; i < COUNT_OF (languages); i++)
    if (slice_find (errors, languages[i].stack_overflow))
      return true;
  return false;
}
