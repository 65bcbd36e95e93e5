/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-header-support.h"

#include <string.h>

#include "formats/tja/tactus-tja-headers.h"
#include "formats/tja/tactus-tja-line.h"
#include "lint/tactus-spelling.h"
#include "model/tactus-course-title.h"
#include "model/tactus-feature.h"
#include "model/tactus-number.h"

#define MAX_OFFERS 3

/* In a file with more, no course is worth looking for. */
#define MAX_CHARTS_TO_SEARCH 64

/* A chart before @end that is for @course and @player, or -1. */
static int
find_chart (const TactusSong *song, guint end, TactusCourse course, guint player)
{
  for (int i = (int) end - 1; i >= 0; i--)
    if (tactus_song_get_player (song, i) == player && tactus_song_get_course (song, i) == course)
      return i;

  return -1;
}

static gboolean
lacks_chart (const TactusSong *song, TactusCourse course, guint player)
{
  return song->charts->len <= MAX_CHARTS_TO_SEARCH
         && find_chart (song, song->charts->len, course, player) < 0;
}

static gboolean
set_course (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  return tactus_tja_set_header (tactus_draft_get_song (draft), fix->finding->chart, "COURSE",
                                fix->text, error);
}

static void
offer_course (TactusFinding *finding, TactusCourse course)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Write “%s:%s”"), "COURSE", tactus_course_names[course]);

  tactus_finding_add_fix (finding, title, FALSE, set_course, tactus_course_names[course]);
}

static gboolean
is_double (const TactusSong *song, guint chart)
{
  const char *style = tactus_song_get_text (song, chart, "STYLE");

  return style != NULL
         && (*style == '2' || g_ascii_strncasecmp (style, "Double", strlen ("Double")) == 0
             || g_ascii_strncasecmp (style, "Couple", strlen ("Couple")) == 0);
}

static gboolean
is_same_game (const TactusSong *song, guint a, guint b)
{
  return g_strcmp0 (tactus_song_get_text (song, a, "GAME"), tactus_song_get_text (song, b, "GAME"))
         == 0;
}

static void
check_duplicate (TactusCheck *check)
{
  TactusCourse course = tactus_song_get_course (check->song, check->chart_index);
  guint player = tactus_song_get_player (check->song, check->chart_index);
  int other = find_chart (check->song, check->chart_index, course, player);
  TactusFinding *finding;

  if (other < 0 || !is_same_game (check->song, other, check->chart_index)
      || (player == 0
          && is_double (check->song, other) != is_double (check->song, check->chart_index)))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "#START"),
      _ ("An earlier chart is for the %s course and the same side, and simulators play only one "
         "of the two."),
      tactus_course_get_title (course));

  for (int free = TACTUS_COURSE_EDIT; free >= 0 && finding->n_fixes < MAX_OFFERS; free--)
    if (course <= TACTUS_COURSE_EDIT && lacks_chart (check->song, free, player))
      offer_course (finding, free);
}

static gboolean
make_single (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  g_autofree char *text = NULL;
  TactusTjaLine line;

  tactus_tja_line_split (tactus_fix_get_field (draft, fix)->text, &line);
  text = g_strconcat ("#START", line.value_end, NULL);
  tactus_fix_replace_field (draft, fix, text);

  return !is_double (song, fix->finding->chart)
         || tactus_tja_set_header (song, fix->finding->chart, "STYLE", "Single", error);
}

static void
check_lone_side (TactusCheck *check)
{
  guint player = tactus_song_get_player (check->song, check->chart_index);
  TactusCourse course = tactus_song_get_course (check->song, check->chart_index);
  TactusFinding *finding;

  if (player == 0 || !lacks_chart (check->song, course, 3 - player))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "#START"),
      check->targets & TACTUS_TARGET_TAIKOJIRO
          ? _ ("This course has no chart for P%u, so TaikoJiro leaves that lane empty or crashes.")
          : _ ("This course has no chart for P%u, so that player gets no part of their own."),
      3 - player);

  if (lacks_chart (check->song, course, 0))
    tactus_finding_add_fix (finding, _ ("Make It a Single Chart"), FALSE, make_single, NULL);
}

/* The sides that follow take the header over; the next single chart must not. */
static gboolean
make_double (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  guint next = fix->finding->chart;

  tactus_tja_write_header (song, next, "STYLE", "Double");
  while (next < song->charts->len && tactus_song_get_player (song, next) != 0)
    next++;

  if (next < song->charts->len
      && tactus_fields_find (tactus_song_get_chart (song, next)->fields, "STYLE") < 0)
    tactus_tja_write_header (song, next, "STYLE", "Single");

  return TRUE;
}

static void
check_missing_style (TactusCheck *check)
{
  guint chart = check->chart_index;

  if (tactus_song_get_player (check->song, chart) == 0 || is_double (check->song, chart)
      || (chart > 0 && tactus_song_get_player (check->song, chart - 1) != 0
          && tactus_fields_find (check->chart->fields, "STYLE") < 0))
    return;

  tactus_finding_add_fix (
      tactus_check_report (check, tactus_check_at_field (check, "#START"),
                           _ ("This chart is for one of two players but lacks STYLE:Double, so "
                              "TaikoJiro leaves a lane empty or crashes.")),
      _ ("Add STYLE:Double"), FALSE, make_double, NULL);
}

static void
check_ura (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "COURSE");
  g_autofree char *games = NULL;

  if (text == NULL || g_ascii_strcasecmp (text, "Ura") != 0)
    return;

  games = tactus_targets_describe (tactus_feature_get_lacking (
      tactus_feature_find (TACTUS_FEATURE_COURSE, "Ura"), check->targets));
  if (games != NULL)
    tactus_finding_offer_value (
        tactus_check_report (check, tactus_check_at_field (check, "COURSE"),
                             _ ("“Ura” is not a course in %s, so the chart may be taken for Oni."),
                             games),
        tactus_course_names[TACTUS_COURSE_EDIT], TRUE);
}

static TactusCourse
guess_course (const char *text)
{
  static const char *const japanese[] = { "Kantan", "Futsuu", "Muzukashii", NULL, "UraOni" };

  for (guint i = 0; i < TACTUS_N_COURSES; i++)
    if (tactus_spelling_count_slips (text, tactus_course_names[i]) != G_MAXUINT
        || (i < G_N_ELEMENTS (japanese) && japanese[i] != NULL
            && tactus_spelling_count_slips (text, japanese[i]) != G_MAXUINT))
      return i;

  return TACTUS_COURSE_ONI;
}

static void
check_unknown_course (TactusCheck *check)
{
  const char *text = tactus_check_get_own_text (check, "COURSE");
  TactusFinding *finding;

  if (text == NULL || tactus_song_get_course (check->song, check->chart_index) != TACTUS_COURSE_ONI
      || g_ascii_strcasecmp (text, "Oni") == 0 || g_str_equal (text, "3"))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "COURSE"),
      _ ("“%s” is not a course, so simulators may take the chart for Oni."), text);
  if (guess_course (text) != TACTUS_COURSE_ONI)
    offer_course (finding, guess_course (text));
  offer_course (finding, TACTUS_COURSE_ONI);
}

/* Later charts inherit a header, so only the first can be without it. */
static gboolean
lacks_header (const TactusCheck *check, const char *name)
{
  return check->chart_index == 0 && tactus_fields_find (check->chart->fields, "#START") >= 0
         && tactus_check_get_own_text (check, name) == NULL;
}

static void
check_missing_course (TactusCheck *check)
{
  TactusFinding *finding;

  if (!lacks_header (check, "COURSE"))
    return;

  finding = tactus_check_report (
      check, tactus_check_at_field (check, "#START"),
      _ ("The chart names no COURSE, so simulators list it as Oni, however easy it is."));
  offer_course (finding, TACTUS_COURSE_ONI);
  for (int easier = TACTUS_COURSE_ONI - 1; easier >= 0; easier--)
    if (lacks_chart (check->song, easier, tactus_song_get_player (check->song, 0)))
      offer_course (finding, easier);
}

static void
open_chart_with (TactusDraft *draft, TactusEventKind kind, double value)
{
  g_autofree char *text = tactus_number_to_string (value);
  TactusEvent event = tactus_tja_event_new (kind, text);

  g_array_prepend_val (tactus_draft_edit_events (draft, 0), event);
}

static gboolean
opens_with_tempo (const TactusChart *chart)
{
  const TactusMeasure *measure = tactus_chart_get_measure (chart, 0);

  for (guint i = 0; i < measure->n_events && measure->events[i].at.num == 0; i++)
    if (measure->events[i].kind == TACTUS_EVENT_BPM)
      return TRUE;

  return FALSE;
}

static gboolean
add_bpm (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_tja_write_header (tactus_draft_get_song (draft), 0, "BPM", fix->text);

  return TRUE;
}

static void
check_missing_bpm (TactusCheck *check)
{
  g_autofree char *bpm = NULL;
  g_autofree char *title = NULL;

  if (!lacks_header (check, "BPM") || opens_with_tempo (check->chart))
    return;

  bpm = tactus_number_to_string (tactus_song_get_bpm (check->song, 0));
  title = g_strdup_printf (_ ("Write “%s:%s”"), "BPM", bpm);
  tactus_finding_add_fix (
      tactus_check_report (
          check, tactus_check_at_field (check, "#START"),
          _ ("The chart has no BPM, so simulators start it at %s, whatever the song’s tempo is."),
          bpm),
      title, FALSE, add_bpm, bpm);
}

static gboolean
state_tempo (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  open_chart_with (draft, TACTUS_EVENT_BPM,
                   tactus_song_get_bpm (fix->finding->song, fix->finding->chart));

  return TRUE;
}

static void
check_course_bpm (TactusCheck *check)
{
  double last = tactus_song_get_bpm (check->song, check->song->charts->len);
  double own = tactus_song_get_bpm (check->song, check->chart_index);
  g_autofree char *last_text = NULL;

  if (own == last || own == 0 || opens_with_tempo (check->chart))
    return;

  last_text = tactus_number_to_string (last);
  tactus_finding_add_fix (
      tactus_check_report (check, tactus_check_at_field (check, "#START"),
                           _ ("TJAPlayer3 plays every course at the file’s last BPM, %s, which is "
                              "not this chart’s."),
                           last_text),
      _ ("Open the Chart with #BPMCHANGE"), FALSE, state_tempo, NULL);
}

static gboolean
delay_instead (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  TactusSong *song = tactus_draft_get_song (draft);
  guint chart = fix->finding->chart;
  double own = tactus_song_get_offset (song, chart);
  g_autofree char *own_text = tactus_number_to_string (own);

  if (chart + 1 < song->charts->len
      && tactus_fields_find (tactus_song_get_chart (song, chart + 1)->fields, "OFFSET") < 0)
    tactus_tja_write_header (song, chart + 1, "OFFSET", own_text);

  tactus_tja_write_header (song, chart, "OFFSET", fix->text);
  open_chart_with (draft, TACTUS_EVENT_DELAY, tactus_song_get_offset (song, chart) - own);

  return TRUE;
}

static void
check_course_offset (TactusCheck *check)
{
  double last = tactus_song_get_offset (check->song, check->song->charts->len);
  g_autofree char *last_text = NULL;

  if (tactus_song_get_offset (check->song, check->chart_index) == last)
    return;

  last_text = tactus_number_to_string (last);
  tactus_finding_add_fix (
      tactus_check_report (check, tactus_check_at_field (check, "#START"),
                           _ ("TJAPlayer3 gives every course the file’s last OFFSET, %s, so this "
                              "chart is out of sync there."),
                           last_text),
      _ ("Use That OFFSET and a #DELAY"), FALSE, delay_instead, last_text);
}

const TactusRule tactus_course_rules[] = {
  { "duplicate-course", AS_ERROR, N_ ("Two charts are for the same course and side"),
    check_duplicate },
  { "lone-side", AS_WARNING, N_ ("A course has a P1 chart and no P2, or the reverse"),
    check_lone_side, TACTUS_TARGET_TAIKOJIRO | TACTUS_TARGET_TJAPLAYER3 | TACTUS_TARGET_OPENTAIKO },
  { "missing-style", AS_WARNING, N_ ("A P1 or P2 chart lacks STYLE:Double"), check_missing_style,
    TACTUS_TARGET_TAIKOJIRO },
  { "course-ura", AS_WARNING, N_ ("COURSE is Ura, where Edit is meant"), check_ura },
  { "unknown-course", AS_WARNING, N_ ("COURSE names no course"), check_unknown_course },
  { "missing-course", AS_INFO, N_ ("A chart has no COURSE"), check_missing_course },
  { "missing-bpm", AS_WARNING, N_ ("A chart has no BPM"), check_missing_bpm },
  { "course-bpm", AS_ERROR, N_ ("The courses have different BPM headers"), check_course_bpm,
    TACTUS_TARGET_TJAPLAYER3 },
  { "course-offset", AS_ERROR, N_ ("The courses have different OFFSET headers"),
    check_course_offset, TACTUS_TARGET_TJAPLAYER3 },
  { NULL },
};
