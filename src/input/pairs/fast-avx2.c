#define BUILDING_AVX2
#include "input/pairs/fast.c" /* NOLINT(bugprone-suspicious-include) */
