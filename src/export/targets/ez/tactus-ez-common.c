/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/ez/tactus-ez-common.h"

#include <glib/gi18n.h>

#include "audio/tactus-ssf.h"
#include "export/tactus-export-private.h"
#include "model/tactus-error.h"
#include "model/tactus-marks.h"

#define MOST_NOTES 32768
#define MOST_ARCADE_SOUNDS 2047
#define SILENCE_BYTES 256

const TactusAudioStyle tactus_ssf_style = { .container = TACTUS_AUDIO_RAW,
                                            .n_channels = 2,
                                            .retrigger_cuts = TRUE,
                                            .extension = ".ssf",
                                            .wrap = tactus_ssf_wrap };

typedef struct
{
  TactusExport *export;
  guint chart;
  GArray *notes;     /* TactusEzNote */
  GPtrArray *names;  /* by slot */
  GHashTable *slots; /* by the name of an exported file */
  guint next_slot;
} Sheet;

static void
lose_cb (const char *kind, const TactusPosition *position, const char *message, gpointer user_data)
{
  const Sheet *self = user_data;

  tactus_export_lose (self->export, kind, (int) self->chart, position, 1, "%s", message);
}

static const char *
add_silence (TactusExport *export)
{
  char *name = g_hash_table_lookup (export->media->added, "silence");

  if (name == NULL)
    {
      g_autoptr (GBytes) pcm = g_bytes_new_take (g_malloc0 (SILENCE_BYTES), SILENCE_BYTES);

      name = tactus_export_add_bytes (export, tactus_export_claim_name (export, "silence", ".ssf"),
                                      tactus_ssf_wrap (pcm, TACTUS_EXPORT_RATE, 2))
                 ->name;
      g_hash_table_insert (export->media->added, g_strdup ("silence"), name);
    }

  return name;
}

/* The game swaps the extension for its own. */
static void
list_file (Sheet *self, guint slot, const char *file)
{
  g_autofree char *stem = tactus_name_dup_stem (file);
  g_autofree char *name = g_strconcat (stem, ".wav", NULL);

  tactus_ezi_set (self->names, slot, name);
}

/* @file is NULL for a note that plays nothing. */
static void
add_note (Sheet *self, TactusEzNote *note, const char *file)
{
  if (file != NULL)
    note->duration = tactus_export_find_file (self->export, file)->duration;
  else
    file = add_silence (self->export);

  note->slot = GPOINTER_TO_UINT (g_hash_table_lookup (self->slots, file));
  if (note->slot == 0)
    {
      note->slot = self->next_slot++;
      g_hash_table_insert (self->slots, g_strdup (file), GUINT_TO_POINTER (note->slot));
      list_file (self, note->slot, file);
    }

  g_array_append_vals (self->notes, note, 1);
}

static void
add_flat_notes (Sheet *self, const TactusFlat *flat)
{
  for (guint i = 0; i < flat->notes->len; i++)
    {
      const TactusFlatNote *from = tactus_flat_get_note (flat, i);
      TactusEzNote note = { .start = from->placed.start,
                            .end = from->placed.end,
                            .note = from->placed.note,
                            .is_voiced = !tactus_sounds_share_voicing (from) };

      add_note (self, &note,
                tactus_export_add_note_sound (self->export, flat, from, &tactus_ssf_style));
    }
}

/* A sound that is in the game's format already keeps its bytes, and its name where that can stay.
 */
static double
restore_sound (Sheet *self, guint slot, const char *name)
{
  const TactusAudioInfo *info = tactus_export_find_audio (self->export, name, (int) self->chart);
  g_autofree char *extension = NULL;
  g_autofree char *wanted = NULL;
  g_autofree char *made = NULL;
  const char *file;

  if (*name != '\0')
    tactus_ezi_set (self->names, slot, name);
  if (info == NULL)
    return 0;

  if (tactus_ssf_has_extension (info->path))
    {
      extension = g_ascii_strdown (strrchr (info->path, '.'), -1);
      file = tactus_export_add_copy (self->export, info->path, name, extension, info->duration);
    }
  else
    file = tactus_export_add_audio (self->export, name, &tactus_ssf_style, (int) self->chart);

  wanted = tactus_sound_name_fold_stem (name);
  made = tactus_sound_name_fold_stem (file);
  if (!g_str_equal (wanted, made))
    list_file (self, slot, file);

  return info->duration;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return tactus_position_compare (((const TactusEzNote *) a)->start,
                                  ((const TactusEzNote *) b)->start);
}

/* The slice that @note plays, as a file of its own; NULL if another note there plays it. */
static const char *
add_slice (Sheet *self, const TactusFlat *flat, const TactusEzNote *note, GHashTable *played)
{
  TactusFlatSound sound = { .note = note->note };
  TactusFlatNote alone = { .placed = { .start = note->start }, .sounds = &sound, .n_sounds = 1 };

  sound.cue = tactus_schedule_find_slice (flat->schedule, note->note.sound,
                                          tactus_time_map_get_time (flat->map, note->start));

  return sound.cue != NULL && g_hash_table_add (played, (gpointer) sound.cue)
             ? tactus_export_add_note_sound (self->export, flat, &alone, &tactus_ssf_style)
             : NULL;
}

/* Each sound keeps its slot, unless it has been sliced since: the slices get new ones. */
static gboolean
restore_notes (Sheet *self, GError **error)
{
  const TactusChart *chart = tactus_song_get_chart (self->export->song, self->chart);
  g_autoptr (GArray) slots = tactus_ez_number_sounds (chart);
  g_autoptr (GArray) notes = tactus_ez_list_notes (chart, slots);
  g_autoptr (GHashTable) played = g_hash_table_new (NULL, NULL);
  g_autofree gboolean *is_sliced = g_new0 (gboolean, slots->len + 1);
  g_autofree double *durations = g_new0 (double, slots->len + 1);
  g_autoptr (TactusFlat) flat = NULL;
  TactusEzNote *all = (TactusEzNote *) notes->data;

  for (guint i = 0; i < notes->len; i++)
    is_sliced[MIN (all[i].note.sound, slots->len)] |= all[i].note.continues;

  for (guint i = 0; i < slots->len; i++)
    {
      self->next_slot = MAX (self->next_slot, g_array_index (slots, guint, i) + 1);
      if (!is_sliced[i])
        durations[i] = restore_sound (self, g_array_index (slots, guint, i),
                                      tactus_chart_get_sound_name (chart, i));
      else if (flat == NULL
               && (flat = tactus_flat_new (self->export->song, self->chart, TACTUS_PATH_NORMAL,
                                           NULL, error))
                      == NULL)
        return FALSE;
    }

  for (guint i = 0; i < notes->len; i++)
    {
      guint sound = MIN (all[i].note.sound, slots->len);

      all[i].duration = durations[sound];
      if (flat != NULL && is_sliced[sound])
        add_note (self, &all[i], add_slice (self, flat, &all[i], played));
      else
        g_array_append_val (self->notes, all[i]);
    }

  return TRUE;
}

static gboolean
list_notes (Sheet *self, gboolean restores, GError **error)
{
  g_autoptr (TactusFlat) flat = NULL;

  if (restores)
    return restore_notes (self, error);
  if ((flat = tactus_flat_new (self->export->song, self->chart, TACTUS_PATH_NORMAL, NULL, error))
      == NULL)
    return FALSE;

  add_flat_notes (self, flat);
  g_array_sort (self->notes, compare_starts);

  return TRUE;
}

static void
report_chart (Sheet *self)
{
  tactus_export_lose_bar_lines (self->export, self->chart);
  tactus_export_lose_mines (self->export, self->chart);
  if (self->notes->len > MOST_NOTES)
    lose_cb (
        "notes-limit", &g_array_index (self->notes, TactusEzNote, MOST_NOTES).start,
        _ ("The chart has more than the 32,768 notes that the game can load, background included."),
        self);
  if (self->names->len > MOST_ARCADE_SOUNDS + 1)
    lose_cb ("slots", NULL,
             _ ("The chart has sounds past slot 2,047. EZ2PORT plays them, but the original game "
                "does not."),
             self);
}

/* No bytes stand for a file that the original lacked too. */
static void
add_companion (TactusExport *export, const char *name, const char *extension, GBytes *bytes)
{
  g_autofree char *stem = tactus_name_dup_stem (name);
  g_autofree char *own = g_strconcat (stem, extension, NULL);

  if (g_bytes_get_size (bytes) > 0)
    tactus_export_add_bytes (export, own, bytes);
  else
    g_bytes_unref (bytes);
}

gboolean
tactus_export_add_ez (TactusExport *self,
                      guint chart,
                      const char *name,
                      gboolean restores,
                      GError **error)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (TactusEzNote));
  g_autoptr (GPtrArray) names = tactus_ezi_new ();
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *key = tactus_song_dup_key (self->song);
  Sheet sheet = {
    .export = self, .chart = chart, .notes = notes, .names = names, .slots = slots, .next_slot = 1
  };
  TactusEzJob job = { .song = self->song,
                      .chart = chart,
                      .notes = notes,
                      .restores = restores,
                      .name = key,
                      .lose = lose_cb,
                      .user_data = &sheet };
  GBytes *bytes;

  if (!list_notes (&sheet, restores, error))
    return FALSE;
  if (sheet.next_slot > TACTUS_EZ_LAST_SLOT + 1)
    return tactus_fail (
        error, TACTUS_ERROR_LIMIT,
        _ ("the chart needs more than the %d sounds and slices that a .ez file can name"),
        TACTUS_EZ_LAST_SLOT);
  if ((bytes = tactus_ez_write (&job, error)) == NULL)
    return FALSE;

  tactus_export_add_bytes (self, name, bytes);
  add_companion (self, name, ".ezi", tactus_ezi_write (&job, names));
  add_companion (self, name, ".ini", tactus_ez_ini_write (&job));
  report_chart (&sheet);

  return TRUE;
}

char *
tactus_export_dup_ez_stem (const TactusExport *self, guint chart)
{
  g_autofree char *name = tactus_song_name_chart_file (self->song, chart);

  return tactus_name_dup_stem (name);
}
