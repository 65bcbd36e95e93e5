/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "document/tactus-document-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-port-names.h"

static gboolean
is_on_disk (const TactusStoredFile *file)
{
  return file != NULL && file->path != NULL && !file->is_gone;
}

/* An import numbers the names of charts that share a mode and tier. */
static const char *
choose_new_name (const TactusChart *chart, const char *port_name)
{
  gsize length = strrchr (port_name, '.') - port_name;
  gboolean is_numbered = chart->origin != NULL && strncmp (chart->file_name, port_name, length) == 0
                         && chart->file_name[length] == '-'
                         && g_ascii_isdigit (chart->file_name[length + 1]);

  return is_numbered ? chart->file_name : port_name;
}

/* Where the chart's file would go if nothing were in the way, or NULL. */
static char *
dup_wanted_path (TactusDocument *self, guint chart)
{
  const TactusSong *song = tactus_document_get_song (self);
  const TactusStoredFile *file = tactus_document_get_file (self, chart);
  g_autofree char *name =
      song->family == TACTUS_FAMILY_KEYS ? tactus_song_name_chart_file (song, chart) : NULL;
  g_autofree char *folder = NULL;

  if (file == NULL || file->path == NULL)
    return name != NULL && self->folder != NULL ? g_build_filename (
               self->folder, choose_new_name (tactus_song_get_chart (song, chart), name), NULL)
                                                : NULL;
  if (file->is_protected)
    return g_strdup (file->copy_path);
  if (name == NULL || file->port_name == NULL || g_str_equal (name, file->port_name))
    return g_strdup (file->path);

  folder = g_path_get_dirname (file->path);
  return g_build_filename (folder, name, NULL);
}

static gboolean
is_at (const TactusStoredFile *file, const char *path)
{
  return is_on_disk (file) && g_str_equal (file->path, path);
}

/* Of two charts that want a path, it is the one's that has it, else the first one's. */
static gboolean
is_taken (TactusDocument *self, const GPtrArray *paths, const GPtrArray *deleted, guint chart)
{
  const char *path = paths->pdata[chart];
  gboolean is_vacated = FALSE;

  if (path == NULL || is_at (tactus_document_get_file (self, chart), path))
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    {
      gboolean is_there = is_at (tactus_document_get_file (self, i), path);

      if (g_strcmp0 (paths->pdata[i], path) == 0 && (i < chart || is_there))
        return TRUE;
      is_vacated |=
          is_there && paths->pdata[i] != NULL && !tactus_document_get_file (self, i)->is_protected;
    }

  for (guint i = 0; i < deleted->len; i++)
    is_vacated |= is_at (deleted->pdata[i], path);

  return !is_vacated && g_file_test (path, G_FILE_TEST_EXISTS);
}

GPtrArray *
tactus_document_plan_paths (TactusDocument *self)
{
  g_autoptr (GPtrArray) deleted = tactus_document_list_deleted (self);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  gboolean is_settled = FALSE;

  for (guint i = 0; i < tactus_song_count_files (tactus_document_get_song (self)); i++)
    g_ptr_array_add (paths, dup_wanted_path (self, i));

  /* A file that has to stay where it is may in turn be in another's way. */
  while (!is_settled)
    {
      is_settled = TRUE;
      for (guint i = 0; i < paths->len; i++)
        if (is_taken (self, paths, deleted, i))
          {
            const TactusStoredFile *file = tactus_document_get_file (self, i);

            g_free (paths->pdata[i]);
            paths->pdata[i] =
                is_on_disk (file) && !file->is_protected ? g_strdup (file->path) : NULL;
            is_settled = FALSE;
          }
    }

  return paths;
}

static gboolean
has_path (const GPtrArray *paths, const char *path)
{
  for (guint i = 0; i < paths->len; i++)
    if (g_strcmp0 (paths->pdata[i], path) == 0)
      return TRUE;

  return FALSE;
}

static char *
dup_copy_path (TactusDocument *self, const GPtrArray *paths, guint chart)
{
  g_autofree char *name = tactus_song_name_chart_file (tactus_document_get_song (self), chart);
  char *path;

  if (name == NULL)
    name = tactus_document_suggest_name (self, chart);

  path = g_build_filename (self->folder, name, NULL);
  *strrchr (name, '.') = '\0';

  for (guint number = 2; has_path (paths, path) || g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%u.bmson", name, number);

      g_free (path);
      path = g_build_filename (self->folder, numbered, NULL);
    }

  return path;
}

/* For each file, the path for a converted chart that waits for one, or NULL. */
static GPtrArray *
plan_copies (TactusDocument *self)
{
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (self);
  GPtrArray *copies = g_ptr_array_new_with_free_func (g_free);
  guint shown = tactus_editor_get_state (self->editor)->chart;

  g_ptr_array_set_size (copies, (int) paths->len);

  for (guint i = 0; i < paths->len; i++)
    {
      const TactusStoredFile *file = tactus_document_get_file (self, i);

      if (paths->pdata[i] == NULL && file != NULL && file->is_protected
          && (i == shown || tactus_document_chart_is_changed (self, i)))
        {
          copies->pdata[i] = dup_copy_path (self, paths, i);
          paths->pdata[i] = g_strdup (copies->pdata[i]);
        }
    }

  return copies;
}

char *
tactus_document_describe_copies (TactusDocument *self)
{
  g_autoptr (GPtrArray) copies = plan_copies (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < copies->len; i++)
    if (copies->pdata[i] != NULL)
      {
        g_autofree char *from = g_filename_display_basename (tactus_document_get_path (self, i));
        g_autofree char *to = g_filename_display_basename (copies->pdata[i]);

        g_string_append_printf (text, "%s%s → %s", text->len > 0 ? "\n" : "", from, to);
      }

  return g_string_free (text, text->len == 0);
}

void
tactus_document_accept_copies (TactusDocument *self)
{
  g_autoptr (GPtrArray) copies = plan_copies (self);

  for (guint i = 0; i < copies->len; i++)
    if (copies->pdata[i] != NULL)
      {
        TactusStoredFile *file = g_hash_table_lookup (
            self->files, tactus_stored_file_key (tactus_document_get_song (self), i));

        g_free (file->copy_path);
        file->copy_path = g_steal_pointer (&copies->pdata[i]);
      }
}

char *
tactus_document_describe_kept_name (TactusDocument *self)
{
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (self);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *wanted = dup_wanted_path (self, i);

      if (paths->pdata[i] != NULL && g_strcmp0 (wanted, paths->pdata[i]) != 0)
        {
          g_autofree char *kept = g_filename_display_basename (paths->pdata[i]);
          g_autofree char *taken = g_filename_display_basename (wanted);

          return g_strdup_printf (_ ("“%s” was not renamed: another file is called “%s”"), kept,
                                  taken);
        }
    }

  return NULL;
}

gboolean
tactus_document_find_unnamed (TactusDocument *self, guint *chart)
{
  g_autoptr (GPtrArray) paths = tactus_document_plan_paths (self);

  *chart = tactus_editor_get_state (self->editor)->chart;
  if (paths->pdata[MIN (*chart, paths->len - 1)] == NULL)
    return TRUE;

  for (*chart = 0; *chart < paths->len; ++*chart)
    if (paths->pdata[*chart] == NULL && tactus_document_chart_is_changed (self, *chart))
      return TRUE;

  return FALSE;
}

char *
tactus_document_dup_song_name (TactusDocument *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);
  const char *title = tactus_song_get_title (state->song, state->chart);
  const char *path = tactus_document_get_path (self, state->chart);

  return *title != '\0' ? g_strdup (title)
         : path != NULL ? g_filename_display_basename (path)
                        : g_strdup (_ ("Untitled"));
}

char *
tactus_document_suggest_name (TactusDocument *self, guint chart)
{
  const TactusSong *song = tactus_document_get_song (self);
  const char *extension = tactus_format_for_family (song->family)->extension;
  const char *path = tactus_document_get_path (self, chart);
  const char *title = tactus_song_get_title (song, chart);
  g_autofree char *name = NULL;

  if (path == NULL && song->family == TACTUS_FAMILY_KEYS)
    return (name = tactus_song_name_chart_file (song, chart)) != NULL
               ? g_steal_pointer (&name)
               : g_strdup (tactus_stored_file_key (song, chart));
  if (path == NULL)
    return g_strdelimit (g_strconcat (*title != '\0' ? title : _ ("Untitled"), extension, NULL),
                         "/\\:*?\"<>|", '_');

  name = g_filename_display_basename (path);
  if (!tactus_document_get_file (self, chart)->is_protected)
    return g_steal_pointer (&name);

  return g_strdup_printf ("%.*s-ez2%s", (int) (strrchr (name, '.') - name), name, extension);
}

guint
tactus_document_find_changed (TactusDocument *self)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);

  for (guint i = 0; i < state->song->charts->len; i++)
    if (tactus_document_chart_is_changed (self, (state->chart + i) % state->song->charts->len))
      return (state->chart + i) % state->song->charts->len;

  return state->chart;
}

gboolean
tactus_document_find_path (TactusDocument *self, const char *path, guint *chart)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);
  gboolean is_folder =
      state->song->family == TACTUS_FAMILY_KEYS && tactus_file_is_same (self->folder, path);

  for (guint i = 0; i < tactus_song_count_files (state->song); i++)
    {
      *chart = (state->chart + i) % state->song->charts->len;
      if (is_folder || tactus_file_is_same (tactus_document_get_path (self, *chart), path))
        return TRUE;
    }

  return FALSE;
}
