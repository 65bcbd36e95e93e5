/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-event.h"

/* The audio file of a #NEXTSONG command; empty if it names none. */
char *tactus_tja_next_song_dup_wave (const TactusEvent *event);

/* For a command that names one already. The rest of its line stays as it was. */
void tactus_tja_next_song_set_wave (TactusEvent *event, const char *name);
