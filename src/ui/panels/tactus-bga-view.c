/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-bga-view.h"

#include <glib/gi18n.h>

#include "model/tactus-marks.h"
#include "ui/tactus-thumbnail.h"

#define PICTURE_SIZE 440
#define N_SHOWN_TRACKS (TACTUS_BGA_LAYER + 1)

/* One picture loads at a time, so a fast animation skips those that it has passed. */
typedef struct
{
  GtkPicture *picture;
  char *name; /* of what it shows, or is loading */
  gboolean is_loading;
} Track;

struct _TactusBgaView
{
  TactusPanel parent_instance;

  Track tracks[N_SHOWN_TRACKS];
  GtkLabel *notice;

  TactusChart *listed;
  GArray *events;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (TactusBgaView, tactus_bga_view, TACTUS_TYPE_PANEL)

static const char *
find_name (TactusBgaView *self, guint track)
{
  const TactusTimeMap *map = tactus_panel_get_state (self)->map;
  double time = tactus_workspace_get_time (tactus_panel_get_workspace (self));
  const char *name = NULL;

  for (guint i = 0; i < self->events->len; i++)
    {
      const TactusBgaEvent *event = &g_array_index (self->events, TactusBgaEvent, i);

      if (event->track != track)
        continue;
      if (tactus_time_map_get_time (map, event->position) > time)
        break;

      name = event->name;
    }

  return name;
}

static void
show_picture (TactusBgaView *self, Track *track, GdkTexture *texture)
{
  gtk_picture_set_paintable (track->picture, GDK_PAINTABLE (texture));
  if (track == &self->tracks[TACTUS_BGA_BASE])
    gtk_widget_set_visible (GTK_WIDGET (self->notice), texture == NULL && track->name != NULL);
}

static void
loaded_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  Track *track = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = tactus_picture_load_finish (result, &error);
  TactusBgaView *self;

  /* The view may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self =
      TACTUS_BGA_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (track->picture), TACTUS_TYPE_BGA_VIEW));

  track->is_loading = FALSE;
  show_picture (self, track, texture);
  tactus_panel_refresh (TACTUS_PANEL (self));
}

static void
follow_track (TactusBgaView *self, Track *track, const char *name)
{
  const char *folder = tactus_panel_get_state (self)->folder;

  if (track->is_loading || g_strcmp0 (name, track->name) == 0)
    return;

  g_free (track->name);
  track->name = g_strdup (name);
  track->is_loading = name != NULL && folder != NULL;

  if (track->is_loading)
    tactus_picture_load_async (folder, name, PICTURE_SIZE, self->loading, loaded_cb, track);
  else
    show_picture (self, track, NULL);
}

static void
tactus_bga_view_update (TactusPanel *panel, guint what)
{
  TactusBgaView *self = TACTUS_BGA_VIEW (panel);
  const TactusChart *chart = tactus_panel_get_state (self)->map->chart;

  if (self->listed == NULL || self->listed->extra != chart->extra)
    {
      g_clear_pointer (&self->listed, tactus_chart_unref);
      g_clear_pointer (&self->events, g_array_unref);
      self->listed = tactus_chart_ref (chart);
      self->events = tactus_chart_list_bga (chart);
    }

  for (guint i = 0; i < N_SHOWN_TRACKS; i++)
    follow_track (self, &self->tracks[i], find_name (self, i));
}

static void
tactus_bga_view_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (TACTUS_BGA_VIEW (widget)->loading);

  GTK_WIDGET_CLASS (tactus_bga_view_parent_class)->unroot (widget);
}

static void
tactus_bga_view_finalize (GObject *object)
{
  TactusBgaView *self = TACTUS_BGA_VIEW (object);

  for (guint i = 0; i < N_SHOWN_TRACKS; i++)
    g_free (self->tracks[i].name);
  g_clear_pointer (&self->listed, tactus_chart_unref);
  g_clear_pointer (&self->events, g_array_unref);
  g_object_unref (self->loading);

  G_OBJECT_CLASS (tactus_bga_view_parent_class)->finalize (object);
}

static void
tactus_bga_view_class_init (TactusBgaViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_bga_view_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = tactus_bga_view_unroot;
  TACTUS_PANEL_CLASS (klass)->update = tactus_bga_view_update;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "bgaview");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

/* As overlays, the pictures take the room that there is and ask for none. */
static void
tactus_bga_view_init (TactusBgaView *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->loading = g_cancellable_new ();
  self->notice =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("A movie, or a picture that cannot be read"),
                    "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "visible", FALSE, NULL);

  for (guint i = 0; i < N_SHOWN_TRACKS; i++)
    {
      self->tracks[i].picture = GTK_PICTURE (gtk_picture_new ());
      gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->tracks[i].picture));
    }

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), GTK_WIDGET (self->notice));
  adw_bin_set_child (ADW_BIN (self), overlay);
}
