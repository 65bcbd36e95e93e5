/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-library.h"

#include <string.h>

#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "lint/tactus-song-files.h"

/* Each report holds its song, so only this many wait for their turn. */
#define MAX_FILES_AHEAD 64

typedef struct Job
{
  TactusLintResult result;
  struct Job *next; /* of the same song */
  TactusSoundFolder *sounds;
  gboolean is_follower;
  gboolean is_done;
} Job;

typedef struct
{
  const TactusLibraryOptions *options;
  GArray *jobs;
  GHashTable *seen;
  GMutex lock;
  GCond job_done;
} Library;

guint
tactus_lint_result_count_fixable (const TactusLintResult *self)
{
  return self->report != NULL && self->error == NULL
                 && !tactus_song_get_chart (self->report->song, self->chart)->converted
             ? self->report->n_safe
             : 0;
}

/* Links and overlapping arguments can reach one file twice, or go round in a circle. */
static gboolean
is_first_visit (Library *self, const char *path)
{
  char *id = tactus_file_dup_identity (path);

  return id == NULL || g_hash_table_add (self->seen, id);
}

static int
compare_backwards (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

/* Puts a folder's charts and folders on @stack, the first name on top. */
static gboolean
push_children (GPtrArray *stack, const char *folder, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, error);
  GPtrArray *children = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name != '.'
          && (tactus_format_for_path (name) != NULL || g_file_test (path, G_FILE_TEST_IS_DIR)))
        g_ptr_array_add (children, g_steal_pointer (&path));
    }

  g_ptr_array_sort (children, compare_backwards);
  g_ptr_array_extend_and_steal (stack, children);

  return dir != NULL;
}

static void
add_jobs (Library *self, const char *root)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (stack, g_strdup (root));

  while (stack->len > 0 && !g_cancellable_is_cancelled (self->options->cancellable))
    {
      g_autofree char *path = g_ptr_array_steal_index (stack, stack->len - 1);
      const TactusFormat *format = tactus_format_for_path (path);
      Job job = { 0 };

      if (!is_first_visit (self, path)
          || (g_file_test (path, G_FILE_TEST_IS_DIR)
              && push_children (stack, path, &job.result.error)))
        continue;

      job.result.is_foreign = format != NULL && format->import != NULL && !g_str_equal (path, root);
      job.result.path = g_steal_pointer (&path);
      g_array_append_val (self->jobs, job);
    }
}

/* The bmson files of a folder are one song, which the job of the first checks for them all. */
static void
join_songs (Library *self)
{
  g_autoptr (GHashTable) last_jobs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = &g_array_index (self->jobs, Job, i);
      g_autofree char *path = NULL;
      char *folder;
      Job *last;

      if (job->result.error != NULL || !tactus_lint_has_siblings (job->result.path))
        continue;

      path = g_canonicalize_filename (job->result.path, NULL);
      folder = g_path_get_dirname (path);
      last = g_hash_table_lookup (last_jobs, folder);
      job->is_follower = last != NULL;
      if (last != NULL)
        last->next = job;
      g_hash_table_insert (last_jobs, folder, job);
    }
}

/* Thousands of TJA files may lie in one folder, which must not be read again for each. */
static void
share_folders (Library *self)
{
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = &g_array_index (self->jobs, Job, i);
      char *folder = g_path_get_dirname (job->result.path);
      TactusSoundFolder *sounds = g_hash_table_lookup (folders, folder);

      job->sounds = sounds != NULL ? tactus_sound_folder_ref (sounds)
                                   : tactus_sound_folder_new (folder, TACTUS_FAMILY_TAIKO);
      g_hash_table_insert (folders, folder, job->sounds);
    }
}

static void
lint_worker (gpointer job_data, gpointer library)
{
  g_autoptr (GPtrArray) results = g_ptr_array_new ();
  Library *self = library;
  Job *first = job_data;

  if (first->is_follower)
    return;

  for (Job *job = first; job != NULL; job = job->next)
    g_ptr_array_add (results, &job->result);
  if (first->result.error == NULL && !g_cancellable_is_cancelled (self->options->cancellable))
    tactus_lint_song_files (results, first->sounds, self->options);

  g_mutex_lock (&self->lock);
  for (Job *job = first; job != NULL; job = job->next)
    job->is_done = TRUE;
  g_cond_signal (&self->job_done);
  g_mutex_unlock (&self->lock);
}

static void
hand_over (Library *self, Job *job, TactusLintFunc func, gpointer data)
{
  g_mutex_lock (&self->lock);
  while (!job->is_done)
    g_cond_wait (&self->job_done, &self->lock);
  g_mutex_unlock (&self->lock);

  job->result.n_files = self->jobs->len;
  if (job->result.report != NULL || job->result.error != NULL)
    func (&job->result, data);

  g_free (job->result.path);
  tactus_sound_folder_unref (job->sounds);
  g_clear_pointer (&job->result.report, tactus_report_unref);
  g_clear_error (&job->result.error);
}

void
tactus_lint_library (const char *const *paths,
                     const TactusLibraryOptions *options,
                     TactusLintFunc func,
                     gpointer data)
{
  g_autoptr (GArray) jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Library self = { .options = options, .jobs = jobs, .seen = seen };
  GThreadPool *pool =
      g_thread_pool_new (lint_worker, &self, (int) g_get_num_processors (), FALSE, NULL);
  guint n_started = 0;

  g_mutex_init (&self.lock);
  g_cond_init (&self.job_done);

  for (; *paths != NULL; paths++)
    add_jobs (&self, *paths);
  join_songs (&self);
  share_folders (&self);

  for (guint i = 0; i < jobs->len; i++)
    {
      while (n_started < MIN (i + MAX_FILES_AHEAD, jobs->len))
        g_thread_pool_push (pool, &g_array_index (jobs, Job, n_started++), NULL);

      hand_over (&self, &g_array_index (jobs, Job, i), func, data);
    }

  g_thread_pool_free (pool, FALSE, TRUE);
  g_cond_clear (&self.job_done);
  g_mutex_clear (&self.lock);
}
