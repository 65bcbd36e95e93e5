/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <math.h>
#include <stdio.h>

TactusSong *
tactus_cli_load (const TactusCliOptions *options, GError **error)
{
  guint chart;

  if (g_file_test (options->paths[0], G_FILE_TEST_IS_DIR))
    return tactus_format_load_song (options->paths[0], options->encoding, &chart, error);

  return tactus_format_load (options->paths[0], options->encoding, error);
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
