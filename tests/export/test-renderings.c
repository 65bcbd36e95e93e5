/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/tactus-render.h"
#include "export/sheet/tactus-sheet-private.h"
#include "model/tactus-error.h"
#include "model/tactus-mode.h"
#include "support/tactus-test-audio.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-songs.h"
#include "support/tactus-test-tja.h"

#define BRANCHED                                                                                   \
  "1,\n#BRANCHSTART p,1,2\n#N\n1,\n#E\n22,\n#M\n3333,\n#BRANCHSTART "                              \
  "p,1,2\n#N\n1,\n#E\n2,\n#M\n4,\n#BRANCHEND\n2,\n"
#define KEYS                                                                                       \
  "{'version':'1.0.0','info':{'mode_hint':'ez2-7k','init_bpm':120,'resolution':240},"              \
  "'bpm_events':[{'y':480,'bpm':240}],'stop_events':[{'y':1920,'duration':480}],"                  \
  "'sound_channels':[{'name':'a.wav','notes':[{'x':11,'y':240,'l':0,'c':false},"                   \
  "{'x':12,'y':3360,'l':960,'c':false},{'x':0,'y':96000,'l':0,'c':false}]}]}"

static TactusSheet *
lay_out (const TactusSong *song, guint paths)
{
  return tactus_sheet_new (
      song, 0,
      &(TactusSheetOptions){ .paths = paths, .beats_per_line = 16, .spacing = 1, .scale = 1 });
}

/* One track of a line, in beats: "1@0 5@2-4 ~@0-1" for notes, or the labels without measure
 * numbers. */
static void
assert_items (const TactusSheet *sheet,
              guint line,
              guint track,
              TactusSheetItemKind kind,
              const char *expected)
{
  const GArray *items = tactus_sheet_get_line (sheet, line)->items[track];
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const TactusSheetItem *item = &g_array_index (items, TactusSheetItem, i);
      const char symbol[] = { (char) (item->starts_here ? item->note.kind : '~'), 0 };

      if (item->kind != kind || item->color == TACTUS_SHEET_DIM_COLOR)
        continue;
      g_string_append_printf (text, " %s@%g", item->text != NULL ? item->text : symbol,
                              item->start / sheet->style->beat_length);
      if (item->text == NULL && item->end > item->start)
        g_string_append_printf (text, "-%g", item->end / sheet->style->beat_length);
    }

  g_assert_cmpstr (g_strchug (text->str), ==, expected);
}

static cairo_surface_t *
draw (const TactusSong *song, const char *settings)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "sheet.png", NULL);
  cairo_surface_t *picture;

  tactus_export_unref (tactus_test_export ("png", song, NULL, path, settings));
  picture = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);

  return picture;
}

/* The box around the pixels that have exactly @color. */
static cairo_rectangle_int_t
find_color (cairo_surface_t *picture, guint32 color)
{
  cairo_region_t *region = cairo_region_create ();
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (picture);
  int width = cairo_image_surface_get_width (picture);
  cairo_rectangle_int_t box;

  for (int i = 0; i < width * cairo_image_surface_get_height (picture); i++)
    if ((pixels[i] & 0xffffff) == color)
      cairo_region_union_rectangle (region, &(cairo_rectangle_int_t){ i % width, i / width, 1, 1 });
  cairo_region_get_extents (region, &box);
  cairo_region_destroy (region);
  g_assert_cmpint (box.width, >, 0);

  return box;
}

static void
test_taiko_layout (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (
      "1020,\n#MEASURE 3/4\n#BPMCHANGE -90\n1\n#SCROLL 2\n#GOGOSTART\n03,\n"
      "#MEASURE 4/4\n0,\n05,\n#GOGOEND\n#DELAY 0.5\n0800,\n");
  g_autoptr (TactusSheet) sheet = lay_out (song, TACTUS_ALL_PATHS);

  g_assert_cmpuint (sheet->lines->len, ==, 2);
  assert_items (sheet, 0, 0, TACTUS_ITEM_NOTE, "1@0 2@2 1@4 3@6 5@13-15");
  assert_items (sheet, 1, 0, TACTUS_ITEM_NOTE, "~@0-1");
  assert_items (sheet, 0, 0, TACTUS_ITEM_LABEL, "120@0 3/4@4 -90@4 ×2@5 4/4@7");
  assert_items (sheet, 1, 0, TACTUS_ITEM_LABEL, "0.5 s@0");
  assert_items (sheet, 0, 0, TACTUS_ITEM_GOGO, "~@5-15");
}

static void
test_roll_leaves_branch (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (
      "#BRANCHSTART p,1,2\n#N\n05,\n#E\n1,\n#M\n1,\n#BRANCHEND\n0801,\n");
  g_autoptr (TactusSheet) sheet = lay_out (song, TACTUS_ALL_PATHS);

  assert_items (sheet, 0, TACTUS_PATH_NORMAL, TACTUS_ITEM_NOTE, "5@2-4");
  assert_items (sheet, 1, 0, TACTUS_ITEM_NOTE, "~@0-1 1@3");
}

static void
test_branches (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (BRANCHED);
  g_autoptr (TactusSheet) all = lay_out (song, TACTUS_ALL_PATHS);
  g_autoptr (TactusSheet) expert = lay_out (song, 1U << TACTUS_PATH_EXPERT);

  g_assert_cmpuint (all->lines->len, ==, 3);
  assert_items (all, 0, 0, TACTUS_ITEM_NOTE, "1@0");
  assert_items (all, 1, TACTUS_PATH_NORMAL, TACTUS_ITEM_NOTE, "1@0 1@4");
  assert_items (all, 1, TACTUS_PATH_EXPERT, TACTUS_ITEM_NOTE, "2@0 2@2 2@4");
  assert_items (all, 1, TACTUS_PATH_MASTER, TACTUS_ITEM_NOTE, "3@0 3@1 3@2 3@3 4@4");
  assert_items (all, 2, 0, TACTUS_ITEM_NOTE, "2@0");

  assert_items (expert, 0, 0, TACTUS_ITEM_NOTE, "1@0 2@4 2@6 2@8 2@12");
  assert_items (expert, 0, 0, TACTUS_ITEM_LABEL, "120@0 Branch@4 Branch@8");
}

static void
test_taiko_pixels (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1020,\n0,\n0,\n0,\n5080,\n");
  cairo_surface_t *picture = draw (song, "spacing=2");
  cairo_rectangle_int_t don = find_color (picture, tactus_note_art_get_color ('1'));
  cairo_rectangle_int_t ka = find_color (picture, tactus_note_art_get_color ('2'));
  cairo_rectangle_int_t roll = find_color (picture, tactus_note_art_get_color ('5'));
  double beat = tactus_sheet_rows.beat_length * 2 * 2;

  g_assert_cmpfloat_with_epsilon (ka.x + ka.width / 2.0, don.x + don.width / 2.0 + 2 * beat, 1.5);
  g_assert_cmpint (2 * ka.y + ka.height, ==, 2 * don.y + don.height);

  /* Its dark ring takes the room. */
  g_assert_cmpint (ka.width, <, don.width);
  g_assert_cmpint (roll.y, >, don.y + don.height);
  g_assert_cmpfloat_with_epsilon (roll.width, 2 * beat + don.width, 5);
  cairo_surface_destroy (picture);
}

static void
test_dan_titles (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart (
      "#NEXTSONG Yes\\, No,,,a.ogg\n1,\n#NEXTSONGTwo Words,,,b.ogg\n1,\n");
  g_autoptr (TactusSheet) sheet = lay_out (song, TACTUS_ALL_PATHS);

  assert_items (sheet, 0, 0, TACTUS_ITEM_LABEL, "120@0 Yes, No@0 Two Words@4");
}

static void
test_keys (void)
{
  g_autoptr (TactusSong) song = tactus_test_bmson_read (KEYS);
  g_autoptr (TactusSheet) sheet = lay_out (song, TACTUS_ALL_PATHS);
  cairo_surface_t *picture = draw (song, "scale=1");
  cairo_rectangle_int_t tap = find_color (picture, tactus_lane_looks[TACTUS_LANE_WHITE].color);
  cairo_rectangle_int_t hold = find_color (picture, tactus_lane_looks[TACTUS_LANE_BLUE].color);

  g_assert_cmpuint (sheet->lines->len, ==, 2);
  assert_items (sheet, 0, 0, TACTUS_ITEM_NOTE, "*@1 *@14-16");
  assert_items (sheet, 1, 0, TACTUS_ITEM_NOTE, "~@0-2");
  assert_items (sheet, 0, 0, TACTUS_ITEM_LABEL, "120@0 240@2 0.5 s@8");

  g_assert_cmpint (hold.x, >=, tap.x + tap.width);
  g_assert_cmpfloat (tap.y - hold.y, ==, 13 * tactus_sheet_columns.beat_length);
  cairo_surface_destroy (picture);
}

static void
test_text_is_not_markup (void)
{
  g_autoptr (TactusSong) marked = tactus_test_tja_read (
      "TITLE:<span foreground='#00ff00'>太鼓</span> &\n#START\n1,\n#END\n", -1);
  cairo_surface_t *picture = draw (marked, "scale=1");

  /* The tags themselves are written out. */
  g_assert_cmpint (find_color (picture, TACTUS_SHEET_TEXT_COLOR).width, >, 400);
  cairo_surface_destroy (picture);
}

static void
test_pdf_pages (void)
{
  g_autofree char *text =
      tactus_test_tja_repeat ("#START\n2,\n#END\nCOURSE:Easy\n#START\n", "1,\n", 100);
  g_autoptr (TactusSong) song = tactus_test_tja_read (text, -1);
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "sheet.pdf", NULL);
  g_autoptr (TactusExport) export = tactus_test_export ("pdf", song, NULL, path, NULL);
  g_autofree char *data = NULL;
  gsize size;

  g_assert_cmpuint (export->files->len, ==, 1);
  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  for (gsize i = 0; i < size; i++)
    data[i] = MAX (data[i], ' ');

  g_assert_nonnull (strstr (data, "/Count 3 "));
  g_assert_null (strstr (data, "CreationDate"));
}

static TactusExport *
plan (const char *target, const TactusSong *song, GError **error)
{
  return tactus_export_plan (
      &(TactusExportRequest){ .exporter = tactus_exporter_find (target, song->family),
                              .song = song },
      error);
}

static void
test_gimmicks (void)
{
  static const struct
  {
    const char *head;
    const char *body;
    guint n_times;
    const char *loss;
  } cases[] = {
    { "#START\n#MEASURE 1/8000\n", "1,\n", 500, "resized-measure" },
    { "#START\n#MEASURE -999999999/1\n", "12,\n", 2, "resized-measure" },
    { "#START\n", "1212121212", 100000, "hidden-note" },
    { "#START\n", "#SCROLL 2\n1\n#SCROLL 3\n1\n", 100, "hidden-label" },
    { "#START\n5,\n", ",\n", 100000, "sheet-cut" },
    { "#START\n", ",\n", 2000, "smaller-picture" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          tactus_test_tja_repeat (cases[i].head, cases[i].body, cases[i].n_times);
      g_autoptr (TactusSong) song = tactus_test_tja_read (text, -1);
      g_autoptr (TactusExport) export = plan ("png", song, NULL);
      g_autoptr (TactusSheet) sheet = lay_out (song, TACTUS_ALL_PATHS);

      g_assert_nonnull (tactus_export_find_loss (export, cases[i].loss));
      g_assert_cmpuint (sheet->lines->len, <=, TACTUS_SHEET_MAX_LINES);
      for (guint line = 0; line < sheet->lines->len; line++)
        g_assert_cmpuint (tactus_sheet_get_line (sheet, line)->items[0]->len, <,
                          2 * sheet->line_length);
    }
}

static gboolean
is_music (const TactusCue *cue, gpointer user_data)
{
  return cue->kind == TACTUS_CUE_FILE;
}

static void
assert_mix_is_playback (const TactusSong *song,
                        const char *settings,
                        TactusPath path,
                        TactusRenderOptions options)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *out = g_build_filename (folder, "mix.wav", NULL);
  g_autoptr (TactusTimeMap) map = tactus_time_map_new (song, 0);
  g_autoptr (TactusSchedule) schedule = tactus_schedule_new (map, path);
  g_autoptr (TactusSample) played = NULL;
  g_autofree float *values = NULL;
  SF_INFO info = { 0 };
  SNDFILE *file;
  double peak = 0;

  tactus_test_write_song_audio (folder);
  tactus_export_unref (tactus_test_export ("wav", song, folder, out, settings));
  played = tactus_render (schedule, folder, song->family, &options, NULL, NULL, NULL);

  file = sf_open (out, SFM_READ, &info);
  g_assert_cmpint (info.channels, ==, 2);
  g_assert_cmpint (info.frames, >=, played->n_frames - 1);
  values = g_new0 (float, 2 * (info.frames + 1));
  sf_readf_float (file, values, info.frames);
  sf_close (file);

  for (gint64 i = 0; i < 2 * played->n_frames; i++)
    {
      g_assert_cmpfloat_with_epsilon (values[i], CLAMP (played->data[i], -1, 1), 1e-4);
      peak = MAX (peak, values[i]);
    }
  g_assert_cmpfloat (peak, >, 0.05);
}

static void
test_mix (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (TactusSong) keys = tactus_test_random_song (rand, TACTUS_FAMILY_KEYS, NULL);
  g_autoptr (TactusSong) taiko = tactus_test_random_song (rand, TACTUS_FAMILY_TAIKO, NULL);
  g_autoptr (TactusSong) early =
      tactus_test_tja_read ("BPM:480\nOFFSET:0.25\n#START\n" BRANCHED "#END\n", -1);

  assert_mix_is_playback (keys, NULL, TACTUS_PATH_NORMAL, (TactusRenderOptions){ 0 });
  assert_mix_is_playback (taiko, NULL, TACTUS_PATH_NORMAL, (TactusRenderOptions){ 0 });
  assert_mix_is_playback (taiko, "hits=no", TACTUS_PATH_NORMAL,
                          (TactusRenderOptions){ .includes = is_music });
  assert_mix_is_playback (early, NULL, TACTUS_PATH_MASTER, (TactusRenderOptions){ .start = -0.25 });
  assert_mix_is_playback (early, "path=expert", TACTUS_PATH_EXPERT,
                          (TactusRenderOptions){ .start = -0.25 });
}

static void
test_long_mix_is_refused (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1,\n#DELAY 7200\n1,\n");
  g_autoptr (GError) error = NULL;

  g_assert_null (plan ("ogg", song, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_LIMIT);
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  if (fraction > 0 && fraction < 0.9)
    g_cancellable_cancel (cancellable);
}

static void
test_mix_can_be_cancelled (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1,\n#DELAY 600\n1,\n");
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "mix.ogg", NULL);
  g_autoptr (TactusExport) export = tactus_export_plan (
      &(TactusExportRequest){ .exporter = tactus_exporter_find ("ogg", song->family),
                              .song = song,
                              .destination = path },
      NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) left = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (tactus_export_run (export, FALSE, cancel_cb, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  left = tactus_test_list_tree (folder);
  g_assert_cmpuint (left->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/rows-go-by-beats", test_taiko_layout);
  g_test_add_func ("/sheet/shows-one-path-or-all", test_branches);
  g_test_add_func ("/sheet/names-a-dan-song-by-its-whole-title", test_dan_titles);
  g_test_add_func ("/sheet/a-roll-runs-on-after-its-branch", test_roll_leaves_branch);
  g_test_add_func ("/sheet/taiko-notes-have-their-colours-and-places", test_taiko_pixels);
  g_test_add_func ("/sheet/columns-run-upwards", test_keys);
  g_test_add_func ("/sheet/text-is-not-markup", test_text_is_not_markup);
  g_test_add_func ("/sheet/pdf-has-pages-and-no-date", test_pdf_pages);
  g_test_add_func ("/sheet/gimmicks-are-bounded-and-reported", test_gimmicks);
  g_test_add_func ("/mix/equals-playback", test_mix);
  g_test_add_func ("/mix/past-two-hours-is-refused", test_long_mix_is_refused);
  g_test_add_func ("/mix/shows-progress-and-can-be-cancelled", test_mix_can_be_cancelled);

  return g_test_run ();
}
