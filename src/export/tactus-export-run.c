/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/tactus-export-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"
#include "model/tactus-sound-names.h"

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
tactus_export_dup_path (const TactusExport *self, const char *name)
{
  g_autofree char *parent = g_path_get_dirname (self->destination);

  return g_build_filename (self->packing == TACTUS_PACK_FOLDER ? self->destination : parent, name,
                           NULL);
}

char *
tactus_export_dup_staged_path (const char *stage, guint index)
{
  return g_strdup_printf ("%s%c%u", stage, G_DIR_SEPARATOR, index);
}

gboolean
tactus_export_is_in_place (const TactusExport *self, const TactusExportFile *file)
{
  g_autofree char *path = tactus_export_dup_path (self, file->name);
  g_autofree char *there = file->copy_of != NULL && self->packing != TACTUS_PACK_ZIP
                               ? tactus_file_dup_identity (path)
                               : NULL;
  g_autofree char *original = there != NULL ? tactus_file_dup_identity (file->copy_of) : NULL;

  return there != NULL && g_strcmp0 (there, original) == 0;
}

GStrv
tactus_export_list_replaced (const TactusExport *self)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  if (self->destination == NULL)
    return g_strv_builder_end (paths);

  if (self->packing == TACTUS_PACK_ZIP && g_file_test (self->destination, G_FILE_TEST_EXISTS))
    g_strv_builder_add (paths, self->destination);

  for (guint i = 0; self->packing != TACTUS_PACK_ZIP && i < self->files->len; i++)
    {
      const TactusExportFile *file = g_ptr_array_index (self->files, i);
      g_autofree char *path = tactus_export_dup_path (self, file->name);

      if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)
          && !tactus_export_is_in_place (self, file))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

static void
add_own_path (gpointer path, gpointer unused, gpointer own)
{
  char *identity = tactus_file_dup_identity (path);

  if (identity != NULL)
    g_hash_table_add (own, identity);
}

static void
add_own_name (const TactusExport *self, const char *name, GHashTable *own)
{
  g_auto (GStrv) paths =
      name != NULL ? tactus_sound_folder_find_all (self->media->folder, name) : NULL;

  for (GStrv path = paths; path != NULL && *path != NULL; path++)
    add_own_path (*path, NULL, own);
}

static void
add_own_chart (const TactusExport *self, guint index, GHashTable *own)
{
  const TactusChart *chart = tactus_song_get_chart (self->song, index);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, index);
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, TACTUS_PATH_NORMAL);

  add_own_name (self, chart->file_name, own);
  add_own_name (self, chart->origin != NULL ? chart->origin->name : NULL, own);
  for (guint i = 0; i < schedule->n_names; i++)
    add_own_name (self, schedule->names[i], own);

  /* Any header may name a picture, a movie or a preview. */
  for (guint i = 0; i < chart->fields->len; i++)
    add_own_name (self, tactus_field_get_text (g_ptr_array_index (chart->fields, i)), own);
}

static GHashTable *
list_own_files (const TactusExport *self)
{
  GHashTable *own = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (self->source == NULL)
    return own;

  add_own_path (self->source, NULL, own);
  g_hash_table_foreach (self->media->paths, add_own_path, own);
  add_own_name (self, self->song->file != NULL ? self->song->file->name : NULL, own);
  for (guint i = 0; i < self->song->charts->len; i++)
    add_own_chart (self, i, own);

  return own;
}

static gboolean
refuse (const char *path, const char *reason, GError **error)
{
  tactus_fail (error, TACTUS_ERROR_REFUSED, "%s", reason);
  tactus_file_prefix_error (error, path);

  return FALSE;
}

gboolean
tactus_export_check_destination (const TactusExport *self, GError **error)
{
  g_auto (GStrv) replaced = tactus_export_list_replaced (self);
  g_autoptr (GHashTable) own = *replaced != NULL ? list_own_files (self) : NULL;

  if (self->destination != NULL && self->packing == TACTUS_PACK_FOLDER
      && g_file_test (self->destination, G_FILE_TEST_EXISTS)
      && !g_file_test (self->destination, G_FILE_TEST_IS_DIR))
    return refuse (self->destination, _ ("this export is a folder, and a file has that name"),
                   error);

  for (GStrv path = replaced; *path != NULL; path++)
    {
      g_autofree char *identity = tactus_file_dup_identity (*path);

      if (identity != NULL && !g_file_test (*path, G_FILE_TEST_IS_REGULAR))
        return refuse (*path, _ ("an export replaces only plain files"), error);
      if (identity != NULL && g_hash_table_contains (own, identity))
        return refuse (*path, _ ("an export never replaces one of the song’s own files"), error);
    }

  return TRUE;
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
  g_autofree Job *jobs = g_new0 (Job, files->len + 1);
  GThreadPool *pool =
      g_thread_pool_new (stage_worker, run, (int) g_get_num_processors (), FALSE, NULL);
  g_autoptr (GError) first_error = NULL;
  double total = 0;
  double done = 0;
  double shown = 0;

  /* Long mixes start first, so that the slices fill the other cores meanwhile. */
  for (int wants_long = TRUE; wants_long >= FALSE; wants_long--)
    for (guint i = 0; i < files->len; i++)
      if ((weigh (files->pdata[i]) > LONG_FILE_SECONDS) == wants_long)
        {
          jobs[i] = (Job){ files->pdata[i], i };
          total += weigh (jobs[i].file);
          g_thread_pool_push (pool, &jobs[i], NULL);
        }

  for (guint n_finished = 0; n_finished < files->len;)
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

      shown = fmax (shown, job != NULL ? done : done + weigh_unfinished (jobs, files->len));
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
