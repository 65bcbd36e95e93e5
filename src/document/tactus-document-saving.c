/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-document-private.h"

#include <glib/gi18n.h>

#include "document/tactus-save-journal.h"
#include "document/tactus-save-step.h"
#include "document/tactus-sound-moves.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file-passing.h"
#include "formats/tactus-file.h"
#include "formats/tactus-versions.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"

/* Charts that swap names pass through such a one, and would still open if that were cut short. */
#define PASSING_SUFFIX ".moving.bmson"

typedef struct
{
  GArray *steps;
  guint n_done;
  TactusSong *song;
  char *folder;
  gboolean is_whole;
  char *new_folder;             /* if the song moves there */
  TactusBelongings *belongings; /* that go along, or NULL */
  TactusSoundMoves *moves;      /* once the charts are written */
  GHashTable *known;            /* the document's versions, or NULL */
  GHashTable *newer;            /* those that differ, of the files to replace */
  GHashTable *found;            /* those in a folder that is new to a keys song, or NULL */
} Save;

static void
step_clear (gpointer data)
{
  TactusSaveStep *step = data;

  tactus_song_unref (step->song);
  g_free (step->path);
  g_free (step->from);
  g_bytes_unref (step->written);
}

static void
save_free (Save *save)
{
  g_array_unref (save->steps);
  tactus_song_unref (save->song);
  g_free (save->folder);
  g_free (save->new_folder);
  g_clear_pointer (&save->belongings, tactus_belongings_free);
  g_clear_pointer (&save->known, g_hash_table_unref);
  g_clear_pointer (&save->found, g_hash_table_unref);
  g_hash_table_unref (save->newer);
  g_free (save);
}

/* Copies what @step points to. */
static void
add_step (Save *save, TactusSaveStep step)
{
  step.song = tactus_song_ref (step.song);
  step.path = g_strdup (step.path);
  step.from = g_strdup (step.from);
  g_array_append_val (save->steps, step);
}

/* The chart's file on disk, or NULL. The original of a converted chart is not its file. */
static const char *
get_old_path (TactusDocument *self, guint chart)
{
  const TactusStoredFile *file = tactus_document_get_file (self, chart);

  return file != NULL && !file->is_gone && !file->is_protected ? file->path : NULL;
}

static void
plan_moves (TactusDocument *self, Save *save, TactusSong *song, const GPtrArray *paths)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < paths->len; i++)
    {
      char *from = (char *) get_old_path (self, i);
      gboolean moves =
          from != NULL && paths->pdata[i] != NULL && !g_str_equal (from, paths->pdata[i]);
      gboolean is_wanted = FALSE;

      for (guint j = 0; moves && j < i; j++)
        is_wanted |= g_strcmp0 (paths->pdata[j], from) == 0;

      g_ptr_array_add (places,
                       moves ? g_strconcat (from, is_wanted ? PASSING_SUFFIX : "", NULL) : NULL);
      if (is_wanted)
        add_step (save,
                  (TactusSaveStep){ &tactus_step_move_aside, song, i, places->pdata[i], from });
    }

  for (guint i = 0; i < paths->len; i++)
    if (places->pdata[i] != NULL)
      add_step (save,
                (TactusSaveStep){ &tactus_step_move, song, i, paths->pdata[i], places->pdata[i] });
}

/* Changes are written first; then files make way for those that take their names. */
static void
plan_charts (TactusDocument *self, Save *save, TactusSong *song)
{
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (self);
  g_autoptr (GPtrArray) deleted = tactus_document_list_deleted (self);

  for (guint i = 0; i < paths->len; i++)
    if (paths->pdata[i] != NULL && get_old_path (self, i) != NULL
        && tactus_document_chart_is_changed (self, i))
      add_step (save, (TactusSaveStep){ &tactus_step_write, song, i,
                                        (char *) get_old_path (self, i), .may_replace = TRUE });

  /* Undo could not bring back the original of a converted chart. */
  for (guint i = 0; i < deleted->len; i++)
    {
      const TactusStoredFile *file = deleted->pdata[i];

      add_step (save, (TactusSaveStep){ &tactus_step_discard, file->song, file->chart, file->path,
                                        .may_replace = !file->is_protected });
    }

  plan_moves (self, save, song, paths);

  for (guint i = 0; i < paths->len; i++)
    if (paths->pdata[i] != NULL && get_old_path (self, i) == NULL)
      add_step (save, (TactusSaveStep){ &tactus_step_write, song, i, paths->pdata[i] });
}

static void
plan_song_file (TactusDocument *self, Save *save, TactusSong *song)
{
  const TactusField *old = self->song_file;
  gboolean had_members = old != NULL && old->value != NULL;
  gboolean has_members = song->file != NULL && song->file->value != NULL;
  const TactusField *named = old != NULL ? old : song->file;
  g_autofree char *path =
      g_build_filename (self->folder, named != NULL ? named->name : TACTUS_SONG_FILE_NAME, NULL);
  g_autofree char *shelf = g_build_filename (self->folder, TACTUS_SONG_FILE_UNREADABLE, NULL);

  if (old != NULL && !had_members)
    add_step (save,
              (TactusSaveStep){ &tactus_step_shelve_song_file, song, .path = shelf, .from = path });

  if (has_members)
    add_step (save, (TactusSaveStep){ &tactus_step_write_song_file, song, .path = path,
                                      .may_replace =
                                          had_members || tactus_document_has_lost (self, path) });
  else if (had_members)
    add_step (save, (TactusSaveStep){ &tactus_step_discard_song_file, song, .path = path,
                                      .may_replace = TRUE });

  if (song->file != NULL && !has_members && had_members)
    add_step (save, (TactusSaveStep){ &tactus_step_unshelve_song_file, song, .path = path,
                                      .from = shelf });
}

static gboolean
has_step_for (const Save *save, const char *path)
{
  for (guint i = 0; i < save->steps->len; i++)
    if (g_ascii_strcasecmp (g_array_index (save->steps, TactusSaveStep, i).path, path) == 0)
      return TRUE;

  return FALSE;
}

static void
plan_other_charts (TactusDocument *self, Save *save, guint chart)
{
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (self);

  for (guint i = 0; i < paths->len; i++)
    if (i != chart && save->song->family == TACTUS_FAMILY_KEYS)
      {
        g_autofree char *name = paths->pdata[i] != NULL ? g_path_get_basename (paths->pdata[i])
                                                        : tactus_document_suggest_name (self, i);
        g_autofree char *path = g_build_filename (save->new_folder, name, NULL);
        g_autofree char *stem = tactus_name_dup_without_extension (path);

        for (guint number = 2; has_step_for (save, path); number++)
          {
            g_free (path);
            path = g_strdup_printf ("%s-%u.bmson", stem, number);
          }

        add_step (save, (TactusSaveStep){ &tactus_step_write, save->song, i, path });
      }
}

/* A lone chart that joins another song leaves that song's file alone. */
static void
plan_song_file_copy (Save *save)
{
  const TactusField *file = save->song->file;
  g_autofree char *path = file != NULL && file->value != NULL
                              ? g_build_filename (save->new_folder, file->name, NULL)
                              : NULL;

  if (path != NULL && (save->belongings != NULL || !g_file_test (path, G_FILE_TEST_EXISTS)))
    add_step (save, (TactusSaveStep){ &tactus_step_write_song_file, save->song, .path = path });
}

/* The song stays where it is if other charts would be left without their sounds. */
static void
plan_new_path (TactusDocument *self, Save *save, guint chart, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean moves = !tactus_file_is_same (folder, self->folder)
                   && (self->folder == NULL || save->belongings != NULL
                       || tactus_song_count_files (save->song) == 1);

  add_step (save, (TactusSaveStep){ moves ? &tactus_step_write_elsewhere : &tactus_step_write,
                                    save->song, chart, (char *) path, .may_replace = TRUE });
  if (!moves)
    return;

  save->new_folder = g_steal_pointer (&folder);
  if (save->belongings != NULL)
    plan_other_charts (self, save, chart);
  plan_song_file_copy (save);
}

static gboolean
send_media_ahead (const Save *save, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < save->steps->len; i++)
    if (!tactus_save_step_check_free (&g_array_index (save->steps, TactusSaveStep, i), error))
      return FALSE;

  return tactus_belongings_copy_media (save->belongings, cancellable, error);
}

static TactusSoundMoves *
begin_sound_moves (const Save *save, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < save->steps->len; i++)
    {
      const TactusSaveStep *step = &g_array_index (save->steps, TactusSaveStep, i);

      g_ptr_array_add (paths, step->path);
      if (step->from != NULL)
        g_ptr_array_add (paths, step->from);
    }

  return tactus_sound_moves_begin (save->song, save->folder, (const char *const *) paths->pdata,
                                   save->is_whole, error);
}

/* The file chooser has asked about the file that Save As replaces. */
static gboolean
check_versions (Save *save, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; save->is_whole && save->known != NULL && i < save->steps->len; i++)
    {
      const TactusSaveStep *step = &g_array_index (save->steps, TactusSaveStep, i);
      g_autofree char *name = g_filename_display_basename (step->path);

      if ((step->may_replace || step->kind == &tactus_step_discard)

          && !tactus_versions_check (save->known, step->path, NULL))
        {
          tactus_versions_read (save->newer, step->path);
          g_string_append_printf (names, "\n%s", name);
        }
    }

  if (names->len > 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, "%s\n%s",
                 _ ("Saving would replace what another program has written to:"), names->str);

  return names->len == 0;
}

static char *
list_names (const Save *save, guint first, guint end)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = first; i < end; i++)
    g_ptr_array_add (
        names, g_filename_display_basename (g_array_index (save->steps, TactusSaveStep, i).path));

  return g_strjoinv (", ", (GStrv) names->pdata);
}

static void
tell_what_was_saved (const Save *save, GError *error)
{
  g_autofree char *cause = error->message;
  g_autofree char *saved = list_names (save, 0, save->n_done);
  g_autofree char *unsaved = list_names (save, save->n_done, save->steps->len);

  error->message = g_strdup_printf (_ ("%s\n\nSaved: %s\nNot saved: %s"), cause, saved, unsaved);
}

/* Other charts that a song finds where it is first saved have not come from outside since. */
static void
read_new_folder (Save *save)
{
  if (save->song->family != TACTUS_FAMILY_KEYS || (save->known != NULL && save->new_folder == NULL))
    return;

  save->found = tactus_versions_new ();
  tactus_versions_read_song_folder (save->found,
                                    save->new_folder != NULL ? save->new_folder : save->folder);
}

static void
save_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;
  TactusSaveJournal *journal = NULL;
  TactusSoundMoves *moves = NULL;

  if (save->folder != NULL)
    tactus_file_sweep (save->folder);

  if (save->belongings != NULL)
    send_media_ahead (save, cancellable, &error);
  else if (check_versions (save, &error))
    {
      if (save->is_whole)
        journal = tactus_save_journal_begin (save->song, save->folder, save->steps);
      moves = begin_sound_moves (save, &error);
    }

  while (error == NULL && save->n_done < save->steps->len)
    {
      TactusSaveStep *step = &g_array_index (save->steps, TactusSaveStep, save->n_done);

      if (step->kind->run (step, &error))
        save->n_done++;
    }

  if (error == NULL)
    save->moves = moves;
  else if (moves != NULL && tactus_sound_moves_end (moves, FALSE))
    save->n_done = 0;
  g_clear_pointer (&journal, tactus_save_journal_end);

  if (save->n_done > 0)
    read_new_folder (save);
  if (save->n_done > 0 && error != NULL)
    tell_what_was_saved (save, error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* That may be a deleted chart, whose file the next save would take away. */
static gboolean
belongs_to_other_chart (TactusDocument *self, guint chart, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  GHashTableIter iter;
  TactusStoredFile *file;

  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &file))
    if (file != tactus_document_get_file (self, chart) && !file->is_gone
        && g_strcmp0 (file->path, absolute) == 0)
      return TRUE;

  return FALSE;
}

static void
begin_saving (TactusDocument *self,
              guint chart,
              const char *new_path,
              TactusBelongings *belongings,
              GTask *task)
{
  TactusSong *song = tactus_editor_get_state (self->editor)->song;
  Save *save = g_new0 (Save, 1);

  save->steps = g_array_new (FALSE, FALSE, sizeof (TactusSaveStep));
  save->song = tactus_song_ref (song);
  save->folder = g_strdup (self->folder);
  save->is_whole = new_path == NULL;
  save->belongings = belongings;
  save->known = tactus_document_dup_replaceable (self);
  save->newer = tactus_versions_new ();
  self->n_saving++;
  g_array_set_clear_func (save->steps, step_clear);
  g_task_set_task_data (task, save, (GDestroyNotify) save_free);

  if (new_path != NULL && belongs_to_other_chart (self, chart, new_path))
    {
      g_task_return_new_error (task, TACTUS_ERROR, TACTUS_ERROR_REFUSED,
                               _ ("That file holds another chart of this song"));
      return;
    }

  if (new_path != NULL)
    plan_new_path (self, save, chart, new_path);
  else
    plan_charts (self, save, song);

  if (new_path == NULL && self->folder != NULL && tactus_document_song_file_is_changed (self))
    plan_song_file (self, save, song);

  g_task_run_in_thread (task, save_worker);
}

void
tactus_document_save_async (TactusDocument *self,
                            guint chart,
                            const char *new_path,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);

  begin_saving (self, chart, new_path, NULL, task);
}

void
tactus_document_move_async (TactusDocument *self,
                            guint chart,
                            const char *new_path,
                            TactusBelongings *belongings,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  /* Once the media are copied, the charts are written whatever happens. */
  g_task_set_check_cancellable (task, FALSE);
  begin_saving (self, chart, new_path, belongings, task);
}

gboolean
tactus_document_is_saving (TactusDocument *self)
{
  return self->n_saving > 0;
}

/* Not in the worker: a rename made meanwhile must find each sound where the song says it is. Copies
 * in a new folder have their new names already. */
static void
settle_renames (Save *save)
{
  if (save->moves != NULL)
    tactus_sound_moves_end (g_steal_pointer (&save->moves), TRUE);
  else if (save->belongings != NULL && save->n_done > 0)
    tactus_renames_mark_saved (save->song->renames);
}

gboolean
tactus_document_save_finish (TactusDocument *self, GAsyncResult *result, GError **error)
{
  Save *save = g_task_get_task_data (G_TASK (result));

  settle_renames (save);

  self->n_saving--;
  g_clear_pointer (&self->newer, g_hash_table_unref);
  self->newer = g_hash_table_ref (save->newer);

  if (save->found != NULL)
    {
      g_clear_pointer (&self->versions, g_hash_table_unref);
      self->versions = g_hash_table_ref (save->found);
    }

  for (guint i = 0; i < save->n_done; i++)
    tactus_save_step_note (&g_array_index (save->steps, TactusSaveStep, i), self);

  tactus_document_announce (self);

  return g_task_propagate_boolean (G_TASK (result), error);
}
