/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-target.h"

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

/* Its members are in the order that reads best in a table. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *name;        /* stable: scripts depend on it */
  TactusSeverity severity; /* the worst that it reports */
  const char *summary;     /* untranslated */
  void (*check) (TactusCheck *check);
  TactusTargets targets; /* it runs only if the author chose one of these; 0 for always */
} TactusRule;

typedef struct
{
  const char *title; /* untranslated */
  TactusFamily family;
  const TactusRule *rules; /* ends in one without a name */
} TactusRuleGroup;

/* Ends in one without a title. */
extern const TactusRuleGroup tactus_rule_groups[];

/* The simulators that @rule runs for. */
static inline TactusTargets
tactus_rule_get_targets (const TactusRule *rule, const TactusRuleGroup *group)
{
  return tactus_targets_for_family (TACTUS_TARGETS_ALL, group->family)
         & (rule->targets != 0 ? rule->targets : TACTUS_TARGETS_ALL);
}
