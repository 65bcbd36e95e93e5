/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/stepmania/tactus-sm-private.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define FIRST_SPLIT_VERSION 0.7
#define DEFAULT_BPM 60
#define MIN_BPM 0.001
#define MAX_NUMBER 1e12
#define MAX_TIMINGS 2000000

/* "beat=value=value2" */
typedef struct
{
  double beat;
  double value;
  double value2;
} Entry;

typedef struct
{
  TactusSmChart *chart;
  GHashTable *tags; /* those that hold the chart's timing */
  int end_row;
  guint n_unusable;
} Lister;

/* One timing tag in a chart replaces all the song's. */
static GHashTable *
find_timing (const TactusSmChart *self)
{
  static const char *const names[] = { "BPMS",           "STOPS",      "DELAYS", "WARPS",
                                       "TIMESIGNATURES", "TICKCOUNTS", "COMBOS", "SPEEDS",
                                       "SCROLLS",        "FAKES",      "LABELS", "OFFSET" };
  double version = FIRST_SPLIT_VERSION;

  tactus_number_parse (tactus_sm_tags_get (self->file->tags, "VERSION"), &version);
  for (guint i = 0; i < G_N_ELEMENTS (names) && version >= FIRST_SPLIT_VERSION; i++)
    if (g_hash_table_contains (self->tags, names[i]))
      return self->tags;

  return self->file->tags;
}

static gboolean
scan_entry (const char *c, Entry *entry)
{
  double numbers[3] = { 0 };
  guint n_numbers = 0;

  while (n_numbers < G_N_ELEMENTS (numbers) && tactus_number_scan (&c, &numbers[n_numbers])
         && fabs (numbers[n_numbers]) <= MAX_NUMBER)
    {
      n_numbers++;
      c += strspn (c, " \t\r\n");
      if (*c != '=')
        break;
      c += 1 + strspn (c + 1, " \t\r\n");
    }

  *entry = (Entry){ numbers[0], numbers[1], numbers[2] };
  return n_numbers >= 2;
}

static GArray *
read_list (Lister *lister, GHashTable *tags, const char *name)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gsize *n_timings = &lister->chart->file->n_timings;

  for (const char *c = tactus_sm_tags_get (tags, name); c != NULL && *n_timings <= MAX_TIMINGS;
       c = strchr (c, ','))
    {
      Entry entry;

      c += strspn (c, ", \t\r\n");
      ++*n_timings;
      if (scan_entry (c, &entry))
        g_array_append_val (entries, entry);
      else if (*c != '\0')
        lister->n_unusable++;
    }

  g_array_sort (entries, tactus_number_compare);
  return entries;
}

static int
to_row (const Lister *lister, double beat)
{
  return (int) lround (CLAMP (beat * TACTUS_SM_BEAT_ROWS, 0, lister->end_row + 1));
}

static TactusSmRow *
add_row (Lister *lister, int row)
{
  GArray *rows = lister->chart->rows;

  g_array_append_vals (rows, &(TactusSmRow){ .row = row, .scroll = NAN }, 1);

  return &g_array_index (rows, TactusSmRow, rows->len - 1);
}

static void
add_tempi (Lister *lister)
{
  TactusSmChart *chart = lister->chart;
  g_autoptr (GArray) entries = read_list (
      lister, tactus_sm_tags_get (lister->tags, "BPMS") != NULL ? lister->tags : chart->file->tags,
      "BPMS");
  gboolean has_first = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if ((chart->file->is_old ? fabs (entry->value) : entry->value) < MIN_BPM)
        {
          lister->n_unusable++;
          continue;
        }

      add_row (lister, has_first ? to_row (lister, entry->beat) : 0)->bpm =
          chart->file->is_old ? entry->value : MIN (entry->value, TACTUS_SM_MAX_BPM);
      has_first = TRUE;
    }

  if (has_first)
    return;

  add_row (lister, 0)->bpm = DEFAULT_BPM;
  tactus_keys_builder_remark (chart->builder, TACTUS_REMARK_CHANGED,
                              _ ("#BPMS gives no tempo, so it is %d BPM, as in StepMania."),
                              DEFAULT_BPM);
}

static void
set_stop (const Lister *lister, TactusSmRow *row, double value)
{
  row->stop = value;
}

static void
set_delay (const Lister *lister, TactusSmRow *row, double value)
{
  row->delay = value;
}

static void
set_warp (const Lister *lister, TactusSmRow *row, double value)
{
  row->n_warped = to_row (lister, value);
}

static void
set_fake (const Lister *lister, TactusSmRow *row, double value)
{
  row->n_faked = to_row (lister, value);
}

static void
set_scroll (const Lister *lister, TactusSmRow *row, double value)
{
  row->scroll = value;
}

static void
add_list (Lister *lister,
          const char *name,
          gboolean takes_negative,
          void (*set) (const Lister *lister, TactusSmRow *row, double value))
{
  g_autoptr (GArray) entries = read_list (lister, lister->tags, name);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (entry->beat < 0 || (entry->value < 0 && !takes_negative))
        lister->n_unusable++;
      else
        set (lister, add_row (lister, to_row (lister, entry->beat)), entry->value);
    }
}

static void
add_bar_lines (Lister *lister)
{
  g_autoptr (GArray) entries = read_list (lister, lister->tags, "TIMESIGNATURES");
  gsize *n_timings = &lister->chart->file->n_timings;
  int length = TACTUS_SM_MEASURE_ROWS;
  guint next = 0;

  for (int row = 0; row <= lister->end_row && ++*n_timings <= MAX_TIMINGS;)
    {
      int change = G_MAXINT;

      for (; next < entries->len; next++)
        {
          const Entry *entry = &g_array_index (entries, Entry, next);

          if (to_row (lister, entry->beat) > row)
            {
              change = to_row (lister, entry->beat);
              break;
            }
          if (entry->value >= 1 && entry->value2 >= 1)
            length = MAX (to_row (lister, 4 * entry->value / entry->value2), 1);
        }

      add_row (lister, row)->has_line = TRUE;
      row = MIN (row + length, change);
    }
}

static guint
count_speeds (Lister *lister)
{
  g_autoptr (GArray) entries = read_list (lister, lister->tags, "SPEEDS");
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += g_array_index (entries, Entry, i).value != 1;

  return count;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return ((const TactusSmRow *) a)->row - ((const TactusSmRow *) b)->row;
}

/* Of two entries for one row, the later holds. */
static void
merge_row (TactusSmRow *row, const TactusSmRow *later)
{
  row->bpm = later->bpm != 0 ? later->bpm : row->bpm;
  row->stop = later->stop != 0 ? later->stop : row->stop;
  row->delay = later->delay != 0 ? later->delay : row->delay;
  row->scroll = !isnan (later->scroll) ? later->scroll : row->scroll;
  row->n_warped = MAX (row->n_warped, later->n_warped);
  row->n_faked = MAX (row->n_faked, later->n_faked);
  row->has_line |= later->has_line;
}

static void
merge_rows (GArray *rows, int end_row)
{
  TactusSmRow *all = (TactusSmRow *) rows->data;
  guint n_merged = 1;

  g_array_sort (rows, compare_rows);
  for (guint i = 1; i < rows->len && all[i].row <= end_row; i++)
    if (all[i].row == all[n_merged - 1].row)
      merge_row (&all[n_merged - 1], &all[i]);
    else
      all[n_merged++] = all[i];

  g_array_set_size (rows, n_merged);
}

static gboolean
read_offset (TactusSmChart *self, GHashTable *timing, GError **error)
{
  const char *text = tactus_sm_tags_get (
      g_hash_table_contains (timing, "OFFSET") ? timing : self->file->tags, "OFFSET");
  gboolean is_number = text == NULL || tactus_number_parse (text, &self->offset);

  return (is_number && fabs (self->offset) <= TACTUS_MAX_AUDIO_SECONDS)
         || tactus_fail (error, is_number ? TACTUS_ERROR_LIMIT : TACTUS_ERROR_INVALID,
                         _ ("#OFFSET is not a number of seconds within two hours"));
}

gboolean
tactus_sm_chart_list_rows (TactusSmChart *self, GError **error)
{
  Lister lister = { .chart = self,
                    .tags = find_timing (self),
                    .end_row = (int) self->n_measures * TACTUS_SM_MEASURE_ROWS };

  add_tempi (&lister);
  add_list (&lister, "FREEZES", self->file->is_old, set_stop);
  add_list (&lister, "STOPS", self->file->is_old, set_stop);
  add_list (&lister, "DELAYS", FALSE, set_delay);
  add_list (&lister, "WARPS", FALSE, set_warp);
  add_list (&lister, "FAKES", FALSE, set_fake);
  add_list (&lister, "SCROLLS", TRUE, set_scroll);
  add_bar_lines (&lister);
  for (guint i = 0; i < self->notes->len; i++)
    {
      const TactusSmNote *note = &g_array_index (self->notes, TactusSmNote, i);

      add_row (&lister, note->row);
      if (note->end_row >= 0)
        add_row (&lister, note->end_row);
    }
  merge_rows (self->rows, lister.end_row);

  tactus_keys_builder_remark_count (self->builder, TACTUS_REMARK_LEFT_OUT,
                                    _ ("#SPEEDS changes that were left out"),
                                    count_speeds (&lister));
  tactus_keys_builder_remark_count (
      self->builder, TACTUS_REMARK_LEFT_OUT,
      _ ("Timing entries without usable numbers, which were left out"), lister.n_unusable);

  if (self->file->n_timings > MAX_TIMINGS)
    return tactus_fail (
        error, TACTUS_ERROR_LIMIT,
        _ ("the charts have more than the limit of %d timing entries and bar lines"), MAX_TIMINGS);

  return read_offset (self, lister.tags, error);
}

const TactusSmRow *
tactus_sm_chart_find_row (const TactusSmChart *self, int row)
{
  return bsearch (&(TactusSmRow){ .row = row }, self->rows->data, self->rows->len,
                  sizeof (TactusSmRow), compare_rows);
}
