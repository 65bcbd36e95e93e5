/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lint/tactus-library.h"

typedef struct
{
  JsonBuilder *builder; /* NULL for plain lines */
  TactusExit status;
} Output;

static void
print_line (const char *file, const TactusFinding *finding)
{
  g_autoptr (GString) line = g_string_new (file);
  g_autofree char *flat = NULL;

  if (finding->line > 0)
    g_string_append_printf (line, ":%u", finding->line);

  g_string_append_printf (line, ": %s: ", tactus_severity_names[finding->severity]);
  if (finding->line == 0 && finding->measure_number > 0)
    {
      g_string_append_printf (line, _ ("measure %u"), finding->measure_number);
      g_string_append (line, ": ");
    }

  g_string_append (line, finding->message);
  flat = tactus_cli_flatten (line->str);
  tactus_cli_print ("%s [%s]\n", flat, finding->rule->name);
}

static void
add_finding (JsonBuilder *builder,
             const char *file,
             guint first_chart,
             const TactusFinding *finding)
{
  json_builder_begin_object (builder);
  tactus_cli_add_text (builder, "file", file);
  tactus_cli_add_number (builder, "line", finding->line > 0 ? (double) finding->line : NAN);
  tactus_cli_add_number (builder, "chart", finding->chart - first_chart);
  tactus_cli_add_number (builder, "measure",
                         finding->measure_number > 0 ? (double) finding->measure_number : NAN);
  tactus_cli_add_number (builder, "time", finding->time);
  tactus_cli_add_text (builder, "rule", finding->rule->name);
  tactus_cli_add_text (builder, "severity", tactus_severity_names[finding->severity]);
  tactus_cli_add_text (builder, "message", finding->message);
  json_builder_begin_array (json_builder_set_member_name (builder, "fixes"));

  for (guint i = 0; i < finding->n_fixes; i++)
    {
      tactus_cli_add_text (json_builder_begin_object (builder), "title", finding->fixes[i].title);
      json_builder_add_boolean_value (json_builder_set_member_name (builder, "safe"),
                                      finding->fixes[i].is_safe);
      json_builder_end_object (builder);
    }

  json_builder_end_object (json_builder_end_array (builder));
}

static void
print_result (const TactusLintResult *result, gpointer data)
{
  Output *output = data;
  g_autofree char *file = g_filename_display_name (result->path);

  if (result->error != NULL)
    {
      tactus_cli_warn ("%s", result->error->message);
      output->status = TACTUS_EXIT_FAILED;
    }

  if (result->is_left_alone)
    tactus_cli_warn (
        _ ("%s: not fixed, because opening converts it and it would no longer suit its own game"),
        file);
  if (result->n_fixed > 0)
    tactus_cli_warn (
        g_dngettext (NULL, "%s: fixed %u issue", "%s: fixed %u issues", result->n_fixed), file,
        result->n_fixed);
  if (result->report == NULL)
    return;

  if (result->report->counts[TACTUS_SEVERITY_ERROR] > 0)
    output->status = MAX (output->status, TACTUS_EXIT_FOUND_ERRORS);

  for (guint i = 0; i < result->report->findings->len; i++)
    if (output->builder != NULL)
      add_finding (output->builder, file, result->chart,
                   tactus_report_get_finding (result->report, i));
    else
      print_line (file, tactus_report_get_finding (result->report, i));
}

TactusExit
tactus_cli_lint (const TactusCliOptions *options, GError **error)
{
  g_autoptr (JsonBuilder) builder =
      options->json ? json_builder_begin_array (json_builder_new ()) : NULL;
  Output output = { builder, TACTUS_EXIT_DONE };
  TactusLintFlags flags =
      (options->fix ? TACTUS_LINT_FIX : 0) | (options->sync ? TACTUS_LINT_SYNC : 0);

  tactus_lint_library ((const char *const *) options->paths, &options->reading, flags, print_result,
                       &output);

  if (builder != NULL)
    tactus_cli_print_json (json_builder_end_array (builder));

  return output.status;
}
