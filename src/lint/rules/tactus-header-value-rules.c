/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <math.h>
#include <string.h>

#include "edit/tactus-header-value.h"
#include "formats/tja/tactus-tja-headers.h"
#include "model/tactus-course-title.h"
#include "model/tactus-number.h"

#define FULL_VOLUME 100

static const char *const decimal_headers[] = {
  "BPM", "OFFSET", "DEMOSTART", "MOVIEOFFSET", "HEADSCROLL", "LEVEL", NULL,
};

/* SCOREINIT and SCOREDIFF may have more after their number. */
static const char *const other_number_headers[] = {
  "SONGVOL", "SEVOL", "SCOREMODE", "LIFE", "TOTAL", NULL,
};

/* As OutFox's groups are named, and what else authors call them. */
static const struct
{
  const char *name;
  const char *alias;
} genres[] = {
  { "J-POP", "pop" },
  { "アニメ", "anime" },
  { "どうよう", "children" },
  { "バラエティ", "variety" },
  { "VOCALOID", "vocaloid" },
  { "ボーカロイド", NULL },
  { "クラシック", "classic" },
  { "ゲームミュージック", "game" },
  { "ナムコオリジナル", "namco" },
  { "キッズ", "kids" },
  { "段位道場の課題曲", "dojo" },
};

/* The number that @text begins with, once full-width digits are plain ones. */
static gboolean
offer_leading_number (TactusFinding *finding, const char *text, gboolean may_be_zero)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autofree char *written = NULL;
  double value;

  if (!tactus_number_parse (plain, &value) || (value == 0 && !may_be_zero))
    return FALSE;

  written = tactus_number_to_string (value);
  tactus_finding_offer_value (finding, written, FALSE);

  return TRUE;
}

static char *
dup_opening_bpm (const TactusCheck *check)
{
  return tactus_number_to_string (
      tactus_time_map_get_state (check->map, TACTUS_POSITION (0, 0, 1))->bpm);
}

static void
check_bad_bpm (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "BPM");
  g_autofree char *opening = NULL;
  TactusFinding *finding;
  double bpm;

  if (text == NULL || (tactus_number_parse (text, &bpm) && bpm != 0))
    return;

  finding =
      tactus_check_report (check, tactus_check_at_field (check, "BPM"),
                           _ ("“%s” is not a tempo, so simulators may stall or crash."), text);
  opening = dup_opening_bpm (check);
  if (!offer_leading_number (finding, text, FALSE))
    tactus_finding_offer_value (finding, opening, FALSE);
}

static void
check_field_number (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *text = tactus_field_get_text (field);
  gboolean is_score =
      g_str_equal (field->name, "SCOREINIT") || g_str_equal (field->name, "SCOREDIFF");
  TactusFinding *finding;
  gboolean has_number;
  double value;

  if (*text == '\0'
      || !(is_score || g_strv_contains (decimal_headers, field->name)
           || g_strv_contains (other_number_headers, field->name))
      || tactus_number_parse_whole (text, &value))
    return;

  has_number = tactus_number_parse (text, &value);
  if (is_score ? has_number || *text == ',' : g_str_equal (field->name, "BPM") && !has_number)
    return;

  finding = tactus_check_report (
      check, place, _ ("%s should be a number, so simulators may misread “%s” or refuse the file."),
      field->name, text);
  if (has_number || !g_str_equal (field->name, "OFFSET"))
    finding->severity = TACTUS_SEVERITY_WARNING;

  if (!offer_leading_number (finding, text, TRUE))
    tactus_finding_offer_removal (finding);
}

static void
check_numbers (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_number);
}

static void
check_field_comma (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  const char *text = tactus_field_get_text (field);
  TactusTargets targets = check->targets;
  g_autofree char *games = NULL;
  g_autofree char *mended = NULL;
  double value;

  if (strchr (text, ',') == NULL || !g_strv_contains (decimal_headers, field->name)
      || !tactus_number_parse_whole (text, &value))
    return;

  if (g_str_equal (field->name, "BPM"))
    targets &= ~TACTUS_TARGET_TJAPLAYER3;
  if (targets == 0)
    return;

  games = tactus_targets_describe (targets);
  mended = g_strdelimit (g_strdup (text), ",", '.');
  tactus_finding_offer_value (
      tactus_check_report (check, place, _ ("%s has a decimal comma, which %s may misread."),
                           field->name, games),
      mended, TRUE);
}

static void
check_commas (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_comma);
}

static void
check_field_volume (TactusCheck *check, TactusPlace place, const TactusField *field)
{
  double volume;

  if ((g_str_equal (field->name, "SONGVOL") || g_str_equal (field->name, "SEVOL"))
      && tactus_number_parse (tactus_field_get_text (field), &volume) && volume > FULL_VOLUME)
    tactus_finding_offer_value (
        tactus_check_report (check, place, _ ("%s is over 100, so the sound may clip in OutFox."),
                             field->name),
        G_STRINGIFY (FULL_VOLUME), FALSE);
}

static void
check_volumes (TactusCheck *check)
{
  tactus_check_each_field (check, check_field_volume);
}

static gboolean
set_level (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_tja_set_header (tactus_draft_get_song (draft), fix->finding->chart, "LEVEL",
                                fix->text, error);
}

/* Decimals are OpenTaiko's way to rank charts that have the same stars. */
static void
check_stars (TactusCheck *check)
{
  static const int most_stars[] = { 5, 7, 8, 10, 10 };
  TactusCourse course = tactus_song_get_course (check->song, check->chart_index);
  double stars = floor (tactus_song_get_number (check->song, check->chart_index, "LEVEL", 1));
  g_autofree char *nearest = NULL;
  g_autofree char *title = NULL;

  if (course >= G_N_ELEMENTS (most_stars) || (stars >= 1 && stars <= most_stars[course])
      || (tactus_check_get_own_text (check, "LEVEL") == NULL
          && tactus_check_get_own_text (check, "COURSE") == NULL))
    return;

  nearest = tactus_number_to_string (CLAMP (stars, 1, most_stars[course]));
  title = g_strdup_printf (_ ("Write “%s:%s”"), "LEVEL", nearest);
  tactus_finding_add_fix (
      tactus_check_report (check, tactus_check_at_field (check, "LEVEL"),
                           _ ("OutFox expects 1 to %d stars for the %s course."),
                           most_stars[course], tactus_course_get_title (course)),
      title, FALSE, set_level, nearest);
}

static void
check_genre (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "GENRE");
  g_autofree char *lower = NULL;
  TactusFinding *finding;

  if (text == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (genres); i++)
    if (g_str_equal (text, genres[i].name))
      return;

  finding =
      tactus_check_report (check, tactus_check_at_field (check, "GENRE"),
                           _ ("“%s” is not one of the genres that OutFox groups songs by."), text);
  lower = g_ascii_strdown (text, -1);
  for (guint i = 0; i < G_N_ELEMENTS (genres); i++)
    if (((genres[i].alias != NULL && strstr (lower, genres[i].alias) != NULL)
         || strstr (text, genres[i].name) != NULL)
        && tactus_check_can_write (check, genres[i].name))
      tactus_finding_offer_value (finding, genres[i].name, FALSE);
}

static void
check_subtitle (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "SUBTITLE");
  g_autofree char *hidden = NULL;

  if (text == NULL || g_str_has_prefix (text, "--") || g_str_equal (text, "++"))
    return;

  hidden = g_strconcat ("--", text + tactus_subtitle_measure_prefix (text), NULL);
  tactus_finding_offer_value (
      tactus_check_report (check, tactus_check_at_field (check, "SUBTITLE"),
                           _ ("Without “--” in front, the subtitle also shows with the results, "
                              "which OutFox advises against for charts that travel.")),
      hidden, FALSE);
}

const TactusRule tactus_header_value_rules[] = {
  { "bad-bpm", AS_ERROR, N_ ("BPM is zero or not a number"), check_bad_bpm },
  { "bad-header-number", AS_ERROR, N_ ("A header’s number cannot be read"), check_numbers },
  { "header-decimal-comma", AS_WARNING, N_ ("A header’s number has a decimal comma"),
    check_commas },
  { "loud-volume", AS_WARNING, N_ ("SONGVOL or SEVOL is over 100"), check_volumes,
    TACTUS_TARGET_OUTFOX },
  { "star-range", AS_INFO, N_ ("LEVEL is outside its course’s range"), check_stars,
    TACTUS_TARGET_OUTFOX },
  { "unknown-genre", AS_INFO, N_ ("GENRE is not one of OutFox’s"), check_genre,
    TACTUS_TARGET_OUTFOX },
  { "subtitle-prefix", AS_INFO, N_ ("SUBTITLE does not begin with “--”"), check_subtitle,
    TACTUS_TARGET_OUTFOX },
  { NULL },
};
