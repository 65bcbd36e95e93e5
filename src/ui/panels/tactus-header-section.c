/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-section.h"

#include <glib/gi18n.h>

#include "edit/tactus-header-edit.h"
#include "ui/panels/tactus-header-row.h"

#define MAX_LISTED 100
#define UNWRITTEN_KEY "tactus-unwritten"

struct _TactusHeaderSection
{
  TactusPanel *panel;
  const TactusHeaderGroup *group;
  GtkWidget *parent; /* the list, or an expander row in it */
  GPtrArray *rows;   /* NULL until they are built */
};

static void
drop_row (TactusHeaderSection *self, GtkWidget *row)
{
  if (g_ptr_array_remove (self->rows, row))
    adw_expander_row_remove (ADW_EXPANDER_ROW (self->parent), row);
}

static void
remove_cb (TactusHeaderSection *self, GtkWidget *button)
{
  g_autoptr (GtkWidget) row = g_object_ref (gtk_widget_get_ancestor (button, ADW_TYPE_ENTRY_ROW));

  /* Whatever was being typed in it is committed as it goes, and then removed. */
  drop_row (self, row);
  tactus_workspace_run (tactus_panel_get_workspace (self->panel), "remove-header",
                        tactus_header_row_get_name (row));
}

static GtkWidget *
ensure_row (TactusHeaderSection *self, const char *name)
{
  GtkWidget *row;

  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (tactus_header_row_get_name (self->rows->pdata[i]), name))
      return self->rows->pdata[i];

  row = tactus_header_row_new (self->panel, name);
  g_ptr_array_add (self->rows, row);

  if (self->group->kind != TACTUS_GROUP_FIXED)
    g_signal_connect_swapped (
        tactus_header_row_add_button (row, "user-trash-symbolic", _ ("Remove")), "clicked",
        G_CALLBACK (remove_cb), self);

  if (self->group->kind == TACTUS_GROUP_TRANSLATIONS)
    gtk_widget_add_css_class (row, "crowded");

  if (self->group->title != NULL)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (self->parent), row);
  else
    gtk_list_box_append (GTK_LIST_BOX (self->parent), row);

  return row;
}

/* The panel can only scroll to the focus once the row has been laid out. */
static gboolean
focus_cb (GtkWidget *row, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (row);
  return G_SOURCE_REMOVE;
}

/* The new row stays without a line in the file until it gets a value. */
static void
add_cb (TactusHeaderSection *self, GtkEditable *entry)
{
  const char *prefix = self->group->kind == TACTUS_GROUP_TRANSLATIONS ? "TITLE" : "";
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autofree char *typed = g_strconcat (prefix, text, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tactus_header_dup_name (TACTUS_FAMILY_TAIKO, typed, &error);
  GtkWidget *row;

  if (*text == '\0')
    return;

  if (name == NULL || (*prefix == '\0' && tactus_header_find (TACTUS_FAMILY_TAIKO, name) != NULL))
    {
      tactus_workspace_say (tactus_panel_get_workspace (self->panel),
                            name == NULL
                                ? error->message
                                : _ ("That header has its own place in the Song or Chart panel"));
      return;
    }

  row = ensure_row (self, name);
  g_object_set_data (G_OBJECT (row), UNWRITTEN_KEY, row);
  gtk_editable_set_text (entry, "");
  gtk_widget_add_tick_callback (row, focus_cb, NULL, NULL);
}

static void
build (TactusHeaderSection *self)
{
  const TactusHeader *header = self->group->headers;

  if (self->rows != NULL)
    return;

  self->rows = g_ptr_array_new ();
  for (; header != NULL && header->name != NULL; header++)
    ensure_row (self, header->name);

  if (self->group->kind != TACTUS_GROUP_FIXED)
    {
      GtkWidget *entry = g_object_new (ADW_TYPE_ENTRY_ROW, "title",
                                       self->group->kind == TACTUS_GROUP_TRANSLATIONS
                                           ? _ ("Add a Language, Such as EN")
                                           : _ ("Add a Header by Name"),
                                       NULL);

      g_signal_connect_swapped (entry, "entry-activated", G_CALLBACK (add_cb), self);
      adw_expander_row_add_row (ADW_EXPANDER_ROW (self->parent), entry);
      tactus_header_section_update (self);
    }
}

static void
follow_names (TactusHeaderSection *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self->panel);
  g_autoptr (GPtrArray) names =
      tactus_header_list_names (state->song, state->chart, self->group->kind, MAX_LISTED);

  for (guint i = self->rows->len; i-- > 0;)
    {
      GtkWidget *row = self->rows->pdata[i];

      if (g_ptr_array_find_with_equal_func (names, tactus_header_row_get_name (row), g_str_equal,
                                            NULL))
        g_object_set_data (G_OBJECT (row), UNWRITTEN_KEY, NULL);
      else if (g_object_get_data (G_OBJECT (row), UNWRITTEN_KEY) == NULL)
        drop_row (self, row);
    }

  for (guint i = 0; i < names->len; i++)
    ensure_row (self, names->pdata[i]);
}

void
tactus_header_section_update (TactusHeaderSection *self)
{
  if (self->rows == NULL)
    return;

  for (guint i = 0; i < self->rows->len; i++)
    tactus_header_row_update (self->rows->pdata[i]);

  if (self->group->kind != TACTUS_GROUP_FIXED)
    follow_names (self);
}

TactusHeaderSection *
tactus_header_section_new (TactusPanel *panel, const TactusHeaderGroup *group, GtkListBox *list)
{
  TactusHeaderSection *self = g_new (TactusHeaderSection, 1);

  *self = (TactusHeaderSection){ panel, group, GTK_WIDGET (list) };

  if (group->title == NULL)
    {
      build (self);
      return self;
    }

  self->parent = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (group->title), NULL);
  g_signal_connect_swapped (self->parent, "notify::expanded", G_CALLBACK (build), self);
  gtk_list_box_append (list, self->parent);

  return self;
}

void
tactus_header_section_free (TactusHeaderSection *self)
{
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_free (self);
}
