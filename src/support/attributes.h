/* Hints for compilers that understand them.  None changes a result.  */

#ifndef SUPPORT_ATTRIBUTES_H
#define SUPPORT_ATTRIBUTES_H

#ifdef __GNUC__
# define PRINTF_LIKE(string, first)                                           \
  __attribute__ ((format (printf, string, first)))
# define ALWAYS_INLINE inline __attribute__ ((always_inline))
# define NO_INLINE __attribute__ ((noinline))
/* For a function that valid, plain input does not reach.  */
# define COLD __attribute__ ((cold, noinline))
#else
# define NO_INLINE
# define PRINTF_LIKE(string, first)
# define ALWAYS_INLINE inline
# define COLD
#endif

#define COUNT_OF(array) (sizeof (array) / sizeof *(array))

#endif
