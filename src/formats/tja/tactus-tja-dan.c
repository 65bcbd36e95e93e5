/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-dan.h"

#include "formats/tja/tactus-tja-line.h"

#define WAVE_ARGUMENT 3

static const char *
find_argument_end (const char *text)
{
  while (*text != '\0' && *text != ',')
    text += g_str_has_prefix (text, "\\,") ? 2 : 1;

  return text;
}

static const char *
find_wave (const char *arguments)
{
  for (guint i = 0; i < WAVE_ARGUMENT; i++)
    {
      arguments = find_argument_end (arguments);
      arguments += *arguments == ',';
    }

  return arguments;
}

char *
tactus_tja_next_song_dup_wave (const TactusEvent *event)
{
  g_autofree char *arguments = tactus_tja_event_dup_value (event);
  const char *start = find_wave (arguments);
  GString *name = g_string_new_len (start, find_argument_end (start) - start);

  g_string_replace (name, "\\,", ",", 0);

  return g_strstrip (g_string_free (name, FALSE));
}

void
tactus_tja_next_song_set_wave (TactusEvent *event, const char *name)
{
  g_autofree char *old = tactus_tja_event_dup_value (event);
  const char *start = find_wave (old);
  g_autoptr (GString) arguments = g_string_new (name);
  g_autofree char *line = NULL;

  g_string_replace (arguments, ",", "\\,", 0);
  g_string_prepend_len (arguments, old, start - old);
  g_string_append (arguments, find_argument_end (start));

  line = tactus_tja_line_replace_value (event->text, arguments->str);
  g_ref_string_release (event->text);
  event->text = g_ref_string_new (line);
}
