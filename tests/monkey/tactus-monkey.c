/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include <unistd.h>

#define HANG_SECONDS 120
#define MAX_WINDOWS 3
#define MAX_ITERATIONS 12

typedef struct
{
  TactusMonkeyMove move;
  guint in_editor; /* how often, relative to the others */
  guint in_dialog; /* or in a popover, or a window without a song */
} Habit;

static gboolean
pause_a_little (TactusMonkey *self)
{
  guint milliseconds = tactus_monkey_one_in (self, 8) ? 600 : 60;

  tactus_monkey_say (self, "wait %u ms", milliseconds);
  tactus_monkey_wait (self, milliseconds);

  return TRUE;
}

static gboolean
start_playing (TactusMonkey *self)
{
  static const char *const actions[] = { "win.play",   "win.play",     "win.replay",
                                         "win.record", "win.autoplay", "win.test-play" };
  const char *action = TACTUS_MONKEY_PICK (self, actions);

  tactus_monkey_say (self, "%s", action);

  return gtk_widget_activate_action (GTK_WIDGET (self->window), action, NULL);
}

static const Habit habits[] = {
  { tactus_monkey_fire_known_action, 260, 0 },
  { tactus_monkey_fire_any_action, 90, 10 },
  { tactus_monkey_fire_widget_action, 30, 80 },
  { tactus_monkey_fire_menu_item, 30, 50 },
  { tactus_monkey_show_panel, 25, 0 },
  { tactus_monkey_press_shortcut, 120, 20 },
  { tactus_monkey_press_key, 90, 150 },
  { tactus_monkey_point_at_band, 200, 20 },
  { tactus_monkey_point_anywhere, 40, 100 },
  { tactus_monkey_poke_widget, 120, 450 },
  { tactus_monkey_dismiss, 0, 150 },
  { tactus_monkey_drop_files, 1, 10 },
  { tactus_monkey_change_file, 2, 2 },
  { tactus_monkey_resize, 2, 0 },
  { start_playing, 10, 0 },
  { pause_a_little, 8, 15 },
};

guint
tactus_monkey_roll (TactusMonkey *self, guint n)
{
  return g_rand_int (self->rand) % MAX (n, 1);
}

gboolean
tactus_monkey_one_in (TactusMonkey *self, guint n)
{
  return tactus_monkey_roll (self, n) == 0;
}

gpointer
tactus_monkey_choose (TactusMonkey *self, GPtrArray *items)
{
  guint index = tactus_monkey_roll (self, items->len);

  return index < items->len ? items->pdata[index] : NULL;
}

static TactusWorkspace *
get_workspace (TactusMonkey *self)
{
  return TACTUS_IS_WINDOW (self->window)
             ? tactus_window_get_workspace (TACTUS_WINDOW (self->window))
             : NULL;
}

void
tactus_monkey_say (TactusMonkey *self, const char *format, ...)
{
  TactusWorkspace *workspace = get_workspace (self);
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;
  va_list values;

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);

  line = g_strescape (text, "\"");
  g_printerr ("%u %s%s: %.200s\n", self->n_actions,
              self->window != NULL ? G_OBJECT_TYPE_NAME (self->window) : "-",
              workspace != NULL && tactus_workspace_is_playing (workspace) ? ", playing" : "",
              line);
  alarm (HANG_SECONDS);
}

static void
set_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
wake_cb (gpointer user_data)
{
  return G_SOURCE_REMOVE;
}

void
tactus_monkey_wait (TactusMonkey *self, guint milliseconds)
{
  gboolean is_over = milliseconds == 0;

  gdk_display_sync (gdk_display_get_default ());
  if (!is_over)
    g_timeout_add_full (G_PRIORITY_DEFAULT, milliseconds, wake_cb, &is_over, set_cb);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);

  /* A playing window that is slow to draw is never idle. */
  for (gint64 end = g_get_monotonic_time () + 5 * G_TIME_SPAN_MILLISECOND, i = 0;
       (i < MAX_ITERATIONS || g_get_monotonic_time () < end)
       && g_main_context_iteration (NULL, FALSE);
       i++)
    if (g_get_monotonic_time () > end + 20 * G_TIME_SPAN_MILLISECOND)
      break;

  tactus_monkey_note_songs (self);
}

static TactusMonkeyMove
choose_move (TactusMonkey *self)
{
  gboolean in_editor =
      get_workspace (self) != NULL && GTK_IS_WINDOW (tactus_monkey_get_front (self));
  TactusMonkeyMove chosen = NULL;
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      guint weight = in_editor ? habits[i].in_editor : habits[i].in_dialog;

      total += weight;
      if (tactus_monkey_roll (self, total) < weight)
        chosen = habits[i].move;
    }

  return chosen;
}

static void
take_step (TactusMonkey *self, const char *path)
{
  if (tactus_monkey_answer_chooser (self))
    self->n_actions++;
  else if (gtk_application_get_windows (self->application) == NULL)
    {
      tactus_monkey_say (self, "open %s", path);
      tactus_window_open (tactus_window_new (self->application), path, NULL);
    }
  else if ((self->window = tactus_monkey_choose_window (self)) == NULL)
    tactus_monkey_wait (self, 5);
  else
    self->n_actions += choose_move (self) (self) ? 1 : 0;

  g_clear_object (&self->window);
  tactus_monkey_wait (self, 0);

  if (g_list_length (gtk_application_get_windows (self->application)) > MAX_WINDOWS)
    tactus_monkey_close_windows (self, 1);
}

void
tactus_monkey_play_round (TactusMonkey *self, guint round, guint n_actions)
{
  g_autofree char *path = tactus_monkey_write_songs (self, round);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) original = g_file_load_bytes (file, NULL, NULL, NULL);
  TactusWindow *first = tactus_window_new (self->application);

  /* With the welcome page up, the first moves come while the song is loading. */
  tactus_monkey_say (self, "open %s", path);
  tactus_window_show_welcome (first);
  tactus_window_open (first, path, NULL);

  while (self->n_actions < n_actions)
    take_step (self, path);

  tactus_monkey_close_dialogs (self);
  tactus_monkey_check_undo (self, path, original);
  tactus_monkey_close_windows (self, 0);
  g_clear_pointer (&self->songs, g_ptr_array_unref);
  tactus_monkey_check_freed (self);

  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_clear_pointer (&self->folder, g_free);
}
