/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-proof-view.h"

#include <math.h>

#include "edit/tactus-timing.h"
#include "model/tactus-number.h"
#include "sync/tactus-proof.h"
#include "ui/canvas/tactus-palette.h"

#define TOTAL_HEIGHT 24
#define CORNER_RADIUS 9

struct _TactusProofView
{
  TactusPanel parent_instance;

  TactusProof proof;
  gboolean is_stale;
  GdkTexture *
      texture; /* at the widget's size in the screen's pixels, so that drawing it is a plain copy */
};

G_DEFINE_FINAL_TYPE (TactusProofView, tactus_proof_view, TACTUS_TYPE_PANEL)

/* From night blue through the accent's blue to white, in either style, like the notefield. */
static void
put_pixel (guint8 *pixel, float level)
{
  pixel[0] = (guint8) (20 + 235 * level * level * level);
  pixel[1] = (guint8) (22 + 233 * level * sqrtf (level));
  pixel[2] = (guint8) (34 + 221 * level);
}

static float
get_level (const TactusProof *proof, int column, int y, int height, int scale)
{
  int rows_height = height - TOTAL_HEIGHT * scale;

  if (y < rows_height)
    return proof->rows[y * (int) proof->n_rows / rows_height][column];

  return proof->total[column] * (TOTAL_HEIGHT - 3) >= (float) (height - y) / (float) scale ? 0.75F
                                                                                           : 0;
}

static GdkTexture *
paint (const TactusProof *proof, int width, int height, int scale)
{
  gsize stride = (gsize) width * 3;
  guint8 *pixels = g_malloc (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      put_pixel (pixels + y * stride + (gsize) x * 3,
                 get_level (proof, x * TACTUS_PROOF_COLUMNS / width, y, height, scale));

  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes, stride);
}

static void
refresh (TactusProofView *self, int width, int height)
{
  TactusWorkspace *workspace = tactus_panel_get_workspace (self);
  const TactusEditorState *state = tactus_panel_get_state (self);
  const GArray *levels = tactus_analyser_get_levels (tactus_workspace_get_analyser (workspace));

  if (levels != NULL)
    tactus_proof_stack (&self->proof, levels, state->map, state->path,
                        tactus_time_map_get_audio_start (state->map));
  else
    memset (&self->proof, 0, sizeof self->proof);

  g_clear_object (&self->texture);
  self->texture =
      paint (&self->proof, width, height, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  self->is_stale = FALSE;
}

static void
tactus_proof_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusProofView *self = TACTUS_PROOF_VIEW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  GskRoundedRect outline;

  if (width == 0 || height == 0)
    return;

  if (self->is_stale || gdk_texture_get_width (self->texture) != width * scale
      || gdk_texture_get_height (self->texture) != height * scale)
    refresh (self, width * scale, height * scale);

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS));
  gtk_snapshot_append_texture (snapshot, self->texture, &bounds);
  gtk_snapshot_append_color (
      snapshot, &TACTUS_COLOR (0xff7800, 1),
      &GRAPHENE_RECT_INIT (floorf (bounds.size.width / 2) - 1, 0, 1, bounds.size.height));
  gtk_snapshot_pop (snapshot);
}

static void
drag_begin_cb (TactusProofView *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  tactus_editor_begin_gesture (tactus_panel_get_editor (self));
}

static void
drag_update_cb (TactusProofView *self, double x)
{
  double milliseconds = round (x * TACTUS_PROOF_COLUMNS / gtk_widget_get_width (GTK_WIDGET (self)));
  g_autofree char *text = tactus_number_to_string (milliseconds);

  if (!tactus_editor_is_in_gesture (tactus_panel_get_editor (self)))
    return;

  tactus_editor_rewind_gesture (tactus_panel_get_editor (self));
  if (milliseconds != 0
      && !tactus_workspace_run (tactus_panel_get_workspace (self), "shift-audio", text))
    tactus_editor_end_gesture (tactus_panel_get_editor (self), FALSE);
}

static void
drag_end_cb (TactusProofView *self)
{
  tactus_editor_end_gesture (tactus_panel_get_editor (self), TRUE);
}

static void
tactus_proof_view_update (TactusPanel *panel, guint what)
{
  if (what & (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_ANALYSIS))
    {
      TACTUS_PROOF_VIEW (panel)->is_stale = TRUE;
      gtk_widget_queue_draw (GTK_WIDGET (panel));
    }
}

static void
tactus_proof_view_finalize (GObject *object)
{
  g_clear_object (&TACTUS_PROOF_VIEW (object)->texture);

  G_OBJECT_CLASS (tactus_proof_view_parent_class)->finalize (object);
}

static void
tactus_proof_view_class_init (TactusProofViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tactus_proof_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = tactus_proof_view_snapshot;
  TACTUS_PANEL_CLASS (klass)->update = tactus_proof_view_update;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tactus_proof_view_init (TactusProofView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "ew-resize");
}
