/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/tactus-format.h"
#include "support/tactus-test-bmson.h"
#include "support/tactus-test-export.h"
#include "support/tactus-test-tja.h"

#define PRIVATE_TEXT "This is no part of the song, and must stay where it is.\n"
#define MANY_SOUNDS 1400

static void
write_picture (const char *folder, const char *name)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 8, 8);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  gdk_pixbuf_fill (picture, 0x204080FF);
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
}

static void
assert_has (const TactusExport *export, const char *extension, const char *part)
{
  g_autofree char *path = tactus_test_export_dup_path (export, extension);
  g_autofree char *text = tactus_test_read (path);

  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in:\n%s", part, text);
}

static TactusSong *
make_song_naming (TactusFamily family, const char *name)
{
  g_autoptr (GString) text = g_string_new (
      family == TACTUS_FAMILY_TAIKO
          ? "WAVE:@\nPREIMAGE:@\nBGIMAGE:@\nSELECTBG:@\nBGMOVIE:@\nLYRICS:@\nLYRICFILE:@\n"
            "#START\n#ADDOBJECT a,0,0,@\n1,\n#END\n"
          : "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120,'back_image':'@',"
            "'eyecatch_image':'@','banner_image':'@','preview_music':'@'},"
            "'bga':{'bga_header':[{'id':1,'name':'@'}],'bga_events':[{'y':0,'id':1}]},"
            "'sound_channels':[{'name':'@','notes':[{'x':11,'y':0},{'x':0,'y':240}]}]}");

  g_string_replace (text, "@", name, 0);

  return family == TACTUS_FAMILY_TAIKO ? tactus_test_tja_read (text->str, -1)
                                       : tactus_test_bmson_read ("%s", text->str);
}

static void
assert_is_not_packed (const char *folder, const char *name)
{
  static const char *const targets[][6] = {
    [TACTUS_FAMILY_TAIKO] = { "opentaiko", "osu", "ssc", "techmania", "bmson" },
    [TACTUS_FAMILY_KEYS] = { "beat", "bms", "osu", "ez2port", "tja" },
  };

  for (TactusFamily family = 0; family < G_N_ELEMENTS (targets); family++)
    for (const char *const *target = targets[family]; *target != NULL; target++)
      {
        g_autoptr (TactusSong) song = make_song_naming (family, name);
        g_autoptr (TactusExport) export = tactus_export_plan (
            &(TactusExportRequest){ .exporter = tactus_exporter_find (*target, family),
                                    .song = song,
                                    .source = folder },
            NULL);

        g_assert_nonnull (tactus_export_find_loss (export, "missing-audio"));
        for (guint i = 0; i < export->files->len; i++)
          g_assert_cmpstr (((TactusExportFile *) export->files->pdata[i])->copy_of, ==, NULL);
      }
}

static void
test_other_files_stay (void)
{
  static const char *const names[] = { "secret",    "secret.png", "secret.mp4", "secret.ogg",
                                       "secret.au", "secret.lrc", "secret.vtt" };
  g_autoptr (TactusTestFolder) home = tactus_test_folder_new ();
  g_autofree char *chart = tactus_test_write (home, "song/chart", "", -1);
  g_autofree char *folder = g_path_get_dirname (chart);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *absolute = tactus_test_write (home, names[i], PRIVATE_TEXT, -1);
      g_autofree char *relative = g_strconcat ("../", names[i], NULL);
      g_autoptr (GFile) link = g_file_new_build_filename (folder, names[i], NULL);

      assert_is_not_packed (folder, absolute);
      assert_is_not_packed (folder, relative);
      g_assert_true (g_file_make_symbolic_link (link, absolute, NULL, NULL));
      assert_is_not_packed (folder, names[i]);
    }
}

static void
test_broken_picture_stays (void)
{
  static const char head[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR" PRIVATE_TEXT;
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();

  g_free (tactus_test_write (folder, "a.png", head, sizeof head));
  assert_is_not_packed (folder, "a.png");
}

static void
test_opentaiko_pictures (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = tactus_test_tja_read (
      "SELECTBG:list.png\nSIDEREV:b.tja\n#START\n#ADDOBJECT cat,1,2,art/cat.png // mine\n1\n"
      "#CHANGETEXTURE 5_Game/Notes.png,skin.png\n1,\n#END\n",
      -1);
  g_autoptr (TactusExport) export = NULL;

  g_free (tactus_test_write (folder, "art/cat.png", "", -1));
  write_picture (folder, "art/cat.png");
  write_picture (folder, "list.png");
  write_picture (folder, "skin.png");
  export = tactus_test_export ("opentaiko", song, folder, out, NULL);

  g_assert_nonnull (tactus_export_find_file (export, "list.png"));
  g_assert_nonnull (tactus_export_find_file (export, "skin.png"));
  g_assert_nonnull (tactus_export_find_file (export, "cat.png"));
  g_assert_nonnull (tactus_export_find_loss (export, "not-packed"));
  assert_has (export, ".tja", "#ADDOBJECT cat,1,2,cat.png // mine\r\n1\r\n");
  assert_has (export, ".tja", "#CHANGETEXTURE 5_Game/Notes.png,skin.png\r\n1,");
}

static void
test_bms_headers_and_bga (void)
{
  static const char *const lines[] = { "#PLAYER 2\r\n",     "#RANK 1\r\n",     "#TOTAL 321\r\n",
                                       "#DIFFICULTY 1\r\n", "#LNMODE 2\r\n",   "#BMP01 a.png\r\n",
                                       "#BMP02 b.png\r\n",  "#00104:0102\r\n", "#00106:01\r\n",
                                       "#00207:02\r\n" };
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (GString) text = g_string_new ("#BPM 120\n#00111:01\n#00121:01\n");
  g_autoptr (TactusExport) export = NULL;
  g_autoptr (TactusSong) song = NULL;
  g_autofree char *path = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    g_string_append (text, lines[i]);
  path = tactus_test_write (folder, "a.bms", text->str, -1);
  write_picture (folder, "a.png");
  write_picture (folder, "b.png");
  song = tactus_format_load (path, NULL, NULL);
  export = tactus_test_export ("bms", song, path, out, NULL);

  g_assert_nonnull (tactus_export_find_file (export, "b.png"));
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    assert_has (export, ".bms", lines[i]);
}

static void
test_bms_base_62 (void)
{
  g_autoptr (GString) text = g_string_new (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'sound_channels':[");
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = NULL, back = NULL;
  g_autoptr (TactusFlat) flat = NULL;
  g_autoptr (TactusExport) export = NULL;
  g_autofree char *path = NULL;

  for (guint i = 0; i < MANY_SOUNDS; i++)
    g_string_append_printf (text, "%s{'name':'%u.wav','notes':[{'x':11,'y':%u}]}", i > 0 ? "," : "",
                            i, 60 * i);
  song = tactus_test_bmson_read ("%s]}", text->str);
  export = tactus_test_export ("bms", song, NULL, out, NULL);
  assert_has (export, ".bms", "#BASE 62");

  path = tactus_test_export_dup_path (export, ".bms");
  back = tactus_format_load (path, NULL, NULL);
  flat = tactus_flat_new (back, 0, TACTUS_PATH_NORMAL, NULL, NULL);
  g_assert_cmpuint (flat->notes->len, ==, MANY_SOUNDS);
  for (guint i = 0; i < MANY_SOUNDS; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.wav", i);

      g_assert_cmpstr (flat->schedule->names[tactus_flat_get_note (flat, i)->sounds->cue->sound],
                       ==, name);
    }
}

static void
test_taiko_reports_lines_and_mines (void)
{
  g_autoptr (TactusTestFolder) out = tactus_test_folder_new ();
  g_autoptr (TactusSong) song = tactus_test_bmson_read (
      "{'version':'1.0.0','info':{'mode_hint':'ez2-5k','init_bpm':120},'lines':[{'y':0},{'y':720}],"
      "'mine_channels':[{'name':'a','notes':[{'x':12,'y':0,'damage':1}]}],"
      "'sound_channels':[{'name':'a','notes':[{'x':11,'y':960}]}]}");
  g_autoptr (TactusExport) export = tactus_test_export ("tja", song, NULL, out, NULL);

  g_assert_true (tactus_export_find_loss (export, "bar-lines")->has_position);
  g_assert_cmpuint (tactus_export_find_loss (export, "mines")->count, ==, 1);
}

/* Each of @names gets the text "new". */
static TactusExport *
plan_files (const char *destination, const char *const *names)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read_chart ("1,\n");
  TactusExport *export = tactus_export_new (
      &(TactusExportRequest){ .exporter = tactus_exporter_find ("opentaiko", song->family),
                              .song = song,
                              .destination = destination },
      NULL);

  for (; *names != NULL; names++)
    tactus_export_add_text (export, *names, g_string_new ("new"));

  return export;
}

/* The last file cannot be put in place, since its folder is a file. */
static void
test_failure_is_rolled_back (void)
{
  g_autoptr (TactusTestFolder) folder = tactus_test_folder_new ();
  g_autoptr (TactusExport) export = plan_files (folder, (const char *[]){ "a", "b", "c/d", NULL });
  g_autoptr (GPtrArray) left = NULL;
  g_autoptr (GError) error = NULL;

  g_free (tactus_test_write (folder, "a", "old", -1));
  g_free (tactus_test_write (folder, "c", "old", -1));
  g_assert_true (tactus_export_check_destination (export, NULL));
  g_assert_false (tactus_export_run (export, TRUE, NULL, NULL, NULL, &error));
  g_assert_nonnull (strstr (error->message, "c/d"));

  left = tactus_test_list_tree (folder);
  g_assert_cmpuint (left->len, ==, 2);
  for (guint i = 0; i < left->len; i++)
    {
      g_autofree char *text = tactus_test_read (left->pdata[i]);

      g_assert_cmpstr (text, ==, "old");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export-packing/files-that-are-no-media-stay-behind", test_other_files_stay);
  g_test_add_func ("/export-packing/a-picture-must-decode", test_broken_picture_stays);
  g_test_add_func ("/export-packing/opentaiko-gets-its-pictures", test_opentaiko_pictures);
  g_test_add_func ("/export-packing/bms-headers-and-bga-come-back", test_bms_headers_and_bga);
  g_test_add_func ("/export-packing/many-bms-sounds-take-base-62", test_bms_base_62);
  g_test_add_func ("/export-packing/taiko-reports-lines-and-mines",
                   test_taiko_reports_lines_and_mines);
  g_test_add_func ("/export-packing/a-failure-is-rolled-back", test_failure_is_rolled_back);

  return g_test_run ();
}
