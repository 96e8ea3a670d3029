#include <config.h>

#include "support/cpu.h"

#include <stdlib.h>

bool cpu_use_avx2;

void
cpu_detect (void)
{
#ifdef HAVE_AVX2_KERNELS
  const char *portable = getenv ("MINE_REVEAL_PORTABLE");
  cpu_use_avx2 = !(portable && *portable) && __builtin_cpu_supports ("avx2")
                 && __builtin_cpu_supports ("bmi")
                 && __builtin_cpu_supports ("bmi2")
                 && __builtin_cpu_supports ("popcnt");
#endif
}
