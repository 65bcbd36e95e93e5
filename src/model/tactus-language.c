/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/tactus-language.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program in the build folder must use the catalogues that were built with it. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *built = program != NULL ? g_canonicalize_filename ("../../po", program) : NULL;

  return g_strdup (built != NULL && g_file_test (built, G_FILE_TEST_IS_DIR) ? built : LOCALEDIR);
}

/* Kanji in charts are mostly Japanese. Pango draws them in the forms of the first language here
 * that has them, unless the locale's own language does. */
static void
prefer_japanese_forms (void)
{
  const char *chosen = g_getenv ("LANGUAGE");
  g_autofree char *languages = g_strconcat (chosen != NULL ? chosen : "", ":ja", NULL);

  g_setenv ("PANGO_LANGUAGE", languages, FALSE);
}

void
tactus_language_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  prefer_japanese_forms ();
}
