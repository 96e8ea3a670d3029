/* System calls, with the retries that every caller would need.  */

#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include <stddef.h>
#include <stdint.h>

/* Write all SIZE bytes to FD, through short writes, EINTR and EAGAIN.
   Return 0, or the errno of the failure.  */
int system_write (int fd, const char *bytes, size_t size);

/* If FD is a pipe, let it hold more where the system allows that.  Its reader
   and its writer then wait for each other less often.  */
void system_enlarge_pipe (int fd);

/* Milliseconds on a clock that never steps back.  */
int64_t system_milliseconds (void);

#endif
