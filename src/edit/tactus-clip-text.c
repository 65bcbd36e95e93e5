/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-clip-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-format.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-line.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define BOM "\xef\xbb\xbf"
#define COUNTS_COMMENT "//BALLOON:"

static TactusSong *
new_keys_clip (const TactusTimeMap *map)
{
  TactusSong *clip = tactus_song_new (TACTUS_FAMILY_KEYS);
  TactusChart *chart = tactus_chart_copy (map->chart);

  tactus_chart_splice (chart, 0, map->n_measures, NULL, 0);
  g_ptr_array_add (clip->charts, chart);

  return clip;
}

TactusSong *
tactus_clip_new (const TactusTimeMap *map, TactusPath path, guint first, guint last)
{
  g_autoptr (GString) text = g_string_new ("#START\n");
  double length = 1;

  if (map->song->family == TACTUS_FAMILY_KEYS)
    return new_keys_clip (map);

  for (guint m = first; m <= last; m = tactus_time_map_next (map, path, m + 1))
    {
      const TactusState *state = tactus_time_map_get_state (map, TACTUS_POSITION (m, 0, 1));

      if (state->numerator / state->denominator != length)
        {
          g_autofree char *numerator = tactus_number_to_string (state->numerator);
          g_autofree char *denominator = tactus_number_to_string (state->denominator);

          g_string_append_printf (text, "#MEASURE %s/%s\n", numerator, denominator);
          length = state->numerator / state->denominator;
        }

      g_string_append (text, ",\n");
    }

  return tactus_tja_parse (g_string_append (text, "#END\n")->str, NULL, NULL);
}

/* Only what may stand among a chart's measures, so the balloon counts become a comment. */
static char *
write_measures (const TactusSong *clip)
{
  g_autofree char *file = tactus_tja_to_text (clip);
  const char *counts = tactus_song_get_text (clip, 0, "BALLOON");
  const char *start = tactus_text_next_line (strstr (file, "#START"));
  GString *text = g_string_new (NULL);

  if (counts != NULL)
    g_string_append_printf (text, COUNTS_COMMENT "%s\n", counts);
  g_string_append_len (text, start, g_strrstr (file, "#END") - start);
  g_string_replace (text, "\r\n", "\n", 0);

  return g_string_free (text, FALSE);
}

char *
tactus_clip_to_text (const TactusSong *clip, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (clip->family == TACTUS_FAMILY_TAIKO)
    return write_measures (clip);

  bytes = tactus_format_for_family (clip->family)->write (clip, 0, error);

  return bytes != NULL ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : NULL;
}

/* A TJA reader takes any letter for a note, which would turn prose into a chart. */
static gboolean
holds_only_symbols (const char *line)
{
  gsize length = strspn (line, "0123456789ABCDEFGHI, \t");
  const char *rest = line + length;

  return (rest == tactus_text_line_end (rest) || *rest == '#' || g_str_has_prefix (rest, "//"))
         && (strcspn (line, "0123456789,") < length || strspn (line, " \t") == length);
}

/* Makes a file of loose lines: headers first, then the measures. */
static char *
wrap_lines (const char *text, GError **error)
{
  g_autoptr (GString) headers = g_string_new (NULL);
  g_autoptr (GString) measures = g_string_new (NULL);
  gboolean has_stray_text = FALSE;

  for (const char *next = text; *next != '\0'; next = tactus_text_next_line (next))
    {
      const char *start = g_str_has_prefix (next, COUNTS_COMMENT) ? next + 2 : next;
      g_autofree char *copy = g_strndup (start, tactus_text_line_end (start) - start);
      TactusTjaLine line;
      gboolean is_named = tactus_tja_line_split (copy, &line);

      if (is_named && tactus_tja_line_is (&line, "#START"))
        return g_strdup (text);

      has_stray_text |= !is_named && !holds_only_symbols (copy);
      g_string_append_printf (is_named && *line.name != '#' ? headers : measures, "%s\n", copy);
    }

  if (has_stray_text || strspn (measures->str, " \t\n") == measures->len)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("The text to paste is not TJA notes"));
      return NULL;
    }

  return g_strconcat (headers->str, "#START\n", measures->str, "#END\n", NULL);
}

TactusSong *
tactus_clip_parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *file = NULL;

  if (strlen (text) > TACTUS_MAX_FILE_BYTES)
    {
      tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("The text to paste is larger than %d MB"),
                   TACTUS_MAX_FILE_BYTES >> 20);
      return NULL;
    }

  if (g_str_has_prefix (text, BOM))
    text += strlen (BOM);

  if (text[strspn (text, " \t\r\n")] == '{')
    {
      bytes = g_bytes_new (text, strlen (text));
      return tactus_format_for_family (TACTUS_FAMILY_KEYS)->read (bytes, "clip.bmson", NULL, error);
    }

  file = wrap_lines (text, error);

  return file != NULL ? tactus_tja_parse (file, NULL, error) : NULL;
}
