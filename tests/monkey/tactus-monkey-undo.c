/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include "formats/tactus-format.h"
#include "ui/window/tactus-window-private.h"

#define NOTED_KEY "monkey-noted"

typedef struct
{
  GWeakRef window;
  TactusEditor *editor;
  char *path;
  guint chart;
  GPtrArray *files; /* GBytes */
} Song;

static void
song_free (gpointer data)
{
  Song *song = data;

  g_weak_ref_clear (&song->window);
  g_object_unref (song->editor);
  g_free (song->path);
  g_ptr_array_unref (song->files);
  g_free (song);
}

/* An untouched bmson is saved as it was read. What cannot be written, such as a character that the
 * encoding lacks, stands as its message. */
static GPtrArray *
write_files (const TactusSong *song)
{
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < (song->family == TACTUS_FAMILY_TAIKO ? 1 : song->charts->len); i++)
    {
      g_autoptr (GError) error = NULL;
      GBytes *source =
          song->family == TACTUS_FAMILY_KEYS ? tactus_song_get_chart (song, i)->source : NULL;
      GBytes *bytes = source != NULL ? g_bytes_ref (source)
                                     : tactus_format_write (tactus_format_for_family (song->family),
                                                            song, i, &error);

      g_ptr_array_add (
          files, error == NULL ? bytes : g_bytes_new (error->message, strlen (error->message)));
    }

  return files;
}

static void
note_song (TactusMonkey *self, TactusWindow *window, TactusWorkspace *workspace)
{
  const TactusEditorState *state = tactus_workspace_get_state (workspace);
  TactusDocument *document = tactus_workspace_get_document (workspace);
  const TactusHistory *history =
      tactus_editor_get_history (tactus_workspace_get_editor (workspace));
  Song *song = g_new0 (Song, 1);

  g_weak_ref_init (&song->window, window);
  tactus_monkey_expect_freed (workspace);
  tactus_monkey_expect_freed (document);
  song->editor = g_object_ref (tactus_workspace_get_editor (workspace));
  song->chart = state->song->family == TACTUS_FAMILY_TAIKO ? 0 : state->chart;
  song->path = g_strdup (tactus_document_get_path (document, song->chart));

  /* Recovered work arrives as a step that is already done. */
  song->files = write_files (history->steps->len > 0
                                 ? g_array_index (history->steps, TactusStep, 0).before.song
                                 : state->song);

  if (self->songs == NULL)
    self->songs = g_ptr_array_new_with_free_func (song_free);
  g_ptr_array_add (self->songs, song);
  g_object_set_data (G_OBJECT (workspace), NOTED_KEY, song);
}

void
tactus_monkey_note_songs (TactusMonkey *self)
{
  for (const GList *item = gtk_application_get_windows (self->application); item != NULL;
       item = item->next)
    {
      TactusWorkspace *workspace =
          TACTUS_IS_WINDOW (item->data) ? tactus_window_get_workspace (item->data) : NULL;

      if (workspace != NULL && g_object_get_data (G_OBJECT (workspace), NOTED_KEY) == NULL)
        note_song (self, item->data, workspace);
    }
}

static void
require_files (const TactusSong *song, GPtrArray *expected)
{
  g_autoptr (GPtrArray) files = write_files (song);

  g_assert_cmpuint (files->len, ==, expected->len);
  for (guint i = 0; i < files->len; i++)
    g_assert_true (g_bytes_equal (files->pdata[i], expected->pdata[i]));
}

/* Through the window's action while there is a window, so that its panels follow every step. */
static void
undo_everything (Song *song)
{
  g_autoptr (TactusWindow) window = g_weak_ref_get (&song->window);
  const TactusHistory *history = tactus_editor_get_history (song->editor);

  while (history->n_done > 0 || tactus_editor_is_suspended (song->editor))
    if (window != NULL && tactus_window_get_workspace (window) != NULL)
      g_action_group_activate_action (G_ACTION_GROUP (window), "undo", NULL);
    else
      tactus_editor_undo (song->editor);
}

static void
check_song (TactusMonkey *self, Song *song)
{
  g_autoptr (TactusWindow) window = g_weak_ref_get (&song->window);
  const TactusEditorState *state = tactus_editor_get_state (song->editor);
  const TactusHistory *history = tactus_editor_get_history (song->editor);
  g_autoptr (GPtrArray) edited = NULL;
  guint n_done;

  if (window != NULL && tactus_window_get_workspace (window) != NULL)
    {
      tactus_workspace_stop (tactus_window_get_workspace (window));
      tactus_window_finish_typing (window);
    }

  /* A drag or a take that was cut short. */
  if (tactus_editor_is_suspended (song->editor))
    tactus_editor_undo (song->editor);
  if (tactus_editor_is_in_gesture (song->editor))
    tactus_editor_end_gesture (song->editor, TRUE);

  n_done = history->n_done;
  edited = write_files (state->song);

  tactus_monkey_say (self, "undo %u steps of %s", n_done,
                     song->path != NULL ? song->path : "a new song");
  undo_everything (song);
  require_files (state->song, song->files);

  tactus_editor_go_to_step (song->editor, n_done);
  require_files (state->song, edited);
}

void
tactus_monkey_check_undo (TactusMonkey *self, const char *path, GBytes *original)
{
  const Song *first;

  if (self->songs == NULL)
    return;

  first = self->songs->pdata[0];

  if (g_strcmp0 (first->path, path) == 0)
    g_assert_true (g_bytes_equal (first->files->pdata[first->chart], original));

  for (guint i = 0; i < self->songs->len; i++)
    check_song (self, self->songs->pdata[i]);
}
