/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "formats/tactus-garbling.h"
#include "formats/tactus-text.h"
#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-error.h"
#include "support/tactus-test-tja.h"

#define BYTES(literal) literal, sizeof (literal) - 1

typedef struct
{
  const char *name;
  const char *bytes;
  gssize length;
  const char *encoding;
  const char *title; /* NULL if it has bytes that do not decode */
} Case;

static const Case cases[] = {
  { "utf8", BYTES ("TITLE:祭\n#START\n1,"), "UTF-8", "祭" },
  { "utf8-bom", BYTES ("\xef\xbb\xbfTITLE:祭\n#START\n1,"), "UTF-8", "祭" },
  { "utf8-damaged", BYTES ("\xef\xbb\xbfTITLE:\xe7\xa5\n#START\n1,"), "UTF-8" },
  { "utf8-past-unicode", BYTES ("\xef\xbb\xbfTITLE:\xf5\x80\x80\x80\n#START\n1,"), "UTF-8" },
  { "utf8-stand-in", BYTES ("TITLE:\xf4\x8f\xb9\x81\n#START\n1,"), "UTF-8" },
  { "nul-padding", BYTES ("TITLE:祭\n#START\n1,\n#END\n\0\0"), "UTF-8", "祭" },
  { "nul-inside", BYTES ("TITLE:a\0b\n#START\n1,"), "UTF-8" },
  { "cp932-backslash-trail", BYTES ("TITLE:\x94\x5c\x8f\x5c\n#START\n1,"), "CP932", "能十" },
  { "cp932-letter-trail", BYTES ("TITLE:~\\\n#START\n1\x83\x41,"), "CP932", "~\\" },
  { "cp932-other-spelling", BYTES ("TITLE:\x87\x90\r\n#START\r\n1,"), "CP932", "≒" },
  { "cp932-both-spellings",
    BYTES (
        "TITLE:a\n#START\n0,//\x87\x90\n#END\n#START\n1,//\x87\x90\n#END\n#START\n1,//\x81\xe0\n"),
    "CP932", "a" },
  { "cp932-damaged", BYTES ("TITLE:\x83\n#START\n1,"), "CP932" },
  { "utf16le",
    BYTES ("\xff\xfeT\0I\0T\0L\0E\0:\0\x0a\x4e\n\0#\0S\0T\0A\0R\0T\0\n\0"
           "1\0,\0"),
    "UTF-16LE", "上" },
  { "utf16be",
    BYTES ("\xfe\xff\0T\0I\0T\0L\0E\0:\x4e\x0a\0\n\0#\0S\0T\0A\0R\0T\0\n\0"
           "1\0,"),
    "UTF-16BE", "上" },
  { "utf16-damaged",
    BYTES ("\xff\xfeT\0I\0T\0L\0E\0:\0\0\xd8\n\0#\0S\0T\0A\0R\0T\0\n\0"
           "1\0,\0!"),
    "UTF-16LE" },
};

static void
test_encoding (gconstpointer data)
{
  const Case *file = data;
  g_autoptr (TactusSong) song = tactus_test_tja_read (file->bytes, file->length);

  g_assert_cmpstr (song->form.encoding, ==, file->encoding);
  tactus_assert_notes (song, song->charts->len - 1, 0, "1@0");

  if (file->title != NULL)
    g_assert_cmpstr (tactus_song_get_title (song, 0), ==, file->title);
  else
    g_assert_true (tactus_text_has_raw_bytes (tactus_song_get_title (song, 0)));
}

static void
test_line_ends (void)
{
  static const char *const files[][2] = {
    { "BPM:60\n#START\n1,\n2,\n#END\n", "\n" },
    { "BPM:60\r\n#START\r\n1,\r\n2,\r\n#END", "\r\n" },
    { "BPM:60\r#START\r1,//a\r2,\r#END\r", "\r" },
    { "BPM:60\r\n#START\n1,\r2,\r\r\n#END\n\r", "\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (TactusSong) song = tactus_test_tja_read (files[i][0], -1);

      tactus_assert_notes (song, 0, 0, "1@0 2@4");
      g_assert_cmpstr (song->form.newline, ==, files[i][1]);
    }
}

static void
test_named_encoding (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (BYTES ("TITLE:\xba\xcf\n"));
  g_autoptr (TactusSong) song = tactus_tja_read (bytes, "", "cp949", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (tactus_song_get_title (song, 0), ==, "북");
  g_assert_null (tactus_tja_read (bytes, "", "runes", &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_ENCODING);
}

static void
test_missing_character (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read ("GENRE:\x94\x5c\nTITLE:a\n", -1);
  g_autoptr (GError) error = NULL;

  g_assert_true (tactus_tja_set_header (song, 0, "TITLE", "북", NULL));
  g_assert_null (tactus_tja_write (song, 0, &error));
  g_assert_error (error, TACTUS_ERROR, TACTUS_ERROR_ENCODING);
  g_assert_cmpstr (error->message, ==, "line 2: CP932 has no character “북”");
}

static void
test_spelling_outlives_edits (void)
{
  g_autoptr (TactusSong) song = tactus_test_tja_read ("TITLE:\xed\x40\nBPM:1\n", -1);
  g_autoptr (GBytes) expected = g_bytes_new_static (BYTES ("TITLE:\xed\x40\nBPM:2\n"));
  g_autoptr (GBytes) saved = NULL;

  tactus_tja_set_header (song, 0, "BPM", "2", NULL);
  saved = tactus_tja_write (song, 0, NULL);
  g_assert_true (g_bytes_equal (saved, expected));
}

static void
test_any_bytes (void)
{
  static const char *const marks[] = { "", "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff" };
  static const char pool[] =
      "\0\n\n\ra\x40\x5c\x80\x81\x87\x8f\x90\xb8\xd8\xdc\xe0\xed\xf4\xf5\xfa\xff";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 4000; i++)
    {
      GString *input = g_string_new (marks[i % G_N_ELEMENTS (marks)]);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GBytes) encoded = NULL;
      g_autofree char *text = NULL;
      TactusTextForm form;

      for (int n = g_rand_int_range (rand, 0, 24); n > 0; n--)
        g_string_append_c (input, pool[g_rand_int_range (rand, 0, sizeof pool - 1)]);

      bytes = g_string_free_to_bytes (input);
      text = tactus_text_decode (bytes, NULL, &form, NULL);
      g_assert_true (g_utf8_validate (text, -1, NULL));
      encoded = tactus_text_encode (text, strlen (text), &form, NULL);
      g_assert_true (g_bytes_equal (encoded, bytes));
      g_clear_pointer (&form.spellings, g_hash_table_unref);
    }
}

static void
test_likelier_encoding (void)
{
  static const char *const titles[][2] = { { "여름 축제", "CP949" },
                                           { "별이 빛나는 밤의 노래 改", "CP949" },
                                           { "夏天的风", "GBK" },
                                           { "千本樱", "GBK" } };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *data = g_convert (titles[i][0], -1, titles[i][1], "UTF-8", NULL, NULL, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (data, strlen (data));
      g_autoptr (GPtrArray) fitting = tactus_text_list_fitting_encodings (bytes);

      g_assert_cmpuint (fitting->len, ==, 2);
      g_assert_cmpstr (fitting->pdata[0], ==, titles[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/text/reads-and-keeps/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_encoding);
    }

  g_test_add_func ("/text/takes-any-line-ends", test_line_ends);
  g_test_add_func ("/text/obeys-a-named-encoding", test_named_encoding);
  g_test_add_func ("/text/refuses-a-missing-character", test_missing_character);
  g_test_add_func ("/text/spelling-outlives-edits", test_spelling_outlives_edits);
  g_test_add_func ("/text/any-bytes-come-back", test_any_bytes);
  g_test_add_func ("/text/offers-the-likelier-encoding-first", test_likelier_encoding);

  return g_test_run ();
}
