/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-background-layout.h"
#include "ui/canvas/tactus-note-band.h"

/* The sounds beside the lanes. Its notes behave as any others do, except on a strip, where the
 * pointer works on slices. */
typedef struct
{
  TactusNoteBand notes;
  TactusBackgroundLayout layout;
  guint revision; /* that the layout and is_classic are from */
  gboolean is_classic;
  char *chop_keys; /* NULL until the hint needs them */

  gboolean holds_slice;
  gboolean holds_cut;     /* the press was on the slice's start */
  TactusPlacedNote slice; /* its extra lives as long as the gesture */
  TactusPointer knife;    /* where a click would cut; its along is negative for nowhere */
} TactusBackgroundBand;

const char *tactus_background_band_hover (TactusBand *band, const TactusPointer *pointer);
char *tactus_background_band_dup_tooltip (TactusBand *band, const TactusPointer *pointer);
void tactus_background_band_press (TactusBand *band, const TactusPointer *pointer);
gboolean tactus_background_band_drag (TactusBand *band,
                                      const TactusPointer *from,
                                      const TactusPointer *to,
                                      GError **error);
const char *tactus_background_band_release (TactusBand *band,
                                            const TactusPointer *pointer,
                                            gboolean was_dragged);
