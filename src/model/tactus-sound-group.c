/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-sound-group.h"

#include <string.h>

/* Each shows on a light and on a dark ground. */
static const guint32 group_colors[] = {
  0x3584e4, 0x2ec27e, 0xe5a50a, 0xff7800, 0xed333b, 0xc061cb,
  0x2aa9bd, 0xb5835a, 0x8fb021, 0xe8619d, 0x7c7cf0,
};

char *
tactus_sound_dup_group (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  const char *start = valid;
  const char *dot, *end;

  for (const char *c = valid; *c != '\0'; c++)
    if (*c == '/' || *c == '\\')
      start = c + 1;

  dot = strrchr (start, '.');
  if (dot == NULL)
    dot = start + strlen (start);

  while (start < dot && !g_unichar_isalpha (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);

  end = start;
  while (end < dot
         && (g_unichar_isalpha (g_utf8_get_char (end)) || g_unichar_ismark (g_utf8_get_char (end))))
    end = g_utf8_next_char (end);

  return g_utf8_casefold (start, end - start);
}

guint32
tactus_sound_group_get_color (const char *group)
{
  return group_colors[g_str_hash (group) % G_N_ELEMENTS (group_colors)];
}

gboolean
tactus_sound_color_parse (const char *text, guint32 *color)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return FALSE;

  *color = (guint32) g_ascii_strtoull (text + 1, NULL, 16);

  return TRUE;
}

guint32
tactus_chart_get_sound_color (const TactusChart *self, guint sound)
{
  const TactusField *channel =
      sound < self->sounds->len ? g_ptr_array_index (self->sounds, sound) : NULL;
  g_autofree char *group = NULL;
  const char *text;
  guint32 color;

  if (channel != NULL && channel->value != NULL
      && g_variant_lookup (channel->value, "x_color", "&s", &text)
      && tactus_sound_color_parse (text, &color))
    return color;

  group = tactus_sound_dup_group (tactus_chart_get_sound_name (self, sound));

  return tactus_sound_group_get_color (group);
}
