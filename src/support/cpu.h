/* The choice between the vector kernels and the portable ones.  */

#ifndef SUPPORT_CPU_H
#define SUPPORT_CPU_H

#include <stdbool.h>

/* Marks a function, inline helpers too, that may run only if cpu_use_avx2.  */
#define AVX2 __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))

/* A kernel may be one source that is built twice: as it is, and included by a
   file that defines BUILDING_AVX2.  KERNEL_TARGET then marks its
   functions.  */
#ifdef BUILDING_AVX2
# define KERNEL_TARGET AVX2
# define KERNEL_NAME(kernel) kernel##_avx2
#else
# define KERNEL_TARGET
# define KERNEL_NAME(kernel) kernel##_portable
#endif

/* Whether to call the AVX2 kernels.  False until cpu_detect.  */
extern bool cpu_use_avx2;

/* Call the function KERNEL_avx2 or KERNEL_portable.  */
#ifdef HAVE_AVX2_KERNELS
# define CPU_CALL(kernel, ...)                                                \
  (cpu_use_avx2 ? kernel##_avx2 (__VA_ARGS__)                                 \
                : kernel##_portable (__VA_ARGS__))
#else
# define CPU_CALL(kernel, ...) kernel##_portable (__VA_ARGS__)
#endif

/* Use the AVX2 kernels if they are built, the CPU can run them, and the
   variable MINE_REVEAL_PORTABLE is unset or empty.  */
void cpu_detect (void);

#endif
