/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-taiko-note.h"

#include "ui/canvas/tactus-note-sprite.h"

#define MIN_RADIUS_FOR_COUNT 9
#define INK TACTUS_COLOR (TACTUS_NOTE_INK, 1)

static void
paint_sprite (const TactusPainter *painter,
              guint8 kind,
              TactusSpritePart part,
              int radius,
              double along,
              double across)
{
  tactus_note_sprite_append (painter->snapshot, kind, part, radius,
                             gtk_widget_get_scale_factor (painter->widget), painter->origin + along,
                             across);
}

static TactusSpritePart
get_ring (const TactusPainter *painter)
{
  return gdk_rgba_equal (&painter->palette->selection, &TACTUS_TAKE_COLOR) ? TACTUS_SPRITE_TAKE_RING
                                                                           : TACTUS_SPRITE_RING;
}

static void
paint_body (const TactusPainter *painter,
            const TactusPlacedNote *placed,
            gboolean is_selected,
            int radius,
            double start,
            double end,
            double across)
{
  int half = tactus_note_art_get_body_radius (placed->note.kind, radius);
  double inner = half - tactus_note_art_get_outline (half);
  gboolean is_ended = placed->ending == TACTUS_ENDING_OWN;

  /* The note that cuts it off stays in sight. */
  if (placed->ending == TACTUS_ENDING_NOTE && end > start)
    end = MAX (start, end - radius);

  if (is_selected)
    {
      paint_sprite (painter, placed->note.kind, get_ring (painter), half, end, across);
      tactus_painter_fill (painter, painter->palette->selection, start, end - start,
                           across - half - 3, 2 * half + 6);
    }

  /* A roll that nothing ends has no cap, and is faint. */
  if (is_ended)
    paint_sprite (painter, placed->note.kind, TACTUS_SPRITE_TAIL, half, end, across);

  tactus_painter_fill (painter, INK, start, end - start, across - half, 2 * half);
  tactus_painter_fill (
      painter, tactus_color_fade (tactus_color_for_note (placed->note.kind), is_ended ? 1 : 0.5),
      start, end - start, across - inner, 2 * inner);
}

void
tactus_taiko_note_paint (const TactusPainter *painter,
                         const TactusPlacedNote *placed,
                         gboolean is_selected,
                         int radius,
                         double along,
                         double end,
                         double across)
{
  const TactusNote *note = &placed->note;
  char count[16];

  radius = tactus_note_art_get_radius (note->kind, radius);

  if (placed->ending != TACTUS_ENDING_NONE)
    paint_body (painter, placed, is_selected, radius, along, end, across);
  if (is_selected)
    paint_sprite (painter, note->kind, get_ring (painter), radius, along, across);
  paint_sprite (painter, note->kind, TACTUS_SPRITE_HEAD, radius, along, across);

  if (tactus_note_has (note, TACTUS_TRAIT_COUNTED) && radius >= MIN_RADIUS_FOR_COUNT)
    {
      g_snprintf (count, sizeof count, note->count == TACTUS_COUNT_MISSING ? "?" : "%d",
                  note->count);
      tactus_painter_label (painter, count,
                            TACTUS_COLOR (tactus_note_art_get_text_color (note->kind), 1), along,
                            across, 0, TACTUS_LABEL_CENTER | TACTUS_LABEL_BOLD);
    }
}
