/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-command-palette.h"

#include <glib/gi18n.h>
#include <string.h>

#include "edit/tactus-command.h"
#include "edit/tactus-search.h"
#include "ui/tactus-application.h"
#include "ui/tactus-settings.h"
#include "ui/tactus-shortcuts.h"
#include "ui/tactus-widgets.h"
#include "ui/window/tactus-window.h"

#define MAX_ROWS 40
#define PAGE_ROWS 8
#define N_RECENT 8

struct _TactusCommandPalette
{
  AdwBin parent_instance;

  GtkWidget *card;
  GtkLabel *prompt;
  GtkEditable *entry;
  GtkLabel *message;
  GtkScrolledWindow *scroller;
  GtkListBox *list;

  GArray *shortcuts;
  char *query;
  GArray *matches;             /* one for each row; they point into the query */
  const TactusShortcut *asked; /* whose text is being typed, or NULL while searching */
  GtkWidget *previous_focus;
};

G_DEFINE_FINAL_TYPE (TactusCommandPalette, tactus_command_palette, ADW_TYPE_BIN)

static TactusWindow *
get_window (TactusCommandPalette *self)
{
  return TACTUS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static const char *
get_name (const TactusShortcut *shortcut)
{
  return strchr (shortcut->action, '.') + 1;
}

static gboolean
is_enabled (TactusCommandPalette *self, const TactusShortcut *shortcut)
{
  g_autofree char *name = g_strndup (get_name (shortcut), strcspn (get_name (shortcut), ":("));

  return !g_str_has_prefix (shortcut->action, "win.")
         || g_action_group_get_action_enabled (G_ACTION_GROUP (get_window (self)), name);
}

static void
say (TactusCommandPalette *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->message, text);
  gtk_widget_set_visible (GTK_WIDGET (self->message), *text != '\0');
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ is_error ? "error" : "dim-label", NULL });
}

static void
add_label (GtkWidget *box, const char *text, gboolean expands, const char *style)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", expands,
                                "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ style, NULL }, NULL));
}

static GtkWidget *
new_row (TactusCommandPalette *self, const TactusSearchMatch *match)
{
  const TactusShortcut *shortcut = &g_array_index (self->shortcuts, TactusShortcut, match->item);
  g_autofree char *keys = tactus_shortcuts_dup_label (shortcut->keys);
  g_autofree char *title =
      match->text != NULL
          ? g_strdup_printf (_ ("%s: %s"), shortcut->title, match->text)
          : g_strconcat (shortcut->title, shortcut->example != NULL ? "…" : "", NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  add_label (box, title, FALSE, NULL);
  add_label (box, shortcut->group, TRUE, "dim-label");
  add_label (box, keys, FALSE, NULL);
  gtk_widget_set_sensitive (box, is_enabled (self, shortcut));

  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
}

static void
find_matches (TactusCommandPalette *self)
{
  g_auto (GStrv) recent = g_settings_get_strv (tactus_settings_get (), "recent-actions");
  g_autofree TactusSearchItem *items = g_new (TactusSearchItem, self->shortcuts->len);

  for (guint i = 0; i < self->shortcuts->len; i++)
    {
      const TactusShortcut *shortcut = &g_array_index (self->shortcuts, TactusShortcut, i);

      items[i] = (TactusSearchItem){ shortcut->title, get_name (shortcut), shortcut->group,
                                     shortcut->example != NULL };
    }

  g_free (self->query);
  self->query = g_strdup (gtk_editable_get_text (self->entry));
  g_clear_pointer (&self->matches, g_array_unref);
  self->matches =
      tactus_search (items, self->shortcuts->len, self->query, (const char *const *) recent);
}

static void
text_changed_cb (TactusCommandPalette *self)
{
  if (self->asked != NULL)
    {
      const char *hint = tactus_command_find (get_name (self->asked))->hint;
      g_autofree char *example = g_strdup_printf (_ ("For example: %s"), self->asked->example);

      say (self, hint != NULL ? _ (hint) : example, FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->scroller), FALSE);
      return;
    }

  find_matches (self);

  tactus_list_box_truncate (self->list, 0);
  for (guint i = 0; i < MIN (self->matches->len, MAX_ROWS); i++)
    gtk_list_box_append (self->list,
                         new_row (self, &g_array_index (self->matches, TactusSearchMatch, i)));

  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), self->matches->len > 0);
  say (self, self->matches->len == 0 ? _ ("No command matches") : "", FALSE);
}

static void
show_page (TactusCommandPalette *self, const TactusShortcut *asked)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    g_set_weak_pointer (&self->previous_focus, gtk_root_get_focus (GTK_ROOT (get_window (self))));

  self->asked = asked;
  gtk_label_set_text (self->prompt, asked != NULL ? asked->title : "");
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), asked != NULL);

  g_signal_handlers_block_by_func (self->entry, text_changed_cb, self);
  g_object_set (self->entry, "text", "", "placeholder-text",
                asked != NULL ? asked->example : _ ("Type a command, such as “snap 1/12”"), NULL);
  g_signal_handlers_unblock_by_func (self->entry, text_changed_cb, self);
  text_changed_cb (self);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
dismiss (TactusCommandPalette *self)
{
  /* A command may have hidden it. */
  if (self->previous_focus != NULL && gtk_widget_get_mapped (self->previous_focus))
    gtk_widget_grab_focus (self->previous_focus);
  else
    tactus_window_focus_song (get_window (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
remember (const char *name)
{
  g_auto (GStrv) recent = g_settings_get_strv (tactus_settings_get (), "recent-actions");
  const char *names[N_RECENT + 1] = { name };

  for (guint i = 0, n = 1; recent[i] != NULL && n < N_RECENT; i++)
    if (!g_str_equal (recent[i], name))
      names[n++] = recent[i];

  g_settings_set_strv (tactus_settings_get (), "recent-actions", names);
}

static void
activate_action (TactusCommandPalette *self, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (action, &name, &target, NULL);
  gtk_widget_activate_action_variant (GTK_WIDGET (self), name, target);
}

static void
run (TactusCommandPalette *self, const TactusShortcut *shortcut, const char *text)
{
  gboolean is_command = tactus_command_find (get_name (shortcut)) != NULL;
  g_autoptr (GError) error = NULL;

  if (!is_enabled (self, shortcut))
    say (self, _ ("This is not available at the moment"), TRUE);
  else if (shortcut->example != NULL && text == NULL)
    show_page (self, shortcut);
  else if (is_command
           && !tactus_workspace_try (tactus_window_get_workspace (get_window (self)),
                                     get_name (shortcut), text, &error))
    say (self, error->message, TRUE);
  else
    {
      remember (get_name (shortcut));
      dismiss (self);
      if (!is_command)
        activate_action (self, shortcut->action);
    }
}

static void
row_activated_cb (TactusCommandPalette *self, GtkListBoxRow *row)
{
  const TactusSearchMatch *match =
      &g_array_index (self->matches, TactusSearchMatch, gtk_list_box_row_get_index (row));

  run (self, &g_array_index (self->shortcuts, TactusShortcut, match->item), match->text);
}

static void
entry_activated_cb (TactusCommandPalette *self)
{
  if (self->asked != NULL)
    run (self, self->asked, gtk_editable_get_text (self->entry));
  else if (gtk_list_box_get_selected_row (self->list) != NULL)
    row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
}

static void
move_selection (TactusCommandPalette *self, int n_rows)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  graphene_rect_t bounds;
  int index;

  if (self->asked != NULL || row == NULL)
    return;

  index = gtk_list_box_row_get_index (row) + n_rows;
  row = gtk_list_box_get_row_at_index (
      self->list, CLAMP (index, 0, (int) MIN (self->matches->len, MAX_ROWS) - 1));
  gtk_list_box_select_row (self->list, row);

  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + 12);
}

/* Gets the keys that the entry has no use for. None may go on to edit the chart underneath. */
static gboolean
key_pressed_cb (TactusCommandPalette *self, guint key)
{
  if (key == GDK_KEY_Escape)
    dismiss (self);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_selection (self, key == GDK_KEY_Up ? -1 : 1);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    move_selection (self, key == GDK_KEY_Page_Up ? -PAGE_ROWS : PAGE_ROWS);
  else if (key == GDK_KEY_Tab && self->asked != NULL
           && *gtk_editable_get_text (self->entry) == '\0')
    {
      gtk_editable_set_text (self->entry, self->asked->example);
      gtk_editable_set_position (self->entry, -1);
    }

  return GDK_EVENT_STOP;
}

/* Not on the press: a gesture that never sees its release keeps its widget alive. */
static void
released_cb (TactusCommandPalette *self, int n_press, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (picked == NULL || (picked != self->card && !gtk_widget_is_ancestor (picked, self->card)))
    dismiss (self);
}

static void
tactus_command_palette_finalize (GObject *object)
{
  TactusCommandPalette *self = TACTUS_COMMAND_PALETTE (object);

  g_clear_pointer (&self->shortcuts, g_array_unref);
  g_clear_pointer (&self->matches, g_array_unref);
  g_clear_weak_pointer (&self->previous_focus);
  g_free (self->query);

  G_OBJECT_CLASS (tactus_command_palette_parent_class)->finalize (object);
}

static void
tactus_command_palette_class_init (TactusCommandPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tactus_command_palette_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-command-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, card);
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, prompt);
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, entry);
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, message);
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, TactusCommandPalette, list);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
}

static void
tactus_command_palette_init (TactusCommandPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
list_shortcuts (TactusCommandPalette *self)
{
  self->asked = NULL;
  g_clear_pointer (&self->shortcuts, g_array_unref);
  self->shortcuts = tactus_shortcuts_list (tactus_window_get_family (get_window (self)));
}

void
tactus_command_palette_search (TactusCommandPalette *self)
{
  list_shortcuts (self);
  show_page (self, NULL);
}

void
tactus_command_palette_ask (TactusCommandPalette *self, const char *name)
{
  g_autofree char *action = g_strconcat ("win.", name, NULL);
  const TactusShortcut *shortcut;

  list_shortcuts (self);
  shortcut = tactus_shortcuts_find (self->shortcuts, action);
  show_page (self, shortcut != NULL && shortcut->example != NULL ? shortcut : NULL);

  if (self->asked == NULL)
    gtk_editable_set_text (self->entry, name);
  else if (!is_enabled (self, self->asked))
    say (self, _ ("This is not available at the moment"), TRUE);
}
