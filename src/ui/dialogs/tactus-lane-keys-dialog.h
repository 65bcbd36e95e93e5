/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/tactus-song.h"

/* Lets the user change the keys of the drum and of the lanes. It starts at those of @family. */
void tactus_lane_keys_dialog_show (GtkWindow *parent, TactusFamily family);
