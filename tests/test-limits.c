/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>
#include <unistd.h>

#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-cli.h"
#include "support/tactus-test-files.h"
#include "support/tactus-test-script.h"
#include "support/tactus-test-shapes.h"

/* The runs have 2 GiB of memory. "-m thorough" also opens what is just within each limit, and
 * "--verbose" gives the times. In the texts here, ' stands for ". */

#ifdef __SANITIZE_ADDRESS__
#define HAS_MEMORY_CAP FALSE
#else
#define HAS_MEMORY_CAP TRUE
#endif

#define BMSON "{'version':'1.0.0','info':{'init_bpm':120,'resolution':1},"
#define NOTES BMSON "'sound_channels':[{'name':'a','notes':["
#define TRACK "{'version':'2','trackMetadata':{},'patterns':["
#define OSU(mode)                                                                                  \
  "osu file format v14\n[General]\nMode:" mode "\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n"
#define STEPS "#BPMS:0=120;\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#NOTES:\n"

/* A file with one piece repeated, at most as often as its limit allows. */
typedef struct
{
  const char *file_name;
  const char *head;
  const char *piece;
  guint most;
  const char *tail;
  const char *refusal;
} Flood;

static const Flood floods[] = {
  { "notes.tja", "#START\n", "1212,\n", 500000, "#END\n", "2000000 notes" },
  { "measures.tja", "#START\n", ",\n", 1000000, "#END\n", "1000000 measures" },
  { "charts.tja", "", "#START\n#END\n", 1000, "", "1000 charts" },
  { "patterns.tech", TRACK, "{},", 999, "{}]}", "1000 patterns" },
  { "measures.ssc", STEPS, "0000\n,\n", 999999, "1000\n;", "1000000 measures" },
  { "stops.ssc", "#STOPS:", "0=0,", 1999996, "0=0;" STEPS "1000\n;", "2000000 timing entries" },
  { "charts.ssc", "", STEPS "1000\n;", 1000, "", "1000 charts" },
};

static void
check (const char *folder, const char *command, const char *file_name, const char *refusal)
{
  g_autoptr (TactusTestRun) run = tactus_test_run_cli (folder, "%s %s", command, file_name);

  g_test_message ("%s %s %s in %.2f s and %.0f MB", command, file_name,
                  refusal != NULL ? "refuses" : "works", run->cpu_seconds, run->peak_bytes / 1e6);
  if (run->status != (refusal != NULL ? 2 : 0)
      || (refusal != NULL
          && (strstr (run->err, refusal) == NULL || strstr (run->err, file_name) == NULL)))
    g_test_fail_printf ("%s %s ended with %d: %.300s", command, file_name, run->status, run->err);
}

static char *
repeat (const char *head, const char *piece, guint count, const char *tail)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);

  return g_strdelimit (g_string_free (g_string_append (text, tail), FALSE), "'", '"');
}

static void
check_flood (const Flood *flood, guint count, const char *refusal)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  char *text = repeat (flood->head, flood->piece, count, flood->tail);

  g_free (tactus_test_write (folder, flood->file_name, text, -1));
  g_free (text);
  check (folder, "info", flood->file_name, refusal);
}

static void
test_floods (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      check_flood (&floods[i], floods[i].most + 1, floods[i].refusal);
      if (g_test_thorough ())
        check_flood (&floods[i], floods[i].most, NULL);
    }
}

/* Only the memory at hand limits these. */
static void
test_unlimited (void)
{
  static const Flood many[] = {
    { "headers.tja", "", "TITLE:a\n", 200000, "" },
    { "commands.tja", "#START\n", "#SCROLL 1\n", 2100000, "#END\n" },
    { "comments.tja", "#START\n", "// a\n1 // b\n1 ,\n", 999999, "#END\n" },
    { "values.bmson", BMSON "'x':[", "0,", 4100000, "0]}" },
    { "points.osu", OSU ("3"), "0,-50\n", 2100000, "[HitObjects]\n0,0,0,1,0\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (many); i++)
    check_flood (&many[i], many[i].most, NULL);
}

static void
test_no_memory (void)
{
  static const Flood huge[] = {
    { "headers.tja", "", "A:\n", 22000000, "" },
    { "commands.tja", "#START\n", "#A\n", 22000000, "" },
    { "gaps.tja", "#START\n", "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ,",
      1000000, "" },
    { "values.bmson", BMSON "'x':[", "0,", 33000000, "0]}" },
    { "objects.bmson", BMSON "'x':[", "{},", 22000000, "{}]}" },
    { "unplaced.bmson", NOTES, "0,", 33000000, "0]}]}" },
    { "points.osu", OSU ("3"), "0,-50\n", 11000000, "" },
    { "values.tech", TRACK "{}],'x':[", "0,", 33000000, "0]}" },
  };

  if (!HAS_MEMORY_CAP)
    {
      g_test_skip ("AddressSanitizer cannot run under a cap on memory");
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (huge); i++)
    check_flood (&huge[i], huge[i].most, "not enough memory");
}

static void
test_notes_with_serial_numbers (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (GString) text = g_string_new (NOTES);
  guint n_notes = g_test_thorough () ? TACTUS_MAX_NOTES : 700000;

  for (guint i = 0; i < n_notes; i++)
    g_string_append_printf (text, "{'id':%u,'x':1,'y':%u}%s", i, i, i + 1 < n_notes ? "," : "]}]}");

  g_free (tactus_test_write (folder, "serial.bmson", g_strdelimit (text->str, "'", '"'), -1));
  check (folder, "info", "serial.bmson", NULL);
}

static void
test_notes (void)
{
  static const char *const shapes[] = { "notes.bms", "taiko.osu",  "mania.osu",
                                        "notes.ssc", "notes.tech", "notes.ez" };

  check_flood (&(Flood){ "notes.bmson", NOTES, "{'y':0},", .tail = "{}]}]}" }, TACTUS_MAX_NOTES,
               "2000000 notes");
  if (g_test_thorough ())
    check_flood (
        &(Flood){ "notes.bmson", NOTES, "{'x':1,'y':0,'l':0,'c':true},", .tail = "{}]}]}" },
        TACTUS_MAX_NOTES - 1, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

      tactus_test_write_shape (folder, shapes[i], TACTUS_MAX_NOTES + 1);
      check (folder, "info", shapes[i], "2000000 notes");
      if (!g_test_thorough ())
        continue;

      /* A backing track or a tempo may count as a note. */
      tactus_test_write_shape (folder, shapes[i], TACTUS_MAX_NOTES - 2);
      check (folder, "info", shapes[i], NULL);
    }
}

static void
test_bar_lines_are_not_notes (void)
{
  check_flood (&(Flood){ "full.ssc", STEPS, "1111\n1111\n1111\n1111\n,\n", .tail = ";" },
               TACTUS_MAX_NOTES / 16, NULL);
}

static void
test_far_notes (void)
{
  static const Flood far[] = {
    { "far.bmson", NOTES "{'x':1,'y':4000000}]}]}" },
    { "long.bmson", NOTES "{'x':1,'y':0,'l':4000000}]}]}" },
    { "far.bms", "#00002:1000000\n#00111:01\n" },
    { "taiko.osu", OSU ("1") "0,10\n[HitObjects]\n0,0,40000040,1,0\n" },
    { "mania.osu", OSU ("3") "0,10\n[HitObjects]\n0,0,40000040,1,0\n" },
    { "far.tech", TRACK "{'packedNotes':['Basic|960000000|0|']}]}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (far); i++)
    check_flood (&(Flood){ far[i].file_name, far[i].head, .tail = "" }, 0, "1000000 measures");
}

static void
test_file_size (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_auto (GStrv) extensions = tactus_formats_list_extensions (TACTUS_FORMATS_OPENED);

  for (GStrv extension = extensions; *extension != NULL; extension++)
    {
      g_autofree char *name = g_strconcat ("large", *extension, NULL);
      g_autofree char *path = tactus_test_write (folder, name, "", 0);

      g_assert_no_errno (truncate (path, TACTUS_MAX_FILE_BYTES + 1));
      if (!tactus_path_is_archive (path))
        check (folder, "info", name, "64 MiB");
    }

  check (folder, "lint", "large.tja", "64 MiB");
  check (folder, "records", "large.tech", "64 MiB");
  check_flood (&(Flood){ "full.tja", "TITLE:a\n", "// comment line\n", .tail = "//345678" },
               TACTUS_MAX_FILE_BYTES / 16 - 1, NULL);
}

static void
test_depth (void)
{
  static const char *const heads[][2] = { { "deep.bmson", BMSON "'x':" },
                                          { "deep.tech", TRACK "{}],'x':" } };

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    for (guint n = TACTUS_MAX_JSON_DEPTH - 1; n <= TACTUS_MAX_JSON_DEPTH; n++)
      {
        g_autofree char *tail = repeat ("", "]", n, "}");

        check_flood (&(Flood){ heads[i][0], heads[i][1], "[", .tail = tail }, n,
                     n < TACTUS_MAX_JSON_DEPTH ? NULL : "256 deep");
      }
}

/* Together they are larger than one chart may be. */
static void
test_archived_charts (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "set.osz", NULL);
  g_autofree char *map = repeat (OSU ("3") "[HitObjects]\n0,0,0,1,0\n",
                                 "// a remark that fills the line\n", 35000, "");
  struct archive *zip = archive_write_new ();

  archive_write_set_format_zip (zip);
  archive_write_open_filename (zip, path);
  for (guint i = 0; i < 64; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.osu", i);
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, name);
      archive_entry_set_mode (entry, AE_IFREG | 0644);
      archive_write_header (zip, entry);
      archive_write_data (zip, map, strlen (map));
      archive_entry_free (entry);
    }
  archive_write_free (zip);

  check (folder, "info", "set.osz", NULL);
}

static void
test_audio (void)
{
  static const float silence[10 * TACTUS_MAX_AUDIO_SECONDS + 1];
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusTestRun) run = NULL;

  g_free (tactus_test_write_audio (folder, "long.wav", TACTUS_TEST_WAV, 10, 1, silence,
                                   G_N_ELEMENTS (silence)));
  check (folder, "sync", "long.wav", "2 hours");

  g_free (tactus_test_write (folder, "a.tja", "OFFSET:-7201\n#START\n1,\n#END\n", -1));
  run = tactus_test_run_cli (folder, "render a.tja a.wav");
  g_assert_cmpint (run->status, ==, 2);
  g_assert_nonnull (strstr (run->err, "120 minutes"));
}

static void
test_edits (void)
{
  static const struct
  {
    Flood full;
    const char *script;
  } cases[] = {
    { { "a.tja", "#START\n0,\n", "1111111111111111,\n", 125000, "#END\n" },
      "!put-don !paste-text=1111, !duplicate-course=Easy insert-measure" },
    { { "a.tja", "#START\n", "0,\n", 1000000, "#END\n" },
      "!insert-measure !add-timed-course=Easy put-don" },
    { { "a.tja", "", "#START\n#END\n", 1000, "" }, "!add-course=Easy" },
    { { "a.bmson", NOTES "{'x':1,'y':3999999}]}]}", .tail = "" }, "!insert-measure" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const Flood *full = &cases[i].full;
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autofree char *text = repeat (full->head, full->piece, full->most, full->tail);
      g_autofree char *path = tactus_test_write (folder, full->file_name, text, -1);
      g_autoptr (TactusSong) song = tactus_test_load_song (path);

      g_object_unref (tactus_test_play (song, cases[i].script));
    }
}

int
main (int argc, char **argv)
{
  /* Meson sets it, and the runs would then fill every gigabyte that they only ask about. */
  g_unsetenv ("MALLOC_PERTURB_");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/limits/refuses-a-large-file", test_file_size);
  g_test_add_func ("/limits/refuses-too-many-notes", test_notes);
  g_test_add_func ("/limits/counts-no-bar-line-as-a-note", test_bar_lines_are_not_notes);
  g_test_add_func ("/limits/opens-notes-that-all-differ", test_notes_with_serial_numbers);
  g_test_add_func ("/limits/opens-much-of-what-has-no-limit", test_unlimited);
  g_test_add_func ("/limits/says-when-memory-runs-out", test_no_memory);
  g_test_add_func ("/limits/refuses-a-note-past-the-last-measure", test_far_notes);
  g_test_add_func ("/limits/refuses-too-much-of-anything-else", test_floods);
  g_test_add_func ("/limits/refuses-deep-json", test_depth);
  g_test_add_func ("/limits/opens-an-archive-of-large-charts", test_archived_charts);
  g_test_add_func ("/limits/refuses-long-audio", test_audio);
  g_test_add_func ("/limits/refuses-edits-that-would-pass-one", test_edits);

  return g_test_run ();
}
