/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-synced-song.h"

#include <glib/gi18n.h>

#include "audio/tactus-decoder.h"
#include "edit/tactus-new-song.h"
#include "model/tactus-error.h"
#include "sync/tactus-proposal.h"
#include "sync/tactus-stems.h"

typedef struct
{
  const TactusMode *mode;
  GStrv paths;
  char *outcome;
} Job;

static void
job_free (Job *job)
{
  g_strfreev (job->paths);
  g_free (job->outcome);
  g_free (job);
}

static TactusAnalysis *
analyse (const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) stems = tactus_stems_new ();
  TactusAnalysis *analysis;

  for (const char *const *path = paths; *path != NULL; path++)
    {
      TactusStem stem = { .sample = tactus_decode_file (*path, cancellable, error) };

      if (stem.sample == NULL)
        return NULL;
      g_array_append_val (stems, stem);
    }

  analysis = stems->len > 1
                 ? tactus_stems_analyse (stems, cancellable)
                 : tactus_analysis_new (g_array_index (stems, TactusStem, 0).sample, cancellable);
  if (analysis == NULL && !g_cancellable_set_error_if_cancelled (cancellable, error))
    tactus_fail (error, TACTUS_ERROR_LIMIT, _ ("There is not enough memory to mix the stems"));

  return analysis;
}

static TactusTempo *
detect (const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr (TactusAnalysis) analysis = analyse (paths, cancellable, error);
  TactusTempo *tempo =
      analysis != NULL ? tactus_tempo_detect (analysis, 0, analysis->duration, cancellable) : NULL;

  if (analysis != NULL && tempo == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);

  return tempo;
}

/* Returns the outcome. A song that cannot be synced is still a song to work on. */
static char *
sync_song (TactusEditor *editor, const char *const *paths, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusTempo) tempo = detect (paths, cancellable, &error);
  g_autofree char *found = NULL;

  if (tempo != NULL && !tempo->has_beat)
    return g_strdup (_ ("No steady beat was found, so set the tempo by hand"));

  if (tempo == NULL
      || !tactus_proposal_apply_with_metre (tempo->tempo_map, tempo->beats_per_bar, editor, FALSE,
                                            &error))
    return g_strdup_printf (_ ("Could not sync the song: %s"), error->message);

  found = tactus_proposal_describe (tempo->tempo_map);
  return g_strdup_printf (_ ("Synced to %s"), found);
}

/* Syncing puts the stems late in a measure, which would open as an empty view. */
static void
go_to_music (TactusEditor *editor)
{
  TactusNoteIter iter;
  TactusPlacedNote first;

  tactus_note_iter_init (&iter, tactus_editor_get_state (editor)->map, TACTUS_PATH_NORMAL);
  if (tactus_note_iter_next (&iter, &first))
    tactus_editor_set_cursor (
        editor, TACTUS_POSITION (first.start.measure + (first.start.at.num > 0), 0, 1));
}

static void
new_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  const char *const *paths = (const char *const *) job->paths;
  g_autoptr (TactusSong) song = job->mode != NULL
                                    ? tactus_song_new_from_stems (job->mode, paths, &error)
                                    : tactus_song_new_from_audio (paths[0], &error);
  g_autofree char *folder = g_path_get_dirname (paths[0]);
  g_autoptr (TactusEditor) editor = NULL;
  TactusDocument *document;

  if (song == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  editor = tactus_editor_new (song, 0);
  job->outcome = sync_song (editor, paths, cancellable);
  document = tactus_document_new_in_folder (tactus_editor_get_state (editor)->song, folder);
  go_to_music (tactus_document_get_editor (document));
  g_task_return_pointer (task, document, g_object_unref);
}

void
tactus_synced_song_new_async (const TactusMode *mode,
                              const char *const *paths,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->mode = mode;
  job->paths = g_new0 (char *, g_strv_length ((GStrv) paths) + 1);
  for (guint i = 0; paths[i] != NULL; i++)
    job->paths[i] = g_canonicalize_filename (paths[i], NULL);

  g_task_set_source_tag (task, tactus_synced_song_new_async);
  g_task_set_task_data (task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (task, new_worker);
}

const char *
tactus_synced_song_get_outcome (GAsyncResult *result)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  return job->outcome;
}
