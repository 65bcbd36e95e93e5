/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "formats/tactus-remark.h"
#include "model/tactus-error.h"

static gboolean
refuse_target (const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    g_string_append_printf (known, "%s, ", tactus_targets[i].name);

  return tactus_fail (error, TACTUS_ERROR_INVALID, _ ("no such target as “%s”: use %s"), name,
                      g_string_append (known, "all")->str);
}

gboolean
tactus_cli_parse_targets (const char *text, TactusTargets *targets, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);

  for (GStrv name = names; *name != NULL; name++)
    {
      const TactusTarget *target = tactus_target_find (g_strstrip (*name));

      if (target == NULL && g_ascii_strcasecmp (*name, "all") != 0)
        return refuse_target (*name, error);

      *targets |= target != NULL ? target->bit : TACTUS_TARGETS_ALL;
    }

  return *names != NULL || refuse_target (text, error);
}

TactusSong *
tactus_cli_load (const TactusCliOptions *options, GError **error)
{
  const TactusFormat *format = tactus_format_for_path (options->paths[0]);
  guint chart;

  if (g_file_test (options->paths[0], G_FILE_TEST_IS_DIR)
      || tactus_path_is_archive (options->paths[0]) || (format != NULL && format->is_whole_song))
    return tactus_format_load_song (options->paths[0], &options->reading, &chart, error);

  return tactus_format_load (options->paths[0], &options->reading, error);
}

void
tactus_cli_warn_of_remarks (const TactusChart *chart)
{
  for (guint i = 0; i < chart->remarks->len; i++)
    {
      const TactusField *remark = g_ptr_array_index (chart->remarks, i);

      if (!g_str_equal (remark->name, TACTUS_REMARK_IMPORTED))
        tactus_cli_warn ("%s: %s", chart->origin != NULL ? chart->origin->name : chart->file_name,
                         tactus_field_get_text (remark));
    }
}

TactusSong *
tactus_cli_load_to_show (const TactusCliOptions *options, GError **error)
{
  TactusSong *song = tactus_cli_load (options, error);

  for (guint i = 0; song != NULL && i < song->charts->len; i++)
    tactus_cli_warn_of_remarks (tactus_song_get_chart (song, i));

  return song;
}

void
tactus_cli_print (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  (void) vfprintf (stdout, format, arguments);
  va_end (arguments);
}

void
tactus_cli_warn (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *flat = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  flat = tactus_cli_flatten (message);
  (void) fprintf (stderr, "tactus-cli: %s\n", flat);
}

void
tactus_cli_print_json (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, TRUE);

  tactus_cli_print ("%s\n", text);
}

char *
tactus_cli_flatten (const char *text)
{
  char *flat = g_strdup (text);

  for (char *c = flat; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  return flat;
}

void
tactus_cli_add_text (JsonBuilder *builder, const char *name, const char *text)
{
  json_builder_set_member_name (builder, name);

  if (text != NULL)
    json_builder_add_string_value (builder, text);
  else
    json_builder_add_null_value (builder);
}

void
tactus_cli_add_number (JsonBuilder *builder, const char *name, double number)
{
  json_builder_set_member_name (builder, name);

  if (!isfinite (number))
    json_builder_add_null_value (builder);
  else if (number == floor (number) && fabs (number) < 1e15)
    json_builder_add_int_value (builder, (gint64) number);
  else
    json_builder_add_double_value (builder, number);
}
