/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/tactus-cli.h"

/* The table that parsing, help and completion follow. data/man/tactus-cli.1 describes each row. */

typedef struct
{
  const char *name;
  const char *arguments;
  guint n_paths;
  const char *options; /* besides those for reading, with spaces between them */
  const char *summary; /* untranslated */
  TactusExit (*run) (const TactusCliOptions *options, GError **error);
} TactusCliCommand;

/* Ends in one without a name. */
extern const TactusCliCommand tactus_cli_commands[];

/* NULL if there is none. */
const TactusCliCommand *tactus_cli_command_find (const char *name);

gboolean tactus_cli_command_takes (const TactusCliCommand *self, const char *option);

/* Ends in one without a name. Free it with g_free(). */
GOptionEntry *tactus_cli_command_list_options (const TactusCliCommand *self);

/* @arguments lack the command's name. The result is static. */
const TactusCliOptions *
tactus_cli_command_parse (const TactusCliCommand *self, GStrv *arguments, GError **error);
