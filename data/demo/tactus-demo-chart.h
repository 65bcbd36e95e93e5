/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tactus-demo-score.h"

#define DEMO_BACKING_FILE "backing.ogg"

/* The file of a part that the keys chart plays, or NULL for one in the backing track. */
const char *tactus_demo_get_keysound (TactusDemoPart part);

/* The keys chart as bmson. It comes from the score, so playing it gives the song. */
char *tactus_demo_write_chart (void);
