/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "formats/tactus-format.h"
#include "model/tactus-target.h"

typedef enum
{
  TACTUS_EXIT_DONE,
  TACTUS_EXIT_FOUND_ERRORS,
  TACTUS_EXIT_FAILED,
} TactusExit;

typedef struct
{
  GStrv paths;
  TactusReadOptions reading;
  char *to;
  TactusTargets targets;
  GStrv charts;
  GStrv settings;
  gboolean json;
  gboolean force;
  gboolean fix;
  gboolean sync;
  gboolean write;
} TactusCliOptions;

/* A command that fails sets @error, unless it has said why itself. */
TactusExit tactus_cli_info (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_notes (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_convert (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_render (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_tidy (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_lint (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_records (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_rules (const TactusCliOptions *options, GError **error);
TactusExit tactus_cli_sync (const TactusCliOptions *options, GError **error);

/* Adds the names in @text, which has commas between them, to @targets. */
gboolean tactus_cli_parse_targets (const char *text, TactusTargets *targets, GError **error);

/* Loads a file, or every chart of a song folder. */
TactusSong *tactus_cli_load (const TactusCliOptions *options, GError **error);

/* Warns of what opening had to change or leave out. */
void tactus_cli_warn_of_remarks (const TactusChart *chart);

/* The same as tactus_cli_load(), and warns of what an import has lost. */
TactusSong *tactus_cli_load_to_show (const TactusCliOptions *options, GError **error);

/* Results are UTF-8, whatever the locale. */
void tactus_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void tactus_cli_print_json (JsonBuilder *builder);
void tactus_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* An author's text, unable to break a line or a column or to steer the terminal. */
char *tactus_cli_flatten (const char *text);

void tactus_cli_add_text (JsonBuilder *builder, const char *name, const char *text);
void tactus_cli_add_number (JsonBuilder *builder, const char *name, double number);
