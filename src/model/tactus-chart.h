/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-field.h"
#include "model/tactus-measure-list.h"

#define TACTUS_DEFAULT_RESOLUTION 240

/* One #START block of a TJA file, or one bmson file. The arrays hold TactusField and are shared
 * between versions of the chart: replace one, never change it. */
typedef struct
{
  GPtrArray *fields; /* TJA: the lines since the last chart, #START last. bmson: info. */
  TactusMeasureList *measures;

  /* Taiko */
  char *closing; /* the #END line and the blank lines and comments above it; NULL if missing */

  /* Keys */
  char *file_name;     /* within the song's folder */
  guint resolution;    /* pulses to a beat; a measure is always four beats */
  GPtrArray *sounds;   /* the file's name, and the channel's other members as a{sv} or NULL */
  GVariant *extra;     /* the root's other members as a{sv}, or NULL */
  GPtrArray *remarks;  /* what loading noticed: a lint rule's name, and its message */
  gboolean converted;  /* loading changed it so that it no longer suits its own game */
  TactusField *origin; /* an import: the name of the file it came from, and as a{sa{ss}} or NULL
                        * what its texts would be in other encodings */
  GBytes *source;      /* the file's bytes, for as long as they say the same as the chart */
} TactusChart;

TactusChart *tactus_chart_new (void);

/* A version to change before sharing it. It has no source. */
TactusChart *tactus_chart_copy (const TactusChart *self);
TactusChart *tactus_chart_ref (const TactusChart *self);
void tactus_chart_unref (TactusChart *self);

/* For a chart that is not shared yet. The edit functions return an array that it alone holds. */
void tactus_chart_splice (TactusChart *self,
                          guint index,
                          guint n_removed,
                          TactusMeasure *const *added,
                          guint n_added);
GPtrArray *tactus_chart_edit_fields (TactusChart *self);
GPtrArray *tactus_chart_edit_sounds (TactusChart *self);

static inline guint
tactus_chart_get_n_measures (const TactusChart *self)
{
  return self->measures->length;
}

extern const TactusMeasure tactus_empty_measure;

/* Past the last measure, a chart goes on with empty ones. */
static inline const TactusMeasure *
tactus_chart_get_measure (const TactusChart *self, guint index)
{
  return index < self->measures->length ? tactus_measure_list_get (self->measures, index)
                                        : &tactus_empty_measure;
}

/* A taiko roll's end symbol counts as one. */
guint tactus_chart_count_notes (const TactusChart *self);
const char *tactus_chart_get_sound_name (const TactusChart *self, guint sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusChart, tactus_chart_unref)
