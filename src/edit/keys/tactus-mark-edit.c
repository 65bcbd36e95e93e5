/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/keys/tactus-mark-edit.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-error.h"
#include "model/tactus-members.h"
#include "model/tactus-pulses.h"

static const TactusChart *
get_chart (TactusDraft *draft)
{
  return tactus_song_get_chart (tactus_draft_get_song (draft),
                                tactus_draft_get_map (draft)->chart_index);
}

static GVariant *
new_pulse (TactusDraft *draft, TactusPosition position)
{
  return g_variant_new_double (
      tactus_pulses_count (get_chart (draft)->resolution, position.measure, position.at));
}

void
tactus_draft_set_root_member (TactusDraft *draft, const char *name, GVariant *value)
{
  g_autoptr (GVariant) new = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GVariant) old = tactus_members_dup_value (get_chart (draft)->extra, name);
  G_GNUC_UNUSED g_autoptr (GVariant) old_extra = NULL;
  TactusChart *chart;

  if (tactus_values_are_equal (old, new))
    return;

  chart = tactus_song_edit_chart (tactus_draft_get_song (draft),
                                  tactus_draft_get_map (draft)->chart_index);
  old_extra = chart->extra;
  chart->extra = g_variant_ref_sink (tactus_members_set (chart->extra, name, new));
}

/* A value of another type would be lost if we wrote there. Null says nothing. */
static gboolean
check_type (GVariant *members, const char *name, const char *type, GError **error)
{
  g_autoptr (GVariant) value = tactus_members_dup_value (members, name);

  return value == NULL || g_variant_is_of_type (value, G_VARIANT_TYPE_UNIT)
         || g_variant_is_of_type (value, G_VARIANT_TYPE (type))
         || tactus_fail (error, TACTUS_ERROR_REFUSED,
                         _ ("The file’s “%s” has the wrong type, and this would replace it"), name);
}

static GPtrArray *
thaw_member (GVariant *members, const char *name)
{
  g_autoptr (GVariant) array = tactus_members_dup_array (members, name);

  return tactus_array_thaw (array);
}

gboolean
tactus_draft_toggle_line (TactusDraft *draft, TactusPosition position, GError **error)
{
  const TactusChart *chart = get_chart (draft);
  g_autoptr (GVariant) array = tactus_members_dup_array (chart->extra, "lines");
  g_autoptr (GPtrArray) lines = tactus_array_thaw (array);
  double y = tactus_pulses_count (chart->resolution, position.measure, position.at);
  guint last = MAX (tactus_chart_get_n_measures (chart), position.measure + 1);
  guint n_before;

  if (!check_type (chart->extra, "lines", "av", error))
    return FALSE;

  for (guint m = 0; array == NULL && m <= last; m++)
    g_ptr_array_add (lines, g_variant_ref_sink (tactus_members_set (
                                NULL, "y", new_pulse (draft, TACTUS_POSITION (m, 0, 1)))));

  n_before = lines->len;
  for (guint i = lines->len; i-- > 0;)
    if (tactus_members_get_number (lines->pdata[i], "y") == y)
      g_ptr_array_remove_index (lines, i);

  if (lines->len == n_before)
    tactus_array_insert_by_pulse (lines, tactus_members_set (NULL, "y", g_variant_new_double (y)));

  tactus_draft_set_root_member (draft, "lines", tactus_array_freeze (lines));
  return TRUE;
}

void
tactus_draft_reset_lines (TactusDraft *draft, gboolean are_hidden)
{
  g_autoptr (GVariant) old = tactus_members_dup_value (get_chart (draft)->extra, "lines");

  if (are_hidden)
    tactus_draft_set_root_member (draft, "lines",
                                  g_variant_new_array (G_VARIANT_TYPE_VARIANT, NULL, 0));
  else if (old != NULL && !g_variant_is_of_type (old, G_VARIANT_TYPE_UNIT))
    tactus_draft_set_root_member (draft, "lines", NULL);
}

static GPtrArray *
thaw_bga_array (TactusDraft *draft, const char *name)
{
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (get_chart (draft));

  return thaw_member (bga, name);
}

static void
set_bga_array (TactusDraft *draft, const char *name, const GPtrArray *elements)
{
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (get_chart (draft));

  tactus_draft_set_root_member (draft, "bga",
                                tactus_members_set (bga, name, tactus_array_freeze (elements)));
}

/* The id by which the header knows @name. A new one is above all that the header and @events use.
 */
static double
ensure_id (TactusDraft *draft, const char *name, const GArray *events)
{
  g_autoptr (GPtrArray) header = thaw_bga_array (draft, "bga_header");
  double found = NAN;
  double highest = 0;

  for (guint i = 0; i < header->len; i++)
    {
      double id = tactus_members_get_number (header->pdata[i], "id");
      g_autofree char *entry_name = NULL;

      if (isnan (id))
        continue;

      highest = MAX (highest, id);
      if (g_variant_lookup (header->pdata[i], "name", "s", &entry_name)
          && g_str_equal (entry_name, name))
        found = id;
      else if (entry_name != NULL && id == found)
        found = NAN;
    }

  if (!isnan (found))
    return found;

  for (guint i = 0; i < events->len; i++)
    highest = MAX (highest, g_array_index (events, TactusBgaEvent, i).id);

  found = floor (highest) + 1;
  g_ptr_array_add (header, g_variant_ref_sink (
                               g_variant_new_parsed ("{'id': <%d>, 'name': <%s>}", found, name)));
  set_bga_array (draft, "bga_header", header);

  return found;
}

static gboolean
shares_place (const TactusBgaEvent *a, const TactusBgaEvent *b)
{
  return a->track == b->track && tactus_position_compare (a->position, b->position) == 0;
}

/* Of several, the one that is shown. */
static const TactusBgaEvent *
find_in_the_way (const GArray *events, const TactusBgaEvent *wanted)
{
  for (guint i = events->len; i-- > 0;)
    if (shares_place (&g_array_index (events, TactusBgaEvent, i), wanted))
      return &g_array_index (events, TactusBgaEvent, i);

  return NULL;
}

static gboolean
check_bga (TactusDraft *draft,
           const TactusBgaEvent *old,
           const TactusBgaEvent *wanted,
           GError **error)
{
  g_autoptr (GVariant) bga = tactus_chart_dup_bga (get_chart (draft));

  if (wanted->name != NULL ? *wanted->name == '\0' : old == NULL)
    return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("A BGA event needs a picture or a movie"));

  return check_type (get_chart (draft)->extra, "bga", "a{sv}", error)
         && check_type (bga, "bga_header", "av", error)
         && check_type (bga, tactus_bga_arrays[wanted->track], "av", error);
}

static GVariant *
take_entry (TactusDraft *draft, const TactusBgaEvent *event)
{
  g_autoptr (GPtrArray) entries = thaw_bga_array (draft, tactus_bga_arrays[event->track]);
  GVariant *entry = g_ptr_array_steal_index (entries, event->index);

  set_bga_array (draft, tactus_bga_arrays[event->track], entries);

  return entry;
}

gboolean
tactus_draft_put_bga (TactusDraft *draft,
                      const TactusBgaEvent *old,
                      TactusBgaEvent *wanted,
                      GError **error)
{
  g_autoptr (GArray) events = tactus_chart_list_bga (get_chart (draft));
  const TactusBgaEvent *in_the_way = find_in_the_way (events, wanted);
  g_autoptr (GVariant) old_entry = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  gboolean stays, keeps_file;
  GVariant *entry;

  old = old != NULL ? old : in_the_way;
  stays = old != NULL && shares_place (old, wanted);
  keeps_file = old != NULL && (wanted->name == NULL || g_strcmp0 (old->name, wanted->name) == 0);

  if (!check_bga (draft, old, wanted, error))
    return FALSE;
  if (!stays && in_the_way != NULL)
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("Another event of that kind is in the way"));

  if (stays)
    wanted->index = old->index;
  if (stays && keeps_file)
    return TRUE;

  wanted->id = keeps_file ? old->id : ensure_id (draft, wanted->name, events);
  old_entry = old != NULL ? take_entry (draft, old) : NULL;
  entry =
      tactus_members_set (tactus_members_set (old_entry, "id", g_variant_new_double (wanted->id)),
                          "y", new_pulse (draft, wanted->position));

  entries = thaw_bga_array (draft, tactus_bga_arrays[wanted->track]);
  if (stays)
    g_ptr_array_insert (entries, (int) wanted->index, g_variant_ref_sink (entry));
  else
    wanted->index = tactus_array_insert_by_pulse (entries, entry);

  set_bga_array (draft, tactus_bga_arrays[wanted->track], entries);
  return TRUE;
}

/* Empties @indices. */
static void
remove_elements (GPtrArray *elements, GHashTable *indices)
{
  for (guint i = elements->len; i-- > 0;)
    if (g_hash_table_remove (indices, GUINT_TO_POINTER (i)))
      g_ptr_array_remove_index (elements, i);
}

void
tactus_draft_delete_bga (TactusDraft *draft, const TactusBgaEvent *events, guint n_events)
{
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);

  for (guint track = 0; track < TACTUS_N_BGA_TRACKS; track++)
    {
      g_autoptr (GPtrArray) entries = thaw_bga_array (draft, tactus_bga_arrays[track]);

      for (guint i = 0; i < n_events; i++)
        if (events[i].track == track)
          g_hash_table_add (indices, GUINT_TO_POINTER (events[i].index));

      if (g_hash_table_size (indices) == 0)
        continue;

      remove_elements (entries, indices);
      set_bga_array (draft, tactus_bga_arrays[track], entries);
    }
}

guint
tactus_draft_adopt_old_scrolls (TactusDraft *draft)
{
  g_autoptr (GArray) scrolls = tactus_chart_list_old_scrolls (get_chart (draft));
  g_autoptr (GPtrArray) records = thaw_member (get_chart (draft)->extra, "x_ez_records");
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < scrolls->len; i++)
    {
      const TactusOldScroll *old = &g_array_index (scrolls, TactusOldScroll, i);
      g_auto (TactusEvent) event = { .kind = TACTUS_EVENT_SCROLL, .value = old->rate };
      GVariant *extra = NULL;

      if (old->second_word != 0)
        extra = tactus_members_set (extra, "x_raw1", g_variant_new_double (old->second_word));
      if (old->track != 0)
        extra = tactus_members_set (extra, "x_track", g_variant_new_double (old->track));

      event.extra = extra != NULL ? g_variant_ref_sink (extra) : NULL;
      tactus_draft_add_event (draft, old->position, &event);
      g_hash_table_add (indices, GUINT_TO_POINTER (old->index));
    }

  remove_elements (records, indices);
  if (scrolls->len > 0)
    tactus_draft_set_root_member (draft, "x_ez_records",
                                  records->len > 0 ? tactus_array_freeze (records) : NULL);

  return scrolls->len;
}
