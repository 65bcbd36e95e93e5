/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "formats/tja/tactus-tja-dan.h"

/* An EXAM line after a #NEXTSONG. It borrows from the time map. */
typedef struct
{
  guint measure;
  const TactusEvent *event;
  guint number;
} TactusDanExam;

/* Songs are named by their index in the time map. This gives an array of TactusDanExam. */
GArray *tactus_dan_list_exams (const TactusTimeMap *map, guint song);

/* The first song opens the chart, with its WAVE. Later ones follow its end. Returns the measure. */
guint tactus_dan_add_song (TactusDraft *draft);

/* Removes its command and its exams. Its measures go to the song before. */
void tactus_dan_remove_song (TactusDraft *draft, guint song);
gboolean tactus_dan_set_field (TactusDraft *draft,
                               guint song,
                               TactusDanField field,
                               const char *text,
                               GError **error);

/* An exam is named by its index among the song's. A @condition is like "jb,10,5,l". */
gboolean
tactus_dan_add_exam (TactusDraft *draft, guint song, const char *condition, GError **error);
gboolean tactus_dan_set_exam (TactusDraft *draft,
                              guint song,
                              guint exam,
                              const char *condition,
                              GError **error);
void tactus_dan_remove_exam (TactusDraft *draft, guint song, guint exam);
