/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/tactus-cli.h"
#include "formats/techmania/tactus-tech-report.h"

static void
add_path (JsonBuilder *builder, const char *name, const char *path)
{
  g_autofree char *shown = path != NULL ? g_filename_display_name (path) : NULL;

  tactus_cli_add_text (builder, name, shown);
}

static void
add_result (JsonBuilder *builder, const TactusTechResult *result)
{
  static const char *const states[] = { "valid", "changed", "uncertain", "track-not-found" };

  json_builder_begin_object (builder);
  tactus_cli_add_number (builder, "ruleset", result->record->ruleset);
  tactus_cli_add_number (builder, "score", result->record->score);
  tactus_cli_add_text (builder, "rank", tactus_tech_record_get_rank (result->record));
  tactus_cli_add_number (builder, "medal", result->record->medal);
  tactus_cli_add_text (builder, "game_version", result->record->game_version);
  json_builder_set_member_name (builder, "valid");
  json_builder_add_boolean_value (builder, result->validity == TACTUS_TECH_VALID);
  tactus_cli_add_text (builder, "state", states[result->validity]);
  json_builder_end_object (builder);
}

static void
add_entries (JsonBuilder *builder, const char *name, const GPtrArray *entries)
{
  json_builder_set_member_name (builder, name);
  json_builder_begin_array (builder);
  for (guint i = 0; i < entries->len; i++)
    {
      const TactusTechEntry *entry = entries->pdata[i];

      json_builder_begin_object (builder);
      tactus_cli_add_text (builder, "guid", entry->guid);
      tactus_cli_add_text (builder, "name", entry->name);
      add_path (builder, "file", entry->path);
      if (entry->fingerprint != NULL)
        {
          tactus_cli_add_text (builder, "track", entry->track_title);
          tactus_cli_add_text (builder, "fingerprint", entry->fingerprint);
        }

      json_builder_set_member_name (builder, "records");
      json_builder_begin_array (builder);
      for (guint r = 0; r < entry->results->len; r++)
        add_result (builder, &g_array_index (entry->results, TactusTechResult, r));
      json_builder_end_array (builder);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
print_json (const TactusTechReport *report)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  add_path (builder, "records_file", report->records_path);
  add_entries (builder, "patterns", report->patterns);
  add_entries (builder, "setlists", report->setlists);
  json_builder_end_object (builder);
  tactus_cli_print_json (builder);
}

static void
print_entry (const TactusTechEntry *entry)
{
  g_autofree char *owner =
      tactus_cli_flatten (entry->track_title != NULL ? entry->track_title : _ ("Setlist"));
  g_autofree char *name = tactus_cli_flatten (entry->name);

  tactus_cli_print ("%s — %s\n", owner, name);
  if (entry->results->len == 0)
    tactus_cli_print ("  %s\n", _ ("No records"));

  for (guint i = 0; i < entry->results->len; i++)
    {
      const TactusTechResult *result = &g_array_index (entry->results, TactusTechResult, i);
      g_autofree char *text = tactus_tech_record_describe (result->record);
      g_autofree char *line = tactus_cli_flatten (text);

      tactus_cli_print ("  %s: %s\n", tactus_tech_validity_describe (result->validity), line);
    }
}

TactusExit
tactus_cli_records (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusTechReport) report =
      tactus_tech_report_new (options->paths[0], options->paths[1], error);

  if (report == NULL)
    return TACTUS_EXIT_FAILED;

  if (report->records_path == NULL)
    tactus_cli_warn ("%s",
                     _ ("records.json is in none of its usual places; name it after the track"));
  for (guint i = 0; i < report->warnings->len; i++)
    tactus_cli_warn ("%s", (const char *) report->warnings->pdata[i]);

  if (options->json)
    print_json (report);
  for (guint i = 0; !options->json && i < report->patterns->len; i++)
    print_entry (report->patterns->pdata[i]);
  for (guint i = 0; !options->json && i < report->setlists->len; i++)
    print_entry (report->setlists->pdata[i]);

  return TACTUS_EXIT_DONE;
}
