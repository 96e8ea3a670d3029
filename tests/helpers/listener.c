/* Both ends of a connection to this machine.

   Usage: listener COMMAND...   listen on a free port, and run the command with
                                -DPORT=NUMBER in CFLAGS

   Built with that option, it is a solution that tries to reach the port, and
   exits with 1 if it can.  */

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#ifndef PORT
# define PORT 0
#endif

enum
{
  BROKEN = 99
};

int
main (int argc, char **argv)
{
  struct sockaddr_in local = { .sin_family = AF_INET,
                               .sin_port = htons (PORT),
                               .sin_addr.s_addr = htonl (INADDR_LOOPBACK) };
  struct sockaddr *address = (struct sockaddr *)&local;
  socklen_t size = sizeof local;
  int fd = socket (AF_INET, SOCK_STREAM, 0);
  if (argc == 1)
    return connect (fd, address, size) == 0;
  if (bind (fd, address, size) != 0 || listen (fd, SOMAXCONN) != 0
      || getsockname (fd, address, &size) != 0)
    return BROKEN;

  char option[32];
  snprintf (option, sizeof option, "-DPORT=%d", ntohs (local.sin_port));
  setenv ("CFLAGS", option, 1);
  execvp (argv[1], argv + 1);
  return BROKEN;
}
