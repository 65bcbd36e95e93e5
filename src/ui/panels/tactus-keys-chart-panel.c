/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-keys-chart-panel.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-chart-fields.h"
#include "model/tactus-marks.h"
#include "model/tactus-number.h"
#include "model/tactus-port-names.h"
#include "ui/panels/tactus-header-row.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-widgets.h"

#define N_DELTA_ROWS (TACTUS_N_DELTA_KINDS * TACTUS_N_DELTAS)

struct _TactusKeysChartPanel
{
  TactusPanel parent_instance;

  GtkMenuButton *lines_button;

  AdwPreferencesGroup *common;
  AdwPreferencesGroup *judgement;
  AdwPreferencesGroup *gauge;
  AdwPreferencesGroup *others;
  AdwPreferencesGroup *bms;
  AdwComboRow *mode;
  AdwComboRow *tier;
  AdwComboRow *judgement_preset;
  AdwComboRow *gauge_preset;
  AdwActionRow *lines;

  GPtrArray *rows; /* one for each of tactus_chart_fields */
};

G_DEFINE_FINAL_TYPE (TactusKeysChartPanel, tactus_keys_chart_panel, TACTUS_TYPE_PANEL)

static const TactusField *
find_member (TactusKeysChartPanel *self, const char *name)
{
  const TactusEditorState *state = tactus_panel_get_state (self);

  return tactus_song_find_field (state->song, state->chart, name, NULL);
}

static gboolean
is_from_bms (const TactusHeader *field)
{
  return g_str_has_prefix (field->name, "x_bms_");
}

static GtkStringList *
get_choices (AdwComboRow *row)
{
  return GTK_STRING_LIST (adw_combo_row_get_model (row));
}

static void
show_mode_and_tier (TactusKeysChartPanel *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  const TactusMode *mode = tactus_song_get_mode (state->song, state->chart);
  const TactusField *hint = find_member (self, "mode_hint");
  const TactusField *tier = find_member (self, "x_tier");
  gboolean is_mistyped = tier != NULL && tactus_tier_find (tactus_field_get_text (tier)) < 0;
  g_autofree char *hint_text = hint != NULL ? tactus_member_to_string (hint->value) : g_strdup ("");
  g_autofree char *tier_text = is_mistyped ? tactus_member_to_string (tier->value) : NULL;

  tactus_chooser_show (self->mode, TACTUS_N_MODES, mode != NULL ? (int) (mode - tactus_modes) : -1,
                       hint_text);
  tactus_chooser_show (self->tier, TACTUS_N_TIERS,
                       is_mistyped ? -1 : (int) tactus_song_get_tier (state->song, state->chart),
                       tier_text);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->tier),
                               is_mistyped ? _ ("Not a tier, so not used") : "");
}

static guint
count_presets (TactusDeltaKind kind)
{
  guint n_presets = 0;

  while (tactus_delta_tables[kind].presets[n_presets].title != NULL)
    n_presets++;

  return n_presets;
}

static void
show_deltas (TactusKeysChartPanel *self,
             TactusDeltaKind kind,
             AdwPreferencesGroup *group,
             AdwComboRow *preset,
             const char *description)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  TactusDeltas deltas = tactus_song_get_deltas (state->song, state->chart, kind);
  gboolean is_mistyped =
      tactus_chart_field_is_mistyped (state->song, state->chart, tactus_delta_get_field (kind, 0));
  g_autofree char *value =
      is_mistyped
          ? tactus_member_to_string (find_member (self, tactus_delta_tables[kind].member)->value)
          : NULL;
  g_autofree char *markup =
      is_mistyped ? g_markup_printf_escaped (
          _ ("The file has %s, which cannot be used. It is kept until you edit these defaults."),
          value)
                  : g_markup_escape_text (description, -1);

  adw_preferences_group_set_description (group, markup);
  tactus_chooser_show (preset, count_presets (kind),
                       is_mistyped ? -1 : tactus_deltas_find_preset (kind, &deltas),
                       is_mistyped ? _ ("Wrong Type") : _ ("Custom"));
}

static char *
dup_row_title (const TactusEditorState *state, guint index)
{
  const TactusHeader *field = &tactus_chart_fields[index];

  if (index < N_DELTA_ROWS)
    return tactus_delta_describe (state->song, state->chart, index / TACTUS_N_DELTAS,
                                  index % TACTUS_N_DELTAS);

  return tactus_chart_field_is_mistyped (state->song, state->chart, field)
             ? g_strdup_printf (_ ("Wrong type: %s"), _ (field->title))
             : g_strdup (_ (field->title));
}

static void
show_rows (TactusKeysChartPanel *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  gboolean has_bms = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const TactusHeader *field = &tactus_chart_fields[i];
      g_autofree char *title = dup_row_title (state, i);
      GtkWidget *row = self->rows->pdata[i];
      gboolean is_shown = !is_from_bms (field) || find_member (self, field->name) != NULL;

      tactus_header_row_update (row);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
      tactus_widget_set_class (row, "warning",
                               tactus_chart_field_is_mistyped (state->song, state->chart, field));
      gtk_widget_set_visible (row, is_shown);
      has_bms |= is_shown && is_from_bms (field);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->bms), has_bms);
}

static void
show_lines (TactusKeysChartPanel *self)
{
  g_autoptr (GVariant) lines =
      tactus_members_dup_array (tactus_panel_get_state (self)->map->chart->extra, "lines");
  guint n_lines = lines != NULL ? g_variant_n_children (lines) : 0;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u line of its own", "%u lines of its own", n_lines), n_lines);

  adw_action_row_set_subtitle (self->lines, lines == NULL  ? _ ("Every four beats")
                                            : n_lines == 0 ? _ ("None")
                                                           : count);
}

static void
tactus_keys_chart_panel_update (TactusPanel *panel, guint what)
{
  TactusKeysChartPanel *self = TACTUS_KEYS_CHART_PANEL (panel);
  const TactusEditorState *state = tactus_panel_get_state (self);
  g_autofree char *bpm = NULL;
  g_autofree char *description = NULL;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    return;

  bpm = tactus_number_to_string (tactus_song_get_bpm (state->song, state->chart));
  description = g_strdup_printf (_ ("How early or late a press may be, at %s BPM"), bpm);

  show_mode_and_tier (self);
  show_deltas (self, TACTUS_DELTAS_JUDGEMENT, self->judgement, self->judgement_preset, description);
  show_deltas (self, TACTUS_DELTAS_LIFE, self->gauge, self->gauge_preset,
               _ ("What each note adds or takes away"));
  show_rows (self);
  show_lines (self);
}

static void
run_choice (TactusKeysChartPanel *self, AdwComboRow *row, guint choice)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  TactusDeltaKind kind = row == self->gauge_preset ? TACTUS_DELTAS_LIFE : TACTUS_DELTAS_JUDGEMENT;
  g_autofree char *deltas = NULL;

  if (row == self->mode && choice < TACTUS_N_MODES)
    tactus_workspace_run (workspace, "change-mode", tactus_modes[choice].hint);
  else if (row == self->tier && choice < TACTUS_N_TIERS)
    tactus_workspace_run (workspace, "change-tier", tactus_tiers[choice].name);
  else if (row != self->mode && row != self->tier && choice < count_presets (kind))
    {
      deltas = tactus_deltas_to_string (&tactus_delta_tables[kind].presets[choice].deltas);
      tactus_workspace_run (workspace, kind == TACTUS_DELTAS_LIFE ? "set-gauge" : "set-judgement",
                            deltas);
    }
}

static void
chosen_cb (TactusKeysChartPanel *self, GParamSpec *pspec, AdwComboRow *row)
{
  if (tactus_panel_get_workspace (self) == NULL || tactus_panel_is_updating (self)
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  run_choice (self, row, adw_combo_row_get_selected (row));

  /* A refused choice gives way to the chart's. */
  tactus_panel_refresh (TACTUS_PANEL (self));
}

static void
add_presets (AdwComboRow *row, TactusDeltaKind kind)
{
  for (guint i = 0; i < count_presets (kind); i++)
    gtk_string_list_append (get_choices (row), _ (tactus_delta_tables[kind].presets[i].title));
}

static AdwPreferencesGroup *
find_group (TactusKeysChartPanel *self, guint index)
{
  const TactusHeader *field = &tactus_chart_fields[index];

  if (index < N_DELTA_ROWS)
    return index < TACTUS_N_DELTAS ? self->judgement : self->gauge;
  if (is_from_bms (field))
    return self->bms;

  return g_str_equal (field->name, "judge_rank") || g_str_equal (field->name, "total")
             ? self->others
             : self->common;
}

static void
tactus_keys_chart_panel_attach (TactusPanel *panel)
{
  TactusKeysChartPanel *self = TACTUS_KEYS_CHART_PANEL (panel);

  for (guint i = 0; i < TACTUS_N_MODES; i++)
    gtk_string_list_append (get_choices (self->mode), tactus_modes[i].name);
  for (guint i = 0; i < TACTUS_N_TIERS; i++)
    gtk_string_list_append (get_choices (self->tier), tactus_tiers[i].name);

  add_presets (self->judgement_preset, TACTUS_DELTAS_JUDGEMENT);
  add_presets (self->gauge_preset, TACTUS_DELTAS_LIFE);

  for (guint i = 0; tactus_chart_fields[i].name != NULL; i++)
    {
      g_ptr_array_add (self->rows, tactus_header_row_new (panel, tactus_chart_fields[i].name));
      adw_preferences_group_add (find_group (self, i), self->rows->pdata[i]);
    }
}

static void
tactus_keys_chart_panel_finalize (GObject *object)
{
  g_ptr_array_unref (TACTUS_KEYS_CHART_PANEL (object)->rows);

  G_OBJECT_CLASS (tactus_keys_chart_panel_parent_class)->finalize (object);
}

static void
tactus_keys_chart_panel_class_init (TactusKeysChartPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_keys_chart_panel_finalize;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_keys_chart_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_keys_chart_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-keys-chart-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, common);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, judgement);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, gauge);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, others);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, bms);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, mode);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, tier);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, judgement_preset);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, gauge_preset);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, lines);
  gtk_widget_class_bind_template_child (widget_class, TactusKeysChartPanel, lines_button);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
tactus_keys_chart_panel_init (TactusKeysChartPanel *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->lines_button, "lines_menu");
}
