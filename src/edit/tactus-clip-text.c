/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-clip-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-field-edit.h"
#include "edit/tactus-grid.h"
#include "edit/taiko/tactus-bar.h"
#include "formats/tactus-format.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-line.h"
#include "formats/tja/tactus-tja.h"
#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define BOM "\xef\xbb\xbf"
#define COUNTS_COMMENT "//BALLOON:"
#define LENGTH "CLIPLENGTH"
#define LENGTH_COMMENT "//" LENGTH ":"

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
          g_autofree char *signature = tactus_signature_to_string (
              (TactusSignature){ state->numerator, state->denominator });

          g_string_append_printf (text, "#MEASURE %s\n", signature);
          length = state->numerator / state->denominator;
        }

      g_string_append (text, ",\n");
    }

  return tactus_tja_parse (g_string_append (text, "#END\n")->str, NULL, NULL);
}

TactusFraction
tactus_clip_get_length (const TactusTimeMap *clip, TactusPath path)
{
  const char *text = tactus_song_get_text (clip->song, 0, LENGTH);
  double num, den;

  if (text != NULL && tactus_number_scan (&text, &num) && *text == '/'
      && tactus_number_parse_whole (text + 1, &den) && num >= 0 && den > 0)
    return tactus_fraction_from_double (num / den);
  if (clip->song->family == TACTUS_FAMILY_KEYS)
    return TACTUS_FRACTION (0, 1);

  return tactus_grid_get_distance (clip, path, TACTUS_POSITION (0, 0, 1),
                                   TACTUS_POSITION (clip->n_measures, 0, 1));
}

void
tactus_clip_set_length (TactusSong *clip, TactusFraction length)
{
  TactusTimeMap *map = tactus_time_map_new (clip, 0);
  g_autofree char *text = g_strdup_printf ("%d/%d", length.num, length.den);
  TactusFraction implied = tactus_clip_get_length (map, TACTUS_PATH_NORMAL);

  tactus_time_map_unref (map);
  if (tactus_fraction_compare (length, implied) != 0)
    tactus_song_set_text (clip, 0, LENGTH, text, NULL);
}

/* Only what may stand among a chart's measures, so the headers become comments. */
static char *
write_measures (const TactusSong *clip)
{
  g_autofree char *file = tactus_tja_to_text (clip);
  const char *counts = tactus_song_get_text (clip, 0, "BALLOON");
  const char *length = tactus_song_get_text (clip, 0, LENGTH);
  const char *start = tactus_text_next_line (strstr (file, "#START"));
  GString *text = g_string_new (NULL);

  if (counts != NULL)
    g_string_append_printf (text, COUNTS_COMMENT "%s\n", counts);
  if (length != NULL)
    g_string_append_printf (text, LENGTH_COMMENT "%s\n", length);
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
  const char *rest = line + strspn (line, "0123456789ABCDEFGHI, \t");

  return rest == tactus_text_line_end (rest) || *rest == '#' || g_str_has_prefix (rest, "//");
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
      gboolean hides_header =
          g_str_has_prefix (next, COUNTS_COMMENT) || g_str_has_prefix (next, LENGTH_COMMENT);
      const char *start = hides_header ? next + 2 : next;
      g_autofree char *copy = g_strndup (start, tactus_text_line_end (start) - start);
      TactusTjaLine line;
      gboolean is_named = tactus_tja_line_split (copy, &line);

      if (is_named && tactus_tja_line_is (&line, "#START"))
        return g_strdup (text);

      has_stray_text |= !is_named && !holds_only_symbols (copy);
      g_string_append_printf (is_named && *line.name != '#' ? headers : measures, "%s\n", copy);
    }

  /* Letters alone are more likely a word. */
  if (has_stray_text || strpbrk (measures->str, "0123456789,#") == NULL)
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
