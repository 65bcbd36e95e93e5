/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/tactus-event-popover.h"

#include <glib/gi18n.h>

#include "edit/keys/tactus-stop.h"
#include "edit/tactus-event-types.h"
#include "ui/tactus-application.h"

struct _TactusEventPopover
{
  GtkPopover parent_instance;

  GtkLabel *title;
  GtkGrid *grid;
  GtkLabel *meaning;
  GtkLabel *problem;
  GtkWidget *delete_button;
  GtkButton *apply_button;
  GtkWidget *entries[TACTUS_MOST_EVENT_FIELDS];

  TactusEditor *editor;
  TactusEventKind kind;
  TactusPlacedEvent placed; /* without an event while one is being added */
  char *first_text;
};

G_DEFINE_FINAL_TYPE (TactusEventPopover, tactus_event_popover, GTK_TYPE_POPOVER)

static char *
dup_text (TactusEventPopover *self)
{
  const char *fields[TACTUS_MOST_EVENT_FIELDS + 1] = { NULL };

  for (guint i = 0; i < TACTUS_MOST_EVENT_FIELDS && self->entries[i] != NULL; i++)
    fields[i] = gtk_editable_get_text (GTK_EDITABLE (self->entries[i]));

  return g_strjoinv (" ", (char **) fields);
}

static void
show_problem (TactusEventPopover *self, const GError *error)
{
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}

static gboolean
parse (TactusEventPopover *self, const char *text, TactusEvent *event, GError **error)
{
  const TactusEditorState *state = tactus_editor_get_state (self->editor);

  return self->kind == TACTUS_EVENT_STOP
             ? tactus_stop_parse (state->map, self->placed.position, text, event, error)
             : tactus_event_from_text (state->song->family, self->kind, text, event, error);
}

static void
entry_changed_cb (TactusEventPopover *self)
{
  g_autofree char *text = dup_text (self);
  g_autofree char *meaning = NULL;
  TactusEvent stop;

  if (self->kind == TACTUS_EVENT_STOP && parse (self, text, &stop, NULL))
    meaning = tactus_stop_describe (tactus_editor_get_state (self->editor)->map,
                                    self->placed.position, &stop);

  gtk_label_set_text (self->meaning, meaning != NULL ? meaning : "");
  gtk_widget_set_visible (GTK_WIDGET (self->meaning), self->kind == TACTUS_EVENT_STOP);
  show_problem (self, NULL);
}

static void
finish (TactusEventPopover *self, const GError *error)
{
  if (error != NULL)
    show_problem (self, error);
  else
    gtk_popover_popdown (GTK_POPOVER (self));
}

static gboolean
apply (TactusEventPopover *self, const char *text, GError **error)
{
  g_auto (TactusEvent) event = { 0 };

  if (!parse (self, text, &event, error))
    return FALSE;

  return self->placed.event != NULL
             ? tactus_editor_change_event (self->editor, &self->placed, &event, error)
             : tactus_editor_put_event (self->editor, _ ("Add Event"), self->placed.position,
                                        &event, error);
}

static void
apply_cb (TactusEventPopover *self)
{
  g_autofree char *text = dup_text (self);
  g_autoptr (GError) error = NULL;

  if (self->placed.event == NULL || !g_str_equal (text, self->first_text))
    apply (self, text, &error);

  finish (self, error);
}

static void
delete_cb (TactusEventPopover *self)
{
  g_autoptr (GError) error = NULL;

  tactus_editor_delete_event (self->editor, &self->placed, &error);
  finish (self, error);
}

/* The event belongs to the version of the chart that is gone. */
static void
editor_changed_cb (TactusEventPopover *self, guint what)
{
  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
tactus_event_popover_dispose (GObject *object)
{
  TactusEventPopover *self = TACTUS_EVENT_POPOVER (object);

  g_clear_object (&self->editor);
  g_clear_pointer (&self->first_text, g_free);

  G_OBJECT_CLASS (tactus_event_popover_parent_class)->dispose (object);
}

static void
tactus_event_popover_class_init (TactusEventPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_event_popover_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-event-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, title);
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, grid);
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, meaning);
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, problem);
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, delete_button);
  gtk_widget_class_bind_template_child (widget_class, TactusEventPopover, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
tactus_event_popover_init (TactusEventPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
add_field (TactusEventPopover *self, int row, const char *name, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "hexpand", TRUE, "width-chars", 10,
                                   "max-width-chars", 10, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "mnemonic-widget", entry, NULL);

  gtk_grid_attach (self->grid, label, 0, row, 1, 1);
  gtk_grid_attach (self->grid, entry, 1, row, 1, 1);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (apply_cb), self);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (entry_changed_cb), self);

  return entry;
}

static TactusEventPopover *
new_with_fields (TactusEditor *editor, const TactusEvent *event)
{
  TactusEventPopover *self = g_object_new (TACTUS_TYPE_EVENT_POPOVER, NULL);
  const TactusEventType *type = tactus_event_type_get (event->kind);
  g_auto (GStrv) values = tactus_event_dup_fields (event);

  if (event->kind == TACTUS_EVENT_STOP)
    {
      g_free (values[0]);
      values[0] = tactus_stop_dup_beats (tactus_editor_get_state (editor)->map, event);
    }

  self->editor = g_object_ref (editor);
  self->kind = event->kind;
  gtk_label_set_text (self->title, _ (type->title));

  for (guint i = 0; i < TACTUS_MOST_EVENT_FIELDS && type->fields[i] != NULL; i++)
    self->entries[i] =
        add_field (self, (int) i, _ (type->fields[i]), i < g_strv_length (values) ? values[i] : "");

  self->first_text = dup_text (self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (editor_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

GtkWidget *
tactus_event_popover_new (TactusEditor *editor, TactusEventKind kind)
{
  const TactusEditorState *state = tactus_editor_get_state (editor);
  g_auto (TactusEvent) event = tactus_event_from_state (
      state->song->family, kind, tactus_time_map_get_state (state->map, state->cursor));
  TactusEventPopover *self = new_with_fields (editor, &event);

  self->placed.position = state->cursor;
  gtk_widget_hide (self->delete_button);
  gtk_button_set_label (self->apply_button, _ ("_Add"));

  return GTK_WIDGET (self);
}

GtkWidget *
tactus_event_popover_new_for_event (TactusEditor *editor, const TactusPlacedEvent *placed)
{
  TactusEventPopover *self = new_with_fields (editor, placed->event);

  self->placed = *placed;
  entry_changed_cb (self);

  return GTK_WIDGET (self);
}
