/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-ez2-deltas.h"
#include "model/tactus-port-names.h"

/* Plain .ez charts, with the .ezi that lists their sounds and the .ini that has their level. */

#define TACTUS_EZ_LAST_SLOT 65535

TactusSong *tactus_ez_import (GBytes *bytes,
                              const char *file_name,
                              const TactusReadOptions *options,
                              TactusReadChoices *choices,
                              GError **error);

/* What a file's name says. The mode is NULL if it names none. */
const TactusMode *tactus_ez_find_mode (const char *file_name);
TactusTier tactus_ez_find_tier (const char *file_name);

/* Whether the chart has the header of a .ez that it came from, and that file's name or NULL. */
gboolean tactus_ez_is_origin_of (const TactusChart *chart);
char *tactus_ez_dup_origin_name (const TactusChart *chart);

typedef struct
{
  TactusPosition start;
  TactusPosition end;
  TactusNote note; /* its extra is borrowed */
  guint slot;
  gboolean is_voiced; /* its sound's file has the velocity and the pan in it */
  double duration;    /* of its sound, in seconds */
} TactusEzNote;

/* The slot of each of the chart's sounds, as guint. No two have the same. */
GArray *tactus_ez_number_sounds (const TactusChart *chart);

/* Each of the chart's notes as a TactusEzNote, in order. */
GArray *tactus_ez_list_notes (const TactusChart *chart, const GArray *slots);

typedef struct
{
  const TactusSong *song;
  guint chart;         /* one of an EZ2 mode */
  const GArray *notes; /* TactusEzNote, in order */
  gboolean restores;   /* what the chart has kept of its .ez is written back */
  const char *name;    /* for the header otherwise */

  /* Is told of each change. It may be NULL, and so may @position. */
  void (*lose) (const char *kind,
                const TactusPosition *position,
                const char *message,
                gpointer user_data);
  gpointer user_data;
} TactusEzJob;

GBytes *tactus_ez_write (const TactusEzJob *job, GError **error);

/* A sound list is an array of names by slot, with NULL for a slot that is not listed. */
GPtrArray *tactus_ezi_new (void);
void tactus_ezi_set (GPtrArray *names, guint slot, const char *name);

/* These give the files that @job restores while they still say the same, and no bytes where the
 * .ez had none. Every name must fit CP949 and have no spaces. */
GBytes *tactus_ezi_write (const TactusEzJob *job, const GPtrArray *names);
GBytes *tactus_ez_ini_write (const TactusEzJob *job);

/* The chart's level within EZ2's range. */
int tactus_ez_fit_level (double level);
