/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/tactus-clock.h"

#include <math.h>

#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-palette.h"

#define WIDEST_TEXT "−00:00.000   000:0"

struct _TactusClock
{
  TactusPanel parent_instance;

  PangoLayout *layout;
};

G_DEFINE_FINAL_TYPE (TactusClock, tactus_clock, TACTUS_TYPE_PANEL)

static void
set_text (TactusClock *self, const char *text)
{
  if (self->layout == NULL)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
      pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
      pango_layout_set_attributes (self->layout, attributes);
    }

  pango_layout_set_text (self->layout, text, -1);
}

static void
tactus_clock_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int width, height;

  set_text (TACTUS_CLOCK (widget), WIDEST_TEXT);
  pango_layout_get_pixel_size (TACTUS_CLOCK (widget)->layout, &width, &height);
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? width : height;
}

static void
tactus_clock_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (widget);
  const TactusEditorState *state = tactus_workspace_get_state (workspace);
  double time = tactus_workspace_get_time (workspace);
  double milliseconds = round (fabs (time) * 1000);
  double part = tactus_fraction_to_double (state->cursor.at);
  guint measure = tactus_workspace_is_playing (workspace)
                      ? tactus_time_map_locate (state->map, state->path, time, &part)
                      : state->cursor.measure;
  double beat = floor (
      part * 4 * tactus_fraction_to_double (tactus_grid_get_measure_length (state->map, measure))
      + 1e-6);
  g_autofree char *text = g_strdup_printf (
      "%s%.0f:%02.0f.%03.0f   %u:%.0f", time < -0.0005 ? "−" : "", floor (milliseconds / 60000),
      fmod (floor (milliseconds / 1000), 60), fmod (milliseconds, 1000),
      tactus_time_map_get_timing (state->map, measure).number, beat + 1);

  set_text (TACTUS_CLOCK (widget), text);
  gtk_snapshot_append_layout (snapshot, TACTUS_CLOCK (widget)->layout,
                              &tactus_palette_get ()->chrome.text);
}

static void
tactus_clock_update (TactusPanel *panel, guint what)
{
  if (what & ~(TACTUS_CHANGE_VIEW | TACTUS_CHANGE_SOUNDS))
    gtk_widget_queue_draw (GTK_WIDGET (panel));
}

static void
tactus_clock_finalize (GObject *object)
{
  g_clear_object (&TACTUS_CLOCK (object)->layout);

  G_OBJECT_CLASS (tactus_clock_parent_class)->finalize (object);
}

static void
tactus_clock_class_init (TactusClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_clock_finalize;
  GTK_WIDGET_CLASS (klass)->measure = tactus_clock_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = tactus_clock_snapshot;
  TACTUS_PANEL_CLASS (klass)->update = tactus_clock_update;
}

static void
tactus_clock_init (TactusClock *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
