/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-shortcuts-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/tactus-key-dialog.h"
#include "ui/tactus-application.h"
#include "ui/tactus-keymap.h"

#define ROWS_AT_ONCE 12

static const struct
{
  const char *title;
  const char *how;
  gboolean is_taiko_only;
} gestures[] = {
  { N_ ("Place a Note"), N_ ("Click with a note tool, or double-click") },
  { N_ ("Place a Long Note"), N_ ("Drag with its tool") },
  { N_ ("Select a Note"), N_ ("Click it; add Ctrl or Shift for more") },
  { N_ ("Select a Box"), N_ ("Drag with the select tool, or with Shift") },
  { N_ ("Move a Note"), N_ ("Drag it") },
  { N_ ("Change a Length"), N_ ("Drag the long note’s end") },
  { N_ ("Fit the Tempo"), N_ ("Ctrl+drag a bar line on the ruler") },
  { N_ ("Erase a Box"), N_ ("Drag with the right button") },
  { N_ ("Open a Menu"), N_ ("Right-click") },
  { N_ ("Move the Cursor"), N_ ("Click the ruler") },
  { N_ ("Select a Range"), N_ ("Drag along the ruler") },
  { N_ ("Set a Balloon’s Hits"), N_ ("Double-click it"), TRUE },
  { N_ ("Add an Event"), N_ ("Double-click or right-click its row") },
  { N_ ("Change an Event"), N_ ("Double-click or right-click it") },
  { N_ ("Move an Event"), N_ ("Drag it") },
  { N_ ("Draw Go-Go Time"), N_ ("Drag along its row"), TRUE },
  { N_ ("Choose a Branch Path"), N_ ("Click its row or label"), TRUE },
  { N_ ("Edit a Branch’s Condition"), N_ ("Click its bar"), TRUE },
  { N_ ("Copy or Dissolve Paths"), N_ ("Right-click the branch’s bar"), TRUE },
  { N_ ("Move DEMOSTART"), N_ ("Drag its flag"), TRUE },
  { N_ ("Set the Offset"), N_ ("Drag the waveform"), TRUE },
  { N_ ("Jump Through the Song"), N_ ("Click or drag the overview") },
  { N_ ("Scroll the Timeline"), N_ ("Wheel, or drag with the middle button") },
  { N_ ("Zoom"), N_ ("Ctrl+wheel, or pinch") },
};

typedef struct
{
  GtkWidget *widget;
  GtkWidget *group;
  GtkWidget *suffix;
  const char *keys; /* those that it shows */
  char *words;      /* by which it is found */
} Row;

struct _TactusShortcutsWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkEditable *search;
  AdwPreferencesPage *page;
  GtkWidget *nothing;

  TactusFamily family;
  GArray *shortcuts;
  GArray *rows;  /* one for each shortcut, and then the gestures */
  guint filling; /* the source that adds them */
};

G_DEFINE_FINAL_TYPE (TactusShortcutsWindow, tactus_shortcuts_window, ADW_TYPE_WINDOW)

static void
change_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TactusShortcutsWindow *self = TACTUS_SHORTCUTS_WINDOW (widget);
  guint row, index;

  g_variant_get (parameter, "(uu)", &row, &index);
  if (row < self->shortcuts->len)
    tactus_key_dialog_capture (GTK_WINDOW (self), self->family,
                               &g_array_index (self->shortcuts, TactusShortcut, row), index);
}

static void
reset_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TactusShortcutsWindow *self = TACTUS_SHORTCUTS_WINDOW (widget);
  guint row = g_variant_get_uint32 (parameter);
  const TactusShortcut *shortcut;
  g_autofree char *action = NULL;

  if (row >= self->shortcuts->len)
    return;

  shortcut = &g_array_index (self->shortcuts, TactusShortcut, row);
  action = g_strdup (shortcut->action);

  tactus_key_dialog_assign (GTK_WINDOW (self), self->family, action, shortcut->default_keys);
}

static void
reset_all_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tactus_key_dialog_reset_all (GTK_WINDOW (widget));
}

static void
add_button (Row *row, GtkWidget *button, const char *tooltip, const char *action, GVariant *target)
{
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "tooltip-text", tooltip, "action-target",
                target, "action-name", action, NULL);
  gtk_button_set_has_frame (GTK_BUTTON (button),
                            gtk_button_get_icon_name (GTK_BUTTON (button)) == NULL);
  gtk_box_append (GTK_BOX (row->suffix), button);
}

static void
show_keys (TactusShortcutsWindow *self, guint index)
{
  const TactusShortcut *shortcut = &g_array_index (self->shortcuts, TactusShortcut, index);
  Row *row = &g_array_index (self->rows, Row, index);
  g_auto (GStrv) keys = tactus_keymap_split (shortcut->keys);
  GString *words = g_string_new (NULL);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (row->suffix)) != NULL)
    gtk_box_remove (GTK_BOX (row->suffix), child);

  if (!tactus_keymap_equal (shortcut->keys, shortcut->default_keys))
    add_button (row, gtk_button_new_from_icon_name ("edit-undo-symbolic"), _ ("Reset"),
                "keys.reset", g_variant_new_uint32 (index));

  g_string_printf (words, "%s %s", shortcut->title, shortcut->group);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *label = tactus_shortcuts_dup_label (keys[i]);

      add_button (row, gtk_button_new_with_label (label), _ ("Change or Remove"), "keys.change",
                  g_variant_new ("(uu)", index, i));
      g_string_append_printf (words, " %s", label);
    }

  add_button (row, gtk_button_new_from_icon_name ("list-add-symbolic"), _ ("Add a Key"),
              "keys.change", g_variant_new ("(uu)", index, G_MAXUINT));

  g_free (row->words);
  row->words = g_string_free (words, FALSE);
  row->keys = shortcut->keys;
}

static void
keymap_changed_cb (TactusShortcutsWindow *self)
{
  g_array_unref (self->shortcuts);
  self->shortcuts = tactus_shortcuts_list (self->family);

  for (guint i = 0; i < MIN (self->shortcuts->len, self->rows->len); i++)
    if (!tactus_keymap_equal (g_array_index (self->shortcuts, TactusShortcut, i).keys,
                              g_array_index (self->rows, Row, i).keys))
      show_keys (self, i);
}

static GtkWidget *
get_group (TactusShortcutsWindow *self, const char *title)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *group;

  for (guint i = self->rows->len; i-- > 0;)
    {
      group = g_array_index (self->rows, Row, i).group;
      if (g_str_equal (adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)), markup))
        return group;
    }

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (group));

  return group;
}

static Row *
add_row (TactusShortcutsWindow *self, const char *group, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  Row row = { g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE, NULL),
              get_group (self, group), gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4) };

  /* A title that wraps makes GTK 4.18 warn about the page's height. */
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), row.suffix);
  gtk_widget_add_css_class (box, "shortcut-row");
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (row.group), row.widget);
  g_array_append_val (self->rows, row);

  return &g_array_index (self->rows, Row, self->rows->len - 1);
}

static void
add_shortcut (TactusShortcutsWindow *self, guint index)
{
  const TactusShortcut *shortcut = &g_array_index (self->shortcuts, TactusShortcut, index);

  g_object_set (add_row (self, shortcut->group, shortcut->title)->widget, "activatable", TRUE,
                "action-target", g_variant_new ("(uu)", index, 0), "action-name", "keys.change",
                NULL);
  show_keys (self, index);
}

static void
add_gestures (TactusShortcutsWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (gestures); i++)
    if (!gestures[i].is_taiko_only || self->family == TACTUS_FAMILY_TAIKO)
      {
        Row *row = add_row (self, _ ("Mouse"), _ (gestures[i].title));
        GtkWidget *label = gtk_label_new (_ (gestures[i].how));

        gtk_widget_add_css_class (label, "dim-label");
        gtk_box_append (GTK_BOX (row->suffix), label);
        row->words = g_strjoin (" ", _ ("Mouse"), _ (gestures[i].title), _ (gestures[i].how), NULL);
      }
}

static void
search_changed_cb (TactusShortcutsWindow *self)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      gboolean matches =
          g_str_match_string (gtk_editable_get_text (self->search), row->words, TRUE);

      gtk_widget_set_visible (row->widget, matches);
      if (matches)
        g_hash_table_add (groups, row->group);
    }

  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible (
        g_array_index (self->rows, Row, i).group,
        g_hash_table_contains (groups, g_array_index (self->rows, Row, i).group));

  gtk_widget_set_visible (GTK_WIDGET (self->page), g_hash_table_size (groups) > 0);
  gtk_widget_set_visible (self->nothing, g_hash_table_size (groups) == 0 && self->filling == 0);
}

/* All the rows at once would hold the window up for a third of a second. */
static gboolean
add_rows_cb (gpointer user_data)
{
  TactusShortcutsWindow *self = user_data;
  guint end = MIN (self->rows->len + ROWS_AT_ONCE, self->shortcuts->len);

  if (self->rows->len == end)
    {
      add_gestures (self);
      g_clear_handle_id (&self->filling, g_source_remove);
    }

  while (self->rows->len < end)
    add_shortcut (self, self->rows->len);

  if (*gtk_editable_get_text (self->search) != '\0')
    search_changed_cb (self);

  return G_SOURCE_CONTINUE;
}

static void
search_activated_cb (TactusShortcutsWindow *self)
{
  while (self->filling != 0)
    add_rows_cb (self);

  for (guint i = 0; i < self->shortcuts->len; i++)
    if (gtk_widget_get_visible (g_array_index (self->rows, Row, i).widget))
      {
        gtk_widget_activate_action (GTK_WIDGET (self), "keys.change", "(uu)", i, 0);
        return;
      }
}

static void
row_clear (gpointer data)
{
  g_free (((Row *) data)->words);
}

static void
tactus_shortcuts_window_dispose (GObject *object)
{
  g_clear_handle_id (&TACTUS_SHORTCUTS_WINDOW (object)->filling, g_source_remove);

  G_OBJECT_CLASS (tactus_shortcuts_window_parent_class)->dispose (object);
}

static void
tactus_shortcuts_window_finalize (GObject *object)
{
  g_clear_pointer (&TACTUS_SHORTCUTS_WINDOW (object)->shortcuts, g_array_unref);
  g_array_unref (TACTUS_SHORTCUTS_WINDOW (object)->rows);

  G_OBJECT_CLASS (tactus_shortcuts_window_parent_class)->finalize (object);
}

static void
tactus_shortcuts_window_class_init (TactusShortcutsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_shortcuts_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = tactus_shortcuts_window_finalize;

  gtk_widget_class_install_action (widget_class, "keys.change", "(uu)", change_cb);
  gtk_widget_class_install_action (widget_class, "keys.reset", "u", reset_cb);
  gtk_widget_class_install_action (widget_class, "keys.reset-all", NULL, reset_all_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-shortcuts-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusShortcutsWindow, title);
  gtk_widget_class_bind_template_child (widget_class, TactusShortcutsWindow, search);
  gtk_widget_class_bind_template_child (widget_class, TactusShortcutsWindow, page);
  gtk_widget_class_bind_template_child (widget_class, TactusShortcutsWindow, nothing);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
tactus_shortcuts_window_init (TactusShortcutsWindow *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tactus_shortcuts_window_show (GtkWindow *parent, TactusFamily family)
{
  TactusShortcutsWindow *self =
      g_object_new (TACTUS_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, NULL);

  self->family = family;
  self->shortcuts = tactus_shortcuts_list (family);
  adw_window_title_set_subtitle (self->title, family == TACTUS_FAMILY_TAIKO ? _ ("Taiko Charts")
                                                                            : _ ("EZ2 Charts"));
  self->filling = g_idle_add (add_rows_cb, self);
  add_rows_cb (self);
  tactus_keymap_watch (G_CALLBACK (keymap_changed_cb), self);

  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_window_present (GTK_WINDOW (self));
}
