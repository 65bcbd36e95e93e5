/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/bmson/tactus-bmson.h"
#include "formats/ez/tactus-ez-private.h"
#include "formats/tactus-file.h"
#include "formats/tactus-measure-sorter.h"
#include "formats/tactus-remark.h"
#include "model/tactus-file-name.h"
#include "model/tactus-number.h"

#define USUAL_MEASURE_PULSES 960

typedef struct
{
  const TactusEzFile *file;
  const TactusMode *mode;
  TactusChart *chart;
  TactusMeasureSorter *sorter;
  guint *sounds; /* by slot */
  GPtrArray *kept;
  guint n_measures;
  GHashTable *members;
} Reader;

/* Where the key begins in a name such as "streetmix1p-demo-hd.ez", or NULL. */
static const char *
find_key (const char *name)
{
  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_isdigit (*c) && g_ascii_strncasecmp (c + 1, "p-", 2) == 0)
      return c + 3;

  return NULL;
}

const TactusMode *
tactus_ez_find_mode (const char *file_name)
{
  const char *key = find_key (file_name);
  g_autofree char *prefix = g_ascii_strdown (file_name, key != NULL ? key - file_name : -1);

  for (guint i = 0; i < TACTUS_N_MODES; i++)
    if (g_str_has_prefix (prefix, tactus_modes[i].file_prefix))
      return &tactus_modes[i];

  return tactus_port_find_mode (NULL, prefix);
}

TactusTier
tactus_ez_find_tier (const char *file_name)
{
  const char *key = find_key (file_name);

  return tactus_port_find_tier (key != NULL ? strrchr (key, '-') : file_name, NULL);
}

static guint
count_notes (const TactusEzTrack *track)
{
  guint count = 0;

  for (guint i = 0; i < track->records->len; i++)
    count += tactus_ez_track_get (track, i)->type == TACTUS_EZ_NOTE;

  return count;
}

/* The smallest that plays every note which any mode would. */
static const TactusMode *
guess_mode (const TactusEzFile *file)
{
  static const char *const hints[] = { "ez2-5k", "ez2-7k", "ez2-10k", "ez2-14k" };
  const TactusMode *widest = tactus_mode_find ("ez2-andromeda");

  for (guint i = 0; i < G_N_ELEMENTS (hints); i++)
    {
      const TactusMode *mode = tactus_mode_find (hints[i]);
      gboolean fits = TRUE;

      for (guint t = 0; t < file->n_tracks; t++)
        fits &= tactus_ez_get_lane (mode, t) != 0 || tactus_ez_get_lane (widest, t) == 0
                || count_notes (&file->tracks[t]) == 0;
      if (fits)
        return mode;
    }

  return widest;
}

static gboolean
check_limits (const TactusEzFile *file, GError **error)
{
  gsize n_records = 0;

  for (guint t = 0; t < file->n_tracks; t++)
    n_records += file->tracks[t].records->len;

  return tactus_check_note_limit (n_records, error)
         && tactus_check_measure_limit (((double) tactus_ez_file_get_last_tick (file) + G_MAXUINT16)
                                            / tactus_ez_file_get_measure (file),
                                        error);
}

/* Replaces @members, unless @value is what an absent member means. */
static void
set_number (GVariant **members, const char *name, double value, double usual)
{
  if (value != usual)
    {
      g_autoptr (GVariant) old = *members;

      *members = g_variant_ref_sink (tactus_members_set (old, name, g_variant_new_double (value)));
    }
}

/* A sound for each slot that is listed or played. One that is not listed has no name. */
static void
add_sounds (Reader *self, const GPtrArray *names)
{
  guint n_unlisted = 0;

  for (const TactusEzTrack *track = self->file->tracks;
       track < self->file->tracks + self->file->n_tracks; track++)
    for (guint i = 0; i < track->records->len; i++)
      if (tactus_ez_track_get (track, i)->type == TACTUS_EZ_NOTE)
        self->sounds[tactus_le_get (tactus_ez_track_get (track, i)->data, 2)] = TRUE;

  for (guint slot = 0; slot <= TACTUS_EZ_LAST_SLOT; slot++)
    {
      const char *name = slot < names->len ? names->pdata[slot] : NULL;
      g_autoptr (GVariant) extra = NULL;

      if (name == NULL && !self->sounds[slot])
        continue;

      n_unlisted += name == NULL;
      self->sounds[slot] = self->chart->sounds->len;
      set_number (&extra, TACTUS_EZ_SLOT_MEMBER, slot, self->sounds[slot] + 1);
      g_ptr_array_add (self->chart->sounds,
                       tactus_field_new (name != NULL ? name : "", extra, NULL));
    }

  if (n_unlisted > 0)
    tactus_chart_remark (
        self->chart, TACTUS_REMARK_CHANGED,
        ngettext ("No .ezi file beside the chart lists %u of its sounds, so that one is silent.",
                  "No .ezi file beside the chart lists %u of its sounds, so those are silent.",
                  n_unlisted),
        n_unlisted);
}

static TactusPosition
place (Reader *self, guint64 tick)
{
  guint ticks = tactus_ez_file_get_measure (self->file);

  self->n_measures = MAX (self->n_measures, (guint) (tick / ticks) + 1);

  return TACTUS_POSITION ((guint) (tick / ticks), (gint32) (tick % ticks), (gint32) ticks);
}

/* Most notes have the same members as many others. @track is -1 for none. */
static GVariant *
share_members (Reader *self, const TactusEzRecord *record, guint length, int track)
{
  guint8 velocity = record->data[TACTUS_EZ_AT_VELOCITY];
  guint8 pan = record->data[TACTUS_EZ_AT_PAN];
  guint8 kind = record->data[TACTUS_EZ_AT_KIND];
  g_autofree char *key = g_strdup_printf ("%u %u %u %u %d", velocity, pan, kind, length, track);
  GVariant *members = g_hash_table_lookup (self->members, key);

  if (members != NULL)
    return g_variant_ref (members);

  set_number (&members, "x_vel", velocity, TACTUS_EZ_FULL_VELOCITY);
  set_number (&members, "x_pan", pan, TACTUS_EZ_CENTRE_PAN);
  set_number (&members, "x_kind", kind, 0);
  set_number (&members, "x_len", length, 0);
  set_number (&members, "x_track", track, -1);
  if (members != NULL)
    g_hash_table_insert (self->members, g_steal_pointer (&key), g_variant_ref (members));

  return members;
}

static void
add_note (Reader *self, const TactusEzRecord *record, guint track, int lane)
{
  TactusPosition position = place (self, record->tick);
  guint length = tactus_le_get (record->data + TACTUS_EZ_AT_LENGTH, 2);
  guint held = lane != TACTUS_LANE_BACKGROUND && length > TACTUS_EZ_HOLD_BIAS
                   ? length - TACTUS_EZ_HOLD_BIAS
                   : 0;
  TactusNote note = { .at = position.at,
                      .length = { (gint32) held, position.at.den },
                      .sound = self->sounds[tactus_le_get (record->data + TACTUS_EZ_AT_SLOT, 2)],
                      .lane = (gint16) lane,
                      .kind = TACTUS_NOTE_KEY };

  place (self, (guint64) record->tick + held);
  note.extra = share_members (self, record, held == 0 ? length : 0,
                              lane == TACTUS_LANE_BACKGROUND ? (int) track : -1);
  tactus_measure_sorter_add_note (self->sorter, position.measure, &note);
}

static void
add_event (Reader *self, const TactusEzRecord *record, guint track)
{
  TactusPosition position = place (self, record->tick);
  TactusEvent event = { .at = position.at,
                        .kind = record->type == TACTUS_EZ_TEMPO ? TACTUS_EVENT_BPM
                                                                : TACTUS_EVENT_SCROLL,
                        .value = tactus_number_shorten_f32 (tactus_le_get_float (record->data)) };

  if (event.kind == TACTUS_EVENT_SCROLL)
    {
      set_number (&event.extra, "x_track", track, 0);
      set_number (&event.extra, "x_raw1", tactus_le_get (record->data + 4, 4), 0);
    }
  tactus_measure_sorter_add_event (self->sorter, position.measure, &event);
}

static void
read_track (Reader *self, guint track, GArray *tempi)
{
  int lane = tactus_ez_get_lane (self->mode, track);
  double pulses = 4.0 * self->chart->resolution / tactus_ez_file_get_measure (self->file);

  for (guint i = 0; i < self->file->tracks[track].records->len; i++)
    {
      const TactusEzRecord *record = tactus_ez_track_get (&self->file->tracks[track], i);
      float rate = tactus_le_get_float (record->data);

      if (record->type == TACTUS_EZ_NOTE)
        add_note (self, record, track, lane);
      else if (tactus_ez_record_is_tempo (record))
        g_array_append_vals (tempi, record, 1);
      else if (record->type == TACTUS_EZ_SCROLL && isfinite (rate)
               && (rate != 0 || !signbit (rate)))
        add_event (self, record, track);
      else
        g_ptr_array_add (self->kept, g_variant_ref_sink (tactus_ez_record_describe (
                                         record, track, record->tick * pulses)));
    }
}

static void
read_tracks (Reader *self)
{
  g_autoptr (GArray) tempi = g_array_new (FALSE, FALSE, sizeof (TactusEzRecord));
  float bpm = tactus_ez_file_get_bpm (self->file);

  self->sorter = tactus_measure_sorter_new (0);
  for (guint track = 0; track < self->file->n_tracks; track++)
    read_track (self, track, tempi);

  g_array_sort (tempi, tactus_ez_record_compare_ticks);
  for (guint i = 0; i < tempi->len; i++)
    {
      const TactusEzRecord *record = &g_array_index (tempi, TactusEzRecord, i);

      if (record->tick == 0)
        bpm = tactus_le_get_float (record->data);
      else if (i + 1 == tempi->len || record[1].tick != record->tick)
        add_event (self, record, 0);
    }

  tactus_ez_set_field (self->chart, "init_bpm",
                       g_variant_new_double (tactus_number_shorten_f32 (bpm)));
  tactus_measure_sorter_finish (self->sorter, self->chart, self->n_measures);
}

static void
set_root_member (TactusChart *chart, const char *name, GVariant *value)
{
  g_autoptr (GVariant) old = chart->extra;

  chart->extra = g_variant_ref_sink (tactus_members_set (old, name, value));
}

static void
read_records (TactusChart *chart,
              const TactusEzFile *file,
              const TactusMode *mode,
              const GPtrArray *names)
{
  g_autofree guint *sounds = g_new0 (guint, TACTUS_EZ_LAST_SLOT + 1);
  g_autoptr (GPtrArray) kept = tactus_array_thaw (NULL);
  g_autoptr (GHashTable) members =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  Reader self = {
    .file = file, .mode = mode, .chart = chart, .sounds = sounds, .kept = kept, .members = members
  };

  chart->resolution =
      (guint) tactus_lcm (USUAL_MEASURE_PULSES, tactus_ez_file_get_measure (file)) / 4;
  tactus_ez_set_field (chart, "resolution", g_variant_new_double (chart->resolution));
  add_sounds (&self, names);
  read_tracks (&self);
  if (kept->len == 0)
    return;

  set_root_member (chart, "x_ez_records", tactus_array_freeze (kept));
  tactus_chart_remark (
      chart, TACTUS_REMARK_IMPORTED,
      ngettext ("%u record, such as a volume or a mark, is not shown or played. It "
                "is kept for an export to .ez.",
                "%u records, such as volumes and marks, are not shown or played. "
                "They are kept for an export to .ez.",
                kept->len),
      kept->len);
}

static TactusChart *
begin_chart (const char *file_name, const char *shown_name, const TactusMode *mode)
{
  const char *key = find_key (shown_name);
  g_autofree char *title = key != NULL ? g_strndup (key, strcspn (key, "-."))
                                       : g_strndup (shown_name, strcspn (shown_name, "."));
  g_autofree char *own_key = tactus_port_make_key (title);
  TactusChart *chart = tactus_bmson_new_chart (mode, title);
  TactusTier tier = tactus_ez_find_tier (shown_name);

  g_free (chart->file_name);
  chart->file_name = tactus_port_name_file (mode, own_key, tier);
  chart->origin = tactus_field_new (file_name, NULL, NULL);
  chart->converted = TRUE;
  tactus_ez_set_field (chart, "x_tier", g_variant_new_string (tactus_tiers[tier].name));
  tactus_ez_set_field (chart, "chart_name", g_variant_new_string (tactus_tiers[tier].name));
  tactus_chart_remark (
      chart, TACTUS_REMARK_IMPORTED,
      _ ("This chart was imported from “%s”. Saving writes a bmson and leaves that file alone."),
      shown_name);
  if (tactus_ez_find_mode (shown_name) == NULL)
    tactus_chart_remark (
        chart, TACTUS_REMARK_CHANGED,
        _ ("The file’s name does not say its mode, so %s was chosen from the tracks in use."),
        mode->name);

  return chart;
}

static void
take_settings (TactusChart *chart, const TactusEzSettings *settings)
{
  int level = tactus_ez_fit_level (settings->level);

  tactus_ez_set_field (chart, "level", g_variant_new_double (level));
  for (guint kind = 0; kind < TACTUS_N_DELTA_KINDS; kind++)
    tactus_ez_set_field (chart, tactus_delta_tables[kind].member,
                         tactus_deltas_to_variant (kind, &settings->deltas[kind]));

  if (level != settings->level)
    tactus_chart_remark (
        chart, TACTUS_REMARK_IMPORTED,
        _ ("No .ini file beside the chart gives a level from 1 to 20, so it is %d."), level);
}

typedef struct
{
  GBytes *ezi;
  GBytes *ini;
  GPtrArray *names;
  guint n_skipped;
  TactusEzSettings settings;
} Companions;

static void
companions_clear (Companions *self)
{
  g_clear_pointer (&self->ezi, g_bytes_unref);
  g_clear_pointer (&self->ini, g_bytes_unref);
  g_clear_pointer (&self->names, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Companions, companions_clear)

static gboolean
read_companions (Companions *self,
                 const char *file_name,
                 const TactusReadOptions *options,
                 GError **error)
{
  g_autofree char *stem = tactus_name_dup_without_extension (file_name);
  g_autofree char *ezi = g_strconcat (stem, ".ezi", NULL);
  g_autofree char *ini = g_strconcat (stem, ".ini", NULL);

  if ((self->ezi = tactus_ez_read_companion (options->folder, ezi, error)) != NULL
      && (self->names = tactus_ezi_parse (self->ezi, options->encoding, &self->n_skipped, error))
             != NULL
      && (self->ini = tactus_ez_read_companion (options->folder, ini, error)) != NULL
      && tactus_ez_settings_parse (&self->settings, self->ini, error))
    return TRUE;

  tactus_file_prefix_error (error, self->names == NULL ? ezi : ini);
  return FALSE;
}

static void
keep_companions (TactusSong *song, const Companions *companions)
{
  TactusChart *chart = g_ptr_array_index (song->charts, 0);
  TactusEzJob job = { .song = song, .restores = TRUE };
  g_autoptr (GBytes) ezi = tactus_ezi_write (&job, companions->names);
  g_autoptr (GBytes) ini = tactus_ez_ini_write (&job);

  if (!g_bytes_equal (ezi, companions->ezi))
    tactus_ez_keep (chart, TACTUS_EZ_EZI_MEMBER, companions->ezi);
  if (!g_bytes_equal (ini, companions->ini))
    tactus_ez_keep (chart, TACTUS_EZ_INI_MEMBER, companions->ini);
  if (companions->n_skipped > 0)
    tactus_chart_remark (
        chart, TACTUS_REMARK_LEFT_OUT,
        _ ("Parts of the .ezi file are not a slot, a mode and a name without spaces, "
           "and were passed over."));
}

TactusSong *
tactus_ez_import (GBytes *bytes,
                  const char *file_name,
                  const TactusReadOptions *options,
                  TactusReadChoices *choices,
                  GError **error)
{
  g_autoptr (TactusEzFile) file = tactus_ez_file_parse (bytes, error);
  g_autofree char *shown_name = g_filename_display_name (file_name);
  const TactusMode *mode = tactus_ez_find_mode (shown_name);
  g_auto (Companions) companions = { NULL };
  TactusChart *chart;
  TactusSong *song;

  if (file == NULL || !check_limits (file, error)
      || !read_companions (&companions, file_name, options, error))
    return NULL;

  mode = mode != NULL ? mode : guess_mode (file);
  chart = begin_chart (file_name, shown_name, mode);
  take_settings (chart, &companions.settings);
  read_records (chart, file, mode, companions.names);
  set_root_member (chart, "x_ez",
                   tactus_members_set (tactus_ez_head_describe (file, shown_name), "measure_scale",
                                       g_variant_new_double (companions.settings.measure_scale)));

  song = tactus_song_new (TACTUS_FAMILY_KEYS);
  g_ptr_array_add (song->charts, chart);
  tactus_ez_form_keep (song, bytes);
  keep_companions (song, &companions);
  tactus_ez_read_package (song, options->folder);

  return song;
}
