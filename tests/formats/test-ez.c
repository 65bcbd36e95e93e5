/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "audio/tactus-decoder.h"
#include "audio/tactus-ssf.h"
#include "edit/tactus-draft.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/ez/tactus-ez-private.h"
#include "formats/tactus-file.h"
#include "formats/tactus-format.h"
#include "model/tactus-error.h"
#include "model/tactus-song-file.h"
#include "support/tactus-test-export.h"

#define CHART "StreetMix1p-demo-hd.ez"
#define PICK(rand, n) ((guint) g_rand_int_range (rand, 0, n))

static void
put (GByteArray *out, guint size, guint32 value)
{
  guint32 word = GUINT32_TO_LE (value);

  g_byte_array_append (out, (const guint8 *) &word, size);
}

static void
put_float (GByteArray *out, float value)
{
  guint32 word;

  memcpy (&word, &value, sizeof word);
  put (out, 4, word);
}

/* @noise is NULL for zeros. */
static void
pad_to (GByteArray *out, guint end, GRand *noise)
{
  while (out->len < end)
    put (out, 1, noise != NULL ? g_rand_int (noise) : 0);
}

static void
put_text (GByteArray *out, const char *text, guint size, GRand *noise)
{
  guint end = out->len + size;

  g_byte_array_append (out, (const guint8 *) text, (guint) strlen (text) + 1);
  pad_to (out, end, noise);
}

static void
put_record (GByteArray *out, GRand *rand, guint version, guint tick, GRand *noise)
{
  static const float numbers[] = { 175.3F, 90, 1000, 1.5F, 1001, 0, -0.0F, -3, INFINITY, NAN };
  guint end = out->len + (version == 4 ? 10 : version < 7 ? 11 : 13);
  guint type = PICK (rand, 2) ? 1 : PICK (rand, 10);

  put (out, 4, tick);
  put (out, 1, type);
  if (type == 1)
    {
      put (out, version < 7 ? 1 : 2, PICK (rand, 8) ? PICK (rand, 5) : PICK (rand, 3000));
      put (out, 1, PICK (rand, 2) ? 127 : PICK (rand, 256));
      put (out, 1, PICK (rand, 2) ? 64 : PICK (rand, 256));
      put (out, 1, PICK (rand, 14));
      put (out, version == 4 ? 1 : 2, PICK (rand, 2) ? PICK (rand, 8) : PICK (rand, 500));
    }
  else if (type == 3 || type == 6)
    put_float (out, numbers[PICK (rand, G_N_ELEMENTS (numbers))]);
  else if (type != 5)
    put (out, type == 2 || type == 4 ? 1 : 4, g_rand_int (rand));
  pad_to (out, end, noise);
}

static void
put_track (GByteArray *out, GRand *rand, guint version, GRand *noise)
{
  g_autoptr (GByteArray) records = g_byte_array_new ();
  guint tick = 0;

  for (guint n = PICK (rand, 7); n > 0; n--)
    {
      tick = noise != NULL && PICK (rand, 6) == 0 ? PICK (rand, 900) : tick + PICK (rand, 3) * 24;
      put_record (records, rand, version, tick, noise);
    }
  if (noise != NULL && PICK (rand, 6) == 0)
    pad_to (records, records->len + PICK (rand, 10), noise);

  put_text (out, "EZTR", 6, noise);
  put_text (out, PICK (rand, 2) ? "" : "\xb5\xe5\xb7\xb3", 64, noise);
  put (out, 4, PICK (rand, 2) ? tick : PICK (rand, 2000));
  put (out, 4, records->len);
  g_byte_array_append (out, records->data, records->len);
}

/* Half of them have noise wherever the format has room for it. */
static GBytes *
make_ez (GRand *rand, guint version)
{
  static const guint measures[] = { 192, 192, 192, 96, 7, 0 };
  static const float tempi[] = { 140, 175.3F, 90, 0, 2000, NAN };
  GByteArray *out = g_byte_array_new ();
  GRand *noise = PICK (rand, 2) ? rand : NULL;
  guint n_tracks = 24 + PICK (rand, 73);

  put_text (out, "EZFF", 5, NULL);
  put (out, 1, version);
  put_text (out, "\xb3\xeb\xb7\xa1", 64, noise);
  put_text (out, noise != NULL ? "\xff\xfe" : "", 64, noise);
  put (out, 2, measures[PICK (rand, G_N_ELEMENTS (measures))]);
  put_float (out, tempi[PICK (rand, G_N_ELEMENTS (tempi))]);
  put (out, 2, n_tracks);
  put (out, 4, PICK (rand, 3000));
  put_float (out, tempi[PICK (rand, G_N_ELEMENTS (tempi))]);
  for (guint i = 0; i < n_tracks; i++)
    put_track (out, rand, version, noise);
  if (noise != NULL)
    pad_to (out, out->len + PICK (rand, 4), noise);

  return g_byte_array_free_to_bytes (out);
}

static void
write_file (const char *folder, const char *name, const void *data, gssize size)
{
  g_free (tactus_test_write (folder, name, data, size));
}

static void
write_bytes (const char *folder, const char *name, GBytes *bytes)
{
  write_file (folder, name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static GBytes *
read_bytes (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return tactus_file_read (path, NULL);
}

static void
assert_same_file (const char *folder, const char *other, const char *name)
{
  g_autoptr (GBytes) first = read_bytes (folder, name);
  g_autoptr (GBytes) second = read_bytes (other, name);

  g_assert_cmpint (first == NULL, ==, second == NULL);
  if (first != NULL && !g_bytes_equal (first, second))
    g_error ("%s differs between %s and %s", name, folder, other);
}

static TactusSong *
read_bmson (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  TactusSong *song = tactus_bmson_read (bytes, "a.bmson", NULL, &error);

  g_assert_no_error (error);
  return song;
}

static TactusSong *
make_song (const char *info, const char *root)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  g_string_printf (text,
                   "{'version':'1.0.0','info':{'title':'Demo','level':3,'init_bpm':120,'mode_hint':"
                   "'ez2-5k'%s}%s}",
                   info, root);
  g_strdelimit (text->str, "'", '"');
  bytes = g_string_free_to_bytes (text);

  return read_bmson (bytes);
}

static void export(const char *target, const TactusSong *song, const char *source, const char *out)
{
  tactus_export_unref (tactus_test_export (target, song, source, out, NULL));
}

/* Three frames of 16-bit mono at 22050 Hz, and a stray byte. */
static const char ssf[] = "\1\0\x22\x56\0\0\x44\xac\0\0\2\0\x10\0\6\0\0\0\0\x40\0\xc0\0\x20!!";

static void
write_companions (const char *folder)
{
  write_file (folder, "StreetMix1p-demo-hd.ezi",
              "4 1 gone.wav\r\n C#0 1 Kick.wav\r\n2 2 snare.wav x.wav\r\n9 1 Kick.wav", -1);
  write_file (folder, "StreetMix1p-demo-hd.ini",
              "; mine\r\n[general]\r\nLEVEL=7\r\n[JudgmentDelta]\r\n\"Cool\" = \"30\"\r\n", -1);
  write_file (folder, "Kick.ssf", ssf, sizeof ssf - 1);
  write_file (folder, "snare.ezw", ssf, sizeof ssf - 1);
}

static void
test_returns_byte_for_byte (void)
{
  static const char *const others[] = { "StreetMix1p-demo-hd.ezi", "StreetMix1p-demo-hd.ini",
                                        "Kick.ssf", "snare.ezw" };

  for (guint seed = 0; seed < (g_test_thorough () ? 3000 : 60); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GBytes) bytes = make_ez (rand, 4 + seed % 5);
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
      g_autofree char *name =
          seed % 2 ? g_strdup (CHART)
                   : g_strconcat (tactus_modes[seed % TACTUS_N_MODES].file_prefix, "2p-x.ez", NULL);
      g_autoptr (TactusSong) song = NULL;
      g_autoptr (TactusSong) again = NULL;
      g_autoptr (GBytes) saved = NULL;

      g_test_message ("seed %u", seed);
      write_bytes (folder, name, bytes);
      if (seed % 4 == 1)
        write_companions (folder);

      song = tactus_test_load_song (folder);
      saved = tactus_bmson_write (song, 0, NULL);
      again = read_bmson (saved);
      export("ez", seed % 7 == 0 ? song : again, folder, out);

      assert_same_file (folder, out, name);
      for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        assert_same_file (folder, out, others[i]);
    }
}

static TactusEzFile *
parse (const char *folder, const char *name)
{
  g_autoptr (GBytes) bytes = read_bytes (folder, name);

  g_assert_nonnull (bytes);
  return tactus_ez_file_parse (bytes, NULL);
}

static TactusSong *
add_note (const TactusSong *song, guint measure, TactusNote note)
{
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusDraft) draft = tactus_draft_new (map);

  note.kind = TACTUS_NOTE_KEY;
  note.at = TACTUS_FRACTION (0, 1);
  tactus_draft_add_note (draft, TACTUS_POSITION (measure, 0, 1), &note);

  return tactus_draft_finish (draft, NULL);
}

static void
test_edit_changes_one_track (void)
{
  for (guint seed = 0; seed < 15; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      guint version = 4 + seed % 5;
      g_autoptr (GBytes) bytes = make_ez (rand, version);
      g_autoptr (TactusEzFile) old = tactus_ez_file_parse (bytes, NULL);
      g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
      g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
      g_autoptr (TactusSong) song = NULL;
      g_autoptr (TactusSong) edited = NULL;
      g_autoptr (TactusEzFile) file = NULL;
      guint ticks = tactus_ez_file_get_measure (old);

      write_bytes (folder, CHART, bytes);
      write_companions (folder);
      song = tactus_test_load_song (folder);
      g_assert_cmpfloat (tactus_song_get_number (song, 0, "level", 0), ==, 7);
      g_assert_cmpfloat (tactus_song_get_deltas (song, 0, TACTUS_DELTAS_JUDGEMENT).values[1], ==,
                         30);
      g_assert_cmpint (tactus_song_get_tier (song, 0), ==, TACTUS_TIER_HD);

      edited = add_note (song, 500, (TactusNote){ .lane = 11, .length = { 40, 1 } });
      export("ez", edited, folder, out);
      file = parse (out, CHART);

      g_assert_cmpuint (file->head[TACTUS_EZ_AT_VERSION], ==, version == 4 ? 8 : version);
      g_assert_cmpuint (tactus_le_get (file->head + TACTUS_EZ_AT_TOTAL, 4), ==,
                        500 * (guint64) ticks + 48);
      g_assert_cmpuint (tactus_ez_track_get_last_tick (&file->tracks[3]), ==,
                        500 * (guint64) ticks);
      assert_same_file (folder, out, "StreetMix1p-demo-hd.ezi");
      for (guint t = 0; t < old->n_tracks; t++)
        {
          g_assert_cmpmem (file->tracks[t].head, TACTUS_EZ_AT_TRACK_TICKS, old->tracks[t].head,
                           TACTUS_EZ_AT_TRACK_TICKS);
          g_assert_cmpuint (file->tracks[t].records->len, ==,
                            old->tracks[t].records->len + (t == 3));
          for (guint i = 0; t != 3 && i < old->tracks[t].records->len; i++)
            g_assert_cmpmem (tactus_ez_track_get (&file->tracks[t], i)->data, 8,
                             tactus_ez_track_get (&old->tracks[t], i)->data, 8);
        }
    }
}

static void
test_notes_keep_their_times (gconstpointer target)
{
  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (TactusSong) song = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, "A; 曲");
      g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
      g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
      g_autoptr (TactusSong) back = NULL;
      g_autoptr (GBytes) saved = NULL;

      tactus_test_write_song_audio (source);
      export(target, song, source, out);
      back = tactus_test_load_song (out);
      tactus_test_assert_same_notes (song, back, 0, 0.001,
                                     TACTUS_TEST_SAME_LANES | TACTUS_TEST_SAME_BACKGROUND);

      /* Our own files need no members of our own. */
      saved = tactus_bmson_write (back, 0, NULL);
      g_assert_null (g_strstr_len (g_bytes_get_data (saved, NULL),
                                   (gssize) g_bytes_get_size (saved), "x_form"));
      g_assert_cmpstr (tactus_song_get_title (back, 0), ==,
                       g_str_equal (target, "ez") ? "a" : "A, 曲");
    }
}

#define KICKS(notes) ",'sound_channels':[{'name':'kick.wav','notes':[" notes "]}]"

static void
test_fast_tempo_keeps_time (void)
{
  g_autoptr (TactusSong) song = make_song (
      "",
      ",'bpm_events':[{'y':240,'bpm':8000},{'y':9840,'bpm':150}],'stop_events':[{'y':240,'duration'"
      ":19200}]" KICKS ("{'x':11,'y':0},{'x':12,'y':5040},{'x':13,'y':12000,'l':480}"));
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusExport) done = tactus_test_export ("ez2port", song, NULL, out, NULL);
  g_autoptr (TactusSong) back = tactus_test_load_song (out);

  g_assert_nonnull (tactus_export_find_loss (done, "tempo-limit"));
  g_assert_nonnull (tactus_export_find_loss (done, "stops"));
  tactus_test_assert_same_notes (song, back, 0, 0.001, TACTUS_TEST_SAME_LANES);
}

static void
test_rounding_does_not_add_up (void)
{
  g_autoptr (TactusSong) song =
      make_song ("", ",'bpm_events':[{'y':240,'bpm':0.5},{'y':243,'bpm':600},{'y':480,'bpm':1},{'y'"
                     ":482,'bpm':600}]" KICKS ("{'x':11,'y':0},{'x':12,'y':400},{'x':13,'y':960}"));
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusSong) back = NULL;

  export("ez2port", song, NULL, out);
  back = tactus_test_load_song (out);
  tactus_test_assert_same_notes (song, back, 0, 60.0 / 600 / 48, TACTUS_TEST_SAME_LANES);
}

static void
test_slices_get_new_slots (void)
{
  g_autoptr (TactusSong) song =
      make_song ("", ",'x_ez':{'file':'streetmix1p-a.ez','tracks':22},'sound_channels':["
                     "{'name':'kick.wav','notes':[{'x':11,'y':0},{'x':12,'y':5,'c':true}]},{'name':"
                     "'gone.wav','x_ez_slot':7,'notes':[{'x':0,'y':0,'x_track':3}]}]");
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autofree char *path = g_build_filename (out, "streetmix1p-a.ezi", NULL);
  g_autofree char *list = NULL;
  g_autoptr (TactusEzFile) file = NULL;

  tactus_test_write_song_audio (source);
  export("ez", song, source, out);
  list = tactus_test_read (path);
  file = parse (out, "streetmix1p-a.ez");

  g_assert_true (g_str_has_prefix (list, "7 1 gone.wav\n8 1 kick_0_10.wav\n9 1 kick_10_"));
  g_assert_cmpuint (tactus_ez_track_get (&file->tracks[1], 0)->data[0], ==, 7);
  g_assert_cmpuint (tactus_ez_track_get (&file->tracks[4], 0)->data[0], ==, 9);
}

static void
assert_picture (const char *folder, const char *name, guint width, guint height, guint32 middle)
{
  g_autoptr (GBytes) bytes = read_bytes (folder, name);
  const guint8 *data = g_bytes_get_data (bytes, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 54 + width * height * 3);
  g_assert_cmpmem (data, 2, "AW", 2);
  g_assert_cmpuint (tactus_le_get (data + 18, 4) ^ 0xCFA1, ==, width);
  g_assert_cmphex (tactus_le_get (data + 54 + (gsize) (height / 2 * width + width / 2) * 3, 3), ==,
                   middle);
}

static void
test_package (void)
{
  g_autoptr (TactusSong) song =
      make_song (",'back_image':'a.png'",
                 ",'x_scroll_events':[{'y':480,'rate':2}],'bga':{'bga_header':[{'id':1,'name':'my "
                 "film.mp4'}],'bga_events':[{'id':1,'y':240}]}" KICKS (
                     "{'x':1,'y':0},{'x':31,'y':480},{'x':15,'y':960,'l':240,'x_vel':90}"));
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 40, 30);
  g_autoptr (TactusTestFolder) source = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autofree char *png = g_build_filename (source, "a.png", NULL);
  g_autofree char *path = g_build_filename (out, "song.ini", NULL);
  g_autofree char *ini = NULL;
  g_autoptr (TactusEzFile) file = NULL;
  g_autoptr (TactusSong) back = NULL;

  gdk_pixbuf_fill (picture, 0x204080FF);
  g_assert_true (gdk_pixbuf_save (picture, png, "png", NULL, NULL));
  write_file (source, "my film.mp4",
              "\0\0\0\x18"
              "ftypisom",
              12);
  tactus_test_write_song_audio (source);
  tactus_song_file_set (song, "key", g_variant_new_string ("own"));
  export("ez2port", song, source, out);

  ini = tactus_test_read (path);
  g_assert_cmpstr (ini, ==,
                   "[Song]\nKey = own\nTitle = Demo\nArtist = \nGenre = \nCategory = 48\nConverter "
                   "= Tactus " PACKAGE_VERSION "\n\n"
                   "[Charts]\nStreetMix.NM = 3 ; streetmix1p-own.ez\n\n"
                   "[Assets]\nDisc = disc.abm\nSongname = songname.abm\nEyecatch = "
                   "eyecatch.abm\nPreview = preview.ssf\n\n"
                   "[Bga]\nFile = my_film.mp4\nStartMs = 500\n");
  assert_picture (out, "disc.abm", 256, 256, 0x204080);
  assert_picture (out, "eyecatch.abm", 1024, 512, 0x204080);
  assert_picture (out, "songname.abm", 256, 32, 0);

  file = parse (out, "streetmix1p-own.ez");
  g_assert_cmpuint (file->n_tracks, ==, 64);
  g_assert_cmpuint (file->tracks[10].records->len, ==, 1);
  g_assert_cmpuint (tactus_ez_track_get (&file->tracks[1], 0)->tick, ==, 96);
  g_assert_cmpmem (tactus_ez_track_get (&file->tracks[7], 0)->data, 8, "\1\0\x5a\x40\0\x36\0", 8);
  g_assert_cmpuint (tactus_ez_track_get (&file->tracks[0], 1)->type, ==, TACTUS_EZ_SCROLL);
  g_assert_cmpuint (tactus_ez_track_get (&file->tracks[0], 2)->tick, >=, 240);

  back = tactus_test_load_song (out);
  g_assert_cmpstr (tactus_song_get_chart (back, 0)->file_name, ==, "streetmix1p-own.bmson");
  g_assert_cmpfloat (tactus_song_file_get_number (back, "bga.startMs", 0), ==, 500);
}

static void
test_modes_that_the_port_lacks (void)
{
  g_autoptr (TactusSong) song = make_song (",'mode_hint':'ez2-catch'", "");
  g_autoptr (TactusSong) other = make_song ("", "");
  TactusExportRequest request = { .exporter = tactus_exporter_find ("ez2port", TACTUS_FAMILY_KEYS),
                                  .song = song };
  g_autoptr (GError) error = NULL;
  g_autoptr (TactusExport) plan = tactus_export_plan (&request, &error);

  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_REFUSED);

  for (guint i = 0; i < 2; i++)
    g_ptr_array_add (song->charts, tactus_chart_ref (tactus_song_get_chart (other, 0)));
  plan = tactus_export_plan (&request, NULL);
  g_assert_cmpint (tactus_export_find_loss (plan, "chart-left-out")->chart, ==, 0);
  g_assert_nonnull (tactus_export_find_file (plan, "streetmix1p-demo.ez"));
}

static void
assert_refused (const char *folder, const char *cause)
{
  g_autoptr (GError) error = NULL;
  guint chart;

  g_assert_null (tactus_format_load_song (folder, NULL, &chart, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_bad_files_are_refused (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GBytes) bytes = make_ez (rand, 8);
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  write_file (folder, CHART, "\x93\x17\x02scrambled", -1);
  assert_refused (folder, "encrypted");

  for (gssize size = 4; size < (gssize) g_bytes_get_size (bytes) - 4; size += 97)
    {
      write_file (folder, CHART, g_bytes_get_data (bytes, NULL), size);
      assert_refused (folder, "cut short");
    }

  write_bytes (folder, CHART, bytes);
  write_file (folder, "streetmix1p-demo-hd.EZI", "\x93 \x17 \x02 scrambled", -1);
  assert_refused (folder, ".ezi: the file is encrypted");
}

static void
test_sounds_decode (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = tactus_test_write (folder, "a.SSF", ssf, sizeof ssf - 1);
  g_autofree char *bad = tactus_test_write (folder, "b.ezw", "this is no sound at all", -1);
  g_autoptr (TactusSample) sample = tactus_decode_file (path, NULL, NULL);
  g_autoptr (GBytes) pcm = g_bytes_new_static (ssf + 18, 6);
  g_autoptr (GBytes) wrapped = tactus_ssf_wrap (pcm, 22050, 1);

  g_assert_cmpuint (sample->rate, ==, 22050);
  g_assert_cmpmem (sample->data, sample->n_frames * sizeof (float),
                   ((float[]){ 0.5F, -0.5F, 0.25F }), 3 * sizeof (float));
  g_assert_cmpmem (g_bytes_get_data (wrapped, NULL), g_bytes_get_size (wrapped), ssf, 24);
  g_assert_null (tactus_decode_file (bad, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ez/unedited-chart-returns-byte-for-byte", test_returns_byte_for_byte);
  g_test_add_func ("/ez/edit-changes-only-its-track", test_edit_changes_one_track);
  g_test_add_func ("/ez/slices-get-new-slots", test_slices_get_new_slots);
  g_test_add_data_func ("/ez/notes-keep-their-times", "ez", test_notes_keep_their_times);
  g_test_add_func ("/ez/bad-files-are-refused", test_bad_files_are_refused);
  g_test_add_func ("/ez/sounds-decode", test_sounds_decode);
  g_test_add_data_func ("/ez2port/notes-keep-their-times", "ez2port", test_notes_keep_their_times);
  g_test_add_func ("/ez2port/too-fast-a-tempo-keeps-time", test_fast_tempo_keeps_time);
  g_test_add_func ("/ez2port/rounding-does-not-add-up", test_rounding_does_not_add_up);
  g_test_add_func ("/ez2port/package-has-everything", test_package);
  g_test_add_func ("/ez2port/other-modes-are-refused-or-reported", test_modes_that_the_port_lacks);

  return g_test_run ();
}
