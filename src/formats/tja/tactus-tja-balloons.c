/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-balloons.h"

#include <string.h>

#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-number.h"

const char *const tactus_tja_path_balloon_headers[TACTUS_N_PATHS] = { "BALLOONNOR", "BALLOONEXP",
                                                                      "BALLOONMAS" };

static void
list_clear (gpointer data)
{
  TactusTjaBalloonList *list = data;

  g_array_unref (list->counts);
  g_array_unref (list->balloons);
}

static void
add_list (GArray *lists, const TactusSong *song, guint chart, const char *header)
{
  guint owner = chart;
  const char *text = tactus_field_get_text (tactus_song_find_field (song, chart, header, &owner));
  TactusTjaBalloonList list = {
    header,
    owner != chart,
    g_array_new (FALSE, FALSE, sizeof (int)),
    g_array_new (FALSE, FALSE, sizeof (TactusTjaBalloon)),
  };
  double value;

  while (tactus_number_scan_next (&text, &value))
    g_array_append_vals (list.counts, &(int){ (int) CLAMP (value, 0, G_MAXINT32) }, 1);

  g_array_append_val (lists, list);
}

/* A path's own list counts unless BALLOON was written for a later chart. */
static gboolean
has_path_list (const TactusSong *song, guint chart, TactusPath path)
{
  guint common_owner = 0;
  guint owner = 0;
  const char *text = tactus_field_get_text (
      tactus_song_find_field (song, chart, tactus_tja_path_balloon_headers[path], &owner));

  if (text == NULL || *text == '\0')
    return FALSE;

  tactus_song_find_field (song, chart, "BALLOON", &common_owner);

  return owner >= common_owner;
}

static gboolean
has_balloons (const TactusChart *chart)
{
  for (guint i = 0; i < tactus_chart_get_n_measures (chart); i++)
    if (tactus_chart_get_measure (chart, i)->traits & TACTUS_TRAIT_COUNTED)
      return TRUE;

  return FALSE;
}

/* Returns the paths on which a long note is open after the measure. */
static guint
collect_in_measure (GArray *lists,
                    const TactusChart *chart,
                    guint index,
                    guint paths,
                    guint open_paths)
{
  const TactusMeasure *measure = tactus_chart_get_measure (chart, index);
  guint list = MIN ((guint) g_bit_nth_lsf (paths, -1), lists->len - 1);

  for (const TactusNote *note = measure->notes; note < measure->notes + measure->n_notes; note++)
    {
      if (tactus_note_has (note, TACTUS_TRAIT_COUNTED) && (open_paths & paths) != paths)
        g_array_append_vals (g_array_index (lists, TactusTjaBalloonList, list).balloons,
                             &(TactusTjaBalloon){ { index, note->at }, note }, 1);

      if (tactus_note_has (note, TACTUS_TRAIT_LONG))
        open_paths |= paths;
      else if (tactus_note_ends_long_note (note))
        open_paths &= ~paths;
    }

  return open_paths;
}

static void
collect_balloons (GArray *lists, const TactusChart *chart)
{
  TactusBranching branching = { TACTUS_ALL_PATHS };
  guint open_paths = 0;

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      if ((measure->traits & TACTUS_TRAIT_LONG) || (open_paths & branching.paths))
        open_paths = collect_in_measure (lists, chart, m, branching.paths, open_paths);

      for (guint i = 0; i < measure->n_events; i++)
        tactus_branching_follow (&branching, &measure->events[i]);
    }
}

GArray *
tactus_tja_list_balloons (const TactusSong *song, guint chart)
{
  GArray *lists = g_array_new (FALSE, FALSE, sizeof (TactusTjaBalloonList));
  gboolean has_normal_list = has_path_list (song, chart, TACTUS_PATH_NORMAL);

  g_array_set_clear_func (lists, list_clear);
  add_list (lists, song, chart,
            has_normal_list ? tactus_tja_path_balloon_headers[TACTUS_PATH_NORMAL] : "BALLOON");

  if (has_normal_list || has_path_list (song, chart, TACTUS_PATH_EXPERT)
      || has_path_list (song, chart, TACTUS_PATH_MASTER))
    {
      add_list (lists, song, chart, tactus_tja_path_balloon_headers[TACTUS_PATH_EXPERT]);
      add_list (lists, song, chart, tactus_tja_path_balloon_headers[TACTUS_PATH_MASTER]);
    }

  collect_balloons (lists, tactus_song_get_chart (song, chart));

  return lists;
}

void
tactus_tja_assign_balloon_counts (TactusSong *song, guint chart)
{
  g_autoptr (GArray) lists = NULL;

  if (!has_balloons (tactus_song_get_chart (song, chart)))
    return;

  lists = tactus_tja_list_balloons (song, chart);
  for (guint l = 0; l < lists->len; l++)
    {
      const TactusTjaBalloonList *list = &g_array_index (lists, TactusTjaBalloonList, l);

      for (guint i = 0; i < MIN (list->counts->len, list->balloons->len); i++)
        ((TactusNote *) g_array_index (list->balloons, TactusTjaBalloon, i).note)->count =
            g_array_index (list->counts, int, i);
    }
}

static const TactusNote *
get_balloon (const TactusTjaBalloonList *list, guint index)
{
  return g_array_index (list->balloons, TactusTjaBalloon, index).note;
}

static gboolean
list_matches_notes (const TactusTjaBalloonList *list)
{
  for (guint i = 0; i < list->balloons->len; i++)
    {
      const TactusNote *note = get_balloon (list, i);

      if (i < list->counts->len
              ? g_array_index (list->counts, int, i) != tactus_note_get_count (note)
              : note->count != TACTUS_COUNT_MISSING)
        return FALSE;
    }

  return TRUE;
}

/* The notes' counts, then those of the old list from @first_spare on. */
static void
write_list (TactusSong *song, guint chart, const TactusTjaBalloonList *list, guint first_spare)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < list->balloons->len; i++)
    g_string_append_printf (text, "%d,", tactus_note_get_count (get_balloon (list, i)));
  for (guint i = first_spare; i < list->counts->len && !list->is_inherited; i++)
    g_string_append_printf (text, "%d,", g_array_index (list->counts, int, i));

  g_string_truncate (text, MAX (text->len, 1) - 1);
  tactus_tja_write_header (song, chart, list->header, text->str);
}

static gboolean
mend_one_list (TactusSong *song, guint chart)
{
  g_autoptr (GArray) lists = tactus_tja_list_balloons (song, chart);

  for (guint l = 0; l < lists->len; l++)
    if (!list_matches_notes (&g_array_index (lists, TactusTjaBalloonList, l)))
      {
        write_list (song, chart, &g_array_index (lists, TactusTjaBalloonList, l), G_MAXUINT);
        return TRUE;
      }

  return FALSE;
}

/* Writing one list can change which of the chart's others count, and later charts may have been
 * living on it. */
static void
mend_lists_from (TactusSong *song, guint chart)
{
  while (chart < song->charts->len)
    if (!has_balloons (tactus_song_get_chart (song, chart)) || !mend_one_list (song, chart))
      chart++;
}

static TactusMeasure *
copy_without_counts (const TactusMeasure *measure)
{
  TactusMeasure *copy =
      tactus_measure_new (measure->notes, measure->n_notes, measure->events, measure->n_events);

  copy->form = measure->form;
  copy->division = measure->division;
  copy->tail = measure->tail != NULL ? g_ref_string_acquire (measure->tail) : NULL;

  for (guint i = 0; i < copy->n_events; i++)
    copy->events[i] = tactus_event_copy (&measure->events[i]);
  for (guint i = 0; i < copy->n_notes; i++)
    copy->notes[i].count = TACTUS_COUNT_MISSING;

  return copy;
}

void
tactus_tja_set_balloon_list (TactusSong *song, guint chart, const char *header, const char *value)
{
  g_autoptr (GPtrArray) measures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
  TactusChart *edited = tactus_song_edit_chart (song, chart);

  for (guint m = 0; m < tactus_chart_get_n_measures (edited); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (edited, m);

      g_ptr_array_add (measures, measure->traits & TACTUS_TRAIT_COUNTED
                                     ? copy_without_counts (measure)
                                     : tactus_measure_ref (measure));
    }

  tactus_chart_splice (edited, 0, measures->len, (TactusMeasure **) measures->pdata, measures->len);
  tactus_tja_write_header (song, chart, header, value);
  tactus_tja_assign_balloon_counts (song, chart);
  mend_lists_from (song, chart + 1);
}

void
tactus_tja_update_balloon_lists (TactusSong *song, const TactusSong *before, guint chart)
{
  g_autoptr (GArray) old_lists = tactus_tja_list_balloons (before, chart);
  g_autoptr (GArray) lists = tactus_tja_list_balloons (song, chart);
  gboolean changed = FALSE;

  for (guint l = 0; l < lists->len; l++)
    {
      const TactusTjaBalloonList *list = &g_array_index (lists, TactusTjaBalloonList, l);
      guint n_before =
          l < old_lists->len ? g_array_index (old_lists, TactusTjaBalloonList, l).balloons->len : 0;
      gboolean lost_one =
          list->balloons->len < MIN (n_before, list->counts->len) && !list->is_inherited;

      if (lost_one || !list_matches_notes (list))
        {
          write_list (song, chart, list, n_before);
          changed = TRUE;
        }
    }

  if (changed)
    mend_lists_from (song, chart);
}

void
tactus_tja_rewrite_balloon_list (TactusSong *song, guint chart, const char *header)
{
  g_autoptr (GArray) lists = tactus_tja_list_balloons (song, chart);

  for (guint l = 0; l < lists->len; l++)
    {
      const TactusTjaBalloonList *list = &g_array_index (lists, TactusTjaBalloonList, l);

      if (g_str_equal (list->header, header))
        write_list (song, chart, list, G_MAXUINT);
    }

  mend_lists_from (song, chart);
}
