/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "edit/tactus-draft.h"
#include "model/tactus-port-names.h"

/* The charts of a keys song, by mode and tier. */

/* The first chart of that mode and tier, or -1. */
int tactus_song_find_chart (const TactusSong *song, const TactusMode *mode, TactusTier tier);

/* Whether it is the one that its mode and tier find. */
gboolean tactus_song_chart_has_slot (const TactusSong *song, guint chart);

/* Whether it is a converted original whose copy has been saved. A change to every chart passes it
 * by, or Save would ask for one more copy. */
gboolean tactus_song_chart_is_superseded (const TactusSong *song, guint chart);

/* How many lanes a chart of another game has; 0 for one that numbers them as EZ2 does. */
guint tactus_song_count_columns (const TactusSong *song, guint chart);

/* Another game's columns go on the lanes of @mode, if it has enough. Otherwise notes keep their
 * lanes, whether the mode has them or not. @chart is the draft's. */
void tactus_draft_set_mode (TactusDraft *draft, guint chart, const TactusMode *mode);

/* These return the new song. An added chart is its last. */

/* The new chart sounds as @source does, with every note in the background. */
TactusSong *tactus_chart_add (const TactusSong *song,
                              guint source,
                              const TactusMode *mode,
                              TactusTier tier,
                              GError **error);
TactusSong *tactus_chart_duplicate (const TactusSong *song,
                                    guint source,
                                    const TactusMode *mode,
                                    TactusTier tier,
                                    GError **error);
TactusSong *tactus_chart_delete (const TactusSong *song, guint chart, GError **error);

/* See tactus_draft_set_mode(). */
TactusSong *tactus_chart_change_mode (const TactusSong *song,
                                      guint chart,
                                      const TactusMode *mode,
                                      GError **error);

/* A chart name that only repeats the tier follows it. */
TactusSong *
tactus_chart_change_tier (const TactusSong *song, guint chart, TactusTier tier, GError **error);
