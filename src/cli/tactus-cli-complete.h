/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* For the shells' scripts in data/completion. Prints what the last of @words could become, a line
 * each, with a description after a tab. Returns FALSE if that word is a file's name. */
gboolean tactus_cli_complete (const char *const *words);
