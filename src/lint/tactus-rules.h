/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

typedef enum
{
  TACTUS_SEVERITY_ERROR, /* it will not play as written */
  TACTUS_SEVERITY_WARNING,
  TACTUS_SEVERITY_INFO,
  TACTUS_N_SEVERITIES
} TactusSeverity;

/* Untranslated, for programs to read. */
extern const char *const tactus_severity_names[TACTUS_N_SEVERITIES];

typedef struct _TactusCheck TactusCheck;

typedef struct
{
  const char *name; /* stable: scripts depend on it */
  TactusSeverity severity;
  TactusFamily family;
  const char *summary; /* untranslated */
  void (*check) (TactusCheck *check);
} TactusRule;

/* Ends in one without a name. */
extern const TactusRule tactus_rules[];
