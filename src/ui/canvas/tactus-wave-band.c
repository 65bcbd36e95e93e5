/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-command.h"
#include "model/tactus-number.h"
#include "ui/canvas/tactus-band.h"
#include "ui/canvas/tactus-grid-lines.h"
#include "ui/canvas/tactus-spectrum-view.h"
#include "ui/canvas/tactus-waveform.h"

#define PADDING 4
#define FLAG_LENGTH 48
#define FLAG_BREADTH 18

/* The song's waveform. Dragging it against the grid sets OFFSET, and its flag is DEMOSTART. */
typedef struct
{
  TactusBand band;
  TactusSpectrumView *spectra;
  gboolean is_dragging;
  gboolean holds_flag;
  double view_start; /* when the drag began */
} WaveBand;

static const char *
find_trouble (TactusBand *self, const TactusSchedule *schedule)
{
  TactusSoundBank *sounds = tactus_workspace_get_sounds (self->workspace);
  const char *message = NULL;

  if (schedule->n_names == 0)
    return _ ("This song has no audio yet. Choose a file in the Song panel.");

  for (guint i = 0; i < schedule->n_names && message == NULL; i++)
    tactus_sound_bank_get_state (sounds, schedule->names[i], &message);

  return message;
}

static void
paint_waves (gpointer data, const TactusPainter *painter)
{
  TactusBand *self = data;
  const TactusSchedule *schedule = tactus_workspace_get_schedule (self->workspace);
  TactusSoundBank *sounds = tactus_workspace_get_sounds (self->workspace);

  for (guint i = 0; i < schedule->files->len; i++)
    {
      const TactusCue *cue = g_ptr_array_index (schedule->files, i);
      const TactusSample *sample =
          tactus_sound_bank_get_sample (sounds, schedule->names[cue->sound]);

      if (sample != NULL
          && !tactus_spectrum_view_paint (((WaveBand *) self)->spectra, painter, sample, cue,
                                          self->start, self->breadth))
        tactus_waveform_paint (painter, sample, cue, self->start + PADDING,
                               self->breadth - 2 * PADDING, painter->palette->wave,
                               &painter->palette->wave_body);
    }
}

/* NAN if the song has none. */
static double
get_demo_start (TactusBand *self)
{
  return tactus_song_get_number (self->state->song, self->state->chart, "DEMOSTART", NAN);
}

static double
locate_flag (TactusBand *self)
{
  return round (tactus_viewport_to_pixel (tactus_workspace_get_viewport (self->workspace),
                                          get_demo_start (self)));
}

static gboolean
is_on_flag (TactusBand *self, const TactusPointer *pointer)
{
  return pointer != NULL && pointer->across >= self->start + self->breadth - FLAG_BREADTH
         && pointer->along >= locate_flag (self) - PADDING
         && pointer->along <= locate_flag (self) + FLAG_LENGTH;
}

static void
paint_flag (TactusBand *self, const TactusPainter *painter)
{
  GdkRGBA color = TACTUS_COLOR (0x9141ac, 1);
  double along = locate_flag (self);
  double top = self->start + self->breadth - FLAG_BREADTH;

  if (isnan (along) || along < -FLAG_LENGTH || along > painter->viewport->length)
    return;

  tactus_painter_fill (painter, color, along - 1, 2, self->start, self->breadth);
  tactus_painter_fill (painter, color, along, FLAG_LENGTH, top, FLAG_BREADTH);
  tactus_painter_label (painter, _ ("Demo"), TACTUS_COLOR (0xffffff, 1), along + FLAG_LENGTH / 2.0,
                        top + FLAG_BREADTH / 2.0, FLAG_LENGTH,
                        TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
}

static void
paint (TactusBand *self, const TactusPainter *painter)
{
  const TactusSchedule *schedule = tactus_workspace_get_schedule (self->workspace);
  const TactusSurface *surface = &painter->palette->view;
  const char *trouble = schedule != NULL ? find_trouble (self, schedule) : NULL;
  double length = painter->viewport->length;

  tactus_painter_fill (painter, surface->background, 0, length, self->start, self->breadth);
  if (schedule != NULL)
    tactus_tiles_paint (&self->backdrop, painter, paint_waves, self);
  tactus_grid_lines_paint (
      painter, tactus_spectrum_view_is_dark (painter) ? &painter->palette->field : surface,
      self->state->path, self->start, self->breadth, TACTUS_GRID_BEAT);

  if (trouble != NULL)
    {
      tactus_painter_fill (painter, surface->background, 0, length,
                           self->start + floor (self->breadth / 2) - 14, 28);
      tactus_painter_label (painter, trouble, surface->dim_text, length / 2,
                            self->start + self->breadth / 2, (int) length,
                            TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
    }

  tactus_onsets_paint (painter, self->workspace, self->start, self->breadth);
  paint_flag (self, painter);

  if (((WaveBand *) self)->is_dragging)
    {
      g_autofree char *offset =
          tactus_number_to_string (tactus_song_get_offset (self->state->song, self->state->chart));
      g_autofree char *text = g_strconcat ("OFFSET ", offset, NULL);

      tactus_painter_fill (painter, painter->palette->field.background, 8, 130, self->start + 8,
                           24);
      tactus_painter_label (painter, text, painter->palette->field.text, 73, self->start + 20, 0,
                            TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
    }
}

static const char *
hover (TactusBand *self, const TactusPointer *pointer)
{
  return is_on_flag (self, pointer) ? "grab" : "ew-resize";
}

static char *
dup_tooltip (TactusBand *self, const TactusPointer *pointer)
{
  if (is_on_flag (self, pointer))
    return g_strdup (_ ("DEMOSTART: drag to move it, or click to play from here"));

  return g_strdup (_ ("Drag the waveform against the grid to set OFFSET"));
}

static void
press (TactusBand *self, const TactusPointer *pointer)
{
  ((WaveBand *) self)->view_start = tactus_workspace_get_viewport (self->workspace)->start;
  ((WaveBand *) self)->holds_flag =
      pointer->button == GDK_BUTTON_PRIMARY && is_on_flag (self, pointer);
}

static gboolean
drag_flag (TactusBand *self, double seconds, GError **error)
{
  g_autofree char *time =
      tactus_number_to_string (round (MAX (get_demo_start (self) + seconds, 0) * 1000) / 1000);
  g_autofree char *line = g_strconcat ("DEMOSTART:", time, NULL);

  return tactus_command_run (tactus_command_find ("set-header"), self->editor, line, error);
}

/* The audio's times are fixed, so the view moves with the pointer and the grid against it. */
static gboolean
drag (TactusBand *self, const TactusPointer *from, const TactusPointer *to, GError **error)
{
  TactusViewport *viewport = tactus_workspace_get_viewport (self->workspace);
  double steps = viewport->zoom > 2000 ? 10000 : 1000;
  double old = tactus_song_get_offset (self->state->song, self->state->chart);
  double offset = round ((old + (to->along - from->along) / viewport->zoom) * steps) / steps;
  g_autofree char *text = tactus_number_to_string (offset);

  if (from->button != GDK_BUTTON_PRIMARY)
    return TRUE;
  if (((WaveBand *) self)->holds_flag)
    return drag_flag (self, to->time - from->time, error);

  ((WaveBand *) self)->is_dragging = TRUE;
  viewport->start = ((WaveBand *) self)->view_start - (offset - old);

  return tactus_command_run (tactus_command_find ("set-offset"), self->editor, text, error);
}

static const char *
release (TactusBand *self, const TactusPointer *pointer, gboolean was_dragged)
{
  ((WaveBand *) self)->is_dragging = FALSE;

  if (!was_dragged && ((WaveBand *) self)->holds_flag)
    gtk_widget_activate_action (self->widget, "win.play-demo", NULL);
  else if (!was_dragged)
    tactus_editor_set_cursor (self->editor, tactus_band_snap (self, pointer));

  return NULL;
}

static void
clear (TactusBand *self)
{
  tactus_spectrum_view_free (((WaveBand *) self)->spectra);
}

static const TactusBandClass wave_class = {
  sizeof (WaveBand), paint,        .hover = hover,     .dup_tooltip = dup_tooltip,
  .press = press,    .drag = drag, .release = release, .clear = clear,
};

TactusBand *
tactus_wave_band_new (TactusWorkspace *workspace)
{
  WaveBand *self = tactus_band_new (&wave_class, workspace, _ ("Audio"), 48, INFINITY, 3);

  self->spectra = tactus_spectrum_view_new (workspace);

  return &self->band;
}
