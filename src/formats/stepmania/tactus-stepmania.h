/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-port-names.h"

/* StepMania keeps everything on rows. A measure of its files is always four beats. */
#define TACTUS_SM_BEAT_ROWS 48
#define TACTUS_SM_MEASURE_ROWS 192

/* The member of info in which an imported chart remembers its steps type. */
#define TACTUS_SM_TYPE_MEMBER "x_sm_steps_type"

typedef enum
{
  TACTUS_SM_BEGINNER,
  TACTUS_SM_EASY, /* from here to Challenge, they stand for the tiers */
  TACTUS_SM_MEDIUM,
  TACTUS_SM_HARD,
  TACTUS_SM_CHALLENGE,
  TACTUS_SM_EDIT,
  TACTUS_N_SM_DIFFICULTIES
} TactusSmDifficulty;

extern const char *const tactus_sm_difficulties[TACTUS_N_SM_DIFFICULTIES];

typedef struct
{
  const char *name;
  gboolean is_for_keys; /* it suits an EZ2 chart */
  guint8 lanes[17];     /* the EZ2 lane of each column, ending in 0 */
} TactusStepsType;

/* By their number of columns. Ends in one without a name. */
extern const TactusStepsType tactus_steps_types[];

/* NULL if @name is NULL or not in the table. */
const TactusStepsType *tactus_steps_type_find (const char *name);
guint tactus_steps_type_count_columns (const TactusStepsType *self);

/* Reads every chart of an .ssc or .sm file. */
TactusSong *tactus_stepmania_import (GBytes *bytes,
                                     const char *file_name,
                                     const TactusReadOptions *options,
                                     TactusReadChoices *choices,
                                     GError **error);
