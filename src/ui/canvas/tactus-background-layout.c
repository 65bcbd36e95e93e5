/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-background-layout.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "edit/keys/tactus-hearing.h"
#include "model/tactus-sound-group.h"
#include "ui/workspace/tactus-strips.h"

#define LEAST_BREADTH 38
#define MOST_STRIP_BREADTH 160
#define MOST_RACK_BREADTH 96
#define SLOT_BREADTH 11
#define RACK_SHARE 0.25
#define MOST_GAIN 16

#define SLOT(self, sound) (&g_array_index ((self)->slots, TactusSoundSlot, sound))

static void
column_clear (gpointer data)
{
  g_free (((TactusSoundColumn *) data)->label);
}

void
tactus_background_layout_clear (TactusBackgroundLayout *self)
{
  g_clear_pointer (&self->columns, g_array_unref);
  g_clear_pointer (&self->slots, g_array_unref);
  g_clear_pointer (&self->sounds, g_ptr_array_unref);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_clear_pointer (&self->by_group, g_array_unref);
}

static int
compare_groups (gconstpointer a, gconstpointer b, gpointer names)
{
  return strcmp (((char **) names)[*(const guint *) a], ((char **) names)[*(const guint *) b]);
}

static void
read_sounds (TactusBackgroundLayout *self, const TactusChart *chart)
{
  guint n_sounds = chart->sounds->len;
  g_auto (GStrv) names = g_new0 (char *, n_sounds + 1);
  g_autofree char *prefix = tactus_chart_dup_sound_prefix (chart);
  g_autoptr (GHashTable) colors = tactus_sound_group_colors_new ();

  tactus_background_layout_clear (self);
  self->sounds = g_ptr_array_ref (chart->sounds);
  self->columns = g_array_new (FALSE, FALSE, sizeof (TactusSoundColumn));
  self->slots = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TactusSoundSlot)), n_sounds);
  self->groups = g_ptr_array_new_with_free_func (g_free);
  self->by_group = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_set_clear_func (self->columns, column_clear);

  for (guint i = 0; i < n_sounds; i++)
    {
      names[i] = tactus_sound_dup_group (tactus_chart_get_sound_name (chart, i), prefix);
      SLOT (self, i)->color =
          tactus_chart_get_sound_color (chart, i, tactus_sound_group_take_color (colors, names[i]));
      g_array_append_val (self->by_group, i);
    }

  g_array_sort_with_data (self->by_group, compare_groups, names);

  for (guint i = 0; i < n_sounds; i++)
    {
      guint sound = g_array_index (self->by_group, guint, i);

      if (i == 0 || !g_str_equal (names[sound], self->groups->pdata[self->groups->len - 1]))
        g_ptr_array_add (self->groups, g_strdup (names[sound]));

      SLOT (self, sound)->group = self->groups->len - 1;
    }
}

/* Takes over the label. The sounds take turns in as many slots as fit. */
static void
add_column (TactusBackgroundLayout *self,
            TactusSoundColumn column,
            const guint *sounds,
            guint n_sounds)
{
  guint n_slots = CLAMP ((guint) (column.breadth / SLOT_BREADTH), 1, MAX (n_sounds, 1));
  double breadth = floor ((column.breadth - 1) / n_slots);

  for (guint i = 0; i < n_sounds; i++)
    {
      TactusSoundSlot *slot = SLOT (self, sounds[i]);

      slot->across = column.across + i % n_slots * breadth;
      slot->breadth = MAX (breadth - (n_slots > 1), 1);
      slot->column = self->columns->len;
    }

  column.sound = sounds[0];
  g_array_append_val (self->columns, column);
}

static guint
get_group (TactusBackgroundLayout *self, const GArray *rack, guint index)
{
  return SLOT (self, g_array_index (rack, guint, index))->group;
}

/* Where the column that begins at @first ends: after about its share of the sounds, at the end of a
 * group. It is named after its largest group. */
static guint
fill_column (TactusBackgroundLayout *self,
             const GArray *rack,
             guint first,
             guint n_columns_left,
             char **label)
{
  guint share = (rack->len - first) / n_columns_left;
  guint n_groups_left = 1, n_groups = 0, largest = 0, end = first;
  const char *name = "";

  for (guint i = first + 1; i < rack->len; i++)
    n_groups_left += get_group (self, rack, i) != get_group (self, rack, i - 1);

  while (end < rack->len
         && (n_groups == 0 || (end - first < share && n_groups_left - n_groups >= n_columns_left)))
    {
      guint start = end;

      while (end < rack->len && get_group (self, rack, end) == get_group (self, rack, start))
        end++;

      if (end - start > largest)
        name = self->groups->pdata[get_group (self, rack, start)];

      largest = MAX (largest, end - start);
      n_groups++;
    }

  *label = g_strconcat (*name != '\0' ? name : _ ("Other"), n_groups > 1 ? "+" : "", NULL);

  return end;
}

static void
add_rack (TactusBackgroundLayout *self,
          const TactusChart *chart,
          const GArray *rack,
          double across,
          double room)
{
  guint n_fitting = MAX ((guint) (room / LEAST_BREADTH), 1);
  gboolean is_shared = rack->len > n_fitting;
  guint n_columns = 0;
  double breadth;

  for (guint i = 0; i < rack->len && n_columns < n_fitting; i++)
    n_columns += !is_shared || i == 0 || get_group (self, rack, i) != get_group (self, rack, i - 1);

  breadth = floor (MIN (room / MAX (n_columns, 1), is_shared ? INFINITY : MOST_RACK_BREADTH));

  for (guint i = 0, first = 0; i < n_columns && first < rack->len; i++)
    {
      const guint *sounds = &g_array_index (rack, guint, first);
      char *label = is_shared ? NULL : tactus_chart_dup_short_sound_name (chart, *sounds);
      guint end = is_shared ? fill_column (self, rack, first, n_columns - i, &label) : first + 1;

      add_column (self, (TactusSoundColumn){ across + i * breadth, breadth, label }, sounds,
                  end - first);
      first = end;
    }
}

static double
get_rack_room (guint n_sounds, double breadth)
{
  return MIN ((double) n_sounds * LEAST_BREADTH, MAX (floor (breadth * RACK_SHARE), LEAST_BREADTH));
}

/* Stems that find no room go in the rack, but never the current sound. */
static GArray *
choose_strips (TactusWorkspace *workspace, guint n_sounds, double breadth)
{
  GArray *stems = tactus_strips_list (workspace);
  guint current = tactus_workspace_get_state (workspace)->sound;
  guint n_strips = stems->len;

  while (n_strips > 1
         && n_strips * LEAST_BREADTH + get_rack_room (n_sounds - n_strips, breadth) > breadth)
    n_strips--;

  for (guint i = n_strips; i < stems->len; i++)
    if (g_array_index (stems, guint, i) == current)
      g_array_index (stems, guint, n_strips - 1) = current;

  return g_array_set_size (stems, n_strips);
}

static double
measure_gain (TactusWorkspace *workspace, guint sound)
{
  const TactusSample *sample =
      tactus_editor_get_sample (tactus_workspace_get_editor (workspace), sound);
  TactusPeak peak;

  if (sample == NULL)
    return 1;

  tactus_sample_get_peaks (sample, 0, tactus_sample_get_duration (sample), &peak, 1);

  return 1 / CLAMP (MAX (peak.max, -peak.min), 1.0 / MOST_GAIN, 1);
}

void
tactus_background_layout_update (TactusBackgroundLayout *self,
                                 TactusWorkspace *workspace,
                                 double start,
                                 double breadth)
{
  const TactusChart *chart = tactus_workspace_get_state (workspace)->map->chart;
  guint n_sounds = chart->sounds->len;
  g_autoptr (GArray) strips = choose_strips (workspace, n_sounds, breadth);
  g_autoptr (GArray) rack = g_array_new (FALSE, FALSE, sizeof (guint));
  double each = floor (
      CLAMP ((breadth - get_rack_room (n_sounds - strips->len, breadth)) / MAX (strips->len, 1), 2,
             MOST_STRIP_BREADTH));

  if (self->sounds != chart->sounds)
    read_sounds (self, chart);

  g_array_set_size (self->columns, 0);
  for (guint i = 0; i < n_sounds; i++)
    SLOT (self, i)->is_strip = FALSE;

  for (guint i = 0; i < strips->len; i++)
    {
      guint sound = g_array_index (strips, guint, i);

      SLOT (self, sound)->is_strip = TRUE;
      add_column (self,
                  (TactusSoundColumn){ start + i * each, each,
                                       tactus_chart_dup_short_sound_name (chart, sound),
                                       .is_strip = TRUE, .gain = measure_gain (workspace, sound) },
                  &sound, 1);
    }

  for (guint i = 0; i < n_sounds; i++)
    if (!SLOT (self, g_array_index (self->by_group, guint, i))->is_strip)
      g_array_append_val (rack, g_array_index (self->by_group, guint, i));

  add_rack (self, chart, rack, start + strips->len * each, MAX (breadth - strips->len * each, 2));
}

const TactusSoundSlot *
tactus_background_layout_get_slot (const TactusBackgroundLayout *self, guint sound)
{
  return self->slots != NULL && sound < self->slots->len ? SLOT (self, sound) : NULL;
}

const TactusSoundColumn *
tactus_background_layout_find_column (const TactusBackgroundLayout *self, double across)
{
  for (guint i = 0; self->columns != NULL && i < self->columns->len; i++)
    {
      const TactusSoundColumn *column = &g_array_index (self->columns, TactusSoundColumn, i);

      if (across >= column->across && across < column->across + column->breadth)
        return column;
    }

  return NULL;
}
