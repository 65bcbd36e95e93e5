/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/rules/tactus-rule-tables.h"

#include "formats/tja/tactus-tja-balloons.h"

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
  tactus_finding_add_fix (finding, _ ("Write the Counts Here"), TRUE, rewrite_list, list->header);
}

static void
check_inherited_counts (TactusCheck *check)
{
  check_lists (check, check_inherited);
}

const TactusRule tactus_balloon_rules[] = {
  { "too-few-balloon-counts", AS_WARNING, N_ ("A balloon has no count"), check_too_few_counts },
  { "too-many-balloon-counts", AS_INFO, N_ ("There are more counts than balloons"),
    check_too_many_counts },
  { "inherited-balloon-counts", AS_WARNING, N_ ("Balloons take their counts from an earlier chart"),
    check_inherited_counts },
  { NULL },
};
