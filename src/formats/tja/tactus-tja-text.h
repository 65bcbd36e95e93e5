/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* A song written out as UTF-8, knowing where each of its parts went. Offsets are in bytes. */
typedef struct _TactusTjaText TactusTjaText;

TactusTjaText *tactus_tja_text_new (const TactusSong *song);
void tactus_tja_text_free (TactusTjaText *self);

const char *tactus_tja_text_get (const TactusTjaText *self);
gsize tactus_tja_text_find_field (const TactusTjaText *self, guint chart, guint field);
gsize
tactus_tja_text_find_event (const TactusTjaText *self, guint chart, guint measure, guint event);

/* The symbol at @position, or the chart's #END if that is past its measures. */
gsize
tactus_tja_text_find_position (const TactusTjaText *self, guint chart, TactusPosition position);

/* The other way. Returns FALSE, though it sets @chart, if @offset is not among the measures. */
gboolean tactus_tja_text_locate (const TactusTjaText *self,
                                 gsize offset,
                                 guint *chart,
                                 TactusPosition *position);

/* Counted from 1. */
guint tactus_tja_text_get_line (const TactusTjaText *self, gsize offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusTjaText, tactus_tja_text_free)
