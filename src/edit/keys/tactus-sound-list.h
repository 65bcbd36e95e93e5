/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/tactus-sound-folder.h"

typedef enum
{
  TACTUS_SOUNDS_ALL,
  TACTUS_SOUNDS_USED,
  TACTUS_SOUNDS_UNUSED,
  TACTUS_SOUNDS_MISSING,
  TACTUS_N_SOUND_FILTERS
} TactusSoundFilter;

/* A channel of the chart, or an audio file in the folder that the chart has no channel for. */
typedef struct
{
  char *name;
  char *group; /* empty if no other sound shares it */
  int channel; /* -1 for such a file */
  guint n_notes;
  guint32 color;
  gboolean is_missing;
  gboolean is_used_elsewhere; /* a file that another chart, or a preview, names */

  /*< private >*/
  char *folded;
  char *order;
} TactusSoundEntry;

/* A line of the list: a sound, or the heading of the group that the sound is first in. */
typedef struct
{
  const TactusSoundEntry *entry;
  guint n_in_group; /* 0 unless it is a heading */
} TactusSoundLine;

/* An array of TactusSoundEntry, by group and then by name with numbers in order. It asks the disk
 * about each sound, and any thread may call it. @folder may be NULL. */
GArray *tactus_sound_list_new (const TactusSong *song, guint chart, TactusSoundFolder *folder);

gboolean tactus_sound_entry_passes (const TactusSoundEntry *entry, TactusSoundFilter filter);

/* The TactusSoundLine, which borrow from @list, of the sounds whose names hold each word of
 * @search. A group in the set @closed, which may be NULL, shows only its heading. A sole group
 * has none. */
GArray *tactus_sound_list_filter (const GArray *list,
                                  TactusSoundFilter filter,
                                  const char *search,
                                  GHashTable *closed);
