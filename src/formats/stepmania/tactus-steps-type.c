/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/stepmania/tactus-stepmania.h"

#define KEYS_1P 11, 12, 13, 14, 15
#define KEYS_2P 21, 22, 23, 24, 25

const char *const tactus_sm_difficulties[TACTUS_N_SM_DIFFICULTIES] = {
  "Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit",
};

const TactusStepsType tactus_steps_types[] = {
  { "dance-threepanel", FALSE, { 11, 12, 13 } },
  { "dance-single", FALSE, { 11, 12, 13, 14 } },
  { "pnm-five", TRUE, { KEYS_1P } },
  { "pump-single", FALSE, { KEYS_1P } },
  { "bm-single5", TRUE, { KEYS_1P, 1 } },
  { "dance-solo", FALSE, { KEYS_1P, 10 } },
  { "pump-halfdouble", FALSE, { KEYS_1P, 10 } },
  { "kb7-single", TRUE, { 1, KEYS_1P, 10 } },
  { "bm-single7", TRUE, { KEYS_1P, 31, 32, 1 } },
  { "dance-double", FALSE, { KEYS_1P, 10, 31, 32 } },
  { "dance-couple", FALSE, { KEYS_1P, 10, 31, 32 } },
  { "pnm-nine", TRUE, { 1, KEYS_1P, 10, 31, 32 } },
  { "pump-double", TRUE, { KEYS_1P, KEYS_2P } },
  { "bm-double5", TRUE, { KEYS_1P, 1, KEYS_2P, 2 } },
  { "bm-double7", TRUE, { KEYS_1P, 31, 32, 1, 33, 34, KEYS_2P, 2 } },
  { NULL },
};

const TactusStepsType *
tactus_steps_type_find (const char *name)
{
  for (const TactusStepsType *type = tactus_steps_types; name != NULL && type->name != NULL; type++)
    if (g_ascii_strcasecmp (name, type->name) == 0)
      return type;

  return NULL;
}

guint
tactus_steps_type_count_columns (const TactusStepsType *self)
{
  return strlen ((const char *) self->lanes);
}
