/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-actions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ui/issues/tactus-fix-dialog.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-settings.h"

#define TARGET_PREFIX "target-"

static TactusLinter *
get_linter (gpointer window)
{
  return tactus_workspace_get_linter (tactus_window_get_workspace (window));
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tactus_linter_step (get_linter (window), 1);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tactus_linter_step (get_linter (window), -1);
}

/* For the current finding if it has a fix, and else for the next that has. */
static void
offer_fixes (TactusWindow *window, TactusFixScope scope)
{
  const TactusFinding *finding = tactus_linter_get_current_finding (get_linter (window));

  if ((finding != NULL && finding->n_fixes > 0)
      || tactus_linter_step_to_fixable (get_linter (window)))
    tactus_fix_dialog_show (window, scope);
  else
    tactus_window_say (window, _ ("None of the listed issues has a fix"));
}

static void
apply_fix (TactusWindow *window, const TactusFix *fix)
{
  /* Translators: %s is the title of a fix, such as “Use 5 Hits”. */
  g_autofree char *text = g_strdup_printf (_ ("Fixed: %s"), fix->title);
  g_autoptr (GError) error = NULL;

  if (tactus_linter_fix (get_linter (window), fix, &error))
    tactus_window_offer_undo (window, text);
  else
    tactus_window_say (window, error->message);
}

/* Only a fix that leaves no choice, of the finding at hand, is applied unseen. */
static void
quick_fix_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const TactusFinding *finding = tactus_linter_get_current_finding (get_linter (window));

  if (finding == NULL || finding->n_fixes != 1)
    offer_fixes (window, TACTUS_FIX_ONE);
  else
    apply_fix (window, finding->fixes);
}

static void
show_fixes_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (tactus_linter_get_current_finding (get_linter (window)) != NULL)
    tactus_fix_dialog_show (window, TACTUS_FIX_ONE);
  else
    offer_fixes (window, TACTUS_FIX_ONE);
}

static void
fix_all_like_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  offer_fixes (window, TACTUS_FIX_ALL_LIKE);
}

static void
fix_all_safe_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tactus_fix_dialog_show (window, TACTUS_FIX_ALL_SAFE);
}

static void
ignore_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  tactus_window_ignore_rule (window, tactus_linter_get_current_finding (get_linter (window))->rule);
}

static void
restore_cb (GSimpleAction *action, GVariant *rule, gpointer window)
{
  tactus_linter_ignore (get_linter (window), g_variant_get_string (rule, NULL), FALSE);
}

static void
target_cb (GSimpleAction *action, GVariant *is_chosen, gpointer window)
{
  const TactusTarget *target =
      tactus_target_find (g_action_get_name (G_ACTION (action)) + strlen (TARGET_PREFIX));
  g_autoptr (GError) error = NULL;

  if (!tactus_settings_choose_target (target, g_variant_get_boolean (is_chosen), &error))
    tactus_window_say (window, error->message);
}

static void
targets_changed_cb (TactusWindow *window)
{
  TactusTargets targets = tactus_settings_get_targets ();

  if (tactus_window_get_workspace (window) == NULL)
    return;

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    {
      g_autofree char *name = g_strconcat (TARGET_PREFIX, tactus_targets[i].name, NULL);

      tactus_action_show_state (window, name,
                                g_variant_new_boolean ((targets & tactus_targets[i].bit) != 0));
    }

  tactus_linter_set_targets (get_linter (window), targets);
}

static void
update_actions (TactusWindow *window, TactusLinter *linter)
{
  static const char *const need_findings[] = { "next-issue", "previous-issue", "quick-fix",
                                               "show-fixes", "fix-all-like" };
  const TactusReport *report = tactus_linter_get_report (linter);
  const TactusFinding *current = tactus_linter_get_current_finding (linter);

  if (tactus_window_get_workspace (window) == NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (need_findings); i++)
    tactus_action_enable (window, need_findings[i], report != NULL && report->findings->len > 0);
  tactus_action_enable (window, "fix-all-safe", report != NULL && report->n_safe > 0);
  tactus_action_enable (window, "ignore-rule", current != NULL);
  tactus_action_enable (window, "show-issue-line", current != NULL && current->line > 0);
}

static void
announce_cb (TactusWorkspace *workspace)
{
  tactus_workspace_announce (workspace, TACTUS_CHANGE_FINDINGS);
}

static void
pass_analysis_cb (TactusWorkspace *workspace, guint what, TactusLinter *linter)
{
  if (what & TACTUS_CHANGE_ANALYSIS)
    tactus_linter_set_analysis (linter, tactus_workspace_get_audio_name (workspace),
                                tactus_workspace_get_analysis (workspace));
}

static void
add_actions (TactusWindow *window)
{
  static const GActionEntry entries[] = {
    { "next-issue", next_cb },           { "previous-issue", previous_cb },
    { "quick-fix", quick_fix_cb },       { "show-fixes", show_fixes_cb },
    { "fix-all-like", fix_all_like_cb }, { "fix-all-safe", fix_all_safe_cb },
    { "ignore-rule", ignore_cb },        { "restore-rule", restore_cb, "s" },
  };
  TactusTargets targets = tactus_settings_get_targets ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);

  for (guint i = 0; i < TACTUS_N_TARGETS; i++)
    {
      g_autofree char *name = g_strconcat (TARGET_PREFIX, tactus_targets[i].name, NULL);
      GActionEntry entry = { name, .state = targets & tactus_targets[i].bit ? "true" : "false",
                             .change_state = target_cb };

      g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
    }
}

void
tactus_window_init_issues (TactusWindow *window)
{
  TactusWorkspace *workspace = tactus_window_get_workspace (window);
  g_autoptr (TactusLinter) linter =
      tactus_linter_new (tactus_workspace_get_document (workspace), tactus_settings_get_targets ());

  tactus_workspace_set_linter (workspace, linter);
  add_actions (window);
  update_actions (window, linter);

  g_signal_connect_object (linter, "changed", G_CALLBACK (update_actions), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (linter, "moved", G_CALLBACK (update_actions), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (linter, "changed", G_CALLBACK (announce_cb), workspace,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tactus_settings_get (), "changed::targets",
                           G_CALLBACK (targets_changed_cb), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (pass_analysis_cb), linter, 0);
  if (tactus_workspace_get_analysis (workspace) != NULL)
    pass_analysis_cb (workspace, TACTUS_CHANGE_ANALYSIS, linter);

  /* The author may have been away to fetch a missing file. */
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (tactus_linter_refresh), linter,
                           G_CONNECT_SWAPPED);
}
