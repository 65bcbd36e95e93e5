/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-listening-panel.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/tactus-application.h"
#include "ui/tactus-settings.h"

#define SPEED_STEP 5

struct _TactusListeningPanel
{
  TactusPanel parent_instance;

  GtkScale *speed;
  GtkScale *music;
  GtkScale *hits;
  GtkScale *metronome;
  GtkSpinButton *latency;
};

G_DEFINE_FINAL_TYPE (TactusListeningPanel, tactus_listening_panel, TACTUS_TYPE_PANEL)

static char *
format_percent (GtkScale *scale, double value, gpointer user_data)
{
  return g_strdup_printf (_ ("%d%%"), (int) lround (value));
}

static void
speed_changed_cb (TactusListeningPanel *self)
{
  int speed =
      SPEED_STEP * (int) lround (gtk_range_get_value (GTK_RANGE (self->speed)) / SPEED_STEP);

  if (!tactus_panel_is_updating (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.speed", "i", speed);
}

static void
close_popover_cb (GtkWidget *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
}

static void
tactus_listening_panel_update (TactusPanel *panel, guint what)
{
  TactusListening *listening = tactus_workspace_get_listening (tactus_panel_get_workspace (panel));

  if (what & TACTUS_CHANGE_PLAYING)
    gtk_range_set_value (GTK_RANGE (TACTUS_LISTENING_PANEL (panel)->speed),
                         tactus_listening_get_speed (listening));
}

static void
tactus_listening_panel_class_init (TactusListeningPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TACTUS_PANEL_CLASS (klass)->update = tactus_listening_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-listening-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusListeningPanel, speed);
  gtk_widget_class_bind_template_child (widget_class, TactusListeningPanel, music);
  gtk_widget_class_bind_template_child (widget_class, TactusListeningPanel, hits);
  gtk_widget_class_bind_template_child (widget_class, TactusListeningPanel, metronome);
  gtk_widget_class_bind_template_child (widget_class, TactusListeningPanel, latency);
  gtk_widget_class_bind_template_callback (widget_class, speed_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_popover_cb);
}

static void
bind_volume (GtkScale *scale, const char *key)
{
  gtk_scale_set_format_value_func (scale, format_percent, NULL, NULL);
  g_settings_bind (tactus_settings_get (), key, gtk_range_get_adjustment (GTK_RANGE (scale)),
                   "value", G_SETTINGS_BIND_DEFAULT);
}

void
tactus_listening_panel_bind_volumes (GtkScale *music, GtkScale *hits, GtkScale *metronome)
{
  bind_volume (music, "music-volume");
  bind_volume (hits, "hit-volume");
  bind_volume (metronome, "metronome-volume");
}

static void
tactus_listening_panel_init (TactusListeningPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_scale_set_format_value_func (self->speed, format_percent, NULL, NULL);
  tactus_listening_panel_bind_volumes (self->music, self->hits, self->metronome);
  g_settings_bind (tactus_settings_get (), "output-latency", self->latency, "value",
                   G_SETTINGS_BIND_DEFAULT);
}
