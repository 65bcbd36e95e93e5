/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/tactus-file.h"
#include "formats/techmania/tactus-tech-json.h"
#include "model/tactus-number.h"

#define QUOTED_LENGTH 60

static void
refuse_note (TactusTechJson *json, const char *text)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTED_LENGTH));

  tactus_tech_json_fail (json, _ ("“%s” is not a note"), start);
}

static TactusTechNote *
add_note (TactusTechJson *json,
          TactusTechPattern *pattern,
          const char *text,
          TactusTechForm form,
          gboolean is_version_2)
{
  TactusTechNote note;

  if (json->error != NULL || !tactus_check_note_limit (pattern->notes->len + 1, &json->error))
    return NULL;

  if (!tactus_tech_note_unpack (&note, text, form, is_version_2))
    {
      refuse_note (json, text);
      return NULL;
    }

  g_array_append_val (pattern->notes, note);

  return &g_array_index (pattern->notes, TactusTechNote, pattern->notes->len - 1);
}

static double
get_anchor (const GPtrArray *nodes, guint from_end)
{
  const char *text = nodes->len > from_end ? nodes->pdata[nodes->len - 1 - from_end] : "";
  double pulse;

  return tactus_number_scan (&text, &pulse) ? CLAMP (pulse, 0, G_MAXINT32) : 0;
}

static void
read_drag (TactusTechJson *json,
           TactusTechPattern *pattern,
           JsonObject *drag,
           gboolean is_version_2)
{
  g_autofree char *text = tactus_tech_json_dup_text (json, drag, "packedNote");
  g_autoptr (GPtrArray) nodes = tactus_tech_json_list_texts (json, drag, "packedNodes");
  TactusTechNote *note =
      add_note (json, pattern, text != NULL ? text : "", TACTUS_TECH_DRAG, is_version_2);

  /* A B-spline ends short of its last anchor. */
  if (note != NULL)
    note->duration = (int) (note->flag && nodes->len > 2
                                ? (get_anchor (nodes, 1) + 5 * get_anchor (nodes, 0)) / 6
                                : get_anchor (nodes, 0));
}

static void
read_notes (TactusTechJson *json,
            TactusTechPattern *pattern,
            JsonObject *object,
            gboolean is_version_2)
{
  for (TactusTechForm form = 0; form < TACTUS_TECH_N_FORMS; form++)
    {
      const char *name = tactus_tech_note_arrays[form];
      g_autoptr (GPtrArray) items = form == TACTUS_TECH_DRAG
                                        ? tactus_tech_json_list_objects (json, object, name)
                                        : tactus_tech_json_list_texts (json, object, name);

      if (!is_version_2 && tactus_tech_json_get_member (object, name) == NULL)
        tactus_tech_json_fail (json, _ ("“%s” is missing"), name);

      for (guint i = 0; i < items->len; i++)
        if (form == TACTUS_TECH_DRAG)
          read_drag (json, pattern, items->pdata[i], is_version_2);
        else
          add_note (json, pattern, items->pdata[i], form, is_version_2);
    }

  tactus_tech_pattern_sort (pattern);
}

/* Returns whether the list is written as null. */
static gboolean
read_events (TactusTechJson *json, GArray *events, JsonObject *object, gboolean are_stops)
{
  const char *name = are_stops ? "timeStops" : "bpmEvents";
  g_autoptr (GPtrArray) items = tactus_tech_json_list_objects (json, object, name);

  for (guint i = 0; i < items->len; i++)
    {
      TactusTechEvent event = { .pulse =
                                    tactus_tech_json_get_int (json, items->pdata[i], "pulse", 0) };

      event.value = are_stops ? tactus_tech_json_get_int (json, items->pdata[i], "duration", 0)
                              : tactus_tech_json_get_number (json, items->pdata[i], "bpm", 0);
      g_array_append_val (events, event);
    }

  return json_object_has_member (object, name)
         && tactus_tech_json_get_member (object, name) == NULL;
}

static gboolean
has_overrides (JsonObject *object)
{
  JsonObject *rules =
      tactus_json_get_object (tactus_tech_json_get_member (object, "legacyRulesetOverride"));
  g_autoptr (GList) values = rules != NULL ? json_object_get_values (rules) : NULL;

  for (const GList *value = values; value != NULL; value = value->next)
    if (JSON_NODE_HOLDS_ARRAY (value->data)
        && json_array_get_length (json_node_get_array (value->data)) > 0)
      return TRUE;

  return FALSE;
}

static TactusTechPattern *
read_pattern (TactusTechJson *json, JsonObject *object, gboolean is_version_2)
{
  JsonObject *about = tactus_tech_json_get_object (json, object, "patternMetadata");
  TactusTechPattern *self = tactus_tech_pattern_new ();

  self->guid = tactus_tech_json_dup_text (json, about, "guid");
  self->name = tactus_tech_json_dup_text (json, about, "patternName");
  self->author = tactus_tech_json_dup_text (json, about, "author");
  self->backing_track = tactus_tech_json_dup_text (json, about, "backingTrack");
  self->back_image = tactus_tech_json_dup_text (json, about, "backImage");
  self->bga = tactus_tech_json_dup_text (json, about, "bga");
  self->level = tactus_tech_json_get_int (json, about, "level", self->level);
  self->scheme = tactus_tech_json_get_int (json, about, "controlScheme", self->scheme);
  self->bps = tactus_tech_json_get_int (json, about, "bps", self->bps);
  self->bga_offset = tactus_tech_json_get_number (json, about, "bgaOffset", 0);
  self->first_beat_offset = tactus_tech_json_get_number (json, about, "firstBeatOffset", 0);
  self->bpm = tactus_tech_json_get_number (json, about, "initBpm", self->bpm);
  if (!is_version_2)
    self->n_lanes = tactus_tech_json_get_int (json, about, "playableLanes", self->n_lanes);

  self->has_overrides = has_overrides (object);
  self->has_null_tempi = read_events (json, self->tempi, object, FALSE);
  self->has_null_stops = read_events (json, self->stops, object, TRUE);
  read_notes (json, self, object, is_version_2);

  return self;
}

static void
read_patterns (TactusTechJson *json, TactusTechFile *self, JsonObject *root, gboolean is_version_2)
{
  g_autoptr (GPtrArray) patterns = tactus_tech_json_list_objects (json, root, "patterns");

  if (json->error == NULL && patterns->len > TACTUS_MAX_CHARTS)
    tactus_fail (&json->error, TACTUS_ERROR_LIMIT, _ ("more than %d patterns"), TACTUS_MAX_CHARTS);

  for (guint i = 0; i < patterns->len && json->error == NULL; i++)
    {
      g_ptr_array_add (self->patterns, read_pattern (json, patterns->pdata[i], is_version_2));
      g_prefix_error (&json->error, _ ("pattern %u: "), i + 1);
    }
}

static void
read_references (TactusTechJson *json, TactusTechFile *self, JsonObject *root, gboolean are_hidden)
{
  g_autoptr (GPtrArray) items = tactus_tech_json_list_objects (
      json, root, are_hidden ? "hiddenPatterns" : "selectablePatterns");

  for (guint i = 0; i < items->len; i++)
    {
      JsonObject *item = are_hidden
                             ? tactus_tech_json_get_object (json, items->pdata[i], "reference")
                             : items->pdata[i];
      TactusTechReference *reference = g_new (TactusTechReference, 1);

      reference->track_guid = tactus_tech_json_dup_text (json, item, "trackGuid");
      reference->pattern_guid = tactus_tech_json_dup_text (json, item, "patternGuid");
      reference->is_hidden = are_hidden;
      g_ptr_array_add (self->references, reference);
    }
}

static void
read_about (TactusTechJson *json, TactusTechFile *self, JsonObject *about)
{
  self->guid = tactus_tech_json_dup_text (json, about, "guid");
  self->title = tactus_tech_json_dup_text (json, about, "title");
  self->artist = tactus_tech_json_dup_text (json, about, "artist");
  self->genre = tactus_tech_json_dup_text (json, about, "genre");
  self->credits = tactus_tech_json_dup_text (json, about, "additionalCredits");
  self->eyecatch = tactus_tech_json_dup_text (json, about, "eyecatchImage");
  self->preview = tactus_tech_json_dup_text (json, about, "previewTrack");
  self->preview_start = tactus_tech_json_get_number (json, about, "previewStartTime", 0);
  self->preview_end = tactus_tech_json_get_number (json, about, "previewEndTime", 0);
}

TactusTechFile *
tactus_tech_file_read (GBytes *bytes, GError **error)
{
  g_autoptr (TactusTechFile) self = tactus_tech_file_new ();
  TactusTechJson json = { NULL };
  JsonObject *root = tactus_tech_json_open (&json, bytes);
  JsonObject *track = tactus_tech_json_get_object (&json, root, "trackMetadata");
  JsonObject *setlist = tactus_tech_json_get_object (&json, root, "setlistMetadata");
  g_autofree char *version = tactus_tech_json_dup_text (&json, root, "version");
  gboolean is_version_2 = g_strcmp0 (version, "2") == 0;

  self->is_setlist = setlist != NULL;
  if (track == NULL && setlist == NULL)
    tactus_tech_json_fail (&json, _ ("neither a TECHMANIA track nor a setlist"));
  else if (self->is_setlist && g_strcmp0 (version, "1") != 0)
    tactus_tech_json_fail (&json, _ ("only setlists of version 1 can be read"));
  else if (!self->is_setlist && !is_version_2 && g_strcmp0 (version, "3") != 0)
    tactus_tech_json_fail (&json, _ ("only tracks of version 2 or 3 can be read"));

  read_about (&json, self, self->is_setlist ? setlist : track);
  read_patterns (&json, self, root, is_version_2);
  read_references (&json, self, root, FALSE);
  read_references (&json, self, root, TRUE);

  return tactus_tech_json_close (&json, error) ? g_steal_pointer (&self) : NULL;
}

TactusTechFile *
tactus_tech_file_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = tactus_file_read (path, error);
  TactusTechFile *self = bytes != NULL ? tactus_tech_file_read (bytes, error) : NULL;

  if (self == NULL)
    tactus_file_prefix_error (error, path);

  return self;
}
