/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/tactus-header-value.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-error.h"
#include "model/tactus-number.h"

#define COUNT_PATTERN "\\s*[0-9]{1,9}\\s*"

static gboolean
check_number (const TactusHeader *header, const char *value, GError **error)
{
  g_autofree char *least = tactus_number_to_string (header->least);
  g_autofree char *most = tactus_number_to_string (header->most);
  gboolean is_count = header->type == TACTUS_HEADER_COUNT;
  double number;

  if (tactus_number_parse_whole (value, &number) && number >= header->least
      && number <= header->most && (!is_count || number == floor (number)))
    return TRUE;

  return tactus_fail (error, TACTUS_ERROR_INVALID,
                      is_count ? _ ("%s must be a whole number from %s to %s, not “%s”")
                               : _ ("%s must be a number from %s to %s, not “%s”"),
                      header->name, least, most, value);
}

static gboolean
check_form (const TactusHeader *header,
            const char *value,
            const char *pattern,
            const char *example,
            GError **error)
{
  return g_regex_match_simple (pattern, value, 0, 0)
         || tactus_fail (error, TACTUS_ERROR_INVALID,
                         _ ("%s takes whole numbers, as in “%s”, not “%s”"), header->name, example,
                         value);
}

static gboolean
check_choice (const char *name,
              const TactusHeaderChoice *choices,
              const char *value,
              GError **error)
{
  g_autoptr (GString) list = NULL;

  if (tactus_header_find_choice (choices, value) >= 0)
    return TRUE;

  list = g_string_new (NULL);
  for (const TactusHeaderChoice *choice = choices; choice->value != NULL; choice++)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", choice->value);

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("%s takes one of %s, not “%s”"), name,
                      list->str, value);
}

static gboolean
check_exam (const TactusHeader *header, const char *value, GError **error)
{
  g_auto (GStrv) parts = tactus_exam_split (value);
  double number;

  for (int i = TACTUS_EXAM_PASS; i <= TACTUS_EXAM_GOLD; i++)
    if (!tactus_number_parse_whole (parts[i], &number) || number < 0)
      return tactus_fail (error, TACTUS_ERROR_INVALID,
                          _ ("The pass and gold marks of %s must be numbers from 0 up, not “%s”"),
                          header->name, parts[i]);

  return check_choice (header->name, tactus_exam_types, parts[TACTUS_EXAM_TYPE], error)
         && check_choice (header->name, tactus_exam_ranges, parts[TACTUS_EXAM_RANGE], error);
}

gboolean
tactus_header_check (const TactusHeader *header, const char *value, GError **error)
{
  if (*value == '\0' && header->type != TACTUS_HEADER_TEMPO)
    return TRUE;

  switch ((int) header->type)
    {
    case TACTUS_HEADER_COUNTS:
      return check_form (header, value, "^(" COUNT_PATTERN "(,|$))+$", "5,12,30", error);
    case TACTUS_HEADER_SCORE_INIT:
      return check_form (header, value, "^(" COUNT_PATTERN ")?(," COUNT_PATTERN ")?$", "450,1200",
                         error);
    case TACTUS_HEADER_SCORE_DIFF:
      return check_form (header, value, "^" COUNT_PATTERN "d?$", "120", error);
    case TACTUS_HEADER_CHOICE:
      return check_choice (header->name, header->choices, value, error);
    case TACTUS_HEADER_EXAM:
      return check_exam (header, value, error);
    default:
      return header->most == 0 || check_number (header, value, error);
    }
}

gsize
tactus_subtitle_measure_prefix (const char *value)
{
  return g_str_has_prefix (value, "--") || g_str_has_prefix (value, "++") ? 2 : 0;
}

char **
tactus_exam_split (const char *value)
{
  g_auto (GStrv) given = g_strsplit (value, ",", TACTUS_N_EXAM_PARTS);
  char **parts = g_new0 (char *, TACTUS_N_EXAM_PARTS + 1);

  for (guint i = 0; i < TACTUS_N_EXAM_PARTS; i++)
    parts[i] = g_strdup (i < g_strv_length (given) ? g_strstrip (given[i]) : "");

  return parts;
}
