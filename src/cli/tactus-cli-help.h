/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdio.h>

#include "cli/tactus-cli-commands.h"

void tactus_cli_print_usage (FILE *stream);

/* The end of a command's help: its export targets and their options. NULL if it exports nothing. */
char *tactus_cli_describe_targets (const TactusCliCommand *command);
