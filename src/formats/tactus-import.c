/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tactus-import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/building/tactus-song-joining.h"
#include "formats/tactus-archive.h"
#include "formats/tactus-file.h"
#include "formats/tactus-garbling.h"
#include "formats/tactus-import-naming.h"
#include "formats/tactus-remark.h"
#include "model/tactus-error.h"

static void
file_free (TactusImportFile *file)
{
  g_free (file->name);
  g_clear_pointer (&file->song, tactus_song_unref);
  g_clear_error (&file->error);
  g_clear_pointer (&file->choices.random, g_array_unref);
  g_free (file);
}

static gpointer
copy_file (gconstpointer source, gpointer data)
{
  const TactusImportFile *file = source;
  TactusImportFile *copy = g_memdup2 (file, sizeof *file);

  copy->name = g_strdup (file->name);
  copy->song = file->song != NULL ? tactus_song_ref (file->song) : NULL;
  copy->error = file->error != NULL ? g_error_copy (file->error) : NULL;
  copy->choices.random = g_array_copy (file->choices.random);

  return copy;
}

TactusImport *
tactus_import_copy (const TactusImport *self)
{
  TactusImport *copy = g_memdup2 (self, sizeof *self);

  copy->folder = g_strdup (self->folder);
  copy->previews = g_strdupv (self->previews);
  copy->files = g_ptr_array_copy (self->files, copy_file, NULL);

  return copy;
}

void
tactus_import_free (TactusImport *self)
{
  g_free (self->folder);
  g_strfreev (self->previews);
  g_ptr_array_unref (self->files);
  g_free (self);
}

/* The first format in the table that @path is, or that the folder has charts of. */
static const TactusFormat *
find_format (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return tactus_format_for_path (path);

  for (const TactusFormat *format = tactus_formats; format->name != NULL; format++)
    {
      g_autoptr (GPtrArray) names = tactus_format_list_files (format, path);

      if (format->family == TACTUS_FAMILY_KEYS && names->len > 0)
        return format;
    }

  return NULL;
}

gboolean
tactus_import_is_needed (const char *path)
{
  const TactusFormat *format = find_format (path);

  return format != NULL && format->read == NULL;
}

static void
read_file (const TactusImport *self, TactusImportFile *file, const TactusReadOptions *options)
{
  g_autofree char *path = g_build_filename (self->folder, file->name, NULL);

  g_clear_pointer (&file->song, tactus_song_unref);
  g_clear_pointer (&file->choices.random, g_array_unref);
  file->choices =
      (TactusReadChoices){ .random = g_array_new (FALSE, FALSE, sizeof (TactusRandomChoice)) };
  file->song = tactus_format_load_noting (path, options, &file->choices, &file->error);
}

static gboolean
find_opened (TactusImport *self, const char *name, GError **error)
{
  for (self->opened = 0; self->opened < self->files->len; self->opened++)
    {
      const TactusImportFile *file = tactus_import_get_file (self, self->opened);

      if (name != NULL ? g_str_equal (file->name, name) : file->song != NULL)
        break;
    }

  if (self->opened == self->files->len)
    self->opened = 0;
  if (tactus_import_get_file (self, self->opened)->song != NULL)
    return TRUE;

  g_propagate_error (error, g_error_copy (tactus_import_get_file (self, self->opened)->error));
  return FALSE;
}

static void
leave_out_other_family (TactusImport *self)
{
  const TactusSong *opened = tactus_import_get_file (self, self->opened)->song;

  for (guint i = 0; i < self->files->len; i++)
    {
      TactusImportFile *file = tactus_import_get_file (self, i);

      if (file->song != NULL && !tactus_song_check_joins (file->song, opened, &file->error))
        {
          tactus_file_prefix_error (&file->error, file->name);
          g_clear_pointer (&file->song, tactus_song_unref);
        }
    }
}

TactusImport *
tactus_import_new (const char *path, const TactusReadOptions *options, GError **error)
{
  g_autofree char *name =
      g_file_test (path, G_FILE_TEST_IS_DIR) ? NULL : g_path_get_basename (path);
  g_autoptr (TactusImport) self = g_new0 (TactusImport, 1);
  g_autoptr (GPtrArray) names = NULL;

  self->folder = name != NULL ? g_path_get_dirname (path) : g_strdup (path);
  self->files = g_ptr_array_new_with_free_func ((GDestroyNotify) file_free);
  if (options != NULL)
    self->options = *options;

  names = tactus_format_list_files (find_format (path), self->folder);
  if (find_format (path)->is_whole_song)
    g_ptr_array_set_size (names, name != NULL ? 0 : 1);
  if (name != NULL && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
  g_return_val_if_fail (names->len > 0, NULL);

  for (guint i = 0; i < names->len; i++)
    {
      TactusImportFile *file = g_new0 (TactusImportFile, 1);

      file->name = g_strdup (names->pdata[i]);
      file->is_wanted = TRUE;
      read_file (self, file, &self->options);
      g_ptr_array_add (self->files, file);
    }

  self->options.encoding = g_intern_string (self->options.encoding);
  self->options.random = NULL;
  self->first_options = self->options;

  if (!find_opened (self, name, error))
    return NULL;

  leave_out_other_family (self);

  return g_steal_pointer (&self);
}

gboolean
tactus_import_unpack (TactusImport *self, GError **error)
{
  g_autofree char *path =
      g_build_filename (self->folder, tactus_import_get_file (self, self->opened)->name, NULL);
  char *folder;

  if (!tactus_path_is_archive (path))
    return TRUE;

  folder = tactus_archive_unpack_beside (path, error);
  if (folder == NULL)
    {
      tactus_file_prefix_error (error, path);
      return FALSE;
    }

  g_free (self->folder);
  self->folder = folder;

  return TRUE;
}

TactusReadChoices
tactus_import_merge_choices (const TactusImport *self)
{
  TactusReadChoices all = { NULL };

  for (guint i = 0; i < self->files->len; i++)
    {
      const TactusReadChoices *own = &tactus_import_get_file (self, i)->choices;

      all.has_lane_choice |= own->has_lane_choice;
      all.has_invisible |= own->has_invisible;
      all.looks_garbled |= own->looks_garbled;
    }

  return all;
}

/* Invisible notes alone are not worth a question: hardly anyone wants them. */
gboolean
tactus_import_has_choices (const TactusImport *self)
{
  const TactusReadChoices *choices = &tactus_import_get_file (self, 0)->choices;

  return self->files->len > 1 || choices->random->len > 0 || choices->has_lane_choice
         || self->previews != NULL;
}

static char *
describe_texts (const TactusSong *song)
{
  static const char *const names[] = { "artist", "subtitle", "genre" };
  const GPtrArray *sounds = tactus_song_get_chart (song, 0)->sounds;
  const char *title = tactus_song_get_title (song, 0);

  for (guint i = 0; i < G_N_ELEMENTS (names) + sounds->len; i++)
    {
      const char *text = i < G_N_ELEMENTS (names)
                             ? tactus_song_get_text (song, 0, names[i])
                             : tactus_chart_get_sound_name (tactus_song_get_chart (song, 0),
                                                            i - G_N_ELEMENTS (names));

      if (text != NULL && !g_str_is_ascii (text))
        return g_strjoin (" · ", title, text, NULL);
    }

  return g_strdup (title);
}

static GStrv
preview_file (const char *path)
{
  GStrv previews = g_new0 (char *, TACTUS_N_ENCODINGS + 1);

  for (guint i = 0; i < TACTUS_N_ENCODINGS; i++)
    {
      g_autoptr (TactusSong) song = tactus_format_load (
          path, &(TactusReadOptions){ .encoding = tactus_encodings[i].name }, NULL);

      previews[i] = song != NULL ? describe_texts (song) : g_strdup ("");
    }

  return previews;
}

void
tactus_import_make_previews (TactusImport *self)
{
  for (guint i = 0; i < self->files->len && self->previews == NULL; i++)
    {
      const TactusImportFile *file = tactus_import_get_file (self, i);
      g_autofree char *path = g_build_filename (self->folder, file->name, NULL);

      if (file->choices.looks_garbled)
        self->previews = preview_file (path);
    }
}

void
tactus_import_roll_dice (TactusImport *self)
{
  for (guint i = 0; i < self->files->len; i++)
    {
      GArray *choices = tactus_import_get_file (self, i)->choices.random;

      for (guint c = 0; c < choices->len; c++)
        {
          TactusRandomChoice *choice = &g_array_index (choices, TactusRandomChoice, c);

          choice->value = 1 + g_random_int_range (0, (int) choice->range);
        }
    }
}

static void
follow_choices (const TactusImport *self, TactusImportFile *file)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (guint));
  TactusReadOptions options = self->options;

  for (guint i = 0; i < file->choices.random->len; i++)
    g_array_append_val (values, g_array_index (file->choices.random, TactusRandomChoice, i).value);

  /* An encoding chosen for the garbled files is not meant for those in sound UTF-8. */
  if (self->first_options.encoding == NULL && !file->choices.looks_garbled
      && g_str_equal (file->song->form.encoding, "UTF-8"))
    options.encoding = NULL;

  options.random = values;
  if (values->len > 0 || options.encoding != self->first_options.encoding
      || options.lanes != self->first_options.lanes
      || options.keeps_invisible != self->first_options.keeps_invisible)
    read_file (self, file, &options);
}

void
tactus_import_follow_choices (TactusImport *self)
{
  for (guint i = 0; i < self->files->len; i++)
    if (tactus_import_get_file (self, i)->song != NULL)
      follow_choices (self, tactus_import_get_file (self, i));
}

/* NULL if there is no chart. */
static TactusSong *
gather_charts (TactusImport *self, guint *opened)
{
  g_autoptr (GPtrArray) songs = g_ptr_array_new ();
  guint n_charts = 0;

  *opened = 0;
  for (guint i = 0; i < self->files->len; i++)
    {
      TactusImportFile *file = tactus_import_get_file (self, i);

      if (file->is_wanted && file->song != NULL)
        follow_choices (self, file);
      if (!file->is_wanted || file->song == NULL)
        continue;

      if (i == self->opened)
        *opened = n_charts;
      n_charts += file->song->charts->len;
      g_ptr_array_add (songs, file->song);
    }

  return n_charts > 0 ? tactus_songs_join (songs, opened) : NULL;
}

TactusSong *
tactus_import_finish (TactusImport *self, guint *chart, GError **error)
{
  g_autoptr (TactusSong) song = gather_charts (self, chart);

  if (song == NULL)
    {
      tactus_fail (error, TACTUS_ERROR_INVALID, _ ("none of the chosen charts could be read"));
      tactus_file_prefix_error (error, self->folder);
      return NULL;
    }

  for (guint i = 0; i < self->files->len; i++)
    if (tactus_import_get_file (self, i)->error != NULL)
      tactus_format_remark_left_out (tactus_song_get_chart (song, *chart), TACTUS_REMARK_LEFT_OUT,
                                     tactus_import_get_file (self, i)->error);

  if (song->family == TACTUS_FAMILY_KEYS)
    tactus_import_name_song (song, *chart, self->folder,
                             tactus_import_get_file (self, self->opened)->song);

  return g_steal_pointer (&song);
}
