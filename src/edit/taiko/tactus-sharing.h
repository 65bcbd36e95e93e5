/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Swaps the charts, measures and fields of @song, a taiko song that is not shared yet, for those of
 * @previous that say the same. History then keeps only what differs. */
void tactus_song_share_parts (TactusSong *song, const TactusSong *previous);
