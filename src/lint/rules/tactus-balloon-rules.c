/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include <math.h>

#include "formats/tja/tactus-tja-balloons.h"
#include "formats/tja/tactus-tja-headers.h"
#include "lint/tactus-measure-checks.h"

/* Hits a second. */
#define USUAL_RATE 16.6
#define HIGHEST_RATE 60

/* A count such as 888 or 999 is meant to be out of reach. */
#define FIRST_JOKE_COUNT 500
#define LAST_JOKE_COUNT 999

typedef void (*ListCheck) (TactusCheck *check, const TactusTjaBalloonList *list);

static void
check_lists (TactusCheck *check, ListCheck check_list)
{
  g_autoptr (GArray) lists = tactus_tja_list_balloons (check->song, check->chart_index);

  for (guint i = 0; i < lists->len; i++)
    if (g_array_index (lists, TactusTjaBalloonList, i).balloons->len > 0)
      check_list (check, &g_array_index (lists, TactusTjaBalloonList, i));
}

static TactusPlace
at_balloon (const TactusCheck *check, const TactusTjaBalloonList *list, guint index)
{
  const TactusTjaBalloon *balloon = &g_array_index (list->balloons, TactusTjaBalloon, index);

  return tactus_check_at_note (check, balloon->position.measure, balloon->note);
}

static gboolean
rewrite_list (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  tactus_tja_rewrite_balloon_list (tactus_draft_get_song (draft), fix->finding->chart, fix->text);

  return TRUE;
}

/* Finishing the draft writes the list. */
static gboolean
fill_in_counts (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  g_autoptr (GArray) lists = tactus_tja_list_balloons (fix->finding->song, fix->finding->chart);
  const TactusTjaBalloonList *list = (const TactusTjaBalloonList *) lists->data;

  while (!g_str_equal (list->header, fix->text))
    list++;

  for (guint i = list->counts->len; i < list->balloons->len; i++)
    {
      const TactusTjaBalloon *balloon = &g_array_index (list->balloons, TactusTjaBalloon, i);
      TactusNote counted = *balloon->note;

      counted.count = TACTUS_COUNT_DEFAULT;
      tactus_draft_add_note (draft, balloon->position, &counted);
    }

  return TRUE;
}

static void
check_too_few (TactusCheck *check, const TactusTjaBalloonList *list)
{
  guint n_missing = list->balloons->len - MIN (list->counts->len, list->balloons->len);
  TactusFinding *finding;

  if (n_missing == 0)
    return;

  finding = tactus_check_report (check, at_balloon (check, list, list->counts->len),
                                 g_dngettext (NULL,
                                              "%s lacks a count for %u balloon, which takes 5 hits "
                                              "in TaikoJiro and TJAPlayer3 but 1 in taiko-web.",
                                              "%s lacks counts for %u balloons, which take 5 hits "
                                              "in TaikoJiro and TJAPlayer3 but 1 in taiko-web.",
                                              n_missing),
                                 list->header, n_missing);
  tactus_finding_add_fix (finding, _ ("Use 5 Hits"), FALSE, fill_in_counts, list->header);
}

static void
check_too_few_counts (TactusCheck *check)
{
  check_lists (check, check_too_few);
}

/* Authors pad their lists with zeros on purpose. */
static gboolean
has_spare_count (const TactusTjaBalloonList *list)
{
  for (guint i = list->balloons->len; i < list->counts->len; i++)
    if (g_array_index (list->counts, int, i) > 0)
      return TRUE;

  return FALSE;
}

static void
check_too_many (TactusCheck *check, const TactusTjaBalloonList *list)
{
  TactusFinding *finding;

  if (list->is_inherited || !has_spare_count (list))
    return;

  finding = tactus_check_report (check, tactus_check_at_field (check, list->header),
                                 g_dngettext (NULL,
                                              "%s has %u counts for %u balloon; simulators use the "
                                              "first, which may not be the one meant.",
                                              "%s has %u counts for %u balloons; simulators use "
                                              "them in order, so some may be on the wrong balloon.",
                                              list->balloons->len),
                                 list->header, list->counts->len, list->balloons->len);
  tactus_finding_add_fix (finding, _ ("Remove the Spare Counts"), FALSE, rewrite_list,
                          list->header);
}

static void
check_too_many_counts (TactusCheck *check)
{
  check_lists (check, check_too_many);
}

/* The two players' charts of one course may share a list. */
static gboolean
is_from_another_course (const TactusCheck *check, const TactusTjaBalloonList *list)
{
  guint list_owner = check->chart_index;
  guint course_owner = 0;

  tactus_song_find_field (check->song, check->chart_index, list->header, &list_owner);
  tactus_song_find_field (check->song, check->chart_index, "COURSE", &course_owner);

  return list_owner < course_owner;
}

static void
check_inherited (TactusCheck *check, const TactusTjaBalloonList *list)
{
  TactusFinding *finding;

  if (!is_from_another_course (check, list) || list->counts->len < list->balloons->len)
    return;

  finding = tactus_check_report (check, at_balloon (check, list, 0),
                                 _ ("The balloons take their counts from an earlier course’s %s, "
                                    "which TJAPlayer3 does not carry over."),
                                 list->header);
  tactus_check_soften (check, finding, TACTUS_TARGET_TJAPLAYER3);
  tactus_finding_add_fix (finding, _ ("Write the Counts Here"), TRUE, rewrite_list, list->header);
}

static void
check_inherited_counts (TactusCheck *check)
{
  check_lists (check, check_inherited);
}

static gboolean
set_count (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusPlace *place = &fix->finding->place;
  TactusNote note =
      tactus_chart_get_measure (tactus_draft_get_map (draft)->chart, place->key.position.measure)
          ->notes[place->index];

  note.count = (gint32) g_ascii_strtoll (fix->text, NULL, 10);
  tactus_draft_add_note (draft, place->key.position, &note);

  return TRUE;
}

static void
offer_count (TactusFinding *finding, double seconds)
{
  guint count = (guint) CLAMP (seconds * USUAL_RATE, 1, 999);
  g_autofree char *text = g_strdup_printf ("%u", count);
  g_autofree char *title =
      g_strdup_printf (g_dngettext (NULL, "Use %u Hit", "Use %u Hits", count), count);

  tactus_finding_add_fix (finding, title, FALSE, set_count, text);
}

/* Reports the balloon if its count is wrong. */
typedef TactusFinding *(*CountCheck) (TactusCheck *check,
                                      TactusPlace place,
                                      int count,
                                      double seconds);

/* Returns the measure in which the last of its notes ends. */
static guint
check_counts_from (TactusCheck *check, TactusPath path, guint measure, CountCheck check_count)
{
  TactusPlacedNote placed = { 0 };
  TactusNoteIter iter;

  tactus_note_iter_init_range (&iter, check->map, path, measure, measure + 1);
  while (tactus_note_iter_next (&iter, &placed))
    if (placed.start.measure == measure && tactus_note_has (&placed.note, TACTUS_TRAIT_COUNTED))
      {
        double seconds = fabs (tactus_time_map_get_time (check->map, placed.end)
                               - tactus_time_map_get_time (check->map, placed.start));
        TactusFinding *finding = check_count (check, tactus_check_at_head (check, path, &placed),
                                              placed.note.count, seconds);

        if (finding != NULL)
          offer_count (finding, seconds);
      }

  return placed.end.measure;
}

static void
check_counts (TactusCheck *check, CountCheck check_count)
{
  guint ends[TACTUS_N_PATHS] = { 0 };

  for (guint m = 0; m < check->map->n_measures; m++)
    if (tactus_chart_get_measure (check->chart, m)->traits & TACTUS_TRAIT_COUNTED)
      {
        TactusPath path = tactus_check_at_position (check, TACTUS_POSITION (m, 0, 1)).path;

        if (m >= ends[path])
          ends[path] = check_counts_from (check, path, m, check_count);
      }
}

static TactusFinding *
report_zero (TactusCheck *check, TactusPlace place, int count, double seconds)
{
  if (count != 0)
    return NULL;

  return tactus_check_report (
      check, place,
      _ ("This balloon takes 0 hits, and simulators do not agree on what that does."));
}

static void
check_zero_count (TactusCheck *check)
{
  check_counts (check, report_zero);
}

/* Two sticks can strike at once, however short the balloon is. */
static TactusFinding *
report_unpoppable (TactusCheck *check, TactusPlace place, int count, double seconds)
{
  if (count <= 2 + seconds * HIGHEST_RATE
      || (count >= FIRST_JOKE_COUNT && count <= LAST_JOKE_COUNT))
    return NULL;

  return tactus_check_report (
      check, place,
      _ ("This balloon takes %d hits in %.2f s, more than a player can pop in any simulator."),
      count, seconds);
}

static void
check_unpoppable (TactusCheck *check)
{
  check_counts (check, report_unpoppable);
}

static TactusPath
get_path (const TactusTimeMap *map, const TactusTjaBalloon *balloon)
{
  return g_bit_nth_lsf (tactus_time_map_get_timing (map, balloon->position.measure).paths, -1);
}

/* BALLOON stays, for the simulators that know no other. */
static gboolean
write_path_lists (TactusDraft *draft, const TactusFix *fix, GError **error)
{
  const TactusTimeMap *map = tactus_draft_get_map (draft);
  TactusSong *song = tactus_draft_get_song (draft);

  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    tactus_tja_write_header (song, map->chart_index, tactus_tja_path_balloon_headers[path], "0");
  for (TactusPath path = 0; path < TACTUS_N_PATHS; path++)
    tactus_tja_rewrite_balloon_list (song, map->chart_index, tactus_tja_path_balloon_headers[path]);

  return TRUE;
}

static void
check_one_list_for_paths (TactusCheck *check)
{
  g_autoptr (GArray) lists =
      check->map->has_branches ? tactus_tja_list_balloons (check->song, check->chart_index) : NULL;
  const TactusTjaBalloonList *list =
      lists != NULL && lists->len == 1 ? (const TactusTjaBalloonList *) lists->data : NULL;

  for (guint i = 0; list != NULL && i < MIN (list->balloons->len, list->counts->len); i++)
    if (get_path (check->map, &g_array_index (list->balloons, TactusTjaBalloon, i))
        != TACTUS_PATH_NORMAL)
      {
        TactusFinding *finding =
            tactus_check_report (check, at_balloon (check, list, i),
                                 _ ("TJAPlayer3 reads BALLOON for the Normal path only, so the "
                                    "balloons of Expert and Master take 5 hits."));

        tactus_finding_add_fix (finding, _ ("Write a List for Each Path"), FALSE, write_path_lists,
                                NULL);
        return;
      }
}

const TactusRule tactus_balloon_rules[] = {
  { "too-few-balloon-counts", AS_WARNING, N_ ("A balloon has no count"), check_too_few_counts },
  { "too-many-balloon-counts", AS_INFO, N_ ("There are more counts than balloons"),
    check_too_many_counts },
  { "inherited-balloon-counts", AS_ERROR, N_ ("Balloons take their counts from an earlier chart"),
    check_inherited_counts },
  { "zero-balloon-count", AS_WARNING, N_ ("A balloon takes no hits"), check_zero_count },
  { "unpoppable-balloon", AS_INFO, N_ ("A balloon takes more hits than there is time for"),
    check_unpoppable },
  { "one-balloon-list-for-paths", AS_ERROR, N_ ("A branched chart has only BALLOON"),
    check_one_list_for_paths, TACTUS_TARGET_TJAPLAYER3 },
  { NULL },
};
