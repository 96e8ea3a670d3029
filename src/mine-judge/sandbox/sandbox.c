#include <config.h>

#include "mine-judge/sandbox/sandbox.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef HAVE_SYS_PRCTL_H
# include <sys/prctl.h>
#endif

#include "mine-judge/process/workspace.h"
#include "mine-judge/sandbox/view.h"
#include "mine-judge/solution/errors.h"
#include "mine-judge/util/memory.h"
#include "mine-judge/util/progress.h"
#include "support/i18n.h"
#include "support/message.h"

/* As process 1, the inner judge cannot be killed from inside, and no process
   of bubblewrap's is there to show our variables.  Root would keep its
   capabilities.  A new session keeps the terminal out of reach.  ccache
   would need a cache that it can write.  */
static const char isolation[]
    = "bwrap --unshare-all --as-pid-1 --die-with-parent --new-session"
      " --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp"
      " --setenv CCACHE_DISABLE 1";
static const char *const variables[] = { "PATH",
                                         "CC",
                                         "CFLAGS",
                                         "CXX",
                                         "CXXFLAGS",
                                         "LD_LIBRARY_PATH",
                                         "JAVA_TOOL_OPTIONS",
                                         "JDK_JAVA_OPTIONS",
                                         "LANG",
                                         "LANGUAGE",
                                         "LC_ALL",
                                         "LC_CTYPE",
                                         "LC_MESSAGES",
                                         "MINE_REVEAL_LOCALEDIR" };

/* With this profile, any program can have user namespaces through bwrap.  From
   25.04 on, Ubuntu ships a profile of that name.  */
static const char apparmor_cure[]
    = "printf '%s\\n' 'abi <abi/4.0>,'"
      " 'profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }'"
      " | sudo tee /etc/apparmor.d/bwrap && sudo systemctl reload apparmor";

static struct child child;

/* The start of a command, with what every sandbox has.  */
static struct vector
start_words (void)
{
  struct vector words = { 0 };
  words_split (&words, isolation);
  for (size_t i = 0; i < COUNT_OF (variables); i++)
    if (getenv (variables[i]))
      {
        words_add (&words, "--setenv");
        words_add (&words, variables[i]);
        words_add (&words, getenv (variables[i]));
      }
  view_system (&words);
  return words;
}

/* Run WORDS.  Return 0 or an errno.  They start with no
   variables, since bubblewrap has no --clearenv before version 0.5.  */
static int
run (const struct vector *words)
{
  return child_run (
      &child, &(struct child_request){
                  .launch = { .words = words->items, .dropped_prefix = "" },
                  .milliseconds = INT64_MAX,
                  .output_size = SIZE_MAX });
}

/* Say how to get a sandbox.  bwrap has failed with these ERRORS, or else the
   errno ERROR has kept it from running.  */
static void
advise_cure (int error, struct slice errors)
{
#ifdef __linux__
  const bool is_linux = true;
#else
  const bool is_linux = false;
#endif
  if (!is_linux)
    message (_ ("the sandbox needs Linux; a virtual machine will do"));
  else if (error == ENOENT)
    message (_ ("install the package bubblewrap, as with 'sudo apt install "
                "bubblewrap'"));
  else if (slice_find (errors, "setting up uid map: Permission denied")
           || slice_find (errors, "loopback: Failed RTM_NEWADDR"))
    /* TRANSLATORS: %s is a command, on the next line.  */
    message (_ ("AppArmor does this on Ubuntu 24.04 and 24.10; to allow "
                "bubblewrap, run:\n  %s"),
             apparmor_cure);
  else
    message (_ ("bubblewrap needs user namespaces, and in Docker "
                "'--privileged'; see SANDBOX in 'man mine-judge'"));
}

bool
sandbox_check (void)
{
  /* bubblewrap would pass on the files that our caller left open.  */
  DIR *files = opendir ("/proc/self/fd");
  for (const struct dirent *entry; files && (entry = readdir (files));)
    if (strtol (entry->d_name, NULL, 10) > STDERR_FILENO)
      fcntl ((int)strtol (entry->d_name, NULL, 10), F_SETFD, FD_CLOEXEC);
  if (files)
    closedir (files);

  struct vector words = start_words ();
  words_split (&words, INNER_JUDGE " --version");
  int error = run (&words);
  words_free (&words);
  if (!error && child_succeeded (&child) && child.output.count > 0)
    return true;
  message (_ ("no sandbox can be made here, so nothing was run"));
  if (error)
    message_file_error ("bwrap", error);
  fputs (errors_excerpt (slice_of (&child.errors), SIZE_MAX, 0).text, stderr);
  advise_cure (error, slice_of (&child.errors));
  message (_ ("or use --no-sandbox, which lets solutions read, change and "
              "delete your files"));
  return false;
}

/* Repeat the inner judge's messages.  One that names no solution, such as a
   warning about the machine, would come from every sandbox.  */
static void
pass_on_messages (struct slice text)
{
  static struct vector said;
  while (slice_size (text) > 0)
    {
      const struct short_string line
          = short_printf ("%s\n", short_of (slice_take_line (&text)).text);
      if (*line.text == ' ' || !slice_find (slice_of (&said), line.text))
        {
          fputs (line.text, stderr);
          bytes_add (&said, slice_of_string (line.text));
        }
    }
}

/* Run the inner judge, with the options of bubblewrap in WORDS.  */
static const struct child *
run_inner_judge (struct vector *words, const char *name,
                 char *const *arguments)
{
  words_split (words, "--remount-ro / " INNER_JUDGE);
  words_add_all (words, arguments);
  const int error = run (words);
  progress_clear ();
  if (error == EINTR)
    return NULL;
  pass_on_messages (slice_of (&child.errors));
  if (error)
    message_file_error (name, error);
  return error ? NULL : &child;
}

const struct child *
sandbox_run (char *const *arguments, const char *name,
             const struct vector *hidden, const struct test *tests,
             size_t count)
{
  const char *workspace = count > 0 ? workspace_open () : NULL;
  if (count > 0 && !workspace)
    return NULL;
  struct vector words = start_words ();
  view_hide (&words, hidden);
  view_file (&words, "--ro-bind", name);
  const struct child *result = NULL;
  if (!workspace || view_tests (&words, tests, count, workspace))
    result = run_inner_judge (&words, name, arguments);
  words_free (&words);
  workspace_close (workspace);
  return result;
}

bool
sandbox_is_inside (const char *program)
{
  return getpid () == 1 && strcmp (program, INNER_JUDGE) == 0;
}

void
sandbox_protect_self (void)
{
  /* bubblewrap sets it, to a path of the teacher's.  */
  unsetenv ("PWD");
  sigset_t signals;
  sigfillset (&signals);
  sigprocmask (SIG_BLOCK, &signals, NULL);
#ifdef PR_SET_DUMPABLE
  prctl (PR_SET_DUMPABLE, 0UL);
#endif
}
