/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include "ui/panels/tactus-panel.h"

/* GTK's emoji chooser is slow, and leaks. */
static void
forbid_emoji (GtkWidget *field)
{
  GtkInputHints hints;

  g_object_get (field, "input-hints", &hints, NULL);
  if (hints & GTK_INPUT_HINT_NO_EMOJI)
    return;

  g_object_set (field, "input-hints", hints | GTK_INPUT_HINT_NO_EMOJI, NULL);
  g_signal_connect (field, "insert-emoji", G_CALLBACK (g_signal_stop_emission_by_name),
                    (gpointer) "insert-emoji");
}

static void
collect (GPtrArray *widgets, GtkWidget *widget, GType type)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Tactus"))
    tactus_monkey_expect_freed (widget);
  else if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    forbid_emoji (widget);
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (widgets, g_object_ref (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (widgets, child, type);
}

GPtrArray *
tactus_monkey_list_widgets (GtkWidget *root, GType type)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  collect (widgets, root, type);

  return widgets;
}

GtkWidget *
tactus_monkey_get_front (TactusMonkey *self)
{
  g_autoptr (GPtrArray) popovers =
      tactus_monkey_list_widgets (GTK_WIDGET (self->window), GTK_TYPE_POPOVER);

  for (guint i = popovers->len; i-- > 0;)
    if (gtk_popover_get_autohide (popovers->pdata[i]))
      return popovers->pdata[i];

  return GTK_WIDGET (self->window);
}

static void
type_in_field (TactusMonkey *self, GtkWidget *field)
{
  static const guint endings[] = { GDK_KEY_Return, GDK_KEY_Return, GDK_KEY_Tab, GDK_KEY_Shift_R };
  const char *text = tactus_monkey_make_text (self, NULL);
  guint ending = TACTUS_MONKEY_PICK (self, endings);

  tactus_monkey_say (self, "  type \"%s\", then %s", text, gdk_keyval_name (ending));
  gtk_widget_grab_focus (field);
  gtk_editable_set_text (GTK_EDITABLE (field), text);
  tactus_monkey_send_key (ending, TRUE);
  tactus_monkey_send_key (ending, FALSE);
}

static void
type_in_view (TactusMonkey *self, GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  const char *text = tactus_monkey_make_source (self);
  int offset = (int) tactus_monkey_roll (self, gtk_text_buffer_get_char_count (buffer) + 1);
  int n_replaced = tactus_monkey_one_in (self, 3) ? (int) tactus_monkey_roll (self, 40) : 0;
  gboolean is_editable = gtk_text_view_get_editable (view);
  GtkTextIter start, end;

  tactus_monkey_say (self, "  type \"%s\" over %d characters at %d", text, n_replaced, offset);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  gtk_text_buffer_get_iter_at_offset (buffer, &start, offset);
  gtk_text_iter_backward_cursor_position (&start);
  end = start;
  gtk_text_iter_forward_cursor_positions (&end, n_replaced);
  gtk_text_buffer_select_range (buffer, &start, &end);

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, is_editable);
  gtk_text_buffer_insert_interactive_at_cursor (buffer, text, -1, is_editable);
  gtk_text_buffer_end_user_action (buffer);
}

static void
pick_from_list (TactusMonkey *self, GtkWidget *chooser)
{
  g_autoptr (GListModel) model = NULL;
  guint index;

  g_object_get (chooser, "model", &model, NULL);
  if (model == NULL || g_list_model_get_n_items (model) == 0)
    return;

  index = tactus_monkey_roll (self, g_list_model_get_n_items (model));
  tactus_monkey_say (self, "  pick item %u", index);
  g_object_set (chooser, "selected", index, NULL);
}

static void
slide (TactusMonkey *self, GtkRange *range)
{
  GtkAdjustment *adjustment = gtk_range_get_adjustment (range);
  double lower = gtk_adjustment_get_lower (adjustment);
  double share = g_rand_double_range (self->rand, -0.1, 1.1);
  gboolean is_handled;

  g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP,
                         lower + share * (gtk_adjustment_get_upper (adjustment) - lower),
                         &is_handled);
}

static gboolean
is_control (GtkWidget *widget)
{
  const char *action =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  if (action != NULL && g_str_has_prefix (action, "window."))
    return FALSE;

  return GTK_IS_ACTIONABLE (widget) || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_RANGE (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_FLOW_BOX_CHILD (widget)
         || GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget));
}

/* Often those of one panel only, so that a long list elsewhere does not get all the turns. */
static GPtrArray *
list_controls (TactusMonkey *self)
{
  g_autoptr (GPtrArray) parts =
      tactus_monkey_list_widgets (tactus_monkey_get_front (self), GTK_TYPE_WIDGET);
  GtkWidget *part;
  GPtrArray *controls;

  for (guint i = parts->len; i-- > 1;)
    if (!TACTUS_IS_PANEL (parts->pdata[i]))
      g_ptr_array_remove_index (parts, i);

  part = tactus_monkey_choose (self, parts);
  controls =
      tactus_monkey_list_widgets (part != NULL ? part : GTK_WIDGET (self->window), GTK_TYPE_WIDGET);
  for (guint i = controls->len; i-- > 0;)
    if (!is_control (controls->pdata[i]))
      g_ptr_array_remove_index_fast (controls, i);

  return controls;
}

static char *
describe (GtkWidget *widget)
{
  g_autoptr (GPtrArray) labels = tactus_monkey_list_widgets (widget, GTK_TYPE_LABEL);
  GtkWidget *owner = widget;

  while (gtk_widget_get_parent (owner) != NULL
         && !g_str_has_prefix (gtk_widget_get_name (owner), "Tactus"))
    owner = gtk_widget_get_parent (owner);

  return g_strdup_printf ("%s \"%s\" in %s", gtk_widget_get_name (widget),
                          labels->len > 0 ? gtk_label_get_text (labels->pdata[0])
                          : gtk_widget_get_tooltip_text (widget) != NULL
                              ? gtk_widget_get_tooltip_text (widget)
                              : "",
                          gtk_widget_get_name (owner));
}

gboolean
tactus_monkey_poke_widget (TactusMonkey *self)
{
  g_autoptr (GPtrArray) controls = list_controls (self);
  g_autoptr (GtkWidget) widget = NULL;
  g_autofree char *name = NULL;

  if (controls->len == 0)
    return FALSE;

  widget = g_object_ref (tactus_monkey_choose (self, controls));
  g_ptr_array_set_size (controls, 0);
  name = describe (widget);
  tactus_monkey_say (self, "poke %s", name);

  if (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)))
    type_in_field (self, widget);
  else if (GTK_IS_TEXT_VIEW (widget))
    type_in_view (self, GTK_TEXT_VIEW (widget));
  else if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    pick_from_list (self, widget);
  else if (GTK_IS_RANGE (widget))
    slide (self, GTK_RANGE (widget));
  else if (!tactus_monkey_click (self, widget))
    return gtk_widget_grab_focus (widget); /* which scrolls it into view */

  return TRUE;
}

gboolean
tactus_monkey_drop_files (TactusMonkey *self)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self->window));
  g_autoslist (GFile) files = NULL;
  g_auto (GValue) value = G_VALUE_INIT;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
      gboolean is_taken;

      if (!GTK_IS_DROP_TARGET (controller))
        continue;

      for (guint n = 1 + tactus_monkey_roll (self, 2); n > 0; n--)
        {
          files = g_slist_prepend (files,
                                   g_file_new_for_path (tactus_monkey_choose (self, self->files)));
          tactus_monkey_say (self, "drop %s", g_file_peek_path (files->data));
        }

      g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
      g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
      return TRUE;
    }

  return FALSE;
}
