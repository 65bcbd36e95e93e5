/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/building/tactus-song-joining.h"

#include <glib/gi18n.h>

#include "formats/building/tactus-taiko-builder.h"
#include "formats/tactus-format.h"
#include "formats/tactus-remark.h"
#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-error.h"
#include "model/tactus-port-names.h"

typedef struct
{
  const TactusSong *song;
  guint index;
  guint n_notes;
  int course;
} Entry;

gboolean
tactus_song_check_joins (const TactusSong *song, const TactusSong *first, GError **error)
{
  return song->family == first->family
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("taiko charts and keys charts cannot be in one song"));
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *left = a, *right = b;

  return left->course != right->course ? left->course - right->course
                                       : (int) left->n_notes - (int) right->n_notes;
}

/* Charts that want one course move up, and if that runs out, those below them down. */
static void
spread_courses (Entry *entries, guint n_entries)
{
  int n_placed = MIN ((int) n_entries, TACTUS_COURSE_EDIT + 1);

  for (int i = 0; i < (int) n_entries; i++)
    {
      int least = i > 0 ? entries[i - 1].course + 1 : 0;
      int most = TACTUS_COURSE_EDIT - MAX (n_placed - 1 - i, 0);

      entries[i].course = MIN (MAX (entries[i].course, least), most);
    }
}

static void
join_courses (TactusSong *joined, const GPtrArray *songs, guint *chart)
{
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint wanted = *chart;
  Entry *entries;

  for (guint i = 0; i < songs->len; i++)
    {
      const TactusSong *song = songs->pdata[i];
      Entry entry = { song, i, tactus_chart_count_notes (tactus_song_get_chart (song, 0)),
                      tactus_song_get_course (song, 0) };

      g_array_append_val (array, entry);
    }

  g_array_sort (array, compare_entries);
  entries = (Entry *) array->data;
  spread_courses (entries, array->len);

  for (guint i = 0; i < array->len; i++)
    {
      tactus_taiko_song_append (joined, entries[i].song);
      tactus_tja_write_header (joined, i, "COURSE", tactus_course_names[entries[i].course]);
      if (entries[i].index == wanted)
        *chart = i;
      if (i > TACTUS_COURSE_EDIT)
        tactus_chart_remark (tactus_song_edit_chart (joined, i), TACTUS_REMARK_CHANGED,
                             _ ("A TJA song has five courses, so this chart shares the last one. "
                                "Simulators play only one of the two."));
    }
}

static void
set_tier (TactusChart *chart, TactusTier tier)
{
  static const char *const names[] = { "x_tier", "chart_name" };
  GPtrArray *fields = tactus_chart_edit_fields (chart);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gpointer *field = &fields->pdata[tactus_fields_find (fields, names[i])];

      tactus_field_unref (*field);
      *field = tactus_field_new (names[i], g_variant_new_string (tactus_tiers[tier].name), NULL);
    }
}

/* Within each mode, the chart with the fewest notes is NM. */
static void
rank_tiers (TactusSong *song)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint n_ranked[TACTUS_N_MODES] = { 0 };

  for (guint i = 0; i < song->charts->len; i++)
    g_array_append_vals (
        entries,
        &(Entry){ .index = i,
                  .n_notes = tactus_chart_count_notes (tactus_song_get_chart (song, i)) },
        1);

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    {
      guint chart = g_array_index (entries, Entry, i).index;
      guint rank = n_ranked[tactus_song_get_mode (song, chart) - tactus_modes]++;

      set_tier (tactus_song_edit_chart (song, chart), MIN (rank, TACTUS_TIER_EX));
    }
}

TactusSong *
tactus_songs_join (const GPtrArray *songs, guint *chart)
{
  const TactusSong *first = songs->pdata[0];
  TactusSong *joined;

  if (songs->len == 1)
    return tactus_song_copy (first);

  joined = tactus_song_new (first->family);
  if (first->family == TACTUS_FAMILY_TAIKO)
    {
      join_courses (joined, songs, chart);
      return joined;
    }

  joined->file = first->file != NULL ? tactus_field_ref (first->file) : NULL;
  for (guint i = 0; i < songs->len; i++)
    {
      const TactusSong *song = songs->pdata[i];

      joined->form.encoding = song->form.encoding;
      for (guint c = 0; c < song->charts->len; c++)
        g_ptr_array_add (joined->charts, tactus_chart_ref (tactus_song_get_chart (song, c)));
    }

  if (tactus_format_for_chart (joined, 0)->lacks_tiers)
    rank_tiers (joined);

  return joined;
}
