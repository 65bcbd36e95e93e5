/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja-dan.h"

#include "formats/tja/tactus-tja-line.h"

static const char *
find_argument_end (const char *text)
{
  while (*text != '\0' && *text != ',')
    text += g_str_has_prefix (text, "\\,") ? 2 : 1;

  return text;
}

/* Adds the commas that @arguments lacks to have the field. */
static gsize
find_field (GString *arguments, TactusDanField field)
{
  gsize start = 0;

  for (guint i = 0; i < field; i++)
    {
      start = find_argument_end (arguments->str + start) - arguments->str + 1;
      if (start > arguments->len)
        start =
            g_string_append (arguments, g_str_has_suffix (arguments->str, "\\") ? " ," : ",")->len;
    }

  return start;
}

char *
tactus_tja_next_song_dup (const TactusEvent *event, TactusDanField field)
{
  g_autofree char *value = tactus_tja_event_dup_value (event);
  GString *text = g_string_new (value);

  g_string_erase (text, 0, (gssize) find_field (text, field));
  g_string_truncate (text, find_argument_end (text->str) - text->str);
  g_string_replace (text, "\\,", ",", 0);

  return g_strstrip (g_string_free (text, FALSE));
}

void
tactus_tja_next_song_set (TactusEvent *event, TactusDanField field, const char *text)
{
  g_autofree char *value = tactus_tja_event_dup_value (event);
  g_autoptr (GString) arguments = g_string_new (value);
  g_autoptr (GString) escaped = g_string_new (text);
  gssize start = (gssize) find_field (arguments, field);
  g_autofree char *line = NULL;

  g_string_replace (escaped, ",", "\\,", 0);

  /* A last backslash would escape the comma after it. */
  if (g_str_has_suffix (text, "\\"))
    g_string_append_c (escaped, ' ');

  g_string_erase (arguments, start,
                  find_argument_end (arguments->str + start) - (arguments->str + start));
  g_string_insert (arguments, start, escaped->str);

  line = tactus_tja_line_replace_value (event->text, arguments->str);
  g_ref_string_release (event->text);
  event->text = g_ref_string_new (line);
}
