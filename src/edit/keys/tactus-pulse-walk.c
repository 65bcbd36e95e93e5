/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-pulse-walk.h"

#include <math.h>

#include "edit/keys/tactus-mark-edit.h"
#include "model/tactus-members.h"

#define MOST_STEPS 3

/* The way to some entries: each step is a member, and goes on into every element of an array. */
typedef struct
{
  const char *steps[MOST_STEPS];
  const char *numbers[4]; /* an entry's members that are in pulses */
  gboolean lasts;         /* an entry is in force until the next */
} Route;

typedef struct
{
  const Route *route;
  TactusPulseFunc func;
  gpointer data;
} Walk;

static const Route marks[] = {
  { { "lines" }, { "y" } },
  { { "bga", "bga_events" }, { "y" }, TRUE },
  { { "bga", "layer_events" }, { "y" }, TRUE },
  { { "bga", "poor_events" }, { "y" }, TRUE },
  { { "mine_channels", "notes" }, { "y" } },
  { { "key_channels", "notes" }, { "y" } },
  { { "scroll_events" }, { "y" }, TRUE },
};

/* What the model could not place, and the game's own records. */
static const Route kept_entries[] = {
  { { "bpm_events" }, { "y" } },
  { { "stop_events" }, { "y", "duration" } },
  { { "x_scroll_events" }, { "y" } },
  { { "x_ez_records" }, { "y" } },
  { { "mine_channels", "notes" }, { "l" } },
  { { "key_channels", "notes" }, { "l" } },
};

static const Route kept_notes = { { "notes" }, { "y", "l", "x_stop" } };
static const Route note_lengths = { { NULL }, { "x_stop" } };

static void
replace (GVariant **value, GVariant *floating)
{
  G_GNUC_UNUSED g_autoptr (GVariant) old = *value;

  *value = g_variant_ref_sink (floating);
}

/* Returns FALSE if the entry's place is cut out. */
static gboolean
map_entry (const Walk *walk, GVariant **entry)
{
  gboolean stays = TRUE;

  for (const char *const *name = walk->route->numbers; *name != NULL; name++)
    {
      double old = tactus_members_get_number (*entry, *name);
      double new = old;

      if (isnan (old))
        continue;

      stays &= walk->func (&new, walk->data);
      if (new != old)
        replace (entry, tactus_members_set (*entry, *name, g_variant_new_double (new)));
    }

  return stays;
}

/* The entry of the cut that must stay in force after it, or -1. */
static int
find_survivor (const GPtrArray *entries, const gboolean *stays, const double *old_pulses)
{
  int last = -1;

  for (guint i = 0; i < entries->len; i++)
    if (!stays[i] && (last < 0 || old_pulses[i] >= old_pulses[last]))
      last = (int) i;

  for (guint i = 0; i < entries->len && last >= 0; i++)
    if (stays[i]
        && tactus_members_get_number (entries->pdata[i], "y")
               == tactus_members_get_number (entries->pdata[last], "y"))
      last = -1;

  return last;
}

static void
map_entries (const Walk *walk, GPtrArray *entries)
{
  g_autofree gboolean *stays = g_new0 (gboolean, entries->len + 1);
  g_autofree double *old_pulses = g_new0 (double, entries->len + 1);
  int survivor;

  for (guint i = 0; i < entries->len; i++)
    {
      old_pulses[i] = tactus_members_get_number (entries->pdata[i], "y");
      stays[i] = map_entry (walk, (GVariant **) &entries->pdata[i]);
    }

  survivor = walk->route->lasts ? find_survivor (entries, stays, old_pulses) : -1;
  for (guint i = entries->len; i-- > 0;)
    if (!stays[i] && (int) i != survivor)
      g_ptr_array_remove_index (entries, i);
}

/* It goes no deeper than the route is long. */
static void
map_value (const Walk *walk,
           GVariant **value,
           const char *const *steps) /* NOLINT(misc-no-recursion) */
{
  g_autoptr (GVariant) member = NULL;
  g_autoptr (GPtrArray) elements = NULL;

  if (!g_variant_is_of_type (*value, G_VARIANT_TYPE_VARDICT)
      || (member = g_variant_lookup_value (*value, *steps, NULL)) == NULL)
    return;

  if (g_variant_is_of_type (member, G_VARIANT_TYPE ("av")))
    elements = tactus_array_thaw (member);

  if (elements != NULL && steps[1] == NULL)
    map_entries (walk, elements);
  for (guint i = 0; elements != NULL && steps[1] != NULL && i < elements->len; i++)
    map_value (walk, (GVariant **) &elements->pdata[i], steps + 1);

  if (elements != NULL)
    replace (&member, tactus_array_freeze (elements));
  else if (steps[1] != NULL)
    map_value (walk, &member, steps + 1);

  replace (value, tactus_members_set (*value, *steps, member));
}

static GVariant *
map_routes (GVariant *extra,
            const Route *routes,
            guint n_routes,
            TactusPulseFunc func,
            gpointer data)
{
  if (extra == NULL)
    return NULL;

  g_variant_ref (extra);
  for (const Route *route = routes; route < routes + n_routes; route++)
    if (route->steps[0] != NULL)
      map_value (&(Walk){ route, func, data }, &extra, route->steps);
    else
      map_entry (&(Walk){ route, func, data }, &extra);

  return extra;
}

void
tactus_draft_carry_marks (TactusDraft *draft,
                          const TactusChart *source,
                          TactusPulseFunc func,
                          gpointer data)
{
  g_autoptr (GVariant) extra = map_routes (source->extra, marks, G_N_ELEMENTS (marks), func, data);

  for (guint i = 0; extra != NULL && i < G_N_ELEMENTS (marks); i++)
    {
      g_autoptr (GVariant) member = g_variant_lookup_value (extra, marks[i].steps[0], NULL);

      tactus_draft_set_root_member (draft, marks[i].steps[0], member);
    }
}

typedef struct
{
  double from;
  double distance;
} Shift;

static gboolean
shift_pulse (double *y, gpointer data)
{
  const Shift *shift = data;
  gboolean is_cut = *y >= shift->from && *y + shift->distance < shift->from;

  if (*y >= shift->from)
    *y = MAX (*y + shift->distance, shift->from);

  return !is_cut;
}

static gboolean
has_line (const TactusChart *chart, TactusPosition position)
{
  g_autoptr (GArray) lines = tactus_chart_list_lines (chart);

  for (guint i = 0; lines != NULL && i < lines->len; i++)
    if (tactus_position_compare (g_array_index (lines, TactusPosition, i), position) == 0)
      return TRUE;

  return FALSE;
}

/* Gives each of @count new measures its bar line. */
static void
add_lines (TactusDraft *draft, guint first, int count)
{
  const TactusChart *chart = tactus_song_get_chart (tactus_draft_get_song (draft),
                                                    tactus_draft_get_map (draft)->chart_index);
  g_autoptr (GVariant) array = tactus_members_dup_array (chart->extra, "lines");
  g_autoptr (GPtrArray) lines = tactus_array_thaw (array);
  guint index = 0;

  for (int i = 0; i < count; i++)
    {
      GVariant *line = tactus_members_set (
          NULL, "y", g_variant_new_double (4.0 * chart->resolution * (first + i)));

      if (i == 0)
        index = tactus_array_insert_by_pulse (lines, line);
      else
        g_ptr_array_insert (lines, (int) index + i, g_variant_ref_sink (line));
    }

  tactus_draft_set_root_member (draft, "lines", tactus_array_freeze (lines));
}

void
tactus_draft_shift_marks (TactusDraft *draft, guint measure, int shift)
{
  const TactusChart *chart = tactus_draft_get_map (draft)->chart;
  double length = 4.0 * chart->resolution;

  tactus_draft_carry_marks (draft, chart, shift_pulse,
                            &(Shift){ measure * length, shift * length });

  if (shift > 0 && has_line (chart, TACTUS_POSITION (measure, 0, 1)))
    add_lines (draft, measure, shift);
}

GVariant *
tactus_root_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data)
{
  g_autoptr (GVariant) half_done = map_routes (extra, marks, G_N_ELEMENTS (marks), func, data);

  return map_routes (half_done, kept_entries, G_N_ELEMENTS (kept_entries), func, data);
}

GVariant *
tactus_sound_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data)
{
  return map_routes (extra, &kept_notes, 1, func, data);
}

GVariant *
tactus_note_map_pulses (GVariant *extra, TactusPulseFunc func, gpointer data)
{
  return map_routes (extra, &note_lengths, 1, func, data);
}
