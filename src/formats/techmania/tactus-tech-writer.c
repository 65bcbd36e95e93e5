/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include "formats/tactus-json-writer.h"

static void
write_text (TactusJsonWriter *json, const char *name, const char *text)
{
  tactus_json_write_name (json, name);
  tactus_json_write_string (json, text != NULL ? text : "");
}

static void
write_number (TactusJsonWriter *json, const char *name, double number)
{
  tactus_json_write_name (json, name);
  tactus_json_write_number (json, number);
}

static void
write_events (TactusJsonWriter *json, const char *name, const char *member, const GArray *events)
{
  tactus_json_write_name (json, name);
  tactus_json_begin_array (json);
  for (guint i = 0; i < events->len; i++)
    {
      TactusJsonObject object = tactus_json_begin_object (json, NULL, TRUE);

      write_number (json, member, g_array_index (events, TactusTechEvent, i).value);
      write_number (json, "pulse", g_array_index (events, TactusTechEvent, i).pulse);
      tactus_json_object_end (&object);
    }
  tactus_json_end_array (json);
}

static void
write_notes (TactusJsonWriter *json, const GArray *notes, TactusTechForm form)
{
  g_autoptr (GString) packed = g_string_new (NULL);

  tactus_json_write_name (json, tactus_tech_note_arrays[form]);
  tactus_json_begin_array (json);
  for (guint i = 0; i < notes->len; i++)
    {
      const TactusTechNote *note = &g_array_index (notes, TactusTechNote, i);

      if (note->form != form)
        continue;

      tactus_tech_note_pack (note, g_string_truncate (packed, 0));
      g_string_append (packed, note->sound != NULL ? note->sound : "");
      tactus_json_write_string (json, packed->str);
    }
  tactus_json_end_array (json);
}

static void
write_pattern (TactusJsonWriter *json, const TactusTechPattern *pattern)
{
  TactusJsonObject object = tactus_json_begin_object (json, NULL, FALSE);
  TactusJsonObject about;

  tactus_json_write_name (json, "patternMetadata");
  about = tactus_json_begin_object (json, NULL, FALSE);
  write_text (json, "guid", pattern->guid);
  write_text (json, "patternName", pattern->name);
  write_number (json, "level", pattern->level);
  write_number (json, "controlScheme", pattern->scheme);
  write_number (json, "playableLanes", pattern->n_lanes);
  write_text (json, "author", pattern->author);
  write_text (json, "backingTrack", pattern->backing_track);
  write_text (json, "backImage", pattern->back_image);
  write_text (json, "bga", pattern->bga);
  write_number (json, "bgaOffset", pattern->bga_offset);
  write_number (json, "firstBeatOffset", pattern->first_beat_offset);
  write_number (json, "initBpm", pattern->bpm);
  write_number (json, "bps", pattern->bps);
  tactus_json_object_end (&about);

  write_events (json, "bpmEvents", "bpm", pattern->tempi);
  write_events (json, "timeStops", "duration", pattern->stops);
  for (TactusTechForm form = 0; form < TACTUS_TECH_N_FORMS; form++)
    write_notes (json, pattern->notes, form);
  tactus_json_object_end (&object);
}

GString *
tactus_tech_file_write (const TactusTechFile *self)
{
  TactusJsonWriter json = { .text = g_string_new (NULL) };
  TactusJsonObject root = tactus_json_begin_object (&json, NULL, FALSE);
  TactusJsonObject about;

  tactus_json_write_name (&json, "trackMetadata");
  about = tactus_json_begin_object (&json, NULL, FALSE);
  write_text (&json, "guid", self->guid);
  write_text (&json, "title", self->title);
  write_text (&json, "artist", self->artist);
  write_text (&json, "genre", self->genre);
  write_text (&json, "additionalCredits", self->credits);
  write_text (&json, "eyecatchImage", self->eyecatch);
  write_text (&json, "previewTrack", self->preview);
  write_number (&json, "previewStartTime", self->preview_start);
  write_number (&json, "previewEndTime", self->preview_end);
  write_text (&json, "previewBga", NULL);
  tactus_json_object_end (&about);

  tactus_json_write_name (&json, "patterns");
  tactus_json_begin_array (&json);
  for (guint i = 0; i < self->patterns->len; i++)
    write_pattern (&json, self->patterns->pdata[i]);
  tactus_json_end_array (&json);

  write_text (&json, "version", "3");
  tactus_json_object_end (&root);

  return g_string_append_c (json.text, '\n');
}
