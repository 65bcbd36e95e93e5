/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-target.h"

/* What each taiko simulator makes of each part of the TJA format. */

typedef enum
{
  TACTUS_FEATURE_HEADER,     /* in upper case: "GENRE", "TITLEJA" */
  TACTUS_FEATURE_COMMAND,    /* likewise: "#SUDDEN"; or one of the two forms below */
  TACTUS_FEATURE_NOTE,       /* its symbol: "A" */
  TACTUS_FEATURE_COURSE,     /* as in tactus_course_names, or "Ura" */
  TACTUS_FEATURE_SCORE_MODE, /* "0" to "3" */
  TACTUS_FEATURE_ENCODING,   /* see tactus_feature_find_encoding() */
} TactusFeatureKind;

#define TACTUS_FEATURE_COMPLEX_SCROLL "#SCROLL a+bi"
#define TACTUS_FEATURE_PLAYER_SIDE "#START P1"

typedef enum
{
  TACTUS_SUPPORT_YES = 'y',
  TACTUS_SUPPORT_NO = '-',
  TACTUS_SUPPORT_UNKNOWN = '?',   /* never a reason to warn, or to change a chart */
  TACTUS_SUPPORT_PLAYED_AS = 's', /* a note that is played as its substitute */
  TACTUS_SUPPORT_REST = '0',      /* a note that takes up its cell and is not played */
} TactusSupport;

typedef struct
{
  const char *name;    /* a final * stands for one or more characters */
  const char *support; /* a TactusSupport for each taiko target, in the order of tactus_targets */
  TactusFeatureKind kind;
  char substitute; /* of a note: the nearest symbol that every simulator plays, '0' for a rest */
} TactusFeature;

/* These give NULL where the table says nothing, which the functions below take as unknown. */
const TactusFeature *tactus_feature_find (TactusFeatureKind kind, const char *name);
const TactusFeature *tactus_feature_find_note (char symbol);
const TactusFeature *tactus_feature_find_encoding (const TactusTextForm *form);

/* Those of @targets whose support is @support. */
TactusTargets
tactus_feature_select (const TactusFeature *self, TactusTargets targets, TactusSupport support);

/* Those of @targets that are known to leave it out or garble it. */
TactusTargets tactus_feature_get_lacking (const TactusFeature *self, TactusTargets targets);
