/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-marks.h"

#include <math.h>

#include "model/tactus-number.h"
#include "model/tactus-pulses.h"

#define SCROLL_RECORD 6
#define MOST_RATE 1e12

const char *const tactus_bga_arrays[TACTUS_N_BGA_TRACKS] = { "bga_events", "layer_events",
                                                             "poor_events" };

static gsize
count (GVariant *array)
{
  return array != NULL ? g_variant_n_children (array) : 0;
}

static gboolean
place (const TactusChart *chart, GVariant *entry, TactusPosition *position)
{
  double y;

  return entry != NULL && g_variant_lookup (entry, "y", "d", &y)
         && tactus_pulses_place (chart->resolution, y, position);
}

/* For structs that begin with a position. */
static int
compare_positions (gconstpointer a, gconstpointer b)
{
  return tactus_position_compare (*(const TactusPosition *) a, *(const TactusPosition *) b);
}

GArray *
tactus_chart_list_lines (const TactusChart *chart)
{
  g_autoptr (GVariant) array = tactus_members_dup_array (chart->extra, "lines");
  GArray *lines;

  if (array == NULL)
    return NULL;

  lines = g_array_new (FALSE, FALSE, sizeof (TactusPosition));
  for (gsize i = 0; i < count (array); i++)
    {
      g_autoptr (GVariant) entry = tactus_array_dup_object (array, i);
      TactusPosition position;

      if (place (chart, entry, &position))
        g_array_append_val (lines, position);
    }

  g_array_sort (lines, compare_positions);

  return lines;
}

GVariant *
tactus_chart_dup_bga (const TactusChart *chart)
{
  return chart->extra != NULL ? g_variant_lookup_value (chart->extra, "bga", G_VARIANT_TYPE_VARDICT)
                              : NULL;
}

/* From ids to names. Of two entries with one id, the later holds. */
static GHashTable *
read_bga_header (GVariant *bga)
{
  GHashTable *names = g_hash_table_new_full (g_double_hash, g_double_equal, g_free, g_free);
  g_autoptr (GVariant) header = tactus_members_dup_array (bga, "bga_header");

  for (gsize i = 0; i < count (header); i++)
    {
      g_autoptr (GVariant) entry = tactus_array_dup_object (header, i);
      char *name;
      double id;

      if (entry != NULL && g_variant_lookup (entry, "id", "d", &id)
          && g_variant_lookup (entry, "name", "s", &name))
        g_hash_table_insert (names, g_memdup2 (&id, sizeof id), name);
    }

  return names;
}

static void
bga_event_clear (gpointer event)
{
  g_free (((TactusBgaEvent *) event)->name);
}

GArray *
tactus_chart_list_bga (const TactusChart *chart)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (TactusBgaEvent));
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (chart);
  g_autoptr (GHashTable) names = read_bga_header (bga);

  g_array_set_clear_func (events, bga_event_clear);

  for (guint track = 0; track < TACTUS_N_BGA_TRACKS; track++)
    {
      g_autoptr (GVariant) array = tactus_members_dup_array (bga, tactus_bga_arrays[track]);

      for (guint i = 0; i < count (array); i++)
        {
          g_autoptr (GVariant) entry = tactus_array_dup_object (array, i);
          TactusBgaEvent event = { .track = track, .index = i };

          if (!place (chart, entry, &event.position)
              || !g_variant_lookup (entry, "id", "d", &event.id))
            continue;

          event.name = g_strdup (g_hash_table_lookup (names, &event.id));
          g_array_append_val (events, event);
        }
    }

  g_array_sort (events, compare_positions);

  return events;
}

static gboolean
read_word (GVariant *raw, gsize index, guint32 *word)
{
  g_autoptr (GVariant) element = NULL;
  double value = -1;

  g_variant_get_child (raw, index, "v", &element);
  if (g_variant_is_of_type (element, G_VARIANT_TYPE_DOUBLE))
    value = g_variant_get_double (element);
  if (value < 0 || value > G_MAXUINT32 || value != floor (value))
    return FALSE;

  *word = (guint32) value;
  return TRUE;
}

/* The game reads the first of the record's two words as a float. "scroll" only repeats that. */
static gboolean
read_old_scroll (GVariant *record, TactusOldScroll *scroll)
{
  g_autoptr (GVariant) raw = NULL;
  union
  {
    guint32 word;
    float rate;
  } first;
  double type;

  if (record == NULL || !g_variant_lookup (record, "type", "d", &type) || type != SCROLL_RECORD)
    return FALSE;

  raw = tactus_members_dup_array (record, "raw");
  if (count (raw) == 2 && read_word (raw, 0, &first.word)
      && read_word (raw, 1, &scroll->second_word))
    scroll->rate = first.rate;
  else if (!g_variant_lookup (record, "scroll", "d", &scroll->rate))
    return FALSE;

  g_variant_lookup (record, "track", "d", &scroll->track);
  scroll->rate = tactus_number_shorten_f32 (scroll->rate);

  return fabs (scroll->rate) <= MOST_RATE;
}

GArray *
tactus_chart_list_old_scrolls (const TactusChart *chart)
{
  GArray *scrolls = g_array_new (FALSE, FALSE, sizeof (TactusOldScroll));
  g_autoptr (GVariant) records = tactus_members_dup_array (chart->extra, "x_ez_records");

  for (guint i = 0; i < count (records); i++)
    {
      g_autoptr (GVariant) record = tactus_array_dup_object (records, i);
      TactusOldScroll scroll = { .index = i };

      if (read_old_scroll (record, &scroll) && place (chart, record, &scroll.position))
        g_array_append_val (scrolls, scroll);
    }

  g_array_sort (scrolls, compare_positions);

  return scrolls;
}
