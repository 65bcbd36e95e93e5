/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/techmania/tactus-tech-records.h"

#include <glib/gi18n.h>

#include "formats/tactus-file.h"
#include "formats/techmania/tactus-tech-json.h"

#define CUSTOM_RULESET 2

static void
record_free (TactusTechRecord *self)
{
  for (guint i = 0; i < TACTUS_TECH_N_STAGES; i++)
    {
      g_free (self->pattern_guids[i]);
      g_free (self->fingerprints[i]);
    }
  g_free (self->guid);
  g_free (self->game_version);
  g_free (self);
}

static void
read_stages (TactusTechJson *json, JsonObject *object, const char *name, char **texts)
{
  g_autoptr (GPtrArray) items = tactus_tech_json_list_texts (json, object, name);

  for (guint i = 0; i < MIN (items->len, TACTUS_TECH_N_STAGES); i++)
    texts[i] = g_strdup (items->pdata[i]);
}

static TactusTechRecord *
read_record (TactusTechJson *json, JsonObject *object, gboolean is_setlist)
{
  TactusTechRecord *self = g_new0 (TactusTechRecord, 1);

  self->is_setlist = is_setlist;
  self->n_stages = is_setlist ? TACTUS_TECH_N_STAGES : 1;
  self->guid = tactus_tech_json_dup_text (json, object, is_setlist ? "setlistGuid" : "guid");
  self->ruleset = tactus_tech_json_get_int (json, object, "ruleset", 0);
  self->score = tactus_tech_json_get_int (json, object, "score", 0);
  self->medal = tactus_tech_json_get_int (json, object, "medal", 0);
  self->game_version = tactus_tech_json_dup_text (json, object, "gameVersion");

  if (is_setlist)
    {
      read_stages (json, object, "patternGuids", self->pattern_guids);
      read_stages (json, object, "patternFingerprints", self->fingerprints);
    }
  else
    {
      self->pattern_guids[0] = g_strdup (self->guid);
      self->fingerprints[0] = tactus_tech_json_dup_text (json, object, "fingerprint");
    }

  return self;
}

static void
read_records (TactusTechJson *json, JsonObject *root, gboolean of_setlists, GPtrArray *records)
{
  g_autoptr (GPtrArray) items =
      tactus_tech_json_list_objects (json, root, of_setlists ? "setlistRecords" : "records");

  for (guint i = 0; i < items->len; i++)
    {
      TactusTechRecord *record = read_record (json, items->pdata[i], of_setlists);

      if (record->guid != NULL && record->ruleset != CUSTOM_RULESET)
        g_ptr_array_add (records, record);
      else
        record_free (record);
    }
}

GPtrArray *
tactus_tech_records_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);
  TactusTechJson json = { NULL };
  g_autoptr (GBytes) bytes = tactus_file_read (path, &json.error);
  JsonObject *root = bytes != NULL ? tactus_tech_json_open (&json, bytes) : NULL;
  g_autofree char *version = tactus_tech_json_dup_text (&json, root, "version");

  if (tactus_tech_json_get_member (root, "records") == NULL || g_strcmp0 (version, "1") != 0)
    tactus_tech_json_fail (&json, _ ("not a TECHMANIA records file of version 1"));

  read_records (&json, root, FALSE, records);
  read_records (&json, root, TRUE, records);
  if (tactus_tech_json_close (&json, error))
    return g_steal_pointer (&records);

  tactus_file_prefix_error (error, path);
  return NULL;
}

const char *
tactus_tech_record_get_rank (const TactusTechRecord *self)
{
  static const struct
  {
    int above;
    const char *name;
  } ranks[] = { { 295000, "S++" }, { 290000, "S+" }, { 285000, "S" }, { 280000, "A++" },
                { 270000, "A+" },  { 260000, "A" },  { 220000, "B" } };

  for (guint i = 0; i < G_N_ELEMENTS (ranks); i++)
    if (self->score / (int) self->n_stages > ranks[i].above)
      return ranks[i].name;

  return "C";
}

const char *
tactus_tech_record_get_medal (const TactusTechRecord *self)
{
  static const char *const medals[] = { N_ ("no medal"), N_ ("All Combo"), N_ ("Perfect Play"),
                                        N_ ("Absolute Perfect") };

  return (guint) self->medal < G_N_ELEMENTS (medals) ? _ (medals[self->medal])
                                                     : _ ("unknown medal");
}

const char *
tactus_tech_record_get_ruleset (const TactusTechRecord *self)
{
  static const char *const rulesets[] = { N_ ("Standard ruleset"), N_ ("Legacy ruleset") };

  return (guint) self->ruleset < G_N_ELEMENTS (rulesets) ? _ (rulesets[self->ruleset])
                                                         : _ ("Unknown ruleset");
}

char *
tactus_tech_record_describe (const TactusTechRecord *self)
{
  return g_strdup_printf (_ ("%d (%s, %s), %s, game %s"), self->score,
                          tactus_tech_record_get_rank (self), tactus_tech_record_get_medal (self),
                          tactus_tech_record_get_ruleset (self),
                          self->game_version != NULL ? self->game_version : "?");
}

/* It holds the bytes of the path. It is no setting, since the command line has none. */
static char *
dup_memo_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "tactus", "techmania-records", NULL);
}

gboolean
tactus_tech_remember_records (const char *path, GError **error)
{
  g_autofree char *memo = dup_memo_path ();
  g_autofree char *folder = g_path_get_dirname (memo);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  g_mkdir_with_parents (folder, 0700);

  return g_file_set_contents (memo, absolute, -1, error);
}

static char *
recall_records (void)
{
  g_autofree char *memo = dup_memo_path ();
  g_autofree char *path = NULL;

  return g_file_get_contents (memo, &path, NULL, NULL) && g_file_test (path, G_FILE_TEST_EXISTS)
             ? g_steal_pointer (&path)
             : NULL;
}

char *
tactus_tech_records_find (void)
{
  const char *home = g_get_home_dir ();
  const char *prefix = g_getenv ("WINEPREFIX");
  g_autofree char *documents = g_build_filename (home, "Documents", NULL);
  g_autofree char *usual_prefix = g_build_filename (home, ".wine", NULL);
  g_autofree char *wine = g_build_filename (prefix != NULL ? prefix : usual_prefix, "drive_c",
                                            "users", g_get_user_name (), "Documents", NULL);
  const char *folders[] = { g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS), documents, home,
                            wine };
  char *path = recall_records ();

  for (guint i = 0; i < G_N_ELEMENTS (folders) && path == NULL; i++)
    {
      path = folders[i] != NULL ? g_build_filename (folders[i], "TECHMANIA", "records.json", NULL)
                                : NULL;
      if (path != NULL && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_clear_pointer (&path, g_free);
    }

  return path;
}
