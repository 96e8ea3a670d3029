/* The choice between the vector kernels and the portable ones.  */

#ifndef SUPPORT_CPU_H
#define SUPPORT_CPU_H

#include <stdbool.h>

/* Marks a function, inline helpers too, that may run only if cpu_use_avx2.  */
#define AVX2 __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))

/* Whether to call the AVX2 kernels.  False until cpu_detect.  */
extern bool cpu_use_avx2;

/* Use the AVX2 kernels if they are built, the CPU can run them, and the
   variable MINE_REVEAL_PORTABLE is unset or empty.  */
void cpu_detect (void);

#endif
