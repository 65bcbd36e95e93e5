/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/commands/tactus-commands-private.h"

#include <math.h>

#include "edit/tactus-header-edit.h"
#include "model/tactus-number.h"

/* @names gets the header's name. */
static gboolean
set_line (TactusSong *song, guint chart, const char *line, GString *names, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (line, ":", 2);
  g_autofree char *name = NULL;

  if (g_strv_length (parts) < 2)
    return tactus_fail (error, TACTUS_ERROR_INVALID,
                        _ ("Write a name, a colon and a value, as in “GENRE:Jazz”"));

  name = tactus_header_dup_name (song->family, parts[0], error);
  if (name == NULL)
    return FALSE;

  g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
  return tactus_header_set (song, chart, name, parts[1], error);
}

/* Several headers, a line each, are one step. */
static gboolean
set_lines (const TactusCall *call, const char *text, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);
  g_autoptr (GString) names = g_string_new (NULL);
  g_auto (GStrv) lines = g_strsplit (*text != '\0' ? text : " ", "\n", -1);
  g_autofree char *title = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (!set_line (song, call->state->chart, *line, names, error))
      return FALSE;

  title = g_strdup_printf (_ ("Set %s"), names->str);
  tactus_editor_apply (call->editor, title, song, NULL);

  return TRUE;
}

static gboolean
set_header (const TactusCall *call, GError **error)
{
  return set_lines (call, call->text, error);
}

static gboolean
remove_header (const TactusCall *call, GError **error)
{
  g_autoptr (TactusSong) song = tactus_song_copy (call->state->song);
  g_autofree char *name = tactus_header_dup_name (song->family, call->text, error);
  g_autofree char *title = NULL;

  if (name == NULL || !tactus_header_remove (song, call->state->chart, name, error))
    return FALSE;

  title = g_strdup_printf (_ ("Remove %s"), name);
  tactus_editor_apply (call->editor, title, song, NULL);

  return TRUE;
}

static gboolean
set_scroll_mode (const TactusCall *call, GError **error)
{
  g_autofree char *line = g_strconcat (TACTUS_HEADER_SCROLL_MODE ":", call->text, NULL);

  return set_lines (call, line, error);
}

static gboolean
start_demo_at_cursor (const TactusCall *call, GError **error)
{
  double time = tactus_time_map_get_audio_time (call->state->map, call->state->cursor);
  g_autofree char *number = tactus_number_to_string (round (MAX (time, 0) * 1000) / 1000);
  g_autofree char *line = g_strconcat ("DEMOSTART:", number, NULL);

  return set_lines (call, line, error);
}

static gboolean
start_preview_at_cursor (const TactusCall *call, GError **error)
{
  double time = tactus_time_map_get_time (call->state->map, call->state->cursor);
  g_autofree char *number = tactus_number_to_string (round (MAX (time, 0) * 1000));
  g_autofree char *line = g_strconcat ("preview.startMs:", number, NULL);

  return set_lines (call, line, error);
}

const TactusCommand tactus_header_commands[] = {
  { "set-header", N_ ("Set a Header"), BOTH, set_header, .example = "GENRE:Jazz" },
  { "remove-header", N_ ("Remove a Header"), BOTH, remove_header, .example = "LEVEL" },
  { "set-scroll-mode", N_ ("Set the Scroll Mode"), TAIKO, set_scroll_mode, .example = "#HBSCROLL" },
  { "start-demo-at-cursor", N_ ("Set DEMOSTART to the Cursor"), TAIKO, start_demo_at_cursor },
  { "start-preview-at-cursor", N_ ("Start the Song’s Preview at the Cursor"), KEYS,
    start_preview_at_cursor },
  { NULL },
};
