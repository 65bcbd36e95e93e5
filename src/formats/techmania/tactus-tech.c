/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

const char *const tactus_tech_note_arrays[TACTUS_TECH_N_FORMS] = { "packedNotes", "packedHoldNotes",
                                                                   "packedDragNotes" };

static void
clear_note (gpointer data)
{
  g_free (((TactusTechNote *) data)->sound);
}

TactusTechPattern *
tactus_tech_pattern_new (void)
{
  TactusTechPattern *self = g_new (TactusTechPattern, 1);

  *self = (TactusTechPattern){ .level = 1, .n_lanes = TACTUS_TECH_MAX_LANES, .bps = 4, .bpm = 60 };
  self->notes = g_array_new (FALSE, FALSE, sizeof (TactusTechNote));
  self->tempi = g_array_new (FALSE, FALSE, sizeof (TactusTechEvent));
  self->stops = g_array_new (FALSE, FALSE, sizeof (TactusTechEvent));
  g_array_set_clear_func (self->notes, clear_note);

  return self;
}

void
tactus_tech_pattern_free (TactusTechPattern *self)
{
  g_free (self->guid);
  g_free (self->name);
  g_free (self->author);
  g_free (self->backing_track);
  g_free (self->back_image);
  g_free (self->bga);
  g_array_unref (self->notes);
  g_array_unref (self->tempi);
  g_array_unref (self->stops);
  g_free (self);
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  const TactusTechNote *first = a;
  const TactusTechNote *second = b;

  if (first->pulse != second->pulse)
    return first->pulse < second->pulse ? -1 : 1;

  return (first->lane > second->lane) - (first->lane < second->lane);
}

void
tactus_tech_pattern_sort (TactusTechPattern *self)
{
  TactusTechNote *notes = (TactusTechNote *) self->notes->data;
  guint n_kept = 0;

  g_array_sort (self->notes, compare_notes);
  for (guint i = 0; i < self->notes->len; i++)
    if (n_kept == 0 || compare_notes (&notes[n_kept - 1], &notes[i]) != 0)
      {
        TactusTechNote dropped = notes[n_kept];

        notes[n_kept++] = notes[i];
        notes[i] = dropped;
      }

  self->n_duplicates += self->notes->len - n_kept;
  g_array_set_size (self->notes, n_kept);
}

static void
reference_free (TactusTechReference *self)
{
  g_free (self->track_guid);
  g_free (self->pattern_guid);
  g_free (self);
}

TactusTechFile *
tactus_tech_file_new (void)
{
  TactusTechFile *self = g_new0 (TactusTechFile, 1);

  self->patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_tech_pattern_free);
  self->references = g_ptr_array_new_with_free_func ((GDestroyNotify) reference_free);

  return self;
}

void
tactus_tech_file_free (TactusTechFile *self)
{
  g_free (self->guid);
  g_free (self->title);
  g_free (self->artist);
  g_free (self->genre);
  g_free (self->credits);
  g_free (self->eyecatch);
  g_free (self->preview);
  g_ptr_array_unref (self->patterns);
  g_ptr_array_unref (self->references);
  g_free (self);
}
