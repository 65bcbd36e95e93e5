/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/techmania/tactus-tech-export.h"

#include <glib/gi18n.h>

#include "formats/techmania/tactus-tech-records.h"
#include "model/tactus-error.h"

/* How a new track takes the place of the one at the destination. */

typedef struct
{
  TactusExport *export;
  TactusTechFile *track;
  const TactusTechFile *old;
  GHashTable *taken; /* the new patterns' GUIDs, each with its index plus one */
} Succession;

/* From the surest sign that two patterns are the same one to the least. */
typedef enum
{
  SAME_GUID,
  SAME_NAME,
  SAME_NOTES,
  N_LIKENESSES
} Likeness;

static char *
derive_guid (const char *text, guint attempt)
{
  g_autofree char *seed = g_strdup_printf ("%s\n%u", text, attempt);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, seed, -1);

  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", sum, sum + 8, sum + 12, sum + 15,
                          sum + 18);
}

static const char *
get_imported (const Succession *self, guint index, const char *field)
{
  return tactus_song_get_text (self->export->song, tactus_export_get_chart (self->export, index),
                               field);
}

static gboolean
give_guid (Succession *self, guint index, const char *guid)
{
  TactusTechPattern *pattern = self->track->patterns->pdata[index];

  if (pattern->guid == NULL && tactus_tech_is_set (guid)
      && !g_hash_table_contains (self->taken, guid))
    {
      pattern->guid = g_strdup (guid);
      g_hash_table_insert (self->taken, pattern->guid, GUINT_TO_POINTER (index + 1));
    }

  return pattern->guid != NULL;
}

static char *
dup_sign (const TactusTechPattern *pattern, const char *guid, Likeness likeness)
{
  if (likeness == SAME_NOTES)
    return tactus_tech_pattern_dup_fingerprint (pattern);

  return g_strdup (likeness == SAME_GUID ? guid : pattern->name);
}

static void
inherit_guids (Succession *self, Likeness likeness)
{
  g_autoptr (GPtrArray) signs = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->track->patterns->len; i++)
    g_ptr_array_add (signs, dup_sign (self->track->patterns->pdata[i],
                                      get_imported (self, i, TACTUS_TECH_FIELD_GUID), likeness));

  for (guint o = 0; o < self->old->patterns->len; o++)
    {
      const TactusTechPattern *old = self->old->patterns->pdata[o];
      g_autofree char *sign = dup_sign (old, old->guid, likeness);

      for (guint i = 0; sign != NULL && i < signs->len; i++)
        if (g_strcmp0 (sign, signs->pdata[i]) == 0)
          give_guid (self, i, old->guid);
    }
}

/* A derived GUID follows from the pattern's name and fingerprint. So it differs between songs, and
 * holds for as long as the records do, wherever the song is moved and whatever it is called. */
static void
complete_guids (Succession *self)
{
  const TactusTechPattern *first = self->track->patterns->pdata[0];
  const char *guid = tactus_tech_is_set (self->old->guid)
                         ? self->old->guid
                         : get_imported (self, 0, TACTUS_TECH_FIELD_TRACK);

  for (guint i = 0; i < self->track->patterns->len; i++)
    {
      const TactusTechPattern *pattern = self->track->patterns->pdata[i];
      g_autofree char *fingerprint = tactus_tech_pattern_dup_fingerprint (pattern);
      g_autofree char *seed = g_strconcat (fingerprint, pattern->name, NULL);

      give_guid (self, i, get_imported (self, i, TACTUS_TECH_FIELD_GUID));
      for (guint attempt = 0; pattern->guid == NULL; attempt++)
        {
          g_autofree char *derived = derive_guid (seed, attempt);

          give_guid (self, i, derived);
        }
    }

  self->track->guid = guid != NULL ? g_strdup (guid) : derive_guid (first->guid, 0);
}

static gboolean
depends_on (const TactusTechRecord *record, const char *guid, const char *fingerprint)
{
  for (guint i = 0; i < record->n_stages; i++)
    if (g_strcmp0 (record->pattern_guids[i], guid) == 0
        && g_strcmp0 (record->fingerprints[i], fingerprint) == 0)
      return TRUE;

  return FALSE;
}

static void
report_pattern (const Succession *self, const TactusTechPattern *old, const GPtrArray *records)
{
  guint heir = tactus_tech_is_set (old->guid)
                   ? GPOINTER_TO_UINT (g_hash_table_lookup (self->taken, old->guid))
                   : 0;
  int chart = heir > 0 ? (int) tactus_export_get_chart (self->export, heir - 1) : TACTUS_WHOLE_SONG;
  g_autofree char *before = tactus_tech_pattern_dup_fingerprint (old);
  g_autofree char *after =
      heir > 0 ? tactus_tech_pattern_dup_fingerprint (self->track->patterns->pdata[heir - 1])
               : NULL;
  g_autofree char *name = tactus_export_dup_one_line (old->name);

  if (g_strcmp0 (before, after) == 0)
    return;

  tactus_export_lose (
      self->export, heir > 0 ? "pattern-changed" : "pattern-removed", chart, NULL, 1,
      heir > 0 ? _ ("The pattern “%s” changes, which invalidates any player’s records on it.")
               : _ ("The pattern “%s” is removed from the track, so no record on it counts."),
      name);

  for (guint i = 0; records != NULL && i < records->len; i++)
    {
      const TactusTechRecord *record = records->pdata[i];
      g_autofree char *text =
          depends_on (record, old->guid, before) ? tactus_tech_record_describe (record) : NULL;

      if (text != NULL)
        tactus_export_lose (self->export, "record-invalidated", chart, NULL, 1,
                            record->is_setlist
                                ? _ ("Your record on a setlist with “%s” becomes invalid: %s.")
                                : _ ("Your record on “%s” becomes invalid: %s."),
                            name, text);
    }
}

/* Records that the author has named must be readable. */
static gboolean
report_records (const Succession *self, GError **error)
{
  const char *named = tactus_export_get_text (self->export, "records");
  g_autofree char *path =
      tactus_tech_is_set (named) ? g_strdup (named) : tactus_tech_records_find ();
  g_autoptr (GError) problem = NULL;
  g_autoptr (GPtrArray) records =
      path != NULL ? tactus_tech_records_load (path, tactus_tech_is_set (named) ? error : &problem)
                   : NULL;

  if (records == NULL && tactus_tech_is_set (named))
    return FALSE;
  if (problem != NULL)
    tactus_export_lose (self->export, "records-unread", TACTUS_WHOLE_SONG, NULL, 1,
                        _ ("Your records could not be checked: %s"), problem->message);

  for (guint i = 0; i < self->old->patterns->len; i++)
    report_pattern (self, self->old->patterns->pdata[i], records);

  return TRUE;
}

static TactusTechFile *
read_old_track (TactusExport *export)
{
  g_autoptr (GBytes) bytes = tactus_export_read_existing (export, TACTUS_TECH_TRACK_NAME);
  g_autoptr (GError) error = NULL;
  TactusTechFile *old = bytes != NULL ? tactus_tech_file_read (bytes, &error) : NULL;

  if (error != NULL)
    tactus_export_lose (
        export, "track-unread", TACTUS_WHOLE_SONG, NULL, 1,
        _ ("The track that is there cannot be read (%s), so its GUIDs and records are not kept."),
        error->message);

  return old != NULL ? old : tactus_tech_file_new ();
}

gboolean
tactus_tech_export_succeed (TactusExport *export, TactusTechFile *track, GError **error)
{
  g_autoptr (TactusTechFile) old = read_old_track (export);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  Succession self = { .export = export, .track = track, .old = old, .taken = taken };

  for (Likeness likeness = 0; likeness < N_LIKENESSES; likeness++)
    inherit_guids (&self, likeness);
  complete_guids (&self);

  return old->patterns->len == 0 || report_records (&self, error);
}
