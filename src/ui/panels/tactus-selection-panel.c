/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-selection-panel.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-layers.h"
#include "edit/keys/tactus-note-members.h"
#include "edit/keys/tactus-shown-lanes.h"
#include "edit/tactus-beats.h"
#include "edit/tactus-editor-notes.h"
#include "edit/tactus-grid.h"
#include "ui/dialogs/tactus-sound-chooser.h"
#include "ui/panels/tactus-layer-list.h"
#include "ui/tactus-application.h"
#include "ui/tactus-menu.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-song-view.h"

struct _TactusSelectionPanel
{
  TactusPanel parent_instance;

  GtkStack *stack;
  GtkLabel *heading;
  GtkLabel *time;
  AdwActionRow *sound;
  AdwActionRow *kind;
  GtkMenuButton *kinds;
  GtkEditable *place;
  GtkEditable *length;
  GtkEditable *count;
  GtkWidget *drum_buttons;
  GtkWidget *layers;
  GtkMenuButton *sounds;
  GtkMenuButton *add_layer;
  GtkWidget *continues;
  GtkCheckButton *continue_check;
  GtkEditable *lane;
  AdwActionRow *hold_kind;
  GtkMenuButton *hold_kinds;
  GtkEditable *velocity;
  GtkEditable *pan;
  GtkMenuButton *lanes;
  GtkMenuButton *stretch;
  GtkMenuButton *narrow;
};

G_DEFINE_FINAL_TYPE (TactusSelectionPanel, tactus_selection_panel, TACTUS_TYPE_PANEL)

/* These return NULL for a note that has no such thing. */
typedef char *(*Describe) (const TactusEditorState *state, const TactusPlacedNote *placed);

static char *
describe_kind (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  return placed->note.kind != TACTUS_NOTE_KEY
             ? g_strdup (_ (tactus_note_kinds[placed->note.kind].name))
             : NULL;
}

static char *
describe_sound (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  const char *name;

  if (placed->note.kind != TACTUS_NOTE_KEY)
    return NULL;

  name = tactus_chart_get_sound_name (state->map->chart, placed->note.sound);

  return g_strdup (*name != '\0' ? name : _ ("Silence"));
}

static char *
describe_length (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  if (placed->ending == TACTUS_ENDING_NONE && placed->note.lane == 0)
    return NULL;

  return tactus_beats_to_string (
      tactus_grid_get_distance (state->map, state->path, placed->start, placed->end));
}

static char *
describe_count (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  return tactus_note_has (&placed->note, TACTUS_TRAIT_COUNTED)
             ? g_strdup_printf ("%d", tactus_note_get_count (&placed->note))
             : NULL;
}

static char *
describe_lane (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  guint column = tactus_lanes_find (state->lanes, placed->note.lane);

  return placed->note.kind == TACTUS_NOTE_KEY ? tactus_shown_lanes_dup_name (state->lanes, column)
                                              : NULL;
}

static char *
describe_member (const TactusPlacedNote *placed, TactusNoteMember member)
{
  int value;

  if (placed->note.kind != TACTUS_NOTE_KEY)
    return NULL;
  if (!tactus_note_get_member (&placed->note, member, &value))
    return g_strdup (_ ("Unreadable"));

  return member == TACTUS_MEMBER_HOLD_KIND ? tactus_hold_kind_dup_label (value)
                                           : g_strdup_printf ("%d", value);
}

static char *
describe_velocity (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  return describe_member (placed, TACTUS_MEMBER_VELOCITY);
}

static char *
describe_pan (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  return describe_member (placed, TACTUS_MEMBER_PAN);
}

static char *
describe_hold_kind (const TactusEditorState *state, const TactusPlacedNote *placed)
{
  return placed->ending != TACTUS_ENDING_NONE ? describe_member (placed, TACTUS_MEMBER_HOLD_KIND)
                                              : NULL;
}

/* What the notes agree on, @mixed if they differ, or NULL if none has it. */
static char *
describe_all (TactusSelectionPanel *self, const GArray *notes, Describe describe, const char *mixed)
{
  g_autofree char *common = NULL;

  for (guint i = 0; i < notes->len; i++)
    {
      g_autofree char *text =
          describe (tactus_panel_get_state (self), &g_array_index (notes, TactusPlacedNote, i));

      if (common == NULL)
        common = g_steal_pointer (&text);
      else if (text != NULL && !g_str_equal (text, common))
        return g_strdup (mixed);
    }

  return g_steal_pointer (&common);
}

/* Takes over @text. A row without any is hidden. */
static void
show_row (gpointer row, char *text)
{
  g_autofree char *owned = text;
  g_autofree char *markup = g_markup_escape_text (owned != NULL ? owned : "", -1);

  gtk_widget_set_visible (row, owned != NULL);

  if (ADW_IS_ACTION_ROW (row))
    adw_action_row_set_subtitle (row, markup);
  else if (owned != NULL)
    tactus_editable_show (row, owned);
}

static void
show_summary (TactusSelectionPanel *self, const GArray *notes)
{
  const TactusTimeMap *map = tactus_panel_get_state (self)->map;
  TactusPosition first = g_array_index (notes, TactusPlacedNote, 0).start;
  double start = tactus_time_map_get_time (map, first);
  double end = tactus_time_map_get_time (map, tactus_placed_notes_find_end (notes, first));
  guint count = tactus_count_layered_notes (notes);
  g_autofree char *heading =
      count == 1 && notes->len > 1 ? g_strdup_printf (
          g_dngettext (NULL, "A Note of %u Layer", "A Note of %u Layers", notes->len), notes->len)
                                   : g_strdup_printf (
                                       g_dngettext (NULL, "%u Note", "%u Notes", count), count);
  g_autofree char *time = start == end ? g_strdup_printf (_ ("At %.3f s"), start)
                                       : g_strdup_printf (_ ("From %.3f s to %.3f s"), start, end);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->time, time);
  show_row (self->place, tactus_place_to_string (map, first));
}

static void
show_continues (TactusSelectionPanel *self, const GArray *notes)
{
  guint count = 0;

  for (guint i = 0; i < notes->len; i++)
    count += g_array_index (notes, TactusPlacedNote, i).note.continues;

  gtk_widget_set_visible (self->continues,
                          tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_KEYS);
  g_signal_handlers_block_matched (self->continue_check, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                   self);
  gtk_check_button_set_active (self->continue_check, count == notes->len);
  gtk_check_button_set_inconsistent (self->continue_check, count > 0 && count < notes->len);
  g_signal_handlers_unblock_matched (self->continue_check, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                     self);
}

/* A refusal puts the check back. */
static void
continue_toggled_cb (TactusSelectionPanel *self)
{
  if (!tactus_workspace_run (tactus_panel_get_workspace (self), "toggle-continues", NULL))
    tactus_workspace_announce (tactus_panel_get_workspace (self), TACTUS_CHANGE_SELECTION);
}

static void
tactus_selection_panel_update (TactusPanel *panel, guint what)
{
  TactusSelectionPanel *self = TACTUS_SELECTION_PANEL (panel);
  g_autoptr (GArray) notes = NULL;

  if (!(what & (TACTUS_CHANGE_SELECTION | TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART)))
    return;

  notes = tactus_editor_list_selected (tactus_panel_get_editor (self));
  gtk_stack_set_visible_child_name (self->stack, notes->len > 0 ? "notes" : "empty");
  if (notes->len == 0)
    return;

  show_summary (self, notes);
  show_row (self->kind, describe_all (self, notes, describe_kind, _ ("Mixed")));
  show_row (self->sound, describe_all (self, notes, describe_sound, _ ("Mixed")));
  show_row (self->length, describe_all (self, notes, describe_length, ""));
  show_row (self->lane, describe_all (self, notes, describe_lane, ""));
  show_row (self->hold_kind, describe_all (self, notes, describe_hold_kind, _ ("Mixed")));
  show_row (self->velocity, describe_all (self, notes, describe_velocity, ""));
  show_row (self->pan, describe_all (self, notes, describe_pan, ""));
  show_continues (self, notes);
  show_row (self->count, describe_all (self, notes, describe_count, ""));
}

static void
tactus_selection_panel_attach (TactusPanel *panel)
{
  TactusSelectionPanel *self = TACTUS_SELECTION_PANEL (panel);
  gboolean is_taiko = tactus_panel_get_state (self)->song->family == TACTUS_FAMILY_TAIKO;

  gtk_widget_set_visible (self->drum_buttons, is_taiko);
  gtk_widget_set_visible (GTK_WIDGET (self->lanes), !is_taiko);
  gtk_widget_set_visible (self->layers, !is_taiko);
}

/* Drops what was typed, and gives the keyboard back to the timeline. */
static gboolean
leave_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  tactus_song_view_return_focus (widget);
  tactus_selection_panel_update (TACTUS_PANEL (widget), TACTUS_CHANGE_SELECTION);

  return GDK_EVENT_STOP;
}

/* Each row is named after the command that takes its text. */
static void
activated_cb (TactusSelectionPanel *self, GtkEditable *row)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (row));

  if (tactus_workspace_run (tactus_panel_get_workspace (self),
                            gtk_widget_get_name (GTK_WIDGET (row)), text))
    leave_cb (GTK_WIDGET (self), NULL, NULL);
}

static void
tactus_selection_panel_class_init (TactusSelectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->attach = tactus_selection_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_selection_panel_update;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_cb, NULL);

  g_type_ensure (TACTUS_TYPE_LAYER_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-selection-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, time);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, sound);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, kinds);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, place);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, length);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, count);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, drum_buttons);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, layers);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, sounds);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, add_layer);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, continues);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, continue_check);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, lane);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, hold_kind);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, hold_kinds);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, velocity);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, pan);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, lanes);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, stretch);
  gtk_widget_class_bind_template_child (widget_class, TactusSelectionPanel, narrow);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, continue_toggled_cb);
}

static void
tactus_selection_panel_init (TactusSelectionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_menu_button_set_menu (self->kinds, "kinds");
  tactus_menu_button_set_menu (self->hold_kinds, "hold_kinds");
  tactus_menu_button_set_menu (self->lanes, "lanes_menu");
  tactus_sound_chooser_attach (self->sounds, "set-sound");
  tactus_sound_chooser_attach (self->add_layer, "add-sound-layer");
  tactus_menu_button_set_menu (self->stretch, "stretch_menu");
  tactus_menu_button_set_menu (self->narrow, "select_menu");
}
