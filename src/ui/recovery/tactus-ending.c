/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/recovery/tactus-ending.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#include "ui/window/tactus-window-private.h"

/* Returns FALSE while a save is under way. */
static gboolean
keep_all_work (GtkApplication *application)
{
  gboolean is_settled = TRUE;

  for (const GList *window = gtk_application_get_windows (application); window != NULL;
       window = window->next)
    if (TACTUS_IS_WINDOW (window->data) && !tactus_window_keep_work (window->data))
      is_settled = FALSE;

  return is_settled;
}

/* Windows are left only if the program was told to end. */
static void
shutdown_cb (GtkApplication *application)
{
  while (!keep_all_work (application))
    g_main_context_iteration (NULL, TRUE);

  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
}

#ifdef G_OS_UNIX
/* With the source gone, a second such signal ends the program at once. */
static gboolean
signal_cb (gpointer application)
{
  g_application_quit (application);

  return G_SOURCE_REMOVE;
}

/* Those that are ignored, as under nohup, stay so. */
static void
watch_signals (GtkApplication *application)
{
  static const int signals[] = { SIGHUP, SIGINT, SIGTERM };
  struct sigaction action;

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (sigaction (signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      g_unix_signal_add_full (G_PRIORITY_HIGH, signals[i], signal_cb, application, NULL);
}
#endif

void
tactus_ending_watch (GtkApplication *application)
{
  g_signal_connect (application, "query-end", G_CALLBACK (keep_all_work), NULL);
  g_signal_connect (application, "shutdown", G_CALLBACK (shutdown_cb), NULL);
#ifdef G_OS_UNIX
  watch_signals (application);
#endif
}
