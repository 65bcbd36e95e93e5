/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-editor-notes.h"
#include "ui/canvas/tactus-band.h"

/* What the taiko rows and the key lanes share: finding, drawing and dragging notes. A family says
 * only where a note lies and how it looks. */
typedef struct _TactusNoteBand TactusNoteBand;

typedef struct
{
  double across;
  double breadth; /* 0 for a note that another band shows */
  double reach;   /* along, on either side of its time */
} TactusNoteShape;

typedef enum
{
  TACTUS_NOTE_PLAIN,
  TACTUS_NOTE_SELECTED,
  TACTUS_NOTE_SPECK, /* one of too many to draw properly */
} TactusNoteLook;

typedef struct
{
  guint most_in_detail;
  TactusNoteShape (*get_shape) (TactusNoteBand *self, const TactusNote *note);
  void (*paint_note) (TactusNoteBand *self,
                      const TactusPainter *painter,
                      const TactusPlacedNote *placed,
                      TactusNoteLook look);

  /* Sets the lane, and perhaps the sound, of a note placed there. May be NULL. */
  void (*aim) (TactusNoteBand *self, double across, TactusNote *note);
} TactusNoteStyle;

struct _TactusNoteBand
{
  TactusBand band;
  const TactusNoteStyle *style;
  TactusPath path;
  TactusNoteBand *neighbour; /* that a box reaches into as well, or NULL */

  /*< private >*/
  enum
  {
    TACTUS_GRIP_NONE,
    TACTUS_GRIP_MOVE,
    TACTUS_GRIP_RESIZE,
    TACTUS_GRIP_DRAW,
    TACTUS_GRIP_BOX,
    TACTUS_GRIP_ERASE,
  } grip;
  TactusPlacedNote held; /* without its extra */
  GArray *selection;     /* that the drag works on */
  TactusPointer from;
  TactusPointer to;
  TactusSheet details;
  gboolean is_crowded; /* so that it shows specks instead */
  TactusTiles specks;
  guint speck_stride; /* one measure in so many is painted, */
  guint speck_every;  /* and one of its notes in so many */
  gboolean is_hovered;
};

/* The notes, then the ghost of a new one and the box being dragged. */
void tactus_note_band_paint (TactusNoteBand *self, const TactusPainter *painter);

/* The topmost note under the pointer. @at_end says whether that is over a long note's end. */
gboolean tactus_note_band_pick (TactusNoteBand *self,
                                const TactusPointer *pointer,
                                TactusPlacedNote *found,
                                gboolean *at_end);
GArray *tactus_note_band_select_box (TactusNoteBand *self,
                                     const TactusPointer *from,
                                     const TactusPointer *to);

/* The note that drawing from one place to the other would make. */
TactusPlacedNote
tactus_note_band_sketch (TactusNoteBand *self, const TactusPointer *from, const TactusPointer *to);

/* For a TactusBandClass. */
const char *tactus_note_band_hover (TactusBand *band, const TactusPointer *pointer);
void tactus_note_band_press (TactusBand *band, const TactusPointer *pointer);
gboolean tactus_note_band_drag (TactusBand *band,
                                const TactusPointer *from,
                                const TactusPointer *to,
                                GError **error);
const char *
tactus_note_band_release (TactusBand *band, const TactusPointer *pointer, gboolean was_dragged);
void tactus_note_band_clear (TactusBand *band);
