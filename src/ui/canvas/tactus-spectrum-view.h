/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-painter.h"

/* Shows sounds by frequency, in the way that the window's wave-view action says. */
typedef struct _TactusSpectrumView TactusSpectrumView;

TactusSpectrumView *tactus_spectrum_view_new (TactusWorkspace *workspace);
void tactus_spectrum_view_free (TactusSpectrumView *self);

/* Returns FALSE, painting nothing, if the plain waveform is wanted, or the sound is still being
 * measured. Time must run to the right. */
gboolean tactus_spectrum_view_paint (TactusSpectrumView *self,
                                     const TactusPainter *painter,
                                     const TactusSample *sample,
                                     const TactusCue *cue,
                                     double across,
                                     double breadth);

gboolean tactus_spectrum_view_is_dark (const TactusPainter *painter);

/* Adds wave-view and show-onsets to the window. */
void tactus_spectrum_view_add_actions (GActionMap *window, TactusWorkspace *workspace);

/* A mark at each onset of the song's audio, if they are wanted. */
void tactus_onsets_paint (const TactusPainter *painter,
                          TactusWorkspace *workspace,
                          double across,
                          double breadth);
