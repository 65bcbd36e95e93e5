/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/building/tactus-keys-builder-private.h"
#include "formats/building/tactus-resolution.h"
#include "formats/tactus-file.h"
#include "formats/tactus-measure-sorter.h"
#include "model/tactus-members.h"
#include "model/tactus-number.h"
#include "model/tactus-voicing.h"

#define AUDIBLE_SECONDS 0.001

/* An object of the @first member, and of a second unless @name is NULL. */
static GVariant *
new_object (const char *first, double number, const char *name, GVariant *value)
{
  GVariantBuilder object;

  g_variant_builder_init (&object, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&object, "{sv}", first, g_variant_new_double (number));
  if (name != NULL)
    g_variant_builder_add (&object, "{sv}", name, value);

  return g_variant_new_variant (g_variant_builder_end (&object));
}

static double
to_pulses (const TactusKeysBuilder *self, double beat)
{
  return rint (beat * self->chart->resolution);
}

static TactusPosition
place (const TactusKeysBuilder *self, double beat)
{
  gint64 per_measure = 4 * (gint64) self->chart->resolution;
  gint64 pulses = (gint64) to_pulses (self, beat);

  return TACTUS_POSITION ((guint) (pulses / per_measure), (gint32) (pulses % per_measure),
                          (gint32) per_measure);
}

static void
set_byte (TactusNote *note, const char *member, int value, int usual)
{
  GVariant *old = note->extra;

  if (value == usual)
    return;

  note->extra = g_variant_ref_sink (tactus_members_set (old, member, g_variant_new_double (value)));
  g_clear_pointer (&old, g_variant_unref);
}

static guint
sort_notes (const TactusKeysBuilder *self, TactusMeasureSorter *sorter)
{
  gint32 per_measure = 4 * (gint32) self->chart->resolution;
  guint n_measures = 0;

  for (guint i = 0; i < self->notes->len; i++)
    {
      const Note *from = &g_array_index (self->notes, Note, i);
      TactusPosition start = place (self, from->beat);
      gint64 length = (gint64) (to_pulses (self, from->end) - to_pulses (self, from->beat));
      TactusNote note = {
        .at = start.at, .sound = from->sound, .lane = from->lane, .kind = TACTUS_NOTE_KEY
      };

      note.length = length <= G_MAXINT32 ? TACTUS_FRACTION ((gint32) length, per_measure)
                                         : tactus_fraction_new (length, per_measure);
      set_byte (&note, "x_vel", from->velocity, TACTUS_FULL_VELOCITY);
      set_byte (&note, "x_pan", from->pan, TACTUS_CENTRE_PAN);
      tactus_measure_sorter_add_note (sorter, start.measure, &note);
      n_measures = MAX (n_measures, (length > 0 ? place (self, from->end) : start).measure + 1);
    }

  return n_measures;
}

static void
make_measures (TactusKeysBuilder *self)
{
  TactusMeasureSorter *sorter = tactus_measure_sorter_new (self->notes->len);
  guint n_measures = sort_notes (self, sorter);
  guint n_tempi = 0, n_stops = 0;

  for (guint i = 0; i < self->changes->len; i++)
    {
      const TactusTimingChange *change = &g_array_index (self->changes, TactusTimingChange, i);
      TactusPosition position = place (self, change->beat);
      gboolean is_tempo = change->bpm > 0;
      TactusEvent event = { .at = position.at,
                            .kind = is_tempo ? TACTUS_EVENT_BPM : TACTUS_EVENT_STOP,
                            .order = is_tempo ? ++n_tempi : ++n_stops,
                            .value = is_tempo ? change->bpm : to_pulses (self, change->pause) };

      tactus_measure_sorter_add_event (sorter, position.measure, &event);
      n_measures = MAX (n_measures, position.measure + 1);
    }

  for (guint i = 0; i < self->scrolls->len; i++)
    {
      const Scroll *scroll = &g_array_index (self->scrolls, Scroll, i);
      TactusPosition position = place (self, scroll->beat);
      TactusEvent event = {
        .at = position.at, .kind = TACTUS_EVENT_SCROLL, .order = i + 1, .value = scroll->rate
      };

      tactus_measure_sorter_add_event (sorter, position.measure, &event);
      n_measures = MAX (n_measures, position.measure + 1);
    }

  tactus_measure_sorter_finish (sorter, self->chart, n_measures);
}

static GVariant *
make_lines (const TactusKeysBuilder *self)
{
  GVariantBuilder lines;

  g_array_sort (self->lines, tactus_number_compare);
  g_variant_builder_init (&lines, G_VARIANT_TYPE ("av"));
  for (guint i = 0; i < self->lines->len; i++)
    g_variant_builder_add_value (
        &lines,
        new_object ("y", to_pulses (self, g_array_index (self->lines, double, i)), NULL, NULL));

  return g_variant_builder_end (&lines);
}

/* NULL if there are no pictures. */
static GVariant *
make_bga (const TactusKeysBuilder *self)
{
  g_auto (GVariantDict) bga = G_VARIANT_DICT_INIT (NULL);
  guint n_entries = self->picture_names->len;

  g_variant_dict_insert_value (&bga, "bga_header",
                               g_variant_new_array (G_VARIANT_TYPE_VARIANT,
                                                    (GVariant **) self->picture_names->pdata,
                                                    self->picture_names->len));

  for (guint track = 0; track < TACTUS_N_BGA_TRACKS; track++)
    {
      GVariantBuilder events;

      g_array_sort (self->pictures[track], tactus_number_compare);
      g_variant_builder_init (&events, G_VARIANT_TYPE ("av"));
      for (guint i = 0; i < self->pictures[track]->len; i++, n_entries++)
        {
          const Picture *picture = &g_array_index (self->pictures[track], Picture, i);

          g_variant_builder_add_value (
              &events, new_object ("id", picture->id, "y",
                                   g_variant_new_double (to_pulses (self, picture->beat))));
        }
      g_variant_dict_insert_value (&bga, tactus_bga_arrays[track], g_variant_builder_end (&events));
    }

  return n_entries > 0 ? g_variant_dict_end (&bga) : NULL;
}

static void
make_extra (TactusKeysBuilder *self)
{
  g_autoptr (GVariant) old = self->chart->extra; /* the dictionary only reads it when first used */
  g_auto (GVariantDict) extra = G_VARIANT_DICT_INIT (old);
  GVariant *bga = make_bga (self);

  if (bga != NULL)
    g_variant_dict_insert_value (&extra, "bga", bga);
  if (self->lines->len > 0)
    g_variant_dict_insert_value (&extra, "lines", make_lines (self));

  self->chart->extra = g_variant_ref_sink (g_variant_dict_end (&extra));
}

static const TactusMode *
choose_mode (guint64 lanes)
{
  static const char *const hints[] = { "ez2-5k", "ez2-7k", "ez2-10k", "ez2-14k", "ez2-andromeda" };
  const TactusMode *mode = NULL;
  guint64 missing = 1;

  for (guint i = 0; i < G_N_ELEMENTS (hints) && missing != 0; i++)
    {
      mode = tactus_mode_find (hints[i]);
      missing = lanes & ~(G_GUINT64_CONSTANT (1) << TACTUS_LANE_BACKGROUND);
      for (const guint8 *x = mode->lanes; *x != 0; x++)
        missing &= ~(G_GUINT64_CONSTANT (1) << *x);
    }

  return mode;
}

static void
describe (TactusKeysBuilder *self, TactusTier tier)
{
  const TactusMode *mode = self->mode != NULL ? self->mode : choose_mode (self->lanes);
  g_autofree char *key = tactus_port_make_key (
      tactus_field_get_text (tactus_fields_lookup (self->chart->fields, "title")));

  g_free (self->chart->file_name);
  self->chart->file_name = tactus_port_name_file (mode, key, tier);
  tactus_keys_builder_set_text (self, "mode_hint", mode->hint);
  tactus_keys_builder_set_text (self, "x_tier", tactus_tiers[tier].name);
  tactus_keys_builder_set_text (self, "chart_name", tactus_tiers[tier].name);
  tactus_keys_builder_set_field (self, "init_bpm", g_variant_new_double (self->bpm));
  tactus_keys_builder_set_field (self, "resolution",
                                 g_variant_new_double (self->chart->resolution));
}

static gboolean
check_limits (const TactusKeysBuilder *self, GError **error)
{
  double last = self->changes->len > 0
                    ? g_array_index (self->changes, TactusTimingChange, self->changes->len - 1).beat
                    : 0;

  for (guint i = 0; i < self->beats->len; i++)
    last = MAX (last, g_array_index (self->beats, double, i));

  return tactus_check_note_limit (self->notes->len, error)
         && tactus_check_measure_limit (last / 4, error);
}

static void
fit_resolution (TactusKeysBuilder *self)
{
  double shift;

  self->chart->resolution = tactus_resolution_fit (self->beats, self->changes, self->bpm, &shift);
  if (!isnan (shift))
    tactus_keys_builder_remark (
        self, shift < AUDIBLE_SECONDS ? TACTUS_REMARK_IMPORTED : TACTUS_REMARK_CHANGED,
        _ ("Positions were rounded to %u pulses a beat, which moves no note by more than %.3f ms."),
        self->chart->resolution, ceil (shift * 1e6) / 1e3);
}

TactusChart *
tactus_keys_builder_finish (TactusKeysBuilder *self, TactusTier tier, GError **error)
{
  g_array_sort (self->changes, tactus_number_compare);
  if (!check_limits (self, error))
    return NULL;

  fit_resolution (self);
  make_measures (self);
  make_extra (self);
  describe (self, tier);

  return tactus_chart_ref (self->chart);
}
