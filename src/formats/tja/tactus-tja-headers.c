/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-headers.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-error.h"

#define SONG TACTUS_SCOPE_SONG
#define CHART TACTUS_SCOPE_CHART

const TactusTjaHeader tactus_tja_headers[] = {
  { "TITLE", SONG, TRUE },
  { "SUBTITLE", SONG, TRUE },
  { "BPM", SONG },
  { "WAVE", SONG },
  { "OFFSET", SONG },
  { "DEMOSTART", SONG },
  { "GENRE", SONG },
  { "MAKER", SONG },
  { "SONGVOL", SONG },
  { "SEVOL", SONG },
  { "SCOREMODE", SONG },
  { "SIDE", SONG },
  { "SIDEREV", SONG },
  { "PREIMAGE", SONG },
  { "BGIMAGE", SONG },
  { "BGMOVIE", SONG },
  { "MOVIEOFFSET", SONG },
  { "LYRICS", SONG },
  { "LYRICFILE", SONG },
  { "SCENEPRESET", SONG },
  { "SELECTBG", SONG },
  { "TAIKOWEBSKIN", SONG },
  { "EXPLICIT", SONG },
  { "DANTICK", SONG },
  { "DANTICKCOLOR", SONG },
  { "TOWERTYPE", SONG },
  { "COURSE", CHART },
  { "LEVEL", CHART },
  { "STYLE", CHART },
  { "BALLOON", CHART },
  { "BALLOONNOR", CHART },
  { "BALLOONEXP", CHART },
  { "BALLOONMAS", CHART },
  { "SCOREINIT", CHART },
  { "SCOREDIFF", CHART },
  { "NOTESDESIGNER", CHART },
  { "NOTESDESIGNER", SONG, TRUE },
  { "HEADSCROLL", CHART },
  { "HIDDENBRANCH", CHART },
  { "GAME", CHART },
  { "LIFE", CHART },
  { "TOTAL", CHART },
  { "GAUGEINCR", CHART },
  { "EXAM", CHART, TRUE },
  { NULL },
};

const TactusTjaHeader *
tactus_tja_header_find (const char *name)
{
  for (const TactusTjaHeader *header = tactus_tja_headers; header->name != NULL; header++)
    if (header->takes_suffix ? g_str_has_prefix (name, header->name)
                             : g_str_equal (name, header->name))
      return header;

  return NULL;
}

/* After the last header that customarily comes before this one; else above the first named line. */
static guint
find_place (const GPtrArray *fields, const char *name)
{
  const TactusTjaHeader *header = tactus_tja_header_find (name);
  guint first_named = fields->len;

  for (guint i = fields->len; i-- > 0;)
    {
      const TactusField *field = g_ptr_array_index (fields, i);
      const TactusTjaHeader *other =
          field->name != NULL ? tactus_tja_header_find (field->name) : NULL;

      /* TJAPlayer3 splits the file at COURSE, so a chart's own headers must follow it. */
      if (other != NULL && (header == NULL || other <= header))
        return i + 1;
      if (field->name != NULL)
        first_named = i;
    }

  return first_named;
}

void
tactus_tja_write_header (TactusSong *song, guint chart, const char *name, const char *value)
{
  GPtrArray *fields = tactus_chart_edit_fields (tactus_song_edit_chart (song, chart));
  int index = tactus_fields_find (fields, name);
  g_autofree char *text = NULL;

  if (index >= 0)
    {
      text = tactus_tja_line_replace_value (
          ((TactusField *) g_ptr_array_index (fields, index))->text, value);
      g_ptr_array_remove_index (fields, index);
    }
  else
    {
      text = g_strconcat (name, ":", value, song->form.newline, NULL);
      index = (int) find_place (fields, name);
    }

  g_ptr_array_insert (fields, index, tactus_tja_field_parse (text, -1));
}

static void
set_for_song (TactusSong *song, const char *name, const char *old, const char *value)
{
  if (old == NULL)
    {
      tactus_tja_write_header (song, 0, name, value);
      return;
    }

  for (guint i = 0; i < song->charts->len; i++)
    if (g_strcmp0 (tactus_field_get_text (
                       tactus_fields_lookup (tactus_song_get_chart (song, i)->fields, name)),
                   old)
        == 0)
      tactus_tja_write_header (song, i, name, value);
}

static void
set_for_chart (TactusSong *song, guint chart, const char *name, const char *old, const char *value)
{
  if (chart + 1 < song->charts->len
      && tactus_fields_find (tactus_song_get_chart (song, chart + 1)->fields, name) < 0)
    tactus_tja_write_header (song, chart + 1, name, old != NULL ? old : "");

  tactus_tja_write_header (song, chart, name, value);
}

gboolean
tactus_tja_set_header (TactusSong *song,
                       guint chart,
                       const char *name,
                       const char *value,
                       GError **error)
{
  const TactusTjaHeader *header = tactus_tja_header_find (name);
  g_autofree char *old =
      g_strdup (tactus_field_get_text (tactus_song_find_field (song, chart, name, NULL)));
  g_autofree char *clean = g_strstrip (g_strdelimit (g_strdup (value), "\r\n", ' '));
  g_autofree char *line = g_strconcat (name, ":", clean, NULL);
  g_autoptr (TactusField) read_back = tactus_tja_field_parse (line, -1);

  if (g_strcmp0 (read_back->name, name) != 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("“%s” cannot be the name of a header"),
                        name);
  if (!g_str_equal (tactus_field_get_text (read_back), clean))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("In a TJA file “//” starts a comment. Try “／／” instead."));

  if (g_str_equal (clean, old != NULL ? old : ""))
    return TRUE;

  if (header != NULL && g_str_has_prefix (name, "BALLOON"))
    tactus_tja_set_balloon_list (song, chart, name, clean);
  else if (header != NULL && header->scope == TACTUS_SCOPE_CHART)
    set_for_chart (song, chart, name, old, clean);
  else
    set_for_song (song, name, old, clean);

  return TRUE;
}
