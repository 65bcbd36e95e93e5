/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-branch-popover.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/taiko/tactus-branch-edit.h"
#include "model/tactus-number.h"
#include "ui/tactus-actions.h"
#include "ui/tactus-application.h"
#include "ui/tactus-spin-button.h"

struct _TactusBranchPopover
{
  GtkPopover parent_instance;

  GtkSpinButton *expert;
  GtkSpinButton *master;

  TactusWorkspace *workspace;
  guint start;
  GSimpleAction *type;
  gboolean is_filling;
  gboolean has_edited;
};

G_DEFINE_FINAL_TYPE (TactusBranchPopover, tactus_branch_popover, GTK_TYPE_POPOVER)

static void
fill (TactusBranchPopover *self, const char *type, double expert, double master)
{
  self->is_filling = TRUE;
  g_simple_action_set_state (self->type, g_variant_new_string (type));
  gtk_spin_button_set_value (self->expert, isnan (expert) ? 0 : expert);
  gtk_spin_button_set_value (self->master, isnan (master) ? 0 : master);
  self->is_filling = FALSE;
}

static void
apply_cb (TactusBranchPopover *self)
{
  const TactusEditorState *state = tactus_workspace_get_state (self->workspace);
  TactusEditor *editor = tactus_workspace_get_editor (self->workspace);
  g_autoptr (GVariant) type = g_action_get_state (G_ACTION (self->type));
  g_autofree char *expert = tactus_number_to_string (gtk_spin_button_get_value (self->expert));
  g_autofree char *master = tactus_number_to_string (gtk_spin_button_get_value (self->master));
  g_autofree char *condition =
      g_strjoin (",", g_variant_get_string (type, NULL), expert, master, NULL);
  g_autoptr (TactusSong) song = NULL;
  g_autoptr (GError) error = NULL;
  TactusBranch branch;

  if (self->is_filling || !tactus_branch_find (state->map, state->path, self->start, &branch))
    return;

  if ((song = tactus_branch_set_condition (&branch, state->map, condition, &error)) == NULL)
    {
      tactus_workspace_say (self->workspace, error->message);
      return;
    }

  if (self->has_edited)
    tactus_editor_join_next_edit (editor);

  tactus_editor_apply (editor, _ ("Set Branch Condition"), song, NULL);
  self->has_edited |= state->song == song;
}

/* Without the trailing zeros that its decimals would bring. */
static gboolean
output_cb (GtkSpinButton *button)
{
  g_autofree char *text = tactus_number_to_string (gtk_spin_button_get_value (button));

  gtk_editable_set_text (GTK_EDITABLE (button), text);

  return TRUE;
}

static void
type_cb (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  g_simple_action_set_state (action, value);
  apply_cb (user_data);
}

static void
force_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  double expert, master;

  g_variant_get (parameter, "(dd)", &expert, &master);
  fill (user_data, "p", expert, master);
  apply_cb (user_data);
}

static gboolean
finish_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TactusBranchPopover *self = user_data;

  gtk_spin_button_update (GTK_SPIN_BUTTON (widget));
  gtk_popover_popdown (GTK_POPOVER (self));

  return GDK_EVENT_STOP;
}

static void
finish_on_enter (TactusBranchPopover *self, GtkSpinButton *button)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (finish_cb, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (button), keys);
}

static gboolean
focus_cb (GtkWidget *widget, GVariant *arguments, gpointer next)
{
  return gtk_widget_grab_focus (next);
}

/* GTK 4.18 loses the focus on a Tab that comes before the popover is laid out. */
static void
link_by_tab (GtkSpinButton *button, GtkSpinButton *next)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Tab, 0),
                        gtk_callback_action_new (focus_cb, next, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (button), keys);
}

static void
tactus_branch_popover_show (GtkWidget *widget)
{
  GtkSpinButton *expert = TACTUS_BRANCH_POPOVER (widget)->expert;

  GTK_WIDGET_CLASS (tactus_branch_popover_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (expert));
  gtk_editable_select_region (GTK_EDITABLE (expert), 0, -1);
}

static void
tactus_branch_popover_class_init (TactusBranchPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = tactus_branch_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-branch-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusBranchPopover, expert);
  gtk_widget_class_bind_template_child (widget_class, TactusBranchPopover, master);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, output_cb);
}

static void
tactus_branch_popover_init (TactusBranchPopover *self)
{
  static const GActionEntry entries[] = { { "type", NULL, "s", "''", type_cb },
                                          { "force", force_cb, "(dd)" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  self->type = tactus_action_get (actions, "type");

  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_spin_button_accept_either_mark (self->expert);
  tactus_spin_button_accept_either_mark (self->master);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "branch", G_ACTION_GROUP (actions));
  link_by_tab (self->expert, self->master);
  finish_on_enter (self, self->expert);
  finish_on_enter (self, self->master);
}

GtkWidget *
tactus_branch_popover_new (TactusWorkspace *workspace, const TactusBranch *branch)
{
  TactusBranchPopover *self = g_object_new (TACTUS_TYPE_BRANCH_POPOVER, NULL);
  g_autofree char *type = tactus_branch_dup_type (branch);

  self->workspace = workspace;
  self->start = branch->start;
  fill (self, type, branch->event->value, branch->event->value2);

  return GTK_WIDGET (self);
}
