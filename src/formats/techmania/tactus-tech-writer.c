/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech.h"

#include "formats/tactus-json-writer.h"

static void
write_events (TactusJsonWriter *json, const char *name, const char *member, const GArray *events)
{
  tactus_json_write_name (json, name);
  tactus_json_begin_array (json);
  for (guint i = 0; i < events->len; i++)
    {
      TactusJsonObject object = tactus_json_begin_object (json, NULL, TRUE);

      tactus_json_write_number_member (json, member,
                                       g_array_index (events, TactusTechEvent, i).value);
      tactus_json_write_number_member (json, "pulse",
                                       g_array_index (events, TactusTechEvent, i).pulse);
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
  tactus_json_write_text_member (json, "guid", pattern->guid);
  tactus_json_write_text_member (json, "patternName", pattern->name);
  tactus_json_write_number_member (json, "level", pattern->level);
  tactus_json_write_number_member (json, "controlScheme", pattern->scheme);
  tactus_json_write_number_member (json, "playableLanes", pattern->n_lanes);
  tactus_json_write_text_member (json, "author", pattern->author);
  tactus_json_write_text_member (json, "backingTrack", pattern->backing_track);
  tactus_json_write_text_member (json, "backImage", pattern->back_image);
  tactus_json_write_text_member (json, "bga", pattern->bga);
  tactus_json_write_number_member (json, "bgaOffset", pattern->bga_offset);
  tactus_json_write_number_member (json, "firstBeatOffset", pattern->first_beat_offset);
  tactus_json_write_number_member (json, "initBpm", pattern->bpm);
  tactus_json_write_number_member (json, "bps", pattern->bps);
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
  tactus_json_write_text_member (&json, "guid", self->guid);
  tactus_json_write_text_member (&json, "title", self->title);
  tactus_json_write_text_member (&json, "artist", self->artist);
  tactus_json_write_text_member (&json, "genre", self->genre);
  tactus_json_write_text_member (&json, "additionalCredits", self->credits);
  tactus_json_write_text_member (&json, "eyecatchImage", self->eyecatch);
  tactus_json_write_text_member (&json, "previewTrack", self->preview);
  tactus_json_write_number_member (&json, "previewStartTime", self->preview_start);
  tactus_json_write_number_member (&json, "previewEndTime", self->preview_end);
  tactus_json_write_text_member (&json, "previewBga", NULL);
  tactus_json_object_end (&about);

  tactus_json_write_name (&json, "patterns");
  tactus_json_begin_array (&json);
  for (guint i = 0; i < self->patterns->len; i++)
    write_pattern (&json, self->patterns->pdata[i]);
  tactus_json_end_array (&json);

  tactus_json_write_text_member (&json, "version", "3");
  tactus_json_object_end (&root);

  return g_string_append_c (json.text, '\n');
}
