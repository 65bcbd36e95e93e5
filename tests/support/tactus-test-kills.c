/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-kills.h"

#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>

#include "audio/tactus-sound-folder.h"
#include "edit/tactus-command.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "recovery/tactus-recovery.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"
#include "support/tactus-test-songs.h"

#define MAX_LOSS_MS 3000
#define N_CHARTS 3

/* Long enough for a kill to fall within its copying. */
#define SOUND_FRAMES (1 << 19)

#define BMSON                                                                                      \
  "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\",\"init_bpm\":120},\"sound_"           \
  "channels\":[{\"name\":\"kick.wav\",\"notes\":[{\"x\":1,\"y\":0}]}]}"

void
tactus_test_kills_add (const char *prefix, GTestDataFunc test)
{
  static const char *const names[] = { "tja", "several-files", "sound-renames", "never-saved-taiko",
                                       "never-saved-keys" };

  for (guint i = 0; i < TACTUS_TEST_N_KILL_KINDS; i++)
    {
      g_autofree char *path = g_strconcat (prefix, "/", names[i], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test);
    }
}

static char *
write_song (TactusTestKillKind kind, const char *folder, guint32 seed)
{
  static const float silence[SOUND_FRAMES];
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GBytes) tja = tactus_test_messy_song (rand, TACTUS_FAMILY_TAIKO);

  if (kind >= TACTUS_TEST_KILL_NEW_TAIKO)
    return NULL;
  if (kind == TACTUS_TEST_KILL_TJA)
    return tactus_test_write (folder, "song.tja", g_bytes_get_data (tja, NULL),
                              (gssize) g_bytes_get_size (tja));

  g_free (tactus_test_write_audio (folder, "kick.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44100, 1,
                                   silence, SOUND_FRAMES));
  g_free (tactus_test_write (folder, "b.bmson", BMSON, -1));
  g_free (tactus_test_write (folder, "c.bmson", BMSON, -1));

  return tactus_test_write (folder, "a.bmson", BMSON, -1);
}

TactusTestKill *
tactus_test_kill_new (TactusTestKillKind kind, guint round)
{
  static const guint save_odds[] = { 1, 40, 0 };
  TactusTestKill *self = g_new0 (TactusTestKill, 1);
  guint32 seed = g_test_rand_int ();

  self->kind = kind;
  self->folder = tactus_test_folder_new ();
  self->spare = tactus_test_folder_new ();
  self->path = write_song (kind, self->folder, seed);
  g_free (write_song (kind, self->spare, seed));
  self->save_odds = self->path != NULL ? save_odds[round % G_N_ELEMENTS (save_odds)] : 0;
  self->lifetime_ms =
      g_test_rand_int_range (self->save_odds > 0 ? 0 : MAX_LOSS_MS, MAX_LOSS_MS * 3 / 2);
  self->times = g_array_new (FALSE, FALSE, sizeof (gint64));

  return self;
}

void
tactus_test_kill_free (TactusTestKill *self)
{
  tactus_test_folder_free (self->folder);
  tactus_test_folder_free (self->spare);
  g_free (self->path);
  g_array_unref (self->times);
  g_free (self);
}

TactusDocument *
tactus_test_kill_open (TactusTestKillKind kind, const char *path)
{
  if (kind < TACTUS_TEST_KILL_NEW_TAIKO)
    return tactus_document_open (path, NULL, NULL);

  return tactus_document_new (kind == TACTUS_TEST_KILL_NEW_KEYS ? TACTUS_FAMILY_KEYS
                                                                : TACTUS_FAMILY_TAIKO);
}

GStrv
tactus_test_kill_list_commands (TactusTestKillKind kind, guint number)
{
  gboolean has_several = kind == TACTUS_TEST_KILL_SEVERAL_FILES || kind == TACTUS_TEST_KILL_RENAMES;
  guint place = number % (2 * (N_CHARTS - 1));
  const char *turn = !has_several                    ? ""
                     : place > 0 && place < N_CHARTS ? "next-chart "
                                                     : "previous-chart ";
  g_autofree char *script = kind == TACTUS_TEST_KILL_RENAMES && number % 3 == 1
                                ? g_strdup_printf ("%srename-sound::kick%u", turn, number)
                                : g_strdup_printf ("%sgo-to::%u put-note", turn, 100 + number);

  return g_strsplit (script, " ", -1);
}

void
tactus_test_kill_edit (TactusTestKillKind kind, TactusDocument *document, guint number)
{
  g_auto (GStrv) commands = tactus_test_kill_list_commands (kind, number);

  for (GStrv command = commands; *command != NULL; command++)
    {
      g_auto (GStrv) parts = g_strsplit (*command, "::", 2);
      g_autoptr (GError) error = NULL;

      tactus_command_run (tactus_command_find (parts[0]), tactus_document_get_editor (document),
                          parts[1], &error);
      g_assert_no_error (error);
    }
}

static const TactusSong *
get_song (TactusDocument *document)
{
  return tactus_editor_get_state (tactus_document_get_editor (document))->song;
}

static GPtrArray *
write_files (TactusDocument *document)
{
  const TactusSong *song = get_song (document);
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (guint i = 0; i < (song->family == TACTUS_FAMILY_KEYS ? song->charts->len : 1); i++)
    g_ptr_array_add (files, tactus_format_for_family (song->family)->write (song, i, NULL));

  return files;
}

/* By a file's bytes, the last edit after which it had them: a table for each file. */
static GPtrArray *
replay (const TactusTestKill *self)
{
  g_autofree char *name = g_path_get_basename (self->path != NULL ? self->path : "");
  g_autofree char *path = g_build_filename (self->spare, name, NULL);
  g_autoptr (TactusDocument) document = tactus_test_kill_open (self->kind, path);
  GPtrArray *versions = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  for (guint number = 0; number <= self->times->len; number++)
    {
      const TactusSong *before = get_song (document);
      g_autoptr (GPtrArray) files = NULL;

      if (number > 0)
        {
          tactus_test_kill_edit (self->kind, document, number);
          g_assert_true (get_song (document) != before);
        }

      files = write_files (document);
      for (guint i = 0; i < files->len; i++)
        {
          if (number == 0)
            g_ptr_array_add (versions,
                             g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                    (GDestroyNotify) g_bytes_unref, NULL));
          g_hash_table_insert (versions->pdata[i], g_bytes_ref (files->pdata[i]),
                               GUINT_TO_POINTER (number));
        }
    }

  return versions;
}

/* Each file must be just what some edit left. Returns the last edit that all of them have. */
static guint
count_kept (const GPtrArray *versions, TactusDocument *document)
{
  g_autoptr (GPtrArray) files = write_files (document);
  guint n_kept = G_MAXUINT;

  g_assert_cmpuint (files->len, ==, versions->len);
  for (guint i = 0; i < files->len; i++)
    {
      gpointer number;

      g_assert_true (
          g_hash_table_lookup_extended (versions->pdata[i], files->pdata[i], NULL, &number));
      n_kept = MIN (n_kept, GPOINTER_TO_UINT (number));
    }

  return n_kept;
}

static guint
check_disk (const TactusTestKill *self, const GPtrArray *versions)
{
  g_autoptr (TactusDocument) document = tactus_document_open (self->path, NULL, NULL);
  g_autoptr (TactusSoundFolder) folder = tactus_sound_folder_new (self->folder, TACTUS_FAMILY_KEYS);
  g_autofree char *original = g_build_filename (self->spare, "kick.wav", NULL);

  g_assert_nonnull (document);
  for (guint i = 0; self->kind != TACTUS_TEST_KILL_TJA && i < N_CHARTS; i++)
    {
      const char *name =
          tactus_chart_get_sound_name (tactus_song_get_chart (get_song (document), i), 0);
      g_autofree char *sound = tactus_sound_folder_find (folder, name, NULL, NULL);

      g_assert_nonnull (sound);
      g_assert_true (tactus_files_are_alike (sound, original));
    }

  return count_kept (versions, document);
}

/* A later save leaves none of the passing files. */
static void
check_sweeping (const TactusTestKill *self)
{
  g_autoptr (TactusDocument) document = tactus_document_open (self->path, NULL, NULL);
  g_autoptr (GPtrArray) before = tactus_test_list_tree (self->folder);
  g_autoptr (GPtrArray) after = NULL;

  for (guint i = 0; i < before->len; i++)
    g_assert_no_errno (g_utime (before->pdata[i], &(struct utimbuf){ 0 }));

  g_assert_true (tactus_test_save (document, NULL, NULL));
  after = tactus_test_list_tree (self->folder);
  for (guint i = 0; i < after->len; i++)
    g_assert_true (g_regex_match_simple ("\\.(tja|bmson|wav)$", after->pdata[i], 0, 0));

  g_test_message ("passing files swept: %u", before->len - after->len);
}

/* The author agrees to replace what the cut-off save has written. */
static void
save_recovered (TactusDocument *document)
{
  g_autoptr (GError) error = NULL;

  if (tactus_test_save (document, NULL, NULL))
    return;

  tactus_document_overrule (document);
  tactus_test_save (document, NULL, &error);
  g_assert_no_error (error);
}

void
tactus_test_kill_check (const TactusTestKill *self, gint64 killed)
{
  g_autoptr (GPtrArray) versions = replay (self);
  g_autoptr (GPtrArray) offered = tactus_recovery_list ();
  const TactusRecovery *recovery = offered->len > 0 ? offered->pdata[0] : NULL;
  guint n_kept = self->path != NULL ? check_disk (self, versions) : 0;
  gint64 loss_ms = 0;

  g_assert_cmpuint (offered->len, <=, 1);
  if (recovery != NULL)
    {
      guint n_drafted;

      g_assert_nonnull (recovery->document);
      n_drafted = count_kept (versions, recovery->document);
      if (self->path != NULL && n_drafted > n_kept)
        {
          save_recovered (recovery->document);
          g_assert_cmpuint (check_disk (self, versions), ==, n_drafted);
        }

      n_kept = MAX (n_kept, n_drafted);
      g_assert_true (tactus_recovery_discard (recovery, NULL));
    }

  if (self->path != NULL)
    check_sweeping (self);
  if (n_kept < self->times->len)
    loss_ms = (killed - g_array_index (self->times, gint64, n_kept)) / 1000;

  g_test_message ("kept %u of %u edits; oldest lost: %d ms", n_kept, self->times->len,
                  (int) loss_ms);
  g_assert_cmpint (loss_ms, <=, MAX_LOSS_MS);
}
