/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>

#include "monkey/tactus-monkey.h"
#include "ui/tactus-application.h"
#include "ui/tactus-settings.h"

#define ACTIONS_PER_ROUND 500

static gboolean
refuse_inspector (GtkWindow *window, gboolean toggle)
{
  return TRUE;
}

/* GTK loses count of pressed widgets when a grab or a second button comes between a press and its
 * release, in any program. That one warning is let through. */
static GLogWriterOutput
write_log_cb (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, user_data);
}

/* test-monkey starts this in a display and a home of its own, as "monkey HOME SEED COUNT". */
int
main (int argc, char **argv)
{
  g_autoptr (TactusApplication) application = NULL;
  g_autoptr (GRand) rand = NULL;
  TactusMonkey monkey = { 0 };
  guint seed, count;

  if (argc != 4 || g_strcmp0 (argv[1], g_getenv ("HOME")) != 0 || g_chdir (argv[1]) != 0)
    {
      g_printerr ("Run test-monkey instead, which gives the monkey a home of its own.\n");
      return EXIT_FAILURE;
    }

  seed = (guint) g_ascii_strtoull (argv[2], NULL, 10);
  count = (guint) g_ascii_strtoull (argv[3], NULL, 10);

  g_log_set_writer_func (write_log_cb, NULL, NULL);
  g_setenv ("TMPDIR", argv[1], TRUE);
  g_unsetenv ("WINEPREFIX");
  (void) setlocale (LC_ALL, "");
  tactus_monkey_silence_audio ();

  application = tactus_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  GTK_WINDOW_CLASS (g_type_class_ref (GTK_TYPE_WINDOW))->enable_debugging = refuse_inspector;
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", seed % 4 == 0, NULL);

  tactus_monkey_watch_for_leaks ();

  rand = g_rand_new_with_seed (seed);
  monkey.rand = rand;
  monkey.application = GTK_APPLICATION (application);

  for (guint round = 0; monkey.n_actions < count; round++)
    {
      g_settings_set (tactus_settings_get (), "window-size", "(ii)", 1024, 600);
      tactus_monkey_play_round (&monkey, seed + round,
                                MIN (count, monkey.n_actions + ACTIONS_PER_ROUND));
    }

  tactus_monkey_say (&monkey, "finished");

  return EXIT_SUCCESS;
}
