/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "lint/tactus-listing.h"

#define PROGRESS_MICROSECONDS 100000

typedef struct
{
  gboolean is_json;
  gboolean has_printed;
  gboolean is_on_terminal;
  int progress_width; /* of the line that is still on the terminal */
  gint64 progress_time;
  guint n_files;
  guint n_failed;
  guint n_foreign_unfixed;
  guint n_safe;
  guint counts[TACTUS_N_SEVERITIES];
} Output;

static void
clear_progress (Output *output)
{
  if (output->progress_width > 0)
    (void) fprintf (stderr, "\r%*s\r", output->progress_width, "");

  output->progress_width = 0;
}

static void
show_progress (Output *output, guint n_files)
{
  gint64 now = g_get_monotonic_time ();

  if (!output->is_on_terminal || now - output->progress_time < PROGRESS_MICROSECONDS)
    return;

  clear_progress (output);
  (void) fflush (stdout);
  output->progress_time = now;
  output->progress_width = fprintf (stderr, _ ("Checked %u of %u"), output->n_files, n_files);
}

static void
print_line (const char *file, const TactusListedFinding *listed)
{
  const TactusFinding *finding = listed->finding;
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

  g_string_append (line, listed->message);
  flat = tactus_cli_flatten (line->str);
  tactus_cli_print ("%s [%s]\n", flat, finding->rule->name);
}

static JsonNode *
describe_finding (const char *file, guint first_chart, const TactusListedFinding *listed)
{
  const TactusFinding *finding = listed->finding;
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  tactus_cli_add_text (builder, "file", file);
  tactus_cli_add_number (builder, "line", finding->line > 0 ? (double) finding->line : NAN);
  tactus_cli_add_number (builder, "chart", finding->chart - first_chart);
  tactus_cli_add_number (builder, "measure",
                         finding->measure_number > 0 ? (double) finding->measure_number : NAN);
  tactus_cli_add_number (builder, "time", finding->time);
  tactus_cli_add_text (builder, "rule", finding->rule->name);
  tactus_cli_add_text (builder, "severity", tactus_severity_names[finding->severity]);
  tactus_cli_add_text (builder, "message", listed->message);
  json_builder_begin_array (json_builder_set_member_name (builder, "fixes"));

  for (guint i = 0; i < finding->n_fixes; i++)
    {
      tactus_cli_add_text (json_builder_begin_object (builder), "title", finding->fixes[i].title);
      json_builder_add_boolean_value (json_builder_set_member_name (builder, "safe"),
                                      finding->fixes[i].is_safe);
      json_builder_end_object (builder);
    }

  return json_builder_get_root (json_builder_end_object (json_builder_end_array (builder)));
}

/* Each goes out at once, on a whole line, so that progress can follow it. */
static void
print_element (Output *output,
               const char *file,
               guint first_chart,
               const TactusListedFinding *listed)
{
  g_autoptr (JsonNode) node = describe_finding (file, first_chart, listed);
  g_autofree char *text = json_to_string (node, FALSE);

  tactus_cli_print ("%c%s\n", output->has_printed ? ',' : '[', text);
  output->has_printed = TRUE;
}

static void
warn_of_outcome (Output *output, const char *file, const TactusLintResult *result)
{
  if (result->error != NULL)
    tactus_cli_warn ("%s", result->error->message);

  if (result->is_left_alone && result->is_foreign)
    output->n_foreign_unfixed++;
  else if (result->is_left_alone)
    tactus_cli_warn (
        _ ("%s: not fixed, because opening converts it and it would no longer suit its own game"),
        file);

  if (result->n_fixed > 0)
    tactus_cli_warn (
        g_dngettext (NULL, "%s: fixed %u issue", "%s: fixed %u issues", result->n_fixed), file,
        result->n_fixed);
}

static void
print_result (const TactusLintResult *result, gpointer data)
{
  Output *output = data;
  g_autofree char *file = g_filename_display_name (result->path);
  g_autoptr (GArray) listing = tactus_listing_new (result);

  if (listing->len > 0 || result->error != NULL || result->is_left_alone || result->n_fixed > 0)
    clear_progress (output);

  warn_of_outcome (output, file, result);

  for (guint i = 0; i < listing->len; i++)
    {
      const TactusListedFinding *listed = &g_array_index (listing, TactusListedFinding, i);

      output->counts[listed->finding->severity]++;
      if (output->is_json)
        print_element (output, file, result->chart, listed);
      else
        print_line (file, listed);
    }

  output->n_files++;
  output->n_failed += result->error != NULL;
  output->n_safe += tactus_lint_result_count_fixable (result);
  show_progress (output, result->n_files);
}

static void
print_summary (const Output *output)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (output->n_foreign_unfixed > 0)
    tactus_cli_warn (g_dngettext (NULL, "%u file not fixed, because Tactus only imports its format",
                                  "%u files not fixed, because Tactus only imports their format",
                                  output->n_foreign_unfixed),
                     output->n_foreign_unfixed);

  g_string_printf (text, g_dngettext (NULL, "%u file", "%u files", output->n_files),
                   output->n_files);

  for (TactusSeverity severity = 0; severity < TACTUS_N_SEVERITIES; severity++)
    {
      g_autofree char *count = tactus_listing_describe_count (severity, output->counts[severity]);

      g_string_append_printf (text, "%s%s", severity == 0 ? ": " : ", ", count);
    }

  if (output->n_failed > 0)
    g_string_append_printf (
        g_string_append (text, "; "),
        g_dngettext (NULL, "%u file failed", "%u files failed", output->n_failed),
        output->n_failed);
  if (output->n_safe > 0)
    g_string_append_printf (
        g_string_append (text, "; "),
        g_dngettext (NULL, "--fix mends %u issue", "--fix mends %u issues", output->n_safe),
        output->n_safe);

  (void) fflush (stdout);
  tactus_cli_warn ("%s", text->str);
}

TactusExit
tactus_cli_lint (const TactusCliOptions *options, GError **error)
{
  /* GLib's portable test for a terminal. */
  Output output = { .is_json = options->json,
                    .is_on_terminal = g_log_writer_supports_color (fileno (stderr)),
                    .progress_time = g_get_monotonic_time () };
  TactusLibraryOptions library = {
    .reading = &options->reading,
    .flags = (options->fix ? TACTUS_LINT_FIX : 0) | (options->sync ? TACTUS_LINT_SYNC : 0),
    .targets = options->targets,
  };

  tactus_lint_library ((const char *const *) options->paths, &library, print_result, &output);
  clear_progress (&output);

  if (output.is_json)
    tactus_cli_print ("%s\n", output.has_printed ? "]" : "[]");
  print_summary (&output);

  if (output.n_failed > 0)
    return TACTUS_EXIT_FAILED;

  return output.counts[TACTUS_SEVERITY_ERROR] > 0 ? TACTUS_EXIT_FOUND_ERRORS : TACTUS_EXIT_DONE;
}
