/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lint/tactus-fix.h"

/* Applies the lint rules' own fixes, but only those that leave every note at its time. */

#define SAME_SECONDS 1e-5

/* One fix can bring the next finding to light. */
#define MAX_ROUNDS 4

/* Trying findings one by one costs a walk through the chart for each. */
#define MAX_SINGLE_TRIES 100

#define SPELLING N_ ("Spelling and line breaks that the target would misread are corrected.")

typedef struct
{
  const char *rule;
  const char *message; /* untranslated */
} Mending;

/* In the order in which they are made. */
static const Mending mendings[] = {
  { "header-as-command", SPELLING },
  { "header-decimal-comma", SPELLING },
  { "end-spelling", SPELLING },
  { "no-space-after-command", SPELLING },
  { "lower-case-command", SPELLING },
  { "spare-comma", SPELLING },
  { "decimal-comma-in-command", SPELLING },
  { "bad-bpm", N_ ("A BPM that cannot be used is replaced.") },
  { "bad-header-number", N_ ("A header whose number cannot be read is corrected or left out.") },
  { "unsupported-score-mode", N_ ("The target lacks this SCOREMODE, so it becomes 2.") },
  { "duplicate-course", N_ ("Another chart has this course, so this one takes a free course.") },
  { "lone-side", N_ ("The other player has no chart, so this one is for single play.") },
  { "unknown-symbol", N_ ("A letter that is no note becomes a rest.") },
  { "missing-comma", N_ ("A measure gets the comma that it lacks.") },
  { "missing-end", N_ ("The chart gets the #END that it lacks.") },
  { "misspelt-command", N_ ("A misspelt command is corrected.") },
  { "bad-command-value", N_ ("A command whose value cannot be used is corrected or left out.") },
  { "path-outside-branch", N_ ("A #N, #E or #M outside a branch gets a branch or is left out.") },
  { "bad-branch-condition", N_ ("A branch whose condition cannot be read gets a usual one.") },
  { "head-in-long-note", N_ ("A roll or balloon symbol inside a long note becomes a rest.") },
  { "unended-roll", N_ ("A roll or balloon without an end gets one, in the last free cell.") },
  { "course-bpm", N_ ("The chart opens with a #BPMCHANGE, as all courses share one BPM.") },
  { "course-offset", N_ ("The chart opens with a #DELAY, as all courses share one OFFSET.") },
  { "mid-measure-signature",
    N_ ("A #MEASURE among the notes becomes one for the whole measure, with the same timing.") },
  { "missing-path", N_ ("A branch gets the path that it lacks.") },
  { "unequal-paths", N_ ("A path that is shorter than the others is filled up with rests.") },
  { "mid-measure-delay", N_ ("A measure is split where a #DELAY stands among its notes.") },
  { "path-leaks-into-next",
    N_ ("A path restates what it would take over from the path above it.") },
  { "paths-end-differently", N_ ("What a branch’s paths disagree on is restated after it.") },
  { "one-balloon-list-for-paths", N_ ("Each path gets a balloon list of its own.") },
  { "text-after-comma", SPELLING },
  { "lone-comma", SPELLING },
};

/* Besides every error, these tell of something that the target plays otherwise. */
static const char *const telling_rules[] = { "still-or-reversed-scroll",
                                             "unequal-paths",
                                             "missing-path",
                                             "lone-side",
                                             "roll-across-branch",
                                             NULL };

static gboolean
is_same_note (const TactusTimeMap *before,
              const TactusPlacedNote *old,
              const TactusTimeMap *after,
              const TactusPlacedNote *new)
{
  return fabs (tactus_time_map_get_time (before, old->start)
               - tactus_time_map_get_time (after, new->start))
             < SAME_SECONDS
         && (old->ending != TACTUS_ENDING_OWN
             || fabs (tactus_time_map_get_time (before, old->end)
                      - tactus_time_map_get_time (after, new->end))
                    < SAME_SECONDS);
}

static gboolean
is_same_path (const TactusTimeMap *before, const TactusTimeMap *after, TactusPath path)
{
  TactusNoteIter old_iter, new_iter;
  TactusPlacedNote old, new;

  tactus_note_iter_init (&old_iter, before, path);
  tactus_note_iter_init (&new_iter, after, path);
  while (tactus_note_iter_next (&old_iter, &old))
    if (!tactus_note_iter_next (&new_iter, &new) || !is_same_note (before, &old, after, &new))
      return FALSE;

  return !tactus_note_iter_next (&new_iter, &new);
}

static gboolean
is_same_chart (const TactusSong *old, const TactusSong *new, guint chart)
{
  g_autoptr (TactusTimeMap) before = tactus_time_map_new (old, chart);
  g_autoptr (TactusTimeMap) after = tactus_time_map_new (new, chart);
  guint n_paths = before->has_branches || after->has_branches ? TACTUS_N_PATHS : 1;

  for (TactusPath path = 0; path < n_paths; path++)
    if (!is_same_path (before, after, path))
      return FALSE;

  return TRUE;
}

/* NULL if they fail or move a note. */
static TactusSong *
try_fixes (const GPtrArray *fixes, const TactusSong *song)
{
  g_autoptr (TactusSong) fixed = fixes->len > 0 ? tactus_fixes_apply (fixes, song, NULL) : NULL;

  for (guint chart = 0; fixed != NULL && chart < song->charts->len; chart++)
    if (!is_same_chart (song, fixed, chart))
      return NULL;

  return g_steal_pointer (&fixed);
}

static const TactusFix *
find_harmless_fix (const TactusFinding *finding)
{
  for (guint i = 0; i < finding->n_fixes; i++)
    {
      g_autoptr (TactusSong) fixed = tactus_fix_apply (&finding->fixes[i], finding->song, NULL);

      if (fixed != NULL && is_same_chart (finding->song, fixed, finding->chart))
        return &finding->fixes[i];
    }

  return NULL;
}

/* Each finding's likeliest fix, or with @is_careful the first that does no harm on its own. */
static GPtrArray *
list_fixes (const TactusReport *report, const char *rule, gboolean is_careful)
{
  GPtrArray *fixes = g_ptr_array_new ();
  guint n_tries = 0;

  for (guint i = 0; i < report->findings->len && n_tries < MAX_SINGLE_TRIES; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      const TactusFix *fix = finding->fixes;

      if (finding->n_fixes == 0 || !g_str_equal (finding->rule->name, rule))
        continue;

      n_tries += is_careful;
      if (!is_careful || (fix = find_harmless_fix (finding)) != NULL)
        g_ptr_array_add (fixes, (gpointer) fix);

      /* Two charts would be offered the same free course. */
      if (g_str_equal (rule, "duplicate-course"))
        break;
    }

  return fixes;
}

static const TactusPosition *
get_position (const TactusFinding *finding)
{
  return tactus_place_has_position (&finding->place) ? &finding->place.key.position : NULL;
}

static gboolean
apply_mending (TactusTjaPort *self,
               const TactusReport *report,
               const Mending *mending,
               gboolean is_careful)
{
  g_autoptr (GPtrArray) fixes = list_fixes (report, mending->rule, is_careful);
  TactusSong *fixed = try_fixes (fixes, self->song);

  if (fixed == NULL)
    return FALSE;

  for (guint i = 0; i < fixes->len; i++)
    {
      const TactusFinding *finding = ((const TactusFix *) g_ptr_array_index (fixes, i))->finding;

      tactus_tja_port_lose (self,
                            g_str_equal (mending->message, SPELLING) ? "spelling" : mending->rule,
                            finding->chart, get_position (finding), "%s", _ (mending->message));
    }
  tactus_tja_port_advance (self, fixed);

  return TRUE;
}

static TactusReport *
check (const TactusTjaPort *self, const char *const *only)
{
  return tactus_report_new (
      self->song, &(TactusLintOptions){ .targets = self->target->bit, .only = only }, NULL);
}

void
tactus_tja_port_mend (TactusTjaPort *self)
{
  const char *rules[G_N_ELEMENTS (mendings) + 1] = { NULL };
  g_autoptr (TactusReport) report = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mendings); i++)
    rules[i] = mendings[i].rule;

  for (guint i = 0; i < G_N_ELEMENTS (mendings); i++)
    for (guint round = 0; round < MAX_ROUNDS; round++)
      {
        if (report == NULL)
          report = check (self, rules + i);
        if (!apply_mending (self, report, &mendings[i], FALSE)
            && !apply_mending (self, report, &mendings[i], TRUE))
          break;

        g_clear_pointer (&report, tactus_report_unref);
      }
}

void
tactus_tja_port_report_unmended (TactusTjaPort *self)
{
  g_autoptr (TactusReport) report = check (self, NULL);

  for (guint i = 0; i < report->findings->len; i++)
    {
      const TactusFinding *finding = tactus_report_get_finding (report, i);
      const char *rule = finding->rule->name;

      /* The encoding is still to come. */
      if ((finding->severity == TACTUS_SEVERITY_ERROR && !g_str_equal (rule, "needs-cp932"))
          || g_strv_contains (telling_rules, rule))
        tactus_tja_port_lose (self, "unmended", finding->chart, get_position (finding), "%s",
                              finding->message);
    }
}
