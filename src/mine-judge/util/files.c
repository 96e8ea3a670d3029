#include <config.h>

#include "mine-judge/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command/app.h"
#include "support/message.h"
#include "support/system.h"

int
file_read (const char *name, struct vector *bytes)
{
  bytes->count = 0;
  int fd = app_open (name);
  if (fd < 0)
    return errno;
  char block[16 * 1024];
  ssize_t size;
  while ((size = read (fd, block, sizeof block)) > 0)
    must_allocate (VECTOR_APPEND (bytes, block, (size_t)size));
  int error = size < 0 ? errno : 0;
  app_close (fd);
  return error;
}

struct short_string
file_head (const char *name)
{
  struct short_string head = { "" };
  const int fd = open (name, O_RDONLY | O_NONBLOCK | O_NOCTTY);
  if (fd >= 0 && read (fd, head.text, sizeof head.text - 1) < 0)
    head.text[0] = '\0';
  if (fd >= 0)
    close (fd);
  return head;
}

bool
file_write (const char *name, struct slice bytes)
{
  const int fd = open (name, O_WRONLY | O_CREAT | O_EXCL, 0666);
  int error
      = fd < 0 ? errno : system_write (fd, bytes.start, slice_size (bytes));
  if (fd >= 0 && close (fd) != 0 && !error)
    error = errno;
  if (error)
    message_file_error (name, error);
  return !error;
}

bool
file_make_folder (const char *name)
{
  struct short_string path = short_printf ("%s/", name);
  int error = 0;
  for (char *slash = path.text; (slash = strchr (slash + 1, '/')) != NULL;
       *slash = '/')
    {
      *slash = '\0';
      error = mkdir (path.text, 0777) == 0 || errno == EEXIST ? 0 : errno;
    }
  bool is_usable = access (path.text, W_OK | X_OK) == 0;
  if (!is_usable)
    message_file_error (name, error ? error : errno);
  return is_usable;
}

struct short_string
file_absolute_name (const char *name)
{
  struct short_string here;
  if (*name == '/' || !getcwd (here.text, sizeof here.text))
    return short_printf ("%s", name);
  return short_printf ("%s/%s", here.text, name);
}

struct short_string
file_real_name (const char *name)
{
  struct short_string real;
  if (!realpath (name, real.text))
    real.text[0] = '\0';
  return real;
}

struct short_string
file_without_slashes (const char *name)
{
  struct slice bare = slice_of_string (name);
  while (slice_size (bare) > 0 && bare.end[-1] == '/')
    bare.end--;
  return short_of (bare);
}

size_t
file_distance (const char *one, const char *other)
{
  while (*one && *one == *other)
    one++, other++;
  size_t steps = 0;
  for (; *one; one++)
    steps += *one == '/';
  for (; *other; other++)
    steps += *other == '/';
  return steps;
}

struct slice
file_folder (const char *name)
{
  return (struct slice){ name, file_base_name (name) };
}

struct slice
file_stem (const char *name)
{
  const char *base = file_base_name (name);
  const char *dot = strrchr (base, '.');
  return dot ? (struct slice){ base, dot } : slice_of_string (base);
}
