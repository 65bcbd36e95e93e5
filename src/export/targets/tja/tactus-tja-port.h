/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/tactus-export-media.h"
#include "model/tactus-feature.h"

/* A taiko song on its way to one simulator. Each stage puts a new version in place of the song. */
typedef struct
{
  TactusExport *export;
  const TactusTarget *target;
  TactusSong *song;
  GPtrArray *origins;   /* for each of its charts, the TactusTimeMap of the author's */
  GHashTable *reported; /* the set of the messages and file names that the losses have met */
} TactusTjaPort;

/* The stages, in order. */
gboolean tactus_tja_port_choose_charts (TactusTjaPort *self, GError **error);
void tactus_tja_port_mend (TactusTjaPort *self);
gboolean tactus_tja_port_substitute (TactusTjaPort *self, GError **error);
void tactus_tja_port_report_unmended (TactusTjaPort *self);
GBytes *tactus_tja_port_encode (TactusTjaPort *self, GError **error);

/* These add the files that @value names, and return what the header or command is to say instead.
 * @chart is the author's. */
char *tactus_tja_port_pack_audio (TactusTjaPort *self, const char *value, guint chart);
char *tactus_tja_port_pack_media (TactusTjaPort *self, const char *value, TactusMediaKind kinds);
char *
tactus_tja_port_pack_header (TactusTjaPort *self, const char *name, const char *value, guint chart);

/* Sets @name if @chart has songs that the target needs joined, and any of them is found. */
gboolean
tactus_tja_port_pack_medley (TactusTjaPort *self, guint chart, const char **name, GError **error);

static inline gboolean
tactus_tja_port_lacks (const TactusTjaPort *self, TactusFeatureKind kind, const char *name)
{
  return tactus_feature_get_lacking (tactus_feature_find (kind, name), self->target->bit) != 0;
}

static inline const TactusTimeMap *
tactus_tja_port_get_origin (const TactusTjaPort *self, guint chart)
{
  return g_ptr_array_index (self->origins, chart);
}

/* Reports a loss at the author's place for @position, which is in the present version or NULL. */
void tactus_tja_port_lose (TactusTjaPort *self,
                           const char *kind,
                           guint chart,
                           const TactusPosition *position,
                           const char *format,
                           ...) G_GNUC_PRINTF (5, 6);

/* Takes over @song. */
void tactus_tja_port_advance (TactusTjaPort *self, TactusSong *song);
