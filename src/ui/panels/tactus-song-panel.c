/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-song-panel.h"

#include "model/tactus-number.h"
#include "ui/tactus-application.h"

struct _TactusSongPanel
{
  TactusPanel parent_instance;

  GtkEditable *title;
  GtkEditable *bpm;
  GtkEditable *offset;
  GtkEditable *wave;
  GtkWidget *add_sound;

  GtkEditable *being_typed;
};

G_DEFINE_FINAL_TYPE (TactusSongPanel, tactus_song_panel, TACTUS_TYPE_PANEL)

static void
show_text (TactusSongPanel *self, GtkEditable *row, const char *text)
{
  if (row != self->being_typed
      && g_strcmp0 (gtk_editable_get_text (row), text != NULL ? text : "") != 0)
    gtk_editable_set_text (row, text != NULL ? text : "");
}

static void
tactus_song_panel_update (TactusPanel *panel, guint what)
{
  TactusSongPanel *self = TACTUS_SONG_PANEL (panel);
  const TactusEditorState *state = tactus_panel_get_state (self);
  gboolean is_taiko = state->song->family == TACTUS_FAMILY_TAIKO;
  g_autofree char *bpm = NULL;
  g_autofree char *offset = NULL;

  if (!(what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_TOOLS)))
    return;

  bpm = tactus_number_to_string (tactus_song_get_bpm (state->song, state->chart));
  offset = tactus_number_to_string (tactus_song_get_offset (state->song, state->chart));

  show_text (self, self->title, tactus_song_get_title (state->song, state->chart));
  show_text (self, self->bpm, bpm);
  show_text (self, self->offset, offset);
  show_text (self, self->wave, tactus_song_get_text (state->song, state->chart, "WAVE"));

  gtk_widget_set_visible (GTK_WIDGET (self->offset), is_taiko);
  gtk_widget_set_visible (GTK_WIDGET (self->wave), is_taiko);
  gtk_widget_set_visible (self->add_sound, !is_taiko);
}

static void
changed_cb (TactusSongPanel *self, GtkEditable *row)
{
  if (!tactus_panel_is_updating (self))
    self->being_typed = row;
}

/* Each row is named after the command that takes its text. */
static void
commit_cb (TactusSongPanel *self)
{
  GtkEditable *row = g_steal_pointer (&self->being_typed);
  g_autofree char *text = row != NULL ? g_strdup (gtk_editable_get_text (row)) : NULL;

  if (row != NULL
      && !tactus_workspace_run (tactus_panel_get_workspace (self),
                                gtk_widget_get_name (GTK_WIDGET (row)), text))
    tactus_workspace_announce (tactus_panel_get_workspace (self), TACTUS_CHANGE_TOOLS);
}

static void
activated_cb (TactusSongPanel *self)
{
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (self)), TACTUS_TYPE_PANEL));
}

static gboolean
cancel_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TactusSongPanel *self = TACTUS_SONG_PANEL (widget);

  self->being_typed = NULL;
  tactus_workspace_announce (tactus_panel_get_workspace (self), TACTUS_CHANGE_TOOLS);
  activated_cb (self);

  return GDK_EVENT_STOP;
}

static void
tactus_song_panel_class_init (TactusSongPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->update = tactus_song_panel_update;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, cancel_cb, NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-song-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSongPanel, title);
  gtk_widget_class_bind_template_child (widget_class, TactusSongPanel, bpm);
  gtk_widget_class_bind_template_child (widget_class, TactusSongPanel, offset);
  gtk_widget_class_bind_template_child (widget_class, TactusSongPanel, wave);
  gtk_widget_class_bind_template_child (widget_class, TactusSongPanel, add_sound);
}

static void
tactus_song_panel_init (TactusSongPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (GtkEditable **row =
           (GtkEditable *[]){ self->title, self->bpm, self->offset, self->wave, NULL };
       *row != NULL; row++)
    {
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_swapped (*row, "changed", G_CALLBACK (changed_cb), self);
      g_signal_connect_swapped (*row, "entry-activated", G_CALLBACK (activated_cb), self);
      g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_cb), self);
      gtk_widget_add_controller (GTK_WIDGET (*row), focus);
    }
}
