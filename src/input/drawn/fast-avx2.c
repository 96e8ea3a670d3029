#define BUILDING_AVX2
#include "input/drawn/fast.c" /* NOLINT(bugprone-suspicious-include) */
