/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"

#define WRITING_SHARE 0.95 /* of the progress; the rest is packing */
#define LONG_FILE_SECONDS 30
#define PROGRESS_MICROSECONDS 100000
#define JOB_STEPS 1000

/* A run writes every file into a hidden folder first, and then moves them into place. */
typedef struct
{
  const TactusExport *export;
  const char *stage;
  GCancellable *cancellable;
  GAsyncQueue *finished; /* Job */
  int has_failed;
} Run;

typedef struct
{
  const TactusExportFile *file;
  guint index;
  GError *error;
  int n_steps_done; /* while it is under way */
} Job;

static GPrivate current_job;

void
tactus_export_report_progress (double fraction)
{
  Job *job = g_private_get (&current_job);

  if (job != NULL)
    g_atomic_int_set (&job->n_steps_done, (int) (fraction * JOB_STEPS));
}

gboolean
tactus_export_fail_on (const char *path, GError **error)
{
  tactus_fail (error, TACTUS_ERROR_REFUSED, "%s", g_strerror (errno));
  tactus_file_prefix_error (error, path);

  return FALSE;
}

char *
tactus_export_dup_staged_path (const char *stage, guint index)
{
  return g_strdup_printf ("%s%c%u", stage, G_DIR_SEPARATOR, index);
}

static gboolean
check_nothing_replaced (const TactusExport *self, GError **error)
{
  g_auto (GStrv) replaced = tactus_export_list_replaced (self);

  if (*replaced == NULL)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("the file exists"));
  tactus_file_prefix_error (error, *replaced);

  return FALSE;
}

static gboolean
stage_file (const Run *run, const TactusExportFile *file, const char *path, GError **error)
{
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autoptr (GFile) original = file->copy_of != NULL ? g_file_new_for_path (file->copy_of) : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (original != NULL)
    return tactus_export_is_in_place (run->export, file)
           || g_file_copy (original, target, G_FILE_COPY_TARGET_DEFAULT_PERMS, run->cancellable,
                           NULL, NULL, error);

  bytes = file->make != NULL ? file->make (run->export, file->user_data, run->cancellable, error)
                             : g_bytes_ref (file->bytes);

  return bytes != NULL
         && g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE,
                                      0666, error);
}

static void
stage_worker (gpointer data, gpointer user_data)
{
  Job *job = data;
  Run *run = user_data;
  g_autofree char *path = tactus_export_dup_staged_path (run->stage, job->index);

  g_private_set (&current_job, job);
  if (!g_atomic_int_get (&run->has_failed) && !g_cancellable_is_cancelled (run->cancellable)
      && !stage_file (run, job->file, path, &job->error))
    {
      tactus_file_prefix_error (&job->error, job->file->name);
      g_atomic_int_set (&run->has_failed, TRUE);
    }

  g_private_set (&current_job, NULL);
  g_async_queue_push (run->finished, job);
}

static double
weigh (const TactusExportFile *file)
{
  return 0.1 + (file->make != NULL ? file->duration : 0);
}

static double
weigh_unfinished (const Job *jobs, guint n_jobs)
{
  double weight = 0;

  for (guint i = 0; i < n_jobs; i++)
    weight += weigh (jobs[i].file) * g_atomic_int_get (&jobs[i].n_steps_done) / JOB_STEPS;

  return weight;
}

static gboolean
stage_files (Run *run,
             void (*progress) (double fraction, gpointer user_data),
             gpointer user_data,
             GError **error)
{
  const GPtrArray *files = run->export->files;
  const guint n_jobs = files->len;
  g_autofree Job *jobs = g_new0 (Job, n_jobs + 1);
  GThreadPool *pool =
      g_thread_pool_new (stage_worker, run, (int) g_get_num_processors (), FALSE, NULL);
  g_autoptr (GError) first_error = NULL;
  double total = 0;
  double done = 0;
  double shown = 0;

  for (guint i = 0; i < n_jobs; i++)
    {
      jobs[i] = (Job){ files->pdata[i], i };
      total += weigh (jobs[i].file);
    }

  /* Long mixes start first, so that the slices fill the other cores meanwhile. */
  for (int wants_long = TRUE; wants_long >= FALSE; wants_long--)
    for (guint i = 0; i < n_jobs; i++)
      if ((weigh (jobs[i].file) > LONG_FILE_SECONDS) == wants_long)
        g_thread_pool_push (pool, &jobs[i], NULL);

  for (guint n_finished = 0; n_finished < n_jobs;)
    {
      Job *job = g_async_queue_timeout_pop (run->finished, PROGRESS_MICROSECONDS);

      if (job != NULL)
        {
          if (first_error == NULL)
            first_error = g_steal_pointer (&job->error);
          g_clear_error (&job->error);
          done += weigh (job->file);
          job->n_steps_done = 0;
          n_finished++;
        }

      shown = fmax (shown, job != NULL ? done : done + weigh_unfinished (jobs, n_jobs));
      if (progress != NULL)
        progress (WRITING_SHARE * shown / total, user_data);
    }
  g_thread_pool_free (pool, FALSE, TRUE);

  if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
    return FALSE;
  if (first_error != NULL)
    g_propagate_error (error, g_steal_pointer (&first_error));

  return !run->has_failed;
}

/* In the nearest folder that exists, so that it is on the destination's disk. */
static char *
make_stage (const TactusExport *self, GError **error)
{
  g_autofree char *folder = tactus_export_dup_path (self, NULL);
  g_autofree char *stage = NULL;

  while (!g_file_test (folder, G_FILE_TEST_EXISTS))
    {
      char *parent = g_path_get_dirname (folder);
      gboolean is_root = g_str_equal (parent, folder);

      g_free (folder);
      folder = parent;
      if (is_root)
        break;
    }

  stage = g_build_filename (folder, ".tactus-export-XXXXXX", NULL);

  return g_mkdtemp (stage) != NULL || tactus_export_fail_on (folder, error)
             ? g_steal_pointer (&stage)
             : NULL;
}

/* Old files that could not be put back after a failure are kept. */
static void
remove_stage (const char *stage, gboolean removes_old)
{
  g_autoptr (GDir) dir = g_dir_open (stage, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (stage, name, NULL);

      if (removes_old || strchr (name, '.') == NULL)
        (void) g_remove (path);
    }

  g_clear_pointer (&dir, g_dir_close);
  (void) g_rmdir (stage);
}

gboolean
tactus_export_run (const TactusExport *self,
                   gboolean replaces,
                   void (*progress) (double fraction, gpointer user_data),
                   gpointer user_data,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  g_autofree char *stage = NULL;
  gboolean is_done;

  g_return_val_if_fail (self->destination != NULL, FALSE);

  if (!tactus_export_check_destination (self, error)
      || (!replaces && !check_nothing_replaced (self, error))
      || (stage = make_stage (self, error)) == NULL)
    return FALSE;

  is_done = stage_files (&(Run){ self, stage, cancellable, finished }, progress, user_data, error)
            && (replaces || check_nothing_replaced (self, error))
            && tactus_export_pack (self, stage, cancellable, error);
  remove_stage (stage, is_done);
  if (is_done && progress != NULL)
    progress (1, user_data);

  return is_done;
}
