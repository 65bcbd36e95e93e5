/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/bmson/tactus-bmson-private.h"
#include "model/tactus-members.h"

const TactusBmsonEventArray tactus_bmson_event_arrays[TACTUS_BMSON_N_EVENT_ARRAYS] = {
  [TACTUS_BMSON_TEMPI] = { "bpm_events", "bpm", TACTUS_EVENT_BPM },
  [TACTUS_BMSON_STOPS] = { "stop_events", "duration", TACTUS_EVENT_STOP },
  [TACTUS_BMSON_SCROLLS] = { "x_scroll_events", "rate", TACTUS_EVENT_SCROLL },
};

/* The kinds of problem, told apart by their addresses. */
static const char bad_note, bad_length, bad_channel;

static void
keep_unknown (TactusBmsonReader *self,
              TactusBmsonOwner owner,
              JsonObject *object,
              const char *const *known)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    if (!g_strv_contains (known, name))
      {
        tactus_bmson_check_type (self, owner, name, node);
        tactus_json_keeper_add (self->keeper, name, node);
      }
}

/* Ends an item, and returns the members of it that the model does not hold, or NULL. */
static GVariant *
end_item (TactusBmsonReader *self)
{
  GVariant *extra = tactus_json_keeper_end (self->keeper);

  tactus_bmson_make_room (self, extra != NULL ? g_variant_get_size (extra) : 0);

  return extra;
}

/* Adds @node, or a gap for NULL, to an "av". */
static void
keep_element (TactusBmsonReader *self, GVariantBuilder *builder, JsonNode *node)
{
  GVariant *value = tactus_json_to_variant (node);

  /* The builder's list of them doubles as it grows. */
  self->memory.owed += 2 * sizeof (GVariant *);
  tactus_bmson_make_room (self, g_variant_get_size (value));
  g_variant_builder_add_value (builder, g_variant_new_variant (value));
}

/* Makes the chart long enough to hold pulse @y. */
static gboolean
reach (TactusBmsonReader *self, double y)
{
  double measure = y / (4.0 * self->chart->resolution);

  if (self->error != NULL || !tactus_check_measure_limit (measure, &self->error))
    return FALSE;

  self->n_measures = MAX (self->n_measures, (guint) measure + 1);
  return TRUE;
}

static gboolean
read_position (TactusBmsonReader *self, JsonObject *object, double *y, TactusPosition *position)
{
  return tactus_json_get_number (json_object_get_member (object, "y"), y) && *y >= 0
         && reach (self, *y) && tactus_pulses_place (self->chart->resolution, *y, position);
}

/* Renumbers the node itself, since a note that cannot be placed changes its mode all the same. */
static gboolean
read_lane (TactusBmsonReader *self, JsonNode *node, gint16 *lane)
{
  double x;

  if (!tactus_json_get_number (node, &x))
    return node == NULL || JSON_NODE_HOLDS_NULL (node);

  if (x < 0 || x > G_MAXINT16 || x != floor (x))
    return FALSE;

  *lane = (gint16) tactus_bmson_renumber (self, (int) x);
  if (*lane != x)
    json_node_set_int (node, *lane);

  return TRUE;
}

static GVariant *
read_note_extra (TactusBmsonReader *self, JsonObject *object, JsonNode *x, JsonNode *l, JsonNode *c)
{
  static const char *const known[] = { "c", "l", "x", "y", NULL };
  gboolean continues;
  double length;

  if (c == NULL || !tactus_json_get_boolean (c, &continues))
    tactus_json_keeper_add (self->keeper, "c", c);
  if (l == NULL || !tactus_json_get_number (l, &length) || length < 0)
    tactus_json_keeper_add (self->keeper, "l", l);
  if (x == NULL || JSON_NODE_HOLDS_NULL (x))
    tactus_json_keeper_add (self->keeper, "x", x);
  if (json_object_get_size (object) > 1U + (x != NULL) + (l != NULL) + (c != NULL))
    keep_unknown (self, TACTUS_BMSON_NOTE, object, known);

  return end_item (self);
}

static gboolean
read_note (TactusBmsonReader *self, JsonObject *object, const char *sound_name)
{
  JsonNode *x = json_object_get_member (object, "x");
  JsonNode *l = json_object_get_member (object, "l");
  JsonNode *c = json_object_get_member (object, "c");
  TactusNote note = { .kind = TACTUS_NOTE_KEY, .sound = self->chart->sounds->len };
  double length = 0;
  gboolean has_length = tactus_json_get_number (l, &length);
  gboolean continues = FALSE;
  TactusPosition position;
  double y;

  if (!read_lane (self, x, &note.lane) || !read_position (self, object, &y, &position)
      || (length > 0 && !reach (self, y + length))
      || !tactus_pulses_to_length (self->chart->resolution, length, &note.length))
    return FALSE;

  if (l != NULL && !has_length)
    tactus_bmson_check_type (self, TACTUS_BMSON_NOTE, "l", l);
  if (length < 0)
    tactus_bmson_report (self, &bad_length,
                         _ ("Notes whose “l” is no length are read as taps; the first is in “%s”."),
                         sound_name);
  if (c != NULL && !tactus_json_get_boolean (c, &continues))
    tactus_bmson_check_type (self, TACTUS_BMSON_NOTE, "c", c);

  note.at = position.at;
  note.continues = continues;
  note.extra = read_note_extra (self, object, x, l, c);
  tactus_measure_sorter_add_note (self->sorter, position.measure, &note);

  return TRUE;
}

/* Returns those that cannot be placed, floating, or NULL. */
static GVariant *
read_notes (TactusBmsonReader *self, JsonArray *notes, const char *sound_name)
{
  g_autoptr (GVariantBuilder) unplaced = NULL;
  TactusBmsonNoteIter iter = { self->packer, notes };

  for (JsonNode *node; self->error == NULL && (node = tactus_bmson_note_iter_next (&iter)) != NULL;)
    {
      JsonObject *object = tactus_json_get_object (node);

      if (object != NULL && read_note (self, object, sound_name))
        continue;

      if (unplaced == NULL)
        {
          unplaced = g_variant_builder_new (G_VARIANT_TYPE ("av"));
          tactus_bmson_report (self, &bad_note,
                               _ ("Notes without a usable position or lane are kept but not "
                                  "played; the first is in “%s”."),
                               sound_name);
        }
      keep_element (self, unplaced, node);
    }

  return unplaced != NULL ? g_variant_builder_end (unplaced) : NULL;
}

static void
read_channel (TactusBmsonReader *self, JsonObject *channel)
{
  JsonNode *name_node = json_object_get_member (channel, "name");
  JsonNode *notes_node = json_object_get_member (channel, "notes");
  const char *name = tactus_json_get_string (name_node);
  JsonArray *notes = tactus_json_get_array (notes_node);
  const char *used[3] = { NULL };
  guint n_used = 0;
  g_autoptr (GVariant) extra = NULL;
  GVariant *unplaced = NULL;

  if (name != NULL)
    used[n_used++] = "name";
  else
    name = "";

  if (notes != NULL)
    {
      used[n_used++] = "notes";
      unplaced = read_notes (self, notes, name);
    }

  if (name_node == NULL)
    tactus_json_keeper_add (self->keeper, "name", NULL);
  if (notes_node == NULL)
    tactus_json_keeper_add (self->keeper, "notes", NULL);
  keep_unknown (self, TACTUS_BMSON_CHANNEL, channel, used);

  extra = end_item (self);
  g_ptr_array_add (
      self->chart->sounds,
      tactus_field_new (
          name, unplaced != NULL ? tactus_members_set (extra, "notes", unplaced) : extra, NULL));
}

/* The array with a gap for each element that the model holds. It is empty if the model alone
 * tells the order. */
static GVariant *
keep_unplaced (TactusBmsonReader *self,
               JsonArray *array,
               const gboolean *is_placed,
               gboolean is_regular)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("av"));
  for (guint i = 0; !is_regular && i < json_array_get_length (array) && self->error == NULL; i++)
    keep_element (self, &builder, is_placed[i] ? NULL : json_array_get_element (array, i));

  return g_variant_builder_end (&builder);
}

GVariant *
tactus_bmson_read_channels (TactusBmsonReader *self, JsonArray *channels)
{
  guint n_channels = json_array_get_length (channels);
  g_autofree gboolean *is_placed = g_new0 (gboolean, n_channels);

  for (guint i = 0; i < n_channels && self->error == NULL; i++)
    {
      JsonObject *channel = tactus_json_get_object (json_array_get_element (channels, i));

      is_placed[i] = channel != NULL;
      if (channel != NULL)
        read_channel (self, channel);
      else
        tactus_bmson_report (self, &bad_channel,
                             _ ("Entry %u of “%s” cannot be read, so it is kept but not used."),
                             i + 1, "sound_channels");
    }

  return keep_unplaced (self, channels, is_placed, self->chart->sounds->len == n_channels);
}

static gboolean
read_event (TactusBmsonReader *self,
            const TactusBmsonEventArray *kind,
            JsonObject *object,
            guint order,
            double *y)
{
  const char *const known[] = { kind->value_name, "y", NULL };
  TactusEvent event = { .kind = kind->kind, .order = order };
  TactusPosition position;

  if (object == NULL
      || !tactus_json_get_number (json_object_get_member (object, kind->value_name), &event.value)
      || !read_position (self, object, y, &position))
    return FALSE;

  keep_unknown (self, TACTUS_BMSON_EVENT, object, known);
  event.at = position.at;
  event.extra = end_item (self);
  self->memory.owed += 3 * sizeof event + TACTUS_TIMED_EVENT_BYTES;
  tactus_measure_sorter_add_event (self->sorter, position.measure, &event);

  return TRUE;
}

GVariant *
tactus_bmson_read_events (TactusBmsonReader *self,
                          const TactusBmsonEventArray *kind,
                          JsonArray *events)
{
  guint n_events = json_array_get_length (events);
  g_autofree gboolean *is_placed = g_new0 (gboolean, n_events);
  gboolean is_regular = TRUE;
  double y = 0;

  for (guint i = 0; i < n_events && self->error == NULL; i++)
    {
      JsonObject *object = tactus_json_get_object (json_array_get_element (events, i));
      double previous_y = y;

      is_placed[i] = read_event (self, kind, object, i + 1, &y);
      is_regular &= is_placed[i] && y >= previous_y;
      if (!is_placed[i])
        tactus_bmson_report (self, kind,
                             _ ("Entry %u of “%s” cannot be read, so it is kept but not used."),
                             i + 1, kind->name);
    }

  return keep_unplaced (self, events, is_placed, is_regular);
}
