/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-synced-song.h"

#include <glib/gi18n.h>

#include "audio/tactus-decoder.h"
#include "edit/tactus-new-song.h"
#include "sync/tactus-proposal.h"

typedef struct
{
  char *path;
  char *outcome;
} Job;

static void
job_free (Job *job)
{
  g_free (job->path);
  g_free (job->outcome);
  g_free (job);
}

static TactusTempo *
detect (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (TactusSample) sample = tactus_decode_file (path, cancellable, error);
  g_autoptr (TactusAnalysis) analysis =
      sample != NULL ? tactus_analysis_new (sample, cancellable) : NULL;
  TactusTempo *tempo =
      analysis != NULL ? tactus_tempo_detect (analysis, 0, analysis->duration, cancellable) : NULL;

  if (sample != NULL && tempo == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);

  return tempo;
}

/* Returns the outcome. A song that cannot be synced is still a song to work on. */
static char *
sync_song (TactusEditor *editor, const char *path, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusTempo) tempo = detect (path, cancellable, &error);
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

static void
new_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (TactusSong) song = tactus_song_new_from_audio (job->path, &error);
  g_autofree char *folder = g_path_get_dirname (job->path);
  g_autoptr (TactusEditor) editor = NULL;

  if (song == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  editor = tactus_editor_new (song, 0);
  job->outcome = sync_song (editor, job->path, cancellable);
  g_task_return_pointer (
      task, tactus_document_new_in_folder (tactus_editor_get_state (editor)->song, folder),
      g_object_unref);
}

void
tactus_synced_song_new_async (const char *path,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Job *job = g_new0 (Job, 1);

  job->path = g_canonicalize_filename (path, NULL);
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
