/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-sync-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-number.h"
#include "sync/tactus-alignment.h"
#include "ui/panels/tactus-proof-view.h"
#include "ui/tactus-application.h"
#include "ui/tactus-refresher.h"
#include "ui/window/tactus-window.h"

#define UNSURE 0.5

struct _TactusSyncPanel
{
  TactusPanel parent_instance;

  GtkLabel *verdict;
  GtkButton *correct;
  GtkSpinner *spinner;
  GtkWidget *detect_buttons;
  GtkWidget *card;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkBox *candidates;
  GtkWidget *adjustments;
  GtkWidget *decision;
  GtkButton *use_taps;
  GtkWidget *wave_views;

  TactusRefresher checking;
};

typedef struct
{
  TactusTimeMap *map;
  TactusAnalysis *analysis;
  TactusAlignment alignment;
} Check;

G_DEFINE_FINAL_TYPE (TactusSyncPanel, tactus_sync_panel, TACTUS_TYPE_PANEL)

static void
show_verdict (TactusSyncPanel *self, const char *verdict, const char *correction)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->correct), correction);
  gtk_widget_set_visible (GTK_WIDGET (self->correct), correction != NULL);
}

static gpointer
prepare_check (gpointer self)
{
  const TactusAnalysis *analysis =
      tactus_workspace_get_analysis (tactus_panel_get_workspace (self));
  Check *check;

  if (analysis == NULL)
    return NULL;

  check = g_new (Check, 1);
  *check = (Check){ tactus_time_map_ref (tactus_panel_get_state (self)->map),
                    tactus_analysis_ref (analysis) };

  return check;
}

static void
check_worker (gpointer data)
{
  Check *check = data;

  check->alignment = tactus_alignment_check (check->map, check->analysis);
  tactus_time_map_unref (check->map);
  tactus_analysis_unref (check->analysis);
}

static gboolean
finish_check (gpointer owner, gpointer data)
{
  TactusSyncPanel *self = owner;
  g_autofree Check *check = data;
  g_autofree char *verdict = tactus_alignment_describe (&check->alignment);
  g_autofree char *correction = tactus_alignment_describe_correction (&check->alignment);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return FALSE;

  /* Without an analysis the panel already says why. */
  if (tactus_workspace_get_analysis (tactus_panel_get_workspace (self)) != NULL)
    show_verdict (self,
                  check->alignment.doubt == TACTUS_DOUBT_FEW_NOTES
                      ? _ ("The grid is right if the picture’s bright edge runs down the line.")
                      : verdict,
                  correction);

  return TRUE;
}

static const char *
explain_no_analysis (TactusWorkspace *workspace)
{
  const TactusEditorState *state = tactus_workspace_get_state (workspace);

  if (state->map->dan_songs->len > 0)
    return _ ("A Dan course has several songs, so sync each in its own file.");

  if (tactus_analyser_is_busy (tactus_workspace_get_analyser (workspace))
      || tactus_sound_bank_get_progress (tactus_workspace_get_sounds (workspace)) < 1)
    return _ ("Reading the audio…");

  return state->song->family == TACTUS_FAMILY_KEYS ? _ ("There is no backing track to sync to.")
                                                   : _ ("There is no audio to sync to.");
}

static void
update_check (TactusSyncPanel *self)
{
  static const TactusRefresherFuncs funcs = { prepare_check, check_worker, finish_check };
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);

  if (tactus_workspace_get_analysis (workspace) == NULL)
    show_verdict (self, explain_no_analysis (workspace), NULL);

  tactus_refresher_request (&self->checking, &funcs, self);
}

static void
update_candidates (TactusSyncPanel *self, const TactusTempo *tempo)
{
  guint n_candidates = tempo != NULL ? tempo->n_candidates : 0;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->candidates));

  gtk_widget_set_visible (GTK_WIDGET (self->candidates), n_candidates > 1);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const TactusTempoCandidate *candidate = i < n_candidates ? &tempo->candidates[i] : NULL;
      g_autofree char *label = NULL;
      g_autofree char *tooltip = NULL;

      gtk_widget_set_visible (button, candidate != NULL);
      if (candidate == NULL)
        continue;

      /* The best candidate proposes the whole tempo map, which no one number names. */
      if (i == 0 && tempo->tempo_map->len > 1)
        label = g_strdup (_ ("Varies"));
      else
        label = tactus_number_to_string (round (candidate->bpm * 10) / 10);

      tooltip = g_strdup_printf (_ ("Fits %.0f%% as well as the best"), 100 * candidate->score);
      gtk_button_set_label (GTK_BUTTON (button), label);
      gtk_widget_set_tooltip_text (button, i == 0 ? _ ("The Best Fit") : tooltip);
    }
}

static char *
describe_start (const TactusSyncing *syncing, const TactusTimeMap *map)
{
  const TactusTempo *tempo = syncing->tempo;
  g_autofree char *time = tactus_number_to_string (
      round (g_array_index (syncing->proposal, TactusTempoPoint, 0).time * 1000) / 1000);
  GString *text = g_string_new (NULL);

  if (tactus_time_map_has_fixed_stems (map))
    g_string_assign (text, _ ("The stems keep their places"));
  else
    g_string_printf (text, _ ("First beat at %s s"), time);
  if (tempo != NULL && tempo->beats_per_bar == 3)
    g_string_append_printf (text, "\n%s", _ ("It sounds like three beats to the bar"));
  if (tempo != NULL && tempo->has_beat && tempo->confidence < UNSURE)
    g_string_append_printf (text, "\n%s", _ ("The beat is unclear, so check it by ear"));

  return g_string_free (text, FALSE);
}

static void
update_card (TactusSyncPanel *self, const TactusSyncing *syncing)
{
  gboolean is_detecting = syncing->detecting != NULL;
  gboolean has_proposal = syncing->proposal != NULL;
  g_autofree char *heading = has_proposal ? tactus_proposal_describe (syncing->proposal) : NULL;
  g_autofree char *detail =
      has_proposal ? describe_start (syncing, tactus_panel_get_state (self)->map) : NULL;

  gtk_widget_set_visible (self->detect_buttons, !is_detecting && !has_proposal);
  gtk_widget_set_visible (self->card, is_detecting || has_proposal || syncing->tempo != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_detecting);
  gtk_spinner_set_spinning (self->spinner, is_detecting);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), !is_detecting);
  gtk_widget_set_visible (self->adjustments, has_proposal);
  gtk_widget_set_visible (self->decision, is_detecting || has_proposal);

  gtk_label_set_text (self->heading, has_proposal   ? heading
                                     : is_detecting ? _ ("Finding the Beat…")
                                                    : _ ("No Steady Beat"));
  gtk_label_set_text (self->detail,
                      has_proposal ? detail : _ ("Try a range with drums in it, or tap the tempo"));
  update_candidates (self, syncing->tempo);
}

static void
update_taps (TactusSyncPanel *self, const TactusTaps *taps)
{
  double bpm, first_beat;
  g_autofree char *label = tactus_taps_fit (taps, &bpm, &first_beat)
                               ? g_strdup_printf (_ ("Use %.0f BPM"), round (bpm))
                               : g_strdup (taps->n_taps > 0 ? _ ("Keep Tapping") : _ ("Use Taps"));

  gtk_button_set_label (self->use_taps, label);
}

static void
tactus_sync_panel_update (TactusPanel *panel, guint what)
{
  TactusSyncPanel *self = TACTUS_SYNC_PANEL (panel);
  const TactusSyncing *syncing =
      tactus_window_get_syncing (TACTUS_WINDOW (gtk_widget_get_root (GTK_WIDGET (panel))));

  gtk_widget_set_visible (self->wave_views,
                          tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_TAIKO);

  if ((what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_ANALYSIS))
      || ((what & TACTUS_CHANGE_SOUNDS)
          && tactus_workspace_get_analysis (tactus_panel_get_workspace (self)) == NULL))
    update_check (self);

  if ((what & TACTUS_CHANGE_SYNCING) && syncing != NULL)
    {
      update_card (self, syncing);
      update_taps (self, &syncing->taps);
    }
}

static void
tactus_sync_panel_class_init (TactusSyncPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->update = tactus_sync_panel_update;

  g_type_ensure (TACTUS_TYPE_PROOF_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-sync-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, correct);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, detect_buttons);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, card);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, candidates);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, adjustments);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, decision);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, use_taps);
  gtk_widget_class_bind_template_child (widget_class, TactusSyncPanel, wave_views);
}

static void
tactus_sync_panel_init (TactusSyncPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < TACTUS_MAX_TEMPO_CANDIDATES; i++)
    gtk_box_append (self->candidates, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE,
                                                    "action-target", g_variant_new_uint32 (i),
                                                    "action-name", "win.tempo-candidate", NULL));
}
