/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-header-row-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/tactus-number.h"
#include "ui/tactus-controllers.h"
#include "ui/tactus-widgets.h"

#define SLIDER_WIDTH 130

static void
slid_cb (TactusHeaderRow *self, GtkRange *slider)
{
  g_autofree char *text = tactus_number_to_string (round (gtk_range_get_value (slider)));

  if (self->is_showing)
    return;

  tactus_editable_show (self->widget, text);
  if (!self->is_sliding)
    tactus_header_row_chosen (self);
}

/* A drag only changes the text until it ends, so that it is one step. */
static gboolean
slider_event_cb (TactusHeaderRow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_sliding = TRUE;

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    {
      self->is_sliding = FALSE;
      tactus_header_row_chosen (self);
    }

  return GDK_EVENT_PROPAGATE;
}

/* The wheel is for scrolling the panel, which must not edit what passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  tactus_controllers_set_phase (widget, GTK_TYPE_EVENT_CONTROLLER_SCROLL, GTK_PHASE_NONE);
}

static void
build_slider (TactusHeaderRow *self, const char *title)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  tactus_header_build_text (self, title);
  gtk_widget_add_css_class (self->widget, "crowded");
  self->part = slider;
  g_object_set (slider, "width-request", SLIDER_WIDTH, "round-digits", 0, "focus-on-click", FALSE,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  ignore_wheel (slider);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (slider_event_cb), self);
  g_signal_connect_swapped (slider, "value-changed", G_CALLBACK (slid_cb), self);
  gtk_widget_add_controller (self->widget, events);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (self->widget), slider);
}

static void
show_slider (TactusHeaderRow *self, const char *value)
{
  double number = 0;

  tactus_editable_show (self->widget, value);
  if (!tactus_number_parse (value, &number) && self->header->usual != NULL)
    tactus_number_parse (self->header->usual, &number);

  gtk_range_set_value (GTK_RANGE (self->part), number);
}

static void
show_stars (TactusHeaderRow *self, const char *value)
{
  const TactusSong *song = tactus_panel_get_state (self->panel)->song;
  guint most = tactus_course_get_max_stars (tactus_song_get_course (song, self->chart));
  GtkRange *slider = GTK_RANGE (self->part);

  if (gtk_adjustment_get_upper (gtk_range_get_adjustment (slider)) != most)
    {
      g_autofree char *title = g_strdup_printf (_ ("Stars, 1–%u"), most);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->widget), title);
      gtk_range_set_range (slider, 1, most);
    }

  show_slider (self, value);
}

const TactusHeaderControls tactus_volume_controls = { build_slider, show_slider,
                                                      tactus_header_read_text };
const TactusHeaderControls tactus_stars_controls = { build_slider, show_stars,
                                                     tactus_header_read_text };
