/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/tactus-cli-export.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "audio/tactus-sound-folder.h"
#include "document/tactus-parting.h"
#include "formats/bmson/tactus-song-json.h"
#include "formats/tactus-archive.h"
#include "formats/tactus-file.h"
#include "formats/tactus-import.h"
#include "formats/tja/tactus-tja.h"
#include "lint/tactus-report.h"
#include "model/tactus-error.h"

static const TactusFormat *
choose_format (const TactusCliOptions *options, const TactusSong *song, GError **error)
{
  const TactusFormat *format = options->to != NULL ? tactus_format_for_name (options->to)
                                                   : tactus_format_for_path (options->paths[1]);
  g_autofree char *extensions = tactus_formats_join_extensions (TACTUS_FORMATS_SAVED);
  const char *saved = tactus_format_for_family (song->family)->name;
  g_autofree char *exported = tactus_exporters_join_names (1U << song->family);
  g_autofree char *names = g_strjoin (", ", saved, *exported != '\0' ? exported : NULL, NULL);

  if (format == NULL || format->write == NULL)
    tactus_fail (
        error, TACTUS_ERROR_INVALID,
        _ ("no such format to write: the name must end in one of %s, or --to must say one of %s"),
        extensions, names);
  else if (format->family != song->family)
    tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("a %s chart cannot be saved as %s"),
                 tactus_format_for_family (song->family)->name, format->name);
  else if (options->charts != NULL || options->settings != NULL)
    tactus_fail (error, TACTUS_ERROR_INVALID,
                 _ ("--chart and --set are for exports; name a target with --to"));
  else
    return format;

  tactus_file_prefix_error (error, options->paths[1]);
  return NULL;
}

/* Saving over the file that was read is a save. Anything else must not replace a file unasked. */
static gboolean
may_write (const TactusCliOptions *options,
           const TactusChart *chart,
           const char *source,
           const char *path,
           GError **error)
{
  g_autoptr (GFile) from = g_file_new_for_path (source);
  g_autoptr (GFile) to = g_file_new_for_path (path);

  if (chart->origin != NULL && g_file_equal (from, to) && tactus_import_is_needed (source))
    return tactus_fail (error, TACTUS_ERROR_REFUSED,
                        _ ("%s: an import never replaces the file it came from"), path);

  if (options->force || !g_file_test (path, G_FILE_TEST_EXISTS)
      || (g_file_equal (from, to) && !chart->converted))
    return TRUE;

  tactus_fail (error, TACTUS_ERROR_REFUSED, _ ("the file exists; --force replaces it"));
  tactus_file_prefix_error (error, path);
  return FALSE;
}

/* One that could not be understood is copied as it is. */
static gboolean
save_song_file (const TactusCliOptions *options, const TactusSong *song, GError **error)
{
  g_autofree char *source = g_build_filename (options->paths[0], song->file->name, NULL);
  g_autofree char *path = g_build_filename (options->paths[1], song->file->name, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (!may_write (options, tactus_song_get_chart (song, 0), source, path, error))
    return FALSE;

  bytes = song->file->value != NULL ? tactus_song_json_write (song->file)
                                    : tactus_file_read (source, error);
  if (bytes != NULL && tactus_file_write (path, bytes, error))
    return TRUE;

  tactus_file_prefix_error (error, bytes != NULL ? path : source);
  return FALSE;
}

/* An archive's media are unpacked beside the chart. */
static void
warn_of_parting (const TactusCliOptions *options, const TactusSong *song, const char *path)
{
  const char *source = options->paths[0];
  g_autofree char *folder = tactus_file_dup_folder (source);
  g_autofree char *warning =
      tactus_path_is_archive (source) ? NULL : tactus_song_describe_parting (song, 0, folder, path);

  if (warning != NULL)
    tactus_cli_warn ("%s", warning);
}

static gboolean
save_folder (const TactusCliOptions *options,
             const TactusFormat *format,
             const TactusSong *song,
             GError **error)
{
  if (g_mkdir_with_parents (options->paths[1], 0777) != 0)
    return tactus_fail (error, TACTUS_ERROR_REFUSED, "%s: %s", options->paths[1],
                        g_strerror (errno));

  for (guint i = 0; i < song->charts->len; i++)
    {
      const TactusChart *chart = tactus_song_get_chart (song, i);
      g_autofree char *source = g_build_filename (options->paths[0], chart->file_name, NULL);
      g_autofree char *path = g_build_filename (options->paths[1], chart->file_name, NULL);

      if (i == 0)
        warn_of_parting (options, song, path);
      if (!may_write (options, chart, source, path, error)
          || !tactus_format_save (format, song, i, path, error))
        return FALSE;
    }

  return song->file == NULL || save_song_file (options, song, error);
}

static gboolean
unpack_media (const TactusCliOptions *options, const char *folder, GError **error)
{
  if (!tactus_path_is_archive (options->paths[0])
      || tactus_archive_unpack_media (options->paths[0], folder, error))
    return TRUE;

  tactus_file_prefix_error (error, folder);
  return FALSE;
}

static gboolean
save (const TactusCliOptions *options, const TactusSong *song, GError **error)
{
  const TactusFormat *format = choose_format (options, song, error);
  g_autofree char *folder = g_path_get_dirname (options->paths[1]);
  gboolean is_whole_song =
      song->family == TACTUS_FAMILY_KEYS && tactus_format_for_chart (song, 0)->is_whole_song;

  if (format == NULL)
    return FALSE;
  if (g_file_test (options->paths[0], G_FILE_TEST_IS_DIR)
      || (is_whole_song && tactus_format_for_path (options->paths[1]) == NULL))
    return unpack_media (options, options->paths[1], error)
           && save_folder (options, format, song, error);

  if (song->family == TACTUS_FAMILY_KEYS && song->charts->len > 1)
    tactus_cli_warn (
        _ ("%s: only the first of %u charts is written; name a folder and use --to bmson for all"),
        options->paths[1], song->charts->len);

  warn_of_parting (options, song, options->paths[1]);

  return may_write (options, tactus_song_get_chart (song, 0), options->paths[0], options->paths[1],
                    error)
         && unpack_media (options, folder, error)
         && tactus_format_save (format, song, 0, options->paths[1], error);
}

static void
report (const TactusCliOptions *options, const TactusSong *song)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  tactus_cli_report_remarks (options, song, builder);
  if (options->json)
    tactus_cli_print_json (json_builder_end_object (builder));
}

/* NULL where the song is to be saved in its own format, or no target is known. */
static const TactusExporter *
choose_exporter (const TactusCliOptions *options, const TactusSong *song)
{
  if (options->to != NULL)
    return tactus_exporter_find (options->to, song->family);
  if (tactus_format_for_path (options->paths[1]) == tactus_format_for_family (song->family))
    return NULL;

  return tactus_exporter_for_path (options->paths[1], song->family);
}

static void
warn_of_missing_audio (const char *path, const TactusSong *song)
{
  static const char *const rules[] = { "missing-audio", "missing-sound", NULL };
  g_autofree char *folder = tactus_file_dup_folder (path);
  g_autoptr (TactusReport) findings =
      tactus_report_new (song, &(TactusLintOptions){ .folder = folder, .only = rules }, NULL);

  for (guint i = 0; i < findings->findings->len; i++)
    tactus_cli_warn ("%s: %s", path, tactus_report_get_finding (findings, i)->message);
}

TactusExit
tactus_cli_convert (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusSong) song = tactus_cli_load (options, error);
  const TactusExporter *exporter = song != NULL ? choose_exporter (options, song) : NULL;

  if (exporter != NULL)
    return tactus_cli_export (options, exporter, song, error) ? TACTUS_EXIT_DONE
                                                              : TACTUS_EXIT_FAILED;
  if (song == NULL || !save (options, song, error))
    return TACTUS_EXIT_FAILED;

  report (options, song);
  warn_of_missing_audio (options->paths[tactus_path_is_archive (options->paths[0])], song);

  return TACTUS_EXIT_DONE;
}

TactusExit
tactus_cli_tidy (const TactusCliOptions *options, GError **error)
{
  g_autoptr (TactusSong) song = tactus_cli_load (options, error);
  g_autoptr (TactusSong) tidy = NULL;

  if (song == NULL)
    return TACTUS_EXIT_FAILED;

  if (song->family != TACTUS_FAMILY_TAIKO)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("only TJA files can be tidied"));
      tactus_file_prefix_error (error, options->paths[0]);
      return TACTUS_EXIT_FAILED;
    }

  tidy = tactus_tja_tidy (song);

  return save (options, tidy, error) ? TACTUS_EXIT_DONE : TACTUS_EXIT_FAILED;
}
