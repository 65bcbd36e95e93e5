/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/keys/tactus-slices.h"
#include "edit/tactus-grid.h"
#include "ui/canvas/tactus-background-band.h"

#define CUT_REACH 4

/* The slice under the pointer, if that is on a strip. Near its start, it is taken from either side.
 */
static gboolean
pick_slice (TactusBackgroundBand *self,
            const TactusPointer *pointer,
            TactusPlacedNote *slice,
            gboolean *at_cut)
{
  TactusBand *band = &self->notes.band;
  const TactusSoundColumn *column =
      tactus_background_layout_find_column (&self->layout, pointer->across);
  double reach = CUT_REACH / tactus_workspace_get_viewport (band->workspace)->zoom;

  if (column == NULL || !column->is_strip
      || !tactus_editor_find_slice (band->editor, column->sound, pointer->time + reach, slice,
                                    NULL))
    return FALSE;

  *at_cut = tactus_time_map_get_time (band->state->map, slice->start) >= pointer->time - reach;

  return TRUE;
}

const char *
tactus_background_band_hover (TactusBand *band, const TactusPointer *pointer)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;
  gboolean had_knife = self->knife.along >= 0;
  gboolean at_cut = FALSE;
  TactusPlacedNote slice;
  gboolean is_on_slice = pointer != NULL && pick_slice (self, pointer, &slice, &at_cut);
  const char *cursor = tactus_note_band_hover (band, is_on_slice ? NULL : pointer);
  gboolean cuts = is_on_slice && !at_cut && tactus_workspace_is_drawing (band->workspace);

  self->knife = cuts ? *pointer : (TactusPointer){ .along = -1 };
  if (had_knife || cuts)
    gtk_widget_queue_draw (band->widget);

  return !is_on_slice ? cursor : at_cut ? "ns-resize" : cuts ? "crosshair" : "grab";
}

char *
tactus_background_band_dup_tooltip (TactusBand *band, const TactusPointer *pointer)
{
  TactusPlacedNote placed;
  gboolean at_cut;
  gboolean is_slice = pick_slice ((TactusBackgroundBand *) band, pointer, &placed, &at_cut);
  const char *name;

  if (!is_slice && !tactus_note_band_pick ((TactusNoteBand *) band, pointer, &placed, &at_cut))
    return NULL;

  name = tactus_chart_get_sound_name (band->state->map->chart, placed.note.sound);
  if (!is_slice)
    return g_strdup (name);

  return g_strconcat (name, "\n",
                      at_cut && placed.note.continues
                          ? _ ("Drag to move the cut, or onto a lane to key the slice")
                      : !at_cut && tactus_workspace_is_drawing (band->workspace)
                          ? _ ("Click to cut, or drag the slice onto a lane")
                          : _ ("Click to listen, or drag the slice onto a lane"),
                      NULL);
}

static void
select_slice (TactusBackgroundBand *self)
{
  g_autoptr (GArray) notes = g_array_append_val (tactus_placed_notes_new (), self->slice);
  g_autoptr (GArray) selection = tactus_selection_new (notes);

  tactus_editor_set_selection (self->notes.band.editor, selection);
}

void
tactus_background_band_press (TactusBand *band, const TactusPointer *pointer)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;

  self->knife.along = -1;
  self->holds_slice = !(pointer->modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK))
                      && pick_slice (self, pointer, &self->slice, &self->holds_cut);

  if (!self->holds_slice)
    tactus_note_band_press (band, pointer);
}

/* The start of a sound is no cut: moving it moves the sound. */
static gboolean
move_start (TactusBackgroundBand *self, TactusPosition to, GError **error)
{
  TactusBand *band = &self->notes.band;

  if (self->slice.note.continues)
    return tactus_editor_move_cut (band->editor, &self->slice, to, error);

  return tactus_editor_move_selection (
      band->editor,
      tactus_grid_get_distance (band->state->map, band->state->path, self->slice.start, to), 0,
      error);
}

gboolean
tactus_background_band_drag (TactusBand *band,
                             const TactusPointer *from,
                             const TactusPointer *to,
                             GError **error)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;
  TactusNote aimed = { 0 };

  if (!self->holds_slice)
    return tactus_note_band_drag (band, from, to, error);
  if (from->button != GDK_BUTTON_PRIMARY)
    return TRUE;

  select_slice (self);
  self->notes.style->aim (&self->notes, to->across, &aimed);

  if (aimed.lane != TACTUS_LANE_BACKGROUND)
    return tactus_editor_key_slice (band->editor, &self->slice, aimed.lane, error);

  return !self->holds_cut || fabs (to->along - from->along) < CUT_REACH
         || move_start (self, tactus_band_snap (band, to), error);
}

static void
cut_at (TactusBackgroundBand *self, TactusPosition position)
{
  TactusBand *band = &self->notes.band;
  g_autoptr (GError) error = NULL;

  if (!tactus_editor_cut (band->editor, self->slice.note.sound, position, &error))
    tactus_workspace_say (band->workspace, error->message);
}

/* The menu's commands work at the cursor, so that goes into the slice, or stays on a range. */
static void
click_slice (TactusBackgroundBand *self, const TactusPointer *pointer)
{
  TactusBand *band = &self->notes.band;
  TactusPosition line = tactus_band_snap (band, pointer);
  TactusPlacedNote there;
  gboolean is_primary = pointer->button == GDK_BUTTON_PRIMARY;
  gboolean is_within =
      !self->holds_cut
      && tactus_editor_find_slice (band->editor, self->slice.note.sound,
                                   tactus_time_map_get_time (band->state->map, line), &there, NULL)
      && tactus_position_compare (there.start, self->slice.start) == 0;
  gboolean cuts = is_primary && is_within && tactus_workspace_is_drawing (band->workspace)
                  && tactus_position_compare (line, self->slice.start) != 0;

  if (cuts)
    cut_at (self, line);
  else
    select_slice (self);

  if (!tactus_workspace_is_playing (band->workspace)
      && (is_primary || !tactus_band_is_in_range (band, pointer)))
    tactus_editor_set_cursor (band->editor,
                              cuts || (is_within && !is_primary) ? line : self->slice.start);

  if (is_primary)
    gtk_widget_activate_action (band->widget, "win.audition-slice", NULL);
}

const char *
tactus_background_band_release (TactusBand *band,
                                const TactusPointer *pointer,
                                gboolean was_dragged)
{
  TactusBackgroundBand *self = (TactusBackgroundBand *) band;
  const TactusSoundColumn *column =
      tactus_background_layout_find_column (&self->layout, pointer->across);
  const char *menu;

  if (!self->holds_slice)
    {
      menu = tactus_note_band_release (band, pointer, was_dragged);

      return menu != NULL && column != NULL && column->is_strip ? "slice_menu" : menu;
    }

  tactus_editor_set_sound (band->editor, self->slice.note.sound);
  if (!was_dragged)
    click_slice (self, pointer);

  return !was_dragged && pointer->button == GDK_BUTTON_SECONDARY ? "slice_menu" : NULL;
}
