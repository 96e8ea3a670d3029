#include <config.h>

#include "input/rules.h"

#include "support/i18n.h"

bool
rules_check_side (const struct parse_rules *rules, struct place place,
                  uintmax_t side, struct fault *fault)
{
  return (side > 0 && side <= rules->largest_side)
         || fault_set (
             fault, place,
             _ ("a side of the board must be from 1 to %zu, not %ju"),
             rules->largest_side, side);
}
