/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-issue-list.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SEARCH_CHARACTERS 200

void
tactus_issue_filter_set_text (TactusIssueFilter *self, const char *text)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_SEARCH_CHARACTERS));
  g_autofree char *pattern = g_regex_escape_string (g_strstrip (start), -1);

  g_clear_pointer (&self->text, g_regex_unref);
  if (*pattern != '\0')
    self->text = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}

static gboolean
mentions (const TactusFinding *finding, const GRegex *text)
{
  g_autofree char *all =
      g_strjoin ("\n", finding->message, finding->rule->name, _ (finding->rule->summary), NULL);

  return g_regex_match (text, all, 0, NULL);
}

gboolean
tactus_issue_filter_passes (const TactusIssueFilter *self,
                            const TactusFinding *finding,
                            guint this_chart)
{
  return !(self->hidden_severities & (1U << finding->severity))
         && (!self->only_this_chart || finding->chart == this_chart)
         && (!self->only_fixable || finding->n_fixes > 0)
         && (self->text == NULL || mentions (finding, self->text));
}

static void
group_free (gpointer data)
{
  TactusIssueGroup *group = data;

  g_free (group->key);
  g_free (group->title);
  g_array_unref (group->findings);
  g_free (group);
}

static TactusIssueGroup *
group_new (const TactusFinding *finding, TactusGrouping grouping)
{
  static const char *const severities[TACTUS_N_SEVERITIES] = { N_ ("Errors"), N_ ("Warnings"),
                                                               N_ ("Hints") };
  TactusIssueGroup *group = g_new0 (TactusIssueGroup, 1);

  group->severity = finding->severity;
  group->findings = g_array_new (FALSE, FALSE, sizeof (guint));

  if (grouping == TACTUS_GROUPING_RULE)
    {
      group->key = g_strdup (finding->rule->name);
      group->title = g_strdup (_ (finding->rule->summary));
    }
  else if (grouping == TACTUS_GROUPING_SEVERITY)
    {
      group->key = g_strconcat ("severity ", tactus_severity_names[finding->severity], NULL);
      group->title = g_strdup (_ (severities[finding->severity]));
    }
  else
    {
      group->key = g_strdup_printf ("chart %u", finding->chart);
      group->title = tactus_song_describe_chart (finding->song, finding->chart);
    }

  return group;
}

static void
add_to_group (TactusIssueList *self, GHashTable *groups, guint index, TactusGrouping grouping)
{
  const TactusFinding *finding = tactus_report_get_finding (self->report, index);
  guint number = grouping == TACTUS_GROUPING_CHART ? finding->chart : finding->severity;
  gpointer identity =
      grouping == TACTUS_GROUPING_RULE ? (gpointer) finding->rule : GUINT_TO_POINTER (number);
  TactusIssueGroup *group = g_hash_table_lookup (groups, identity);

  if (group == NULL)
    {
      group = group_new (finding, grouping);
      g_hash_table_insert (groups, identity, group);
      g_ptr_array_add (self->groups, group);
    }

  group->severity = MIN (group->severity, finding->severity);
  g_array_append_val (group->findings, index);
}

static void
add_row (TactusIssueList *self, const TactusIssueGroup *group, guint finding)
{
  TactusIssueRowData row = { group, finding };

  self->row_of_finding[finding] = self->rows->len;
  g_array_append_val (self->rows, row);
}

static void
add_group_rows (TactusIssueList *self, TactusIssueGroup *group, GHashTable *collapsed)
{
  group->row = self->rows->len;
  group->is_collapsed = g_hash_table_contains (collapsed, group->key);
  add_row (self, group, g_array_index (group->findings, guint, 0));

  for (guint i = 0; i < group->findings->len; i++)
    if (group->is_collapsed)
      self->row_of_finding[g_array_index (group->findings, guint, i)] = group->row;
    else
      add_row (self, NULL, g_array_index (group->findings, guint, i));
}

/* By name within a severity, so that fixing a finding does not move its group. */
static int
compare_groups (gconstpointer a, gconstpointer b)
{
  const TactusIssueGroup *first = *(TactusIssueGroup *const *) a;
  const TactusIssueGroup *second = *(TactusIssueGroup *const *) b;

  return first->severity != second->severity ? (int) first->severity - (int) second->severity
                                             : strcmp (first->key, second->key);
}

TactusIssueList *
tactus_issue_list_new (const TactusReport *report,
                       const TactusIssueFilter *filter,
                       guint this_chart,
                       TactusGrouping grouping,
                       GHashTable *collapsed)
{
  TactusIssueList *self = g_new (TactusIssueList, 1);
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);

  self->report = tactus_report_ref (report);
  self->groups = g_ptr_array_new_with_free_func (group_free);
  self->rows = g_array_new (FALSE, FALSE, sizeof (TactusIssueRowData));
  self->row_of_finding = g_new (guint, report->findings->len);

  for (guint i = 0; i < report->findings->len; i++)
    if (!tactus_issue_filter_passes (filter, tactus_report_get_finding (report, i), this_chart))
      self->row_of_finding[i] = TACTUS_NO_ROW;
    else if (grouping == TACTUS_GROUPING_NONE)
      add_row (self, NULL, i);
    else
      add_to_group (self, groups, i, grouping);

  if (grouping != TACTUS_GROUPING_CHART)
    g_ptr_array_sort (self->groups, compare_groups);
  for (guint i = 0; i < self->groups->len; i++)
    add_group_rows (self, self->groups->pdata[i], collapsed);

  return self;
}

void
tactus_issue_list_free (TactusIssueList *self)
{
  tactus_report_unref (self->report);
  g_ptr_array_unref (self->groups);
  g_array_unref (self->rows);
  g_free (self->row_of_finding);
  g_free (self);
}

guint
tactus_issue_list_find (const TactusIssueList *self, guint finding)
{
  return finding < self->report->findings->len ? self->row_of_finding[finding] : TACTUS_NO_ROW;
}

static guint
find_same_row (const TactusIssueList *self, const TactusIssueList *old, guint row)
{
  const TactusIssueRowData *data = tactus_issue_list_get_row (old, row);

  if (data->group == NULL)
    return tactus_issue_list_find (
        self,
        tactus_report_find (self->report, tactus_report_get_finding (old->report, data->finding)));

  for (guint i = 0; i < self->groups->len; i++)
    {
      const TactusIssueGroup *group = self->groups->pdata[i];

      if (g_str_equal (group->key, data->group->key))
        return group->row;
    }

  return TACTUS_NO_ROW;
}

guint
tactus_issue_list_follow (const TactusIssueList *self, const TactusIssueList *old, guint row)
{
  /* When all nearby are gone, they have more likely moved together. */
  for (guint next = row; next < old->rows->len && next - row < 100; next++)
    {
      guint same = find_same_row (self, old, next);

      if (same != TACTUS_NO_ROW)
        return same;
    }

  return self->rows->len > 0 && row != TACTUS_NO_ROW ? MIN (row, self->rows->len - 1)
                                                     : TACTUS_NO_ROW;
}
