#include <config.h>

#include "solver/testcase.h"

#include <stdlib.h>

void
testcase_free (struct testcase *testcase)
{
  free (testcase->board.mines);
  free (testcase->touches.items);
  free (testcase->mine_order.items);
  *testcase = (struct testcase){ 0 };
}
