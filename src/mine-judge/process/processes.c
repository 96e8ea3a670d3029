#include <config.h>

#include "mine-judge/process/processes.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_SYS_PRCTL_H
# include <sys/prctl.h>
#endif

#include "mine-judge/util/files.h"

/* The fields of the file "stat", by their numbers in proc(5).  */
enum
{
  FIELD_STATE = 3,
  FIELD_FIRST_TIME = 14,
  FIELD_LAST_TIME = 17,
  FIELD_RESIDENT_PAGES = 24
};

/* The file NAME of THREAD of the process PID.  */
static struct short_string
read_thread_file (long pid, long thread, const char *name)
{
  return file_head (
      short_printf ("/proc/%ld/task/%ld/%s", pid, thread, name).text);
}

/* Field number INDEX of STAT, or "".  The name in field 2 may hold
   anything.  */
static const char *
field_of (const struct short_string *stat, int index)
{
  const char *at = strrchr (stat->text, ')');
  for (int field = 2; at && field < index; field++)
    at = strchr (at + 1, ' ');
  return at ? at + 1 : "";
}

/* Append the children of THREAD of the process PID to PIDS.  */
static void
list_children (long pid, long thread, struct vector *pids)
{
  struct short_string list = read_thread_file (pid, thread, "children");
  char *end = list.text;
  /* A number that no space follows has been cut off.  */
  for (pid_t child;
       (child = (pid_t)strtol (end, &end, 10)) > 0 && *end == ' ';)
    must_allocate (VECTOR_APPEND (pids, &child, 1));
}

static void
measure_one (pid_t pid, struct usage *usage, struct vector *children)
{
  struct short_string stat
      = file_head (short_printf ("/proc/%ld/stat", (long)pid).text);
  for (int field = FIELD_FIRST_TIME; field <= FIELD_LAST_TIME; field++)
    usage->cpu_milliseconds += strtoll (field_of (&stat, field), NULL, 10)
                               * 1000 / sysconf (_SC_CLK_TCK);
  long kib = strtol (field_of (&stat, FIELD_RESIDENT_PAGES), NULL, 10)
             * (sysconf (_SC_PAGESIZE) / 1024);
  usage->kib = kib > usage->kib ? kib : usage->kib;

  DIR *threads = opendir (short_printf ("/proc/%ld/task", (long)pid).text);
  for (const struct dirent *entry; threads && (entry = readdir (threads));)
    {
      long thread = strtol (entry->d_name, NULL, 10);
      if (thread == 0)
        continue;
      stat = read_thread_file (pid, thread, "stat");
      char state = *field_of (&stat, FIELD_STATE);
      if (!usage->is_busy)
        usage->thread = (pid_t)thread;
      usage->is_busy |= state == 'R';
      usage->is_blocked |= state == 'D';
      list_children (pid, thread, children);
    }
  if (threads)
    closedir (threads);
}

void
processes_measure (pid_t pid, struct usage *usage)
{
  struct vector descendants = { 0 };
  measure_one (pid, usage, &descendants);
  for (size_t i = 0; i < descendants.count; i++)
    measure_one (((pid_t *)descendants.items)[i], usage, &descendants);
  free (descendants.items);
}

pid_t
processes_working_thread (pid_t pid)
{
  struct usage usage = { .thread = pid };
  struct vector children = { 0 };
  measure_one (pid, &usage, &children);
  free (children.items);
  return usage.thread;
}

/* A shell can leave us children of its own, as with "2> >(cat)".  These are
   their process groups, which are not ours to kill.  */
static struct vector inherited_groups;

void
processes_adopt (void)
{
  static bool adopting;
  if (adopting)
    return;
  adopting = true;
  list_children (getpid (), getpid (), &inherited_groups);
  pid_t *groups = inherited_groups.items;
  for (size_t i = 0; i < inherited_groups.count; i++)
    groups[i] = getpgid (groups[i]);
#ifdef PR_SET_CHILD_SUBREAPER
  prctl (PR_SET_CHILD_SUBREAPER, 1UL);
#endif
}

static bool
is_inherited (pid_t pid)
{
  const pid_t *groups = inherited_groups.items;
  for (size_t i = 0; i < inherited_groups.count; i++)
    if (groups[i] == getpgid (pid))
      return true;
  return false;
}

void
processes_kill_adopted (void)
{
  /* Each one that dies may leave us its own children.  */
  struct vector children = { 0 };
  for (bool killed = true; killed;)
    {
      killed = false;
      children.count = 0;
      list_children (getpid (), getpid (), &children);
      const pid_t *pids = children.items;
      for (size_t i = 0; i < children.count; i++)
        if (!is_inherited (pids[i]) && kill (pids[i], SIGKILL) == 0)
          killed |= waitpid (pids[i], NULL, 0) == pids[i];
    }
  free (children.items);
}
