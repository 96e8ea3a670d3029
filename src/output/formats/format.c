#include <config.h>

#include "output/formats/format.h"

const struct format *const format_table[MOST_FORMATS]
    = { &format_exact, &format_verbose, &format_localized,
        &format_json,  &format_svg,     NULL };

const struct format *const conversion_table[MOST_FORMATS]
    = { &format_pairs, &format_grid, NULL };
