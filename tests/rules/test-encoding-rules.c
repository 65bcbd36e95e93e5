/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-rules.h"

#include "formats/tja/tactus-tja.h"

#define NOTES CHART ("1,\n")
#define BOM "\xef\xbb\xbf"
#define SUMMER_CP932 "\x89\xc4"
#define KOREAN "TITLE:\xb0\xa1\xb3\xaa\xb4\xd9\n" NOTES

static TactusSong *
read_as (const char *encoding, const char *text)
{
  gsize length;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, length);

  return tactus_tja_read (bytes, "song.tja", encoding, NULL);
}

static TactusSong *
in_utf16 (const char *folder, const char *text)
{
  return read_as ("UTF-16LE", text);
}

static TactusSong *
in_cp949 (const char *folder, const char *text)
{
  return read_as ("CP949", text);
}

static TactusSong *
in_cp932 (const char *folder, const char *text)
{
  return read_as ("CP932", text);
}

static const TactusRuleCase cases[] = {
  { "missing-bom", "ignores-comments", "TITLE:a //夏\n" NOTES, QUIET },
  { "missing-bom", "accepts-a-bom", BOM "TITLE:夏\n" NOTES, QUIET },
  { "missing-bom", "suits-outfox", "TITLE:夏\n" NOTES, QUIET, .targets = TACTUS_TARGET_OUTFOX },
  { "missing-bom", "adds-one", "TITLE:夏\n" NOTES NOTES, "garbled in OpenTaiko.", 1, 1,
    BOM "TITLE:夏\n" NOTES NOTES, SAFE, .targets = TACTUS_TARGETS_DEFAULT },
  { "missing-bom", "asks-if-taikojiro-would-lose-a-header", "WAVE:夏.ogg\n" NOTES,
    "audio is not found", 1, 1, BOM "WAVE:夏.ogg\n" NOTES },
  { "missing-bom", "sees-lyrics", CHART ("#LYRIC 夏\n1,\n"), "garbled", 1, 1,
    BOM CHART ("#LYRIC 夏\n1,\n"), SAFE, .targets = TACTUS_TARGETS_DEFAULT },

  { "needs-cp932", "accepts-ascii", "TITLE:a\n" NOTES, QUIET },
  { "needs-cp932", "converts", BOM "TITLE:夏\n" NOTES, "TaikoJiro", 1, 1,
    "TITLE:" SUMMER_CP932 "\n" NOTES },
  { "needs-cp932", "drops-a-bom", BOM "BPM:1\n" NOTES, "first line", 1, 1, "BPM:1\n" NOTES },
  { "needs-cp932", "loses-no-character", "TITLE:가\n" NOTES, "TaikoJiro", 1, 1 },

  { "outside-cp932", "ignores-what-taikojiro-skips", "TITLE:夏\nTITLEKO:가\n" NOTES, QUIET },
  { "outside-cp932", "offers-plain-letters", "TITLE:夏 Café\n" NOTES, "“é”", 1, 1,
    "TITLE:夏 Cafe\n" NOTES },
  { "outside-cp932", "offers-no-question-marks", "TITLE:가\n" NOTES, "“가”", 1, 1 },

  { "utf-16", "accepts-utf-8", BOM NOTES, QUIET },
  { "utf-16", "converts", "\ufeffTITLE:夏\n" NOTES, "in TaikoJiro.", 1, 1,
    "TITLE:" SUMMER_CP932 "\n" NOTES, .other_fixes = { BOM "TITLE:夏\n" NOTES },
    .prepare = in_utf16 },

  { "foreign-encoding", "accepts-cp932", "TITLE:夏\n" NOTES, QUIET, .prepare = in_cp932 },
  { "foreign-encoding", "converts", "TITLE:가\n" NOTES, "CP949", 1, 1, BOM "TITLE:가\n" NOTES,
    .prepare = in_cp949 },

  { "garbled-text", "accepts-kanji", "TITLE:幽玄乱舞\n" NOTES, QUIET, .prepare = in_cp932 },
  { "garbled-text", "accepts-half-width-katakana",
    "TITLE:ｻｲﾀﾏ2000\nSUBTITLE:ｹﾞｰﾑﾐｭｰｼﾞｯｸｽ ﾌｧｲﾄ\n" NOTES, QUIET, .prepare = in_cp932 },
  { "garbled-text", "keeps-the-bytes", KOREAN, "Korean or Chinese", 1, 1, KOREAN,
    .other_fixes = { KOREAN } },

  { "undecodable-bytes", "ignores-comments", BOM "TITLE:a //\xff\n" NOTES, QUIET },
  { "undecodable-bytes", "leaves-another-encoding-to-its-rule", "TITLE:\xbc\xbe\xc7\xfa\n" NOTES,
    QUIET },
  { "undecodable-bytes", "removes-them", BOM "TITLE:夏\xff!\n" NOTES, "not UTF-8", 1, 1,
    BOM "TITLE:夏!\n" NOTES },
};

static void
test_reading_as_korean (void)
{
  g_autoptr (TactusSong) song = tactus_test_read_chart_text (KOREAN);
  g_autoptr (TactusReport) report = tactus_report_new (song, NULL, NULL);
  g_autoptr (TactusSong) fixed = NULL;
  const TactusFinding *finding = tactus_report_get_finding (report, 0);

  for (guint i = 1; !g_str_equal (finding->rule->name, "garbled-text"); i++)
    finding = tactus_report_get_finding (report, i);

  fixed = tactus_fix_apply (finding->fixes, song, NULL);
  g_assert_cmpstr (finding->fixes->title, ==, "Read as CP949: “가나다”");
  g_assert_cmpstr (tactus_song_get_title (fixed, 0), ==, "가나다");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tactus_test_add_rule_cases (tactus_encoding_rules, cases, G_N_ELEMENTS (cases));
  g_test_add_func ("/rules/garbled-text/reads-the-title-anew", test_reading_as_korean);

  return g_test_run ();
}
