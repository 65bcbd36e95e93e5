/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-song-files.h"

#include <string.h>

#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "formats/tactus-versions.h"
#include "lint/tactus-fix.h"
#include "sync/tactus-analyses.h"

typedef struct
{
  char *folder;
  TactusSong *song;  /* as its files now have it */
  GPtrArray *owners; /* each chart's TactusLintResult; NULL for a sibling that was not asked for */
  TactusLintOptions options;
  GHashTable *versions; /* of the files that fixes may replace, from before they were loaded */
} Files;

gboolean
tactus_lint_has_siblings (const char *path)
{
  return tactus_format_for_path (path) == tactus_format_for_family (TACTUS_FAMILY_KEYS);
}

static TactusLintResult *
get_owner (const Files *self, guint chart)
{
  return g_ptr_array_index (self->owners, chart);
}

/* Whether @chart is the first of a file that was asked for. */
static gboolean
starts_file (const Files *self, guint chart)
{
  return get_owner (self, chart) != NULL && get_owner (self, chart)->chart == chart;
}

static void
load_alone (Files *self, TactusLintResult *result, const TactusReadOptions *reading)
{
  self->song = tactus_format_load (result->path, reading, &result->error);
  self->options.lacks_siblings = TRUE;

  for (guint i = 0; self->song != NULL && i < self->song->charts->len; i++)
    g_ptr_array_add (self->owners, result);
}

/* The names of the song's files, each with its result or NULL. */
static GHashTable *
list_siblings (const Files *self, const GPtrArray *results)
{
  g_autoptr (GPtrArray) names =
      tactus_format_list_files (tactus_format_for_family (TACTUS_FAMILY_KEYS), self->folder);
  GHashTable *siblings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < names->len; i++)

    g_hash_table_insert (siblings, g_strdup (names->pdata[i]), NULL);

  for (guint i = 0; i < results->len; i++)
    {
      TactusLintResult *result = g_ptr_array_index (results, i);

      g_hash_table_insert (siblings, g_path_get_basename (result->path), result);
    }

  return siblings;
}

/* Returns why a file that has no @result of its own could not be read, or NULL. */
static GError *
load_sibling (Files *self,
              const char *name,
              TactusLintResult *result,
              const TactusReadOptions *reading)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  GError *error = NULL;
  g_autoptr (TactusSong) song = result != NULL
                                    ? tactus_format_load (result->path, reading, &result->error)
                                    : tactus_format_load (path, reading, &error);

  if (song == NULL)
    return error;

  if (result != NULL)
    result->chart = self->owners->len;
  g_ptr_array_add (self->owners, result);
  g_ptr_array_add (self->song->charts, tactus_chart_ref (tactus_song_get_chart (song, 0)));

  return NULL;
}

static void
load_together (Files *self, const GPtrArray *results, const TactusReadOptions *reading)
{
  g_autoptr (GHashTable) siblings = list_siblings (self, results);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (siblings), (GCompareFunc) strcmp);
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  guint first = 0;

  self->song = tactus_song_new (TACTUS_FAMILY_KEYS);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      GError *error =
          load_sibling (self, name->data, g_hash_table_lookup (siblings, name->data), reading);

      if (error != NULL)
        g_ptr_array_add (errors, error);
    }

  while (first < self->owners->len && get_owner (self, first) == NULL)
    first++;

  if (first == self->owners->len)
    {
      g_clear_pointer (&self->song, tactus_song_unref);
      return;
    }

  tactus_song_json_load (self->song, first, self->folder);
  for (guint i = 0; i < errors->len; i++)
    tactus_format_remark_left_out (tactus_song_get_chart (self->song, first), "bmson-read",
                                   errors->pdata[i]);
}

static gboolean
save_song_file (const Files *self, const TactusSong *fixed, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, fixed->file->name, NULL);
  g_autoptr (GBytes) bytes = tactus_song_json_write (fixed->file);

  if (!tactus_versions_check (self->versions, path, error))
    return FALSE;

  if (!tactus_file_write (path, bytes, error))
    {
      tactus_file_prefix_error (error, path);
      return FALSE;
    }

  tactus_versions_set (self->versions, path, bytes);
  return TRUE;
}

/* Saving lays a bmson out afresh, so one whose fixes were all for the song file is not written. */
static gboolean
save_file (const Files *self, const TactusSong *fixed, TactusLintResult *result)
{
  guint chart = result->chart;
  gboolean is_unchanged =
      fixed->family == TACTUS_FAMILY_KEYS
      && tactus_song_get_chart (fixed, chart) == tactus_song_get_chart (self->song, chart);

  return (is_unchanged
          || (tactus_versions_check (self->versions, result->path, &result->error)
              && tactus_format_save (tactus_format_for_path (result->path), fixed, chart,
                                     result->path, &result->error)))
         && (fixed->file == self->song->file || save_song_file (self, fixed, &result->error));
}

/* Returns the file's new report, and changes the song, only once it is saved. */
static TactusReport *
fix_file (Files *self, const TactusReport *whole, TactusLintResult *result)
{
  g_autofree gboolean *wanted = g_new0 (gboolean, self->owners->len + 1);
  TactusLintOptions options = self->options;
  g_autoptr (TactusReport) report = NULL;
  g_autoptr (TactusReport) fixed = NULL;
  guint n_fixed;

  wanted[result->chart] = TRUE;
  options.wanted = options.lacks_siblings ? NULL : wanted;
  report = options.lacks_siblings ? tactus_report_ref (whole)
                                  : tactus_report_new (self->song, &options, NULL);
  fixed = tactus_report_fix_safely (report, &options, &n_fixed, NULL, &result->error);

  if (fixed == NULL)
    tactus_file_prefix_error (&result->error, result->path);
  if (fixed == NULL || n_fixed == 0 || !save_file (self, fixed->song, result))
    return NULL;

  result->n_fixed = n_fixed;
  tactus_song_unref (self->song);
  self->song = tactus_song_ref (fixed->song);

  return g_steal_pointer (&fixed);
}

/* Returns the report of what the files hold afterwards. */
static TactusReport *
fix_files (Files *self, const TactusReport *unfixed)
{
  for (guint i = 0; i < self->owners->len; i++)
    if (starts_file (self, i) && !get_owner (self, i)->is_left_alone)
      {
        g_autoptr (TactusReport) fixed = fix_file (self, unfixed, get_owner (self, i));

        if (fixed != NULL && self->options.lacks_siblings)
          return g_steal_pointer (&fixed);
      }

  return self->song != unfixed->song ? tactus_report_new (self->song, &self->options, NULL)
                                     : tactus_report_ref (unfixed);
}

/* After the fixes, which may have changed the audio's name. */
static TactusReport *
check_sync (Files *self, const TactusSong *song)
{
  g_autoptr (TactusSong) wanted = tactus_song_copy (song);
  g_autoptr (GHashTable) analyses = NULL;
  TactusLintOptions options = self->options;
  TactusLintResult *first = NULL;

  for (guint i = self->owners->len; i-- > 0;)
    if (get_owner (self, i) != NULL)
      first = get_owner (self, i);
    else
      g_ptr_array_remove_index (wanted->charts, i);

  if (first != NULL && first->error == NULL)
    analyses = tactus_analyses_load (wanted, self->folder, &first->error);
  options.analyses = analyses;

  return tactus_report_new (song, &options, NULL);
}

static void
replace_report (TactusReport **report, TactusReport *newer)
{
  tactus_report_unref (*report);
  *report = newer;
}

static void
check_song (Files *self, TactusLintFlags flags)
{
  g_autofree gboolean *wanted = g_new0 (gboolean, self->owners->len + 1);
  g_autoptr (TactusReport) report = NULL;

  for (guint i = 0; i < self->owners->len; i++)
    {
      wanted[i] = get_owner (self, i) != NULL;
      if (starts_file (self, i))
        get_owner (self, i)->is_left_alone =
            (flags & TACTUS_LINT_FIX) && tactus_song_get_chart (self->song, i)->converted;
    }

  self->options.wanted = self->options.lacks_siblings ? NULL : wanted;
  report = tactus_report_new (self->song, &self->options, NULL);

  if ((flags & TACTUS_LINT_FIX) && report->n_safe > 0)
    replace_report (&report, fix_files (self, report));
  if (flags & TACTUS_LINT_SYNC)
    replace_report (&report, check_sync (self, report->song));

  for (guint i = 0; i < self->owners->len; i++)
    if (starts_file (self, i))
      get_owner (self, i)->report = self->options.lacks_siblings
                                        ? tactus_report_ref (report)
                                        : tactus_report_new_part (report, i);

  self->options.wanted = NULL;
}

static void
read_versions (Files *self, const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++)
    {
      const TactusLintResult *result = g_ptr_array_index (results, i);

      if (i == 0 && tactus_lint_has_siblings (result->path))
        tactus_versions_read_song_folder (self->versions, self->folder);
      if (!g_hash_table_contains (self->versions, result->path))
        tactus_versions_read (self->versions, result->path);
    }
}

void
tactus_lint_song_files (const GPtrArray *results,
                        TactusSoundFolder *taiko_sounds,
                        const TactusLibraryOptions *options)
{
  TactusLintResult *first = g_ptr_array_index (results, 0);
  g_autofree char *folder = g_path_get_dirname (first->path);
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  g_autoptr (GHashTable) versions = tactus_versions_new ();
  Files self = { .folder = folder,
                 .versions = versions,
                 .owners = owners,
                 .options = { .folder = folder, .targets = options->targets } };

  if (options->flags & TACTUS_LINT_FIX)
    read_versions (&self, results);

  if (tactus_lint_has_siblings (first->path))
    load_together (&self, results, options->reading);
  else
    load_alone (&self, first, options->reading);

  if (self.song == NULL)
    return;

  if (self.song->family == TACTUS_FAMILY_TAIKO)
    self.options.sounds = taiko_sounds;

  check_song (&self, options->flags);
  tactus_song_unref (self.song);
}
