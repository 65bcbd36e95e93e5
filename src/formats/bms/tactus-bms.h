/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tactus-read-options.h"
#include "model/tactus-song.h"

/* A converted song of one chart, from a file of the BMS family. Adds what it meets to @choices.
 * Errors do not name the file. */
TactusSong *tactus_bms_import (GBytes *bytes,
                               const char *file_name,
                               const TactusReadOptions *options,
                               TactusReadChoices *choices,
                               GError **error);

/* The two digits of an id, and a NUL. */
void tactus_bms_spell_id (guint id, guint base, char spelling[3]);
