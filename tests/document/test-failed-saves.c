/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>

#include "edit/tactus-command.h"
#include "formats/tactus-file-passing.h"
#include "formats/tactus-file.h"
#include "formats/tactus-versions.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-saving.h"

#define NOBODY 65534
#define BMSON "{\"version\":\"1.0.0\",\"info\":{\"mode_hint\":\"ez2-7k\",\"init_bpm\":120}}"

typedef struct
{
  char *folder;
  char *first;
  char *second;
  TactusDocument *document;
} Song;

static gboolean
is_as_it_was (const char *path)
{
  g_autofree char *text = tactus_test_read (path);

  return g_str_equal (text, BMSON);
}

static void
assert_refused (const Song *song, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (tactus_test_save (song->document, NULL, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_assert_cmpstr (error->message, ==, pattern);

  g_assert_true (tactus_document_is_modified (song->document));
}

static void
try_full_disk (const Song *song)
{
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, usual.rlim_max }));
  assert_refused (song, "*a.bmson: *");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_true (is_as_it_was (song->first));
}

static void
try_read_only_folder (const Song *song)
{
  g_assert_no_errno (g_chmod (song->folder, 0500));
  assert_refused (song, "*a.bmson: you may not write to its folder");
  g_assert_no_errno (g_chmod (song->folder, 0700));
}

static void
try_read_only_file (const Song *song)
{
  g_assert_no_errno (g_chmod (song->second, 0400));
  assert_refused (song, "*b.bmson: the file is read-only\n\nSaved: a.bmson\nNot saved: b.bmson");
  g_assert_no_errno (g_chmod (song->second, 0600));
  g_assert_false (is_as_it_was (song->first));
  g_assert_true (is_as_it_was (song->second));
  g_assert_cmpuint (tactus_document_find_changed (song->document), ==, 1);
}

static void
try_vanished_drive (const Song *song)
{
  g_autofree char *away = g_strconcat (song->folder, "-away", NULL);

  g_assert_no_errno (g_rename (song->folder, away));
  assert_refused (song, "*a.bmson: its folder does not exist, or its drive is gone");
  g_assert_no_errno (g_rename (away, song->folder));
}

static void
try_newer_file (const Song *song)
{
  g_free (tactus_test_write (song->folder, "b.bmson", BMSON "\n", -1));
  assert_refused (song, "*\n\nb.bmson");
  g_assert_true (is_as_it_was (song->first));
  tactus_document_overrule (song->document);
}

/* Once the trouble is over, saving works and nothing is left lying about. */
static void
go_through (void (*trouble) (const Song *song))
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *first = tactus_test_write (folder, "a.bmson", BMSON, -1);
  g_autofree char *second = tactus_test_write (folder, "b.bmson", BMSON, -1);
  g_autoptr (TactusDocument) document = tactus_document_open (first, NULL, NULL);
  TactusEditor *editor = tactus_document_get_editor (document);
  g_autoptr (GPtrArray) files = NULL;

  for (guint chart = 2; chart-- > 0;)
    {
      tactus_editor_show_chart (editor, chart, TACTUS_PATH_NORMAL);
      g_assert_true (tactus_command_run (tactus_command_find ("add-bpm"), editor, "177", NULL));
    }

  trouble (&(Song){ folder, first, second, document });

  g_assert_true (tactus_test_save (document, NULL, NULL));
  g_assert_false (is_as_it_was (first) || is_as_it_was (second));
  files = tactus_test_list_tree (folder);
  g_assert_cmpuint (files->len, ==, 2);
}

/* Permissions do not bind root. LeakSanitizer cannot check a process that has changed its user. */
static void
test_trouble (gconstpointer trouble)
{
  if (g_test_subprocess ())
    {
      gboolean is_root = getuid () == 0;

      if (is_root)
        g_assert_no_errno (setuid (NOBODY));
      go_through ((void (*) (const Song *)) trouble);
      if (is_root)
        _exit (0);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

static void
test_versions (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.tja", "one", -1);
  g_autoptr (GHashTable) versions = tactus_versions_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (tactus_versions_check (versions, path, NULL));
  tactus_versions_read (versions, path);
  g_assert_true (tactus_versions_check (versions, path, NULL));

  g_free (tactus_test_write (folder, "a.tja", "two", -1));
  g_assert_false (tactus_versions_check (versions, path, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_no_errno (g_unlink (path));
  g_assert_true (tactus_versions_check (versions, path, NULL));
}

static void
test_attributes (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.tja", "old", -1);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  gboolean has_tag = g_file_set_attribute_string (file, "xattr::tag", "mine", 0, NULL, NULL);
  gboolean is_given_away = chown (path, NOBODY, NOBODY - 1) == 0;
  g_autoptr (GFileInfo) info = NULL;

  if (!has_tag && !is_given_away)
    g_test_skip ("Needs extended attributes, or root");

  g_assert_true (tactus_file_write (path, bytes, NULL));
  info = g_file_query_info (file, "unix::*,xattr::*", 0, NULL, NULL);
  if (has_tag)
    g_assert_cmpstr (g_file_info_get_attribute_string (info, "xattr::tag"), ==, "mine");
  if (is_given_away)
    {
      g_assert_cmpuint (g_file_info_get_attribute_uint32 (info, "unix::uid"), ==, NOBODY);
      g_assert_cmpuint (g_file_info_get_attribute_uint32 (info, "unix::gid"), ==, NOBODY - 1);
    }
}

static void
test_sweeping (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *theirs = tactus_test_write (folder, "a.part", "", -1);
  g_autofree char *stale = tactus_file_dup_passing_path (theirs);
  g_autofree char *fresh = tactus_file_dup_passing_path (theirs);

  g_assert_true (g_file_set_contents (stale, "", 0, NULL));
  g_assert_true (g_file_set_contents (fresh, "", 0, NULL));
  g_assert_no_errno (g_utime (stale, &(struct utimbuf){ 0 }));
  g_assert_no_errno (g_utime (theirs, &(struct utimbuf){ 0 }));

  tactus_file_sweep (folder);
  g_assert_false (g_file_test (stale, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (fresh, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (theirs, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/failed-saves/no-room-keeps-the-old-file", try_full_disk, test_trouble);
  g_test_add_data_func ("/failed-saves/read-only-folder", try_read_only_folder, test_trouble);
  g_test_add_data_func ("/failed-saves/half-a-song-says-which-half", try_read_only_file,
                        test_trouble);
  g_test_add_data_func ("/failed-saves/vanished-drive", try_vanished_drive, test_trouble);
  g_test_add_data_func ("/failed-saves/one-newer-file-stops-all", try_newer_file, test_trouble);
  g_test_add_func ("/failed-saves/only-a-known-version-may-be-replaced", test_versions);
  g_test_add_func ("/file/keeps-its-owner-and-attributes", test_attributes);
  g_test_add_func ("/file/only-stale-passing-files-are-swept", test_sweeping);

  return g_test_run ();
}
