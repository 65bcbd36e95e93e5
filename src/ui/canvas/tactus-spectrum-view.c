/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-spectrum-view.h"

#include <math.h>

#include "edit/tactus-timing.h"
#include "sync/tactus-analysis.h"
#include "sync/tactus-spectrum.h"

#define LEAST_ONSET_SPACING 4
#define BLEND_STEPS 64 /* from one row of the spectrum to the next */

struct _TactusSpectrumView
{
  TactusWorkspace *workspace;
  GCancellable *cancellable;
  GHashTable *spectra; /* by TactusSample; NULL while it is being measured */
};

static void
spectrum_free (gpointer spectrum)
{
  if (spectrum != NULL)
    tactus_spectrum_free (spectrum);
}

TactusSpectrumView *
tactus_spectrum_view_new (TactusWorkspace *workspace)
{
  TactusSpectrumView *self = g_new (TactusSpectrumView, 1);

  *self =
      (TactusSpectrumView){ workspace, g_cancellable_new (),
                            g_hash_table_new_full (NULL, NULL, (GDestroyNotify) tactus_sample_unref,
                                                   spectrum_free) };

  return self;
}

void
tactus_spectrum_view_free (TactusSpectrumView *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_hash_table_unref (self->spectra);
  g_free (self);
}

static void
measure_worker (GTask *task, gpointer source, gpointer sample, GCancellable *cancellable)
{
  g_task_return_pointer (task, tactus_spectrum_new (sample, cancellable), spectrum_free);
}

static void
measured_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusSpectrum *spectrum = g_task_propagate_pointer (G_TASK (result), NULL);
  TactusSpectrumView *self = user_data;

  /* Once cancelled, the view is gone. */
  if (spectrum == NULL)
    return;

  g_hash_table_insert (self->spectra, tactus_sample_ref (g_task_get_task_data (G_TASK (result))),
                       spectrum);
  tactus_workspace_announce (self->workspace, TACTUS_CHANGE_SOUNDS);
}

static const TactusSpectrum *
get_spectrum (TactusSpectrumView *self, const TactusSample *sample)
{
  g_autoptr (GTask) task = NULL;

  if (g_hash_table_contains (self->spectra, sample)
      || !tactus_sample_is_ready (sample, 0, sample->n_frames))
    return g_hash_table_lookup (self->spectra, sample);

  g_hash_table_insert (self->spectra, tactus_sample_ref (sample), NULL);
  task = g_task_new (NULL, self->cancellable, measured_cb, self);
  g_task_set_task_data (task, tactus_sample_ref (sample), (GDestroyNotify) tactus_sample_unref);
  g_task_run_in_thread (task, measure_worker);

  return NULL;
}

/* From black through purple and orange to pale yellow. */
static guint32
heat (guint level)
{
  double x = level / 255.0 * level / 255.0;

  return 0xff000000U | (guint32) (255 * MIN (x * 2.2, 1)) << 16
         | (guint32) (255 * CLAMP (x * 1.9 - 0.55, 0, 1)) << 8
         | (guint32) (255 * MAX (0.55 - fabs (x - 0.2) * 2.6, MAX (x * 2.5 - 1.7, 0.04)));
}

static void
fill_spectrogram (const TactusSpectrum *spectrum,
                  double from,
                  double to,
                  guint32 *column,
                  int stride,
                  int height)
{
  static guint32 colors[256];
  guint8 rows[TACTUS_SPECTRUM_ROWS];

  for (guint level = 0; colors[255] == 0; level++)
    colors[level] = heat (level);

  tactus_spectrum_get_rows (spectrum, from, to, rows);
  for (int y = 0; y < height; y++, column += stride)
    {
      int place = (height - 1 - y) * (TACTUS_SPECTRUM_ROWS - 1) * BLEND_STEPS / height;
      const guint8 *below = &rows[place / BLEND_STEPS];

      *column = colors[below[0] + (below[1] - below[0]) * (place % BLEND_STEPS) / BLEND_STEPS];
    }
}

/* One strip for each range, the highest on top. */
static void
fill_ranges (const TactusSpectrum *spectrum,
             double from,
             double to,
             guint32 *column,
             int stride,
             int height)
{
  static const guint32 colors[TACTUS_N_RANGES] = { 0xffe0564a, 0xff2fa866, 0xff4a90e2 };
  int strip = height / TACTUS_N_RANGES;
  guint8 levels[TACTUS_N_RANGES];

  tactus_spectrum_get_levels (spectrum, from, to, levels);

  for (int range = 0; range < TACTUS_N_RANGES && strip > 0; range++)
    {
      int size = MAX (levels[range] * strip / 256, 1);
      int top = (TACTUS_N_RANGES - 1 - range) * strip + (strip - size) / 2;

      for (gssize y = top; y < top + size; y++)
        column[y * stride] = colors[range];
    }
}

static GVariant *
dup_state (const TactusPainter *painter, const char *action)
{
  return g_action_group_get_action_state (G_ACTION_GROUP (gtk_widget_get_root (painter->widget)),
                                          action);
}

static gboolean
is_showing (const TactusPainter *painter, const char *view)
{
  g_autoptr (GVariant) state = dup_state (painter, "wave-view");

  return g_str_equal (g_variant_get_string (state, NULL), view);
}

gboolean
tactus_spectrum_view_is_dark (const TactusPainter *painter)
{
  return is_showing (painter, "spectrogram");
}

gboolean
tactus_spectrum_view_paint (TactusSpectrumView *self,
                            const TactusPainter *painter,
                            const TactusSample *sample,
                            const TactusCue *cue,
                            double across,
                            double breadth)
{
  gboolean is_spectrogram = is_showing (painter, "spectrogram");
  const TactusSpectrum *spectrum =
      is_spectrogram || is_showing (painter, "bands") ? get_spectrum (self, sample) : NULL;
  double first = MAX (tactus_painter_at_time (painter, cue->time), 0);
  double end = MIN (tactus_painter_at_time (
                        painter, MIN (cue->end, cue->origin + tactus_sample_get_duration (sample))),
                    painter->viewport->length);
  graphene_rect_t bounds = tactus_painter_get_rect (painter, first, end - first, across, breadth);
  int scale = gtk_widget_get_scale_factor (painter->widget);
  int width = (int) (end - first) * scale;
  int height = (int) breadth * scale;
  double pixel = 1.0 / scale;
  cairo_surface_t *picture;
  cairo_t *cr;

  if (spectrum == NULL || end <= first)
    return spectrum != NULL;

  picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale (picture, scale, scale);
  cairo_surface_flush (picture);

  for (int x = 0; x < width; x++)
    {
      double from = tactus_viewport_to_time (painter->viewport, first + x * pixel) - cue->origin;

      (is_spectrogram ? fill_spectrogram
                      : fill_ranges) (spectrum, from, from + pixel / painter->viewport->zoom,
                                      (guint32 *) cairo_image_surface_get_data (picture) + x,
                                      cairo_image_surface_get_stride (picture) / 4, height);
    }

  cairo_surface_mark_dirty (picture);
  cr = gtk_snapshot_append_cairo (painter->snapshot, &bounds);
  cairo_set_source_surface (cr, picture, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);

  return TRUE;
}

static void
change_state_cb (GSimpleAction *action, GVariant *value, gpointer workspace)
{
  g_simple_action_set_state (action, value);
  tactus_workspace_announce (workspace, TACTUS_CHANGE_SOUNDS);
}

static void
change_view_cb (GSimpleAction *action, GVariant *value, gpointer workspace)
{
  static const char *const views[] = { "plain", "bands", "spectrogram", NULL };

  if (g_strv_contains (views, g_variant_get_string (value, NULL)))
    change_state_cb (action, value, workspace);
}

void
tactus_spectrum_view_add_actions (GActionMap *window, TactusWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "wave-view", NULL, "s", "'plain'", change_view_cb },
    { "show-onsets", NULL, NULL, "false", change_state_cb },
  };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), workspace);
}

void
tactus_onsets_paint (const TactusPainter *painter,
                     TactusWorkspace *workspace,
                     double across,
                     double breadth)
{
  g_autoptr (GVariant) is_wanted = dup_state (painter, "show-onsets");
  const TactusAnalysis *analysis =
      g_variant_get_boolean (is_wanted) ? tactus_workspace_get_analysis (workspace) : NULL;
  double start = analysis != NULL
                     ? tactus_time_map_get_audio_start (tactus_workspace_get_state (workspace)->map)
                     : 0;
  double along = -LEAST_ONSET_SPACING;

  while (analysis != NULL && along < painter->viewport->length)
    {
      guint index = tactus_analysis_find_onset (
          analysis,
          tactus_viewport_to_time (painter->viewport, along + LEAST_ONSET_SPACING) - start);

      if (index == analysis->n_onsets)
        break;

      along = tactus_painter_at_time (painter, start + analysis->onsets[index].time);
      tactus_painter_fill (painter, TACTUS_COLOR (0x26a269, 1), along - 1, 3, across, 10);
      tactus_painter_fill (painter, TACTUS_COLOR (0x26a269, 0.45), along, 1, across,
                           MIN (breadth, 40));
    }
}
