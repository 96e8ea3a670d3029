# MINE_AVX2
# ---------
# Define HAVE_AVX2_KERNELS, and the conditional of the same name, if single
# functions can be compiled for AVX2 and the CPU asked for it at run time.
# The test links, because __builtin_cpu_supports needs the compiler's
# run-time library.  target_clones is no substitute: under musl it links and
# then fails at load.
AC_DEFUN([MINE_AVX2],
[AC_CACHE_CHECK([whether AVX2 code can be chosen at run time], [mine_cv_avx2],
  [AC_LINK_IFELSE(
    [AC_LANG_PROGRAM([[
#include <immintrin.h>
__attribute__ ((target ("avx2,bmi,bmi2,popcnt"))) static int
spaces (const void *bytes)
{
  __m256i block = _mm256_loadu_si256 (bytes);
  block = _mm256_cmpeq_epi8 (block, _mm256_set1_epi8 (' '));
  return _mm_popcnt_u64 (_mm256_movemask_epi8 (block));
}]], [[
  static char bytes[32];
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2")
         && spaces (bytes);]])],
    [mine_cv_avx2=yes], [mine_cv_avx2=no])])
AS_IF([test "$mine_cv_avx2" = yes],
  [AC_DEFINE([HAVE_AVX2_KERNELS], [1],
     [Define to 1 if the AVX2 kernels are built.])])
AM_CONDITIONAL([HAVE_AVX2_KERNELS], [test "$mine_cv_avx2" = yes])])
