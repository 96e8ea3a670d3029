/* A library for LD_PRELOAD under glibc, which makes one call fail.  FAULT
   names it: "close" of standard output, "iconv_open", "setpgid" of another
   process, "dup2", or the number of an allocation.  The file "fault" is made
   when the call has failed.  */

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t count, size_t size);
void *__libc_realloc (void *old, size_t size);
int __close (int fd);
int __dup2 (int fd, int other);
int __setpgid (int pid, int group);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static bool
fail_if (bool wanted, int error)
{
  if (wanted)
    {
      __close (creat ("fault", 0666));
      errno = error;
    }
  return wanted;
}

static bool
allocation_fails (void)
{
  static long count;
  const char *fault = getenv ("FAULT");
  return fail_if (fault && ++count == strtol (fault, NULL, 10), ENOMEM);
}

static bool
is_fault (const char *name)
{
  const char *fault = getenv ("FAULT");
  return fault && strcmp (fault, name) == 0;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *
malloc (size_t size)
{
  return allocation_fails () ? NULL : __libc_malloc (size);
}

void *
calloc (size_t count, size_t size)
{
  return allocation_fails () ? NULL : __libc_calloc (count, size);
}

void *
realloc (void *old, size_t size)
{
  return allocation_fails () ? NULL : __libc_realloc (old, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

int
close (int fd)
{
  return fail_if (fd == 1 && is_fault ("close"), EIO) ? -1 : __close (fd);
}

int
setpgid (int pid, int group)
{
  return fail_if (pid != 0 && is_fault ("setpgid"), EPERM)
             ? -1
             : __setpgid (pid, group);
}

int
dup2 (int fd, int other)
{
  return fail_if (is_fault ("dup2"), EACCES) ? -1 : __dup2 (fd, other);
}

/* Only the test of this fault reads text that is not ASCII.  */
long
iconv_open (const char *to, const char *from)
{
  (void)to;
  (void)from;
  fail_if (true, EINVAL);
  return -1;
}
