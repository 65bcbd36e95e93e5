/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech-report.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tactus-file.h"
#include "model/tactus-error.h"
#include "model/tactus-file-name.h"

#define MAX_DEPTH 16

/* What a search has found. Of a track, only its entries are kept. */
typedef struct
{
  GPtrArray *patterns;
  GPtrArray *setlists; /* TactusTechFile */
  GPtrArray *setlist_paths;
  GPtrArray *warnings;
} Found;

static void
entry_free (TactusTechEntry *self)
{
  g_free (self->path);
  g_free (self->guid);
  g_free (self->name);
  g_free (self->track_guid);
  g_free (self->track_title);
  g_free (self->fingerprint);
  g_array_unref (self->results);
  g_free (self);
}

static char *
dup_text (const char *text)
{
  return g_strdup (text != NULL ? text : "");
}

static TactusTechEntry *
add_entry (GPtrArray *entries, const char *path, const char *guid, const char *name)
{
  TactusTechEntry *self = g_new0 (TactusTechEntry, 1);

  self->path = g_strdup (path);
  self->guid = dup_text (guid);
  self->name = dup_text (name);
  self->results = g_array_new (FALSE, FALSE, sizeof (TactusTechResult));
  g_ptr_array_add (entries, self);

  return self;
}

static Found
found_new (void)
{
  return (Found){ .patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free),
                  .setlists =
                      g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_tech_file_free),
                  .setlist_paths = g_ptr_array_new_with_free_func (g_free),
                  .warnings = g_ptr_array_new_with_free_func (g_free) };
}

static void
found_clear (Found *self)
{
  g_ptr_array_unref (self->patterns);
  g_ptr_array_unref (self->setlists);
  g_ptr_array_unref (self->setlist_paths);
  g_ptr_array_unref (self->warnings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Found, found_clear)

static gboolean
add_file (Found *found, const char *path, GError **error)
{
  g_autoptr (TactusTechFile) file = tactus_tech_file_load (path, error);

  if (file == NULL)
    return FALSE;

  for (guint i = 0; i < file->patterns->len; i++)
    {
      const TactusTechPattern *pattern = file->patterns->pdata[i];
      TactusTechEntry *entry = add_entry (found->patterns, path, pattern->guid, pattern->name);

      entry->track_guid = dup_text (file->guid);
      entry->track_title = dup_text (file->title);
      entry->fingerprint = tactus_tech_pattern_dup_fingerprint (pattern);
      entry->is_certain = tactus_tech_pattern_is_certain (pattern);
    }

  if (file->is_setlist)
    {
      g_ptr_array_add (found->setlists, g_steal_pointer (&file));
      g_ptr_array_add (found->setlist_paths, g_strdup (path));
    }

  return TRUE;
}

static void
search (Found *found, const char *folder, guint depth)
{
  g_autoptr (GDir) dir = depth < MAX_DEPTH ? g_dir_open (folder, 0, NULL) : NULL;
  GList *names = NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    names = g_list_prepend (names, g_strdup (name));
  names = g_list_sort (names, (GCompareFunc) strcmp);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *path = g_build_filename (folder, name->data, NULL);
      g_autoptr (GError) error = NULL;

      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        search (found, path, depth + 1);
      else if (tactus_name_has_extension (name->data, ".tech") && !add_file (found, path, &error))
        g_ptr_array_add (found->warnings, g_strdup (error->message));
    }

  g_list_free_full (names, g_free);
}

/* Searches the game's folder @wanted, if @path is in its Tracks or Setlists. */
static void
search_game (Found *found, const char *path, const char *wanted)
{
  g_autofree char *folder = g_canonicalize_filename (path, NULL);

  for (char *last; (last = strrchr (folder, G_DIR_SEPARATOR)) != NULL;)
    {
      *last++ = '\0';
      if (g_ascii_strcasecmp (last, "Tracks") == 0 || g_ascii_strcasecmp (last, "Setlists") == 0)
        {
          g_autofree char *root = g_strconcat (folder, G_DIR_SEPARATOR_S, wanted, NULL);

          search (found, root, 0);
          return;
        }
    }
}

static const TactusTechEntry *
resolve (const GPtrArray *patterns, const TactusTechReference *reference)
{
  for (guint i = 0; i < patterns->len; i++)
    {
      const TactusTechEntry *entry = patterns->pdata[i];

      if (g_strcmp0 (entry->guid, reference->pattern_guid) == 0
          && g_strcmp0 (entry->track_guid, reference->track_guid) == 0)
        return entry;
    }

  return NULL;
}

static TactusTechValidity
compare (const TactusTechEntry *pattern, const char *fingerprint)
{
  if (g_strcmp0 (pattern->fingerprint, fingerprint) == 0)
    return TACTUS_TECH_VALID;

  return pattern->is_certain ? TACTUS_TECH_CHANGED : TACTUS_TECH_UNCERTAIN;
}

static TactusTechValidity
judge_stage (const TactusTechReport *self,
             const TactusTechFile *setlist,
             const GPtrArray *others,
             const TactusTechRecord *record,
             guint stage)
{
  for (guint i = 0; i < setlist->references->len; i++)
    {
      const TactusTechReference *reference = setlist->references->pdata[i];
      const TactusTechEntry *pattern;

      if (reference->is_hidden != (stage == TACTUS_TECH_N_STAGES - 1)
          || g_strcmp0 (reference->pattern_guid, record->pattern_guids[stage]) != 0)
        continue;

      pattern = resolve (self->patterns, reference);
      if (pattern == NULL)
        pattern = resolve (others, reference);

      return pattern != NULL ? compare (pattern, record->fingerprints[stage])
                             : TACTUS_TECH_NOT_FOUND;
    }

  return TACTUS_TECH_CHANGED;
}

static void
add_setlist (TactusTechReport *self,
             const TactusTechFile *setlist,
             const char *path,
             const GPtrArray *others)
{
  TactusTechEntry *entry = add_entry (self->setlists, path, setlist->guid, setlist->title);

  for (guint i = 0; i < self->records->len; i++)
    {
      TactusTechResult result = { .record = self->records->pdata[i] };

      if (!result.record->is_setlist || !g_str_equal (result.record->guid, entry->guid))
        continue;

      for (guint stage = 0; stage < TACTUS_TECH_N_STAGES && result.validity != TACTUS_TECH_CHANGED;
           stage++)
        {
          TactusTechValidity validity = judge_stage (self, setlist, others, result.record, stage);

          if (validity != TACTUS_TECH_VALID)
            result.validity = validity;
        }
      g_array_append_val (entry->results, result);
    }
}

static gboolean
uses_any (const TactusTechFile *setlist, const GPtrArray *patterns)
{
  for (guint i = 0; i < setlist->references->len; i++)
    if (resolve (patterns, setlist->references->pdata[i]) != NULL)
      return TRUE;

  return FALSE;
}

static void
add_setlists (TactusTechReport *self, Found *found, const char *path)
{
  g_auto (Found) game = found_new ();
  gboolean are_named = found->setlists->len > 0;
  gboolean has_searched = FALSE;

  if (!are_named)
    search_game (&game, path, "Setlists");

  for (guint i = 0, n = (are_named ? found : &game)->setlists->len; i < n; i++)
    {
      const Found *from = are_named ? found : &game;

      if (!are_named && !uses_any (from->setlists->pdata[i], self->patterns))
        continue;
      if (!has_searched)
        search_game (&game, path, "Tracks");
      has_searched = TRUE;
      add_setlist (self, from->setlists->pdata[i], from->setlist_paths->pdata[i], game.patterns);
    }
}

static void
judge_pattern (const TactusTechReport *self, TactusTechEntry *entry)
{
  for (guint i = 0; i < self->records->len; i++)
    {
      const TactusTechRecord *record = self->records->pdata[i];

      if (!record->is_setlist && g_str_equal (record->guid, entry->guid))
        g_array_append_vals (
            entry->results, &(TactusTechResult){ record, compare (entry, record->fingerprints[0]) },
            1);
    }
}

static gboolean
search_named (Found *found, const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_file (found, path, error);

  search (found, path, 0);
  if (found->patterns->len > 0 || found->setlists->len > 0)
    return TRUE;
  if (found->warnings->len > 0)
    return tactus_fail (error, TACTUS_ERROR_INVALID, "%s",
                        (const char *) found->warnings->pdata[0]);

  tactus_fail (error, TACTUS_ERROR_INVALID, _ ("the folder has no TECHMANIA patterns or setlists"));
  tactus_file_prefix_error (error, path);
  return FALSE;
}

TactusTechReport *
tactus_tech_report_new (const char *path, const char *records_path, GError **error)
{
  g_autoptr (TactusTechReport) self = g_new0 (TactusTechReport, 1);
  g_auto (Found) found = found_new ();

  self->patterns = g_ptr_array_ref (found.patterns);
  self->warnings = g_ptr_array_ref (found.warnings);
  self->setlists = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  self->records_path = records_path != NULL ? g_strdup (records_path) : tactus_tech_records_find ();
  self->records = self->records_path != NULL ? tactus_tech_records_load (self->records_path, error)
                                             : g_ptr_array_new ();
  if (self->records == NULL || !search_named (&found, path, error))
    return NULL;

  for (guint i = 0; i < self->patterns->len; i++)
    judge_pattern (self, self->patterns->pdata[i]);
  add_setlists (self, &found, path);

  return g_steal_pointer (&self);
}

void
tactus_tech_report_free (TactusTechReport *self)
{
  g_free (self->records_path);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_ptr_array_unref (self->patterns);
  g_ptr_array_unref (self->setlists);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

const char *
tactus_tech_validity_describe (TactusTechValidity validity)
{
  static const char *const words[] = {
    [TACTUS_TECH_VALID] = N_ ("Valid"),
    [TACTUS_TECH_CHANGED] = N_ ("No longer valid"),
    [TACTUS_TECH_UNCERTAIN] = N_ ("Probably no longer valid"),
    [TACTUS_TECH_NOT_FOUND] = N_ ("Track not found"),
  };

  return _ (words[validity]);
}
