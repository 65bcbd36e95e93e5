/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-chart-edit.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-song-headers.h"
#include "edit/tactus-field-edit.h"
#include "formats/bmson/tactus-bmson.h"
#include "model/tactus-columns.h"
#include "model/tactus-error.h"

int
tactus_song_find_chart (const TactusSong *song, const TactusMode *mode, TactusTier tier)
{
  int found = -1;

  /* A converted chart gives way to the copy that was saved of it. */
  for (guint i = 0; i < song->charts->len; i++)
    if (tactus_song_get_mode (song, i) == mode && tactus_song_get_tier (song, i) == tier
        && (found < 0
            || (tactus_song_get_chart (song, found)->converted
                && !tactus_song_get_chart (song, i)->converted)))
      found = (int) i;

  return found;
}

gboolean
tactus_song_chart_is_superseded (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return tactus_song_get_chart (song, chart)->converted && mode != NULL
         && !tactus_song_get_chart (
                 song, tactus_song_find_chart (song, mode, tactus_song_get_tier (song, chart)))
                 ->converted;
}

gboolean
tactus_song_chart_has_slot (const TactusSong *song, guint chart)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);

  return mode != NULL
         && tactus_song_find_chart (song, mode, tactus_song_get_tier (song, chart)) == (int) chart;
}

static gboolean
check_free (const TactusSong *song, const TactusMode *mode, TactusTier tier, GError **error)
{
  return tactus_song_find_chart (song, mode, tier) < 0
         || tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("The song has a %s %s chart already"),
                         mode->name, tactus_tiers[tier].name);
}

static gboolean
has_file (const TactusSong *song, const char *name)
{
  for (guint i = 0; i < song->charts->len; i++)
    if (g_strcmp0 (tactus_song_get_chart (song, i)->file_name, name) == 0)
      return TRUE;

  return FALSE;
}

/* A chart that has changed its mode or tier is still known by its first name. */
static char *
make_file_name (const TactusSong *song, const TactusMode *mode, TactusTier tier)
{
  g_autofree char *key = tactus_song_dup_key (song);
  g_autofree char *usual = tactus_port_name_file (mode, key, tier);
  char *name = g_strdup (usual);

  for (guint n = 2; has_file (song, name); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%u-%s", n, usual);
    }

  return name;
}

guint
tactus_song_count_columns (const TactusSong *song, guint chart)
{
  const char *hint = tactus_song_get_text (song, chart, "mode_hint");
  g_autoptr (GArray) lanes = NULL;

  if (tactus_song_get_mode (song, chart) != NULL
      || (hint != NULL && g_ascii_strncasecmp (hint, "ez2", 3) == 0))
    return 0;

  lanes = tactus_song_list_lanes (song, chart);

  return lanes->len;
}

static void
move_notes (TactusDraft *draft, guint measure, const GArray *from, const guint8 *to)
{
  GArray *notes = tactus_draft_edit_notes (draft, measure);

  for (guint i = 0; i < notes->len; i++)
    {
      TactusNote *note = &g_array_index (notes, TactusNote, i);
      guint column = tactus_lanes_find (from, note->lane);

      if (column < from->len)
        note->lane = to[column];
    }
}

void
tactus_draft_set_mode (TactusDraft *draft, guint chart, const TactusMode *mode)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  guint n_columns = tactus_song_count_columns (map->song, chart);
  guint8 lanes[G_N_ELEMENTS (mode->lanes)];

  if (n_columns > 0 && tactus_mode_fit_columns (mode, n_columns, lanes))
    {
      g_autoptr (GArray) columns = tactus_song_list_lanes (map->song, chart);

      for (guint m = 0; m < tactus_chart_get_n_measures (map->chart); m++)
        move_notes (draft, m, columns, lanes);
    }

  tactus_song_set_member (tactus_draft_get_song (draft), chart, "mode_hint",
                          g_variant_new_string (mode->hint));
}

static TactusSong *
set_mode (const TactusSong *song, guint chart, const TactusMode *mode, GError **error)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  tactus_draft_set_mode (draft, chart, mode);

  return tactus_draft_finish (draft, error);
}

TactusSong *
tactus_chart_duplicate (const TactusSong *song,
                        guint source,
                        const TactusMode *mode,
                        TactusTier tier,
                        GError **error)
{
  guint index = song->charts->len;
  g_autoptr (TactusSong) edited = NULL;
  TactusChart *chart;

  if (!check_free (song, mode, tier, error))
    return NULL;

  chart = tactus_chart_copy (tactus_song_get_chart (song, source));
  g_free (chart->file_name);
  chart->file_name = make_file_name (song, mode, tier);
  g_ptr_array_unref (chart->remarks);
  chart->remarks = tactus_fields_new ();
  chart->converted = FALSE;
  g_clear_pointer (&chart->origin, tactus_field_unref);

  edited = tactus_song_copy (song);
  g_ptr_array_add (edited->charts, chart);
  tactus_song_set_member (edited, index, "x_tier", g_variant_new_string (tactus_tiers[tier].name));
  tactus_song_set_member (edited, index, "chart_name",
                          g_variant_new_string (tactus_tiers[tier].name));

  return set_mode (edited, index, mode, error);
}

static void
reset_fields (TactusSong *song, guint chart, const TactusMode *mode)
{
  static const char *const kept[] = { "chart_name", "init_bpm", "resolution", "x_tier", NULL };
  g_autoptr (TactusChart) fresh = tactus_bmson_new_chart (mode, "");
  TactusChart *edited = tactus_song_edit_chart (song, chart);
  g_autoptr (GPtrArray) old = edited->fields;

  edited->fields = g_ptr_array_ref (fresh->fields);

  for (guint i = 0; i < old->len; i++)
    {
      const TactusField *field = g_ptr_array_index (old, i);

      if (g_strv_contains (kept, field->name) || tactus_song_header_is_shared (field->name))
        tactus_song_set_member (song, chart, field->name, field->value);
    }
}

static TactusSong *
clear_lanes (const TactusSong *song, guint chart, GError **error)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, chart);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  for (guint m = 0; m < tactus_chart_get_n_measures (map->chart); m++)
    {
      GArray *notes = tactus_draft_edit_notes (draft, m);

      for (guint i = 0; i < notes->len; i++)
        {
          g_array_index (notes, TactusNote, i).lane = TACTUS_LANE_BACKGROUND;
          g_array_index (notes, TactusNote, i).length = (TactusFraction){ 0, 1 };
        }
    }

  return tactus_draft_finish (draft, error);
}

TactusSong *
tactus_chart_add (const TactusSong *song,
                  guint source,
                  const TactusMode *mode,
                  TactusTier tier,
                  GError **error)
{
  g_autoptr (TactusSong) edited = tactus_chart_duplicate (song, source, mode, tier, error);

  if (edited == NULL)
    return NULL;

  reset_fields (edited, song->charts->len, mode);

  return clear_lanes (edited, song->charts->len, error);
}

TactusSong *
tactus_chart_delete (const TactusSong *song, guint chart, GError **error)
{
  TactusSong *edited;

  if (song->charts->len == 1)
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("A song needs at least one chart"));
      return NULL;
    }

  edited = tactus_song_copy (song);
  g_ptr_array_remove_index (edited->charts, chart);

  return edited;
}

TactusSong *
tactus_chart_change_mode (const TactusSong *song,
                          guint chart,
                          const TactusMode *mode,
                          GError **error)
{
  if (mode == tactus_song_get_mode (song, chart))
    return tactus_song_ref (song);
  if (!check_free (song, mode, tactus_song_get_tier (song, chart), error))
    return NULL;

  return set_mode (song, chart, mode, error);
}

TactusSong *
tactus_chart_change_tier (const TactusSong *song, guint chart, TactusTier tier, GError **error)
{
  const TactusMode *mode = tactus_song_get_mode (song, chart);
  TactusSong *edited;

  if (mode != NULL && tier != tactus_song_get_tier (song, chart)
      && !check_free (song, mode, tier, error))
    return NULL;

  edited = tactus_song_copy (song);
  tactus_song_set_member (edited, chart, "x_tier", g_variant_new_string (tactus_tiers[tier].name));
  if (tactus_tier_find (tactus_song_get_text (song, chart, "chart_name")) >= 0)
    tactus_song_set_member (edited, chart, "chart_name",
                            g_variant_new_string (tactus_tiers[tier].name));

  return edited;
}
