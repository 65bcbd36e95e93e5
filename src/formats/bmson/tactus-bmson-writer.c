/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/bmson/tactus-bmson-private.h"
#include "model/tactus-members.h"

#define MAX_REMEMBERED 20000

/* An element of an array: from the model, or kept as the file had it. */
typedef struct
{
  double place;
  double y;
  const TactusNote *note;
  const TactusEvent *event;
  GVariant *kept;
} Row;

static void
row_clear (gpointer row)
{
  g_clear_pointer (&((Row *) row)->kept, g_variant_unref);
}

static GArray *
rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, row_clear);

  return rows;
}

static int
compare_rows (gconstpointer left, gconstpointer right)
{
  const Row *a = left;
  const Row *b = right;

  if (a->place != b->place)
    return a->place < b->place ? -1 : 1;
  if (a->note == NULL || b->note == NULL)
    return (a->note == NULL) - (b->note == NULL);
  if (a->note->lane != b->note->lane)
    return a->note->lane - b->note->lane;

  return a->note->continues - b->note->continues;
}

static gboolean
is_list (GVariant *value)
{
  return value != NULL && g_variant_is_of_type (value, G_VARIANT_TYPE ("av"));
}

static gsize
count_kept (GVariant *kept)
{
  return is_list (kept) ? g_variant_n_children (kept) : 0;
}

static GVariant *
dup_kept (GVariant *kept, gsize index)
{
  GVariant *element;

  g_variant_get_child (kept, index, "v", &element);

  return element;
}

/* Writes the member as the file had it, if it had it so and @is_unset says that the model has
 * nothing to put there. Otherwise writes the name and returns TRUE for the caller to go on. */
static gboolean
begin_member (TactusJsonWriter *json, const char *name, GVariant *kept, gboolean is_unset)
{
  if (kept != NULL && is_unset)
    {
      tactus_json_write_member (json, name, kept);
      return FALSE;
    }

  tactus_json_write_name (json, name);
  return TRUE;
}

/* Like begin_member(). A value of the wrong type that has to make way becomes the first element. */
static gboolean
begin_list (TactusJsonWriter *json, const char *name, GVariant *kept, gboolean is_empty)
{
  if (!begin_member (json, name, is_list (kept) ? NULL : kept, is_empty))
    return FALSE;

  tactus_json_begin_array (json);
  if (kept != NULL && !is_list (kept) && !g_variant_is_of_type (kept, G_VARIANT_TYPE_UNIT)
      && !tactus_json_is_absent (kept))
    {
      /* In a list of its own, so that it is still not taken for an entry. */
      tactus_json_begin_array (json);
      tactus_json_write_value (json, kept);
      tactus_json_end_array (json);
    }

  return TRUE;
}

static void
write_number_member (TactusJsonWriter *json,
                     TactusJsonObject *object,
                     const char *name,
                     double value)
{
  tactus_json_object_seek (object, name);
  tactus_json_write_number_member (json, name, value);
}

/* Every reader needs a note's l and c to be of the right type. */
static void
drop_mistyped (GArray *members, const char *name)
{
  guint index;
  GVariant *kept = tactus_json_find_member (members, name, &index);

  if (kept != NULL && tactus_bmson_is_mistyped (name, kept))
    g_array_remove_index (members, index);
}

/* Notes share their other members, so @known remembers how each set of them is written. */
static GArray *
get_sorted_extra (GHashTable *known, GVariant *extra)
{
  GArray *sorted = g_hash_table_lookup (known, extra);

  if (sorted == NULL && extra != NULL)
    {
      if (g_hash_table_size (known) == MAX_REMEMBERED)
        g_hash_table_remove_all (known);

      sorted = tactus_json_sort_members (extra);
      drop_mistyped (sorted, "c");
      drop_mistyped (sorted, "l");
      g_hash_table_insert (known, extra, sorted);
    }

  return sorted;
}

static void
write_note (TactusJsonWriter *json, const Row *row, guint resolution, GHashTable *known)
{
  const TactusNote *note = row->note;
  TactusJsonObject object =
      tactus_json_begin_sorted (json, get_sorted_extra (known, note->extra), TRUE);

  if (begin_member (json, "c", tactus_json_object_seek (&object, "c"), !note->continues))
    tactus_json_write_boolean (json, note->continues);
  if (begin_member (json, "l", tactus_json_object_seek (&object, "l"), note->length.num == 0))
    tactus_json_write_number (json, tactus_pulses_count (resolution, 0, note->length));
  if (begin_member (json, "x", tactus_json_object_seek (&object, "x"), note->lane == 0))
    tactus_json_write_number (json, note->lane);

  write_number_member (json, &object, "y", row->y);
  tactus_json_object_end (&object);
}

static double
get_kept_y (GVariant *kept)
{
  double y = tactus_members_get_number (kept, "y");

  return isnan (y) ? INFINITY : y;
}

static void
write_notes (TactusJsonWriter *json,
             GArray *rows,
             GVariant *kept,
             guint resolution,
             GHashTable *known)
{
  if (!begin_list (json, "notes", kept, rows->len == 0))
    return;

  for (gsize i = 0; i < count_kept (kept); i++)
    {
      Row row = { .kept = dup_kept (kept, i) };

      row.place = get_kept_y (row.kept);
      g_array_append_val (rows, row);
    }

  g_array_sort (rows, compare_rows);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);

      if (row->note != NULL)
        write_note (json, row, resolution, known);
      else
        tactus_json_write_value (json, row->kept);
    }

  tactus_json_end_array (json);
}

static void
write_channel (TactusJsonWriter *json,
               const TactusChart *chart,
               guint sound,
               GArray *rows,
               GHashTable *known)
{
  const char *name = tactus_chart_get_sound_name (chart, sound);
  const TactusField *field = sound < chart->sounds->len ? chart->sounds->pdata[sound] : NULL;
  GVariant *extra = field != NULL ? field->value : NULL;
  gboolean is_flat = FALSE; /* only if the file had no list of notes here */
  TactusJsonObject object;

  if (extra != NULL && rows->len == 0)
    {
      g_autoptr (GVariant) notes = g_variant_lookup_value (extra, "notes", NULL);

      is_flat = notes != NULL;
    }

  object = tactus_json_begin_object (json, extra, is_flat);
  if (begin_member (json, "name", tactus_json_object_seek (&object, "name"), *name == '\0'))
    tactus_json_write_string (json, name);

  write_notes (json, rows, tactus_json_object_seek (&object, "notes"), chart->resolution, known);
  tactus_json_object_end (&object);
}

/* The rows of each sound. Notes that have no sound get one more channel, which has no name. */
static GPtrArray *
list_channels (const TactusChart *chart)
{
  GPtrArray *channels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < chart->sounds->len; i++)
    g_ptr_array_add (channels, rows_new ());

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_notes; i++)
        {
          const TactusNote *note = &measure->notes[i];
          double y = tactus_pulses_count (chart->resolution, m, note->at);
          guint sound = MIN (note->sound, chart->sounds->len);

          if (sound == channels->len)
            g_ptr_array_add (channels, rows_new ());
          g_array_append_vals (channels->pdata[sound], &(Row){ y, y, note }, 1);
        }
    }

  return channels;
}

static void
write_channels (TactusJsonWriter *json, const TactusChart *chart, TactusJsonObject *root)
{
  GVariant *kept = tactus_json_object_seek (root, "sound_channels");
  g_autoptr (GPtrArray) channels = list_channels (chart);
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  guint next = 0;

  if (!begin_list (json, "sound_channels", kept, channels->len == 0))
    return;

  for (gsize i = 0; i < count_kept (kept) || next < channels->len; i++)
    {
      g_autoptr (GVariant) element = i < count_kept (kept) ? dup_kept (kept, i) : NULL;

      if (element != NULL && !tactus_json_is_absent (element))
        tactus_json_write_value (json, element);
      else if (next < channels->len)
        {
          write_channel (json, chart, next, channels->pdata[next], known);
          next++;
        }
    }

  tactus_json_end_array (json);
}

/* With @keeps_order, a new event follows the one before it in time. So does one that shares its
 * pulse, because there the order decides which of them holds. */
static GArray *
list_events (const TactusChart *chart, TactusEventKind kind, gboolean keeps_order)
{
  GArray *rows = rows_new ();
  Row previous = { .y = -1 };

  for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
    {
      const TactusMeasure *measure = tactus_chart_get_measure (chart, m);

      for (guint i = 0; i < measure->n_events; i++)
        {
          const TactusEvent *event = &measure->events[i];
          Row row = { keeps_order ? event->order : 0, .event = event };

          if (event->kind != kind)
            continue;

          row.y = tactus_pulses_count (chart->resolution, m, event->at);
          if (event->order == 0 || row.y == previous.y)
            row.place = MAX (row.place, previous.place);

          g_array_append_val (rows, row);
          previous = row;
        }
    }

  return rows;
}

static void
write_event (TactusJsonWriter *json, const Row *row, const char *value_name)
{
  TactusJsonObject object = tactus_json_begin_object (json, row->event->extra, TRUE);

  write_number_member (json, &object, value_name, row->event->value);
  write_number_member (json, &object, "y", row->y);
  tactus_json_object_end (&object);
}

static void
write_events (TactusJsonWriter *json, const TactusChart *chart, TactusJsonObject *root, guint which)
{
  const TactusBmsonEventArray *array = &tactus_bmson_event_arrays[which];
  GVariant *kept = tactus_json_object_seek (root, array->name);
  g_autoptr (GArray) rows =
      list_events (chart, array->kind, count_kept (kept) > 0 && which != TACTUS_BMSON_SCROLLS);

  if ((kept == NULL && rows->len == 0) || !begin_list (json, array->name, kept, rows->len == 0))
    return;

  for (gsize i = 0; i < count_kept (kept); i++)
    g_array_append_vals (rows, &(Row){ (double) i + 1, .kept = dup_kept (kept, i) }, 1);

  g_array_sort (rows, compare_rows);
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);

      if (row->event != NULL)
        write_event (json, row, array->value_name);
      else
        tactus_json_write_value (json, row->kept);
    }

  tactus_json_end_array (json);
}

static void
write_info (TactusJsonWriter *json, const TactusChart *chart, TactusJsonObject *root)
{
  g_auto (GVariantDict) members = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) info = NULL;

  for (guint i = 0; i < chart->fields->len; i++)
    {
      const TactusField *field = g_ptr_array_index (chart->fields, i);

      g_variant_dict_insert_value (&members, field->name, field->value);
    }

  if (tactus_bmson_get_resolution (tactus_fields_lookup (chart->fields, "resolution"))
      != chart->resolution)
    g_variant_dict_insert (&members, "resolution", "d", (double) chart->resolution);

  info = g_variant_ref_sink (g_variant_dict_end (&members));
  tactus_json_object_seek (root, "info");
  tactus_json_write_member (json, "info", info);
}

static void
write_chart (TactusJsonWriter *json, const TactusChart *chart)
{
  TactusJsonObject root = tactus_json_begin_object (json, chart->extra, FALSE);

  write_events (json, chart, &root, TACTUS_BMSON_TEMPI);
  write_info (json, chart, &root);
  write_channels (json, chart, &root);
  write_events (json, chart, &root, TACTUS_BMSON_STOPS);
  if (begin_member (json, "version", tactus_json_object_seek (&root, "version"), TRUE))
    tactus_json_write_string (json, TACTUS_BMSON_VERSION);
  write_events (json, chart, &root, TACTUS_BMSON_SCROLLS);

  tactus_json_object_end (&root);
  g_string_append_c (json->text, '\n');
}

gboolean
tactus_bmson_check_events (const TactusMeasure *measure, GError **error)
{
  for (guint i = 0; i < measure->n_events; i++)
    {
      gboolean has_array = FALSE;

      for (guint j = 0; j < TACTUS_BMSON_N_EVENT_ARRAYS; j++)
        has_array |= tactus_bmson_event_arrays[j].kind == measure->events[i].kind;

      if (!has_array)
        return tactus_fail (
            error, TACTUS_ERROR_REFUSED,
            _ ("The only events of a bmson chart are tempo changes, stops and scroll speeds"));
    }

  return TRUE;
}

GBytes *
tactus_bmson_write (const TactusSong *song, guint chart, GError **error)
{
  g_autoptr (GString) text = NULL;
  TactusJsonWriter json;

  g_return_val_if_fail (chart < song->charts->len, NULL);

  if (song->family != TACTUS_FAMILY_KEYS)
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("a taiko chart cannot be saved as bmson"));
      return NULL;
    }

  for (guint m = 0; m < tactus_chart_get_n_measures (tactus_song_get_chart (song, chart)); m++)
    if (!tactus_bmson_check_events (
            tactus_chart_get_measure (tactus_song_get_chart (song, chart), m), error))
      return NULL;

  text = g_string_new (NULL);
  json = (TactusJsonWriter){ text };
  write_chart (&json, tactus_song_get_chart (song, chart));

  if (json.has_bad_number)
    {
      tactus_fail (error, TACTUS_ERROR_REFUSED,
                   _ ("the chart holds a number that is not finite, which bmson cannot store"));
      return NULL;
    }

  return g_string_free_to_bytes (g_steal_pointer (&text));
}
